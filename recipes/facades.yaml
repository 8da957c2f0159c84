# Walls, and the windows, doors and trimmings that go on them. A wall gets its corners and footing
# from the shape of the plan. Shutters and awnings are drawn in clay, so they follow the roof.
tiles:
  plaster-wall: {kind: wall, edges: {block: {sheet: plaster-wall}}}
  timber-wall: {kind: wall, edges: {block: {sheet: timber-wall}}}
  plank-wall: {kind: wall, edges: {block: {sheet: plank-wall}}}
  stone-wall: {kind: wall, edges: {block: {sheet: stone-wall}}}
  upper-storey: {kind: wall, edges: {block: {sheet: upper-storey}}}

  # These run into the main wall, which keeps its own corners.
  annex-wall: {like: timber-wall, joins: [plaster-wall]}
  aisle-wall: {like: stone-wall, joins: [stone-wall]}

  casement:
    kind: window
    art: windows/0
    lit:
      dusk:
        swap: {water/2: glow/1, water/3: glow/2, water/4: glow/2, water/5: glow/3}
      night:  # the frame and the sill catch the light too
        swap:
          {water/2: glow/1, water/3: glow/2, water/4: glow/3, water/5: glow/4,
           wood/3: wood/2, wood/4: wood/3, wood/5: wood/4, plaster/4: wood/5}
  arched-window: {like: casement, art: windows/1}
  leaded-window: {like: casement, art: windows/2}
  shop-window: {like: casement, art: windows/3}
  closed-shutters: {kind: wall, art: windows/4}

  # A door is two cells high: its head is wall, and only its foot is walked through.
  cottage-door-head: {kind: wall, art: doors/0}
  cottage-door: {kind: door, art: doors/3}
  porch-door-head: {kind: wall, art: doors/1}
  porch-door: {kind: door, art: doors/4}
  hall-door-head: {kind: wall, art: doors/2}
  hall-door: {kind: door, art: doors/5}

  sconce:
    kind: decor
    art: trimmings/0
    lit: {swap: {water/4: glow/3, water/5: glow/4}}
  flower-box: {kind: decor, variants: [trimmings/1, trimmings/2]}
  clock: {kind: decor, art: trimmings/3}
  banner: {kind: decor, art: trimmings/4}
  inn-sign: {kind: decor, art: trimmings/5, seasons: false}
  bakery-sign: {kind: decor, art: trimmings/6, seasons: false}
  ivy: {kind: decor, art: trimmings/7, seasons: {autumn: {swap: {leaf: scarlet}}}}
  log-stack: {kind: decor, art: trimmings/8}
  bread-shelf: {kind: decor, art: trimmings/9}

