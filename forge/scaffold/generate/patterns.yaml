# What the generator arranges. Patterns are spelled in legend.yaml's characters, with rows parted by
# spaces or line ends. A backslash leaves its cell alone.

# The middle of a town. The two rows from `highway` down must stay clear, and so must a way to each
# door. Only the chief town's buildings get their `room`.
squares:
  - highway: 13
    buildings:
      - {name: hall, styles: [civic], plan: hall, at: [7, 0], room: hall-room}
      - {name: inn, styles: [tavern], plan: inn-2, at: [20, 7], room: inn-room}
      - {name: house, styles: [townhouse-green, townhouse], plan: tall-2, at: [0, 7], room: house-mine-room}
    grid: |
      \\\\\\\...........\\\\\\\
      \\\\\\\...........\\\\\\\
      \\\\...............\\\\\\
      \\\\..................\\\
      \\\\..................\\\
      \\\\.C.............Y..\\\
      \\\\\.Yxx=U===U=xxY.\\\\\
      ......==J=======L===.....
      ......==============.....
      ......=K====j=======.....
      ......============T=.....
      ......Z=====F=======.....
      .....b=========j====.....
      =========================
      =========================
      \\\\\\l.==_====_==.l\\\\\

greens:
  - highway: 10
    buildings:
      - {name: chapel, styles: [civic], plan: chapel, at: [4, 0]}
    grid: |
      \\\.......\\\
      \\\.......\\\
      .............
      .............
      .............
      .Q.........Y.
      ...Yff:ffY...
      .....:::..*..
      .*.-.:::.@...
      ..l..:::...t.
      :::::::::::::
      :::::::::::::

families:
  cottages:
    name: cottage
    plans: [cot-2, cot-3, cot-4, low-1, low-2, low-3, low-4, low-5, low-6, attic-1, attic-2, attic-3]
    styles:
      red: [timbered, townhouse, stone]
      blue: [timbered-slate, townhouse-slate, stone-slate]
      green: [timbered-green, townhouse-green]
      plum: [townhouse-plum]
  thatches:
    name: cottage
    plans: [low-1, low-2, low-3, low-4, low-5, low-6]
    styles: {straw: [thatched]}
  cabins:
    name: cabin
    plans: [cabin-1, cabin-2, cot-2, cot-3, attic-1]
    styles: {plum: [boarded], brown: [boarded-brown]}
  rows:
    name: house
    plans: [row-1, row-2, row-3, row-4, row-5, row-6, row-7]
    styles:
      red: [timbered, townhouse, stone]
      blue: [timbered-slate, townhouse-slate, stone-slate]
      green: [timbered-green, townhouse-green]
      plum: [townhouse-plum]
      brown: [shingled]
  townhouses:
    name: house
    plans: [row-8, row-8, tall-1, tall-2, tall-2, tall-3]
    styles: &tiled
      red: [timbered, townhouse]
      blue: [timbered-slate, townhouse-slate]
      green: [timbered-green, townhouse-green]
      plum: [townhouse-plum]
  villas: {name: villa, plans: [wing-1, wing-2], styles: *tiled}
  shops: {name: bakery, plans: [shop-1, shop-2], styles: {red: [shop]}}
  inns: {name: inn, plans: [inn-1, inn-2], styles: {red: [tavern]}}

# From the middle of a town outwards. East of each house comes a yard or else a gap. A front is
# repeated along a house that is set back from the road.
zones:
  - families: {rows: 24, townhouses: 9, shops: 2, inns: 1}
    gaps: [0, 0, 0, 0, 0, 0, 1]
    setbacks: [0]
    fronts: [f]
    yard_percent: 8
    yards: [a z, z s, ". . Y", "... ... .R.", "... ... .C."]
  - families: {rows: 18, townhouses: 5, cottages: 12, villas: 1, shops: 1}
    gaps: [0, 0, 0, 1, 1]
    setbacks: [0, 0, 1]
    fronts: [f, f, h, "*."]
    yard_percent: 12
    yards: [a, m, q, ". . Y", "... ... .R.", "... ... .A.", ".. .. -."]
  - families: {cottages: 18, rows: 5, thatches: 5, cabins: 3, villas: 1}
    gaps: [1, 1, 1, 2]
    setbacks: [0, 1, 1, 2]
    fronts: [f, h, +, "*.'"]
    yard_percent: 20
    yards: [m, q, ". |", ". . Y", "... ... .A.", "... ... .C.", "cc ii cc", ".. .. @."]
  - families: {thatches: 12, cabins: 6, cottages: 7}
    gaps: [1, 2, 2, 3]
    setbacks: [1, 1, 2]
    fronts: [f, h, +, +, "*.g."]
    yard_percent: 30
    yards: [". |", "... ... .A.", "ccc iii p%p", ".. k.", "e. .g", "... .n."]

# For spare ground near houses.
gardens:
  - "... .n."
  - "ccc iii"
  - "cccc iiii"
  - "icp ici"
  - "hhhh"
  - "hhhhhh"
  - "+++++ g..g."
  - "e.e .*."
  - "fff"
  - "... |||"
