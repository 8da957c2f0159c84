maps:
  town:
    ground: lawn
    arrival: [2, 5]
    legend: {".": lawn, "~": water, "=": [water, planks], T: tree, L: lamp, B: brazier, F: "旗 \"<&'>\" a.b\\c:d"}
    grid: |
      .........~~~..
      .........~~~..
      .........~~~.B
      .........===..
      ...T.....~~~..
      F......L.~~~..
    buildings:
      "Inn \"<&>\" Ω":
        style: hut
        at: [1, 1]
        to: "Зал \"1\" <a&b>: c.d\\e"
        properties: {type: inn, beds: 3}
        plan: |
          RCR
          RRR
          NDN
      shed:
        style: hut
        at: [6, 1]
        plan: |
          RR
          DW
    places: {"Kai \"<東>\" 🐟": [12, 3, 2, 3], well: [5, 5]}
    fog: [[10, 1]]
    fireflies: [[0, 4, 3, 2]]
    properties: {music: "waves\n\t\"&\"", width: wide, big: 5000000000}
  "Зал \"1\" <a&b>: c.d\\e":
    outdoors: false
    ground: planks
    arrival: [2, 2]
    legend: {".": planks, "#": wall, N: [wall, porthole], D: door, B: brazier}
    grid: |
      #N#N#
      #..B#
      #...#
      ##D##
