"""Rectangles of a map's cells, and the marks that tell which cells an edit has touched."""

from typing import Any

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from forge.raster.arrays import Mask

Marks = NDArray[np.uint64]  # for each cell, a sum of the hashes of all that bears on it
_Indices = NDArray[np.intp]


class CellBoxes(Struct, frozen=True):
    """Rectangles of cells, with both ends included. They may reach off the map."""

    left: _Indices
    top: _Indices
    right: _Indices
    bottom: _Indices

    def spread(self, hashes: NDArray[np.uint64], size: tuple[int, int]) -> Marks:
        """For each cell, the sum of the hashes of the boxes that cover it."""
        steps = np.zeros((size[1] + 1, size[0] + 1), np.uint64)
        for corner, sign in zip(self._corners(*size), (1, -1, -1, 1), strict=True):
            np.add.at(steps.ravel(), corner, hashes if sign > 0 else -hashes)
        return _running_sums(steps)[:-1, :-1]

    def sums(self, marks: Marks) -> NDArray[np.uint64]:
        """For each box, the sum of the marks in it."""
        height, width = marks.shape
        totals = np.zeros((height + 1, width + 1), np.uint64)
        totals[1:, 1:] = marks
        first, east, south, last = map(_running_sums(totals).take, self._corners(width, height))
        sums: NDArray[np.uint64] = first + last - east - south
        return sums

    def touch(self, area: Mask) -> Mask:
        """For each box, whether it holds any cell of the area."""
        rows, columns = rows_of(area), rows_of(area.T)
        touches: Mask = (self.top < rows.stop) & (self.bottom >= rows.start)
        touches &= (self.left < columns.stop) & (self.right >= columns.start)
        if not ((inner := area[rows, columns]).size and inner.all()):
            x, y = columns.start, rows.start
            near = self.chosen(touches)
            near = CellBoxes(near.left - x, near.top - y, near.right - x, near.bottom - y)
            touches[touches] = near.sums(inner.astype(np.uint64)) != 0
        return touches

    def area(self, size: tuple[int, int]) -> Mask:
        """The cells that any box covers."""
        covered: Mask = self.spread(np.ones(len(self.left), np.uint64), size) != 0
        return covered

    def chosen(self, which: Mask | _Indices) -> "CellBoxes":
        return CellBoxes(self.left[which], self.top[which], self.right[which], self.bottom[which])

    def _corners(self, width: int, height: int) -> list[_Indices]:
        """In reading order, as places among the map's grid points."""
        columns = self.left.clip(0, width), (self.right + 1).clip(0, width)
        rows = self.top.clip(0, height), (self.bottom + 1).clip(0, height)
        return [y * (width + 1) + x for y in rows for x in columns]


def marks_of_looks(looks: list[Marks]) -> Marks:
    """Changes with any of them, and with their order."""
    marks = looks[0]
    for more in looks[1:]:
        marks = marks * np.uint64(0x9E3779B97F4A7C15) + more
    return marks


def rows_of(area: Mask, margin: int = 0) -> slice:
    """From its first row to its last, and `margin` further each way."""
    if not len(rows := np.flatnonzero(area.any(axis=1))):
        return slice(0, 0)
    return slice(max(int(rows[0]) - margin, 0), min(int(rows[-1]) + 1 + margin, len(area)))


def _running_sums(grid: NDArray[Any]) -> NDArray[Any]:
    """Overwrites the grid."""
    return grid.cumsum(axis=0, out=grid).cumsum(axis=1, out=grid)
