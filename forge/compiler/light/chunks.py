"""Cuts a map into chunks, to find what lies near what."""

import numpy as np
from msgspec import Struct

from forge.compiler.scene.instances import Indices
from forge.raster.areas import CellBoxes
from forge.raster.joins import ranges

CHUNK = 16  # cells a side


class Chunks(Struct, frozen=True):
    width: int  # of the map, in cells
    height: int

    @property
    def across(self) -> int:
        return -(-self.width // CHUNK)

    def touched_by(self, boxes: CellBoxes) -> tuple[Indices, Indices]:
        """Every pair of a box and a chunk that overlap."""
        left, top = boxes.left.clip(0) // CHUNK, boxes.top.clip(0) // CHUNK
        columns = (boxes.right.clip(max=self.width - 1) // CHUNK - left + 1).clip(0)
        rows = (boxes.bottom.clip(max=self.height - 1) // CHUNK - top + 1).clip(0)
        box, number = ranges(np.zeros_like(left), columns * rows)
        y, x = np.divmod(number, columns[box])
        return box, (top[box] + y) * self.across + left[box] + x
