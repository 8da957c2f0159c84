# The council chamber: a carpet leads between the public benches to the dais.
maps:
  hall-room:
    outdoors: false
    ground: marble
    arrival: [9, 12]
    legend:
      "#": stone-wall-top
      "-": ashlar
      "=": dado
      N: [ashlar, lancet-window]
      Y: [ashlar, hall-banner]
      M: [ashlar, town-chart]
      D: doorway
      ".": marble
      _: [marble, step]
      ":": [marble, rug]
      L: [parquet, bookcase]
      A: [parquet, mayors-chair]
      a: [parquet, council-chair]
      T: [parquet, council-table]
      i: [parquet, candelabrum]
      j: candelabrum
      "~": pew
      g: [parquet, globe]
      f: potted-fern
      ",": parquet
      I: [dado, pilaster]
      P: [ashlar, portrait]
      S: founders-statue
      u: [marble, step, stair-carpet]
      ";": [parquet, rug]
    grid: |
      ###################
      #-----------------#
      #---P--YNNNY-M----#
      #==I===========I==#
      #L,,,,ia,A,ai,g,L,#
      #,,,,,,,,T,,,,,,,,#
      #,,,,,,,;;;,,,,,,,#
      #_______uuu_______#
      #.S.....:::.....S.#
      #...~~~.:::.~~~...#
      #......j:::j......#
      #f..~~~.:::.~~~..f#
      ###.....:::.....###
      #########D#########
    places: {dais: [1, 4, 17, 3]}
    expect: {lit_cells: 6, pools: 6, doors: 1}
