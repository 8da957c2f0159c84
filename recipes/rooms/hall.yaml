# A town hall: the council, its colours and the public benches.
tiles:
  hall-banner:
    kind: decor
    footprint: |
      #
      @
    art:
      key: rooms
      pixels: |
        zwwwwwwwwwwwwwwy
        wyyyyyyyyyyyyyxw
        ..F7777777777F..
        ..F9888888887F~.
        ..FyyyyyyyyyyF~.
        ..F9888888887F~.
        ..F9888888887F~.
        ..F9888888887F~.
        ..F9888zy8887F~.
        ..F98z8zy8y87F~.
        ..F988zzyy887F~.
        ..F9zzzjzyyx7F~.
        ..F988zzyy887F~.
        ..F9888888887F~.
        ..F9008008007F~.
        ..F9880880887F~.
        ..F9888888887F~.
        ..F9998998997F~.
        ..F9888888887F~.
        ..F9888888887F~.
        ..F9888888887F~.
        ..FyyyyyyyyyyF~.
        ..F9888888887F~.
        ..F9888888887F~.
        ..F9888888887F~.
        ...F98888887F~~.
        ....F988887F~...
        .....F9887F~....
        ......FyxF~.....
        .......FF~......
        ................
        ................

  founders-statue:
    kind: prop
    lit: {swap: {glow/1: glow/2, glow/2: glow/3, glow/3: glow/4}}
    anchors: {lamp: [2, 8]}
    pool: {size: [88, 88], colour: [0.3, 0.21, 0.11]}
    art:
      key: rooms
      pixels: |
        ................
        ......kkkk......
        .....kttssk.....
        ....ktttssrk....
        ..k.ktsssrrk....
        .ktk.ksssrqk....
        .kMk.ksrrqk.....
        kNOMk.krqk......
        kMMMkktssrk.....
        .kskkttssrrk....
        .ksttstssrrrqk..
        ..kssstsrrsrqk..
        ...kkttsrrsrqk..
        ....kttsrrqsqk..
        ....ktssrqqkk...
        ....kttsrrqk....
        ....ktstrrqk....
        ...kttstrrqk....
        ...ktsstsrqqk...
        ...ktstssrqqk...
        ..111111111111..
        .16666666665541.
        .14444444443331.
        ..133333333321..
        ..154444444431..
        ..154zyyyyx431..
        ..154yxxxxw431..
        ..154444444431~.
        .11111111111111~
        .16555555555431~
        .11111111111111~
        ..~~~~~~~~~~~~~~

  council-table:
    kind: prop
    shape: box
    height: 10
    footprint: |
      ^^^^^
      ##@##
    art:
      key: rooms
      pixels: |
        ................................................................................
        ................................................................................
        ................................................................................
        ................................................................................
        ................................................................................
        ................................................................................
        ................................................................................
        .......................................................jj.......................
        ......................................................jji.......................
        .....................................................jji........................
        .aaaaakkkkkkkaaaaaaaaaaaaaawaaaaFFFFFFFFFFFFFFFFaaaaajiaaaaaaaaaaaaaaaaaaaaaaaa.
        aeeeektssssrkeeeeeeeeeeeeewzweeeF8y8888888888y8Feeee4eeeeeeeeeeeeeeeeeeeeeeeeeea
        aedddkjjjjjikdddjjjjjjdddwzyxwddF8y8hjjjjjjh8y8FdddF7Fddddddjjjjjjddddddddddddda
        aedddABBBBBBBAddjgggjjdddwzyxwddF8y88jggggj88y8Fddd787ddddddjggggjiiddddddddddda
        aedddADCCCCCBAddjjjjjjdddwwwwwddF8y88jjjjjj88y8FdddFFFddddddjjjjjjiiddddddddddda
        aedddAjjjjjiiAddjggggjddddddddddF8y88jggjCj88y8Fddddddddddddjggjjjiiddddddddddda
        aeddddAAAAAAAdddddddddddddddddddF8y8hiiiiBih8y8Fddddddddddddddiiiiiiddddddddddda
        aeddddddddddddddddddddddddddddddF8y8888888888y8Fddddddddddddddddddddddddddddddda
        aeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeF9y9999999999y9Feeeeeeeeeeeeeeeeeeeeeeeeeeeeeeea
        acccccccccccccccccccccccccccccccF7x7777777777x7Fccccccccccccccccccccccccccccccca
        abbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbF7x7777777777x7Fbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba
        .aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaF7x7777zy7777x7Faaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa.
        .aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaF7x77z7zy7y77x7Faaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa.
        .adcccccccccccccccccccccccccccccF7x777zzyy777x7Fcccccccccccccccccccccccccccccba.
        .adcbbbbbbbbbbbcccbbbbbbbbbbbcccF7x7zzzzyyyx7x7Fcccbbbbbbbbbbbcccbbbbbbbbbbbcba.
        .adcbcccccccccdcccbcccccccccdcccF7x7777777777x7Fcccbcccccccccdcccbcccccccccdcba.
        .adcbcccccccccdcccbcccccccccdcccFyyyyyyyyyyyyyyFcccbcccccccccdcccbcccccccccdcba.
        .adcbddddddddddcccbddddddddddcccFFFFFFFFFFFFFFFFcccbddddddddddcccbddddddddddcba.
        .adccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccba.
        .adbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba.
        .aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa.
        ...~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~.

  mayors-chair:
    kind: prop
    art:
      key: rooms
      pixels: |
        ................
        ................
        ................
        ................
        ................
        ................
        ................
        ................
        .......ww.......
        ......wzyw......
        ..ww.wzyyxw.ww..
        .wzywwyyxxwwyxw.
        .wyxyzzzyyyyxxw.
        ..wywAAAAAAwxw..
        ..wyADDDDCCAxw..
        ..wyADECDCBAxw..
        ..wyADDDCCBAxw..
        ..wyADCDCBBAxw..
        ..wyADDCCCBAxw..
        ..wyADCCCBBAxw..
        ..wyACCCBBBAxw..
        .wwwwAAAAAAwwww.
        .wzywEEDDDCwyxw.
        .wzywEDDDDCwyxw.
        .wyxwDDDDCCwxxw.
        .wyxwCCCCBBwxww.
        .wxwyyyyyxxxwww~
        .wxwwwwwwwwwwxw~
        .www~~~~~~~~www~
        ................
        ................
        ................

  council-chair:
    kind: prop
    art:
      key: rooms
      pixels: |
        ................
        ................
        ................
        ................
        ................
        ................
        ................
        ................
        ................
        ................
        ................
        ................
        ................
        ..aa..aaaa..aa..
        .aedaaeeedaadca.
        ..adddddcccccba.
        ..adFFFFFFFFba..
        ..adF099998Fba..
        ..adF998887Fba..
        ..adF988887Fba..
        ..adF888877Fba..
        ..adF887777Fba..
        ..aaaaaaaaaaaa..
        ..ae09999998da..
        ..ae99999888da..
        ..ad88887777ca..
        ..accccccccbba..
        ..acaaaaaaaaba~.
        ..aaa~~~~~~aaa~.
        ................
        ................
        ................

  candelabrum:
    kind: prop
    lit: {swap: {glow/1: glow/2, glow/2: glow/3, glow/3: glow/4}}
    anchors: {lamp: [7, 14]}
    pool: {size: [152, 152], colour: [0.3, 0.21, 0.11]}
    art:
      key: rooms
      pixels: |
        ................
        ................
        ................
        ................
        ................
        ................
        ................
        .......M........
        ......MNM.......
        ..M...MOM...M...
        .MNM...b...MNM..
        .MOM..jjh..MOM..
        ..b...jih...b...
        .jjh..jih..jjh..
        .jih.wzyxw.jih..
        wzyxw.wyw.wzyxw.
        .wyw..wyw..wxw..
        .wyywwwywwwxxw..
        ..wwyyzyxxxww...
        ....wwwywww.....
        ......wyw.......
        ......wyw.......
        .....wzyxw......
        ......wyw.......
        ......wyw.......
        ......wyw.......
        ......wyw.......
        .....wzyxw......
        ...wwzyyxxww~...
        ..wzyyyxxxxww~..
        ...wwwwwwwww~~..
        ................

  pew:
    kind: prop
    shape: box
    height: 7
    edges: {block: {sheet: pew}}

  portrait:
    kind: decor
    footprint: |
      ##
      @#
    art:
      key: rooms
      pixels: |
        ................................
        ................................
        ................................
        ................................
        ...wwwwwwwwwwwwwwwwwwwwwwwwww...
        ...wzzzzzzzzzzzzzzzzzzzzzzzzw...
        ...wzyyyyyyyyyyyyyyyyyyyyyyxw...
        ...wzywwwwwwwwwwwwwwwwwwwwyxw~~.
        ...wzywkkkkkkkkkkkkkkkkkkwyxw~~.
        ...wzywkqqqqqq1111qqqqqqqwyxw~~.
        ...wzywkqqqqq155541qqqqqqwyxw~~.
        ...wzywkqqqq15666541qqqqqwyxw~~.
        ...wzywkqqqq15EEEE41qqqqqwyxw~~.
        ...wzywkqqqq1EaEEaD1qqqqqwyxw~~.
        ...wzywkqqqq1EEEEDD1qqqqqwyxw~~.
        ...wzywkqqqq16jEDj51qqqqqwyxw~~.
        ...wzywkqqqqq6jjjj5qqqqqqwyxw~~.
        ...wzywkqqqAAA6jj5AAAqqqqwyxw~~.
        ...wzywkqqADCyC65CyBBAqqqwyxw~~.
        ...wzywkqADCCCyCCyCBBBAqqwyxw~~.
        ...wzywkqADCCCCzyCCBBBAqqwyxw~~.
        ...wzywkqACCCCCyxCBBBBAqqwyxw~~.
        ...wzywkqACCCCCCCBBBBBAqqwyxw~~.
        ...wzywkqACCCCCCBBBBBBAqqwyxw~~.
        ...wzywwwwwwwwwwwwwwwwwwwwyxw~~.
        ...wzyyyyyyyyyyyyyyyyyyyyyyxw~~.
        ...wzxxxxxxxxxxxxxxxxxxxxxxxw~~.
        ...wwwwwwwwwwwwwwwwwwwwwwwwww~~.
        ...~~~~~~~~~~~~~~~~~~~~~~~~~~~~.
        ...~~~~~~~~~~~~~~~~~~~~~~~~~~~~.
        ................................
        ................................

  town-chart:
    kind: decor
    footprint: |
      ##
      @#
    art:
      key: rooms
      pixels: |
        ................................
        ................................
        ................................
        ................................
        .aaaaaaaaaaaaaaaaaaaaaaaaaaaaaa.
        .aeeeeeeeeeeeeeeeeeeeeeeeeeeeea.
        .aeddddddddddddddddddddddddddca~
        .aedhhhhhhhhhhhhhhhhhhhhhhhhdca~
        .aedhiooiiiiiiihiiiiiooiiooidca~
        .aedhonnoiCCiiihii88iioionnidca~
        .aedhiooiiBBiiihii77iiiiiooidca~
        .aedhiiiiiiiiiihiiiiiiiiiiiidca~
        .aedhihhhhhhhh555hhhhhhhiiiidca~
        .aedhiiihiiiii5I5iiiiiihiiiidca~
        .aedhiiihiirri555iiCCiihiyyidca~
        .aedhiiihiiqqiihiiiBBiihixxidca~
        .aedhiiiiiiiiiihiiiiiiiiiiiidca~
        .aedhiiJJJJiiiihiiiiiooiiiiidca~
        .aedhiJIIIIJiiihhhhionnoiiiidca~
        .aedhiJIIIIIJiiiiihiiooiioiidca~
        .aedhiiJJJJJiiooiihiiiiionoidca~
        .aedhiiiiiiiiiiiiiiiiiiiiiiidca~
        .aedhiiiiiiiiiiiiiiiiiiiiiiidca~
        .aeddddddddddddddddddddddddddca~
        .aeccccccccccccccccccccccccccca~
        .aaaaaaaaaaaaaaaaaaaaaaaaaaaaaa~
        ...~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
        ...~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
        ................................
        ................................
        ................................
        ................................

  globe:
    kind: prop
    art:
      key: rooms
      pixels: |
        ......wwww......
        .....GGGGGxw....
        ....GJJonIGxw...
        ...GJJoonIHGxw..
        ...GJIonIIHGxw..
        ...GIIInIomGxw..
        ...GonIIHnmGxw..
        ....GnIHHHGxw...
        ...w.GGGGGxw....
        ....wyyyxxw.....
        ......adba......
        ......adba......
        ....aadccbaa~...
        ...addcaacbba~..
        ...aaaa~~aaaa~..
        ................

