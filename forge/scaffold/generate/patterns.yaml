# What the generator arranges. Patterns are spelled in legend.yaml's characters, with rows parted by
# spaces or line ends. A backslash leaves its cell alone.
#
# A site stands on the north side of a road, and the path or paving of its last row is led to it.

# The middle of a town. Only the chief town's buildings get their `room`.
squares:
  - buildings:
      - {name: hall, styles: [civic], plan: hall, at: [7, 0], room: hall-room}
      - {name: inn, styles: [tavern], plan: inn-2, at: [20, 7], room: inn-room}
      - {name: house, styles: [townhouse-green], plan: tall-2, at: [0, 7], room: house-mine-room}
    grid: |
      \\\\\\\...........\\\\\\\
      \\\\\\\...........\\\\\\\
      \\\................\\\\\\
      \\\....................\\
      \\\....................\\
      \\\.C..............Y.R.\\
      .....b.xx=U===U=xx..b....
      ......==J=======L===.....
      ......==============.....
      ......======j=====T=.....
      ......==K===========.....
      ......======F=====T=.....
      .....l=_=======j====.....
  - buildings:
      - {name: hall, styles: [civic], plan: hall, at: [7, 0], room: hall-room}
      - {name: inn, styles: [tavern], plan: inn-2, at: [0, 11], room: inn-room}
      - {name: house, styles: [townhouse-slate], plan: tall-1, at: [20, 11], room: house-mine-room}
    grid: |
      \\\\\\\...........\\\\\\\
      \\\\\\\...........\\\\\\\
      \\\...................\\\
      \\\...................\\\
      \\\...................\\\
      \\\.C.Y...........Y.C.\\\
      \\\.*.fff=======fff.*.\\\
      \\\..-...L=====L..-...\\\
      \\\#&######SSS###&####\\\
      \\\^^y^/^^^SSS^^^^^y^^\\\
      \\\..Y=N==U===U=xx=Y..\\\
      .....===J=======L===.....
      .....===============.....
      .....=T=====j=======.....
      .....============K==.....
      .....=T=====F=======.....
      .....5==j======_====.....
  - buildings:
      - {name: hall, styles: [civic], plan: chapel, at: [9, 0], room: hall-room}
      - {name: inn, styles: [tavern], plan: inn-1, at: [1, 0], room: inn-room}
      - {name: house, styles: [townhouse], plan: wing-1, at: [15, 0], room: house-mine-room}
    grid: |
      \.......................\
      \.......................\
      \.......................\
      \.......................\
      \.......................\
      \.......................\
      .b=======U===U=======xx..
      ..=====J=======L=======..
      ..==T==========j=======..
      ..==================K=Z..
      R.=========F===========.C
      ..==T==j=========4=====..
      .l======_====_=========l.

# The middle of a village.
greens:
  - buildings: [{name: chapel, styles: [civic], plan: chapel, at: [5, 0]}]
    grid: |
      \\\\.......\\\\
      \\\\.......\\\\
      ...............
      ...............
      ...............
      .Q..Y.....Y..C.
      ....ff.:.ff....
      .*....:::...*..
      ..-...:::......
      '...l.:::..@.t.
  - buildings:
      - {name: inn, styles: [tavern], plan: inn-1, at: [0, 0]}
      - {name: bakery, styles: [shop], plan: shop-2, at: [9, 0]}
    grid: |
      .............\\\\
      .............\\\\
      .................
      .................
      .................
      ........a....s.Q.
      .ff..::::::::....
      .....:..*...:..*.
      .k...:......:.-..
      ...g.:..@...:....
      .*..l:.'...*:..t.

