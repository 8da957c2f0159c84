"""Layers that grow as pieces are put on cells."""

import numpy as np
from numpy.typing import NDArray

from forge.bundle.model import Layer, Role
from forge.raster.arrays import Rows

Places = NDArray[np.intp]  # cells, as y * width + x


class Pile:
    def __init__(self, name: str, role: Role, shape: tuple[int, ...], parts: bool = False) -> None:
        self._name, self._role, self._parts = name, role, parts
        self._shape = shape
        self._height = np.zeros(shape[0] * shape[1], np.uint16)
        self._grids: list[Rows] = []

    def push(self, places: Places, ids: Rows) -> None:
        """Puts each piece on top of what its cell has. No cell may be named twice."""
        if not ids.all():
            places, ids = places[ids != 0], ids[ids != 0]
        if not len(places):
            return
        depths = self._height[places]
        lowest, highest = int(depths.min()), int(depths.max())
        if highest == len(self._grids):
            self._grids.append(np.zeros(len(self._height), np.int32))
        for depth in range(lowest, highest + 1):
            here = slice(None) if lowest == highest else depths == depth
            self._grids[depth][places[here]] = ids[here]
        self._height[places] = depths + 1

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