sheets:
  pew:
    key: rooms
    pixels: |
      .aa.FFFFFFFFFFFF FFFFFFFFFFFFFFFF FFFFFFFFFFFF.aa.
      aeea000000000000 0000000000000000 000000000000aeea
      aeca999999999999 9999999999999999 999999999999aeca
      aeca999999999999 9999999999999999 999999999999aeca
      aeca888888888888 8888888888888888 888888888888aeca
      aeca888888888888 8888888888888888 888888888888aeca
      aecaaaaaaaaaaaaa aaaaaaaaaaaaaaaa aaaaaaaaaaaaaeca
      aeeaeeeeeeeeeeee eeeeeeeeeeeeeeee eeeeeeeeeeeeaeea
      accadddddddddddd dddddddddddddddd ddddddddddddabba
      accabbbbbbbbbbbb bbbbbbbbbbbbbbbb bbbbbbbbbbbbabba
      accaccccbdcccccc bdccccccbdcccccc bdccccccbdccabba
      accaccccbdcccccc bdccccccbdcccccc bdccccccbdccabba
      accaccccbdcccccc bdccccccbdcccccc bdccccccbdccabba
      accabbbbbbbbbbbb bbbbbbbbbbbbbbbb bbbbbbbbbbbbabba
      accaaaaaaaaaaaaa aaaaaaaaaaaaaaaa aaaaaaaaaaaaabba
      .aa.~~~~~~~~~~~~ ~~~~~~~~~~~~~~~~ ~~~~~~~~~~~~.aa.
