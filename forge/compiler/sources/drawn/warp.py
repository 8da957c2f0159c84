"""Stretches and turns a picture, with no smoothing."""

import zlib

import numpy as np
from msgspec import Struct

from forge.compiler.art.picture import Paint

ONE = 2**32  # a pixel of the source

Line = tuple[int, int, int]  # what a step east adds, what a step south adds, and the first value


class Warp(Struct, frozen=True):
    """For each pixel of the result, where in the source it is taken from."""

    size: tuple[int, int]
    xs: Line
    ys: Line
    is_boxed: bool  # the source fills the result to its corners

    @property
    def name(self) -> str:
        digest = zlib.crc32(repr((self.xs, self.ys)).encode())
        return "warp-{}x{}-{:08x}".format(*self.size, digest)

    def apply(self, frames: Paint) -> Paint:
        (height, width), (down, across) = frames.shape[1:], np.indices(self.size[::-1], np.int64)
        xs, ys = ((a * across + b * down + first) // ONE for a, b, first in (self.xs, self.ys))
        warped: Paint = frames[:, ys.clip(0, height - 1), xs.clip(0, width - 1)]
        if not self.is_boxed:
            warped[:, (xs < 0) | (xs >= width) | (ys < 0) | (ys >= height)] = 0
        return warped

    def moved(self, x: float, y: float) -> tuple[float, float]:
        """Where a point of the source comes to lie."""
        (a, b, x0), (c, d, y0) = self.xs, self.ys
        x, y, area = x * ONE - x0, y * ONE - y0, a * d - b * c or 1
        return (d * x - b * y) / area + 0.5, (a * y - c * x) / area + 0.5
