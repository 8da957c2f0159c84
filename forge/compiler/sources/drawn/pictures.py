"""A picture that lies flat on a map, such as a backdrop, as a layer of tiles."""

from collections.abc import Collection
from typing import Any

import numpy as np

from forge.compiler.art.picture import Picture, Rgba, to_paint
from forge.compiler.recipe.tiled import TileKind
from forge.compiler.sources.drawn.model import NO_TINT, DrawnLayer, DrawnTile, DrawnTileset
from forge.diagnostics import Position
from forge.raster.arrays import Pixels


class PictureTileset(DrawnTileset):
    """The cells of one picture, wherever maps put it. Equal cells are one tile."""

    def __init__(self, editor: str, label: str, pixels: Pixels, side: int, where: Position) -> None:
        self.editor, self.name, self.label = editor, label, label
        self._pixels, self._side, self._where = pixels, side, where
        self._numbers: dict[bytes, int] = {}
        self._cells: list[bytes] = []

    def layer(
        self,
        name: str,
        kind: TileKind | None,
        shape: tuple[int, int],
        at_px: tuple[int, int],
        tint: Rgba = NO_TINT,
        repeats: tuple[bool, bool] = (False, False),
    ) -> DrawnLayer:
        """The picture with its top left at `at_px`, on a map of `shape` rows and columns."""
        side, (height, width) = self._side, self._pixels.shape[:2]
        padded = np.pad(self._pixels, ((0, 1), (0, 1), (0, 0)))
        columns = self._lines(shape[1], at_px[0], width, repeats[0])
        rows = self._lines(shape[0], at_px[1], height, repeats[1])
        reached = np.flatnonzero((columns < width).any(axis=1))
        placed = []
        for y in np.flatnonzero((rows < height).any(axis=1)).tolist():
            cells = padded[rows[y]][:, columns[reached]].swapaxes(0, 1).copy()
            cells[cells[..., 3] == 0] = 0
            for index in np.flatnonzero(cells.reshape(-1, side * side * 4).any(axis=1)).tolist():
                placed.append((self._number(cells[index].tobytes()), reached[index], y))
        numbers, xs, ys = np.array(placed, np.int32).reshape(-1, 3).T
        distinct, indices = np.unique(numbers, return_inverse=True)
        tiles = [DrawnTile(self, number, tint=tint) for number in distinct.tolist()]
        return DrawnLayer(name, kind, tiles, indices, xs, ys)

    def _lines(self, count: int, start_px: int, length_px: int, repeats: bool) -> Any:
        """For each cell, the picture's columns or rows in it. One past the last is blank."""
        lines = np.arange(count * self._side).reshape(count, self._side) - start_px
        if repeats:
            return lines % length_px
        return np.where((lines >= 0) & (lines < length_px), lines, length_px)

    def _number(self, cell: bytes) -> int:
        if cell not in self._numbers:
            self._numbers[cell] = len(self._cells)
            self._cells.append(cell)
        return self._numbers[cell]

    def grid(self) -> tuple[int, int]:
        return 0, 0

    def listed(self) -> Collection[int]:
        return range(len(self._cells))

    def has(self, number: int) -> bool:
        return number < len(self._cells)

    def picture(self, number: int) -> Picture:
        pixels = np.frombuffer(self._cells[number], np.uint8).reshape(1, self._side, self._side, 4)
        return Picture(to_paint(pixels.copy()))

    def class_and_properties(self, number: int) -> tuple[str, dict[str, Any]]:
        return "", {}

    def position(self, number: int | None = None) -> Position:
        return self._where
