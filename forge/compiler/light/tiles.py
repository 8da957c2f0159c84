"""Light tiles: equal ones are stored once, and all lie in one image."""

from collections.abc import Callable
from typing import Any

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from forge.bundle.baked_light import MAX_IMAGE_SIDE, light_image_size
from forge.compiler.scene.instances import Indices
from forge.diagnostics import Refusal
from forge.raster.arrays import Pixels, Rows
from forge.raster.bits import Bits, hash_rows
from forge.raster.hashing import wide_hash

_PIXELS_AT_ONCE = 2**16  # few enough to stay in the processor's cache


class LitCells(Struct, frozen=True, eq=False):
    """The cells of a map that have a light tile, in any order."""

    cell: Indices  # y * width + x
    tiles: Bits  # a row of words for each
    tile: Indices | None = None  # if cells share rows of `tiles`: which each has

    @classmethod
    def joined(cls, some: "list[LitCells]") -> "LitCells":
        return cls(*(np.concatenate([getattr(one, n) for one in some]) for n in ("cell", "tiles")))


class LightTiles:
    """Numbers tiles in the order in which maps first show them. Tile 0 is empty.

    A tile has a look in each of several images, such as summer's and winter's, under one id.
    """

    def __init__(self, side: int) -> None:
        self._side = side
        self._ids = {0: 0}  # by hash
        self._rows: list[list[Bits]] = []  # batches of new tiles, each with all its looks

    def grid(self, looks: list[LitCells], size: tuple[int, int]) -> Rows:
        rows = np.zeros((len(looks), size[0] * size[1]), np.int32)
        for own, one in zip(rows, looks, strict=True):
            own[one.cell] = (np.arange(len(one.cell)) if one.tile is None else one.tile) + 1
        cells = np.flatnonzero(rows.any(axis=0))
        rows = rows[:, cells]
        each = (
            np.insert(hash_rows(one.tiles), 0, 0)[own] for one, own in zip(looks, rows, strict=True)
        )
        hashes, first, which = np.unique(wide_hash(*each), True, True)
        known, by_first = len(self._ids), np.argsort(first, kind="stable")
        ids = np.empty(len(hashes), np.int32)
        ids[by_first] = [self._ids.setdefault(n, len(self._ids)) for n in hashes[by_first].tolist()]
        new = first[by_first][ids[by_first] >= known]
        self._rows.append([_tiles_at(one, own[new]) for one, own in zip(looks, rows, strict=True)])
        grid = np.zeros(size[::-1], np.int32)
        grid.flat[cells] = ids[which]
        return grid

    def image(self, look: int, colours: Callable[[Bits], NDArray[Any]]) -> Pixels:
        """`colours` turns rows of words into rows of little-endian RGBA numbers."""
        side, count = self._side, len(self._ids)
        rows, columns = light_image_size(count, side)
        if rows * side > MAX_IMAGE_SIDE:
            message = f"the light needs {count:,} different tiles, which no image can hold"
            raise Refusal("too-large", message, "split the world into several projects")
        picture, start = np.zeros((rows, side, columns, side), "<u4"), 1
        for batch in self._rows:
            for first in range(0, len(batch[look]), step := max(_PIXELS_AT_ONCE // side**2, 1)):
                some = batch[look][first : first + step]
                y, x = np.divmod(np.arange(start, start := start + len(some)), columns)
                picture[y, :, x] = colours(some).reshape(-1, side, side)
        return picture.view(np.uint8).reshape(rows * side, columns * side, 4)


def _tiles_at(cells: LitCells, rows: Rows) -> Bits:
    """`rows` count from 1, and 0 is the empty tile."""
    tiles = np.zeros((len(rows), cells.tiles.shape[1]), np.uint64)
    tiles[rows > 0] = cells.tiles.take(rows[rows > 0] - 1, axis=0)
    return tiles
