maps:
  town:
    ground: lawn
    arrival: [2, 3]
    legend: {".": lawn, ":": [lawn, path], "~": water, T: tree, L: lamp}
    grid: |
      .........
      ......T..
      .........
      ::::::::.
      ....L::.~
      .T...::.~
    buildings:
      inn:
        style: hut
        at: [1, 1]
        to: "Зал: 1"
        plan: |
          RRR
          NDW
  "Зал: 1":
    outdoors: false
    ground: planks
    arrival: [2, 2]
    legend: {".": planks, "#": wall, D: door, L: lamp}
    grid: |
      #####
      #..L#
      #...#
      ##D##
