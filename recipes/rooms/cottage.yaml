# A cottage: bedroom, fireside and kitchen.
tiles:
  hearth:
    kind: wall
    footprint: |
      ###
      ###
      #@#
    art:
      key: rooms
      pixels: |
        .......1333333233332233333333233333323331~~.....
        .......1333333222222233333333233333323331~~.....
        .......1444444233333244444444244444424441~~.....
        .......14444442wwwwwwwwwwwwwwwwww44424441~~.....
        .......12222222wzzzzzzzzzzzzzzzzw22222221~~.....
        .......15555555wzJJJJJJJjJJJJJJxw25545551~~.....
        .......14444444wzJjjJJJjjJiJJJJxw24442441~~.....
        .......14444444wzJJJJJjjjJiiJJJxw24442441~~.....
        ....T.U14444444wzJJJJjjjjJiiiJJxw24442441~~.....
        ...TUmT12222222wzIIIIbbbbbbbbIIxw22222221~~.....
        ....mnm15554266wzHIIHHbccccbHIHxw25554441~~.....
        .....m.14444255wzHHHHHHKKHKKHHHxw244433hii~.....
        ....78714444255wzxxxxxxxxxxxxxxxwyy4433BBB~.....
        ...709874444255wwwwwwwwwwwwwwwwwzyyx43DCCCB.....
        ...79887222222222222222222222222yxxw22DCCCB.....
        aaaa777aaaaaaaaaaaaaaaaaaaaaaaaaawwaaaCCCBBaaaaa
        aeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeea
        adddddddddddddddddddddddddddddddddddddddddddddda
        acccccccccccccccccccccccccccccccccccccccccccccca
        abbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba
        aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
        ..12222222222222222222222222222233333332222221~~
        ..12222222222222222222222222222233333332222221~~
        ..14444442333332444111111111144255555552443331~~
        ..12222222222221111555535555511112222222222221~~
        ..15555555464115535555535555553551166666564441~~
        ..14444444421555535555555555553555515555523331~~
        ..14444444415555555##########55555551555523331~~
        ..144444441553555##############555355155523331~~
        ..1222222215555##################5444122222221~~
        ..155542661555####################444155554321~~
        ..144442551555####################444144443321~~
        ..144442551555####################444144443321~~
        ..144442551333#######aaaaaa#######333144443321~~
        ..122222221555#####aaaaaaaaaa#####444122222221~~
        ..155542551555####aaaaaaaaaaaa####444155554431~~
        ..144442441555###aaaaAAAAAAaaaa###444144443331~~
        ..144442441555##aaaAAAAAAAAAAaaa##444144443331~~
        ..144442441333##aaAAAAAAAAAAAAaa##333144443331~~
        ..122222221555##aaAAAAAAAAAAAAaa##444122222221~~
        ..125555421555##aaAAAAAAAAAAAAaa##444132554441~~
        ..124444421555###aAAAAAAAAAAAAa###444132443331~~
        155555555455552222222222222222222255554555555551
        155555555455552222222222222222222255554555555551
        166666666666666666666666666666666666666666666661
        133333333333333313333333333333331333333333333331
        122222222222222212222222222222221222222222222221
        111111111111111111111111111111111111111111111111

  bed:
    kind: prop
    shape: box
    height: 9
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
        ...aa......................aa...
        ..aeea....aaaaaaaaaaaa....aeea..
        ..aecaaaaaeeeeeeeeeeeeaaaaaeca..
        ..aecaeeeeddddddddddddeeeeaeca..
        ..aecaccccccccccccccccccccaeca..
        ..aecaccbdcccbdcccbdcccbdcaeca..
        ..aecaccbdcccbdcccbdcccbdcaeca..
        ..aecaccbdcccbdcccbdcccbdcaeca..
        ..aecaccbdcccbdcccbdcccbdcaeca..
        ..aecaccbdcccbdcccbdcccbdcaeca..
        ..aecaccffffffffffffffffdcaeca..
        ..aahhhfjjjjjjjjjjjjjjjjfhhhaa..
        ..aahhhfjjjjjjjjjjjjjjjifhhhaa..
        ..aahhhfjjjjjjjjjjjjjjjifhhhaa..
        ...ahhhfjjjjjiiiiiijjjjifhhha...
        ...ahhhfjjjjjjjjjjjjjjjifhhha~~.
        ...ahhhfjjjjjjjjjjjjjjjifhhha~~.
        ...ahhhfjiiiiiiiiiiiiiiifhhha~~.
        ...ahhhhffffffffffffffffhhhha~~.
        ...ahhhhhhhhhhhhhhhhhhhhhhhha~~.
        ...ajjjjjjjjjjjjjjjjjjjjjjiia~~.
        ...ajjjjjjjjjjjjjjjjjjjjjjiia~~.
        ...aiiiiiiiiiiiiiiiiiiiiiihha~~.
        ...a777777777777777777777777a~~.
        ...a98888890jj0988888890jj98a~~.
        ...a988888990099888888990088a~~.
        ...a988888999999888888999988a~~.
        ...a099999888888999999888877a~~.
        ...a090099888888990099888877a~~.
        ...a00jj0988888890jj09888877a~~.
        ...a090099888888990099888877a~~.
        ...a099999888888999999888877a~~.
        ...a988888999999888888999988a~~.
        ...a988888990099888888990088a~~.
        ...a98888890jj0988888890jj98a~~.
        ...a988888990099888888990088a~~.
        ...a988888999999888888999988a~~.
        ...aa9999988888899999988887aa~~.
        ..aeea00998888889900998888aeea~.
        ..aecaaaaaaaaaaaaaaaaaaaaaaeca~.
        ..aecaeeeeeeeeeeeeeeeeeeeeaeca~.
        ..aecaccccccccccccccccccccaeca~.
        ..aecabbbbbbbbbbbbbbbbbbbbaeca~.
        ..aecaaaaaaaaaaaaaaaaaaaaaaeca~.
        ...aa~~~~~~~~~~~~~~~~~~~~~~aa~~.

  nightstand:
    kind: prop
    lit: {swap: {glow/1: glow/2, glow/2: glow/3, glow/3: glow/4}}
    anchors: {lamp: [7, 14]}
    pool: {size: [112, 96], colour: [0.3, 0.21, 0.11]}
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
        .......M........
        ......MNM.......
        ......MOM.......
        .......a........
        .aaaafjjhfaaaaa.
        .aeeefjihfeeeea.
        .adddfjihfdddda~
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
    pool: {size: [96, 80], colour: [0.35, 0.22, 0.11]}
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
    art:
      key: rooms
      pixels: |
        ................
        ................
        ................
        ................
        ...hii...hii....
        ...www...777....
        ..yxxxw.98887...
        ..yxxxw.98887...
        ..xxxww.88877...
        .aeeeeeeeeeeeea.
        .acccccccccccca.
        .aaaaaaaaaaaaaa.
        ..~ba~~~~~~ba~~.
        ..~a~~~~~~~a~~~.
        ................
        ................

  pans:
    kind: decor
    art:
      key: rooms
      pixels: |
        ................
        ................
        ................
        ................
        .aaaaaaaaaaaaaa.
        ....2......2....
        ....b......3....
        ....b......3....
        ....b.....343...
        ..BBBBB...454~..
        .BEEDDCB..343~..
        .BEDDDCB~..~~...
        .BDDDCCB~.......
        .BDCCCCB~.......
        ..BBBBB~........
        ................

  spinning-wheel:
    kind: prop
    shape: thin
    art:
      key: rooms
      pixels: |
        ................................
        ................................
        ..................aaaaaa........
        ................aaeeedddaa......
        ......fff......aeeaaaaaadda.....
        .....fjjif...iieeaa..c.aadda....
        ....fjjjihf.iaeea....c...adda...
        ....fjjiihii.aea.c...c...cada...
        ....fjiihhf.aeaa..c..c..c.aada..
        .....fihhf..aea....c.c.c...ada..
        ......fff...ada.....cac....ada..
        ......ada...adacccccazaccccada..
        ......ada...ada.....aaa....ada..
        ......ada...adaa...cadac..aada..
        ......ada....ada..c.ada.c.ada...
        ......ada....addac..ada..cdda...
        ......ada.....addaa.adaaadda....
        ......ada......addaaadaadda.....
        ......ada.......aaddadadaa......
        ......ada.........aaadaa........
        .....aaaaaaaaaaaaaaaaaaaaaa.....
        ....aeeeeeeeeeeeeeeeeeeeedda....
        ....acccccccccccccccccccbbba....
        .....aadcaaaaaaaaaaaaaadcaa.....
        .....adca..............adca.....
        .....adca..............adca.....
        ....adca................adca....
        ....adca................adca....
        ...~aaa~~~~~~~~~~~~~~~~~~aaa~~~.
        ...~~~~~~~~~~~~~~~~~~~~~~~~~~~~.
        ...~~~~~~~~~~~~~~~~~~~~~~~~~~~~.
        ................................

  wool-basket:
    kind: prop
    art:
      key: rooms
      pixels: |
        ................
        ................
        ................
        ................
        ....QQQ.FFF.....
        ...QTTSF098F....
        ..wQTSRF987Fww..
        .wzQSRRQF77Fzxw.
        .wzzzzzyyyyyyxw.
        ..wwwwwwwwwwww..
        ..wyxyxyxyxxww..
        ..wxyxyxyxxwxw..
        ...wxxxxxxwww~..
        ....wwwwwwww~~..
        ................
        ................

  dining-table:
    kind: prop
    shape: box
    height: 10
    lit: {swap: {glow/1: glow/2, glow/2: glow/3, glow/3: glow/4}}
    anchors: {lamp: [30, 10]}
    pool: {size: [144, 120], colour: [0.3, 0.21, 0.11]}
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
        .aedddddddddjjjiiijjjiiijjjiiiMjjiiidddddddddda.
        .aedddddddddiiiEEEiiiEEEiiiEEMNMiEEEdddddddddda.
        .aedddddddddiiiEEEiiiEEEiiiEEMOMiEEEdddddddddda.
        .aedddddddddiiiEEEFFiEEEiiiEEEaiiEEEdddddddddda.
        .aedd3333dddjjjiFF09FFiijjjifjjhfiiiddd3333ddda.
        .aed3jjjj3ddjjFF009998FiFjjifjihfiiidd3jjjj3dda.
        .ae3jihhij3djjFiF09988FFFjjifjihfiiid3jihhij3da.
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
    height: 5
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
    shape: box
    height: 10
    lit: {swap: {glow/1: glow/2, glow/2: glow/3, glow/3: glow/4}}
    anchors: {lamp: [26, 9]}
    pool: {size: [88, 88], colour: [0.3, 0.21, 0.11]}
    footprint: |
      ^^
      @#
    art:
      key: rooms
      pixels: |
        ................................
        ................................
        ................................
        .......jj.................M.....
        ......jji................MNM....
        .....jji.................MOM....
        .aaaajiaaaaaaaaaaaaaaaaaaaaaaaa.
        aeee4eeeeeeeeeeeeeeeeeeefjjhfeea
        aedF7Fdddgggggdgggggddddfjihfdda
        aed787ddgjjjjjhjjjjjgdddfjihfdda
        aedFFFddgjgggjhjgggjgdddwzyxwdda
        aeddddddgjjjjjhjjjjjgddddwwwddda
        aeddddddgjggjjhjggjjgdddddddddda
        aeddddddBiiiiihiiiiiBdddddddddda
        aedddddddBBBBBCBBBBBddddddddddda
        aeddddddddddddddddddddddddddddda
        aeeeeeeeeeeeeeeeeeeeeeeeeeeeeeea
        acccccccccccccccccccccccccccccca
        abbbbbbbbbbbbbbbbbbbbbbbbbbbbbba
        .aaaaaaaaaaaaaaaaaaaaaaaaaaaaaa.
        .adcba..............adcccccccba.
        .adcba..............adccczcccba.
        .adcba....aaaaaa....adcccccccba.
        .adcba...aEEDDDCa...aaaaaaaaaaa.
        .adcba~~aEDDDDDCCa~~adcccccccba.
        .adcba~~aCDDDDCCBa~~adccczcccba.
        .adbba~~~aBBBBBBa~~~adbbbbbbbba.
        .aaaaa~~~acaaaaba~~~aaaaaaaaaaa.
        .........aca~~aba~..............
        ..........a~~~~a~...............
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
