"""How remote each cell is, from 0 on a square to 255 in the deepest wood.

Each level covers as many cells as any other, so a zone is the same share of every map.
"""

import numpy as np

from forge.scaffold.generate.dice import Dice, Levels
from forge.scaffold.generate.land import Box, Land
from forge.scaffold.generate.squares import Square

# The level at which each zone ends.
CENTRE, TOWN, SUBURB = 50, 100, 134

_FARTHEST = 160


def measure_remoteness(land: Land, squares: list[Square], dice: Dice) -> Levels:
    distance = np.full(land.shape, _FARTHEST * 8, np.int32)
    rustic = np.zeros(land.shape, np.bool_)
    for square in squares:
        rows, columns = Box(square.x, square.y, 1, 1).grown(_FARTHEST).cells
        down = np.abs(np.arange(land.height, dtype=np.int32)[rows, None] - square.y + 4) * 9
        across = np.abs(np.arange(land.width, dtype=np.int32)[columns] - square.x) * 8
        octagon = np.maximum(down, across) + np.minimum(down, across) * 3 // 8
        octagon = octagon * 100 // square.pull
        nearer = octagon < distance[rows, columns]
        distance[rows, columns][nearer] = octagon[nearer]
        rustic[rows, columns][nearer] = not square.is_town
    distance *= 90 + dice.hills(land.shape, 70, 84).astype(np.int32)
    distance >>= 8
    distance *= 260 + dice.hills(land.shape, 18, 20).astype(np.int32)
    distance >>= 8
    # The edge of the map is country.
    for depth in range(6):
        distance[[depth, -1 - depth]] += (6 - depth) * 40
        distance[:, [depth, -1 - depth]] += (6 - depth) * 40
    counts = np.bincount(distance.ravel()).astype(np.int64)
    levels = (np.cumsum(counts) - counts) * 256 // distance.size
    in_villages = np.maximum(levels, TOWN - 22 + levels // 2)  # they have no paved centre
    return np.where(
        rustic, in_villages.astype(np.uint8)[distance], levels.astype(np.uint8)[distance]
    )
