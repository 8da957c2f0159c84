# Fences, hedges and the terrace wall. Each piece is chosen by the sides on which it joins.
tiles:
  fence:
    kind: prop
    edges:
      sides: {
        none: fence/0, e: fence/1, ew: fence/2, w: fence/3,
        s: fence/4, es: fence/5, esw: fence/6, sw: fence/7,
        ns: fence/8, nes: fence/9, nesw: fence/10, nsw: fence/11,
        n: fence/12, ne: fence/13, new: fence/14, nw: fence/15,
      }

  terrace-wall:
    kind: wall
    edges:
      sides: {
        none: terrace-wall/0, e: terrace-wall/1, ew: terrace-wall/2, w: terrace-wall/3,
        s: terrace-wall/4, es: terrace-wall/5, esw: terrace-wall/6, sw: terrace-wall/7,
        ns: terrace-wall/8, nes: terrace-wall/9, nesw: terrace-wall/10, nsw: terrace-wall/11,
        n: terrace-wall/12, ne: terrace-wall/13, new: terrace-wall/14, nw: terrace-wall/15,
      }
    joins: [waterfall]
  # A second row, for a terrace two cells high.
  terrace-foot: {kind: wall, edges: {block: {sheet: terrace-foot}}, joins: [waterfall, terrace-wall]}
  culvert: {kind: decor, art: {sheet: culvert}, seasons: false}
  steps: {kind: ground, edges: {block: {sheet: steps}}, properties: {footsteps: stone}}
  creeper: {kind: decor, variants: [creeper/0, creeper/1]}

  hedge: {kind: prop, edges: {block: {sheet: hedge}}, seasons: evergreen}

