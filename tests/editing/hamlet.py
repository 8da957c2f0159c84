"""A bare Tiled map with two houses, two trees and a lamp, none of them labelled."""

import numpy as np

from tests.tiled_import.support import FLIP_X, SIDE, layer, png, tiled_map, tileset, write

COLUMNS = 6
GRASS, TREE, LAMP = 3, 4, 5  # the house is the sheet's left half; the others stand two tiles tall
GLASS_PX = 8 + 3, 8 + 19  # on the map, in the first house's western window
FLAME_PX = 10 * 8 + 2, 5 * 8 + 2
RECIPE = "# The village\nmaps: {village: {tiled: village.tmx}}\n"


def sheet():
    pixels = np.zeros((3 * SIDE, COLUMNS * SIDE, 4), np.uint8)
    for area, colour in (
        (np.s_[:16, :24], (160, 64, 32)),
        (np.s_[16:, :24], (220, 210, 180)),
        (np.s_[18:22, 2:6], (80, 150, 220)),
        (np.s_[18:22, 18:22], (80, 150, 220)),
        (np.s_[18, 2:4], (110, 180, 240)),
        (np.s_[:8, 24:32], (64, 128, 64)),
        (np.s_[1:11, 33:39], (24, 80, 40)),
        (np.s_[11:15, 35:37], (110, 60, 30)),
        (np.s_[1:15, 43:46], (40, 40, 50)),
        (np.s_[1:5, 42:47], (250, 220, 120)),
    ):
        pixels[area] = (*colour, 255)
    return pixels


def write_hamlet(folder, recipe=RECIPE):
    things = np.zeros((8, 12), np.int64)
    for left in (1, 6):
        things[1:4, left : left + 3] = np.arange(3) + COLUMNS * np.arange(3)[:, None] + 1
    things[5:7, [1, 4]] = [[TREE + 1], [TREE + 1 + COLUMNS]]
    things[5:7, 10] = [LAMP + 1 | FLIP_X, LAMP + 1 + COLUMNS | FLIP_X]
    layers = layer(np.full(things.shape, GRASS + 1), "lawn"), layer(things, "things")
    return write(
        folder, tiled_map(*layers, tilesets=[tileset()]), recipe, {"tiles.png": png(sheet())}
    )
