"""Cuts a map into chunks, each with a digest of all that can shade it."""

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from forge.compiler.scene.instances import Indices
from forge.raster.joins import ranges

CHUNK = 16  # cells a side


class CellBoxes(Struct, frozen=True):
    """Rectangles of cells, with both ends included."""

    left: Indices
    top: Indices
    right: Indices
    bottom: Indices


class Chunks(Struct, frozen=True):
    width: int  # of the map, in cells
    height: int

    @property
    def across(self) -> int:
        return -(-self.width // CHUNK)

    @property
    def count(self) -> int:
        return self.across * -(-self.height // CHUNK)

    def locate(self, x: Indices, y: Indices) -> tuple[Indices, Indices]:
        """Each cell's chunk, and its place in that."""
        return y // CHUNK * self.across + x // CHUNK, y % CHUNK * CHUNK + x % CHUNK

    def touched_by(self, boxes: CellBoxes) -> tuple[Indices, Indices]:
        """Every pair of a box and a chunk that overlap."""
        left, top = boxes.left.clip(0) // CHUNK, boxes.top.clip(0) // CHUNK
        columns = (boxes.right.clip(max=self.width - 1) // CHUNK - left + 1).clip(0)
        rows = (boxes.bottom.clip(max=self.height - 1) // CHUNK - top + 1).clip(0)
        box, number = ranges(np.zeros_like(left), columns * rows)
        y, x = np.divmod(number, columns[box])
        return box, (top[box] + y) * self.across + left[box] + x

    def sums(self, chunk: Indices, hashes: NDArray[np.uint64]) -> NDArray[np.uint64]:
        totals = np.zeros(self.count, np.uint64)
        np.add.at(totals, chunk, hashes)
        return totals
