"""Rivers that cross the map from north to south, the brooks that feed them, and ponds."""

from itertools import pairwise, product

import numpy as np
from numpy.typing import NDArray

from forge.raster.arrays import Mask
from forge.scaffold.generate.dice import Dice
from forge.scaffold.generate.land import WATER, Box, Land, grown, near, without_slivers

NARROWEST = 3
_RIVER_SPACING = 170
_OUTER_BANK = 9  # columns to the map's edge: an avenue always fits there
_ROOM_FOR_A_LAKE = 128  # the map's width
_ROOM_BESIDE_A_POND = 33  # rows between two highways

Line = NDArray[np.int64]


def dig_rivers(land: Land, dice: Dice) -> list[Line]:
    """Returns the column of each river's west bank, row by row."""
    count = max(1, land.width // _RIVER_SPACING)
    strip = land.width // count
    rivers = []
    for number in range(count):
        # A single river keeps to one side, which leaves the middle to the square.
        share = dice.between(35, 65) if count > 1 else dice.pick((25, 75))
        middle = dice.wave(land.height, min(strip // 2, 52), min(strip // 10 + strip // 80 * 4, 26))
        middle += number * strip + strip * share // 100
        middle += dice.wave(land.height, 12, min(strip // 20, 4))
        swell = dice.hills((land.height,), 26).astype(np.int64)
        widths = NARROWEST + min(strip // 100, 1) + swell * swell * min(strip // 24, 6) // 256**2
        west = np.clip(middle - widths // 2, _OUTER_BANK, land.width - _OUTER_BANK - widths)
        for y, (x, width) in enumerate(zip(west.tolist(), widths.tolist(), strict=True)):
            land.flood(Box(x, y - 1, width, NARROWEST + 1))
        rivers.append(west)
    return rivers


def dig_brooks(
    land: Land, rivers: list[Line], highways: list[Line], reserved: Mask, dice: Dice
) -> None:
    """Gives a river a brook or a lake here and there, midway between two highways."""
    edges = [np.zeros(land.width, np.int64), *highways, np.full(land.width, land.height)]
    for (upper, lower), river in product(pairwise(edges), rivers):
        course = (upper + lower) // 2 + dice.wave(land.width, 13, 4) - 1
        mouth = int(river[course[river[course[0]]]]) + 1
        if dice.percent(45) or not land.water[course[mouth] + 1, mouth]:
            continue
        if land.width >= _ROOM_FOR_A_LAKE and dice.percent(30):
            source, width, height = mouth, dice.between(30, 44), dice.between(19, 25)
        else:
            source, width, height = mouth + dice.pick((-1, 1)) * dice.between(30, 60), 15, 11
        if not width < source < land.width - width:
            continue
        columns = range(min(mouth, source), max(mouth, source) + 1)
        bed = [Box(x - 1, int(course[x]), NARROWEST + 1, NARROWEST) for x in columns]
        pond = Box(source - width // 2, int(course[source]) + 1 - height // 2, width, height)
        roomy = (lower - upper)[columns].min() >= height // 2 + _ROOM_BESIDE_A_POND
        if roomy and not any(reserved[box.cells].any() for box in (pond, *bed)):
            for box in bed:
                land.flood(box)
            dig_pond(land, pond, dice)


def dig_pond(land: Land, box: Box, dice: Dice) -> None:
    """An uneven oval that stays within the box."""
    ys, xs = np.indices((box.height, box.width))
    across = (2 * xs + 1 - box.width) * 16 // box.width
    down = (2 * ys + 1 - box.height) * 16 // box.height
    shore = 60 + dice.hills(ys.shape, box.height // 3 + 1, box.width // 4 + 1).astype(np.int64)
    land.flood(box, without_slivers(across * across + down * down < shore, NARROWEST))
    land.ponds.append(box)


def dress_waters(land: Land, dice: Dice) -> None:
    open_water = land.water & (land.grid == WATER)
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