sheets:
  # Rows: joined neither north nor south, south, both, north. Columns: the same for east and west.
  fence:
    key: town
    pixels: |
      ................ ................ ................ ................
      ................ ................ ................ ................
      ................ ................ ................ ................
      .......bbb...... .......bbb...... .......bbb...... .......bbb......
      ......beeda..... ......beeda..... ......beeda..... ......beeda.....
      ......bddca..... ......bddcaeeeee eeeeeebddcaeeeee eeeeeebddca.....
      ......bdcba..... ......bdcbaddddd ddddddbdcbaddddd ddddddbdcba.....
      ......bdcba..... ......bdcbabbbbb bbbbbbbdcbabbbbb bbbbbbbdcba.....
      ......bdcba..... ......bdcba..... ......bdcba..... ......bdcba.....
      ......bdcba..... ......bdcbaddddd ddddddbdcbaddddd ddddddbdcba.....
      ......bdcba..... ......bdcbaccccc ccccccbdcbaccccc ccccccbdcba.....
      ......bdcba..... ......bdcbabbbbb bbbbbbbdcbabbbbb bbbbbbbdcba.....
      ......bccba..... ......bccba..... ......bccba..... ......bccba.....
      .......aaa~..... .......aaa~..... .......aaa~..... .......aaa~.....
      .......~~~~..... .......~~~~~~~~~ ~~~~~~~~~~~~~~~~ ~~~~~~~~~~~.....
      ................ ................ ................ ................

      ................ ................ ................ ................
      ................ ................ ................ ................
      ................ ................ ................ ................
      .......bbb...... .......bbb...... .......bbb...... .......bbb......
      ......beeda..... ......beeda..... ......beeda..... ......beeda.....
      ......bddca..... ......bddcaeeeee eeeeeebddcaeeeee eeeeeebddca.....
      ......bdcba..... ......bdcbaddddd ddddddbdcbaddddd ddddddbdcba.....
      ......bdcba..... ......bdcbabbbbb bbbbbbbdcbabbbbb bbbbbbbdcba.....
      ......bedba..... ......bedba..... ......bedba..... ......bedba.....
      ......bedba..... ......bedbaddddd ddddddbedbaddddd ddddddbedba.....
      ......bedba..... ......bedbaccccc ccccccbedbaccccc ccccccbedba.....
      ......bedba..... ......bedbabbbbb bbbbbbbedbabbbbb bbbbbbbedba.....
      ......bedba..... ......bedba..... ......bedba..... ......bedba.....
      .......edb~..... .......edb~..... .......edb~..... .......edb~.....
      .......edb~..... .......edb~~~~~~ ~~~~~~~edb~~~~~~ ~~~~~~~edb~.....
      .......edb~..... .......edb~..... .......edb~..... .......edb~.....

      .......edb~..... .......edb~..... .......edb~..... .......edb~.....
      .......edb~..... .......edb~..... .......edb~..... .......edb~.....
      .......edb~..... .......edb~..... .......edb~..... .......edb~.....
      .......bbb~..... .......bbb~..... .......bbb~..... .......bbb~.....
      ......beeda..... ......beeda..... ......beeda..... ......beeda.....
      ......bddca..... ......bddcaeeeee eeeeeebddcaeeeee eeeeeebddca.....
      ......bdcba..... ......bdcbaddddd ddddddbdcbaddddd ddddddbdcba.....
      ......bdcba..... ......bdcbabbbbb bbbbbbbdcbabbbbb bbbbbbbdcba.....
      ......bedba..... ......bedba..... ......bedba..... ......bedba.....
      ......bedba..... ......bedbaddddd ddddddbedbaddddd ddddddbedba.....
      ......bedba..... ......bedbaccccc ccccccbedbaccccc ccccccbedba.....
      ......bedba..... ......bedbabbbbb bbbbbbbedbabbbbb bbbbbbbedba.....
      ......bedba..... ......bedba..... ......bedba..... ......bedba.....
      .......edb~..... .......edb~..... .......edb~..... .......edb~.....
      .......edb~..... .......edb~~~~~~ ~~~~~~~edb~~~~~~ ~~~~~~~edb~.....
      .......edb~..... .......edb~..... .......edb~..... .......edb~.....

      .......edb~..... .......edb~..... .......edb~..... .......edb~.....
      .......edb~..... .......edb~..... .......edb~..... .......edb~.....
      .......edb~..... .......edb~..... .......edb~..... .......edb~.....
      .......bbb~..... .......bbb~..... .......bbb~..... .......bbb~.....
      ......beeda..... ......beeda..... ......beeda..... ......beeda.....
      ......bddca..... ......bddcaeeeee eeeeeebddcaeeeee eeeeeebddca.....
      ......bdcba..... ......bdcbaddddd ddddddbdcbaddddd ddddddbdcba.....
      ......bdcba..... ......bdcbabbbbb bbbbbbbdcbabbbbb bbbbbbbdcba.....
      ......bdcba..... ......bdcba..... ......bdcba..... ......bdcba.....
      ......bdcba..... ......bdcbaddddd ddddddbdcbaddddd ddddddbdcba.....
      ......bdcba..... ......bdcbaccccc ccccccbdcbaccccc ccccccbdcba.....
      ......bdcba..... ......bdcbabbbbb bbbbbbbdcbabbbbb bbbbbbbdcba.....
      ......bccba..... ......bccba..... ......bccba..... ......bccba.....
      .......aaa~..... .......aaa~..... .......aaa~..... .......aaa~.....
      .......~~~~..... .......~~~~~~~~~ ~~~~~~~~~~~~~~~~ ~~~~~~~~~~~.....
      ................ ................ ................ ................

  # Laid out like the fence.
  terrace-wall:
    key: town
    pixels: |
      .22222222222222. .22222222222222. 2222222222222222 .22222222222222.
      2666666666666541 2666666666666541 6666666566666665 2666666666666541
      2665555555555541 2665555555555541 6555555465555554 2665555555555541
      2655555555555441 2655555555555441 4444444344444443 2655555555555441
      2444444444443331 2444444444443331 1111111111111111 2444444444443331
      2111111111111111 2111111111111111 2222122222221222 2111111111111111
      2444332443332221 2444332443332221 3333233333332333 2444332443332221
      2555443554443221 2555443554443221 3332223333322233 2555443554443221
      2554443544433221 2554443544433221 2222222222222222 2554443544433221
      2333333333222221 2333333333222221 3244433244444323 2333333333222221
      2554355544353221 2554355544353221 3243333243333323 2554355544353221
      2444354444343221 2444354444343221 3233332243333223 2444354444343221
      2333333332222221 2333333332222221 2222222222222222 2333333332222221
      2555444354433221 2555444354433221 4433244443324444 2555444354433221
      2444443343332221 2444443343332221 3332243333224333 2444443343332221
      2222222222222121 2222222222222121 2222222222222222 2222222222222121

      2222222222222222 2222222222222222 2222222222222222 2222222222222222
      2666666666666661 2666666666666661 2666666666666661 2666666666666661
      2665555555555541 2665555555555541 2665555555555541 2665555555555541
      2665555555555541 2665555555555541 2665555555555541 2665555555555541
      2665555555555541 2665555555555541 2665555555555541 2665555555555541
      2665555555555541 2665555555555541 2665555555555541 2665555555555541
      2665555555555541 2665555555555541 2665555555555541 2665555555555541
      2444444444444431 2444444444444431 2444444444444431 2444444444444431
      2666666666666541 2666666666666541 2666666666666541 2666666666666541
      2665555555555541 2665555555555541 2665555555555541 2665555555555541
      2665555555555541 2665555555555541 2665555555555541 2665555555555541
      2665555555555541 2665555555555541 2665555555555541 2665555555555541
      2665555555555541 2665555555555541 2665555555555541 2665555555555541
      2665555555555541 2665555555555541 2665555555555541 2665555555555541
      2665555555555541 2665555555555541 2665555555555541 2665555555555541
      2444444444444431 2444444444444431 2444444444444431 2444444444444431

      2666666666666541 2666666666666541 2666666666666541 2666666666666541
      2665555555555541 2665555555555541 2665555555555541 2665555555555541
      2665555555555541 2665555555555541 2665555555555541 2665555555555541
      2665555555555541 2665555555555541 2665555555555541 2665555555555541
      2665555555555541 2665555555555541 2665555555555541 2665555555555541
      2665555555555541 2665555555555541 2665555555555541 2665555555555541
      2665555555555541 2665555555555541 2665555555555541 2665555555555541
      2444444444444431 2444444444444431 2444444444444431 2444444444444431
      2666666666666541 2666666666666541 2666666666666541 2666666666666541
      2665555555555541 2665555555555541 2665555555555541 2665555555555541
      2665555555555541 2665555555555541 2665555555555541 2665555555555541
      2665555555555541 2665555555555541 2665555555555541 2665555555555541
      2665555555555541 2665555555555541 2665555555555541 2665555555555541
      2665555555555541 2665555555555541 2665555555555541 2665555555555541
      2665555555555541 2665555555555541 2665555555555541 2665555555555541
      2444444444444431 2444444444444431 2444444444444431 2444444444444431

      2666666666666541 2666666666666541 2666666666666541 2666666666666541
      2665555555555541 2665555555555541 2665555555555541 2665555555555541
      2665555555555541 2665555555555541 2665555555555541 2665555555555541
      2655555555555441 2655555555555441 2655555555555441 2655555555555441
      2444444444443331 2444444444443331 2444444444443331 2444444444443331
      2111111111111111 2111111111111111 2111111111111111 2111111111111111
      2444332443332221 2444332443332221 2444332443332221 2444332443332221
      2555443554443221 2555443554443221 2555443554443221 2555443554443221
      2554443544433221 2554443544433221 2554443544433221 2554443544433221
      2333333333222221 2333333333222221 2333333333222221 2333333333222221
      2554355544353221 2554355544353221 2554355544353221 2554355544353221
      2444354444343221 2444354444343221 2444354444343221 2444354444343221
      2333333332222221 2333333332222221 2333333332222221 2333333332222221
      2555444354433221 2555444354433221 2555444354433221 2555444354433221
      2444443343332221 2444443343332221 2444443343332221 2444443343332221
      2222222222222121 2222222222222121 2222222222222121 2222222222222121

  # West end, middle, east end.
  terrace-foot:
    key: town
    pixels: |
      2555443554443221 3244433244444323 2555443554443221
      2554443544433221 3243333243333323 2554443544433221
      2333333333222221 3233332243333223 2333333333222221
      2554355544353221 2222222222222222 2554355544353221
      2444354444343221 4433244443324444 2444354444343221
      2333333332222221 3332243333224333 2333333332222221
      2555444354433221 3332233333223333 2555444354433221
      2444443343332221 2222222222222222 2444443343332221
      2555443554443221 3244433244433233 2555443554443221
      2554443544433221 3233332233332233 2554443544433221
      2333333333222221 2222222222222222 2333333333222221
      2554355544353221 3332233332m23332 2554355544353221
      2444354444343221 2m2222n22mnm2222 2444354444343221
      2666666655554431 mnm2m1mnmnnl2m1m 2666666655554431
      2444444433332221 lmlmnlmnlmllmnll 2444444433332221
      1111111111111111 llllllllllllllll 1111111111111111

  culvert:
    key: town
    pixels: |
      ................
      ................
      ................
      ................
      ................
      .....255442.....
      ...2254222442...
      ..255211112431..
      ..2421#2##2#31..
      ..221##2##2#21..
      ..251##2##2#31..
      ..241##2##2#31..
      ..221##2##2#21..
      ..24mnml#lmn31..
      ..lmnnmlllmmll..
      ................

  # West end, middle, east end.
  steps:
    key: town
    pixels: |
      4444666666666666 6664666666666666 6664666666666666
      3334555555555555 5554555555555555 5554555555555555
      2223333333333333 3333333333333333 3333333333333333
      1112222222222222 2222222222222222 2222222222222222
      4446666666646666 6666666666646666 6666666666646666
      3335555555545555 5555555555545555 5555555555545555
      2223333333333333 3333333333333333 3333333333333333
      1112222222222222 2222222222222222 2222222222222222
      4444666666666666 6664666666666666 6664666666666666
      3334555555555555 5554555555555555 5554555555555555
      2223333333333333 3333333333333333 3333333333333333
      1112222222222222 2222222222222222 2222222222222222
      4446666666646666 6666666666646666 6666666666646666
      3335555555545555 5555555555545555 5555555555545555
      2223333333333333 3333333333333333 3333333333333333
      1112222222222222 2222222222222222 2222222222222222

  creeper:
    key: town
    pixels: |
      ....mnm..mn..... ...mnm.mnnm.....
      ..mnoonmnoonm... ..mnUTnoonUTm...
      .mnonnmnonnnml.. ..lnTSnnnmTSnl..
      .lmnmlonmmlmnl.. ...lmmlUTlmml...
      ..llonlml.onl... ....onlTSl.on...
      ...lnml.l.nml... ....nml.l..nml..
      ....ll..on.l.... .....UT.....l...
      ....on..nml..... .....TS.........
      ....nml..l...... ......l.........
      .....l...n...... ................
      .........l...... ................
      ................ ................
      ................ ................
      ................ ................
      ................ ................
      ................ ................

  hedge:
    key: town
    pixels: |
      ................ ................ ................
      ....l....llll... .llll....llll... .llll....llk....
      ..looll.looooll. looooll.looooll. looooll.looook..
      .lmmnoolonnnmool ommmnoolonnnmool ommmnoolonnmlok.
      lnnnnooonmmmnnno nnnnnooonmmmnnno nnnnnooonmmlmmmk
      lnnnooponnnnnoon nnnnooponnnnnoon nnnnooponnnmmnnk
      .lnnnnnnmnnnoopo nnnnnnnnmnnnoopo nnnnnnnnmnnmnnk.
      .lnnnmmmnnnnnnnn mnnnnmmmnnnnnnnn mnnnnmmmnnnmmmk.
      loonnnnnnnnnnmmm noonnnnnnnnnnmmm noonnnnnnnnmmllk
      loponnnnnoonnnnn ooponnnnnoonnnnn ooponnnnnoommmmk
      lnnnmnnnooponnnn nnnnmnnnooponnnn nnnnmnnnoopnmmmk
      lmmmnnnnnnnnmnnn nmmmnnnnnnnnmnnn nmmmnnnnnnnmlmmk
      lnnnnoonnmmmnnnn nnnnnoonnmmmnnnn nnnnnoonnmmlmmmk
      lnnnooponnnnnoon nnnnooponnnnnoon nnnnooponnnmmnnk
      .lnnnnnnmnnnoopo nnnnnnnnmnnnoopo nnnnnnnnmnnmnnk.
      .lnnnmmmnnnnnnnn mnnnnmmmnnnnnnnn mnnnnmmmnnnmmmk.

      loonnnnnnnnnnmmm noonnnnnnnnnnmmm noonnnnnnnnmmllk
      loponnnnnoonnnnn ooponnnnnoonnnnn ooponnnnnoommmmk
      lnnnmnnnooponnnn nnnnmnnnooponnnn nnnnmnnnoopnmmmk
      lmmmnnnnnnnnmnnn nmmmnnnnnnnnmnnn nmmmnnnnnnnmlmmk
      lnnnnoonnmmmnnnn nnnnnoonnmmmnnnn nnnnnoonnmmlmmmk
      lnnnooponnnnnoon nnnnooponnnnnoon nnnnooponnnmmnnk
      .lnnnnnnmnnnoopo nnnnnnnnmnnnoopo nnnnnnnnmnnmnnk.
      .lnnnmmmnnnnnnnn mnnnnmmmnnnnnnnn mnnnnmmmnnnmmmk.
      loonnnnnnnnnnmmm noonnnnnnnnnnmmm noonnnnnnnnmmllk
      loponnnnnoonnnnn ooponnnnnoonnnnn ooponnnnnoommmmk
      lnnnmnnnooponnnn nnnnmnnnooponnnn nnnnmnnnoopnmmmk
      lmmmnnnnnnnnmnnn nmmmnnnnnnnnmnnn nmmmnnnnnnnmlmmk
      lnnnnoonnmmmnnnn nnnnnoonnmmmnnnn nnnnnoonnmmlmmmk
      lnnnooponnnnnoon nnnnooponnnnnoon nnnnooponnnmmnnk
      .lnnnnnnmnnnoopo nnnnnnnnmnnnoopo nnnnnnnnmnnmnnk.
      .lnnnmmmnnnnnnnn mnnnnmmmnnnnnnnn mnnnnmmmnnnmmmk.

      loonnnnnnnnnnmmm noonnnnnnnnnnmmm noonnnnnnnnmmllk
      loponnnnnoonnnnn ooponnnnnoonnnnn ooponnnnnoommmmk
      lnnnmnnnooponnnn nnnnmnnnooponnnn nnnnmnnnoopnmmmk
      lmmmnnnnnnnnmnnn nmmmnnnnnnnnmnnn nmmmnnnnnnnmlmmk
      lnnnnoonnmmmnnnn nnnnnoonnmmmnnnn nnnnnoonnmmlmmmk
      lnnnooponnnnnoon nnnnooponnnnnoon nnnnooponnnmmnnk
      .lnnnnnnmnnnoopo nnnnnnnnmnnnoopo nnnnnnnnmnnmnnk.
      .lnnnmmmnnnnnnnn mnnnnmmmnnnnnnnn mnnnnmmmnnnmmmk.
      lnnmmmmmmmmmmlll mnnmmmmmmmmmmlll mnnmmmmmmmmllllk
      lnnnmmmmmnnmmmmm nnnnmmmmmnnmmmmm nnnnmmmmmnnllllk
      lmmmlmmmnnnnmmmm mmmmlmmmnnnnmmmm mmmmlmmmnnnmlllk
      llllmmmmmmmmlmmm mlllmmmmmmmmlmmm mlllmmmmmmmllllk
      lllllmmlllllllll lllllmmlllllllll lllllmmllllllllk
      ..llmmmklllllmmk llllmmmklllllmmk llllmmmklllllk..
      ..lkkkk~kkkkkkk~ kkkkkkk~kkkkkkk~ kkkkkkk~kkkkkk..
      ~~~~~~~~~~~~~~~~ ~~~~~~~~~~~~~~~~ ~~~~~~~~~~~~~~~~
