"""Whole-grid operations that stay quick on maps of millions of cells."""

import numpy as np
from numpy.typing import NDArray

from forge.bundle.model import Rows

_LARGEST_PRESENCE_TABLE = 1 << 24


def distinct_stacks(grids: list[Rows]) -> tuple[Rows, NDArray[np.int32]]:
    """Numbers each distinct pile of values in equally shaped grids.

    Returns a grid of those numbers, and the piles as an array of (number, grid).
    """
    numbers = np.zeros(grids[0].shape, np.int32)
    stacks = np.zeros((1, 0), np.int32)
    for grid in grids:
        span = int(grid.max(initial=0)) + 1
        possible = len(stacks) * span
        if possible <= _LARGEST_PRESENCE_TABLE:  # twenty times faster than sorting
            pairs = numbers * span + grid
            present = np.zeros(possible, np.bool_)
            present[pairs] = True
            found = np.flatnonzero(present)
            renumbered = np.zeros(possible, np.int32)
            renumbered[found] = np.arange(len(found))
            numbers = renumbered[pairs]
        else:
            found, inverse = np.unique(numbers.astype(np.int64) * span + grid, return_inverse=True)
            numbers = inverse.reshape(grid.shape).astype(np.int32)
        stacks = np.column_stack((stacks[found // span], found % span)).astype(np.int32)
    return numbers, stacks
