# More styles and plans, for a town of many houses. buildings.yaml explains the characters.
styles:
  timbered-green: {like: timbered, swap: {clay: moss}}
  townhouse-slate: {like: townhouse, swap: {clay: slate}}
  timbered-brown: {like: timbered, swap: {clay: wood}}
  timbered-plum:
    like: timbered
    swap: &plum
      {clay/1: wood/1, clay/2: blossom/1, clay/3: blossom/2, clay/4: blossom/3, clay/5: blossom/4}
  townhouse-plum: {like: townhouse, swap: *plum}
  shingled:
    like: townhouse
    legend:
      R: shingled-roof
      C: [shingled-roof, chimney]
      o: [shingled-roof, dormer]
    swap: {clay: wood}
  stone:
    like: timbered
    legend:
      W: stone-wall
      N: [stone-wall, leaded-window]
      f: [stone-wall, flower-box]
      n: [stone-wall, cottage-door-head]
      D: [stone-wall, cottage-door]
  stone-slate: {like: stone, swap: {clay: slate}}
  boarded-brown: {like: boarded, swap: {clay: wood}}

plans:
  cot-1: |
    RCRR
    RRRR
    WnNW
    WDfW
  cot-2: |
    RRCR
    RRRR
    WNnW
    WfDW
  cot-3: |
    RRRCR
    RRRRR
    WNnNW
    WfDfW
  low-1: |
    RCRR
    RRRR
    RRRR
    WNnW
    WfDW
  low-2: |
    RRCR
    RRRR
    RRRR
    WnNW
    WDfW
  low-3: |
    RRRCR
    RRRRR
    RRARR
    WNnNW
    WfDfW
  low-4: |
    RCRRR
    RRRRR
    RRRRR
    WNnNW
    WWDfW
  low-5: |
    RCRRRR
    RRRRRR
    RRRARR
    WNWnNW
    WfWDfW
  low-6: |
    RRRRCR
    RRRRRR
    RRARRR
    WNnWNW
    WfDWfW
  attic-1: |
    RRCR
    RoRR
    RRRR
    WNnW
    WfDW
  attic-2: |
    RCRRR
    RRRoR
    RRRRR
    WnNNW
    WDffW
  attic-3: |
    RRCRR
    RoRoR
    RRRRR
    WNnNW
    WfDfW
  cabin-1: |
    RCRRR
    RRRoR
    RRRRR
    WNnWW
    WfDlW
  cabin-2: |
    RRCR
    RRRR
    RRRR
    WnNW
    WDlW
  row-1: |
    RCR
    RRR
    RRR
    UMU
    WnW
    WDW
  row-2: |
    RRR
    RoR
    RRR
    UMU
    WnW
    WDW
  row-3: |
    RCR
    RRR
    UMU
    WnW
    WDW
  row-4: |
    RRCR
    RRRR
    RRRR
    UMMU
    WNnW
    WfDW
  row-5: |
    RCRR
    RRoR
    RRRR
    UmMU
    WnNW
    WDfW
  row-6: |
    RCRR
    RRRR
    UMMU
    WnNW
    WDWW
  row-7: |
    RRCR
    RRRR
    UMmU
    WNnW
    WfDW
  row-8: |
    RRR
    RRR
    RAR
    UMU
    WnW
    WDW
  row-9: |
    RRR
    RoR
    UMU
    WnW
    WDW
  tall-1: |
    RRRCR
    RRRRR
    RRARR
    UMUMU
    WNnNW
    WfDfW
  tall-2: |
    RRRRR
    RRRRR
    RRGRR
    UMUMU
    WNnNW
    WfDfW
  tall-3: |
    RCRRR
    RRRRR
    RoRoR
    UMmMU
    WnNNW
    WDffW
  wing-1: |
    RRRRR...
    RRRRR,cr
    RRGRR,rr
    UMUMU,rr
    WNnWWwzw
    WfDWWwbw
  wing-2: |
    RRCR...
    RRRR,rr
    RRRR,rr
    UMMU,rr
    WnNWwzw
    WDfWwbw
  shop-1: |
    RRRCR
    RRRRR
    RoRoR
    UMsmU
    WNnNW
    WfDfW
  shop-2: |
    RCRR
    RRRR
    RRRR
    UMsU
    WNnW
    WfDW
  inn-1: |
    ...RRRCR
    rrrRRRRR
    rrrRRARR
    rrr{MsMU
    wzw[NnNW
    wbw[fDfW
  inn-2: |
    RCRRR
    RRRRR
    RRARR
    UMsMU
    WNnNW
    WfDfW
  hall: |
    ...RRRRR...
    rrrRRRRR,rr
    rrrRRGRR,rr
    rrr{BkBW,rr
    wzw[snsWwzw
    wbw[WDWWwbw
  chapel: |
    RRRRR
    RRRRR
    RRGRR
    WBkBW
    WsnsW
    WWDWW
