"""Plans the roads: highways from west to east, avenues between them, streets between those.

Every road begins on one of the rank above, so whatever is built of them is connected.
"""

from collections.abc import Callable
from itertools import pairwise

import numpy as np

from forge.raster.arrays import Mask
from forge.scaffold.generate import terraces
from forge.scaffold.generate.dice import Dice, Levels
from forge.scaffold.generate.land import Box, Land, grown, near
from forge.scaffold.generate.patterns import patterns
from forge.scaffold.generate.roads import Road
from forge.scaffold.generate.sites import build_site, site_box
from forge.scaffold.generate.waters import Line
from forge.scaffold.generate.zones import CENTRE, SUBURB

_HIGHWAY_SPACING = 50
_AVENUE_SWAY = 3
_LEAST_AVENUE_GAP = 17
_STREET_SPACING = 9
_LONG_STREET = 28  # may be paved though it meets no paving
_LANDMARK_PERCENT = 30
_LANDMARK_GAP = 14
_TERRACE_PERCENT = 25
_LONGEST_FOOTBRIDGE = 11


def sketch_highways(land: Land, dice: Dice) -> list[Line]:
    """The row that each highway aims for, column by column."""
    count = max(1, (land.height - 22) // _HIGHWAY_SPACING)
    spacing = land.height // (count + 1)
    # Neighbours bend together, so that the streets between them keep their distance.
    bends = dice.hills((count, land.width), 3, 72).astype(np.int64) - 128
    reach = min(spacing // 4, land.height // 16)
    return [
        (number + 1) * land.height // (count + 1) + 2 + bend * reach // 128
        for number, bend in enumerate(bends)
    ]


def plan_highways(land: Land, guides: list[Line], reserved: Mask, dice: Dice) -> list[Road]:
    hold = grown(land.water, 2) | reserved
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

    def __init__(self, land: Land, remoteness: Levels, dice: Dice) -> None:
        self.avenues: list[Road] = []
        self.streets: list[Road] = []
        self._land, self._remoteness, self._dice = land, remoteness, dice
        self._planned = np.zeros(land.shape, np.bool_)
        self._squares = land.taken & ~land.water & ~land.roads
        self._landmarks = self._squares.copy()
        self._straight = grown(land.water, 2)  # where no road may step sideways
        self._obstacles = land.taken | grown(land.roads, 1) | self._straight

    def fill_band(self, upper: Road | None, lower: Road | None) -> None:
        """`None` is the map's edge."""
        land = self._land
        top = np.array([upper.side(x) if upper else 0 for x in range(land.width)])
        bottom = np.array([lower.side(x) if lower else land.height - 4 for x in range(land.width)])
        terraced = upper is not None and self._dice.percent(_TERRACE_PERCENT)
        if terraced:
            for x, y in enumerate(top.tolist()):
                self._straight[y : y + terraces.DEPTH - 2, x] = True
        avenues = [self._avenue(guide, upper, lower) for guide in self._avenue_guides(top, bottom)]
        if avenues:
            self._dice.pick(avenues).through = True
        self.avenues += avenues
        if lower:
            lower.mark(self._planned)
        if upper and terraced:
            top = terraces.build_terrace(land, upper, self._planned, self._dice)
            rows = slice(int(top.min()) - 1, int(top.max()) + 4)
            self._obstacles[rows] |= grown(land.walls[rows], 1)
        for west, east in pairwise([None, *avenues, None]):
            if west or east:
                self._fill_quarter(west, east, top, bottom, lower)

    def _avenue_guides(self, top: Line, bottom: Line) -> list[list[int]]:
        land, dice = self._land, self._dice
        rows = np.arange(int(top.min()), int(bottom.max()) + 4)[:, None]
        inside = (rows >= top - 2) & (rows <= bottom + 3)
        wet = land.water[rows[:, 0]] & inside
        # An avenue may cross a brook, but keeps clear of rivers, ponds and squares.
        closed = wet.sum(axis=0) > 6
        closed |= (wet & ((rows < top + 9) | (rows > bottom - 7))).any(axis=0)
        closed |= (self._squares[rows[:, 0]] & inside & (rows > top + 2)).any(axis=0)
        closed[:3] = closed[-3:] = True
        usable = np.flatnonzero(~near(closed[None], 2, 3, 0, 0)[0])
        guides, previous = [], -_LEAST_AVENUE_GAP
        for stretch in np.split(usable, np.flatnonzero(np.diff(usable) > 1) + 1):
            x = int(stretch[0]) + dice.below(min(len(stretch), 12)) if len(stretch) else land.width
            while x in stretch:
                if x - previous >= _LEAST_AVENUE_GAP:
                    sway = dice.wave(land.height, 18, _AVENUE_SWAY)
                    guides.append(np.clip(x + sway, stretch[0], stretch[-1]).tolist())
                    previous = x
                x += dice.between(30, 50)
        return guides

    def _avenue(self, guide: list[int], upper: Road | None, lower: Road | None) -> Road:
        land, dice = self._land, self._dice
        road = _branch(upper, guide, 2, southward=True)
        road.route(guide, _end_on(lower, land.height), self._straight, dice)
        road.find_bridges(land.water)
        road.parents = [upper, lower]
        road.through = dice.percent(12)
        road.plan_paving(self._remoteness, CENTRE)
        road.mark(self._planned)
        return road

    def _fill_quarter(
        self, west: Road | None, east: Road | None, top: Line, bottom: Line, lower: Road | None
    ) -> None:
        """Streets from south to north, so that each can give way to a landmark on the last."""
        first = west.side(west.start) if west else 0
        after = east.side(east.start) if east else self._land.width
        if after - first < 10:
            return
        middle = (first + after) // 2
        depth = int((bottom - top)[first:after].sum()) // (after - first)
        count = max(1, (depth + 4) // _STREET_SPACING)
        road = lower
        for number in range(count - (lower is not None), 0, -1):
            if road and self._dice.percent(_LANDMARK_PERCENT):
                self._add_landmark(road, first, after)
            guide = (top + (bottom - top) * number // count).tolist()
            wet = self._land.water[guide[first:after], range(first, after)].any()
            bridged = bool(wet) and self._dice.percent(45)
            width = 2 if bridged or self._remoteness[guide[middle], middle] < CENTRE + 20 else 1
            road = self._street(west, east, guide, width, bridged)

    def _add_landmark(self, road: Road, first: int, after: int) -> None:
        site = self._dice.pick(patterns().landmarks)
        for a, b in road.open_spans():
            least, most = max(a, first) + 3, min(b, after) - site.width - 2
            if least <= most:
                left = self._dice.between(least, most)
                box = site_box(site, road, left)
                # With room to walk round it, and a town round that.
                room = Box(box.x - 1, box.y - 1, box.width + 2, box.height)
                apart = not self._landmarks[room.grown(_LANDMARK_GAP).cells].any()
                fits = self._land.is_free(room) and not self._planned[room.cells].any()
                if apart and fits and self._remoteness[box.y, left] < SUBURB:
                    build_site(self._land, site, road, left, self._dice)
                    self._obstacles[box.cells] = self._landmarks[box.cells] = True
                    return

    def _street(
        self, west: Road | None, east: Road | None, guide: list[int], width: int, bridged: bool
    ) -> Road:
        land = self._land
        road = _branch(west, guide, width)
        road.route(guide, _end_on(east, land.width), self._straight, self._dice)
        road.parents = [west, east]
        if bridged:
            road.find_bridges(land.water)
        road.bridges = [bridge for bridge in road.bridges if self._crosses(road, *bridge)]
        road.barrier = self._barrier(road)
        if width > 1:
            road.plan_paving(self._remoteness, CENTRE)
            road.paved = [
                (a, b) for a, b in road.paved if road.joins_paving(a, b) or b - a > _LONG_STREET
            ]
        road.mark(self._planned)
        self.streets.append(road)
        return road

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


def _branch(parent: Road | None, guide: list[int], width: int, southward: bool = False) -> Road:
    """A road that begins on `parent`, near `guide`, or else at the map's edge."""
    if parent is None:
        return Road(0, width, southward)
    side = guide[parent.side(guide[parent.side(parent.start)])]
    road = Road(parent.side(side) + 1, width, southward)
    guide[road.start] = side
    return road


def _end_on(other: Road | None, edge: int) -> Callable[[int], int]:
    return lambda side: other.side(side) + 1 if other else edge
