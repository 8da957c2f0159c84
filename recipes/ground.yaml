# The ground: lawn, long grass, paths, paving and soil. It is calm and low in contrast, so that
# buildings and people stand out.
tiles:
  lawn:
    kind: ground
    variants:
      - {from: lawn/0, weight: 5}
      - {from: lawn/1, weight: 4}
      - {from: lawn/2, weight: 4}
      - {from: lawn/3, weight: 3}
      - {from: lawn/4, weight: 2}
      - lawn/5

  long-grass:
    kind: ground
    edges:
      block: {sheet: long-grass, at: [0, 0], size: [3, 3]}
      inner: {sheet: long-grass, at: [3, 0], size: [2, 2]}
    variants: [{from: long-grass/6, weight: 2}, long-grass/13, long-grass/14]
    joins: [terrace-wall, terrace-foot]

  path:
    kind: ground
    edges:
      block: {sheet: path, at: [0, 0], size: [3, 3]}
      inner: {sheet: path, at: [3, 0], size: [2, 2]}
    variants: [{from: path/6, weight: 2}, path/13, path/14]
    joins: [kind/door, steps, bridge-across, bridge-down]
    properties: {footsteps: gravel}

  gravel: {kind: decor, variants: [gravel/0, gravel/1, gravel/2], seasons: {winter: absent}}

  # Its kerb is see-through, so lay it on a path: [path, paving].
  paving:
    kind: ground
    edges:
      block: {sheet: paving, at: [0, 0], size: [3, 3]}
      inner: {sheet: paving, at: [3, 0], size: [2, 2]}
    variants: [{from: paving/6, weight: 4}, {from: paving/13, weight: 2}, paving/14]
    joins: [kind/wall, kind/door, steps]
    swap: {stone/4: mortar/4, stone/5: sett/5}
    properties: {footsteps: stone}

  soil:
    kind: ground
    edges:
      block: {sheet: soil, at: [0, 0], size: [3, 3]}
      inner: {sheet: soil, at: [3, 0], size: [2, 2]}
    seasons:
      winter:  # the furrows show through the snow
        swap:
          {earth/1: winter-snow-bright/3, earth/2: winter-snow/3, earth/3: winter-snow-bright/4,
           grass/2: winter-snow-bright/3, grass/3: winter-snow/3}

