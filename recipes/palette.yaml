# The town's colours. Each ramp runs from dark to light: shadows lean blue and purple, lights lean
# yellow. Ramps may share their darkest steps, as long as they agree on what lies below.
ramps:
  # Ground. Step 0 is never drawn, so that a shadow always shows.
  grass: ["2b5852", "3b7358", "508e5b", "76b05b", "92c464", "b8d97c"]
  meadow: ["2b5852", "3b7358", "66a352"]  # long grass, which must not look like the lawn's shade
  earth: ["673c3b", "806052", "9c7a60", "b9966e", "d8ba84", "e9d3a0"]
  # Paving is drawn in two close tones. Each has a ramp, so that its shade is a long step away.
  sett: ["211b33", "3d3954", "5a5770", "7d788a", "a0979b", "cabfaf"]
  mortar: ["211b33", "3d3954", "5a5770", "8b8594", "b4a9a2"]
  water: ["211b33", "2c3057", "2d5a82", "37759c", "4a96b2", "78bfcc", "c4e9e4"]

  # Materials.
  stone: ["211b33", "3d3954", "5a5770", "7d788a", "a0979b", "b9afa6", "dbd2bd"]
  wood: ["211b33", "432a38", "673c3b", "8f5a40", "b67e4c", "d8a866"]
  plaster: ["8a6f78", "b3948c", "d6b9a0", "eed9b6", "fdf3d6"]
  glow: ["b94e42", "e8893a", "fbb848", "ffdf78", "fff6c4"]
  skin: ["211b33", "432a38", "673c3b", "b8705a", "e3a07c", "f8cba4"]

  # Plants.
  leaf: ["211b33", "1b3942", "22544a", "2f7549", "4c9744", "80bd4a", "c0dd6e"]
  blossom: ["211b33", "523256", "874c74", "bd6e8e", "e99aae", "fbcfd2"]
  # These four are as long as `leaf`, and take its place in spring and autumn.
  bud: ["211b33", "22544a", "2f7549", "4c9744", "80bd4a", "c0dd6e", "e6f2a2"]
  gold: ["211b33", "432a38", "87593a", "b98a3f", "e0a83c", "f6cd50", "fdeb94"]
  amber: ["211b33", "5a2638", "8c3640", "b94e42", "e8893a", "fbb848", "ffdf78"]
  scarlet: ["211b33", "451c35", "72223a", "a22c38", "d04638", "ec7846", "f8b070"]

  # Snow, in the two ramps that forge lays it in.
  winter-snow: ["515b93", "8395cb", "b9caef", "e8effa"]
  winter-snow-bright: ["3b4273", "6977b1", "9fb2e1", "d2dff6", "fbfcfe"]

  # Roofs and cloth. All are six steps long, so any one swaps for another.
  clay: ["211b33", "5a2638", "8c3640", "b94e42", "d9714e", "f0a06c"]
  slate: ["211b33", "2c3057", "3e4a7a", "536798", "708bb4", "9db6d0"]
  moss: ["211b33", "1b3942", "2a5f64", "3b807a", "59a38c", "92c9a6"]
  thatch: ["211b33", "432a38", "87593a", "b98a3f", "dab352", "f1d980"]

# One key for all the outdoor art, so that a character means the same colour in every drawing.
# Each run of letters or digits climbs one ramp.
keys:
  town: {
    "#": stone/0,  # the darkest ink
    "~": "1b394255",  # a see-through shadow, which suits any ground
    "=": "2d5a8266",  # see-through deep water
    "+": "fbb84848", "-": "fbb84820",  # the haze round a flame
    "1": stone/1, "2": stone/2, "3": stone/3, "4": stone/4, "5": stone/5, "6": stone/6,
    "7": slate/2, "8": slate/3, "9": slate/4, "0": slate/5,
    a: wood/1, b: wood/2, c: wood/3, d: wood/4, e: wood/5,
    f: plaster/0, g: plaster/1, h: plaster/2, i: plaster/3, j: plaster/4,
    k: leaf/1, l: leaf/2, m: leaf/3, n: leaf/4, o: leaf/5, p: leaf/6,
    q: meadow/2, r: grass/1, s: grass/2, t: grass/3, u: grass/4, v: grass/5,
    w: thatch/2, x: thatch/3, y: thatch/4, z: thatch/5,
    A: clay/1, B: clay/2, C: clay/3, D: clay/4, E: clay/5,
    F: water/1, G: water/2, H: water/3, I: water/4, J: water/5, K: water/6,
    M: glow/1, N: glow/2, O: glow/3, P: glow/4,
    Q: blossom/1, R: blossom/2, S: blossom/3, T: blossom/4, U: blossom/5,
    V: earth/1, W: earth/2, X: earth/3, Y: earth/4, Z: earth/5,
    ";": winter-snow/1, ":": winter-snow/2, "^": winter-snow/3, "*": winter-snow-bright/4,
  }
