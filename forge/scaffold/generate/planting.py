"""Lamps along the roads, and then trees and small plants on whatever is still free."""

import numpy as np

from forge.raster.arrays import Mask
from forge.scaffold.generate.dice import Dice
from forge.scaffold.generate.land import LAWN, LONG_GRASS, Box, Land, grown, near, without_slivers
from forge.scaffold.generate.roads import Road

_LAMP_REACH = 7  # no other lamp stands this near


def light_roads(land: Land, roads: list[Road]) -> None:
    dark = grown(land.built, 4) & ~grown(np.isin(land.grid, list(b"lLJ")), _LAMP_REACH)
    # A lamp is two cells tall, and must not hide a window or stand in a bridge's rail.
    spots = ~land.taken & ~near(land.built | np.isin(land.grid, list(b"HG")), 0, 0, 1, 0)
    for road in roads:
        for first, after in road.laid:
            for along in range(first, after):
                side = road.side(along)
                for beside in (side - 1, side + road.width):
                    x, y = (beside, along) if road.southward else (along, beside)
                    if x < land.width and y < land.height and dark[y, x] and spots[y, x]:
                        land.put(x, y, "l")
                        dark[Box(x, y, 1, 1).grown(_LAMP_REACH).cells] = False


def plant_woods(land: Land, wild: Mask, dice: Dice) -> None:
    # A ragged edge, and no wood too small to be one.
    ragged = dice.hills(land.shape, 4, 5)
    verge = grown(land.taken, 1) | grown(land.taken, 2) & (ragged > 128)
    floor = wild & ~verge
    floor = without_slivers(floor & grown(without_slivers(floor, 7), 3), 2)
    floor = without_slivers(floor & ~(grown(~floor, 1) & (ragged < 90)), 2)
    land.grid[floor] = LONG_GRASS
    glades = dice.hills(land.shape, 8, 10) < 36
    trunks = floor & ~glades & _spaced(land, 2, 3, dice) & ~near(land.taken, 1, 1, 2, 0)
    stands = dice.hills(land.shape, 26, 30)
    land.strew(trunks & (stands < 95), "PPPPPPPE", dice)
    land.strew(trunks & (stands >= 95) & (stands < 195), "OOOOEEEP", dice)
    land.strew(trunks & (stands >= 195), "MMMOOE", dice)
    land.strew(floor & ~land.taken, "BBB;;;;!!?67", dice, 36)
    land.strew(floor & glades & ~land.taken, "!!9", dice, 50)
    land.taken |= floor


def plant_greens(land: Land, dice: Dice) -> None:
    """Trees, bushes and flowers between the houses, on the banks and in the meadows."""
    plain = (land.grid == LAWN) | (land.grid == LONG_GRASS)
    features = ~plain & ~land.water & ~land.roads | land.built
    # A crown may reach over water or the edge of a road, but hides nothing else.
    room = ~land.taken & ~near(features, 1, 1, 2, 0) & ~near(land.roads, 0, 0, 1, 0)
    room &= ~near(land.grid == ord("l"), 1, 1, 0, 2)
    trunks = room & _spaced(land, 3, 3, dice)
    tall = ~near(features | land.roads, 1, 1, 3, 0)
    land.strew(trunks & tall & grown(land.water, 1), "WWWR", dice, 130)
    land.strew(trunks & ~land.taken & grown(land.built, 3), "RRRRAAC", dice, 190)
    copses = dice.hills(land.shape, 9, 11) // 3 * 2 + 40
    land.strew(trunks & ~land.taken & tall, "QQQQQRRRRRR2", dice, copses)
    free = ~land.taken & ~near(land.built, 0, 0, 0, 1)  # a bush behind a chimney looks like smoke
    land.strew(free & grown(land.built, 1), "bbbr", dice, 26)
    drifts = dice.hills(land.shape, 5, 6)
    land.strew(~land.taken & (drifts > 185), "*", dice, 90)
    land.strew(~land.taken & (drifts < 55), "'", dice, 80)
    land.strew(~land.taken, "bb**'o", dice, 7)


def _spaced(land: Land, down: int, across: int, dice: Dice) -> Mask:
    """One cell in every block of that size, never two side by side."""
    blocks = land.height // down + 1, land.width // across + 2
    rows, columns = np.indices(blocks)
    ys = rows * down + dice.speckle(blocks) % max(down - 1, 2)
    xs = (
        columns * across
        + dice.speckle(blocks) % (across - 1)
        + dice.speckle((blocks[0], 1)) % across
    )
    mask = np.zeros((land.height + 2 * down, land.width + 3 * across), np.bool_)
    mask[ys, xs] = True
    return mask[: land.height, : land.width]
