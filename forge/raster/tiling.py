"""Between a picture and its cells."""

from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

Array = TypeVar("Array", bound=NDArray[Any])


def cut_cells(picture: Array, side: int) -> Array:
    """A row of pixels for each cell, in reading order. The picture is a whole number of cells."""
    rows, columns = picture.shape[0] // side, picture.shape[1] // side
    cells = np.ascontiguousarray(_lines(picture, side).reshape(rows, side, columns).swapaxes(1, 2))
    return cells.view(picture.dtype).reshape(rows * columns, side * side)  # type: ignore[return-value]


def join_cells(cells: Array, columns: int, side: int) -> Array:
    rows = len(cells) // columns
    picture = np.ascontiguousarray(_lines(cells, side).reshape(rows, columns, side).swapaxes(1, 2))
    return picture.view(cells.dtype).reshape(rows * side, columns * side)  # type: ignore[return-value]


def _lines(pixels: NDArray[Any], side: int) -> NDArray[np.void]:
    """Each row of a cell as one value, which moves several times quicker than its pixels."""
    return np.ascontiguousarray(pixels).reshape(-1, side).view(f"V{side * pixels.itemsize}")


def cells_under(view: tuple[int, int, int, int], side: int, width: int) -> NDArray[np.intp]:
    """The cells that a rectangle of pixels touches, as y * width + x; -1 beside the map."""
    left, top, across, down = view
    xs = np.arange(left // side, (left + across - 1) // side + 1)
    ys = np.arange(top // side, (top + down - 1) // side + 1)[:, None]
    return np.where((xs >= 0) & (xs < width), ys * width + xs, -1).ravel()


def view_of(cells: Array, view: tuple[int, int, int, int], side: int) -> Array:
    """The picture of the cells under a view, cut to it."""
    left, top, across, down = view
    picture = join_cells(cells, (left % side + across - 1) // side + 1, side)
    return picture[top % side :, left % side :][:down, :across]  # type: ignore[return-value]
