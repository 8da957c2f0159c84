"""Finds where the roof ends in a picture of a building."""

import numpy as np

from forge.compiler.art.picture import Paint
from forge.raster.arrays import Mask

_COLOUR_BITS = np.uint64(0xF0F0F0)  # near colours count as one, for art with soft shading


def find_eave(paint: Paint, solid: Mask, lowest: int) -> int:
    """The row, no lower than `lowest`, that best parts the colours above from those below."""
    ys = np.nonzero(solid)[0]
    if not len(ys):
        return 0
    top, height = int(ys[0]), int(ys[-1] - ys[0]) + 1
    _, colours = np.unique(paint[solid] & _COLOUR_BITS, return_inverse=True)
    count = int(colours.max()) + 1
    by_row = np.bincount(ys * count + colours, minlength=len(paint) * count).reshape(-1, count)
    rows = np.arange(top + height // 5, top + height * 4 // 5 + 1)
    rows = rows[rows <= max(lowest, rows[0])]
    above = (by_row.cumsum(axis=0) - by_row)[rows]
    below = by_row.sum(axis=0) - above
    parted = np.abs(above * below.sum(1, keepdims=True) - below * above.sum(1, keepdims=True))
    scores = parted.sum(axis=1)
    # With one colour all over, as in an igloo, the roof is the upper half.
    return int(rows[np.lexsort((np.abs(2 * (rows - top) - height), -scores))[0]])
