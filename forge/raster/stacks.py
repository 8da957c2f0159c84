"""Whole-grid operations that stay quick on maps of millions of cells."""

import numpy as np
from numpy.typing import NDArray

from forge.raster.arrays import Rows

Numbers = NDArray[np.int64]

_TABLE_ENTRIES_A_VALUE = 4


def distinct_stacks(grids: list[Rows]) -> tuple[Rows, NDArray[np.int32]]:
    """Numbers each distinct stack of values in equally shaped grids.

    Returns a grid of those numbers, and the stacks as an array of (number, grid).
    """
    numbers = np.zeros(grids[0].size, np.int32)
    stacks = np.zeros((1, len(grids)), np.int32)
    for depth, grid in enumerate(grids):
        filled = np.flatnonzero(grid)  # most layers are nearly empty
        values = grid.ravel()[filled]
        span = int(values.max(initial=0)) + 1
        pairs = numbers[filled].astype(np.int64) * span + values
        found, ranks = ranked(pairs, len(stacks) * span)
        numbers[filled] = ranks + len(stacks)
        grown = stacks[found // span]
        grown[:, depth] = found % span
        stacks = np.concatenate((stacks, grown))
    left, ranks = ranked(numbers.astype(np.int64), len(stacks))
    return ranks.astype(np.int32).reshape(grids[0].shape), stacks[left]


def ranked(values: Numbers, bound: int) -> tuple[Numbers, Numbers]:
    """The distinct values in order, and each value's place among them."""
    if bound > _TABLE_ENTRIES_A_VALUE * len(values):
        return np.unique(values, return_inverse=True)
    table = np.zeros(bound, np.int64)  # for few distinct values, twenty times faster than sorting
    table[values] = 1
    found = np.flatnonzero(table)
    table[found] = np.arange(len(found))
    return found, table[values]