sheets:
  lawn:
    key: town
    pixels: |
      tttttttttttttttt tttttttttttttttt tttttttttttttttt tttttttttttttttt tttttttttttttttt tttttttttttttttt
      tttttttttttttttt tttttttttttttttt tttttttttttttttt tttttttttttttttt tttttttttttttttt tttttttttttttttt
      tttttttttttttttt tttttttttttttttt tttttttttttttttt tttttttttttttttt ttttttttttttsttt tttttttttttttttt
      tttttttttttttttt tttttttttttttttt tttttttttttuttut ttttttttttuttttt ttttttttttststst ttttvttttttttttt
      tttttttttttttttt tttststttttttttt ttttttttttttutut ttttttttututtutt tttttttttttssstt tttvuvtttttttttt
      tttttttttttttttt ttttsttttttttttt tttttttttttttttt ttttttttustusttt tttttttttttttttt ttttsttttttttttt
      tttttttttttttttt tttttttttttttttt tttttttttttttttt tttttttttststttt tttttttttttttttt tttttttttttttttt
      tttttttttttttttt tttttttttttttttt tttttttttttttttt tttttttttttttttt tttttttttttttttt tttttttttttttttt
      tttttttttttttttt tttttttttttttttt tttttttttttttttt tttttttttttttttt tttttttttttttttt tttttttttttttttt
      tttttttttttttttt tttttttttttttttt tttututttttttttt tttttttttttttttt ttttutttuttttttt tttttttttttvtttt
      tttttttttttttttt tttttttttttttttt ttututtttttttttt tttttttttttttttt ttutututututtttt ttttttttttvuvttt
      tttttttttttttttt ttttttttttututtt tttttttttttttttt ttststtttttttttt tttuututuutttttt ttttststtttstttt
      tttttttttttttttt tttttttttututttt tttttttttttttttt tttstttttttttttt tttttttttttttttt tttttstttttttttt
      tttttttttttttttt tttttttttttttttt tttttttttttttttt tttttttttttttttt tttttttttttttttt tttttttttttttttt
      tttttttttttttttt tttttttttttttttt tttttttttttttttt tttttttttttttttt tttttttttttttttt tttttttttttttttt
      tttttttttttttttt tttttttttttttttt tttttttttttttttt tttttttttttttttt tttttttttttttttt tttttttttttttttt

  # 3x3 cells of edges, then 2x2 of inner corners over two more middles.
  long-grass:
    key: town
    pixels: |
      tttttttttttttttt tttttttttttttttt tttttttttttttttt qqqqqqqqqqqqqqqq qqqqqqqqqqqqqqqq
      tttttttttttttqtt tttqtttttqtttqtt tttqtttttttttttt qqqqqqqqqqqqqqqq qqqqqqqqqqqqqqqq
      tttttttttqttqqtt qttqqtttqqttqqtt qttqqttttttttttt qqqqqqqqqqqqqqqq qqqqqqqqqqqqqqqq
      ttttttttqqqtqqtq qtqqqttqqqqtqqtq qtqqqttqqttttttt qqqqqqqqqqqqqqqq qqqqqqqqqqqqqqqq
      tttttttqqqqqqqqq qqqqqqtqqqqqqqqq qqqqqqqqqqtttttt qqqqqqqqqqqqqqqq qqqqqqqqqqqqqqqq
      ttttttqqqqqqqqqq qqqqqqqqqqqqqqqq qqqqqqqqqqqttttt qqqqqqqqqqqqqqqq qqqqqqqqqqqqqqqq
      tttttqqqqqqqqqqq qqqqqqqqqqqqqqqq qqqqqqqqqqqttttt qqqqqqqqqqqqqqqq qqqqqqqqqqqqqqqq
      ttttqqtqtqqqqqqq qqqqqqtqtqqqqqqq qqqqqqtqtqqqtttt qqqqqqtqtqqqqqqq qqqqqqtqtqqqqqqq
      tttqqtqtqqqqqqqq qqqqqtqtqqqqqqqq qqqqqtqtqqqqqttt qqqqqtqtqqqqqqqq qqqqqtqtqqqqqqqq
      ttqqqqqqqqqqqqqq qqqqqqqqqqqqqqqq qqqqqqqqqqqqtttt qqqqqqqqqqqqqqqq qqqqqqqqqqqqqqqq
      tttqqqqqqqqqqqqq qqqqqqqqqqqqqqqq qqqqqqqqqqqqqttt qqqqqqqqqqqqqqqq qqqqqqqqqqqqqqqq
      ttttqqqqqqqqqqqq qqqqqqqqqqqqqqqq qqqqqqqqqqqqqqqt qqqqqqqqqqqqqqtq qqqqqqqqqqqqqqqq
      ttqqqqqqqqqqqqqq qqqqqqqqqqqqqqqq qqqqqqqqqqqqqqtt qqqqqqqqqqqqqqqq qqqqqqqqqqqqqqqq
      tqqqqqqqqqqqqqqq qqqqqqqqqqqqqqqq qqqqqqqqqqqqtttt qqqqqqqqqqqqqqqt qqqqqqqqqqqqqqqq
      ttttqqqqqqqqqqqq qqqqqqqqqqqqqqqq qqqqqqqqqqqttttt qqqqqqqqqqqtqqtt ttqqqqqqqqqqqqqq
      tttqqqqqqqqqqqqq qqqqqqqqqqqqqqqq qqqqqqqqqqqqqttt qqqqqqqqqqqqqttt tttqqqqqqqqqqqqq

      ttqqqqqqqqqqqqqq qqqqqqqqqqqqqqqq qqqqqqqqqqqqqqtt qqqqqqqqqqqqqqtt ttqqqqqqqqqqqqqq
      ttttqqqqqqqqqqqq qqqqqqqqqqqqqqqq qqqqqqqqqqqqqqqt qqqqqqqqqqqqqqqt ttqqqqqqqqqqqqqq
      tttqqqqqqqqqqqqq qqqqqqqqqqqqqqqq qqqqqqqqqqqqqttt qqqqqqqqqqqqqqqt qqqqqqqqqqqqqqqq
      tqqqqqqqqqqqqqqq qqqqqqqqqqqqqqqq qqqqqqqqqqqqtttt qqqqqqqqqqqqqqqq qqqqqqqqqqqqqqqq
      ttqqqqqqqqqqqqqq qqqqqqqqqqqqqqqq qqqqqqqqqqqqqqtt qqqqqqqqqqqqqqqq qqqqqqqqqqqqqqqq
      ttttqqqqqqqqqqqq qqqqqqqqqqqqqqqq qqqqqqqqqqqqqqqt qqqqqqqqqqqqqqqq qqqqqqqqqqqqqqqq
      tttttqqqqqqqqqqq qqqqqqqqqqqqqqqq qqqqqqqqqqqqtttt qqqqqqqqqqqqqqqq qqqqqqqqqqqqqqqq
      tttqqqtqtqqqqqqq qqqqqqtqtqqqqqqq qqqqqqtqtqqqqttt qqqqqqtqtqqqqqqq qqqqqqtqtqqqqqqq
      ttqqqtqtqqqqqqqq qqqqqtqtqqqqqqqq qqqqqtqtqqqqqqtt qqqqqtqtqqqqqqqq qqqqqtqtqqqqqqqq
      tqqqqqqqqqqqqqqq qqqqqqqqqqqqqqqq qqqqqqqqqqqqtttt qqqqqqqqqqqqqqqq qqqqqqqqqqqqqqqq
      tttqqqqqqqqqqqqq qqqqqqqqqqqqqqqq qqqqqqqqqqqqqttt qqqqqqqqqqqqqqqq qqqqqqqqqqqqqqqq
      ttttqqqqqqqqqqqq qqqqqqqqqqqqqqqq qqqqqqqqqqqqqqqt qqqqqqqqqqqqqqqq qqqqqqqqqqqqqqqq
      ttqqqqqqqqqqqqqq qqqqqqqqqqqqqqqq qqqqqqqqqqqqqqtt qqqqqqqqqqqqqqqq qqqqqqqqqqqqqqqq
      tqqqqqqqqqqqqqqq qqqqqqqqqqqqqqqq qqqqqqqqqqqqtttt qqqqqqqqqqqqqqqq qqqqqqqqqqqqqqqq
      ttttqqqqqqqqqqqq qqqqqqqqqqqqqqqq qqqqqqqqqqqttttt qqqqqqqqqqqqqqqq qqqqqqqqqqqqqqqq
      tttqqqqqqqqqqqqq qqqqqqqqqqqqqqqq qqqqqqqqqqqqqttt qqqqqqqqqqqqqqqq qqqqqqqqqqqqqqqq

      ttqqqqqqqqqqqqqq qqqqqqqqqqqqqqqq qqqqqqqqqqqqqqtt qqqqqqqqqqqqqqqq qqqqqqqqqqqqqqqq
      ttttqqqqqqqqqqqq qqqqqqqqqqqqqqqq qqqqqqqqqqqqqqqt qqqqqqqqqqqqqqqq qqqqqqqqqqqqqqqq
      tttqqqqqqqqqqqqq qqqqqqqqqqqqqqqq qqqqqqqqqqqqqttt qqqqqqqqqqtqqqqq qqqqsqqqqqqqqqqq
      tqqqqqqqqqqqqqqq qqqqqqqqqqqqqqqq qqqqqqqqqqqqtttt qqqqqqqqtqtqqtqq qqsqsqsqqqqqqqqq
      ttqqqqqqqqqqqqqq qqqqqqqqqqqqqqqq qqqqqqqqqqqqqqtt qqqqqqqqtsqtsqqq qqqsssqqqqqqqqqq
      ttttqqqqqqqqqqqq qqqqqqqqqqqqqqqq qqqqqqqqqqqqqqqt qqqqqqqqqsqsqqqq qqqqqqqqqqqqqqqq
      ttttqqqqqqqqqqqq qqqqqqqqqqqqqqqq qqqqqqqqqqqqtttt qqqqqqqqqqqqqqqq qqqqqqqqqqqqqqqq
      tttqqqtqtqqqqqqq qqqqqqtqtqqqqqqq qqqqqqtqtqqqqttt qqqqqqqqqqqqqqqq qqqqqqqqqqqqqqqq
      tttqqqqtqqqqqqqq qqqqqtqtqqqqqqqq qqqqqtqtqqqqqttt qqqqqqqqqqqqqqqq qqqqqqqqqqtqqqqq
      ttttqqqqqqqqqqqq qqqqqqqqqqqqqqqq qqqqqqqqqqqttttt qqqqqqqqqqqqqqqq qqqqqqqqtqtqqtqq
      tttttqqqqqqqqqqq qqqqqqqqqqqqqqqq qqqqqqqqqqqttttt qqqsqsqqqqqqqqqq qqqqqqqqtsqtsqqq
      tttttttqqqqqqqtq qqqqqqqqqqqqqqtq qqqqqqqqqttttttt qqqqsqqqqqqqqqqq qqqqqqqqqsqsqqqq
      ttttttttqtqqqttq qqqtqqtqqtqqqttq qqqtqqtqqttttttt qqqqqqqqqqqqqqqq qqqqqqqqqqqqqqqq
      tttttttttttqqttt qqttqqttqttqqttt qqttqqtttttttttt qqqqqqqqqqqqqqqq qqqqqqqqqqqqqqqq
      tttttttttttqtttt tqtttqtttttqtttt tqtttqtttttttttt qqqqqqqqqqqqqqqq qqqqqqqqqqqqqqqq
      tttttttttttttttt tttttttttttttttt tttttttttttttttt qqqqqqqqqqqqqqqq qqqqqqqqqqqqqqqq

  # 3x3 cells of edges, then 2x2 of inner corners over two more middles.
  path:
    key: town
    pixels: |
      ttttttttttttttst tttttsttttttttst tttttstttttttttt YYYYYYYYYYYYYYYY YYYYYYYYYYYYYYYY
      tttttttsstttssWs ssttsWssstttssWs ssttsWsssttttttt YYYYYYYYYYYYYYYY YYYYYYYYYYYYYYYY
      tttttssWWstsWWXW WWssWXWWWstsWWXW WWssWXWWWstttttt YYYYYYYYYYYYYYYY YYYYYYYYYYYYYYYY
      ttttsWWXXWsWXXXX XXWWXXXXXWsWXXXX XXWWXXXXXWsstttt YYYYYYYYYYYYYYYY YYYYYYYYYYYYYYYY
      tttsWXXXXXWXXXYX XXXXXYXXYXWXXXYX XXXXXYXXXXWWsttt YYYYYYYYYYYYYYYY YYYYYYYYYYYYYYYY
      ttsWXXXXYYXYYYYY YYYYYYYYYYXYYYYY YYYYYYYYYXXWWttt YYYYYYYYYYYYYYYY YYYYYYYYYYYYYYYY
      ttsWXXXYYYYYYYYY YYYYYYYYYYYYYYYY YYYYYYYYYYXXXXut YYYYYYYYYYYYYYYY YYYYYYYYYYYYYYYY
      tsWXXXYYYYYYYYYY YYYYYYYYYYYYYYYY YYYYYYYYYYXXXXut YYYYYYYYYYYYYYYY YYYYYYYYYYYYYYYY
      tsWXXYYYYYYYYYYY YYYYYYYYYYYYYYYY YYYYYYYYYYYXXXut YYYYYYYYYYYYYYYY YYYYYYYYYYYYYYYY
      ttsWXYYYYYYYYYYY YYYYYYYYYYYYYYYY YYYYYYYYYYYYXXtt YYYYYYYYYYYYYYYY YYYYYYYYYYYYYYYY
      tttsWXYYYYYYYYYY YYYYYYYYYYYYYYYY YYYYYYYYYYYXXttt YYYYYYYYYYYYYYYY YXYYYYYYYYYYYYYY
      ttsWXYYYYYYYYYYY YYYYYYYYYYYYYYYY YYYYYYYYYYYXXttt YYYYYYYYYYYYYYXX XXYYYYYYYYYYYYYY
      tsWXXYYYYYYYYYYY YYYYYYYYYYYYYYYY YYYYYYYYYYYXXXut YYYYYYYYYYYYXXXX XXXXYYYYYYYYYYYY
      tsWXXYYYYYYYYYYY YYYYYYYYYYYYYYYY YYYYYYYYYYYYXXXt YYYYYYYYYYYYXXXX XXXXXYYYYYYYYYYY
      sWXXYYYYYYYYYYYY YYYYYYYYYYYYYYYY YYYYYYYYYYYXXXtt YYYYYYYYYYYXXXXt tWXXYYYYYYYYYYYY
      tsWXXYYYYYYYYYYY YYYYYYYYYYYYYYYY YYYYYYYYYYYXXXtt YYYYYYYYYYYXXXtt tsWXXYYYYYYYYYYY

      tsWXXYYYYYYYYYYY YYYYYYYYYYYYYYYY YYYYYYYYYYYXXXtt YYYYYYYYYYYXXXtt tsWXXYYYYYYYYYYY
      tsWXXYYYYYYYYYYY YYYYYYYYYYYYYYYY YYYYYYYYYYXXXttt YYYYYYYYYYXXXXss sWWXXYYYYYYYYYYY
      ttsWXYYYYYYYYYYY YYYYYYYYYYYYYYYY YYYYYYYYYYXXtttt YYYYYYYYYYYYXWXW WWXXYYYYYYYYYYYY
      ttsWXYYYYYYYYYYY YYYYYYYYYYYYYYYY YYYYYYYYYYYXXutt YYYYYYYYYYYYYXXX XXXYYYYYYYYYYYYY
      tsWXXYYYYYYYYYYY YYYYYYYYYYYYYYYY YYYYYYYYYYYXXXtt YYYYYYYYYYYYYXYX XXYYYYYYYYYYYYYY
      sWXXYYYYYYYYYYYY YYYYYYYYYYYYYYYY YYYYYYYYYYYXXXtt YYYYYYYYYYYYYYYY YYYYYYYYYYYYYYYY
      tsWXXYYYYYYYYYYY YYYYYYYYYYYYYYYY YYYYYYYYYYYYXXXu YYYYYYYYYYYYYYYY YYYYYYYYYYYYYYYY
      tsWXXYYYYYYYYYYY YYYYYYYYYYYYYYYY YYYYYYYYYYYXXXut YYYYYYYYYYYYYYYY YYYYYYYYYYYYYYYY
      tsWXYYYYYYYYYYYY YYYYYYYYYYYYYYYY YYYYYYYYYYYYXXut YYYYYYYYYYYYYYYY YYYYYYYYYYYYYYYY
      ttsWXYYYYYYYYYYY YYYYYYYYYYYYYYYY YYYYYYYYYYYYXXtt YYYYYYYYYYYYYYYY YYYYYYYYYYYYYYYY
      tttsWXYYYYYYYYYY YYYYYYYYYYYYYYYY YYYYYYYYYYYXXttt YYYYYYYYYYYYYYYY YYYYYYYYYYYYYYYY
      ttsWXYYYYYYYYYYY YYYYYYYYYYYYYYYY YYYYYYYYYYYXXttt YYYYYYYYYYYYYYYY YYYYYYYYYYYYYYYY
      tsWXXYYYYYYYYYYY YYYYYYYYYYYYYYYY YYYYYYYYYYYXXXut YYYYYYYYYYYYYYYY YYYYYYYYYYYYYYYY
      tsWXXYYYYYYYYYYY YYYYYYYYYYYYYYYY YYYYYYYYYYYYXXXt YYYYYYYYYYYYYYYY YYYYYYYYYYYYYYYY
      sWXXYYYYYYYYYYYY YYYYYYYYYYYYYYYY YYYYYYYYYYYXXXtt YYYYYYYYYYYYYYYY YYYYYYYYYYYYYYYY
      tsWXXYYYYYYYYYYY YYYYYYYYYYYYYYYY YYYYYYYYYYYXXXtt YYYYYYYYYYYYYYYY YYYYYYYYYYYYYYYY

      tsWXXYYYYYYYYYYY YYYYYYYYYYYYYYYY YYYYYYYYYYYXXXtt YYYYYYYYYYYYYYYY YYYYYYYYYYYYYYYY
      tsWXXYYYYYYYYYYY YYYYYYYYYYYYYYYY YYYYYYYYYYXXXttt YYYYYYYYYYYYYYYY YYYYYYYYYYYYYYYY
      ttsWXYYYYYYYYYYY YYYYYYYYYYYYYYYY YYYYYYYYYYXXtttt YYYYYYYYYYYYYYYY YYYYYYYYYYYYYYYY
      ttsWXYYYYYYYYYYY YYYYYYYYYYYYYYYY YYYYYYYYYYYXXutt YYYYYYYYYYZZYYYY YYZZZYYYYYYYYYYY
      tsWXXYYYYYYYYYYY YYYYYYYYYYYYYYYY YYYYYYYYYYYXXXtt YYYYYYYYYZZYXYYY YYYYYYYYYYYYYYYY
      sWXXYYYYYYYYYYYY YYYYYYYYYYYYYYYY YYYYYYYYYYYXXXtt YYYYYYYYYYXXYYYY YYYYYYYYYYYYYYYY
      tsWXXYYYYYYYYYYY YYYYYYYYYYYYYYYY YYYYYYYYYYYYXXXu YYYYYYYYYYYYYYYY YYYYYYYYYYYYYYYY
      tsWXXYYYYYYYYYYY YYYYYYYYYYYYYYYY YYYYYYYYYYYXXXut YYYYYYYYYYYYYYYY YYYYYYYYYYYYYYYY
      tsWXXYYYYYYYYYYY YYYYYYYYYYYYYYYY YYYYYYYYYYYXXXut YYYYYYYYYYYYYYYY YYYYYYYYYYYYYYYY
      ttsWXXYYYYYYYYYY YYYYYYYYYYYYYYYY YYYYYYYYYYXXXutt YYYYYYYYYYYYYYYY YYYYYYYYXXXYYYYY
      tttsWXXXYYYYYYYY YXXYYYYYYYYYYYYY YXXYYYYYYXXXuttt YYYYYYYYYYYYYYYY YYYYYYXXXXXXYYYY
      tttssWXXXYXXXYXX XXXXXXYXYYXXXYXX XXXXXXYXXXXutttt YYYZZYYYYYYYYYYY YYYYYYYXXYYYYYYY
      ttttsWXXXXXXXXXX XXtXXXXXXXXXXXXX XXtXXXXXXXuttttt YYYYXXYYYYYYYYYY YYYYYYYYYYYYYYYY
      ttttttXXXXttXXXX XttuXXXXXXttXXXX XttuXXXXXutttttt YYYYYYYYYYYYYYYY YYYYYYYYYYYYYYYY
      ttttttuuutttuXtt ttttttXuutttuXtt ttttttXuuttttttt YYYYYYYYYYYYYYYY YYYYYYYYYYYYYYYY
      tttttttttttttttt ttttttuttttttttt ttttttuttttttttt YYYYYYYYYYYYYYYY YYYYYYYYYYYYYYYY

  gravel:
    key: town
    pixels: |
      ................ ................ ................
      ................ ................ ................
      ................ ................ ................
      ................ ................ ................
      ................ ................ ..........65....
      ................ .........ZZ..... ..........W4....
      .........66..... ....XX...XXX.... ................
      ........6554.... ................ ......XXX.......
      ........W44W.... ................ ....XXXXXXX.....
      ...ZZ....WW..... ................ .....ZZXXZ......
      ...XXX.......... ......ZZ........ ................
      ................ .....XXXX....... ................
      ................ ................ ................
      ................ ................ ................
      ................ ................ ................
      ................ ................ ................

  # 3x3 cells of edges, then 2x2 of inner corners over two more middles.
  paving:
    key: town
    pixels: |
      ................ ................ ................ 4555554445555554 4555554445555554
      .....44444444444 4444444444444444 44444444444..... 5665555455555554 5665555455555554
      ....446666646666 6664666666646666 666466666644.... 5555555455555554 5555555455555554
      ...4666666646666 6664666666646666 6664666666644... 5555555455555554 5555555455555554
      ..46665555545555 5554555555545555 55545555556663.. 4555554445555544 4555554445555544
      .446654444444444 4444444444444444 444444444456633. 4444444444444444 4444444444444444
      .466544555445555 5544555555445555 554455555445663. 5544555555445555 5544555555445555
      .466546555545555 5554566555545555 555456655545663. 5554566555545555 5554566555545555
      .466545555545555 5554555555545555 555455555545663. 5554555555545555 5554555555545555
      .466545555545555 5554555555545555 555455555545663. 5554555555545555 5554555555545555
      .466545555444555 5544455555444555 554445555545663. 5544455555444544 4444455555444555
      .444444444444444 4444444444444444 444444444444443. 4444444444444466 6644444444444444
      .466544555544554 4555544555544554 455554455545663. 4555544555546666 6666444555544554
      .466544555554555 5555554555554555 555555455545663. 5555554555546655 5566454555554555
      .466544555554555 5555544555554555 555554455545663. 5555544555456553 3556544555554555
      .466544444444444 4444444444444444 444444444445663. 444444444445663. .466544444444444

      .466544445555554 4555554445555554 455555444545663. 455555444545663. .466544445555554
      .466545455555554 5665555455555554 566555545545663. 5665555455456664 4666545455555554
      .466545455555554 5555555455555554 555555545545663. 5555555455545666 6665455455555554
      .444445455555554 5555555455555554 555555545544443. 5555555455544566 6654455455555554
      .466544445555544 4555554445555544 455555444545663. 4555554445554455 5544554445555544
      .466544444444444 4444444444444444 444444444445663. 4444444444444444 4444444444444444
      .466545555445555 5544555555445555 554455555545663. 5544555555445555 5544555555445555
      .466546555545555 5554566555545555 555456655545663. 5554566555545555 5554566555545555
      .466545555545555 5554555555545555 555455555545663. 5554555555545555 5554555555545555
      .466545555545555 5554555555545555 555455555545663. 5554555555545555 5554555555545555
      .466545555444555 5544455555444555 554445555545663. 5544455555444555 5544455555444555
      .444444444444444 4444444444444444 444444444444443. 4444444444444444 4444444444444444
      .466544555544554 4555544555544554 455554455545663. 4555544555544554 4555544555544554
      .466544555554555 5555554555554555 555555455545663. 5555554555554555 5555554555554555
      .466544555554555 5555544555554555 555554455545663. 5555544555554555 5555544555554555
      .466544444444444 4444444444444444 444444444445663. 4444444444444444 4444444444444444

      .466544445555554 4555554445555554 455555444545663. 4555554445555554 4555554445666554
      .466545455555554 5665555455555554 566555545545663. 5665555455555554 5665555456665554
      .466545455555554 5555555455555554 555555545545663. 5555555455555554 5555555455555554
      .444445455555554 5555555455555554 555555545544443. 5555555455555554 5555555455555554
      .466544445555544 4555554445555544 455555444545663. 4555554445555544 4555554445555544
      .466544444444444 4444444444444444 444444444445663. 4444444444444444 4444444444444444
      .466545555445555 5544555555445555 554455555545663. 5544455455445555 5544555555445555
      .466546555545555 5554566555545555 555456655545663. 5554465545545555 5554566555545555
      .466545555545555 5554555555545555 555455555545663. 5554455544545555 5554555555545555
      .466544555545555 5554555555545555 555455555445663. 5554445555445555 5554555555545555
      .446664444444444 4444444444444444 444444444466633. 5544444444444555 554s455555444555
      ..44466666646666 6664666666646666 66646666666443.. 4444444444444444 44ssts4444444444
      ...4556666646666 6664666666646666 6664666666543... 4555544555544554 455s544555544554
      ....335555545555 5554555555545555 555455555533.... 5555554555554555 5555554555554555
      .....33333333333 3333333333333333 33333333333..... 5555544555554555 5555544555554555
      ................ ................ ................ 4444444444444444 4444444444444444

  # 3x3 cells of edges, then 2x2 of inner corners.
  soil:
    key: town
    pixels: |
      tttttssssstsssss sssttssssstsssss sssttssssstssttt WWXXXWWWWWXXXWWW WWXXXWWWWWXXXWWW
      tssssVVVVVsVVVVV VVVssVVVVVsVVVVV VVVssVVVVVsVVsst XXWWWWWWXXWWWWWW XXWWWWWWXXWWWWWW
      tsVVVWWWWWVWWWWW WWWVVWWWWWVWWWWW WWWVVWWWWWVWWWst WWWWWWWWWWWWWWWW WWWWWWWWWWWWWWWW
      tsVWWWWWWWWWWWWW WWWWWWWWWWWWWWWW WWWWWWWWWWWWWWWs WWWWWWWWWWWWWWWW WWWWWWWWWWWWWWWW
      tsVWWWWWWWWWWWWW WWWWWWWWWWWWWWWW WWWWWWWWWWWWWWWs WWWWWWWWWWWWWWWW WWWWWWWWWWWWWWWW
      sVVVVWWWWWVVVWWW WWVVVWWWWWVVVWWW WWVVVWWWWWVVVWWs WWVVVWWWWWVVVWWW WWVVVWWWWWVVVWWW
      sVVVVVVVVVVVVVVV VVVVVVVVVVVVVVVV VVVVVVVVVVVVVVWs VVVVVVVVVVVVVVVV VVVVVVVVVVVVVVVV
      sVWWWVVVVVWWWVVV VVWWWVVVVVWWWVVV VVWWWVVVVVWWWVWs VVWWWVVVVVWWWVVV VVWWWVVVVVWWWVVV
      sVXXXWWWWWXXXWWW WWXXXWWWWWXXXWWW WWXXXWWWWWXXXWWs WWXXXWWWWWXXXWWW WWXXXWWWWWXXXWWW
      sVWWWWWWXXWWWWWW XXWWWWWWXXWWWWWW XXWWWWWWXXWWWWWs XXWWWWWWXXWWWWWW XXWWWWWWXXWWWWWW
      tsVWWWWWWWWWWWWW WWWWWWWWWWWWWWWW WWWWWWWWWWWWWWWs WWWWWWWWWWWWWWWW WWWWWWWWWWWWWWWW
      sVWWWWWWWWWWWWWW WWWWWWWWWWWWWWWW WWWWWWWWWWWWWWst WWWWWWWWWWWWWWWW WWWWWWWWWWWWWWWW
      sVWWWWWWWWWWWWWW WWWWWWWWWWWWWWWW WWWWWWWWWWWWWWst WWWWWWWWWWWWWWWW WWWWWWWWWWWWWWWW
      sVVVVWWWWWVVVWWW WWVVVWWWWWVVVWWW WWVVVWWWWWVVVWWs WWVVVWWWWWVVVWWW WWVVVWWWWWVVVWWW
      sVVVVVVVVVVVVVVV VVVVVVVVVVVVVVVV VVVVVVVVVVVVVVWs VVVVVVVVVVVVVVVW WVVVVVVVVVVVVVVV
      sVWWWVVVVVWWWVVV VVWWWVVVVVWWWVVV VVWWWVVVVVWWWVWs VVWWWVVVVVWWWVWs sVWWWVVVVVWWWVVV

      sVXXXWWWWWXXXWWW WWXXXWWWWWXXXWWW WWXXXWWWWWXXXWWs WWXXXWWWWWXXXWWs sVXXXWWWWWXXXWWW
      sVWWWWWWXXWWWWWW XXWWWWWWXXWWWWWW XXWWWWWWXXWWWWWs XXWWWWWWXXWWWWWV VXWWWWWWXXWWWWWW
      sVWWWWWWWWWWWWWW WWWWWWWWWWWWWWWW WWWWWWWWWWWWWWst WWWWWWWWWWWWWWWW WWWWWWWWWWWWWWWW
      tsVWWWWWWWWWWWWW WWWWWWWWWWWWWWWW WWWWWWWWWWWWWWWs WWWWWWWWWWWWWWWW WWWWWWWWWWWWWWWW
      tsVWWWWWWWWWWWWW WWWWWWWWWWWWWWWW WWWWWWWWWWWWWWWs WWWWWWWWWWWWWWWW WWWWWWWWWWWWWWWW
      sVVVVWWWWWVVVWWW WWVVVWWWWWVVVWWW WWVVVWWWWWVVVWWs WWVVVWWWWWVVVWWW WWVVVWWWWWVVVWWW
      sVVVVVVVVVVVVVVV VVVVVVVVVVVVVVVV VVVVVVVVVVVVVVWs VVVVVVVVVVVVVVVV VVVVVVVVVVVVVVVV
      sVWWWVVVVVWWWVVV VVWWWVVVVVWWWVVV VVWWWVVVVVWWWVWs VVWWWVVVVVWWWVVV VVWWWVVVVVWWWVVV
      sVXXXWWWWWXXXWWW WWXXXWWWWWXXXWWW WWXXXWWWWWXXXWWs WWXXXWWWWWXXXWWW WWXXXWWWWWXXXWWW
      sVWWWWWWXXWWWWWW XXWWWWWWXXWWWWWW XXWWWWWWXXWWWWWs XXWWWWWWXXWWWWWW XXWWWWWWXXWWWWWW
      tsVWWWWWWWWWWWWW WWWWWWWWWWWWWWWW WWWWWWWWWWWWWWWs WWWWWWWWWWWWWWWW WWWWWWWWWWWWWWWW
      sVWWWWWWWWWWWWWW WWWWWWWWWWWWWWWW WWWWWWWWWWWWWWst WWWWWWWWWWWWWWWW WWWWWWWWWWWWWWWW
      sVWWWWWWWWWWWWWW WWWWWWWWWWWWWWWW WWWWWWWWWWWWWWst WWWWWWWWWWWWWWWW WWWWWWWWWWWWWWWW
      sVVVVWWWWWVVVWWW WWVVVWWWWWVVVWWW WWVVVWWWWWVVVWWs WWVVVWWWWWVVVWWW WWVVVWWWWWVVVWWW
      sVVVVVVVVVVVVVVV VVVVVVVVVVVVVVVV VVVVVVVVVVVVVVWs VVVVVVVVVVVVVVVV VVVVVVVVVVVVVVVV
      sVWWWVVVVVWWWVVV VVWWWVVVVVWWWVVV VVWWWVVVVVWWWVWs VVWWWVVVVVWWWVVV VVWWWVVVVVWWWVVV

      sVXXXWWWWWXXXWWW WWXXXWWWWWXXXWWW WWXXXWWWWWXXXWWs ................ ................
      sVWWWWWWXXWWWWWW XXWWWWWWXXWWWWWW XXWWWWWWXXWWWWWs ................ ................
      sVWWWWWWWWWWWWWW WWWWWWWWWWWWWWWW WWWWWWWWWWWWWWst ................ ................
      tsVWWWWWWWWWWWWW WWWWWWWWWWWWWWWW WWWWWWWWWWWWWWWs ................ ................
      tsVWWWWWWWWWWWWW WWWWWWWWWWWWWWWW WWWWWWWWWWWWWWWs ................ ................
      sVVVVWWWWWVVVWWW WWVVVWWWWWVVVWWW WWVVVWWWWWVVVWWs ................ ................
      sVVVVVVVVVVVVVVV VVVVVVVVVVVVVVVV VVVVVVVVVVVVVVWs ................ ................
      sVWWWVVVVVWWWVVV VVWWWVVVVVWWWVVV VVWWWVVVVVWWWVWs ................ ................
      sVXXXWWWWWXXXWWW WWXXXWWWWWXXXWWW WWXXXWWWWWXXXWWs ................ ................
      sVWWWWWWXXWWWWWW XXWWWWWWXXWWWWWW XXWWWWWWXXWWWWWs ................ ................
      tsVWWWWWWWWWWWWW WWWWWWWWWWWWWWWW WWWWWWWWWWWWWWWs ................ ................
      sVWWWWWWWWWWWWWW WWWWWWWWWWWWWWWW WWWWWWWWWWWWWWst ................ ................
      sVWWWWWWWWWWWWWW WWWWWWWWWWWWWWWW WWWWWWWWWWWWWWst ................ ................
      tsWVVWWWWWVWWWWW WWWVVWWWWWVWWWWW WWWVVWWWWWVWWWst ................ ................
      tssWWWWWWWWssWWW WWsWWWWWWWWssWWW WWsWWWWWWWWsssst ................ ................
      tttssssssssttsss sstssssssssttsss sstssssssssttttt ................ ................
