# A cottage: bedroom, fireside and kitchen.
tiles:
  bed:
    kind: prop
    footprint: |
      ^^
      ##
      @#
    art:
      key: rooms
      pixels: |
        ................................
        ................................
        ................................
        ................................
        ...aa......................aa...
        ..aeea....................aeea..
        ..aecaaaaaaaaaaaaaaaaaaaaaaeca..
        ..aecaeeeeeeeeeeeeeeeeeeeeaeca..
        ..aecaccccccccccccccccccccaeca..
        ..aecacbbbbbbbbbbbbbbbbbbcaeca..
        ..aecacbccccccecceccccccdcaeca..
        ..aecacbcccccceddeccccccdcaeca..
        ..aecacbcccccccddcccccccdcaeca..
        ..aecacbccccccccccccccccdcaeca..
        ..aecacbdddddddddddddddddcaeca..
        ..aecaccccccccccccccccccccaeca..
        ..aahhhhhhhhhhhhhhhhhhhhhhhhaa..
        ..aaiiiiiggggggggggggggiiiiiaa..
        ...aiiiigjjjjjjjjjjjjjjgiiiia~~.
        ...aiiiigjjjjjjjjjjjjjigiiiia~~.
        ...aiiiigjjjjjjjjjjjjjigiiiia~~.
        ...aiiiigjjjjjjjjjjjjjigiiiia~~.
        ...aiiiigjiiiiiiiiiiiiigiiiia~~.
        ...aiiiiiggggggggggggggiiiiia~~.
        ...aiiiiiiiiiiiiiiiiiiiiiiiia~~.
        ...ajjjjjjjjjjjjjjjjjjjjjjiia~~.
        ...ajjjjjjjjjjjjjjjjjjjjjjiia~~.
        ...aiiiiiiiiiiiiiiiiiiiiiihha~~.
        ...a777777777777777777777777a~~.
        ...a988888999999888888999988a~~.
        ...a98888899jj9988888899jj88a~~.
        ...a988888999999888888999988a~~.
        ...a988888999999888888999988a~~.
        ...a099999888888999999888877a~~.
        ...a099999888888999999888877a~~.
        ...a09jj9988888899jj99888877a~~.
        ...a099999888888999999888877a~~.
        ...a099999888888999999888877a~~.
        ...aa8888899999988888899998aa~~.
        ..aeea88889999998888889999aeea~.
        ..aecaaaaaaaaaaaaaaaaaaaaaaeca~.
        ..aecaeeeeeeeeeeeeeeeeeeeeaeca~.
        ..aecaccccccccccccccccccccaeca~.
        ..aecaccccccccccccccccccccaeca~.
        ..aecabbbbbbbbbbbbbbbbbbbbaeca~.
        ..aecaaaaaaaaaaaaaaaaaaaaaaeca~.
        ...aa~~~~~~~~~~~~~~~~~~~~~~aa~~.
        ....~~~~~~~~~~~~~~~~~~~~~~~~~~~.

  nightstand:
    kind: prop
    lit: {swap: {glow/1: glow/2, glow/2: glow/3, glow/3: glow/4}}
    anchors: {lamp: [7, 14]}
    pool: {size: [88, 80], colour: [0.4, 0.26, 0.06]}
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
        .......N........
        ......NON.......
        ......NON.......
        .......b........
        .aaaaajjhaaaaaa.
        .aeeeejiheeeeea.
        .addddjihddddda~
        .adddwzyxwdddda~
        .addddwwwddddda~
        .adddddddddddda~
        .aaaaaaaaaaaaaa~
        .adccccccccccba~
        .adddddddddddba~
        .addccczzcccbba~
        .addccccccccbba~
        .addbbbbbbbbbba~
        .adccccccccccba~
        .adbaaaaaaaabba~
        .aaaaaaaaaaaaaa~
        .~~~~~~~~~~~~~~~
        ................
        ................

  wardrobe:
    kind: wall
    footprint: |
      #
      #
      @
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
        ....QQQQQQQ.....
        ...QTTTTTSSQ....
        ...QRRRRRRRQ....
        ...QTSzSSSRQ....
        ...QTSzSSSRQ....
        aaaQSSySSRRQaaaa
        aeeeQQQQQQQeeeea
        adddddddddddddda
        adddddddddddddda
        abbbbbbbbbbbbbba
        aaaaaaaaaaaaaaaa
        adcccccaccccccba
        adcccccaccccccba
        adbbbbcacbbbbbba
        adbccdcacbcccdba
        adbccdcacbcccdba
        adbccdcacbcccdba
        adbccdcacbcccdba
        adbccdcacbcccdba
        adbccdcacbcccdba
        adbdddcacbddddba
        adcccccaccccccba
        adcccczazcccccba
        adcccccaccccccba
        adbbbbcacbbbbbba
        adbccdcacbcccdba
        adbccdcacbcccdba
        adbccdcacbcccdba
        adbccdcacbcccdba
        adbccdcacbcccdba
        adbdddcacbddddba
        adcccccaccccccba
        aaaaaaaaaaaaaaaa
        adddddddddddddda
        adccccccccccccba
        adccccczzcccccba
        adccccccccccccba
        adbbbbbbbbbbbbba
        aaaaaaaaaaaaaaaa
        abbbbbbbbbbbbbba
        aaaaaaaaaaaaaaaa

  worktop:
    kind: wall
    footprint: |
      ^^^
      #@#
    art:
      key: rooms
      pixels: |
        ................................................
        ................................................
        ................................................
        ................................................
        ................................................
        ................................................
        ................................................
        ................................................
        ........55......................................
        .......5..4..........................m..........
        .......5............................DDm.oo......
        aaaaaaa4aaaaaaaaaaaaabbbbbaaaaaaaaaDECCoponaaaaa
        ahh22223222222hhhhhhbzzyzybhhhhhhhaDCCBonnyzahha
        ai2HHHHHHHHHHH2iiiibzyxyxyxbbiiiiiaeeeeeeddcaiia
        ai2HIIIIIIIIIJ2iiibbxxxxxxwbdbiiiiiadddddcbaiiia
        ai2HIIKKIIIIIJ2iiibebbbbbbbedbiiiiiiaaaaaaaiiiia
        ai2HIIIIIIIIIJ2iiibddddddddddbiiiiiiiiiiiiiiiiia
        ai2HJJJJJJJJJJ2iiiibbbbbbbbbbiiiiiiiiiiiiiiiiiia
        ajj22222222222jjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjja
        ahhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhha
        akkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkka
        arrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrra
        arsssssssssrrssssssssssrrsssssssssrrrsssssssssra
        arsrrrrrrrqrrsrrrrrrrrqrrsrrrrrrrqrrrsrrrrrrrqra
        arsrrrrrrzqrrsrzrrrrrrqrrsrrrrrrzqrrrsrzrrrrrqra
        arsrrrrrrrqrrsrrrrrrrrqrrsrrrrrrrqrrrsrrrrrrrqra
        arsrrrrrrrqrrsrrrrrrrrqrrsrrrrrrrqrrrsrrrrrrrqra
        arsrrrrrrrqrrsrrrrrrrrqrrsrrrrrrrqrrrsrrrrrrrqra
        arsqqqqqqqqrrsqqqqqqqqqrrsqqqqqqqqrrrsqqqqqqqqra
        arrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrra
        akkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkka
        aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa

  stove:
    kind: wall
    lit: {swap: {glow/1: glow/2, glow/2: glow/3, glow/3: glow/4}}
    anchors: {lamp: [8, 44]}
    pool: {size: [64, 56], colour: [0.36, 0.18, 0.03]}
    footprint: |
      #
      #
      @
    art:
      key: rooms
      pixels: |
        .....#4321#~~...
        .....#4321#~~...
        .....#4321#~~...
        .....#4321#~~...
        .....#4321#~~...
        .....#4321#~~...
        .....#4321#~~...
        .....#4321#~~...
        ....########~...
        ....33333333~...
        ....########~...
        .....#4321#~~...
        .....#4321#~~...
        .....#4321#~~...
        .....#4321#~~...
        .....#4321#~~...
        .....#4321#~~...
        .....#4321#~~...
        .....#4321#~~...
        .....#4321#~~...
        .....#4321#~~...
        .....#4321#~~...
        .....#AA21#~~...
        ....AAEDAA#~~...
        ...AEEDDDCA.A...
        ..AAEDDDCCAAA...
        ##AAEDDCCBAC####
        #33ADCCCBBAA333#
        #33ACCBBBBA3333#
        #333AAAAAA33333#
        #33333333333333#
        #33333333333333#
        #33333333333333#
        #44444444444444#
        ################
        #32222222222221#
        #32##########21#
        #32#AA#AA#AA#21#
        #32#CM#MC#MC#21#
        #32#MN#NM#NM#21#
        #32#NO#ON#ON#21#
        #32#NO#OO#ON#21#
        #32#CM#MM#MC#21#
        #32##########21#
        #32222222222221#
        #32222222222221#
        ################
        ################

  jar-shelf:
    kind: decor
    footprint: |
      @#
    art:
      key: rooms
      pixels: |
        ................................
        ................................
        .................e.....888......
        .................m....8jjj8.....
        ....hii...hii....m...8jj9jj8....
        ....www...777...oml..8j9j9j8....
        ...yxxxw.98887..oml..8jj9jj8....
        ...yxxxw.98887..iih...8jjj8.....
        ...xxxww.88877..mml....888......
        .aeeeeeeeeeeeeeeeeeeeeeeeeeeeea.
        .acccccccccccccccccccccccccccca.
        .aaaaaaaaaaaaaaaaaaaaaaaaaaaaaa.
        ..~~ba~~~~~~~~~~~~~~~~~~~~ba~~~.
        ..~~a~~~~~~~~~~~~~~~~~~~~~a~~~~.
        ................................
        ................................

  dining-table:
    kind: prop
    lit: {swap: {glow/1: glow/2, glow/2: glow/3, glow/3: glow/4}}
    anchors: {lamp: [30, 10]}
    pool: {size: [112, 96], colour: [0.4, 0.26, 0.06]}
    footprint: |
      ###
      #@#
    art:
      key: rooms
      pixels: |
        ................................................
        ................................................
        ..aaaaaaaaaaggggggggggggggggggggggggaaaaaaaaaa..
        .aeeeeeeeeeejjjiiijjjiiijjjiiijjjiiieeeeeeeeeea.
        .aedddddddddjjjiiijjjiiijjjiiiNjjiiidddddddddda.
        .aedddddddddiiiEEEiiiEEEiiiEENONiEEEdddddddddda.
        .aedddddddddiiiEEEiiiEEEiiiEENONiEEEdddddddddda.
        .aedddddddddiiiEEEFFiEEEiiiEEEbiiEEEdddddddddda.
        .aedd3333dddjjjiFF09FFiijjjiijjhjiiiddd3333ddda.
        .aed3jjjj3ddjjFF009998FiFjjiijihjiiidd3jjjj3dda.
        .ae3jihhij3djjFiF09988FFFjjiijihjiiid3jihhij3da.
        .ae3jiiiij3diiFFF99887F8iiiEwzyxwEEEd3jiiiij3da.
        .aed3jjjj3ddiiiEF98877FFiiiEEwwwiEEEdd3jjjj3dda.
        .aedd3333dddiiiEEFFFFFEEiiiEEEiiiEEEddd3333ddda.
        .aedddddddddjjjiiijjjiiijbbbbbjjjiiidddddddddda.
        .aedddddddddjjjiiijjjiiibzzyzybjjiiidddddddddda.
        .aedddddddddjjjiiijjjiibzyxyxyxbjiiidddddddddda.
        .aedddddddddiiiEEEiiiEEbxxxxxxwbiEEEdddddddddda.
        .aedddddddddiiiEEEiiiEEEbbbbbbbiiEEEdddddddddda.
        .aeeeeeeeeeeiiiEEEiiiEEEiiiEEEiiiEEEeeeeeeeeeea.
        .acccccccccchhhggghhhggghhhggghhhgggcccccccccca.
        .abbbbbbbbbbhhhggghhhggghhhggghhhgggbbbbbbbbbba.
        ..aaaaaaaaaahhhggghhhggghhhggghhhgggaaaaaaaaaa..
        ....adcba...gggCCCgggCCCgggCCCgggCCC...adcba....
        ....adcba~~~ffffffffffffffffffffffff~~~adcba~~..
        ....adcba~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~adcba~~..
        ....adcba~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~adcba~~..
        ....adcba~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~adcba~~..
        ....adbba~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~adbba~~..
        ....aaaaa~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~aaaaa~~..
        ................................................
        ................................................

  armchair:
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
        ....kkkkkkkk....
        ..kkttttttsskk..
        .kttssssssssrrk.
        .ktssrsssrssrqk.
        .ktssssssssrrqk.
        .ktsssrsssrrrqk.
        .ktssssssrrrrqk.
        kkkrrrrrrrrrqkkk
        ktskqqqqqqqqksrk
        ktskttttttsskrqk
        ktsktssssssrkrqk
        ktskssssssrrkrqk
        ksrkrrrrrrrqkrqk
        krrkkkkkkkkkkqqk
        krrrrrrrrqqqqqqk
        .kkkkkkkkkkkkkk~
        .aca~~~~~~~~aba~
        ..a~~~~~~~~~~a~.
        ................

  sleeping-cat:
    kind: prop
    art: {frames: [sleeping-cat/0, sleeping-cat/1]}
    animation: {ticks: 56}

  firewood:
    kind: prop
    art:
      key: rooms
      pixels: |
        ................
        ......aaaa......
        .....acccba.....
        ..aaaabbbbaaaa..
        .acccaeedeaccba.
        .abbbaedcdabbba.
        .aaaaadddcaaaaa.
        aeedaaaaaaaeedea
        aedcdaeedeaedcda
        adcddaedcdaddcda
        adddcadddcadddca
        .aaaa~aaaa~aaaa~
        ..~~~~~~~~~~~~~.
        ................
        ................
        ................

  writing-desk:
    kind: prop
    lit: {swap: {glow/1: glow/2, glow/2: glow/3, glow/3: glow/4}}
    anchors: {lamp: [6, 10]}
    pool: {size: [88, 80], colour: [0.4, 0.26, 0.06]}
    footprint: |
      ^^
      @#
    art:
      key: rooms
      pixels: |
        ................................
        ................................
        ................................
        ................................
        .....N......................jj..
        ....NON....................jji..
        ....NON...................jji...
        .aaaabaaaaaaaaaaaaaaaaaaaajiaaa.
        aeeejjheeeeeeeeeeeeeeeeee4eeeeea
        aeddjihdddgggggdgggggdddF7Fdddda
        aeddjihddgjjjjjhjjjjjgdd787dddda
        aedwzyxwdgjgggjhjgggjgddFFFdddda
        aeddwwwddgjjjjjhjjjjjgddddddddda
        aedddddddgjggjjhjggjjgddddddddda
        aedddddddBiiiiihiiiiiBddddddddda
        aeddddddddBBBBBCBBBBBdddddddddda
        aeddddddddddddddddddddddddddddda
        aeeeeeeeeeeeeeeeeeeeeeeeeeeeeeea
        acccccccccccccccccccccccccccccca
        abbbbbbbbbbbbbbbbbbbbbbbbbbbbbba
        .aaaaaaaaaaaaaaaaaaaaaaaaaaaaaa.
        .adcccccccba..............adcba.
        .adccczcccba..............adcba.
        .adcccccccba..............adcba.
        .aaaaaaaaaaa..............adcba.
        .adcccccccba..............adcba.
        .adccczcccba~~~~~~~~~~~~~~adcba.
        .adcccccccba~~~~~~~~~~~~~~adcba.
        .adbbbbbbbba~~~~~~~~~~~~~~adbba.
        .aaaaaaaaaaa~~~~~~~~~~~~~~aaaaa.
        ................................
        ................................

  flour-sacks:
    kind: prop
    art:
      key: rooms
      pixels: |
        ................
        ....VV.VV.......
        ....VZVYV.......
        .....VxV........
        ...VVZYXVV......
        ..VZZZYYYXV.....
        .VZZZYYYYXVVVV..
        .VZZYYYYVVjjjiVV
        .VZYYBBYVjjjiihV
        .VZYYBBYVZihhhXV
        .VYYYYYXVZZYYXWV
        .VYYYXXXVZYYYXWV
        ..VXXXWWVYYXXWWV
        ..~VVVVVVVVVVVV~
        ....~~~~~~~~~~~.
        ................

  longcase-clock:
    kind: prop
    art:
      key: rooms
      pixels: |
        .....aaaaaa.....
        ...aaeeeeddaa...
        ..aeddddddccba..
        ..aaaaaaaaaaaa..
        ..adcwyyyywcba..
        ..adwjjjjjjwba..
        ..adyjj1jjjxba..
        ..adyjj1jjjxba..
        ..adyjj11jjxba..
        ..adwjjjjjiwba..
        ..adcwxxxxwcba..
        ..aaaaaaaaaaaa..
        ...adccccccba~..
        ...adaaaaaaba~..
        ...ada#y##aba~..
        ...ada#y##aba~..
        ...ada#y##aba~..
        ...ada#y##aba~..
        ...adazyx#aba~..
        ...adayxw#aba~..
        ...ada####aba~..
        ...adccccccba~..
        ..aaaaaaaaaaaa..
        ..aeeddddddcba~.
        ..adcbbbbbbcba~.
        ..adcbccccdcba~.
        ..adcddddddcba~.
        ..aaaaaaaaaaaa~.
        ...~~~~~~~~~~~~.
        ................
        ................
        ................

sheets:
  sleeping-cat:
    key: rooms
    pixels: |
      ................ ................
      ................ ................
      ................ ................
      ................ ................
      ..a...a......... ..a...a.aaaa....
      .aEa.aEaaaaa.... .aEa.aEaEDEEaa..
      .aEEaEEaEDEEaa.. .aEEaEEaEDEDEEa.
      aEEEDEEEaDEDEEa. aEEEDEEEaDEDEEaa
      aEEEEEEEaEEDEDDa aEEEEEEEaEEDEDDa
      aaaEEaaEaEEEEDDa aaaEEaaEaEEEEDDa
      ajjTjjEDaEEDDDCa ajjTjjEDaEEDDDCa
      .ajjjjaaaaaaDCCa .ajjjjaaaaaaDCCa
      ..aaaajjEDEDCCa~ ..aaaajjEDEDCCa~
      ...~~~aaaaaaaa~. ...~~~aaaaaaaa~.
      ................ ................
      ................ ................
