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
      m: [daub, bill-of-fare]
      D: doorway
      ".": tavern-boards
      ":": [tavern-boards, green-rug]
      _: doormat
      K: kegs
      S: bottle-shelves
      B: bar
      H: [inglenook, fire]
      w: firewood
      U: stairs
      R: round-table
      F: feast-table
      o: stool
      b: cask
      s: flour-sacks
      f: potted-fern
      G: [tavern-boards, green-rug, sleeping-dog]
      C: card-table
      P: piano
    grid: |
      ###################
      #h----m-N|---|N*--#
      #=================#
      #K..S.bs.w.H.P....#
      #............o..U.#
      #B.......::::.....#
      #.o.o.o..:G::.....#
      #........::::.C...#
      #.................#
      #...R.............#
      #b...........F...b#
      #bs....._......f###
      ########D##########
    places: {behind-the-bar: [1, 4, 6, 1]}
    expect: {lit_cells: 9, pools: 6, doors: 1}
