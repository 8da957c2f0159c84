tile_size: 8
atlas: {max_side: 128}
map_files: true
sun: true
lamplight: true
seasons: true
light:
  phases:
    dusk: {from: 18:30}

ramps:
  grass: ["#1c3b2a", "#2f6b3c", "#58a04c", "#8cc860"]
  wood: ["#33201c", "#6b4029", "#a8703c", "#dcaa68"]
  sea: ["#14284b", "#1f5c99", "#55a8d8", "#d0f0ff"]
  fire: ["#a83218", "#f08a24", "#ffe070"]

sheets:
  kit: {image: ../art/kit.png}
  path: {image: ../art/path.png}

tiles:
  lawn: {kind: ground, art: kit/0}
  planks: {kind: ground, art: kit/5}
  water: {kind: water, art: {frames: [kit/1, kit/2, kit/3]}}
  path: {kind: ground, edges: {layout: rpgmaker-a2, art: {sheet: path}}}
  wall: {kind: wall, art: kit/4}
  door: {kind: door, art: kit/6}
  roof: {kind: roof, art: kit/7}
  window: {kind: window, art: kit/9, lit: {swap: {sea/2: fire/2}}}
  tree: {kind: prop, art: kit/8}
  lamp: {kind: prop, art: kit/10, lit: {swap: {sea/2: fire/2}}, anchors: {lamp: [4, 2]}}

styles:
  hut:
    legend: {R: roof, W: wall, N: [wall, window], D: door}
