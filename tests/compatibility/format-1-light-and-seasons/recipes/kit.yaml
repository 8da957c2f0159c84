tile_size: 8

ramps:
  grass: ["#1c3b2a", "#2f6b3c", "#58a04c", "#8cc860"]
  wood: ["#33201c", "#6b4029", "#a8703c", "#dcaa68"]
  sea: ["#14284b", "#1f5c99", "#55a8d8", "#d0f0ff"]
  fire: ["#a83218", "#f08a24", "#ffe070"]

sheets:
  kit: {image: ../art/kit.png}
  house: {image: ../art/house.png}
  oak: {image: ../art/oak.png}
  path: {image: ../art/path.png}
  sand: {image: ../art/sand.png}

tiles:
  lawn: {kind: ground, art: kit/0, seasons: grass}
  planks: {kind: ground, art: kit/5}
  water: {kind: water, art: {frames: [kit/1, kit/2, kit/3]}}
  path: {kind: ground, edges: {layout: rpgmaker-a2, art: {sheet: path}}}
  track:
    kind: ground
    edges:
      art: {sheet: path, at: [0, 1]}
      layout: |
        28 112
         7 193
  sand:
    kind: ground
    edges:
      art: {sheet: sand}
      corners: |
        0  1  2  3
        4  5  6  7
        8  9  10 11
        12 13 14 15
  wall: {kind: wall, art: kit/4}
  door: {kind: door, art: kit/6}
  roof: {kind: roof, art: kit/7}
  chimney: {kind: roof, art: kit/4, anchors: {chimney: [3, 0]}}
  window: {kind: window, art: kit/9, lit: {swap: {sea/2: fire/2}}}
  oak: {kind: prop, art: {sheet: oak}}
  holly: {kind: prop, art: kit/8, seasons: evergreen, shape: round}
  maple: {kind: prop, art: kit/8, seasons: {autumn: {swap: {grass: wood}}, winter: absent}}
  crate: {kind: prop, art: kit/5, shape: box, height: 5, seasons: false}
  lamp: {kind: prop, art: kit/10, shape: thin, lit: {swap: {sea/2: fire/2}}, anchors: {lamp: [4, 2]}}
  brazier:
    kind: prop
    art: {frames: [kit/11, kit/12]}
    casts: false
    lit: {swap: {fire/0: fire/2}}
    anchors: {lamp: [4, 3]}
    pool: {size: [32, 24], colour: [1, 0.45, 0.1], flicker: true}
  cottage:
    kind: building
    art: {sheet: house}
    door: [1, 2]
    lit: {swap: {sea/2: fire/2}}
    eave: 16
    roof: pitched
    walk_behind: true
  barn:
    kind: building
    art: {sheet: house}
    footprint: |
      RRR
      RRR
      WDW

styles:
  hut:
    legend: {R: roof, C: chimney, W: wall, N: [wall, window], D: door}

tilesets:
  Kit:
    4: wall
    6: door
    7: roof
    8: {kind: prop, shape: round, height: 7, seasons: evergreen}
    10: {kind: prop, lit: {swap: {sea/2: fire/2}}, anchors: {lamp: [4, 2]}}
