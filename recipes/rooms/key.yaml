# What each character means in the drawings of rooms. Each run climbs one ramp.
keys:
  rooms: {
    "#": stone/0,  # the darkest ink
    "~": "211b3355",  # a see-through shadow, which suits any floor
    "1": stone/1, "2": stone/2, "3": stone/3, "4": stone/4, "5": stone/5, "6": stone/6,
    "7": slate/2, "8": slate/3, "9": slate/4, "0": slate/5,
    a: wood/1, b: wood/2, c: wood/3, d: wood/4, e: wood/5,
    f: plaster/0, g: plaster/1, h: plaster/2, i: plaster/3, j: plaster/4,
    k: leaf/1, l: leaf/2, m: leaf/3, n: leaf/4, o: leaf/5, p: leaf/6,
    q: moss/2, r: moss/3, s: moss/4, t: moss/5,
    w: thatch/2, x: thatch/3, y: thatch/4, z: thatch/5,
    A: clay/1, B: clay/2, C: clay/3, D: clay/4, E: clay/5,
    F: slate/1, G: water/2, H: water/3, I: water/4, J: water/5, K: water/6,
    M: glow/1, N: glow/2, O: glow/3,
    Q: blossom/1, R: blossom/2, S: blossom/3, T: blossom/4, U: blossom/5,
    V: earth/1, W: earth/2, X: earth/3, Y: earth/4, Z: earth/5,
  }
