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
  $: [path, bridge-down]
  # Boundaries
  "#": terrace-wall
  "&": [terrace-wall, creeper]
  "^": terrace-foot
  "/": [terrace-foot, culvert]
  y: [terrace-foot, ivy]
  S: steps
  "+": fence
  h: hedge
  # Woods
  O: [long-grass, oak]
  P: [long-grass, pine]
  E: [long-grass, beech]
  M: [long-grass, maple]
  B: [long-grass, bush]
  ";": [long-grass, fern]
  "!": [long-grass, bluebells]
  "?": [long-grass, toadstools]
  "6": [long-grass, boulder]
  "7": [long-grass, stump]
  "9": [long-grass, daisies]
  # Gardens and fields
  Q: oak
  R: beech
  "2": maple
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
  "8": [soil, sunflowers]
  "3": [soil, haystack]
  X: [soil, scarecrow]
  # On paving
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
  "4": [path, paving, well]
  "5": [path, paving, barrel]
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
  "<": sheep-facing-west
  ">": sheep-facing-east
  "1": haystack
