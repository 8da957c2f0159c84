"""Connected regions of a grid, found a run of cells at a time."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from forge.raster.arrays import Mask, Rows


def label_regions(open_cells: Mask) -> Rows:
    """Gives cells that are joined side to side the same number, and closed cells 0."""
    starts = open_cells.copy()
    starts[:, 1:] &= ~open_cells[:, :-1]
    runs = np.cumsum(starts, dtype=np.int32).reshape(open_cells.shape) * open_cells
    touching = open_cells[:-1] & open_cells[1:] & (starts[:-1] | starts[1:])
    return label_linked(int(starts.sum()) + 1, runs[:-1][touching], runs[1:][touching])[runs]


def label_linked(
    count: int, first: NDArray[np.integer[Any]], second: NDArray[np.integer[Any]]
) -> Rows:
    """For each of `count` things, the lowest of those that a chain of links joins it to."""
    roots = np.arange(count, dtype=np.int32)
    while len(first):
        np.minimum.at(roots, np.maximum(first, second), np.minimum(first, second))
        while not np.array_equal(nearer := roots[roots], roots):
            roots = nearer
        first, second = roots[first], roots[second]
        apart = first != second
        first, second = first[apart], second[apart]
    return roots