sheets:
  plaster-wall:
    key: town
    pixels: |
      ..26655ggggggggg gggggggggggggggg gggggggggggg4431
      ..26554hhhhhhhhh hhhhhhhhhhhhhhhh hhhhhhhhhhhh4331
      ..25544hhhhhhhhh hhhhhhhhhhhhhhhh hhhhhhhhhhhh3321
      ..2ggghhhhhhhhhh hhhhhhhhhhhhhhhh hhhhhhhhhhhhggg1
      ..265iiiiiiiiiii iiiiiiiiiiiiiiii iiiiiiiiii554431
      ..255iiiiiiiiiii iiiiiiiiiiiiiiii iiiiiiiiii544331
      ..254iiiiiiiiiii iiiiiiiiiiiiiiii iiiiiiiiii443321
      ..2ggiiiiiiiiiii iiiiiiiiiiiiiiii iiiiiiiiiihgggg1
      ..26655iiiiiiiii iiiiiiiiiiiiiiii iiiiiiiiiiii4431
      ..26554iiiiiiiii iiiiiiiiiiiiiiii iiiiiiiiiiii4331
      ..25544iiiiiiiii iiiiiiiiiiiiiiii iiiiiiiiiiii3321
      ..2gggiiiihhiiii iiiiiiiiiihhiiii iiiiiiiiiihhggg1
      ..265iiiiiihhhii iiiiiiiiiiihhhii iiiiiiiiii554431
      ..255iiiiiiiiiii iiiiiiiiiiiiiiii iiiiiiiiii544331
      ..254iiiiiiiiiii iiiiiiiiiiiiiiii iiiiiiiiii443321
      ..2ggiiiiiiiiiii iiiiiiiiiiiiiiii iiiiiiiiiihgggg1

      ..26655iiiiiiiii iiiiiiiiiiiiiiii iiiiiiiiiiii4431
      ..26554iiiiiiiii iiiiiiiiiiiiiiii iiiiiiiiiiii4331
      ..25544iiiiiiiii iiiiiiiiiiiiiiii iiiiiiiiiiii3321
      ..2gggiiiiiiiiii iiiiiiiiiiiiiiii iiiiiiiiiiiiggg1
      ..265iiiiiiiiiii iiiiiiiiiiiiiiii iiiiiiiiii554431
      ..255iiiiiiiiiii iiiiiiiiiiiiiiii iiiiiiiiii544331
      ..254iiiiiiiiiii iiiiiiiiiiiiiiii iiiiiiiiii443321
      ..2ggiiiiiiiiiii iiiiiiiiiiiiiiii iiiiiiiiiihgggg1
      ..26655iiiiiiiii iiiiiiiiiiiiiiii iiiiiiiiiiii4431
      ..26554iiiiiiiii iiiiiiiiiiiiiiii iiiiiiiiiiii4331
      ..25544iiiiiiiii iiiiiiiiiiiiiiii iiiiiiiiiiii3321
      ..2gggiiiihhiiii iiiiiiiiiihhiiii iiiiiiiiiihhggg1
      ..265iiiiiihhhii iiiiiiiiiiihhhii iiiiiiiiii554431
      ..255iiiiiiiiiii iiiiiiiiiiiiiiii iiiiiiiiii544331
      ..254iiiiiiiiiii iiiiiiiiiiiiiiii iiiiiiiiii443321
      ..2ggiiiiiiiiiii iiiiiiiiiiiiiiii iiiiiiiiiihgggg1

      ..26655iiiiiiiii iiiiiiiiiiiiiiii iiiiiiiiiiii4431
      ..26554iiiiiiiii iiiiiiiiiiiiiiii iiiiiiiiiiii4331
      ..25544iiiiiiiii iiiiiiiiiiiiiiii iiiiiiiiiiii3321
      ..2gggiiiiiiiiii iiiiiiiiiiiiiiii iiiiiiiiiiiiggg1
      ..265iiiiiiiiiii iiiiiiiiiiiiiiii iiiiiiiiii554431
      ..255iiiiiiiiiii iiiiiiiiiiiiiiii iiiiiiiiii544331
      ..254ihhiiiiiiii iiiiiihhiiiiiiii iiiiiihhii443321
      ..2gghhhhiiihhii hhiiihhhhiiihhii hhiiihhhhihgggg1
      ..26655hhhhhhhhh hhhhhhhhhhhhhhhh hhhhhhhhhhhh4431
      .122222222222222 2222222222222222 2222222222222221
      .154265554255542 5554265554255542 5554265554253331
      .143254443244432 4443254443244432 4443254443243321
      .122233322223322 3322233322223322 3322233322222221
      .125544325443254 4325544325443254 4325544325442231
      .124433324333243 3324433324333243 3324433324332231
      .111111111111111 1111111111111111 1111111111111111

  timber-wall:
    key: town
    pixels: |
      ..adcbbbbbbbbbbb bbbbbbbbbbbbbbbb bbbbbbbbbbbccbba
      ..adcbcccccccccc cccccccccccccccc cccccccccccccbba
      ..adcbbbbbbbbbbc bbbbbbbbbbbbbbbc bbbbbbbbbbbccbba
      ..adcbhhhhhhhhhc bhhhhhhhhhhhhhhc bhhhhhhhhhhccbba
      ..adcbiiiiiiiiic bhiiiiiiiiiiiiic bhiiiiiiiiiccbba
      ..adcbiiiiiiiiic bhiiiiiiiiiiiiic bhiiiiiiiiiccbba
      ..adcbiiiiiiiiic bhiiiiiiiiiiiiic bhiiiiiiiiiccbba
      ..adcbiiiiiiiiic bhiiiiiiiiiiiiic bhiiiiiiiiiccbba
      ..adcbiiiiiiiiic bhiiiiiiiiiiiiic bhiiiiiiiiiccbba
      ..adcbiiiiiiiiic bhiiiiiiiiiiiiic bhiiiiiiiiiccbba
      ..adcbiiiiiiiiic bhiiiiiiiiiiiiic bhiiiiiiiiiccbba
      ..adcbiiiihhiiic bhiiiiiiiihhiiic bhiiiiiiiihccbba
      ..adcbiiiiihhhic bhiiiiiiiiihhhic bhiiiiiiiiiccbba
      ..adcbiiiiiiiiic bhiiiiiiiiiiiiic bhiiiiiiiiiccbba
      ..adcbiiiiiiiiic bhiiiiiiiiiiiiic bhiiiiiiiiiccbba
      ..adcbiiiiiiiiic bhiiiiiiiiiiiiic bhiiiiiiiiiccbba

      ..adcbiiiiiiiiic bhiiiiiiiiiiiiic bhiiiiiiiiiccbba
      ..adcbiiiiiiiiic bhiiiiiiiiiiiiic bhiiiiiiiiiccbba
      ..adcbiiiiiiiiic bhiiiiiiiiiiiiic bhiiiiiiiiiccbba
      ..adcbiiiiiiiiic bhiiiiiiiiiiiiic bhiiiiiiiiiccbba
      ..adcbiiiiiiiiic bhiiiiiiiiiiiiic bhiiiiiiiiiccbba
      ..adcbiiiiiiiiic bhiiiiiiiiiiiiic bhiiiiiiiiiccbba
      ..adcbiiiiiiiiic bhiiiiiiiiiiiiic bhiiiiiiiiiccbba
      ..adcbiiiiiiiiic bhiiiiiiiiiiiiic bhiiiiiiiiiccbba
      ..adcbiiiiiiiiic bhiiiiiiiiiiiiic bhiiiiiiiiiccbba
      ..adcbiiiiiiiiic bhiiiiiiiiiiiiic bhiiiiiiiiiccbba
      ..adcbiiiiiiiiic bhiiiiiiiiiiiiic bhiiiiiiiiiccbba
      ..adcbiiiihhiiic bhiiiiiiiihhiiic bhiiiiiiiihccbba
      ..adcbiiiiihhhic bhiiiiiiiiihhhic bhiiiiiiiiiccbba
      ..adcbiiiiiiiiic bhiiiiiiiiiiiiic bhiiiiiiiiiccbba
      ..adcbiiiiiiiiic bhiiiiiiiiiiiiic bhiiiiiiiiiccbba
      ..adcbiiiiiiiiic bhiiiiiiiiiiiiic bhiiiiiiiiiccbba

      ..adcbcccccccccc bccccccccccccccc bccccccccccccbba
      ..adcbbbbbbbbbbc bbbbbbbbbbbbbbbc bbbbbbbbbbbccbba
      ..adcbhhhhhhhhhc bhhhhhhhhhhhhhhc bhhhhhhhhhhccbba
      ..adcbiiiiiiiiic bhiiiiiiiiiiiiic bhiiiiiiiiiccbba
      ..adcbiiiiiiiiic bhiiiiiiiiiiiiic bhiiiiiiiiiccbba
      ..adcbiiiiiiiiic bhiiiiiiiiiiiiic bhiiiiiiiiiccbba
      ..adcbhhiiiiiiic bhiiiihhiiiiiiic bhiiiihhiiiccbba
      ..adcbdddddddddd dddddddddddddddd dddddddddddccbba
      ..adcbbbbbbbbbbb bbbbbbbbbbbbbbbb bbbbbbbbbbbccbba
      .122222222222222 2222222222222222 2222222222222221
      .154265554255542 5554265554255542 5554265554253331
      .143254443244432 4443254443244432 4443254443243321
      .122233322223322 3322233322223322 3322233322222221
      .125544325443254 4325544325443254 4325544325442231
      .124433324333243 3324433324333243 3324433324332231
      .111111111111111 1111111111111111 1111111111111111

  plank-wall:
    key: town
    pixels: |
      ..aedbbbbbbbbbbb bbbbbbbbbbbbbbbb bbbbbbbbbbbbccba
      ..aedbbbbbbbbbbb bbbbbbbbbbbbbbbb bbbbbbbbbbbbccba
      ..aedbcddddddddc ddddcccddddddddc ddddcccddddbccba
      ..aedbbbbbbbbbbb bbbbbbbbbbbbbbbb bbbbbbbbbbbbccba
      ..aedbeeeeeeddee eddddeeeeeeeddee eddddeeeeeebccba
      ..aedbdddddddddd ddddcddddddddddd ddddcddddddbccba
      ..aedbddddccdddd ccddcdddddccdddd ccddcdddddcbccba
      ..aedbbbbbbbbbbb bbbbbbbbbbbbbbbb bbbbbbbbbbbbccba
      ..aedbeeeeeddddd eeeddeeeeeeddddd eeeddeeeeeebccba
      ..aedbdddddddddc dddddddddddddddc dddddddddddbccba
      ..aedbcddddddddc ddddcccddddddddc ddddcccddddbccba
      ..aedbbbbbbbbbbb bbbbbbbbbbbbbbbb bbbbbbbbbbbbccba
      ..aedbeeeeeeddee eddddeeeeeeeddee eddddeeeeeebccba
      ..aedbdddddddddd ddddcddddddddddd ddddcddddddbccba
      ..aedbddddccdddd ccddcdddddccdddd ccddcdddddcbccba
      ..aedbbbbbbbbbbb bbbbbbbbbbbbbbbb bbbbbbbbbbbbccba

      ..aedbeeeeeddddd eeeddeeeeeeddddd eeeddeeeeeebccba
      ..aedbdddddddddc dddddddddddddddc dddddddddddbccba
      ..aedbcddddddddc ddddcccddddddddc ddddcccddddbccba
      ..aedbbbbbbbbbbb bbbbbbbbbbbbbbbb bbbbbbbbbbbbccba
      ..aedbeeeeeeddee eddddeeeeeeeddee eddddeeeeeebccba
      ..aedbdddddddddd ddddcddddddddddd ddddcddddddbccba
      ..aedbddddccdddd ccddcdddddccdddd ccddcdddddcbccba
      ..aedbbbbbbbbbbb bbbbbbbbbbbbbbbb bbbbbbbbbbbbccba
      ..aedbeeeeeddddd eeeddeeeeeeddddd eeeddeeeeeebccba
      ..aedbdddddddddc dddddddddddddddc dddddddddddbccba
      ..aedbcddddddddc ddddcccddddddddc ddddcccddddbccba
      ..aedbbbbbbbbbbb bbbbbbbbbbbbbbbb bbbbbbbbbbbbccba
      ..aedbeeeeeeddee eddddeeeeeeeddee eddddeeeeeebccba
      ..aedbdddddddddd ddddcddddddddddd ddddcddddddbccba
      ..aedbddddccdddd ccddcdddddccdddd ccddcdddddcbccba
      ..aedbbbbbbbbbbb bbbbbbbbbbbbbbbb bbbbbbbbbbbbccba

      ..aedbeeeeeddddd eeeddeeeeeeddddd eeeddeeeeeebccba
      ..aedbdddddddddc dddddddddddddddc dddddddddddbccba
      ..aedbcddddddddc ddddcccddddddddc ddddcccddddbccba
      ..aedbbbbbbbbbbb bbbbbbbbbbbbbbbb bbbbbbbbbbbbccba
      ..aedbeeeeeeddee eddddeeeeeeeddee eddddeeeeeebccba
      ..aedbdddddddddd ddddcddddddddddd ddddcddddddbccba
      ..aedbddddccdddd ccddcdddddccdddd ccddcdddddcbccba
      ..aedbbbbbbbbbbb bbbbbbbbbbbbbbbb bbbbbbbbbbbbccba
      ..aedbeeeeeddddd eeeddeeeeeeddddd eeeddeeeeeebccba
      .122222222222222 2222222222222222 2222222222222221
      .154265554255542 5554265554255542 5554265554253331
      .143254443244432 4443254443244432 4443254443243321
      .122233322223322 3322233322223322 3322233322222221
      .125544325443254 4325544325443254 4325544325442231
      .124433324333243 3324433324333243 3324433324332231
      .111111111111111 1111111111111111 1111111111111111

  stone-wall:
    key: town
    pixels: |
      ..25555543333333 3333333333333333 3333333333334431
      ..25544446666665 6666666666666665 6666666666634331
      ..25444446666665 6666666666666665 6666666666634331
      ..23333336666655 6666666666666655 6666666666622221
      ..25544555555555 5555555555555555 5555555553554431
      ..25444566666666 6666666566666666 6666666563444331
      ..24444566666666 6666666566666666 6666666563444331
      ..23333566666666 6666666566666666 6666666562222221
      ..25555546666666 6666666566666666 6666666566634431
      ..25544446666666 6666665566666666 6666665566634331
      ..25444445555555 5555555555555555 5555555555534331
      ..23333336656666 6665666666656666 6665666666622221
      ..25544666656666 6665666666656666 6665666663554431
      ..25444666656666 6665666666656666 6665666663444331
      ..24444666556666 6655666666556666 6655666663444331
      ..23333555555555 5555555555555555 5555555552222221

      ..25555546666665 6666666666666665 6666666666634431
      ..25544446666665 6666666666666665 6666666666634331
      ..25444446666665 6666666666666665 6666666666634331
      ..23333336666655 6666666666666655 6666666666622221
      ..25544555555555 5555555555555555 5555555553554431
      ..25444566666666 6666666566666666 6666666563444331
      ..24444566666666 6666666566666666 6666666563444331
      ..23333566666666 6666666566666666 6666666562222221
      ..25555546666666 6666666566666666 6666666566634431
      ..25544446666666 6666665566666666 6666665566634331
      ..25444445555555 5555555555555555 5555555555534331
      ..23333336656666 6665666666656666 6665666666622221
      ..25544666656666 6665666666656666 6665666663554431
      ..25444666656666 6665666666656666 6665666663444331
      ..24444666556666 6655666666556666 6655666663444331
      ..23333555555555 5555555555555555 5555555552222221

      ..25555546666665 6666666666666665 6666666666634431
      ..25544446666665 6666666666666665 6666666666634331
      ..25444446666665 6666666666666665 6666666666634331
      ..23333336666655 6666666666666655 6666666666622221
      ..25544555555555 5555555555555555 5555555553554431
      ..25444566666666 6666666566666666 6666666563444331
      ..24444566666666 6666666566666666 6666666563444331
      ..23333566666666 6666666566666666 6666666562222221
      ..25555546666666 6666666566666666 6666666566634431
      .166666566666665 6666666566666665 6666666566664441
      .144444344444443 4444444344444443 4444444344443331
      .133333233333332 3333333233333332 3333333233332221
      .122222222222222 2222222222222222 2222222222222221
      .142333333423333 3342333333423333 3342333333422221
      .132333333323333 3332333333323333 3332333333322221
      .111111111111111 1111111111111111 1111111111111111

  # West end, middle, east end.
  upper-storey:
    key: town
    pixels: |
      .adcbbbbbbbbbbbb bbbbbbbbbbbbbbbb bbbbbbbbbbbbccba
      .adcbbbbbbbbbbbb bbbbbbbbbbbbbbbb bbbbbbbbbbbbccba
      .adcbiiiiiiicbic bhiiiiiiiiiicbic bhiiiiiiiiiiccba
      .adcbiiiiiicbiic bhiiiiiiiiicbiic bhiiiiiiiiicccba
      .adcbiiiiicbiiic bhiiiiiiiicbiiic bhiiiiiiiicbccba
      .adcbiiiicbiiiic bhiiiiiiicbiiiic bhiiiiiiicbiccba
      .adcbiiicbiiiiic bhiiiiiicbiiiiic bhiiiiiicbiiccba
      .adcbiicbiiiiiic bhiiiiicbiiiiiic bhiiiiicbiiiccba
      .adcbicbiiiiiiic bhiiiicbiiiiiiic bhiiiicbiiiiccba
      .adcbcbiiiiiiiic bhiiicbiiiiiiiic bhiiicbiiiiiccba
      .adcbbiiiiiiiiic bhiicbiiiiiiiiic bhiicbiiiiiiccba
      .adcbiiiiiiiiiic bhicbiiiiiiiiiic bhicbiiiiiiiccba
      .adcbiiiiiiiiiic bhcbiiiiiiiiiiic bhcbiiiiiiiiccba
      .adcbddddddddddd dddddddddddddddd ddddddddddddccba
      .adcbcccccceeccc ccceecccccceeccc ccceecccccceccba
      .aaaaaaaaaabbaaa aaabbaaaaaabbaaa aaabbaaaaaabaaaa

  # Casement, arched, leaded, shop and shuttered. Glass is drawn in water, which `lit` swaps for
  # glow.
  windows:
    key: town
    pixels: |
      ................ ................ ................ ................ ................
      ................ ................ ................ ................ ................
      ................ .....366663..... .aaaaaaaaaaaaaa. AAAAAAAAAAAAAAAA ................
      ...aaaaaaaaaa... ...3662222653... .adddddddddddca. BBhhBBhhBBhhBBhh ...aaaaaaaaaa...
      AAAacccccccbaAAA ..3622GGGG2253.. .adGGGbGGbGGGba. CCiiCCiiCCiiCCii ...aDDDCADDCa...
      ADCaGGGdcGGGaCBA ..362GG43GH243.. .adGHJbHHbHJHba. DDiiDDiiDDiiDDii ...aDBBCADBBa...
      ABBaGHJdcGHHaBAA ..62GGH43HJH24.. .adHJHbHJbJHIba. DDiiDDiiDDiiDDii ...aDCCCADCBa...
      ADCaHJHdcHJHaCBA ..62GHJ43JHH24.. .adbbbbbbbbbbba. CBihCBihCBihCBih ...aDBBCADBBa...
      ABBaJHIdcJHIaBAA ..62HJH43HHI23.. .adJHHbJHbHIIba. aaaaaaaaaaaaaaaa ...aDCCxxDCBa...
      ADCaddddddddaCBA ..624444444423.. .adHHIbHIbIIJba. acGGGGGcbGGGGGba ...aDBBCADBBa...
      ABBaGHHdcGHIaBAA ..62GHH43HII23.. .adHIIbIIbIJIba. adGHJHHdbGHJHHba ...aCCCBACBBa...
      ADCaHHIdcHIIaCBA ..52HHI43IIJ23.. aeeeeeeeeeeeddca adHJHHIdbHJHIIba ..aeeeeeeeddca..
      ABBaHIIdcIIJaBAA ..52HII43IJI23.. aaaaaaaaaaaaaaaa adJHHIIdbJHIIJba ..aaaaaaaaaaaa..
      AAAaIIJdcIJIaAAA ..52III43JII23.. ................ adHdeIIdbHIedIba ................
      ..ajjjjjjjiiha.. .26666666665542. ................ addccdIdbIdccdba ................
      ..aaaaaaaaaaaa.. .22222222222222. ................ aeeeeeeeeeeeddca ................

  # Cottage, porch and hall doors.
  doors:
    key: town
    pixels: |
      ................ ................ ................
      ................ ................ ................
      ................ ................ ................
      ................ ................ ......2662......
      ................ ................ ...2226655222...
      ................ ......AAAA...... .22665365355422.
      ................ ....AAEDCBAA.... 2663552222553442
      ................ ..AAEDDDCBBBAA.. 265522aaaa224432
      .....222222..... AAEDDDaaaaBBBBAA 2632aabbabaa2332
      ...2266565522... AEDDaaedccaaBBBA 262abbbbabbba242
      ..266aaaaaa542.. ADaaedbbbbccaaBA 252abcbcacbba232
      .265aabbbbaa432. aaedbbaaaabbccaa 22abcdbcacbcba22
      .25aabbabbbaa32. .abbaaaaaaaabba. 26acbdbcadbcba42
      .26abcbbcbbba42. .adaABBBBBBAaba. 25a2222ca2222a32
      .25acdcbdcbca32. .adaBCCBBCCBaba. 25acbdbcadbcba32
      .23acdcbdcbca22. .adaCBABCBABaba. 23acbdbcadbcba22

      .26a222222cca42. .adaCBCDCBCBaba. 26acbdbcadbcba42
      .25acdcbdcbca32. .adaCBCDCBCBaba. 25acbdbcadbcba32
      .25acdcbdcbca32. .adaCBCDCBCBaba. 25acbdbcadbcba32
      .23acdcbdcbca22. .adaCDDDCDDBaba. 23acbdOyaOxcba22
      .26acdcbdcbca42. .adaCCCCCCCBaba. 26acbdxwaxwcba42
      .25acdcbdcOxa32. .adaCCCCCCOxaba. 25acbdbcadbcba32
      .25acdcbdcwba32. .adaCBBBCBBBaba. 25acbdbcadbcba32
      .23acdcbdcbca22. .adaCBCDCBCBaba. 23a2222ca2222a22
      .26acdcbdcbca42. .adaCBCDCBCBaba. 26acbdbcadbcba42
      .25a222222cca32. .adaCBCDCBCBaba. 25acbdbcadbcba32
      .25acdcbdcbca32. .adaCDDDCDDBaba. 25abbcbbacbbba32
      .23abccbccbba22. .acaBBBBBBBAaba. 23aaaaaaaaaaaa22
      .24aaaaaaaaaa32. .aaaaaaaaaaaaaa. 2666666666655542
      2666666666655542 2666666666655542 2444444444443332
      2555555554444432 2555555554444432 6666666666665554
      1111111111111111 1111111111111111 3333333333333322

  # A sconce, two flower boxes, a clock and a banner; then two signs, ivy, logs and loaves.
  trimmings:
    key: town
    pixels: |
      ................ .UT.mnnm.UTm.nm. .ON.mnnm.ONm.nm. ................ ................
      ................ mTSnnjjnnTSnjjnl mNMnnUTnnNMnUTnl ................ ................
      ................ lmnmmjhlmnmmjhll lmnmmTSlmnmmTSll ................ ..xaaaaaaaaaax..
      .......11....... .aemeeddmlddlca. .aemeeddmlddlca. .....aaaaaa..... ...QRRRRRRRRQ~..
      ......1331...... .adlcccccmccbba. .adlcccccmccbba. ...aayzzyyxaa... ...QSSSSSSSRQ~..
      .....133221..... .acbbbbbbbbbbba. .acbbbbbbbbbbba. ..ayzjjbjjixwa.. ...QSSSOySSRQ~..
      ....11111111.... .aaaaaaaaaaaaaa~ .aaaaaaaaaaaaaa~ ..azjjj1jjjiwa.. ...QSOSOySyRQ~..
      .....1JJ1I1~.... ..~~~~~~~~~~~~~~ ..~~~~~~~~~~~~~~ .ayjjjj1jjjiixa. ...QSSOOyySRQ~..
      .....1JJ1I1~.... ................ ................ .azbjjj1jjjibwa. ...QSOOPOyyRQ~..
      .....1JI1I1~.... ................ ................ .ayjjjj111jiiwa. ...QSSOOyySRQ~..
      .....1II1I1~.... ................ ................ .ayjjjjjjjiiiwa. ...QSSSyySSRQ~..
      ......1111~~.... ................ ................ ..axjjjjjiiiwa.. ...QSSSSSSSRQ~..
      .......11~~..... ................ ................ ..axxiiibiiwwa.. ...QSSRQQSSRQ~..
      .......121...... ................ ................ ...aawwwwwwaa... ...QSRQ~~QRRQ~..
      ........1~...... ................ ................ .....aaaaaa..... ...QQQ~...QQQ~..
      ................ ................ ................ ................ ................

      ................ ................ ..mn......on.... ................ .cdd..cdd..cdd..
      ................ ................ .monm..on.nml... ................ cezedcezedcezedb
      .11111111111111. .11111111111111. ..mml.onnm.l.on. ................ bdddcbdddcbdddcb
      ...2........2... ...2........2... ...l.a.mml..onnm ....aaaa.aaaa... aeeeeeeeeeeeddca
      .aaaaaaaaaaaaaa. .aaaaaaaaaaaaaa. .on.on.al.on.mml ...aeedcaeedca.. aaaaaaaaaaaaaaaa
      .aedddddddddcca~ .aedddddddddcca~ onnmnnm.aonnm.l. ...aedccaedcca.. .ab~~~~~~~~~~ab~
      .adlljjjjllllba~ .adllllllllllba~ .mmlmml.a.mml... ...adccbadccba.. ................
      .adljjjjjjlllba~ .adllleeeelllba~ ..lon.aon..l.on. .aaaaaaaaaaaaaa. ................
      .adllOONNeellba~ .adllezezedllba~ ..onnmonnm.aonnm aeedcaeedcaeedca ................
      .adllONNMlellba~ .adlezdzdzdclba~ .n.mml.mmla..mml aedccaedccaedcca ................
      .adllONNMeellba~ .adleddddddclba~ onm.lon.laon..l. adccbadccbadccba ................
      .adllNNMMllllba~ .adllccccccllba~ mml.onnm.onnmon. .aaaa.aaaa.aaaa. ................
      .adllddddllllba~ .adllllllllllba~ .lon.mml.ammlnnm aeedcaeedcaeedca ................
      .acbbbbbbbbbbba~ .acbbbbbbbbbbba~ .onnmnlonnalmmml aedccaedccaedcca ................
      .aaaaaaaaaaaaaa~ .aaaaaaaaaaaaaa~ lmmmlmlmmmlmlll. adccbadccbadccba ................
      ..~~~~~~~~~~~~~~ ..~~~~~~~~~~~~~~ .lll.lll.lll.l.. .aaaa.aaaa.aaaa. ................
