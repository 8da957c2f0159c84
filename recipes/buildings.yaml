# Styles of building, and plans that several buildings share. A character means the same part in
# every style, so a plan can be built in any style that has its characters:
#
#   R roof     A gable     G great gable   C chimney    o dormer
#   U upper storey         M its window    m its closed shutters
#   W wall     N window    f flower box    n door head  D door
#   r w c z b  an annex's roof, wall, chimney, window and flower box; `,` is its roof in shadow
#   { [        the main wall's west end, with an annex's roof or wall running in behind it
styles:
  # Whitewash under thatch.
  thatched:
    legend:
      R: thatched-roof
      A: [thatched-roof, thatched-gable]
      C: [thatched-roof, chimney]
      W: plaster-wall
      N: [plaster-wall, casement]
      f: [plaster-wall, flower-box]
      n: [plaster-wall, cottage-door-head]
      D: [plaster-wall, cottage-door]
    swap: {clay: moss}

  # Half-timbered, under clay tiles.
  timbered:
    legend:
      R: tiled-roof
      A: [tiled-roof, tiled-gable]
      G: [tiled-roof, timber-gable-end, great-gable]
      C: [tiled-roof, chimney]
      o: [tiled-roof, dormer]
      U: upper-storey
      M: [upper-storey, leaded-window]
      m: [upper-storey, closed-shutters]
      W: timber-wall
      N: [timber-wall, casement]
      f: [timber-wall, flower-box]
      n: [timber-wall, porch-door-head]
      D: [timber-wall, porch-door]
      r: annex-roof
      ",": [annex-roof, lee-shadow]
      c: [annex-roof, chimney]
      w: annex-wall
      z: [annex-wall, casement]
      b: [annex-wall, flower-box]
  timbered-slate: {like: timbered, swap: {clay: slate}}

  # A whitewashed ground floor under a timbered one.
  townhouse:
    like: timbered
    legend:
      W: plaster-wall
      N: [plaster-wall, casement]
      f: [plaster-wall, flower-box]
      v: [plaster-wall, ivy]
      n: [plaster-wall, porch-door-head]
      D: [plaster-wall, porch-door]
  townhouse-green: {like: townhouse, swap: {clay: moss}}

  shop:
    like: townhouse
    legend:
      R: hipped-roof
      C: [hipped-roof, chimney]
      o: [hipped-roof, dormer]
      N: [plaster-wall, shop-window]
      f: [plaster-wall, bread-shelf]
      s: [upper-storey, bakery-sign]
      n: [plaster-wall, cottage-door-head]
      D: [plaster-wall, cottage-door]

  tavern:
    like: timbered
    legend:
      W: stone-wall
      N: [stone-wall, casement]
      f: [stone-wall, flower-box]
      s: [upper-storey, inn-sign]
      "{": [annex-roof, upper-storey]
      "[": [annex-wall, stone-wall]
      n: [stone-wall, porch-door-head]
      D: [stone-wall, porch-door]

  # Weatherboards under shingles.
  boarded:
    like: timbered
    legend:
      R: shingled-roof
      C: [shingled-roof, chimney]
      o: [shingled-roof, dormer]
      W: plank-wall
      N: [plank-wall, leaded-window]
      f: [plank-wall, flower-box]
      l: [plank-wall, log-stack]
      n: [plank-wall, cottage-door-head]
      D: [plank-wall, cottage-door]
    swap: {clay/1: wood/1, clay/2: blossom/1, clay/3: blossom/2, clay/4: blossom/3, clay/5: blossom/4}

  # Dressed stone, with a bell on the ridge.
  civic:
    like: timbered
    legend:
      G: [tiled-roof, stone-gable-end, great-gable, belfry]
      W: stone-wall
      k: [stone-wall, clock]
      B: [stone-wall, banner]
      s: [stone-wall, sconce]
      n: [stone-wall, hall-door-head]
      D: [stone-wall, hall-door]
      "{": [annex-roof, stone-wall]
      "[": [aisle-wall, stone-wall]
      w: aisle-wall
      z: [aisle-wall, arched-window]
      b: [aisle-wall, flower-box]
    swap: {clay: slate}

plans:
  cottage: |
    RRRRCR
    RRRRRR
    RRARRR
    WNnWNW
    WfDWfW
