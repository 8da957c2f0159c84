# The inn's tap room: a bar to the west, a hearth and stairs to the east.
maps:
  inn-room:
    outdoors: false
    ground: tavern-boards
    arrival: [8, 11]
    legend:
      "#": wall-top
      "-": daub
      "|": daub-post
      "=": boarding
      N: [daub, room-window]
      h: [daub, herbs]
      "*": [daub, dartboard]
      D: doorway
      ".": tavern-boards
      ":": [tavern-boards, green-rug]
      _: doormat
      K: kegs
      S: bottle-shelves
      B: bar
      t: [bar, tankards]
      i: [bar, bar-candle]
      H: [hearth, fire]
      w: firewood
      U: stairs
      R: round-table
      F: feast-table
      "~": trestle-bench
      o: stool
      ">": chair-facing-east
      "<": chair-facing-west
      b: cask
      s: flour-sacks
      f: potted-fern
    grid: |
      ###################
      #h-----|N|---|N*--#
      #=================#
      #K..S.s..w.H...f..#
      #...............U.#
      #BtBiBtB..::::....#
      #.o.o.o...::::....#
      #...........~~~~..#
      #.................#
      #.>R.<.......F....#
      #b..........~~~~.b#
      #bs....f_......####
      ########D##########
