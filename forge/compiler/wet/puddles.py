"""A few puddles, each somewhere in a block of two cells by two. Every map shares them."""

import numpy as np
from numpy.typing import NDArray

from forge.compiler.seasons.masks import depth_below, moved, smoothed
from forge.raster.arrays import Mask
from forge.raster.hashing import hash32

SHAPES = 24

# Green. A puddle shows where this passes 1 - wetness, so the shallowest are for downpours.
_DEPTHS, _DEEPER = (150, 110, 110, 40), 70
# Blue. The far edge mirrors its bank, and the near edge catches the light.
_FAR_EDGE, _OPEN, _NEAR_EDGE, _GLINT = 56, 150, 200, 255


def paint_puddles(side: int) -> NDArray[np.uint32]:
    """By shape: green and blue as in the wet tiles, and 0 beside the puddle."""
    return np.array([_puddle(number, side) for number in range(SHAPES)], np.uint32)


def _puddle(number: int, side: int) -> NDArray[np.uint32]:
    water, dot = _outline(number, side), max(side // 16, 1)
    below_bank = depth_below(water)
    mirror = np.where(moved(water, 0, -dot), _OPEN, _NEAR_EDGE)
    mirror[below_bank < dot] = _FAR_EDGE
    middle = water & moved(water, 0, dot) & moved(water, 0, -dot)
    middle &= moved(middle, 2 * dot, 0) & moved(middle, -2 * dot, 0)
    if middle.any():
        rows, columns = np.nonzero(middle)
        for share, length in ((4, 3), (12, 2))[: 1 + (len(rows) > 24 * dot * dot)]:
            y, x = rows[len(rows) * share // 16], columns[len(rows) * share // 16]
            dash = slice(y, y + dot), slice(x, x + length * dot)
            mirror[dash][middle[dash]] = _GLINT
    depth = _DEPTHS[number % len(_DEPTHS)] + _DEEPER * middle
    texels: NDArray[np.uint32] = ((depth << 8 | mirror << 16) * water).astype(np.uint32)
    return texels


def _outline(number: int, side: int) -> Mask:
    """Flat ellipses that overlap. Lengths are in 32nds of a cell."""

    def between(least: int, most: int, use: int) -> int:
        return least + hash32(number, use) % (most - least + 1)

    across = 9 + number * 13 // SHAPES
    down = across * 2 // 5 + 1
    reach_x, reach_y = across * 4 // 3 + 2, down * 3 // 2 + 3
    x, y = between(reach_x, 64 - reach_x, 0), between(reach_y, 64 - reach_y, 1)
    lean = 1 if between(0, 1, 2) else -1
    lobes = [
        (x, y, across, down),
        (
            x + lean * across * 2 // 3,
            y + between(down // 2, down * 3 // 4, 3),
            across * 2 // 3,
            down * 3 // 4,
        ),
        (
            x - lean * across * 2 // 3,
            y - between(0, down * 3 // 4, 4),
            across * 3 // 5,
            down * 2 // 3,
        ),
    ]
    centres = (2 * np.arange(2 * side, dtype=np.int64) + 1) * 16  # times `side`, to stay whole
    water = np.zeros((2 * side, 2 * side), np.bool_)
    for x, y, across, down in lobes:
        east, south = (centres - x * side) * down, (centres[:, None] - y * side) * across
        water |= east**2 + south**2 <= (across * down * side) ** 2
    return smoothed(water, np.ones_like(water))
