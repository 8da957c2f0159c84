"""Layers that grow as pieces are put on cells."""

import numpy as np
from numpy.typing import NDArray

from forge.bundle.model import Layer, Role
from forge.compiler.scene.instances import Indices
from forge.raster.arrays import Rows


class LayerStack:
    def __init__(self, name: str, role: Role, shape: tuple[int, ...], parts: bool = False) -> None:
        self._name, self._role, self._parts = name, role, parts
        self._shape = shape
        self._height = np.zeros(shape[0] * shape[1], np.uint16)
        self._grids: list[Rows] = []

    @property
    def depth(self) -> int:
        return len(self._grids)

    def highest_cell(self) -> int:
        return int(self._height.argmax())

    def push(self, cells: Indices, ids: Rows) -> NDArray[np.uint16]:
        """Puts each piece on top of what its cell has, and returns the depth at which it lies.

        `cells` are y * width + x, each named once. No piece is the empty one.
        """
        depths = self._height[cells]
        counts = np.bincount(depths).tolist()
        if len(counts) > len(self._grids):
            self._grids.append(np.zeros(len(self._height), np.int32))
        for depth, (grid, count) in enumerate(zip(self._grids, counts, strict=False)):
            if count:
                here = slice(None) if count == len(cells) else depths == depth
                grid[cells[here]] = ids[here]
        self._height[cells] = depths + 1
        return depths

    def layers(self, at_least_one: bool = False) -> list[Layer]:
        grids = self._grids or [np.zeros(self._shape, np.int32)] * at_least_one
        return [
            Layer(
                name=f"{self._name}-{depth + 1}" if depth else self._name,
                role=self._role,
                parts=self._parts,
                rows=grid.reshape(self._shape),
            )
            for depth, grid in enumerate(grids)
        ]
