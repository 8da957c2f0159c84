"""Plans the roads: highways from west to east, avenues between them, streets between those.

Every road begins on one of the rank above, so whatever is built of them is connected.
"""

from collections.abc import Callable
from itertools import pairwise

import numpy as np

from forge.bundle.model import Mask
from forge.scaffold.generate.dice import Dice, Levels
from forge.scaffold.generate.land import PATH, PAVING, Box, Land, grown, without_slivers
from forge.scaffold.generate.roads import Road
from forge.scaffold.generate.squares import Square
from forge.scaffold.generate.waters import Line
from forge.scaffold.generate.zones import CENTRE, TOWN

_HIGHWAY_SPACING = 50
_AVENUE_SWAY = 3
_LONGEST_FOOTBRIDGE = 11


def sketch_highways(land: Land, dice: Dice) -> list[Line]:
    """The row that each highway aims for, column by column."""
    count = max(1, (land.height + 8) // _HIGHWAY_SPACING)
    spacing = land.height // (count + 1)
    # Neighbours bend together, so that the streets between them keep their distance.
    bends = dice.hills((count, land.width), 3, 72).astype(np.int64) - 128
    reach = min(spacing // 3, land.height // 16)
    return [
        (number + 1) * land.height // (count + 1) + 2 + bend * reach // 128
        for number, bend in enumerate(bends)
    ]


def plan_highways(land: Land, guides: list[Line], squares: list[Square], dice: Dice) -> list[Road]:
    hold = grown(land.water, 2)
    for square in squares:
        hold[square.surroundings.cells] = True
    highways = []
    for guide in guides:
        road = Road(0, 2)
        road.route(guide.tolist(), lambda _: land.width, hold, dice)
        road.find_bridges(land.water)
        road.through = True
        highways.append(road)
    return highways


class Planner:
    """Fills the bands between highways with avenues and streets."""

    def __init__(self, land: Land, remoteness: Levels, squares: list[Square], dice: Dice) -> None:
        self.avenues: list[Road] = []
        self.streets: list[Road] = []
        self._land, self._remoteness, self._squares, self._dice = land, remoteness, squares, dice
        self._banks = grown(land.water, 2)
        self._obstacles = grown(land.taken, 1) | self._banks

    def fill_band(self, upper: Road | None, lower: Road | None) -> None:
        """`None` is the map's edge."""
        land = self._land
        top = np.array([upper.side(x) if upper else 0 for x in range(land.width)])
        bottom = np.array([lower.side(x) if lower else land.height - 4 for x in range(land.width)])
        columns = self._avenue_columns(top, bottom, upper)
        avenues = [self._avenue(x, upper, lower) for x in columns]
        if avenues:
            self._dice.pick(avenues).through = True
        self.avenues += avenues
        for west, east in pairwise([None, *avenues, None]):
            if west or east:
                self._fill_quarter(west, east, top, bottom, lower is None)

    def _avenue_columns(self, top: Line, bottom: Line, upper: Road | None) -> list[int]:
        land, dice = self._land, self._dice
        rows = np.arange(int(top.min()), int(bottom.max()) + 4)[:, None]
        inside = (rows >= top - 2) & (rows <= bottom + 3)
        wet = land.water[rows[:, 0]] & inside
        # An avenue may cross a brook, but keeps clear of rivers, ponds and squares.
        closed = wet.sum(axis=0) > 6
        closed |= (wet & ((rows < top + 9) | (rows > bottom - 7))).any(axis=0)
        closed |= (land.built[rows[:, 0]] & inside & (rows > top + 2)).any(axis=0)
        closed[:4] = closed[-4:] = True
        usable = np.flatnonzero(~grown(closed[None], _AVENUE_SWAY + 3)[0])
        columns = []
        for stretch in np.split(usable, np.flatnonzero(np.diff(usable) > 1) + 1):
            if len(stretch):
                x = int(stretch[0]) + dice.below(min(len(stretch), 12))
                while x <= stretch[-1]:
                    if not columns or x - columns[-1] > 16:
                        columns.append(x)
                    x += dice.between(28, 46)
        return columns

    def _avenue(self, x: int, upper: Road | None, lower: Road | None) -> Road:
        land, dice = self._land, self._dice
        guide = (x + dice.wave(land.height, 18, _AVENUE_SWAY)).tolist()
        start = upper.side(x) if upper else 0
        road = Road(upper.side(guide[start]) + 1 if upper else 0, 2, southward=True)
        guide[road.start] = guide[start]
        road.route(guide, _end_on(lower, land.height), self._banks, dice)
        road.find_bridges(land.water)
        road.parents = [upper, lower]
        road.through = dice.percent(15)
        return road

    def _fill_quarter(
        self, west: Road | None, east: Road | None, top: Line, bottom: Line, last: bool
    ) -> None:
        first = west.side(west.start) if west else 0
        after = east.side(east.start) if east else self._land.width
        middle = (first + after) // 2
        depth = int((bottom - top)[first:after].sum()) // (after - first)
        remoteness = self._remoteness[(top[middle] + bottom[middle]) // 2, middle]
        count = max(1, (depth + 2) // 9)
        for number in range(1, count + last):
            guide = (top + (bottom - top) * number // count).tolist()
            remoteness = self._remoteness[guide[middle], middle]
            self._street(west, east, guide, 2 if remoteness < TOWN else 1)

    def _street(self, west: Road | None, east: Road | None, guide: list[int], width: int) -> None:
        land = self._land
        near_start = west.side(west.start) if west else 0
        road = Road(west.side(guide[near_start]) + 1 if west else 0, width)
        guide[road.start] = guide[near_start]
        road.route(guide, _end_on(east, land.width), self._banks, self._dice)
        road.parents = [west, east]
        road.find_bridges(land.water)
        if not self._dice.percent(45):
            road.bridges = []
        road.bridges = [bridge for bridge in road.bridges if self._crosses(road, *bridge)]
        road.barrier = self._barrier(road)
        self.streets.append(road)

    def _crosses(self, road: Road, span: tuple[int, int], side: int) -> bool:
        """Whether a bridge would be short, and span a river instead of skirting a bank."""
        first, after = span
        if after - first > _LONGEST_FOOTBRIDGE or first < road.start + 4 or after > road.end - 4:
            return False
        beside = (road.box(first, after, side + offset) for offset in (-4, 4))
        return all(self._land.water[box.cells].any() for box in beside)

    def _barrier(self, road: Road) -> tuple[int, int] | None:
        blocked = np.zeros(self._land.width, np.bool_)
        for box in road.boxes(road.start, road.end):
            blocked[box.cells[1]] |= self._obstacles[box.cells].any(axis=0)
        for (first, after), _ in road.bridges:
            blocked[first - 2 : after + 2] = False
        columns = np.flatnonzero(blocked)
        return (int(columns[0]), int(columns[-1]) + 1) if len(columns) else None


def pave_centres(land: Land, remoteness: Levels, dice: Dice) -> None:
    paved = (land.grid == PAVING) | (land.grid == PATH) & (remoteness < CENTRE)
    land.grid[without_slivers(paved, 2)] = PAVING
    land.strew(land.grid == PATH, "`", dice, 22)


def _end_on(other: Road | None, edge: int) -> Callable[[int], int]:
    return lambda side: other.side(side) + 1 if other else edge
