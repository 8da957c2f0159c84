"""Rivers that cross the map from north to south, the brooks that feed them, and ponds."""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from forge.scaffold.generate.dice import Dice
from forge.scaffold.generate.land import Box, Land, grown, near, without_slivers

NARROWEST = 3
_RIVER_SPACING = 170
_ROOM_FOR_A_BROOK = 38  # rows between two highways

Line = NDArray[np.int64]


def dig_rivers(land: Land, dice: Dice) -> list[Line]:
    """Returns the column of each river's west bank, row by row."""
    count = max(1, land.width // _RIVER_SPACING)
    strip = land.width // count
    rivers = []
    for number in range(count):
        # A single river keeps to one side, which leaves the middle to the square.
        share = dice.between(35, 65) if count > 1 else dice.pick((22, 72))
        west = number * strip + strip * share // 100
        west += dice.wave(land.height, 64, min(strip // 7, 22))
        west += dice.wave(land.height, 15, min(strip // 20, 5))
        swell = dice.hills((land.height,), 26).astype(np.int64)
        widths = NARROWEST + min(strip // 100, 1) + swell * swell * min(strip // 24, 6) // 256**2
        west = np.maximum(west - widths // 2, 2)
        for y, (x, width) in enumerate(zip(west.tolist(), widths.tolist(), strict=True)):
            _flood(land, Box(x, y - 1, width, NARROWEST + 1))
        rivers.append(west)
    return rivers


def dig_brooks(land: Land, rivers: list[Line], highways: list[Line], dice: Dice) -> None:
    """Each runs from a pond to a river, midway between two highways."""
    edges = [np.zeros(land.width, np.int64), *highways, np.full(land.width, land.height)]
    for upper, lower in pairwise(edges):
        for river in rivers:
            if not dice.percent(40):
                continue
            course = (upper + lower) // 2 + dice.wave(land.width, 13, 4) - 1
            mouth = int(river[course[river[(upper[0] + lower[0]) // 2]]]) + 1
            source = mouth + dice.pick((-1, 1)) * dice.between(30, 60)
            if not 12 < source < land.width - 12:
                continue
            columns = range(min(mouth, source), max(mouth, source) + 1)
            bed = [Box(x - 1, int(course[x]), NARROWEST + 1, NARROWEST) for x in columns]
            meets_river = land.water[course[mouth] + 1, mouth]
            if meets_river and (lower - upper)[columns].min() >= _ROOM_FOR_A_BROOK:
                for box in bed:
                    _flood(land, box)
                dig_pond(land, Box(source - 7, int(course[source]) - 4, 15, 11), dice)


def dig_pond(land: Land, box: Box, dice: Dice) -> None:
    """An uneven oval that stays within the box."""
    ys, xs = np.indices((box.height, box.width))
    across = (2 * xs + 1 - box.width) * 16 // box.width
    down = (2 * ys + 1 - box.height) * 16 // box.height
    shore = 130 + dice.hills(ys.shape, 5, 5).astype(np.int64) * 2 // 3
    land.flood(without_slivers(across * across + down * down < shore, NARROWEST), box)
    land.ponds.append(box)


def dress_waters(land: Land, dice: Dice) -> None:
    open_water = land.grid == ord("~")
    deep = without_slivers(~grown(~land.water, 1) & open_water, 2)
    land.grid[deep] = ord("d")
    clear = open_water & ~grown(land.roads, 1)
    shallows = clear & grown(~land.water, 1)
    beds = dice.hills(land.shape, 7, 7)
    land.strew(shallows, "0", dice, 8)
    land.strew(shallows & (beds > 160), "))))(", dice, 110)
    land.strew(shallows & (beds < 60), "(", dice, 50)
    land.strew(deep & clear, "D", dice, 5)
    bank = grown(land.water, 1) & ~land.taken & ~near(land.built, 0, 0, 1, 0)
    land.strew(bank & (land.grid == ord(".")), "oob**'|", dice, 30)


def _flood(land: Land, box: Box) -> None:
    land.flood(np.ones_like(land.water[box.cells]), box)
