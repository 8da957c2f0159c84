"""Art in memory. One number holds a pixel, so cutting and joining keep its ramp with it."""

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from forge.raster.arrays import Pixels

# From the lowest byte: red, green, blue, alpha, then the ramp step that the recipe named, if any.
Paint = NDArray[np.uint64]
Rgba = tuple[int, int, int, int]

RGB_BITS = np.uint64(0xFFFFFF)
ALPHA_BITS = np.uint64(0xFF000000)
RGBA_BITS = np.uint64(0xFFFFFFFF)
STEP_SHIFT = 32
OPAQUE = 240  # the least alpha of a solid pixel; less is glass, or a painted shadow


class Picture(Struct, frozen=True):
    paint: Paint  # (frames, height, width); transparent pixels are 0
    ticks: tuple[int, ...] = ()  # each frame's time, if the art's file says

    @property
    def pixels(self) -> Pixels:
        return to_pixels(self.paint)

    @property
    def size(self) -> tuple[int, int]:
        return self.paint.shape[2], self.paint.shape[1]


def to_paint(pixels: Pixels) -> Paint:
    paint = np.ascontiguousarray(pixels).view("<u4")[..., 0].astype(np.uint64)
    paint[pixels[..., 3] == 0] = 0
    return paint


def to_pixels(paint: Paint) -> Pixels:
    return paint.astype("<u4", order="C").view(np.uint8).reshape(*paint.shape, 4)


def to_rgba(value: int) -> Rgba:
    return value & 255, value >> 8 & 255, value >> 16 & 255, value >> 24 & 255


def to_hex(value: int) -> str:
    return bytes(to_rgba(value)[:3]).hex()


def from_hex(digits: str) -> int:
    value = int.from_bytes(bytes.fromhex(digits).ljust(4, b"\xff"), "little")
    return value if value >> 24 else 0
