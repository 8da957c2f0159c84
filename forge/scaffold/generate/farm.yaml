# What the fields need, beyond the sample's kit.
tiles:
  sheep-facing-west:
    kind: prop
    art: {frames: [farm/0, farm/1, farm/1]}
    animation: {ticks: 96, phase: [1, 1]}
  sheep-facing-east:
    like: sheep-facing-west
    art: {frames: [farm/0, farm/1, farm/1], flip: x}
  haystack: {kind: prop, art: farm/2}

sheets:
  # A sheep looking up and grazing, and a haystack.
  farm:
    key: town
    pixels: |
      ................ ................ .......b........
      ................ ................ ......wcw.......
      ................ ................ .....wzzyw......
      ......ffff.ff... ......ffff.ff... ....wzzyyxw.....
      ....ffjjjjfjjf.. ....ffjjjjfjjf.. ...wzzyzyyxw....
      ...fjjjjijjjiif. ...fjjjjijjjiif. ...wzyzyyxyw....
      .11fjjjjjjijihf. ...fjjjjjjijihf. ..wzzyyzyyxxw...
      1222fijjijjjiihf ..fjjijjijjjiihf ..wyzyxyyxyxww..
      12j21iijjiiihihf .11fiiijjiiihihf .wzyxzyxxyxwxw..
      12221iiiiihiihhf 1222fiiiiihiihhf .wzzyyzyyxxxxww.
      .1221hiihiihhhf. 12j21hiihiihhhf. .wzyzyyxyyxwxww.
      ..11fghhhhhhggf. 12221ghhhhhhggf. .wyzyxyyxyxxwww.
      .....fgfggfgff.. .1221fgfggfgff.. .wyyxyxxyxwxwwa.
      ....~1a~~~~1a~~. ..11~1a~~~~1a~~. ~awxwxxwxwwwwa~~
      ....~11~~~~11~~. ....~11~~~~11~~. ~~aawawwawaaa~~~
      .....~~~~~~~~~.. .....~~~~~~~~~.. ..~~~~~~~~~~~~..
