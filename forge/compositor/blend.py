"""The 8-bit arithmetic of drawing. docs/sky.md states it, and the browser's player repeats it."""

from collections.abc import Iterator
from math import prod

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from forge.bundle.model import Rect
from forge.bundle.sky import Rgb
from forge.raster.arrays import Pixels
from forge.sky.beat import whole
from forge.sky.colour import Rgba

_LEVELS = np.arange(256)
_BAND_PIXELS = 1 << 17  # small enough for the processor's cache


def scaled(levels: Pixels, factor: float) -> Pixels:
    return np.minimum(_LEVELS * factor + 0.5, 255).astype(np.uint8).take(levels)


def tinted(pixels: Pixels, light: Rgb) -> Pixels:
    result = pixels.copy()
    for channel, factor in enumerate(light):
        if factor != 1:
            result[..., channel] = scaled(pixels[..., channel], factor)
    return result


def levels_of(wash: Rgba) -> Pixels:
    return np.array([whole(value * 255) for value in wash], np.uint8)


def product(one: Pixels, other: Pixels) -> Pixels:
    total: NDArray[np.uint16] = np.multiply(one, other, dtype=np.uint16)
    return ((total + 127) // 255).astype(np.uint8)


def mixed(beneath: Pixels, colour: Pixels, alpha: Pixels) -> NDArray[np.uint16]:
    total = np.multiply(beneath, 255 - alpha, dtype=np.uint16)
    total += np.multiply(colour, alpha, dtype=np.uint16) + 127
    total //= 255
    return total


def lay_over(picture: Pixels, colour: Pixels, alpha: Pixels) -> None:
    """`colour` and `alpha` are each one value or one a pixel. The picture keeps its own alpha."""
    for channel in range(3):
        picture[..., channel] = mixed(picture[..., channel], colour[..., channel], alpha)


def wash(picture: Pixels, colour: Rgba, spared: Pixels | None = None) -> None:
    """Lays one colour over a picture, or over a list of them."""
    levels = levels_of(colour)[None]
    for band in bands(picture) if levels[0, 3] else ():
        alpha = levels[:, 3] if spared is None else product(levels[:, 3], 255 - spared[band])
        lay_over(picture[band], levels, alpha)


def bands(picture: Pixels) -> Iterator[slice]:
    rows = max(_BAND_PIXELS // prod(picture.shape[1:-1]), 1)
    return (slice(top, top + rows) for top in range(0, len(picture), rows))


def composite(beneath: Pixels, above: Pixels) -> Pixels:
    """Source-over, for pictures or lists of pictures of one shape."""
    if not beneath.size:
        return beneath
    strips = (Image.fromarray(part.reshape(1, -1, 4)) for part in (beneath, above))
    return np.asarray(Image.alpha_composite(*strips)).reshape(beneath.shape)


def add_to(picture: Pixels, colour: Pixels, alpha: Pixels) -> None:
    brighten(picture, product(colour[..., :3], alpha[..., None]))


def brighten(picture: Pixels, light: Pixels) -> None:
    """Adds red, green and blue, each up to 255."""
    beneath = picture[..., :3]
    beneath += np.minimum(light, 255 - beneath)


def stretched(pixels: Pixels, width: int, height: int) -> Pixels:
    """Each new pixel is the one under its centre."""
    rows = (2 * np.arange(height) + 1) * pixels.shape[0] // (2 * height)
    columns = (2 * np.arange(width) + 1) * pixels.shape[1] // (2 * width)
    picked: Pixels = pixels[rows[:, None], columns]
    return picked


def enlarged(pixels: Pixels, scale: int) -> Pixels:
    return pixels if scale == 1 else pixels.repeat(scale, axis=1).repeat(scale, axis=0)


def overlap(picture: Pixels, view: Rect, sprite: Pixels, x: int, y: int) -> tuple[Pixels, Pixels]:
    """The parts of a view's picture and of a sprite at (x, y) on the map that cover each other."""
    x, y = x - view[0], y - view[1]
    height, width = sprite.shape[:2]
    part = picture[max(y, 0) : max(y + height, 0), max(x, 0) : max(x + width, 0)]
    return part, sprite[max(-y, 0) :, max(-x, 0) :][: part.shape[0], : part.shape[1]]
