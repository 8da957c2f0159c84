# An inn: the bar, its stock and the tables.
tiles:
  inglenook:
    kind: wall
    footprint: |
      ###
      ###
      #@#
    art:
      key: rooms
      pixels: |
        ...aBBBBBBABBBBBBBABBBBBBBABBBBBBBABBBBBBBABa~~.
        ...aBBBBBBABBBBBBBABBBBBBBABBBBBBBABBBBBBBABa~~.
        ...aCCCCCCACCjCCjCACCCCCCCACCCCjCChBBBBBBBABa~~.
        ...aAAAAAAAAAjiAjAjAAAAAAAAAAjAjAihAAAAAAAAAa~~.
        ...aBBADDDDDCCjijCjCCCADDDDDCjAjihDDCCACCBBBa~~.
        ...aBBACCCCCCCAjjijCCCACCCCCCjiihCCCCCABBBBBa~~.
        ...aBBACCCCCCCACijjiCCaaaaCCjiihCCCCCCABBBBBa~~.
        ...aAAAAAAAAAAAAAAijiaeeddajihAAAAAAAAAAAAAAa~~.
        ...aDDDDCCACCCCCBBADajjjiihaCCCCCCADDDDDCBACa~~.
        ...aCCCCCCABBBBBBBACaejjihcaCCCCCCACCCCCCBABa~~.
        ...aCCCCCCABBBBBBBACaedjhdcaCCCCCCACCCCCeBABa~~.
        ...aAAAAAAAAAAAAAAAAAaddccaAAAAAAAAAAAAAmAAAa~~.
        ...a5664DDDDCCACCCCCBBacbaDDCCACCCCCCCADmCCCa~~.
        ...a56434CCCCCABBBBBBBAaaCCCCCACCCCCCCAomlBBa~~.
        ...a56434CCCCCABBBBBBBACCCCCCCACCCCCCCAomlBBa~~.
        ...a5443AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiihAAa~~.
        aaaa4433aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaammlaaaaaa
        adddddddddddddddddddddddddddddddddddddddddddddda
        acccccccccccccccccccccccccccccccccccccccccccccca
        acccc1cccccccccccccccccccccccccccccccccccc1cccca
        abbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba
        abbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba
        aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
        .aAAAAAAAabbba#########33#########abbbaAAAAAAAa.
        .aBBADDDDabba#########3##2#########abbaCCCBBACa.
        .aBBACCCCaba#########3####2#########abaBBBBBABa.
        .aBBACCCCaa########3444443332########aaBBBBBABa.
        .aAAAAAAA###########21111111###########AAAAAAAa.
        .aDDDDCCA##########3322222211##########CADDCCCa.
        .aCCCCCCA##########3222222111##########CACCBBBa.
        .aCCCCCCA###########21111111###########CACCBBBa.
        .aAAAAAAA########aaaaaaaaaaaaaa########AAAAAAAa.
        .aCCADDDD#######aaaaaaaaaaaaaaaa#######DDDCBACa.
        .aCCACCCC######aaaaaaaaaaaaaaaaaa######CCCCBABa.
        .aCCACCCC#####aaaaaaaaaaaaaaaaaaaa#####CCCCBABa.
        .aAAAAAAA####aaaaaaaaAAAAAAaaaaaaaa####AAAAAAAa.
        .aCCCCCCA###aaaaaaAAAAAAAAAAAAaaaaaa###CACCBBBa.
        .aCCCCCCA###aaaaaAAAAAAAAAAAAAAaaaaa###CACCBBBa.
        .aCCCCCCA###aaaaAAAAAAAAAAAAAAAAaaaa###CACCBBBa.
        .aAAAAAAA###aaaaAAAAAAAAAAAAAAAAaaaa###AAAAAAAa.
        .aCCACCCC###aaaaAAAAAAAAAAAAAAAAaaaa###DDDCBABa.
        .aCCACCCC###aaaaAAAAAAAAAAAAAAAAaaaa###CCCCBABa.
        144444444222222222222222222222222222222444444441
        144444444222222222222222222222222222222444444441
        133333333333333333333333333333333333333333333331
        122222222222222212222222222222221222222222222221
        111111111111111111111111111111111111111111111111
        111111111111111111111111111111111111111111111111

  bottle-shelves:
    kind: wall
    footprint: |
      ###
      ###
      #@#
    art:
      key: rooms
      pixels: |
        ................................................
        ................................................
        ................................................
        aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
        aeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeea
        adddddddddddddddddddddddddddddddddddddddddddddda
        abbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba
        aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
        adc##########################################cba
        adcaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaacba
        adcaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaacba
        adcaaeaaaeaaaeaaaaaeaaaeaaaaaeaaaeaaaeaaaaeaacba
        adcaamaaamaaaBaaaaaxaaaxaaaaaHaaaRaaaBaaaamaacba
        adcaamaaamaaaBaaaaaxaaaxaaaaaHaaaRaaaBaaaamaacba
        adcaomlaomlaDBAaaazxwazxwaaaJHGaTRQaDBAaaomlacba
        adcaomlaomlaDBAaaazxwazxwaaaJHGaTRQaDBAaaomlacba
        adcaiihaiihaiihaaaiihaiihaaaiihaiihaiihaaiihacba
        adcammlammlaBBAaaaxxwaxxwaaaHHGaRRQaBBAaammlacba
        adeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeba
        adc##########################################cba
        adcaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaacba
        adcaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaacba
        adcaaaaaaaaaaaaaaaaaa444aaaaaaaaaaaaeaaaaaaaacba
        adcaaaaaaaaaaaaaaaaa46654aaaaaaaaaaaHaaaaaaaacba
        adca5664aaa5664aaaa4655554aaahiiaaaaHaaahiiaacba
        adca56434aa56434aaa4654454aaaBBBaaaJHGaawwwaacba
        adca56434aa56434aaa4555544aaDCCCBaaJHGayxxxwacba
        adca5443aaa5443aaaaa45544aaaDCCCBaaiihayxxxwacba
        adca4433aaa4433aaaaaa444aaaaCCCBBaaHHGaxxxwwacba
        adeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeba
        adddddddddddddddddddddddddddddddddddddddddddddda
        adddddddddddddddddddddddddddddddddddddddddddddda
        aeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeea
        abbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba
        aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
        adccccccccccccccccccccccccccccccccccccccccccccba
        adccccccccccccccccccccccccccccccccccccccccccccba
        adcbbbbbbbbbbbbbcbbbbbbbbbbbbbccbbbbbbbbbbbbbcba
        adcbcccccccccccdcbcccccccccccdccbcccccccccccdcba
        adcbccccczcccccdcbccccczcccccdccbccccczcccccdcba
        adcbcccccccccccdcbcccccccccccdccbcccccccccccdcba
        adcbcccccccccccdcbcccccccccccdccbcccccccccccdcba
        adcbcccccccccccdcbcccccccccccdccbcccccccccccdcba
        adcbcccccccccccdcbcccccccccccdccbcccccccccccdcba
        adcbddddddddddddcbddddddddddddccbddddddddddddcba
        adccccccccccccccccccccccccccccccccccccccccccccba
        adbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba
        aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa

  kegs:
    kind: wall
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
        ................................
        ................................
        ................................
        ................................
        ................................
        ................................
        ................................
        ................................
        .............aaaaaa.............
        ............dddddcca............
        ..........aaccccccccaa..........
        ..........accaaaaaacca..........
        .........acaa444333aaca.........
        .........caa44bbbb33aac.........
        ........aaa4bbcdddbb3aaa........
        ........aa4beecdddcdb3aa........
        ........a44beecdddcdb33a........
        ........a4beeecdddcddb3a........
        ........a4beeecdddcddb3a........
        ........a3bdddczydcddb3a........
        ........a3bdddcywdcddb3a........
        .....aaaaaabddcxddcdbaaaaaa.....
        ....dddddccaddcwddcddddddcca....
        ..aaccccccccaacdddaaccccccccaa..
        ..accaaaaaaccabbbbaccaaaaaacca..
        .acaa444333aaca34acaa444333aaca.
        .caa44bbbb33aacaacaa44bbbb33aac.
        aaa4bbcdddbb3aaaaaa4bbcdddbb3aaa
        aa4beecdddcdb3aaaa4beecdddcdb3aa
        a44beecdddcdb33aa44beecdddcdb33a
        a4beeecdddcddb3aa4beeecdddcddb3a
        a4beeecdddcddb3aa4beeecdddcddb3a
        a3bdddczydcddb3aa3bdddczydcddb3a
        a3bdddcywdcddb3aa3bdddcywdcddb3a
        a33bddcxddcdb33aa33bddcxddcdb33a
        .a3bddcwddcdb3aaaa3bddcwddcdb3a.
        .aa3bbcdddbb3aaaaaa3bbcdddbb3aa.
        .aaa33bbbb33aaaaaaaa33bbbb33aaa.
        .aaaa333333aaaaaaaaaa333333aaaa.
        aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
        adddddddddddddddddddddddddddddda
        acccccccccccccccccccccccccccccca
        abbbbbbbbbbbbbbbbbbbbbbbbbbbbbba
        aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa

  bar:
    kind: wall
    height: 12
    lit: {swap: {glow/1: glow/2, glow/2: glow/3, glow/3: glow/4}}
    anchors: {lamp: [47, 12]}
    pool: {size: [176, 136], colour: [0.3, 0.21, 0.11]}
    footprint: |
      ^^^^^^
      @#####
    art:
      key: rooms
      pixels: |
        ................................................................................................
        ................................................................................................
        ................................................................................................
        ................................................................................................
        ................................................................................................
        ................................................................................................
        ................................................................................................
        ...............................................M................................................
        ..................................e...........MNM...............................................
        .aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaBaaaaaaaaaaaMOMaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa.
        aeeeeeeeeebbbbeeeeeeeeeeeeeeeeeeeeBeeeeeeeeeeeeaeeeeeeeeeeewwwweeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeca
        aedddddddbjjjjbddddddddddddddddddDBAdddddddddfjjhfddddddddwzzzywdddddddbbbbddddddddddwddddddddca
        aedddddddbjyjxbbddbbbbdddddddddddDBAdddddddddfjihfddddddddwyxyxw3dddddbjjjjbddddddddwzwdddddddca
        aedddddddbzyyxbedbjjjjbddddddddddiihdddddddddfjihfdddddddd3jihhij3ddddbjyjxbbddddddwzyxwddddddca
        aecccccccbzyxxbbcbjyjxbbcccccccccBBAcccccccccwzyxwcccccccc3jiiiij3ccccbzyyxbeccccccwzyxwccccccca
        aeddddddddbbbbdddbzyyxbeddddddddddddddddddddddwwwdddddddddd3jjjj3dddddbzyxxbbddddddwwwwwddddddca
        aedddddddddddddddbzyxxbbdddddddddddddddddddddddddddddddddddd3333dddddddbbbbdddddddddddddddddddca
        aeddddddddddddddddbbbbddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddca
        aeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeca
        aeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeea
        abbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba
        aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
        adbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba
        adbbbbbbbbbbbbccccbbbbbbbbbbbbccccbbbbbbbbbbbbccccbbbbbbbbbbbbccccbbbbbbbbbbbbccccbbbbbbbbbbbbba
        adbccccccccccdccccbccccccccccdccccbccccccccccdccccbccccccccccdccccbccccccccccdccccbccccccccccdba
        adbccccccccccdccccbccccccccccdccccbccccccccccdccccbccccccccccdccccbccccccccccdccccbccccccccccdba
        adbccccccccccdccccbccccccccccdccccbccccccccccdccccbccccccccccdccccbccccccccccdccccbccccccccccdba
        adbdddddddddddccccbdddddddddddccccbdddddddddddccccbdddddddddddccccbdddddddddddccccbdddddddddddba
        adccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccba
        adddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddba
        abbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba
        aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa

  round-table:
    kind: prop
    shape: box
    height: 9
    lit: {swap: {glow/1: glow/2, glow/2: glow/3, glow/3: glow/4}}
    anchors: {lamp: [31, 10]}
    pool: {size: [136, 112], colour: [0.3, 0.21, 0.11]}
    footprint: |
      ####
      #@##
    art:
      key: rooms
      pixels: |
        ................................................................
        ................................................................
        ...........................aaaaaaaaaa...........................
        ........................aaaeeeeMeeeeeaaa........................
        ......................aaeeeeddMNMddddeeeaa......................
        ....................aaeeedddddMOMdddddddeeaa....................
        ...................aaeeddddddddaddddddddddeaa...................
        ..................aaeddddddddfjjhfddddddddddaa..................
        ..................aeccbbbbcccfjihfccccccccccca..................
        .................aaedbjjjjbddfjihfdddddddddddaa.................
        .....aa..........aeddbjyjxbbdwzyxwdddbbbbddddda..........aa.....
        ....aeda.........aeddbzyyxbeddwwwdddbjjjjbdddda.........adea....
        ....adca.........aeddbzyxxbbddddddddbjyjxbbddda.........acda....
        ....adca.........aedddbbbbddddddddddbzyyxbeddda.........acda....
        ....adcaaaaaaa...aaeccccccccwwwwccccbzyxxbbccaa...aaaaaaacda....
        ....adcaEEDDDCa..aaedddddddwzzzywddddbbbbddddaa..aCDDDEEacda....
        ....adcaEDDDDCa..aaaeddddddwyxyxwdddddddddddaaa..aCDDDDEacda....
        ....adcaDDDCCCa...abaeedddddwwwwddddddddddeaba...aCCCDDDacda....
        ....adcaCCCCCBa....abbeeedddddddddddddddeebba....aBCCCCCacda....
        ....addddddddca....aabbbeeeedddddddddeeebbbaa....acdddddddda....
        ....acbaaaaacba......abbbbbeeeeeeeeeebbbbba......abcaaaaabca....
        ....acba~~~acba~......aabbbbbbbbbbbbbbbbaa......~abca~~~abca....
        ....acba~~~acba~......~~aaabbbbbbbbbbaaa~~~~....~abca~~~abca....
        .....aa~~~~~aa~......~~~~~~aaaaaaaaaa~~~~~~~~....~aa~~~~~aa.....
        ....................~~~~~~~~~acbbba~~~~~~~~~~~..................
        ....................~~~~~~~aaaccbbaaa~~~~~~~~~..................
        .....................~~~~aaccbaaaabbbaa~~~~~~...................
        ......................~~~aaaa~~~~~~aaaa~~~~~....................
        ........................~~~~~~~~~~~~~~~~~~......................
        ...........................~~~~~~~~~~~~.........................
        ................................................................
        ................................................................

  card-table:
    kind: prop
    shape: box
    height: 9
    lit: {swap: {glow/1: glow/2, glow/2: glow/3, glow/3: glow/4}}
    anchors: {lamp: [32, 10]}
    pool: {size: [136, 112], colour: [0.3, 0.21, 0.11]}
    footprint: |
      ####
      #@##
    art:
      key: rooms
      pixels: |
        ................................................................
        ................................................................
        ...........................aaaaaMaaaa...........................
        ........................aaaeeeeMNMeeeaaa........................
        ......................aaeeeedddMOMdddeeeaa......................
        ....................aaeeedddqqqqaqqqddddeeaa....................
        ...................aaeeddqqqrrfjjhfrqqqdddeaa...................
        ..................aaeddqqrrrrrfjihfrrrrqqdddaa..................
        ..................aeccqqrrrrrrfjihfrrrrrqqccca..................
        .................aaeddqjjjrrrrwzyxwrrjjjrqdddaa.................
        .....aa..........aeddqrjCjrrrrrwwwrrrj1jrrqddda..........aa.....
        ....aeda.........aeddqrjjjjrrrrrrrrrrjjjrrqddda.........adea....
        ....adca.........aeddqrrj1jrrrrrrrrrrjjjrrqddda.........acda....
        ....adca.........aedddqrjjjrrrzyrrrrrrrrrqdddda.........acda....
        ....adcaaaaaaa...aaeccqqrrrrrrxxrzyrrrrrqqcccaa...aaaaaaacda....
        ....adcaEEDDDCa..aaedddqqrrrrrrrrxxrrrrqqddddaa..aCDDDEEacda....
        ....adcaEDDDDCa..aaaeddddqqqrrrrrrrrqqqdddddaaa..aCDDDDEacda....
        ....adcaDDDCCCa...abaeedddddqqqqqqqqddddddeaba...aCCCDDDacda....
        ....adcaCCCCCBa....abbeeedddddddddddddddeebba....aBCCCCCacda....
        ....addddddddca....aabbbeeeedddddddddeeebbbaa....acdddddddda....
        ....acbaaaaacba......abbbbbeeeeeeeeeebbbbba......abcaaaaabca....
        ....acba~~~acba~......aabbbbbbbbbbbbbbbbaa......~abca~~~abca....
        ....acba~~~acba~......~~aaabbbbbbbbbbaaa~~~~....~abca~~~abca....
        .....aa~~~~~aa~......~~~~~~aaaaaaaaaa~~~~~~~~....~aa~~~~~aa.....
        ....................~~~~~~~~~acbbba~~~~~~~~~~~..................
        ....................~~~~~~~aaaccbbaaa~~~~~~~~~..................
        .....................~~~~aaccbaaaabbbaa~~~~~~...................
        ......................~~~aaaa~~~~~~aaaa~~~~~....................
        ........................~~~~~~~~~~~~~~~~~~......................
        ...........................~~~~~~~~~~~~.........................
        ................................................................
        ................................................................

  piano:
    kind: wall
    lit: {swap: {glow/1: glow/2, glow/2: glow/3, glow/3: glow/4}}
    anchors: {lamp: [5, 13]}
    pool: {size: [112, 96], colour: [0.3, 0.21, 0.11]}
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
        ................................
        ................................
        ................................
        ................................
        .....M..........................
        ....MNM.........................
        ....MOM.........................
        .....a..........................
        ...fjjhf..............bbbb......
        ...fjihf.............bjjjjb.....
        ###fjihf#############bjyjxbb####
        #ddwzyxwdddddddddddddbzyyxbeddd#
        #cccwwwccccccccccccccbzyxxbbccc#
        #cccccccccccccccccccccbbbbccccc#
        #aaaaaaaaaaaaaaaaaaaaaaaaaaaaaa#
        ################################
        #cbbbbbbbbbbbbbbbbbbbbbbbbbbbba#
        #cbbbbbbbbbbbbbbbbbbbbbbbbbbbba#
        #cbaaaaaaaaaaaaaaaaaaaaaaaaaaba#
        #cbabbbbbbjjjjjhjjjjjbbbbbbbcba#
        #cbabbbbbbj1j1jhj1j1jbbbbbbbcba#
        #cbabbbbbbjjjjjhjjjjjbbbbbbbcba#
        #cbabbbbbbjj1jjhj1jjjbbbbbbbcba#
        #cbabbbbbbjjjjjhjjjjjbbbbbbbcba#
        #cbabbbbbbbbbbbbbbbbbbbbbbbbcba#
        #cbabbbbbbbbbbbbbbbbbbbbbbbbcba#
        #cbacccccccccccccccccccccccccba#
        #c############################b#
        #cj#j#jjj#j#j#jjj#j#jjj#j#j#jjb#
        #cj#j#jjj#j#j#jjj#j#jjj#j#j#jjb#
        #cj#j#jjj#j#j#jjj#j#jjj#j#j#jjb#
        #cjjjjjjjjjjjjjjjjjjjjjjjjjjjjb#
        #chhhhhhhhhhhhhhhhhhhhhhhhhhhhb#
        #cccccccccccccccccccccccccccccc#
        #bbbbbbbbbbbbbbbbbbbbbbbbbbbbbb#
        ################################
        .#cc#aaaaaaaaaaaaaaaaaaaaaa#bb#.
        .#cc#aaaaaaaaaaaaaaaaaaaaaa#bb#.
        .#cc#aaaaaaaaaaaaaaaaaaaaaa#bb#.
        .#cc#aaaaaaaaaaaaaaaaaaaaaa#bb#.
        .#cc#aaaaaaaaaaaaaaaaaaaaaa#bb#.
        .#cc#aaaaaaaaayaayaaaaaaaaa#bb#.
        .#cc#aaaaaaaaaaaaaaaaaaaaaa#bb#.
        .####......................####.

  sleeping-dog:
    kind: prop
    height: 6
    art:
      key: rooms
      pixels: |
        ................................
        ................................
        ........aaaa....................
        .......aeeeda..aaaaaaa..........
        ......aeeeedbaaeeebbeedaa.......
        ......aeeeeabbaeebbbbeddda......
        .....aaeaaeabbaeeebbeddddca.....
        ....a#jjeeeabbaeeeeddadddca.....
        ....ajjjjedabbadddddadddcca.....
        .....ajjiddcaadddddcadddcaaa....
        ....aaaaaaaaajjdcccajjdcadja....
        ....ajjiajjiaaaaaaaaaaaaaaa~....
        .....aaa~aaa~~~~~~~~~~~~~~~.....
        ................................
        ................................
        ................................

  feast-table:
    kind: prop
    shape: box
    height: 9
    lit: {swap: {glow/1: glow/2, glow/2: glow/3, glow/3: glow/4}}
    anchors: {lamp: [44, 18]}
    pool: {size: [160, 120], colour: [0.3, 0.21, 0.11]}
    footprint: |
      ####
      ####
      #@##
    art:
      key: rooms
      pixels: |
        ................................................................
        .....aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa.....
        ....aeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeea....
        ....aeddddddddddddddddddddddddddddddddddddddddddddddddddddda....
        ....aeddddddddddddddddddddddddddddddddddddddddddddddddddddda....
        ....aeddddddddddddddddddddddddddddddddddddddddddddddddddddda....
        ....acccccccccccccccccccccccccccccccccccccccccccccccccccccca....
        ....abbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba....
        .....aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa.....
        .....~~acba~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~acba~~~~...
        ..aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaMaaaaaaaaaaaaaaa..
        .aeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeMNMeeeeeeeeeeeeeea.
        .aedddddddddddbbbbdddddddddddddddddddddddddddMOMddddddbbbbbddda.
        .aeddddddddddbjjjjbdddddddddddddddddddddddddddaddddddbzzyzybdda.
        .aeddddddddddbjyjxbbddddddddddddddddddddddddfjjhfdddbzyxyxyxbda.
        .aeddddddddddbzyyxbedddddddaaaaaadddddddddddfjihfdddbxxxxxxwbda.
        .aeccccccccccbzyxxbbcccccaaEEDDDCaaccjjcccccfjihfccccbbbbbbbcca.
        .aedddddddddddbbbbddddd33aEEDDDDCCaaajidddddwzyxwddddddddddddda.
        .aeddddddddddddddddddd36oaEDDDDCCBaiia3ddddddwwwdddddddddddddda.
        .aedddd3333ddddddedddd36naDDCCCCBBaaa653ddddddddddddddd3333ddda.
        .aeddd3jjjj3dddddmdddd366maBBBBBBaon6653ddddbbbbdddddd3jjjj3dda.
        .aedd3jihhij3ddddmddddd3566aaaaaa6m6553ddddbjjjjbdddd3jihhij3da.
        .aecc3jiiiij3cccnmlccccc33333333333333cccccbjyjxbbccc3jiiiij3ca.
        .aeddd3jjjj3ddddnmlddddddddddddddddddddddddbzyyxbedddd3jjjj3dda.
        .aedddd3333dddddiihddddddddddddddddddddddddbzyxxbbddddd3333ddda.
        .aedddddddddddddmmldddddddddddddddddddddddddbbbbdddddddddddddda.
        .aeddddddddddddddddddddddddddddddddddddddddddddddddddddddddddda.
        .aeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeea.
        .acccccccccccccccccccccccccccccccccccccccccccccccccccccccccccca.
        .abbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba.
        ..aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa~.
        ....~acbba~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~acbba~~~~.
        ....~acbba~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~acbba~~~~.
        ....~acbba~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~acbba~~~~.
        ....~acbba~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~acbba~~~~.
        ....~aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa~~~~.
        ....aeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeea~~~.
        ....aeddddddddddddddddddddddddddddddddddddddddddddddddddddda....
        ....aeddddddddddddddddddddddddddddddddddddddddddddddddddddda....
        ....aeddddddddddddddddddddddddddddddddddddddddddddddddddddda....
        ....acccccccccccccccccccccccccccccccccccccccccccccccccccccca....
        ....abbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba....
        .....aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa.....
        .....~~acba~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~acba~~~~...
        .....~~acba~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~acba~~~~...
        .....~~aaaa~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~aaaa~~~~...
        ................................................................
        ................................................................

  # Roped off: the guests' rooms are not a map.
  stairs:
    kind: wall
    footprint: |
      ##
      ##
      ##
      @#
    art:
      key: rooms
      pixels: |
        aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
        adddddddddddddddddddddddddddddda
        acccccccccccccccccccccccccccccca
        abbbbbbbbbbbbbbbbbbbbbbbbbbbbbba
        aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
        acba########################acba
        acba########################acba
        acba########################acba
        acbaaaaaaaAAAAAAAAAAAAaaaaaaacba
        acbaaaaaaaAAAAAAAAAAAAaaaaaaacba
        acbaaaaaaaAAAAAAAAAAAAaaaaaaacba
        acba########################acba
        acba########################acba
        acba########################acba
        acba########################acba
        acbabbbbbbBBBBBBBBBBBBbbbbbbacba
        acbabbbbbbAAAAAAAAAAAAbbbbbbacba
        acbaaaaaaaAAAAAAAAAAAAaaaaaaacba
        acba########################acba
        acba########################acba
        aeca########################aeca
        aeca########################aeca
        aecabbccccBBBBBBBBBBBBccccccaeca
        aecabbbbbbBBBBBBBBBBBBbbbbbbaeca
        aecabbbbbbBBBBBBBBBBBBbbbbbbaeca
        aecaaaaaaaAAAAAAAAAAAAaaaaaaaeca
        aecaaaaaaaAAAAAAAAAAAAaaaaaaaeca
        aeca########################aeca
        aeca########################aeca
        aecaccddddCCCCCCCCCCCCddddddaeca
        aecabbccccBBBBBBBBBBBBccccccaeca
        aecabbccccBBBBBBBBBBBBccccccaeca
        aecabbbbbbAAAAAAAAAAAAbbbbbbaeca
        aecaaaaaaaAAAAAAAAAAAAaaaaaaaeca
        aecaaaaaaaAAAAAAAAAAAAaaaaaaaeca
        aeca########################aeca
        aecaddeeeeDDDDDDDDDDDDeeeeeeaeca
        aecaccddddCCCCCCCCCCCCddddddaeca
        aecaccddddCCCCCCCCCCCCddddddaeca
        aecabbccccBBBBBBBBBBBBccccccaeca
        aecabbbbbbBBBBBBBBBBBBbbbbbbaeca
        aecaaaaaaaAAAAAAAAAAAAaaaaaaaeca
        aecaaaaaaaAAAAAAAAAAAAaaaaaaaeca
        aecaddeeeeDDDDDDDDDDDDeeeeeeaeca
        aecaccddddCCCCCCCCCCCCddddddaeca
        aaaaccddddCCCCCCCCCCCCddddddaaaa
        aeedabccccBBBBBBBBBBBBcccccaeeda
        aedcabbbbbBBBBBBBBBBBBbbbbbaedca
        aaaaabbbbbAAAAAAAAAAAAbbbbbaaaaa
        adddaaaaaaAAAAAAAAAAAAaaaaaaddda
        adcbazeeeeDDDDDDDDDDDDeeeezadcba
        adcbaxzdddCCCCCCCCCCCCdddzxadcba
        adcbaaxzzdCCCCCCCCCCCCdzzxaadcba
        adcbabaxxzzzBBBBBBBBzzzxxacadcba
        adcbabbaaxxxzzzzzzzzxxxaabbadcba
        adcbabbbbaaaxxxxxxxxaaabbbbadcba
        adcbaaaaaaAAaaaaaaaaAAaaaaaadcba
        adcbadeeeeDDDDDDDDDDDDeeeeeadcba
        adcbacddddCCCCCCCCCCCCdddddadcba
        adcbacddddCCCCCCCCCCCCdddddadcba
        adcbabccccBBBBBBBBBBBBcccccadcba
        adcbabbbbbBBBBBBBBBBBBbbbbbadcba
        adbbabbbbbAAAAAAAAAAAAbbbbbadbba
        aaaaaaaaaaAAAAAAAAAAAAaaaaaaaaaa

  dartboard:
    kind: decor
    art:
      key: rooms
      pixels: |
        ................
        ................
        ................
        ......aaaa......
        ....aa1111aa....
        ...a11jCmj11a...
        ...a1mjj11C1a...
        ..a1j11j1jjj1a..
        ..a1C11CCjjm1a..
        ..a1mjjCC11C1a..
        ..a1jjj1j11j1a..
        ...a1C11jjm1a~..
        ...a11jmCj11a~..
        ....aa1111aa~...
        ......aaaa~~....
        ................

  bill-of-fare:
    kind: decor
    footprint: |
      @#
    art:
      key: rooms
      pixels: |
        ................................
        ................................
        ................................
        ...cddddddddddddddddddddddddd...
        ...c########################b~..
        ...c#kkkkkkkkkkkkkkkkkkkkkkkb~..
        ...c#kjjjkjjjjkjjkkkkkkzzkkkb~..
        ...c#kkkkkkkkkkkkkkkkkkkkkkkb~..
        ...c#k55k555k5555kkkkkkzzkkkb~..
        ...c#kkkkkkkkkkkkkkkkkkkkkkkb~..
        ...c#k5555k55kkkkkkkkkzzzkkkb~..
        ...c#kkkkkkkkkkkkkkkkkkkkkkkb~..
        ...c#kkkkkkkkkkkkkkkkkkkkkkkb~..
        ...c#kkkkkkkkkkkkkkkkkkkkkkkb~..
        ...dddddddddddddddddddddddddd~..
        ....~~~~~~~~~~~~~~~~~~~~~~~~~~..

  herbs:
    kind: decor
    art:
      key: rooms
      pixels: |
        ................
        ................
        ................
        .aaaaaaaaaaaaaa.
        ..e....e....e...
        ..x....h....x...
        .mnm..jjh..RSR..
        .nom..jig..STR..
        monml..h..RTSRQ.
        nomnl.jjh.STRSQ.
        .nml..jig..SRQ..
        .m.l...h...R.Q..
        ......jjh.......
        ......jig.......
        ................
        ................
