"""Fills narrow gaps in masks and height fields, and measures their runs."""

from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from forge.raster.arrays import Mask

Field = TypeVar("Field", bound=NDArray[Any])


def closed(field: Field, gap: int, axis: int) -> Field:
    """Raises each dip of up to `gap` values along an axis to the lower of its two sides."""
    return _sweep(field, gap, axis, np.maximum, np.minimum)


def opened(field: Field, width: int, axis: int) -> Field:
    """Takes away each peak of up to `width` values along an axis."""
    return _sweep(field, width, axis, np.minimum, np.maximum)


def _sweep(field: Field, reach: int, axis: int, there: np.ufunc, back: np.ufunc) -> Field:
    lines = field.swapaxes(0, axis)
    size = len(lines)
    spread = np.zeros((size + 2 * reach, *lines.shape[1:]), field.dtype)
    spread[reach : reach + size] = lines
    for _ in range(reach):
        spread = there(spread[1:], spread[:-1])
    for _ in range(reach):
        spread = back(spread[1:], spread[:-1])
    return spread.swapaxes(0, axis)  # type: ignore[return-value]


def run_ends(mask: Mask) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """For each set pixel, how many of its row's run lie to its left, and how many to its right."""
    x = np.arange(mask.shape[1])
    left = x - 1 - np.maximum.accumulate(np.where(mask, -1, x), axis=1)
    right = x - 1 - np.maximum.accumulate(np.where(mask[:, ::-1], -1, x), axis=1)
    return left, right[:, ::-1]


def column_ends(mask: Mask) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """Each column's first set row, and the row after its last; both 0 if it has none."""
    return mask.argmax(axis=0), (len(mask) - mask[::-1].argmax(axis=0)) * mask.any(axis=0)


def span(mask: Mask) -> int:
    """From its first column with a set pixel to its last."""
    columns = np.flatnonzero(mask.any(axis=0))
    return int(columns[-1] - columns[0]) + 1 if len(columns) else 0
