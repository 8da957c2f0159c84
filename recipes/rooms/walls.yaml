# The walls, doorways and windows of rooms.
tiles:
  # A wall from above: a beam along every side that faces the room.
  wall-top:
    kind: wall
    edges:
      block: {sheet: wall-top, at: [0, 0], size: [3, 3]}
      inner: wall-top/3

  stone-wall-top:
    like: wall-top
    swap: {wood/1: stone/1, wood/2: stone/3, wood/3: stone/4, wood/4: stone/5}

  wallpaper:
    kind: wall
    art:
      key: rooms
      pixels: |
        gggggggggggggggg
        ghhhhhhhghhhhhhh
        ghhhhhhhghhhhhhh
        hiiiiiiihiiiiiii
        hiiiiiiihiiiiiii
        hiiihiiihiiiiiii
        hiihjhiihiiiiiii
        hiiihiiihiiiiiii
        hiiiiiiihiiiiiii
        hiiiiiiihiiiiiii
        hiiiiiiihiiiiiii
        hiiiiiiihiiihiii
        hiiiiiiihiihjhii
        hiiiiiiihiiihiii
        hiiiiiiihiiiiiii
        hiiiiiiihiiiiiii

  wainscot:
    kind: wall
    art:
      key: rooms
      pixels: |
        hiiiiiiihiiiiiii
        hiiiiiiihiiiiiii
        hiiiiiiihiiiiiii
        tttttttttttttttt
        ssssssssssssssss
        kkkkkkkkkkkkkkkk
        rrrrrrrrrrrrrrrr
        rqqqqqqrrqqqqqqr
        rqrrrrsrrqrrrrsr
        rqrrrrsrrqrrrrsr
        rqrrrrsrrqrrrrsr
        rqsssssrrqsssssr
        rrrrrrrrrrrrrrrr
        dddddddddddddddd
        cccccccccccccccc
        bbbbbbbbbbbbbbbb

  daub:
    kind: wall
    art:
      key: rooms
      pixels: |
        ffffffffffffffff
        gggggggggggggggg
        gggggggggggggggg
        hhhhhhhhhhhhhhhh
        hhhhhhhhhhhhhhhh
        hhhhhhhhhhhhhhhh
        hhhhhhhhhhhhhhhh
        hhhhhhiihhhhhhhh
        hhhhhiiihhhhhhhh
        hhhhhhhhhhhhhhhh
        hhhhhhhhhhhhhhhh
        hhhhhhhhhhhhhhhh
        hhhhhhhhhhgghhhh
        hhhhhhhhhhhhhhhh
        hhhhhhhhhhhhhhhh
        hhhhhhhhhhhhhhhh

  daub-post:
    kind: wall
    art:
      key: rooms
      pixels: |
        bcbffadcbagfbcbf
        abcbgadcbagbcbag
        gabcbadcbabcbagg
        hhabcadcbacbahhh
        hhhabadcbabahhhh
        hhhhaadcbaahhhhh
        hhhhhadcbaghhhhh
        hhhhhadcbaghhhhh
        hhhhhadcbaghhhhh
        hhhhhadcbaghhhhh
        hhhhhadcbaghhhhh
        hhhhhadcbaghhhhh
        hhhhhadcbagghhhh
        hhhhhadcbaghhhhh
        hhhhhadcbaghhhhh
        hhhhhadcbaghhhhh

  boarding:
    kind: wall
    art:
      key: rooms
      pixels: |
        hhhhhhhhhhhhhhhh
        hhhhhhhhhhhhhhhh
        dddddddddddddddd
        cccccccccccccccc
        aaaaaaaaaaaaaaaa
        cbbacbbacbbacbba
        cbbacbbacbbacbba
        cbbacbbacbbacbba
        cbbacbbacbbacbba
        cbbacbbacbbacbba
        cbbacbbacbbacbba
        cbbacbbacbbacbba
        cbbacbbacbbacbba
        cccccccccccccccc
        bbbbbbbbbbbbbbbb
        aaaaaaaaaaaaaaaa

  ashlar:
    kind: wall
    variants: [{from: ashlar/0, weight: 2}, ashlar/1]

  dado:
    kind: wall
    art:
      key: rooms
      pixels: |
        4666666555555555
        4655555555555555
        6666666666666666
        5555555555555555
        2222222222222222
        7777777777777777
        77FFFFFFFFFFFF77
        77F7777777777877
        77F7777777777877
        77F7777777777877
        77F7777777777877
        77F8888888888877
        7777777777777777
        5555555555555555
        4444444444444444
        2222222222222222

  doorway:
    kind: door
    art:
      key: rooms
      pixels: |
        2366666666666662
        2355555555555552
        2355555555555552
        2355555555555552
        2344444444444442
        2322222222222222
        2344444444444442
        2344444444444442
        2344444444444442
        2344444444444442
        2333333333333332
        2311111111111112
        2333333333333332
        2333333333333332
        2333333333333332
        2322222222222222

  # The glass is drawn in four colours, which each hour swaps for its own.
  room-window:
    kind: window
    panes: &view
      day: {swap: {water/4: water/5, water/5: water/6, leaf/4: leaf/5, leaf/3: leaf/4}}
      dusk: {swap: {water/4: blossom/3, water/5: glow/2, leaf/4: blossom/2, leaf/3: blossom/1}}
      night: {swap: {water/4: water/1, water/5: water/2, leaf/4: leaf/1, leaf/3: leaf/0}}
    art:
      key: rooms
      pixels: |
        .bbbbbbbbbbbbbb.
        .beeeeeeeeeeedb.
        .beIIIIIdIIIIcb.
        .beIIIIIdIIIIcb.
        .beIJJIIdIIIIcb.
        .beJJJJIdIIJIcb.
        .beIIIIIdIJJJcb.
        .beddddddddddcb.
        .beJIIJJdJJJJcb.
        .beJJJJJdJJnncb.
        .bennJJJdJnnmcb.
        .bemnnnndnmmmcb.
        bbbbbbbbbbbbbbbb
        beeeeeeeeeeeeedb
        bccccccccccccccb
        .~~~~~~~~~~~~~~~

  curtained-window:
    kind: window
    panes: *view
    art:
      key: rooms
      pixels: |
        yaaaaaaaaaaaaaay
        AEDCEDCAAEDCEDCA
        AEDCDCAIdADCDCBA
        AEDCDAIIdIADDCBA
        AEDCAJIIdIIADCBA
        AEDCAJJIdIIADCBA
        AEDAIIIIdIJJACBA
        AEDAddddddddACBA
        AzyAIIJJdJJJAyxA
        AEDAJJJJdJJnACBA
        AEDCAJJJdJnADCBA
        AEDCAnnndnmADCBA
        AEDCAbbbbbbADCBA
        ADCBAeeeeeeACBBA
        bAAAccccccccAAAb
        .~~~~~~~~~~~~~~~

  lancet-window:
    kind: window
    panes: *view
    footprint: |
      #
      @
    art:
      key: rooms
      pixels: |
        ................
        ......3333......
        ....33666633....
        ...3665225553...
        ..36522II22543..
        ..3622IIII2243..
        .3652IIyyII2543.
        .362IIyzzyII243.
        .362IIyzzyII243.
        .362IIIyyIII243.
        .3622IIIIII2243.
        .362I22II22I243.
        .362III22III243.
        .362IIJ22IJI243.
        .362IJI22JII243.
        .362JII22IIJ243.
        .362III22IJJ243.
        .36222222222243.
        .362IJJ22IJJ243.
        .362JJI22JJJ243.
        .362JJJ22JJJ243.
        .362JJJ22JJJ243.
        .36222222222243.
        .362JJJ22JJn243.
        .362nJJ22Jnn243.
        .362nnn22nnm243.
        .362mmn22nmm243.
        3333333333333333
        3666666666666653
        3444444444444443
        .~~~~~~~~~~~~~~~
        ................

