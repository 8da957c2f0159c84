sheets:
  sand: {image: ../art/sand.png, author: forge, licence: CC0}
tiles:
  meadow: {kind: ground, variants: [{from: kit/0, weight: 3}, {from: kit/0, flip: x}]}
  sand: {kind: ground, edges: {block: {sheet: sand}}, joins: [kind/door]}
  fence: {kind: prop, edges: {sides: {none: kit/10, ew: kit/5}}}
  autumn-tree: {like: tree, swap: {grass: wood}}
styles:
  blue-hut: {like: hut, swap: {fire/0: sea/1}}
plans:
  small: |
    RRR
    WDN
shadows: {band: 3}
light:
  phases:
    dusk: {from: 18:30, veil: {colour: ff9646, alpha: 40/255}}
weather:
  preset: daily
  states: [clear, overcast, {name: rain, cover: wet}, heavy_rain, {name: snow, cover: snow}]
sprites:
  rain: {alpha: 180}
checks:
  severity: {unused: error}
properties: {title: Harbour}
