# The sample town. The hall stands on a terrace above the square, and a stream falls from the
# terrace to the pond in the park. Edges, corners and shadows all follow from this grid.
maps:
  town:
    ground: lawn
    arrival: [19, 13]

    legend:
      # Ground
      ".": lawn
      ",": long-grass
      ":": path
      "`": [path, gravel]
      "=": [path, paving]
      "%": soil
      # Water
      "~": [lawn, water]
      d: [lawn, water, depths]
      V: waterfall
      v: [lawn, water, foam]
      "(": [lawn, water, lilies]
      ")": [lawn, water, reeds]
      "0": [lawn, water, river-stones]
      D: [lawn, water, depths, duck]
      H: [lawn, water, bridge-across]
      G: [path, bridge-across]
      I: [lawn, water, bridge-down]
      # Boundaries
      "#": terrace-wall
      "&": [terrace-wall, creeper]
      "^": terrace-foot
      "/": [terrace-foot, culvert]
      y: [terrace-foot, ivy]
      S: steps
      "+": fence
      h: hedge
      # The wood round the town
      O: [long-grass, oak]
      P: [long-grass, pine]
      E: [long-grass, beech]
      M: [long-grass, maple]
      Q: [long-grass, cherry]
      B: [long-grass, bush]
      ";": [long-grass, fern]
      "!": [long-grass, bluebells]
      "?": [long-grass, toadstools]
      # Gardens
      A: apple
      C: cherry
      W: willow
      Y: cypress
      b: bush
      r: rose-bush
      o: boulder
      u: stump
      f: flower-bed
      "*": daisies
      "'": pinks
      "|": sunflowers
      c: [soil, cabbages]
      i: [soil, carrots]
      p: [soil, pumpkin]
      w: [soil, wheat]
      X: [soil, scarecrow]
      # In the square
      F: [path, paving, rosette, fountain]
      K: [path, paving, kiosk]
      N: [path, paving, notice-board]
      T: [path, paving, parasol]
      L: [path, paving, lamp-post]
      J: [path, paving, lamp-post, lanterns]
      _: [path, paving, bench]
      U: [path, paving, planter]
      x: [path, paving, flower-bed]
      j: [path, paving, pigeons]
      Z: [path, paving, crate]
      # On the grass
      l: lamp-post
      "-": bench
      "@": well
      a: barrel
      z: crate
      s: sacks
      t: signpost
      k: cart
      n: washing-line
      e: beehive
      m: letter-box
      q: cat
      g: hen

    grid: |
      ,,B,,,~~,B,;,,B,B,,,B,,,,,B,,B,,B,,B,,,,
      ,P,,Q,)~......b,P,O.........P,O,,P,E,,P,
      ,,,;,~~~......r,,............B.........O
      O,P,,~0.........,......................,
      ,,,,~~~.......................C........P
      ;,,?~)o|......a.C.....................u,
      ,M,.~~*.e.:.ff..*............Y.........;
      ,,!.~~.r..:::::::::=======ff..'..:.k...B
      &#&#VV##&####&#.*.r=======::::::::.*...,
      ^^^yVV^/^y^^^^#&#####SSS####&####&####&&
      ,,B~vv~o......^^^^y^^SSS^^^^/^y^^^^^^^y^
      O,,~~~~~......YN==xxU===Uxx=Y.........,,
      ,,,0~~().......===J=======L=...........O
      ,P;~~~.|.......=============...........,
      ,,,~).'........=K===j======T...........,
      B,t~~l.s.....z.Z======F=====.........a.P
      :`GHHG::`:::`::=========j==T..........t.
      ::GHHG:`::`::::=============`:`:::`:::`:
      ,,.~~.hhh:hh*..b..::====_==:`:::`:::`:::
      ,,.0~~*..:........:`..'....*..bb....*..B
      Q,,~~~..':r.......::.@............n....,
      ,,~~~~~W.:........::.............+++++++
      ,~(ddd~..:l.......::*............+ccwww+
      ,)ddddD~.:........:`..A..........+iiwXw+
      ,~ddddd~.:-...:*q.::.............%%%p%p+
      ,~(ddd(~.:::`:::`:::l..m........f.++++++
      ,,)~~~~)o*.'...r..::::`:::::g*..*....e.,
      ,,,,,~~~~~~~~0~~~~II~~~.*....,,..A....,,
      P,,!,,,)~~~)~~~~()II~~~)o,,,;,,,,,,,!,,P
      ,,O,B;,,B,;,M,B,;.::..~~,,Q,B,O,,B,,,E,,

    buildings:
      hall:
        style: civic
        at: [17, 1]
        to: hall-room
        plan: |
          ...RRRRR...
          rrrRRRRR,rr
          rrrRRGRR,rr
          rrr{BkBW,rr
          wzw[snsWwzw
          wbw[WDWWwbw
      house-moss: {style: thatched, at: [8, 1], plan: cottage}
      house-dawn: {style: timbered-slate, at: [12, 19], plan: cottage}
      house-larch:
        style: boarded
        at: [31, 2]
        plan: |
          RCRRRR
          RRRRoR
          RRRRRR
          WNnWNW
          WfDlfW
      house-mine:
        style: townhouse-green
        at: [24, 20]
        to: house-mine-room
        plan: |
          RRRRR...
          RRRRR,cr
          RRGRR,rr
          UMUMU,rr
          WNnWWwzw
          WfDvWwbw
      bakery:
        style: shop
        at: [8, 10]
        plan: |
          RRRCR
          RRRRR
          RoRoR
          UMsmU
          WNnNW
          WfDfW
      inn:
        style: tavern
        at: [29, 11]
        to: inn-room
        plan: |
          ...RRRCR
          rrrRRRRR
          rrrRRARR
          rrr{MsMU
          wzw[NnNW
          wbw[fDfW

    places:
      square: [15, 10, 13, 8]
      terrace: [17, 7, 11, 2]
      park: [1, 19, 11, 9]
      pond: [2, 21, 6, 6]
      kitchen-garden: [33, 22, 5, 3]
      west-gate: [0, 16]
      east-gate: [39, 17]
      south-gate: [18, 29]
    fog: [[5, 24], [9, 26], [4, 27]]
    fireflies: [[1, 19, 11, 9]]
    properties: {title: Lantern Falls, music: town}

    expect:
      buildings: 7
      building_rows: 39
      shadow_cells: 33
      shadow_cells_on: {lawn: 28, path: 5}
      shadow_pixels: 2112
      rows_ending_at: {prop: 5, decor: 1}
      building_lit_cells: 24
      lit_cells: 37
      lamps: 7
      pools: 24
      chimneys: 6
      doors: 3
