maps:
  village:
    ground: lawn
    arrival: [2, 4]
    legend:
      ".": lawn
      ":": [lawn, path]
      ";": [lawn, track]
      s: [lawn, sand]
      "~": water
      O: oak
      H: holly
      M: maple
      C: crate
      L: lamp
    grid: |
      ..............
      ..............
      ..............
      ..............
      ::::::::::::::
      ....L.:....;;.
      .O....:.ss.;;.
      ...H.M:.ss..~~
      C.....:.....~~
    buildings:
      home: {tile: cottage, at: [1, 1], to: cellar}
      barn: {tile: barn, at: [10, 1], casts: false}
      inn:
        style: hut
        at: [6, 1]
        to: shop
        walk_behind: 1
        height: 10
        roof: flat
        eave: 16
        plan: |
          RCR
          RRR
          NDN
    props:
      - {tile: crate, at_px: [35, 19]}
    entities:
      baker: {class: Npc, at: [5, 4], properties: {says: Fresh bread!, walks: {entity: round}}}
      round: {at: [5, 4], shape: polyline, points: [[0, 0], [4, 0], [4, 3]]}
      pit: {class: Hole, at: [2, 8], size: [2, 1]}
      notice: {at_px: [3, 5.5], size_px: [20, 6], shape: text, text: Welcome, rotation: 15}
      bed: {at_px: [60, 64], points_px: [[0, 0], [9, 0], [4, 6]]}
    collision: Hole
  cellar:
    outdoors: false
    light: {tint: [0.3, 0.33, 0.5], lamps: true, veil: {colour: 78aaeb, alpha: 0.1}}
    ground: planks
    arrival: [2, 2]
    legend: &room {".": planks, "#": wall, D: door, B: brazier}
    grid: |
      #####
      #..B#
      #...#
      ##D##
  shop:
    outdoors: false
    light: day
    ground: planks
    arrival: [1, 1]
    legend: *room
    grid: |
      ###
      #.#
      #D#
