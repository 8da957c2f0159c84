"""Lays a drawn tile's art on whole cells, as its map shows it."""

import math

import numpy as np

from forge.compiler.art.picture import Paint, to_paint, to_pixels
from forge.compiler.kit.cutting import Footprint, Mark
from forge.compiler.recipe.tiled import TileKind
from forge.compiler.sources.drawn.model import FLIP_DIAGONAL, FLIP_X, FLIP_Y, NO_TINT, DrawnTile


class CellCanvas:
    """The whole cells round a tile's art, which stands on its own cell's bottom left corner."""

    def __init__(self, tile: DrawnTile, size: tuple[int, int], side: int) -> None:
        self._tile, self._side = tile, side
        upright = size[::-1] if tile.flips & FLIP_DIAGONAL else size
        self._width, self._height = tile.warp.size if tile.warp else upright
        left = tile.origin_px[0] + tile.shift_px[0]
        top = tile.origin_px[1] + tile.shift_px[1] + side - self._height
        self.home = max(-(left // side), 0), max(-(top // side), 0)
        self._left, self._top = left + self.home[0] * side, top + self.home[1] * side
        columns = max(-(-(self._left + self._width) // side), self.home[0] + 1)
        rows = max(-(-(self._top + self._height) // side), self.home[1] + 1)
        self.shape = rows * side, columns * side

    def flipped(self, paint: Paint) -> Paint:
        if self._tile.warp:
            return self._tile.warp.apply(paint)
        flips = self._tile.flips
        if flips & FLIP_DIAGONAL:
            paint = paint.swapaxes(1, 2)
        return paint[:, :: -1 if flips & FLIP_Y else 1, :: -1 if flips & FLIP_X else 1]

    def holding(self, paint: Paint) -> Paint:
        paint = self.flipped(paint)
        if self._tile.tint != NO_TINT:
            levels = to_pixels(paint) * np.array(self._tile.tint, np.uint16)
            paint = to_paint(((levels + 127) // 255).astype(np.uint8))
        framed = np.zeros((len(paint), *self.shape), np.uint64)
        framed[:, self._top :, self._left :][:, : self._height, : self._width] = paint
        return framed

    def pixel(self, x: int, y: int) -> tuple[int, int]:
        """Where a pixel of the tile's art comes to lie."""
        across, down = self.point(x + 0.5, y + 0.5)
        return math.floor(across), math.floor(down)

    def point(self, x: float, y: float) -> tuple[float, float]:
        if self._tile.warp:
            x, y = self._tile.warp.moved(x, y)
        flips = self._tile.flips
        x, y = (y, x) if flips & FLIP_DIAGONAL else (x, y)
        x = self._width - x if flips & FLIP_X else x
        y = self._height - y if flips & FLIP_Y else y
        return self._left + x, self._top + y

    def footprint(self, paint: Paint, kind: TileKind) -> Footprint:
        side, (home_x, home_y) = self._side, self.home
        rows, columns = self.shape[0] // side, self.shape[1] // side
        drawn = np.count_nonzero(paint.reshape(rows, side, columns, side), axis=(1, 3)).tolist()

        def mark(x: int, y: int) -> Mark:
            if (x, y) == (home_x, home_y):
                return "@"
            if (kind == "prop" or (kind == "overhang" and self._tile.is_whole)) and y < home_y:
                return "^"
            fills = drawn[y][x] * 2 > side * side
            return "#" if fills or (kind in ("ground", "water") and drawn[y][x]) else "_"

        return [[mark(x, y) for x in range(columns)] for y in range(rows)]
