"""Chance and smooth noise in whole numbers, so that a seed means the same on every machine."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from forge.raster.hashing import scramble

Levels = NDArray[np.uint8]
T = TypeVar("T")


class Dice:
    def __init__(self, seed: int) -> None:
        # The only method whose sequence Python promises to keep. It gives exact 53-bit fractions.
        self._fraction = Random(seed).random

    def below(self, limit: int) -> int:
        return int(self._fraction() * 2**53) % limit

    def between(self, least: int, most: int) -> int:
        return least + self.below(most - least + 1)

    def percent(self, chance: int) -> bool:
        return self.below(100) < chance

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.below(len(choices))]

    def speckle(self, shape: tuple[int, ...]) -> Levels:
        """A level from 0 to 255 for every cell, unrelated to its neighbours'."""
        state = np.arange(np.prod(shape), dtype=np.uint32) + np.uint32(self.below(2**32))
        return (scramble(state, middle_shift=16) >> 24).astype(np.uint8).reshape(shape)

    def hills(self, shape: tuple[int, ...], *periods: int) -> Levels:
        """Levels that rise and fall smoothly, with a period in cells for each axis."""
        knots = tuple(side // period + 3 for side, period in zip(shape, periods, strict=True))
        levels = self.speckle(knots).astype(np.int32)
        for axis, (side, period) in enumerate(zip(shape, periods, strict=True)):
            knot, part = np.divmod(np.arange(side) + self.below(period), period)
            ease = (part * part * (3 * period - 2 * part) * 256 // period**3).astype(np.int32)
            ease = ease.reshape(-1, *[1] * (len(shape) - axis - 1))
            before = levels.take(knot, axis)
            levels = before + ((levels.take(knot + 1, axis) - before) * ease >> 8)
        return levels.astype(np.uint8)

    def wave(self, length: int, period: int, reach: int) -> NDArray[np.int64]:
        """A line that wanders up to `reach` either side of 0."""
        return self.hills((length,), period).astype(np.int64) * (2 * reach + 1) // 256 - reach
