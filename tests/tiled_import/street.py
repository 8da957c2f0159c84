"""A small tileset with a tile for each kind, and maps spelled in it."""

import numpy as np

from forge.project import build_project
from tests.tiled_import.support import (
    FLIP_D,
    FLIP_X,
    SIDE,
    layer,
    png,
    tiled_map,
    tileset,
    write,
)

GRASS, WALL, ROOF, WINDOW, DOOR, SLOPE, GABLE, TUFT, TREE, LIT_WINDOW, POND, BLANK = range(12)
GIDS = {
    " ": 0,
    **{letter: n + 1 for n, letter in enumerate(".WRND>v,TL~_")},
    "<": SLOPE + 1 | FLIP_X,
    ":": GRASS + 1 | FLIP_X,
    "n": WINDOW + 1 | FLIP_X,
    "t": TREE + 1 | FLIP_D,
}
GREEN, PALE_GREEN, DARK_GREEN = (64, 128, 64), (96, 160, 96), (32, 96, 32)
GLASS, GLOW = (16, 16, 16), (255, 224, 128)

RAMPS = """
ramps:
  grass: [206020, 408040, 60a060]
  plaster: [a0a080, c0c0a0]
  glass: [101010]
"""
KINDS = """
tilesets:
  kit:
    1: wall
    2, 5-6: roof
    3: {kind: window, lit: 9}
    4: door
    8: prop
    10: water
"""


def sheet():
    tiles = np.zeros((12, SIDE, SIDE, 4), np.uint8)
    lower_left = np.tri(SIDE, dtype=bool)
    for number, area, colour in (
        (GRASS, np.s_[:], GREEN),
        (GRASS, np.s_[:, 0], PALE_GREEN),
        (WALL, np.s_[:], (192, 192, 160)),
        (ROOF, np.s_[:], (160, 64, 32)),
        (WINDOW, np.s_[1:4, 1:3], GLASS),
        (DOOR, np.s_[3:, 2:6], (96, 64, 32)),
        (SLOPE, lower_left, (160, 64, 32)),
        (GABLE, ~lower_left, (160, 64, 32)),
        (TUFT, np.s_[5:7, 2:5], PALE_GREEN),
        (TREE, np.s_[1:, 1:7], DARK_GREEN),
        (LIT_WINDOW, np.s_[1:4, 1:3], GLOW),
        (POND, np.s_[:], (32, 64, 192)),
    ):
        tiles[number][area] = (*colour, 255)
    return tiles.reshape(3, 4, SIDE, SIDE, 4).swapaxes(1, 2).reshape(3 * SIDE, 4 * SIDE, 4)


def spelled(rows, name, **fields):
    """Rows are set apart by `|`."""
    return layer([[GIDS[letter] for letter in row] for row in rows.split("|")], name, **fields)


def street(*layers, tiles=(), **fields):
    """A lawn, with layers on it. Text stands for a layer."""
    above = [
        spelled(one, f"layer {n}") if isinstance(one, str) else one
        for n, one in enumerate(layers, 1)
    ]
    lawn = layer(np.full((above[0]["height"], above[0]["width"]), GIDS["."]), "lawn")
    return tiled_map(lawn, *above, tilesets=[tileset(tiles=tiles)], **fields)


def write_street(folder, document, sections=KINDS, tiled="", more=""):
    """`tiled` and `more` are further keys of the map's `tiled`, and of the map."""
    recipe = f"maps: {{village: {{tiled: {{map: village.tmx, {tiled}}}, {more}}}}}\n"
    return write(folder, document, recipe + RAMPS + sections, {"tiles.png": png(sheet())})


def build_street(folder, document, sections=KINDS, tiled="", more=""):
    return build_project(write_street(folder, document, sections, tiled, more))
