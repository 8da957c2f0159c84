# An inn: the bar, its stock and the tables.
tiles:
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
    edges: {block: {sheet: bar}}

  tankards:
    kind: decor
    art:
      key: rooms
      pixels: |
        ..bbbb..........
        .bjjjjb...bbbb..
        .bjyjxbb.bjjjjb.
        .bzyyxbe.bjyjxbb
        .bzyxxbb.bzyyxbe
        ..bbbb...bzyxxbb
        ..........bbbb..
        ................
        ................
        ................
        ................
        ................
        ................
        ................
        ................
        ................

  bar-candle:
    kind: decor
    lit: {swap: {glow/1: glow/2, glow/2: glow/3, glow/3: glow/4}}
    anchors: {lamp: [7, 15]}
    pool: {size: [104, 88], colour: [0.4, 0.26, 0.06]}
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
        .......N........
        ......NON.......
        ......NON.......
        .......b........
        ......jjh.......
        ......jih.......
        ......jih.......
        .....wzyxw......
        ......www.......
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

  round-table:
    kind: prop
    lit: {swap: {glow/1: glow/2, glow/2: glow/3, glow/3: glow/4}}
    anchors: {lamp: [15, 10]}
    pool: {size: [104, 88], colour: [0.4, 0.26, 0.06]}
    footprint: |
      ##
      @#
    art:
      key: rooms
      pixels: |
        ................................
        ................................
        ...........aaaaaaaaaa...........
        ........aaaeeeeNeeeeeaaa........
        ......aaeeeeddNONddddeeeaa......
        ....aaeeedddddNONdddddddeeaa....
        ...aaeeddddddddbddddddddddeaa...
        ..aaedddddddddjjhdddddddddddaa..
        ..aeccbbbbccccjihcccccccccccca..
        .aaedbjjjjbdddjihddddddddddddaa.
        .aeddbjyjxbbdwzyxwdddbbbbddddda.
        .aeddbzyyxbeddwwwdddbjjjjbdddda.
        .aeddbzyxxbbddddddddbjyjxbbddda.
        .aedddbbbbddddddddddbzyyxbeddda.
        .aaeccccccccwwwwccccbzyxxbbccaa.
        .aaedddddddwzzzywddddbbbbddddaa.
        .aaaeddddddwyxyxwdddddddddddaaa.
        ..abaeedddddwwwwddddddddddeaba..
        ...abbeeedddddddddddddddeebba...
        ...aabbbeeeedddddddddeeebbbaa...
        .....abbbbbeeeeeeeeeebbbbba.....
        ......aabbbbbbbbbbbbbbbbaa......
        ......~~aaabbbbbbbbbbaaa~~~~....
        .....~~~~~~aaaaaaaaaa~~~~~~~~...
        ....~~~~~~~~~acbbba~~~~~~~~~~~..
        ....~~~~~~~aaaccbbaaa~~~~~~~~~..
        .....~~~~aaccbaaaabbbaa~~~~~~...
        ......~~~aaaa~~~~~~aaaa~~~~~....
        ........~~~~~~~~~~~~~~~~~~......
        ...........~~~~~~~~~~~~.........
        ................................
        ................................

  feast-table:
    kind: prop
    lit: {swap: {glow/1: glow/2, glow/2: glow/3, glow/3: glow/4}}
    anchors: {lamp: [44, 10]}
    pool: {size: [120, 88], colour: [0.4, 0.26, 0.06]}
    footprint: |
      ####
      #@##
    art:
      key: rooms
      pixels: |
        ................................................................
        ................................................................
        ..aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaNaaaaaaaaaaaaaaa..
        .aeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeNONeeeeeeeeeeeeeea.
        .aedddddddddddbbbbdddddddddddddddddddddddddddNONddddddbbbbbddda.
        .aeddddddddddbjjjjbdddddddddddddddddddddddddddbddddddbzzyzybdda.
        .aeddddddddddbjyjxbbdddddddddddddddddddddddddjjhddddbzyxyxyxbda.
        .aeddddddddddbzyyxbedddddddaaaaaaddddddddddddjihddddbxxxxxxwbda.
        .aeccccccccccbzyxxbbcccccaaEEDDDCaaccjjccccccjihcccccbbbbbbbcca.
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
        ....~acbba~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~acbba~~~~.
        ....~aaaaa~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~aaaaa~~~~.
        ................................................................
        ................................................................
        ................................................................

  trestle-bench:
    kind: prop
    edges: {block: {sheet: trestle-bench}}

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
        aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
        acba########################acba
        acba########################acba
        acba########################acba
        acba########################acba
        acbaaaaaaaaaaaaaaaaaaaaaaaaaacba
        acba########################acba
        acba########################acba
        acba########################acba
        acbaaaaaaaaaaaaaaaaaaaaaaaaaacba
        acbaaaaaaaaaaaaaaaaaaaaaaaaaacba
        acbaaaabbbbbbbbbbbbbbbbbbbbbacba
        acba########################acba
        acbaaaaaaaaaaaaaaaaaaaaaaaaaacba
        acbaaaaaaaaaaaaaaaaaaaaaaaaaacba
        acbaaaabbbbbbbbbbbbbbbbbbbbbacba
        acbaaaabbbbbbbbbbbbbbbbbbbbbacba
        aecaaaabbbbbbbbbbbbbbbbbbbbbaeca
        aecaaaaaaaaaaaaaaaaaaaaaaaaaaeca
        aecaaaaaaaaaaaaaaaaaaaaaaaaaaeca
        aeca########################aeca
        aecaaaabbbbbbbbbbbbbbbbbbbbbaeca
        aecaaaabbbbbbbbbbbbbbbbbbbbbaeca
        aecabbbcccccccccccccccccccccaeca
        aecaaaabbbbbbbbbbbbbbbbbbbbbaeca
        aecaaaaaaaaaaaaaaaaaaaaaaaaaaeca
        aecaaaaaaaaaaaaaaaaaaaaaaaaaaeca
        aecabbbcccccccccccccccccccccaeca
        aecabbbcccccccccccccccccccccaeca
        aecacccdddddddddddddddddddddaeca
        aecaaaabbbbbbbbbbbbbbbbbbbbbaeca
        aecaaaabbbbbbbbbbbbbbbbbbbbbaeca
        aecaaaaaaaaaaaaaaaaaaaaaaaaaaeca
        aecabbbcccccccccccccccccccccaeca
        aecabbbcccccccccccccccccccccaeca
        aecacccdddddddddddddddddddddaeca
        aecaaaabbbbbbbbbbbbbbbbbbbbbaeca
        aecaaaabbbbbbbbbbbbbbbbbbbbbaeca
        aecaaaaaaaaaaaaaaaaaaaaaaaaaaeca
        aecacccdddddddddddddddddddddaeca
        aecacccdddddddddddddddddddddaeca
        aecadddeeeeeeeeeeeeeeeeeeeeeaeca
        aecabbbcccccccccccccccccccccaeca
        aecaaaabbbbbbbbbbbbbbbbbbbbbaeca
        aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
        aeedaccddddddddddddddddddddaeeda
        aedcaccddddddddddddddddddddaedca
        aaaaaddeeeeeeeeeeeeeeeeeeeeaaaaa
        adddabbccccccccccccccccccccaddda
        adcbaaabbbbbbbbbbbbbbbbbbbbadcba
        adcbaaaaaaaaaaaaaaaaaaaaaaaadcba
        adcbaCcdddddddddddddddddddCadcba
        adcbaACCddddddddddddddddCCAadcba
        adcbadAACCCCeeeeeeeeCCCCAAeadcba
        adcbabbcAAAACCCCCCCCAAAAcccadcba
        adcbaaabbbbbAAAAAAAAbbbbbbbadcba
        adcbaaaaaaaaaaaaaaaaaaaaaaaadcba
        adcbaccddddddddddddddddddddadcba
        adcbaccddddddddddddddddddddadcba
        adcbaddeeeeeeeeeeeeeeeeeeeeadcba
        adcbabbccccccccccccccccccccadcba
        adbbaaabbbbbbbbbbbbbbbbbbbbadbba
        aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa

  dartboard:
    kind: decor
    art:
      key: rooms
      pixels: |
        ................
        ................
        ................
        ......aaaa......
        ....aaj1j1aa....
        ...a1CmCmCmja...
        ...ajm1j1jC1a...
        ..a1Cj1j1j1mja..
        ..ajm1jCCj1C1a..
        ..a1Cj1CC1jmja..
        ..ajm1j1j1jC1a..
        ...a1Cj1j1mja~..
        ...ajmCmCmC1a~..
        ....aa1j1jaa~...
        ......aaaa~~....
        ................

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