# Between the streets of a town.
landmarks:
  - grid: |  # a park with a pond
      hhhhhhhhhhhhhhhhhhh
      h.................h
      h.......*.........h
      h.....~~~~)..'....h
      h.W..)~~~~~~o..C..h
      h....~~ddd~~~.....h
      h.*..~(ddDd~~.*...h
      h..o.~~~~~~(~...r.h
      h.-...)~~~~~.l.-..h
      h.:::::::::::::::.h
      h.ff.'..l::.*.ff..h
      hhhhhhhh.::.hhhhhhh
  - grid: |  # a formal garden
      .................
      .Y.hhhhhhhhhhh.Y.
      ...=_=======_=...
      ...=xx=====xx=...
      .C.===========.C.
      ...===========...
      ...=====F=====...
      ...=xx=====xx=...
      .Y.L=========L.Y.
      .hhhhhh===hhhhhh.
  - grid: |  # a market
      .................
      .................
      .R.b.Y.....Y.b.R.
      .===============.
      .===============.
      .==K=Z=K===K=5==.
      .===J=======L===.
      .======j========.
      .===============.
      .==K===4==j==K==.
      .Z=============5.
  - grid: |  # a grove
      \\...,,,,,,,...\\
      \..,,,,,,,,,,,..\
      ..,,,,,,,,,,,,,..
      .,,,,,O,,,E,,,,,.
      .,,O,;,,!,,,,M,,.
      .,,,,,,,!!,B,,,,.
      .,;,,,,,,,,,,,,,.
      .,,,,E,.-.,,,,,,.
      ..E,,,,.::.,O,;..
      ...,?,.l::.,,,...
      .b..*...::..*..b.
  - buildings: [{name: chapel, styles: [civic], plan: chapel, at: [5, 1]}]
    grid: |
      ...............
      ...............
      ...............
      .Y...........Y.
      ...............
      ...............
      .C..r.....r..C.
      ...ff=====ff...
      .*.-.L===L.-.'.
      hhhhhh===hhhhhh
  - buildings: [{name: manor, styles: [townhouse-slate, timbered, townhouse-green], plan: wing-1, at: [5, 1]}]
    grid: |
      ++++++++++++++++++
      +................+
      +................+
      +................+
      +.A............A.+
      +................+
      +............ccc.+
      +.C.ff.:.fff.iii.+
      +......:......q..+
      +.*.-..:.r.....e.+
      +.....l:...@.....+
      ++++++.:.+++++++++
  - grid: |  # allotments
      ++++++++++++++++
      +cccc.iiii.%%%%+
      +cccc.iXii.8888+
      +iiii.cccc.p%p%+
      +::::::::::::::+
      +%p%%.e:a.cccc.+
      +p%%p..:..iiii.+
      ++++++.:.+++++++

families:
  cottages:
    name: cottage
    plans: [cot-1, cot-2, cot-3, low-1, low-2, low-3, low-4, low-5, low-6, attic-1, attic-2, attic-3]
    styles: &any
      red: [timbered, townhouse, stone]
      blue: [timbered-slate, townhouse-slate, stone-slate]
      green: [timbered-green, townhouse-green]
      plum: [townhouse-plum, timbered-plum]
      brown: [shingled, timbered-brown]
  thatches:
    name: cottage
    plans: [low-1, low-1, low-2, low-2, low-3, low-4, low-5, low-6]
    styles: {straw: [thatched]}
  cabins:
    name: cabin
    plans: [cabin-1, cabin-2, cot-1, cot-2, attic-1]
    styles: {plum: [boarded], brown: [boarded-brown]}
  rows:
    name: house
    plans: [row-1, row-2, row-3, row-3, row-4, row-5, row-6, row-7, row-9]
    styles: *any
  townhouses:
    name: house
    plans: [row-8, row-8, tall-1, tall-2, tall-2, tall-3]
    styles: &tiled
      red: [timbered, townhouse]
      blue: [timbered-slate, townhouse-slate]
      green: [timbered-green, townhouse-green]
      plum: [townhouse-plum, timbered-plum]
      brown: [timbered-brown]
  villas: {name: villa, plans: [wing-1, wing-2], styles: *tiled}
  shops: {name: bakery, plans: [shop-1, shop-2], styles: {red: [shop]}}
  inns: {name: inn, plans: [inn-1, inn-2], styles: {red: [tavern]}}

# From the middle of a town outwards. East of each house comes a yard, which is a small site, or
# else a gap. A front is repeated along a house that is set back from the road.
zones:
  - families: {rows: 40, townhouses: 13, cottages: 6, shops: 2, inns: 1}
    gaps: [0, 0, 0, 0, 0, 0, 1]
    setbacks: [0]
    fronts: [f]
    yard_percent: 4
    yards:
      - "5= Z="
      - ". . Y"
      - "... ... .R."
      - "... ... .C."
      - "=== =T= ==="
      - "===== ===== ==K== ====="
      - "==== ==== =4== ===="
      - "bbb _=L ==="
  - families: {rows: 40, townhouses: 7, cottages: 24, villas: 1, shops: 1}
    gaps: [0, 0, 0, 0, 1]
    setbacks: [0, 0, 1]
    fronts: [f, f, h, "*."]
    yard_percent: 9
    yards: [a, m, q, ". . Y", "... ... .R.", "... ... .A.", "rb -."]
  - families: {cottages: 18, rows: 3, thatches: 5, cabins: 2, villas: 1}
    gaps: [0, 1, 1, 1]
    setbacks: [0, 1, 1, 2]
    fronts: [f, h, +, "*.'"]
    yard_percent: 15
    yards: [m, q, ". |", ". . Y", "... ... .A.", "... ... .C.", "cc ii cc", ".. .. @."]
  - families: {thatches: 12, cabins: 5, cottages: 9}
    gaps: [1, 1, 1, 2]
    setbacks: [0, 1, 1, 2]
    fronts: [f, h, +, +, "*.g."]
    yard_percent: 22
    yards: [". |", "... ... .A.", "ccc iii p%p", ".. k.", "e. .g", "... .n."]

# Behind a house, inside a hedge or fence. Anything that touches the roof seems to stand on it.
gardens:
  - "fff ..."
  - "e.e ..."
  - "g.* ..g ..."
  - "r.r ..."
  - "... .n. ..."
  - "... .n. ..."
  - "ccc iii"
  - "cccc iiii"
  - "icp ici"
  - "... ||| ..."
  - "*-. ..."
  - "... ... .A. ..."
  - "ccc iii ccc"
