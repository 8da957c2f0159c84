"""A whole project in one file, for tests to mistype."""

import numpy as np

from forge.raster.png_write import encode_png
from tests.support import write_project

CLEAN = """\
tile_size: 8
ramps:
  grass: ["001122", "1e3456", "#3a7a44"]
  stone:
    - "#404858"
    - "#8890a0"
sheets:
  village: {image: ../art/Village.png}
tiles:
  lawn: {kind: ground, art: village/0}
  wall: {kind: wall, art: village/1}
  roof: {kind: roof, art: village/1, band: false}
  pond:
    kind: water
    art:
      key:
        "~": "1e3456"
      pixels: |
        ~~~~~~~~
        ~~~~~~~~
        ~~~~~~~~
        ~~~~~~~~
        ~~~~~~~~
        ~~~~~~~~
        ~~~~~~~~
        ~~~~~~~~
styles:
  cottage:
    legend: {R: roof, W: wall}
light:
  phases:
    dusk: {from: "17:30"}
maps:
  town:
    ground: lawn
    outdoors: true
    legend:
      ".": lawn
      "~": pond
      "#": wall
    grid: |
      ######
      #....#
      #...~#
      #....#
    buildings:
      home:
        style: cottage
        at: [1, 1]
        plan: |
          RR
          WW
"""

SHEET = encode_png(
    np.array([[(0x3A, 0x7A, 0x44, 255)] * 8 + [(0x88, 0x90, 0xA0, 255)] * 8] * 8, np.uint8)
)


def edited(*pairs):
    text = CLEAN
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert old in text, old
        text = text.replace(old, new, 1)
    return text


def project(folder, recipe=CLEAN, more=None):
    data = recipe.encode() if isinstance(recipe, str) else recipe
    return write_project(folder, {"town/town.yaml": data, "art/Village.png": SHEET, **(more or {})})
