maps:
  farms: {tiled: {map: farms, layers: {Things: prop}}}
  lane: {arrival: [0, 3], collision: true}
  glade:
    arrival: [0, 3]
    collision: true
    ldtk:
      project: wood.ldtk
      level: Glade
      layers: {Trees: prop}
      background: none
      entities:
        Lantern: {kind: prop, lit: {swap: {sea/2: fire/2}}, anchors: {lamp: [4, 2]}}
        Player: data
