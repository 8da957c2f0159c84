"""Light tiles: equal ones are stored once, and all lie in one image."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from forge.bundle.baked_light import MAX_IMAGE_SIDE, light_image_size
from forge.compiler.scene.instances import Indices
from forge.diagnostics import Refusal
from forge.raster.arrays import Mask, Rows
from forge.raster.bits import Bits, hash_rows
from forge.raster.hashing import wide_hash
from forge.raster.joins import first_of_each
from forge.raster.paletted import Codes, Paletted
from forge.raster.tiling import join_cells

# A tile has a look in each of several images, such as summer's and winter's, under one id.
# Each is the bytes of its words, so that tiles are gathered and dropped without being copied.
Looks = NDArray[np.object_]  # (tile, look)


class Coding(Struct, frozen=True, eq=False):
    """How the words of one sort of tile stand for pixels."""

    codes: Callable[[Bits, int], Codes]  # a row of so many for each row of words
    colours: NDArray[np.uint32] | None = None  # as in `Paletted`


class LitCells(Struct, frozen=True, eq=False):
    """The cells of a map that have a light tile, in any order."""

    cell: Indices  # y * width + x
    tiles: Bits  # a row of words for each
    tile: Indices | None = None  # if cells share rows of `tiles`: which each has

    @classmethod
    def joined(cls, some: "list[LitCells]") -> "LitCells":
        return cls(*(np.concatenate([getattr(one, n) for one in some]) for n in ("cell", "tiles")))


class LightGrid(Struct, frozen=True, eq=False):
    """One map's light at one time. Its tiles count from 1, in the order in which it shows them."""

    rows: Rows
    hashes: NDArray[np.uint64]
    looks: Looks

    @classmethod
    def of(cls, looks: list[LitCells], size: tuple[int, int]) -> "LightGrid":
        rows = np.zeros((len(looks), size[0] * size[1]), np.int32)
        for own, one in zip(rows, looks, strict=True):
            own[one.cell] = (np.arange(len(one.cell)) if one.tile is None else one.tile) + 1
        cells = np.flatnonzero(rows.any(axis=0))
        rows = rows[:, cells]
        each = (
            np.append(np.uint64(0), hash_rows(one.tiles))[own]
            for one, own in zip(looks, rows, strict=True)
        )
        hashes = wide_hash(*each)
        first, numbers = first_of_each(hashes)
        grid = np.zeros(size[::-1], np.int32)
        grid.ravel()[cells] = numbers + 1
        tiles = [_bytes_at(one, own[first]) for one, own in zip(looks, rows, strict=True)]
        return cls(grid, hashes[first], np.column_stack(tiles))

    def over(self, earlier: "LightGrid", area: Mask) -> "LightGrid":
        """Its own tiles in the area, and the earlier ones elsewhere. Some may be there twice."""
        rows, cells = earlier.rows.astype(np.intp).ravel(), np.flatnonzero(area)
        own = self.rows.take(cells)
        rows[cells] = own + len(earlier.hashes) * (own != 0)
        first = np.full(1 + len(earlier.hashes) + len(self.hashes), len(rows))
        np.minimum.at(first, rows, np.arange(len(rows)))
        shown = rows[np.sort(first[1:][first[1:] < len(rows)])]
        numbers = np.zeros(len(first), np.int32)
        numbers[shown] = np.arange(1, len(shown) + 1)
        return LightGrid(
            numbers.take(rows).reshape(area.shape),
            np.concatenate((earlier.hashes, self.hashes))[shown - 1],
            np.concatenate((earlier.looks, self.looks)).take(shown - 1, axis=0),
        )

    def lit_cells(self, words: int) -> LitCells:
        """In its first look."""
        cells = np.flatnonzero(self.rows)
        tiles = np.frombuffer(b"".join(self.looks[:, 0]), np.uint64).reshape(-1, words)
        return LitCells(cells, tiles[self.rows.take(cells) - 1])


class LightTiles:
    """Numbers the tiles of some grids in the order in which those first show them.

    Tile 0 is empty. Raises `Refusal` if no image can hold them.
    """

    def __init__(self, grids: list[LightGrid], side: int, words: int, look_count: int = 1) -> None:
        self._side = side
        hashes = np.concatenate([np.zeros(0, np.uint64), *(grid.hashes for grid in grids)])
        first, numbers = first_of_each(hashes)
        if light_image_size(len(first) + 1, side)[0] * side > MAX_IMAGE_SIDE:
            message = f"the light needs {len(first) + 1:,} different tiles, which no image can hold"
            raise Refusal("too-large", message, "split the world into several projects")
        empty = np.full((1, look_count), None)
        empty.fill(bytes(8 * words))
        self._looks = np.concatenate([empty, *(grid.looks for grid in grids)])
        self._looks = self._looks.take(np.append(0, first + 1), axis=0)
        self.ids: dict[LightGrid, Rows] = {}
        start = 0
        for grid in grids:
            own = numbers[start : (start := start + len(grid.hashes))]
            self.ids[grid] = np.append(0, own + 1).astype(np.int32).take(grid.rows)

    def differs(self, look: int) -> bool:
        """From the first look."""
        return bool(self._looks[:, look].tolist() != self._looks[:, 0].tolist())

    def image(self, look: int, coding: Coding) -> Paletted:
        return Paletted(partial(self._codes, look, coding), coding.colours)

    def _codes(self, look: int, coding: Coding) -> Codes:
        tiles = self._looks[:, look].tolist()
        rows, columns = light_image_size(len(tiles), self._side)
        tiles += tiles[:1] * (rows * columns - len(tiles))
        words = np.frombuffer(b"".join(tiles), np.uint64).reshape(len(tiles), -1)
        return join_cells(coding.codes(words, self._side**2), columns, self._side)


def _bytes_at(cells: LitCells, rows: Rows) -> NDArray[Any]:
    """`rows` count from 1, and 0 is the empty tile."""
    tiles = np.zeros((len(rows), cells.tiles.shape[1]), np.uint64)
    tiles[rows > 0] = cells.tiles.take(rows[rows > 0] - 1, axis=0)
    return tiles.view(f"V{8 * tiles.shape[1]}")[:, 0].astype(np.object_)
