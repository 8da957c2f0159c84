"""A wall that holds up a highway: rivers fall over it, and avenues go down it by steps."""

import numpy as np

from forge.raster.arrays import Mask
from forge.scaffold.generate.dice import Dice
from forge.scaffold.generate.land import Box, Land, near
from forge.scaffold.generate.roads import Road
from forge.scaffold.generate.waters import Line

DEPTH = 12  # rows below a highway in which its wall may stand


def build_terrace(land: Land, highway: Road, avenues: Mask, dice: Dice) -> Line:
    """Returns the row of the wall's top, column by column. Its foot is one row below."""
    tops = _course(land, highway, avenues, dice)
    rows = tops.tolist()
    for x, y in enumerate(rows):
        if land.water[y : y + 2, x].any():
            land.flood(Box(x, y - 1, 1, 4))
            land.draw(x, y, "VVv")
        else:
            corner = max(rows[max(x - 1, 0) : x + 2]) - y
            face = "#" * corner + dice.pick("#####&") + dice.pick("^^^^^^^^^^^^^^^^yyy/")
            land.draw(x, y, face)
            land.walls[y : y + len(face), x] = True
    return tops


def cut_steps(land: Land) -> None:
    land.grid[land.walls & land.roads] = ord("S")


def _course(land: Land, highway: Road, avenues: Mask, dice: Dice) -> Line:
    """Level runs, which turn only where nothing crosses them."""
    kerb = np.zeros(land.width, np.int64)
    for first, after, side in highway.runs:
        kerb[first:after] = np.maximum(kerb[first:after], side + highway.width)
    below = np.minimum(kerb + np.arange(DEPTH)[:, None], land.height - 1), np.arange(land.width)
    crossed = (land.water[below] | avenues[below]).any(axis=0, keepdims=True)
    busy = near(crossed, 3, 3, 0, 0)[0].tolist()
    tops, first = np.zeros_like(kerb), 0
    while first < land.width:
        after = first + dice.between(6, 12)
        while after < land.width and (busy[after] or after > land.width - 4):
            after += 1
        tops[first:after] = kerb[max(first - 2, 0) : after + 2].max() + 1
        first = after
    return tops
