# A cottage: a bedroom behind a partition, a fireside and a tiled kitchen.
maps:
  house-mine-room:
    outdoors: false
    ground: floorboards
    arrival: [7, 10]
    legend:
      "#": wall-top
      "-": wallpaper
      "=": wainscot
      K: [wallpaper, curtained-window]
      N: [wallpaper, room-window]
      P: [wallpaper, painting]
      J: [wallpaper, jar-shelf]
      i: [wallpaper, corner-posts, wall-candle]
      D: doorway
      ".": floorboards
      ",": kitchen-tiles
      ":": [floorboards, blue-rug]
      _: doormat
      B: bed
      n: nightstand
      W: wardrobe
      x: chest
      d: writing-desk
      H: [hearth, fire]
      w: firewood
      L: longcase-clock
      c: [floorboards, blue-rug, sleeping-cat]
      k: [kitchen-tiles, worktop]
      S: [kitchen-tiles, stove]
      s: [kitchen-tiles, flour-sacks]
      T: dining-table
      ">": chair-facing-east
      "<": chair-facing-west
      f: potted-fern
      b: [kitchen-tiles, cask]
      A: armchair
      Y: spinning-wheel
      u: wool-basket
      r: rag-rug
      Q: [wallpaper, pans]
    grid: |
      ################
      #P-K-#-----QNJ-#
      #====#=========#
      #..nW#w.H.L,k,S#
      #B...#.....,,,,#
      #x...i.:::A,,,s#
      #..r.=.:c:.,,,b#
      #......:::.....#
      #d.......>...<.#
      #..........T...#
      ###Y.u._......f#
      #######D########
    places: {fireside: [7, 4, 3, 1], kitchen: [11, 4, 3, 3]}
    expect: {lit_cells: 6, pools: 6, doors: 1}