sheets:
  wall-top:
    key: rooms
    pixels: |
      aaaaaaaaaaaaaaaa aaaaaaaaaaaaaaaa aaaaaaaaaaaaaaaa adccba####adccba
      addddddddddddddd dddddddddddddddd ddddddddddddddba ddccba####adccdd
      adcccccccccccccc cccccccccccccccc ccccccccccccccba ccccba####adcccc
      adcccccccccccccc cccccccccccccccc ccccccccccccccba ccccba####adcccc
      adccbbbbbbbbbbbb bbbbbbbbbbbbbbbb bbbbbbbbbbbdccba bbbbba####abbbbb
      adccbaaaaaaaaaaa aaaaaaaaaaaaaaaa aaaaaaaaaaadccba aaaaaa####aaaaaa
      adccba########## ################ ##########adccba ################
      adccba########## ################ ##########adccba ################
      adccba########## ################ ##########adccba ################
      adccba########## ################ ##########adccba ################
      adccba########## ################ ##########adccba aaaaaa####aaaaaa
      adccba########## ################ ##########adccba ddddba####addddd
      adccba########## ################ ##########adccba ccccba####adcccc
      adccba########## ################ ##########adccba ccccba####adcccc
      adccba########## ################ ##########adccba bdccba####adccbb
      adccba########## ################ ##########adccba adccba####adccba

      adccba########## ################ ##########adccba ................
      adccba########## ################ ##########adccba ................
      adccba########## ################ ##########adccba ................
      adccba########## ################ ##########adccba ................
      adccba########## ################ ##########adccba ................
      adccba########## ################ ##########adccba ................
      adccba########## ################ ##########adccba ................
      adccba########## ################ ##########adccba ................
      adccba########## ################ ##########adccba ................
      adccba########## ################ ##########adccba ................
      adccba########## ################ ##########adccba ................
      adccba########## ################ ##########adccba ................
      adccba########## ################ ##########adccba ................
      adccba########## ################ ##########adccba ................
      adccba########## ################ ##########adccba ................
      adccba########## ################ ##########adccba ................

      adccba########## ################ ##########adccba ................
      adccba########## ################ ##########adccba ................
      adccba########## ################ ##########adccba ................
      adccba########## ################ ##########adccba ................
      adccba########## ################ ##########adccba ................
      adccba########## ################ ##########adccba ................
      adccba########## ################ ##########adccba ................
      adccba########## ################ ##########adccba ................
      adccba########## ################ ##########adccba ................
      adccba########## ################ ##########adccba ................
      adccbaaaaaaaaaaa aaaaaaaaaaaaaaaa aaaaaaaaaaadccba ................
      adccdddddddddddd dddddddddddddddd ddddddddddddccba ................
      adcccccccccccccc cccccccccccccccc ccccccccccccccba ................
      adcccccccccccccc cccccccccccccccc ccccccccccccccba ................
      abbbbbbbbbbbbbbb bbbbbbbbbbbbbbbb bbbbbbbbbbbbbbba ................
      aaaaaaaaaaaaaaaa aaaaaaaaaaaaaaaa aaaaaaaaaaaaaaaa ................

  ashlar:
    key: rooms
    pixels: |
      4666666555555555 4666666555555555
      4655555555555555 4655555555555555
      4555555555555555 4555555555555555
      4555555555555555 4555555555445555
      4555555555555555 4555555555544555
      4555555555555555 4555555555555555
      4555555555555555 4555555555555555
      4444444444444444 4444444444444444
      5555555546666665 5555555546666665
      5555555546555555 5555555546555555
      5555555545555555 5555555545555555
      5555555545555555 5555555545555555
      5555555545555555 5566655545555555
      5555555545555555 5555555545555555
      5555555545555555 5555555545555555
      4444444444444444 4444444444444444
