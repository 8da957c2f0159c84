format: 1
tile_size: 8
export: [tiled]

ramps:
  grass: ["#1c3b2a", "#2f6b3c", "#58a04c", "#8cc860"]
  wood: ["#33201c", "#6b4029", "#a8703c", "#dcaa68"]
  sea: ["#14284b", "#1f5c99", "#55a8d8", "#d0f0ff"]
  fire: ["#a83218", "#f08a24", "#ffe070"]

keys:
  all: {g: grass/2, G: grass/3, k: grass/1, w: wood/2, W: wood/3, d: wood/1, s: sea/1, S: sea/2, r: fire/0}

sheets:
  kit:
    key: all
    pixels: |
      gggggggg ssssssss ssssssss ssssssss WWWWWWWd dddddddd WWWWWWWd rrrrrrrr
      gGgggggg sSSsssss ssSSssss sssSSsss wwwwwwwd dWWWWWWd wwddddwd rdrrrdrr
      gggggggg ssssssss ssssssss ssssssss wwwwwwwd dWWWWWWd wwddddwd rrrrrrrr
      gggggGgg ssssssss ssssssss ssssssss dddddddd dddddddd wwddddwd dddddddd
      gggggggg ssssSSss sssssSSs ssssssSS WWWdWWWW dWWWWWWd wwddWdwd rrrrrrrr
      ggGggggg ssssssss ssssssss ssssssss wwwdwwww dWWWWWWd wwddddwd rrrdrrrd
      gggggggg ssssssss ssssssss ssssssss wwwdwwww dddddddd wwddddwd rrrrrrrr
      gggggggG Ssssssss sSssssss ssSsssss dddddddd WWWWWWWW wwddddwd dddddddd

      ...kk... ........ ...dd... ........ ........ ........ ........ ........
      ..kGGk.. .SSSSS.. ..dSSd.. ........ ........ ........ ........ ........
      .kGGggk. .SsSsS.. ..dSSd.. ...r.... ....r... ........ ........ ........
      .kGgggk. .SSSSS.. ...dd... ..rrr... ...rrr.. ........ ........ ........
      kGgggggk .SsSsS.. ...d.... ..rrrr.. ..rrrr.. ........ ........ ........
      kggggkkk .SSSSS.. ...d.... .dddddd. .dddddd. ........ ........ ........
      .kkkkkk. ........ ...d.... ..d..d.. ..d..d.. ........ ........ ........
      ...dd... ........ ..ddd... ........ ........ ........ ........ ........

tiles:
  lawn:
    kind: ground
    art: kit/0
    properties: {speed: 1.5, soft: true, cost: 2, source: seed, name: turf, sounds: [a, b], note: ""}
  water: {kind: water, art: {frames: [kit/1, kit/2, kit/3]}, animation: {ticks: 30}}
  planks: {kind: ground, art: kit/5}
  wall: {kind: wall, art: kit/4}
  door: {kind: door, art: kit/6}
  roof: {kind: roof, art: kit/7}
  chimney: {kind: roof, art: kit/4, anchors: {chimney: [3, 0]}}
  tree: {kind: prop, art: {cells: [[kit/8], [kit/8]]}, anchors: {nest: [2, 3]}}
  window:
    kind: window
    art: kit/9
    lit: {dusk: {swap: {sea/2: fire/1}}, night: {swap: {sea/2: fire/2}}}
  lamp: {kind: prop, art: kit/10, lit: {swap: {sea/2: fire/2}}, anchors: {lamp: [4, 2]}}
  brazier:
    kind: prop
    art: {frames: [kit/11, kit/12]}
    animation: {ticks: 15}
    lit: {swap: {fire/0: fire/2}}
  porthole:
    kind: window
    art: kit/9
    panes:
      day: {swap: {sea/1: sea/3}}
      dusk: {swap: {sea/1: fire/1}}
      night: {swap: {sea/1: sea/0}}
  "旗 \"<&'>\" a.b\\c:d":
    kind: decor
    art: {from: kit/9, flip: xy}

styles:
  hut:
    legend: {R: roof, C: chimney, W: wall, N: [wall, window], D: door}
