"""Chooses each cell's look and frame from its neighbours and its place."""

from itertools import accumulate

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from forge.compiler.kit.brushes import Brush
from forge.compiler.kit.edges import NEIGHBOURS
from forge.compiler.kit.model import Stack
from forge.compiler.scene.instances import Indices
from forge.compiler.scene.model import NO_BUILDING
from forge.raster.arrays import Rows
from forge.raster.hashing import cell_hash

_BITS = np.array([[bit] for bit in NEIGHBOURS], np.uint8)
_CELLS_AT_ONCE = 2**14  # few enough to stay in the processor's cache


class StackGrid(Struct, frozen=True):
    """The stacks of brushes in a legend, and which of them each cell has."""

    stacks: list[Stack]
    cells: Rows


class LookChooser:
    def __init__(self, grid: StackGrid, parts: StackGrid, owner: Rows, corners: Rows) -> None:
        """`corners` holds each building's (x, y)."""
        self._corners = corners
        self._grid, self._parts = _Joiner(grid), _Joiner(parts)
        self._owner = _bordered(owner, NO_BUILDING)
        self._width = owner.shape[1]
        self._steps = np.array([[dy * (self._width + 2) + dx] for dx, dy in NEIGHBOURS.values()])

    def choose(self, brush: Brush, cells: Indices, in_building: bool) -> Rows:
        """Look * frame count + frame, for each of `cells`, which are y * width + x."""
        choice, frame_count = brush.choice, brush.parts[0].ids.shape[1]
        if not choice.edges and len(choice.weights) == 1 and frame_count == 1:
            return np.zeros(len(cells), np.int32)
        y = cells // self._width  # several times quicker than divmod
        x = cells - y * self._width
        bordered = cells + 2 * y + (self._width + 3)
        if choice.edges:
            looks = choice.look_by_mask.take(self._masks(brush, bordered, in_building))
        else:
            looks = np.zeros(len(cells), np.intp)
        if len(choice.weights) > 1:
            left, top = self._corners[self._owner[bordered]].T if in_building else (0, 0)
            totals = np.array([*accumulate(choice.weights)], np.int64)
            rolls = cell_hash(brush.tile, x - left, y - top) % totals[-1]
            looks = np.where(looks, looks, totals.searchsorted(rolls, "right"))
        if frame_count > 1:
            looks = looks * frame_count + (brush.phase[0] * x + brush.phase[1] * y) % frame_count
        return looks.astype(np.int32)

    def _masks(self, brush: Brush, bordered: Indices, in_building: bool) -> NDArray[np.uint8]:
        is_block = brush.choice.edges == "block"
        steps = self._steps[: 8 if is_block else 4]
        part_joins = self._parts.table(brush, False)
        grid_joins = None if in_building else self._grid.table(brush, is_block)
        masks = np.empty(len(bordered), np.uint8)
        for start in range(0, len(bordered), _CELLS_AT_ONCE):
            here = bordered[start : start + _CELLS_AT_ONCE]
            beside = steps + here  # a row for each neighbour
            joined = part_joins.take(self._parts.cells.take(beside))
            if grid_joins is None:
                joined &= self._owner.take(beside) == self._owner.take(here)
            else:
                joined |= grid_joins.take(self._grid.cells.take(beside))
            masks[start : start + len(here)] = (joined * _BITS[: len(steps)]).sum(0, np.uint8)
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

    def table(self, brush: Brush, off_map: bool) -> NDArray[np.bool_]:
        """To be indexed by `cells`."""
        joined = np.zeros(self._off_map + 1, np.bool_)
        joined[[n for name in brush.joins for n in self._stacks_by_name.get(name, ())]] = True
        joined[self._off_map] = off_map
        return joined


def _bordered(grid: Rows, value: int) -> Rows:
    """Flat, with a border one cell wide, so that every cell has eight neighbours to look at."""
    bordered = np.full((grid.shape[0] + 2, grid.shape[1] + 2), value, np.int32)
    bordered[1:-1, 1:-1] = grid
    return bordered.ravel()