sheets:
  bar:
    key: rooms
    pixels: |
      .aaaaaaaaaaaaaaa aaaaaaaaaaaaaaaa aaaaaaaaaaaaaaa.
      aeeeeeeeeeeeeeee eeeeeeeeeeeeeeee eeeeeeeeeeeeeeca
      aedddddddddddddd dddddddddddddddd ddddddddddddddca
      aedddddddddddddd dddeeeeeeddddddd ddddddddddddddca
      aedddddddddddddd dddddddddddddddd ddddddddddddddca
      aedddddddddddddd dddddddddddddddd ddddddddddddddca
      aeeeeeeeeeeeeeee eeeeeeeeeeeeeeee eeeeeeeeeeeeeeca
      abbbbbbbbbbbbbbb bbbbbbbbbbbbbbbb bbbbbbbbbbbbbbba
      aaaaaaaaaaaaaaaa aaaaaaaaaaaaaaaa aaaaaaaaaaaaaaaa
      adbbbbbbadbbbbbb adbbbbbbadbbbbbb adbbbbbbadbbbbba
      adccccccadcccccc adccccccadcccccc adccccccadccccba
      adccccccadcccccc adccccccadcccccc adccccccadccccba
      adccccccadcccccc adccccccadcccccc adccccccadccccba
      adccccccadcccccc adccccccadcccccc adccccccadccccba
      abbbbbbbbbbbbbbb bbbbbbbbbbbbbbbb bbbbbbbbbbbbbbba
      aaaaaaaaaaaaaaaa aaaaaaaaaaaaaaaa aaaaaaaaaaaaaaaa

  trestle-bench:
    key: rooms
    pixels: |
      ................ ................ ................
      ................ ................ ................
      ................ ................ ................
      ..aaaaaaaaaaaaaa aaaaaaaaaaaaaaaa aaaaaaaaaaaaaa..
      .aeeeeeeeeeeeeee eeeeeeeeeeeeeeee eeeeeeeeeeeeeea.
      .adddddddddddddd dddddddddddddddd dddddddddddddda.
      .adddddddddddddd dddddddddddddddd dddddddddddddda.
      .aeeeeeeeeeeeeee eeeeeeeeeeeeeeee eeeeeeeeeeeeeea.
      .acccccccccccccc cccccccccccccccc cccccccccccccca.
      .abbbbbbbbbbbbbb bbbbbbbbbbbbbbbb bbbbbbbbbbbbbba.
      ..aacbaaaaaaaaaa aaaaaaaaaaaaaaaa aaaaaaaaaacbaa..
      ..~acba~~~~~~~~~ ~~~~~~~~~~~~~~~~ ~~~~~~~~~acba~..
      ..~aaaa~~~~~~~~~ ~~~~~~~~~~~~~~~~ ~~~~~~~~~aaaa~..
      ................ ................ ................
      ................ ................ ................
      ................ ................ ................
