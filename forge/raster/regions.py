"""Connected regions of a grid, found a run of cells at a time."""

import numpy as np

from forge.raster.arrays import Mask, Rows


def label_regions(open_cells: Mask) -> Rows:
    """Gives cells that are joined side to side the same number, and closed cells 0."""
    starts = open_cells.copy()
    starts[:, 1:] &= ~open_cells[:, :-1]
    runs = np.cumsum(starts, dtype=np.int32).reshape(open_cells.shape) * open_cells
    touching = open_cells[:-1] & open_cells[1:] & (starts[:-1] | starts[1:])
    upper, lower = runs[:-1][touching], runs[1:][touching]
    roots = np.arange(int(starts.sum()) + 1, dtype=np.int32)
    while len(upper):
        np.minimum.at(roots, np.maximum(upper, lower), np.minimum(upper, lower))
        while not np.array_equal(nearer := roots[roots], roots):
            roots = nearer
        upper, lower = roots[upper], roots[lower]
        apart = upper != lower
        upper, lower = upper[apart], lower[apart]
    return roots[runs]
