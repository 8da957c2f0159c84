"""One road: its course in straight runs, its bridges, and how much of it is needed."""

from collections.abc import Callable, Sequence
from itertools import pairwise

import numpy as np

from forge.raster.arrays import Mask
from forge.scaffold.generate.dice import Dice, Levels
from forge.scaffold.generate.land import ON_PAVING, PATH, PAVING, Box, Land, without_slivers

Span = tuple[int, int]  # along a road: the first cell, and the one after the last

_LONGEST_GAP_JOINED = 14
_STUB = 9


class Road:
    """`along` counts cells in its direction; `side` is its top row, or its west column."""

    def __init__(self, start: int, width: int, southward: bool = False) -> None:
        self.start, self.end, self.width, self.southward = start, start, width, southward
        self.runs: list[tuple[int, int, int]] = []  # first along, last along + 1, side
        self.bridges: list[tuple[Span, int]] = []
        self.parents: list[Road | None] = [None, None]  # what its two ends join
        self.barrier: Span | None = None  # a stretch that cannot be built
        self.through = False  # built from end to end, needed or not
        self.stops: list[int] = []  # where doors and other roads need it
        self.paved: list[Span] = []
        self.laid: list[Span] = []
        self._sides: list[int] = []

    def side(self, along: int) -> int:
        return self._sides[min(max(along - self.start, 0), len(self._sides) - 1)]

    def least_side(self, first: int, after: int) -> int:
        return min(self._sides[first - self.start : after - self.start])

    def box(self, first: int, after: int, side: int) -> Box:
        if self.southward:
            return Box(side, first, self.width, after - first)
        return Box(first, side, after - first, self.width)

    def boxes(self, first: int, after: int) -> list[Box]:
        cut = ((max(a, first), min(b, after), side) for a, b, side in self.runs)
        return [self.box(a, b, side) for a, b, side in cut if a < b]

    def route(
        self, guide: Sequence[int], end_at: Callable[[int], int], hold: Mask, dice: Dice
    ) -> None:
        """Follows `guide` in steps, but never steps on `hold`. `end_at` gives a side's end."""
        first, side = self.start, guide[self.start]
        along = first + dice.between(4, 9)
        while along + self.width + 3 < end_at(side):
            step = min(max(guide[along] - side, -self.width), self.width)
            corner = self.box(along, along + self.width, side).grown(self.width)
            if step and along + 5 < end_at(side + step) and not hold[corner.cells].any():
                self._add_run(first, along + self.width - 1 + (abs(step) == self.width), side)
                first, side = along, side + step
                along += dice.between(4, 8) if abs(guide[along] - side) < 3 else 3
            along += 1
        self._add_run(first, end_at(side), side)

    def find_bridges(self, water: Mask) -> None:
        """Each spans the water under one run, and rests on a cell of either bank."""
        for first, after, side in self.runs:
            wet = water[self.box(first, after, side).cells].any(axis=int(self.southward))
            spans: list[Span] = []
            for along in (np.flatnonzero(wet) + first).tolist():
                joins = spans and along - spans[-1][1] < 3
                spans.append((spans.pop()[0] if joins else along - 1, along + 2))
            self.bridges += [(span, side) for span in spans]

    def plan_paving(self, remoteness: Levels, limit: int) -> None:
        """Long stretches only, and with no stub of earth before an end or a bridge."""
        cuts = [self.start, *(end for span, _ in self.bridges for end in span), self.end]
        for first, after in zip(cuts[::2], cuts[1::2], strict=True):
            cells = [self.box(n, n + 1, self.side(n)) for n in range(first, after)]
            urban = [n for n, (x, y, _, _) in enumerate(cells, first) if remoteness[y, x] < limit]
            for stretch in np.split(urban, np.flatnonzero(np.diff(urban) > _STUB) + 1):
                if len(stretch) > _STUB:
                    a, b = int(stretch[0]), int(stretch[-1]) + 1
                    self.paved.append(
                        (first if a - first < _STUB else a, after if after - b < _STUB else b)
                    )

    def is_paved(self, first: int, after: int) -> bool:
        return any(a <= first and after <= b for a, b in self.paved)

    def joins_paving(self, first: int, after: int) -> bool:
        return any(
            parent.is_paved(side, side + self.width)
            for parent, side in self._junctions(first, after)
        )

    def lead_to(self, land: Land, x: int, y: int, surface: int = PATH) -> None:
        """Lays a way from a cell south to this road."""
        land.lay_path(Box(x, y, 1, self.side(x) - y), surface)
        self.stops.append(x)

    def open_spans(self) -> list[Span]:
        """The stretches that can be reached from a parent."""
        if self.barrier is None:
            return [(self.start, self.end)]
        ends = (self.start, self.barrier[0]), (self.barrier[1], self.end)
        return [span for span, parent in zip(ends, self.parents, strict=True) if parent]

    def mark(self, mask: Mask) -> None:
        """Marks what it may come to cover, and beside its bridges, where no door may open."""
        boxes = [box for span in self.open_spans() for box in self.boxes(*span)]
        boxes += [self.box(*span, side - 2) for span, side in self.bridges]
        for box in boxes:
            mask[box.cells] = True

    def lay(self, land: Land) -> None:
        """Builds as much as joins its stops to a parent, and gives that parent a stop."""
        self.laid = self._needed_spans()
        for first, after in self.laid:
            for box in self.boxes(first, after):
                land.lay_path(box)
            for a, b in self.paved:
                # A dead end is paved to its end.
                a = first if self.start < first < a < first + _STUB else max(a, first)
                b = after if after - _STUB < b < after < self.end else min(b, after)
                for box in self.boxes(a, b):
                    land.lay_path(box, PAVING)
            for parent, side in self._junctions(first, after):
                parent.stops += [side, side + self.width - 1]

    def lay_bridges(self, land: Land) -> None:
        over_water, over_bank = b"I$" if self.southward else b"HG"
        for (first, after), side in self.bridges:
            if any(a < after - 1 and first + 1 < b for a, b in self.laid):
                cells = self.box(first, after, side).cells
                land.grid[cells] = np.where(land.water[cells], over_water, over_bank)

    def _junctions(self, first: int, after: int) -> list[tuple["Road", int]]:
        """The parents that a stretch reaches, and where along them."""
        ends = (first == self.start, self.runs[0][2]), (after == self.end, self.runs[-1][2])
        pairs = zip(self.parents, ends, strict=True)
        return [(parent, side) for parent, (reached, side) in pairs if parent and reached]

    def _add_run(self, first: int, after: int, side: int) -> None:
        shared = self._sides[first - self.start :]
        self._sides[first - self.start :] = [min(side, other) for other in shared]
        self._sides += [side] * (after - first - len(shared))
        self.runs.append((first, after, side))
        self.end = after

    def _needed_spans(self) -> list[Span]:
        """All of it but one gap between stops: the one that must stay open, or the longest."""
        if self.through:
            return [(self.start, self.end)]
        if not self.stops:
            return []
        gaps = list(pairwise([self.start - 1, *sorted(self.stops), self.end]))
        if self.barrier:
            before, after = next(gap for gap in gaps if gap[1] >= self.barrier[0])
        elif not all(self.parents):
            before, after = gaps[-1 if self.parents[0] else 0]
        else:
            before, after = max(gaps, key=lambda gap: gap[1] - gap[0])
            if after - before <= _LONGEST_GAP_JOINED or self.is_paved(before + 1, after):
                return [(self.start, self.end)]
        return [(a, b) for a, b in ((self.start, before + 1), (after, self.end)) if a < b]


def finish_roads(land: Land, dice: Dice) -> None:
    """Takes up the scraps of paving that junctions leave, and scatters gravel on the earth."""
    paved = np.isin(land.grid, list(ON_PAVING))
    land.grid[(land.grid == PAVING) & ~without_slivers(paved, 2)] = PATH
    land.strew(land.grid == PATH, "`", dice, 22)
