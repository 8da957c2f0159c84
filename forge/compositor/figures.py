"""What stands on a map without being one of its tiles, such as the walker."""

import numpy as np
from msgspec import Struct

from forge.bundle.feet import foot_lines
from forge.bundle.model import Bundle, Cell, Map, Rect
from forge.compositor.blend import overlap
from forge.raster.arrays import Pixels, Rows
from forge.sky import walker_frame
from forge.sky.beat import Beat


class Figure(Struct, frozen=True):
    pixels: Pixels
    x: int  # of its top left pixel, in pixels of the map
    y: int
    foot_x: int  # with `foot_y`, the pixel whose light it takes
    foot_y: int
    lies_flat: bool = False

    @property
    def line(self) -> int:
        """What it sorts by. A shadow's is its top, to be under the feet of all who stand on it."""
        return self.y if self.lies_flat else self.foot_y


def walker_figures(bundle: Bundle, cell: Cell, beat: Beat) -> list[Figure]:
    """Its shadow and its body."""
    side = bundle.town.tile_size
    middle, feet = cell[0] * side + side // 2, (cell[1] + 1) * side - side // 8
    frame = walker_frame(bundle.town, "idle-south", beat.seconds, beat.loop_seconds)
    shadow, body = bundle.sprite_frames("walker-shadow")[0], bundle.sprite_frames("walker")[frame]
    return [
        Figure(pixels, middle - pixels.shape[1] // 2, top, middle, feet, pixels is shadow)
        for pixels, top in ((shadow, feet - shadow.shape[0] // 2), (body, feet - body.shape[0]))
    ]


def cut_into_cells(
    figures: list[Figure], view: Rect, shape: tuple[int, ...], side: int
) -> tuple[Rows, list[Pixels]]:
    """Numbers the view's cells that figures reach, from 1, and gives each figure's part in each."""
    left, top = view[0] // side * side, view[1] // side * side
    marks = np.zeros(shape, np.int32)
    for figure in figures:
        x, y = figure.x - left, figure.y - top
        height, width = figure.pixels.shape[:2]
        rows = slice(max(y // side, 0), max(-(-(y + height) // side), 0))
        marks[rows, max(x // side, 0) : max(-(-(x + width) // side), 0)] = 1
    reached = np.argwhere(marks).tolist()
    pieces = [np.zeros((len(reached), side, side, 4), np.uint8) for _ in figures]
    for number, (row, column) in enumerate(reached):
        marks[row, column] = number + 1
        cell = (left + column * side, top + row * side, side, side)
        for figure, parts in zip(figures, pieces, strict=True):
            part, pixels = overlap(parts[number], cell, figure.pixels, figure.x, figure.y)
            part[:] = pixels
    return marks, pieces


def lines_at_marks(tile_map: Map, marks: Rows, view: Rect, side: int) -> Rows:
    """For each layer, what its tile sorts by in each marked cell, in the order of the marks."""
    y, x = np.argwhere(marks).T + np.array([[view[1] // side], [view[0] // side]])
    if not len(y):
        return np.zeros((len(tile_map.layers), 0), np.int32)
    rows, columns = (slice(int(axis.min()), int(axis.max()) + 1) for axis in (y, x))
    lines = foot_lines(tile_map, rows, columns, side).values()
    return np.array([grid[y - rows.start, x - columns.start] for grid in lines], np.int32)
