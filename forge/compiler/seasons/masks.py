"""Small measures of a picture's masks."""

from functools import cache
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from forge.compiler.seasons.colours import Colours, Numbers
from forge.raster.arrays import Mask
from forge.raster.hashing import cell_hash
from forge.raster.regions import label_regions

Array = TypeVar("Array", bound=NDArray[Any])


def moved(plane: Array, east: int, south: int) -> Array:
    """With zeros where it has moved away."""
    result: Array = np.zeros(plane.shape, plane.dtype)  # type: ignore[assignment]
    rows, columns = max(len(plane) - abs(south), 0), max(plane.shape[1] - abs(east), 0)
    source = plane[max(-south, 0) :, max(-east, 0) :][:rows, :columns]
    result[max(south, 0) :, max(east, 0) :][:rows, :columns] = source
    return result


def sum_round(plane: NDArray[Any], reach: int, down: int | None = None) -> Numbers:
    """Of the square round each pixel, or of an oblong that reaches `down` instead."""
    down = reach if down is None else down
    rows, columns = plane.shape
    width = columns + 2 * reach
    # As one line, which numpy adds fastest. A spare row lets the last sums run over its end.
    framed = np.zeros((rows + 2 * down + 1, width), np.int32)
    framed[down : down + rows, reach : reach + columns] = plane
    sums = _running_sums(_running_sums(framed.ravel(), 2 * down + 1, width), 2 * reach + 1, 1)
    return sums[: rows * width].reshape(rows, width)[:, :columns]


def _running_sums(line: Numbers, count: int, step: int) -> Numbers:
    """Of each `count` values that lie `step` apart, by doubling."""
    if count == 1:
        return line
    half, apart = _running_sums(line, count // 2, step), count // 2 * step
    sums: Numbers = half[:-apart] + half[apart:]
    return sums[:-step] + line[2 * apart :] if count % 2 else sums


def mean_round(plane: Numbers, mask: Mask, reach: int) -> Numbers:
    return sum_round(plane * mask, reach) // np.maximum(sum_round(mask, reach), 1)


def smoothed(mask: Mask, within: Mask, reach: int = 1) -> Mask:
    """Each pixel goes with most of its neighbours, which leaves clusters and no specks."""
    votes = within * (np.int8(2) * mask - 1)
    return (sum_round(votes, reach) > 0) & within


def depth_below(mask: Mask) -> Numbers:
    """For each set pixel, how many of its column's run lie above it."""
    y = np.arange(len(mask), dtype=np.int32)[:, None]
    depth: Numbers = y - 1 - np.maximum.accumulate(np.where(mask, -1, y), axis=0)
    return depth


def filled_rows(mask: Mask) -> slice:
    """From the first row with a set pixel to the last."""
    rows = np.flatnonzero(mask.any(axis=1))
    return slice(rows[0], rows[-1] + 1) if len(rows) else slice(0, 0)


def rim(mask: Mask, width: int = 1) -> Mask:
    inner = mask
    for _ in range(width):
        outer, inner = inner, np.zeros(mask.shape, np.bool_)
        across = outer[1:-1, :-2] & outer[1:-1, 1:-1] & outer[1:-1, 2:]
        inner[1:-1, 1:-1] = across & outer[:-2, 1:-1] & outer[2:, 1:-1]
    return mask & ~inner


def region_sizes(mask: Mask) -> Numbers:
    """For each set pixel, how many are joined to it."""
    if not mask.any():
        return np.zeros(mask.shape, np.int32)
    labels = label_regions(mask)
    return np.bincount(labels[mask]).astype(np.int32).take(labels)


def is_among(colours: Colours, others: Colours) -> Mask:
    if not others.size:
        return np.zeros(colours.shape, np.bool_)
    others = np.sort(others, axis=None)
    found: Mask = others.take(others.searchsorted(colours), mode="clip") == colours
    return found & (colours > 0)


def quantile(values: Numbers, per_cent: int) -> int:
    return int(np.sort(values)[(len(values) - 1) * per_cent // 100]) if len(values) else 0


def lumps(shape: tuple[int, ...], size: int, seed: str) -> Numbers:
    """Smooth noise from -128 to 127, in lumps of about `size` pixels."""
    y, x = np.indices((shape[0] // size + 2, shape[1] // size + 2), sparse=True)
    corners = (cell_hash(seed, x, y) >> 24).astype(np.int32) - 128
    row, down = np.divmod(np.arange(shape[0], dtype=np.int32), size)
    column, across = np.divmod(np.arange(shape[1], dtype=np.int32), size)
    rows = corners[row] * (size - down)[:, None] + corners[row + 1] * down[:, None]
    noise: Numbers = (rows[:, column] * (size - across) + rows[:, column + 1] * across) // size**2
    return noise


def waves(width: int, side: int) -> Numbers:
    """0, 1 or 2 for each column. They repeat with the cells, so that shared pieces meet."""
    swell = np.array([1, 1, 2, 2, 2, 1, 1, 0, 0, 1, 1, 1, 2, 1, 0, 0], np.int32)
    return swell[np.arange(width) % side * len(swell) // side]


def scuffs(shape: tuple[int, ...], side: int) -> Mask:
    """A few short strokes, the same in every cell."""
    return _scuffs_of_a_cell(side)[np.arange(shape[0]) % side].take(np.arange(shape[1]) % side, 1)


@cache
def _scuffs_of_a_cell(side: int) -> Mask:
    y, x = np.indices((side, side)) // max(side // 16, 1)
    strokes: Mask = cell_hash("scuffs", (x + y * 5) // 3, y) % 13 == 0
    return strokes
