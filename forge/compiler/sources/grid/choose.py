"""Chooses each cell's look and frame from its neighbours and its place."""

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from forge.compiler.kit.edges import NEIGHBOURS
from forge.compiler.kit.model import Stack
from forge.compiler.scene.instances import Indices
from forge.compiler.scene.model import NO_BUILDING
from forge.compiler.sources.grid.tiers import Tier
from forge.raster.arrays import Mask, Rows
from forge.raster.hashing import seeded_hash

_BITS = np.array([[bit] for bit in NEIGHBOURS], np.uint8)
_CELLS_AT_ONCE = 2**14  # few enough to stay in the processor's cache

_JoinRule = tuple[frozenset[str], bool]  # what a brush joins, and whether it joins the map's edge


class StackGrid(Struct, frozen=True):
    """The stacks of brushes in a legend, and which of them each cell has."""

    stacks: list[Stack]
    cells: Rows


class _Joins(Struct, frozen=True):
    rule: Indices  # by brush
    parts: Mask  # by rule, and by a neighbour's stack
    grid: Mask | None  # a building's parts join only their own building's


class LookChooser:
    def __init__(self, grid: StackGrid, parts: StackGrid, owner: Rows, corners: Rows) -> None:
        """`corners` holds each building's (x, y)."""
        self._corners = corners
        self._grid, self._parts = _Joiner(grid), _Joiner(parts)
        self._owner = _bordered(owner, NO_BUILDING)
        self._width = owner.shape[1]
        self._steps = np.array([[dy * (self._width + 2) + dx] for dx, dy in NEIGHBOURS.values()])

    def choose(self, tier: Tier, brushes: Indices, cells: Indices, in_building: bool) -> Rows:
        """Look * frame count + frame, for each of `cells`, which are y * width + x.

        `brushes` says which of the tier's each has.
        """
        cases, joins = np.empty(len(cells), np.int32), self._joins(tier, in_building)
        for start in range(0, len(cells), _CELLS_AT_ONCE):
            some = slice(start, start + _CELLS_AT_ONCE)
            cases[some] = self._cases(tier, brushes[some], cells[some], joins)
        return cases

    def _cases(self, tier: Tier, brushes: Indices, cells: Indices, joins: _Joins) -> Indices:
        y = cells // self._width  # several times quicker than divmod
        x = cells - y * self._width
        bordered, looks = cells + 2 * y + (self._width + 3), np.zeros(len(cells), np.intp)
        for count in (4, 8):
            if len(own := np.flatnonzero((tier.neighbours == count).take(brushes))):
                masks = self._masks(brushes[own], bordered[own], count, joins)
                looks[own] = tier.look_by_mask.take(tier.first_look.take(brushes[own]) + masks)
        if len(own := np.flatnonzero(tier.varies.take(brushes) & (looks == 0))):
            brush, in_building = brushes[own], joins.grid is None
            left, top = self._corners[self._owner[bordered[own]]].T if in_building else (0, 0)
            hashes = seeded_hash(tier.seed.take(brush), x[own] - left, y[own] - top)
            before = tier.weights_up_to[tier.first_variant]
            rolls = before.take(brush) + hashes % np.diff(before).take(brush)
            found = tier.weights_up_to.searchsorted(rolls, "right") - 1
            looks[own] = found - tier.first_variant.take(brush)
        if len(own := np.flatnonzero((tier.frames > 1).take(brushes))):
            frames, (across, down) = tier.frames[brushes[own]], tier.phase[:, brushes[own]]
            looks[own] = looks[own] * frames + (across * x[own] + down * y[own]) % frames
        return looks

    def _joins(self, tier: Tier, in_building: bool) -> _Joins:
        rules: dict[_JoinRule, int] = {}
        rule = [
            rules.setdefault((brush.joins, count == 8), len(rules)) if count else 0
            for brush, count in zip(tier.brushes, tier.neighbours.tolist(), strict=True)
        ]
        parts = self._parts.table([(names, False) for names, _ in rules])
        return _Joins(np.array(rule), parts, None if in_building else self._grid.table([*rules]))

    def _masks(
        self, brushes: Indices, bordered: Indices, count: int, joins: _Joins
    ) -> NDArray[np.uint8]:
        rule, beside = joins.rule.take(brushes), self._steps[:count] + bordered
        joined = joins.parts.take(rule * joins.parts.shape[1] + self._parts.cells.take(beside))
        if joins.grid is None:
            joined &= self._owner.take(beside) == self._owner.take(bordered)
        else:
            joined |= joins.grid.take(rule * joins.grid.shape[1] + self._grid.cells.take(beside))
        masks: NDArray[np.uint8] = (joined * _BITS[:count]).sum(0, np.uint8)
        return masks


class _Joiner:
    """Says which cells of a grid a brush joins."""

    def __init__(self, grid: StackGrid) -> None:
        self._off_map = len(grid.stacks)
        self.cells = _bordered(grid.cells, self._off_map)
        self._stacks_by_name: dict[str, list[int]] = {}  # by what a tile's `joins` may call them
        for index, stack in enumerate(grid.stacks):
            for brush in stack:
                for name in (brush.tile, f"kind/{brush.kind}"):
                    self._stacks_by_name.setdefault(name, []).append(index)

    def table(self, rules: list[_JoinRule]) -> Mask:
        """A row for each rule, to be indexed by `cells`."""
        joined = np.zeros((len(rules), self._off_map + 1), np.bool_)
        for row, (names, off_map) in zip(joined, rules, strict=True):
            row[[n for name in names for n in self._stacks_by_name.get(name, ())]] = True
            row[self._off_map] = off_map
        return joined


def _bordered(grid: Rows, value: int) -> Rows:
    """Flat, with a border one cell wide, so that every cell has eight neighbours to look at."""
    bordered = np.full((grid.shape[0] + 2, grid.shape[1] + 2), value, np.int32)
    bordered[1:-1, 1:-1] = grid
    return bordered.ravel()
