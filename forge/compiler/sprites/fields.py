"""Grids of integers to paint from: the same on every CPU, as floats would not be."""

from collections.abc import Iterator
from functools import lru_cache
from hashlib import shake_128

import numpy as np
from numpy.typing import NDArray

from forge.compiler.sprites.painted import SHARE, PainterSettings
from forge.raster.arrays import Pixels

Field = NDArray[np.int64]


@lru_cache(maxsize=1)  # a painter asks once for every shape
def centred(size: tuple[int, int]) -> tuple[Field, Field]:
    """Each pixel's x as a row and y as a column, from -SHARE at one edge to SHARE at the other."""
    x, y = (2 * np.arange(side, dtype=np.int64) + 1 - side for side in size)
    x, y = np.sign(x) * (abs(x) * SHARE // size[0]), np.sign(y) * (abs(y) * SHARE // size[1])
    return x[None, :], y[:, None]


def distance(x: Field, y: Field) -> Field:
    """The length of (x, y), rounded down, and no more than SHARE."""
    squares = np.arange(1, SHARE + 1, dtype=np.int64) ** 2
    return np.searchsorted(squares, x * x + y * y, side="right").astype(np.int64)


def noise(size: tuple[int, int], waves: tuple[int, int], name: str) -> NDArray[np.int32]:
    """Gradient noise within about -SHARE to SHARE, whose opposite edges meet."""
    across, down = waves
    drawn = np.frombuffer(shake_128(name.encode()).digest(2 * across * down + 2), np.int8)
    slopes = drawn[2:].astype(np.int32).reshape(2, down, across)
    # Along each lattice row first: the height there, and the slope towards the next row.
    heights, rises = np.zeros((2, down, size[0]), np.int32)
    for point, weight, reach in _lattice_points(size[0], across, int(drawn[0])):
        heights += slopes[0][:, point] * reach
        rises += slopes[1][:, point] * weight
    field = np.zeros(size[::-1], np.int32)
    for point, weight, reach in _lattice_points(size[1], down, int(drawn[1])):
        field += heights[point] * weight[:, None]
        field += rises[point] * reach[:, None]
    field >>= 16
    return field


def _lattice_points(side: int, waves: int, start: int) -> Iterator[NDArray[np.int32]]:
    """For the point before each pixel, then after: its number, weight, and weight times offset.

    Each field has its own `start`, or all of them would be 0 at the same pixels.
    """
    before, part = np.divmod(np.arange(side) * waves * SHARE // side + 8 * start, SHARE)
    eased = part * part * (3 * SHARE - 2 * part) // (SHARE * SHARE)
    for point, weight, offset in ((before, SHARE - eased, part), (before + 1, eased, part - SHARE)):
        yield np.array((point % waves, weight, weight * offset // SHARE), np.int32)


def stepped(strength: Field, steps: int) -> Field:
    """Rounds strengths up to a few levels, so that a gradient is drawn in flat bands."""
    return -(-np.clip(strength, 0, SHARE) * steps // SHARE) * SHARE // steps


def inked(settings: PainterSettings, strength: Field, tone: Field | int = 0) -> Pixels:
    """Pixels with `strength` shares of the stated alpha, in the colours that `tone` numbers."""
    pixels = np.array(settings.colours, np.uint8).take(np.zeros_like(strength) + tone, axis=0)
    alpha = (strength * pixels[..., 3] * settings.alpha // 255 + SHARE // 2) // SHARE
    pixels[..., 3] = alpha
    pixels *= (alpha > 0)[..., None]
    return pixels


def tone_of(settings: PainterSettings, lightness: Field) -> Field:
    """Spreads the stated colours, darkest first, over lightness from 0 to SHARE."""
    return np.clip(lightness, 0, SHARE - 1) * len(settings.colours) // SHARE
