maps:
  farm:
    ground: meadow
    arrival: [1, 3]
    legend: {".": meadow, ":": [meadow, sand], "+": fence, T: autumn-tree}
    grid: |
      ......+++
      .........
      .......T.
      ::::::...
    buildings:
      barn: {style: blue-hut, at: [1, 1], plan: small}
    exits: [{at: [0, 3], to: town, arrive: [2, 5]}]
    expect: {shadow_cells: 2, shadow_pixels: 48, lit_cells: 1}
  beach:
    tiled: {map: beach.tmx, layers: {Sand: ground}}
