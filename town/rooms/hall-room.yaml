# The council chamber: a carpet leads between the public benches to the dais.
maps:
  hall-room:
    outdoors: false
    ground: marble
    arrival: [8, 12]
    legend:
      "#": stone-wall-top
      "-": ashlar
      "=": dado
      N: [ashlar, lancet-window]
      Y: [ashlar, hall-banner]
      M: [ashlar, town-chart]
      D: doorway
      ".": marble
      ",": dais
      _: [marble, step]
      ":": [marble, rug]
      L: bookcase
      A: [dais, mayors-chair]
      a: [dais, council-chair]
      T: [dais, council-table]
      i: [dais, candelabrum]
      j: candelabrum
      I: column
      "~": pew
      g: [dais, globe]
      x: [dais, chest]
      f: potted-fern
    grid: |
      #################
      #---------------#
      #---N-Y-N-Y-NM--#
      #===============#
      #L,,,,,aAa,,,,gx#
      #,,,,i,,T,,i,,,,#
      #_______________#
      #......:::......#
      #.I~~~.:::.~~~I.#
      #......:::......#
      #..~~~.:::.~~~..#
      #.I....:::....I.#
      #f...j.:::.j...f#
      ########D########
