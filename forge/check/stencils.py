"""Lays masks of pixels on a map as bits, a strip of cells at a time, so memory stays small."""

from collections.abc import Iterator, Sequence

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from forge.bundle.model import Cell
from forge.raster.arrays import Mask
from forge.raster.bits import Bits, pack_bits, unpack_bits
from forge.raster.joins import ranges
from forge.raster.tiling import cut_cells

Numbers = NDArray[np.intp]

_PIXELS_AT_ONCE = 2**24


class Strip(Struct, frozen=True):
    """Whole rows of a map. Its bits have a row for each cell, in reading order."""

    top: int
    bottom: int
    width: int
    side: int

    def cut(self, grid: NDArray[np.generic]) -> NDArray[np.intp]:
        return grid[self.top : self.bottom].ravel().astype(np.intp)

    def blank(self) -> Bits:
        cells = (self.bottom - self.top) * self.width
        return np.zeros((cells, -(-(self.side**2) // 64)), np.uint64)

    def marked(self, bits: Bits) -> Iterator[tuple[Cell, Cell]]:
        """Each cell with a bit set, and the first such pixel of the map."""
        places = np.flatnonzero(bits.any(axis=1))
        firsts = unpack_bits(bits[places], self.side**2).argmax(axis=1)
        for place, first in zip(places.tolist(), firsts.tolist(), strict=True):
            y, x = divmod(place + self.top * self.width, self.width)
            yield (x, y), (x * self.side + first % self.side, y * self.side + first // self.side)


def strips(size: Cell, side: int) -> list[Strip]:
    width, height = size
    rows = max(_PIXELS_AT_ONCE // (width * side**2), 1)
    return [Strip(top, min(top + rows, height), width, side) for top in range(0, height, rows)]


class Stencil(Struct, frozen=True, eq=False):
    """A mask's cells, counted from the cell on which it is laid."""

    x: Numbers
    y: Numbers
    bits: Bits

    @classmethod
    def of(cls, mask: Mask, left: int, top: int, side: int) -> "Stencil":
        rows, columns = mask.shape
        across, down = (left % side + columns) // side + 1, (top % side + rows) // side + 1
        whole = np.zeros((down * side, across * side), np.bool_)
        whole[top % side :, left % side :][:rows, :columns] = mask
        bits = pack_bits(cut_cells(whole, side))
        used = np.flatnonzero(bits.any(axis=1))
        return cls(used % across + left // side, used // across + top // side, bits[used])


class Stencils:
    """Stencils, each with the cells on which it is laid."""

    def __init__(self, laid: Sequence[tuple[Stencil, Numbers]]) -> None:
        self._laid = [(stencil, at) for stencil, at in laid if len(stencil.x)]

    def on(self, strip: Strip) -> Bits:
        """All that any of them covers."""
        union = strip.blank()
        for stencil, at in self._laid:
            first, last = strip.top - stencil.y[-1], strip.bottom - stencil.y[0]
            near = at[(at[:, 1] >= first) & (at[:, 1] < last)]
            count = max(_PIXELS_AT_ONCE // 64 // stencil.bits.size, 1)
            for start in range(0, len(near), count):
                _lay(union, stencil, near[start : start + count], strip)
        return union


def _lay(union: Bits, stencil: Stencil, at: Numbers, strip: Strip) -> None:
    x, y = at[:, :1] + stencil.x, at[:, 1:] + stencil.y
    inside = (x >= 0) & (x < strip.width) & (y >= strip.top) & (y < strip.bottom)
    places = ((y - strip.top) * strip.width + x)[inside]
    covered = np.nonzero(inside)[1]
    for word in range(union.shape[1]):  # numpy is quick at this only along one axis
        np.bitwise_or.at(union[:, word], places, stencil.bits[:, word].take(covered))


def boxes_over(size: Cell, side: int, boxes: Numbers) -> NDArray[np.int32]:
    """How many boxes touch each cell. A box is its left, top, right and bottom, in pixels."""
    left, top, right, bottom = _in_cells(size, side, boxes[(boxes[:, 2:] > boxes[:, :2]).all(1)])
    edges = np.zeros((size[1] + 1, size[0] + 1), np.int32)
    for y, x, step in ((top, left, 1), (top, right, -1), (bottom, left, -1), (bottom, right, 1)):
        np.add.at(edges, (y, x), step)
    return edges.cumsum(axis=0, dtype=np.int32).cumsum(axis=1, dtype=np.int32)[:-1, :-1]


def blocks_touched(size: Cell, block_px: int, boxes: Numbers) -> tuple[Numbers, Numbers]:
    """Each pair of a box and a square block that it touches, on a map of `size` blocks."""
    left, top, right, bottom = _in_cells(size, block_px, boxes)
    box, number = ranges(np.zeros_like(left), (right - left) * (bottom - top))
    y, x = np.divmod(number, (right - left)[box])
    return box, (top[box] + y) * size[0] + left[box] + x


def _in_cells(size: Cell, side: int, boxes: Numbers) -> Numbers:
    rounding = np.array([0, 0, side - 1, side - 1])
    cells: Numbers = ((boxes + rounding) // side).clip(0, [*size, *size])
    return cells.T
