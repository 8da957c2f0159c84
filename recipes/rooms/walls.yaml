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

  # Frames the end of a partition.
  corner-posts:
    kind: decor
    footprint: |
      @
      #
    art:
      key: rooms
      pixels: |
        acb..........bba
        acb..........bba
        acb..........bba
        adc..........cba
        adc..........cba
        adc..........cba
        adc..........cba
        adc..........cba
        adc..........cba
        adc..........cba
        adc..........cba
        adc..........cba
        adc..........cba
        adc..........cba
        adc..........cba
        adc..........cba
        adc..........cba
        adc..........cba
        adc..........cba
        adc..........cba
        adc..........cba
        adc..........cba
        adc..........cba
        adc..........cba
        adc..........cba
        adc..........cba
        adc..........cba
        adc..........cba
        adc..........cba
        adc..........cba
        adc..........cba
        adc..........cba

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

  pilaster:
    kind: decor
    footprint: |
      #
      #
      @
    art:
      key: rooms
      pixels: |
        .22222222222222.
        .26666666666662.
        .26444444444442.
        .22222222222222.
        ..2zzzzzzzzzz2~.
        ..2zxxxxxxxxx2~.
        ..222222222222~.
        ...2665554432~~.
        ...2664553432~~.
        ...2664553432~~.
        ...2664553432~~.
        ...2664553432~~.
        ...2664553432~~.
        ...2664553432~~.
        ...2664553432~~.
        ...2664553432~~.
        ...2664553432~~.
        ...2664553432~~.
        ...2664553432~~.
        ...2664553432~~.
        ...2664553432~~.
        ...2664553432~~.
        ...2664553432~~.
        ...2664553432~~.
        ...2664553432~~.
        ...2664553432~~.
        ...2664553432~~.
        ...2664553432~~.
        ...2664553432~~.
        ...2664553432~~.
        ...2664553432~~.
        ...2664553432~~.
        ...2664553432~~.
        ...2664553432~~.
        ...2664553432~~.
        ...2664553432~~.
        ...2665554432~~.
        ...2665554432~~.
        ..222222222222~.
        ..266666666662~.
        ..264444444442~.
        .22222222222222.
        .25555555555552.
        .25444444444432.
        .25444444444432.
        .25444444444432.
        .25333333333332.
        .22222222222222.

  dado:
    kind: wall
    art:
      key: rooms
      pixels: |
        giiiiiihhhhhhhhh
        gihhhhhhhhhhhhhh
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

  # The view is drawn in five colours (sky, cloud, star, two greens), which each hour swaps.
  room-window:
    kind: window
    panes: &view
      day:
        swap: {water/4: water/5, water/5: winter-snow/3, water/6: water/5, leaf/4: leaf/5, leaf/3: leaf/4}
      dusk:
        swap: {water/4: clay/4, water/5: glow/2, water/6: clay/4, leaf/4: clay/2, leaf/3: clay/1}
      night:
        swap: {water/4: water/1, water/5: water/2, water/6: glow/4, leaf/4: leaf/1, leaf/3: leaf/0}
    art:
      key: rooms
      pixels: |
        .bbbbbbbbbbbbbb.
        .beeeeeeeeeeedb.
        .beIIIIIdIIIIcb.
        .beIIIIIdIKIIcb.
        .beIJJIIdIIIIcb.
        .beJJJJIdIIJIcb.
        .beIIIIKdIJJJcb.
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
        AEDAIIIKdIJJACBA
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
        .362KII22III243.
        .362IIJ22IJI243.
        .362IJI22JIK243.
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
      giiiiiihhhhhhhhh giiiiiihhhhhhhhh
      gihhhhhhhhhhhhhh gihhhhhhhhhhhhhh
      ghhhhhhhhhhhhhhh ghhhhhhhhhhhhhhh
      ghhhhhhhhhhhhhhh ghhhhhhhhhgghhhh
      ghhhhhhhhhhhhhhh ghhhhhhhhhhgghhh
      ghhhhhhhhhhhhhhh ghhhhhhhhhhhhhhh
      ghhhhhhhhhhhhhhh ghhhhhhhhhhhhhhh
      gggggggggggggggg gggggggggggggggg
      hhhhhhhhgiiiiiih hhhhhhhhgiiiiiih
      hhhhhhhhgihhhhhh hhhhhhhhgihhhhhh
      hhhhhhhhghhhhhhh hhhhhhhhghhhhhhh
      hhhhhhhhghhhhhhh hhhhhhhhghhhhhhh
      hhhhhhhhghhhhhhh hhiiihhhghhhhhhh
      hhhhhhhhghhhhhhh hhhhhhhhghhhhhhh
      hhhhhhhhghhhhhhh hhhhhhhhghhhhhhh
      gggggggggggggggg gggggggggggggggg
