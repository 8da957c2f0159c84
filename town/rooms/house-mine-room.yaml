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
      i: [wallpaper, wall-candle]
      D: doorway
      ".": floorboards
      ",": kitchen-tiles
      ":": [floorboards, rug]
      ";": [floorboards, blue-rug]
      _: doormat
      B: bed
      n: nightstand
      W: wardrobe
      x: chest
      d: writing-desk
      o: stool
      H: [hearth, fire]
      w: firewood
      L: longcase-clock
      A: armchair
      c: [floorboards, rug, sleeping-cat]
      k: [kitchen-tiles, worktop]
      S: [kitchen-tiles, stove]
      s: [kitchen-tiles, flour-sacks]
      T: dining-table
      ">": chair-facing-east
      "<": chair-facing-west
      f: potted-fern
      b: cask
    grid: |
      ################
      #P-K-#------NJ-#
      #====#=========#
      #..nW#w.H.L,k,S#
      #B...#.....,,,,#
      #x;;;i.:::A,,,s#
      #.;;;=.:c:.....#
      #......:::.....#
      #d.......>...<.#
      #o.........T...#
      ####f.._.....fb#
      #######D########
