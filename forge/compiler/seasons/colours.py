"""What colours look like to the eye, and the ramps that the seasons recolour them along."""

from functools import cached_property
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from forge.compiler.art.picture import OPAQUE, from_hex
from forge.raster.arrays import Mask
from forge.raster.indexing import index_values

Colours = NDArray[np.uint32]  # RGBA, with red in the lowest byte
Numbers = NDArray[np.signedinteger[Any]]

SPRING, AUTUMN, WINTER = range(3)  # the first axis of a year of colours
INK_LUMA = 52  # darker than this is an outline, whatever its hue

_ALPHA = np.uint32(0xFF000000)


class Shades:
    """Colours with their luma, saturation and value from 0 to 255, and their hue in degrees."""

    def __init__(self, colours: Colours) -> None:
        self.colours = colours
        self.solid: Mask = colours >= OPAQUE << 24

    @cached_property
    def _rgb(self) -> list[Numbers]:
        return [(self.colours >> shift & 255).astype(np.int16) for shift in (0, 8, 16)]

    @cached_property
    def _chroma(self) -> Numbers:
        red, green, blue = self._rgb
        return self.value - np.minimum(np.minimum(red, green), blue)

    @cached_property
    def luma(self) -> Numbers:
        red, green, blue = self._rgb
        return (np.int32(77) * red + np.int32(150) * green + 29 * blue) >> 8

    @cached_property
    def value(self) -> Numbers:
        red, green, blue = self._rgb
        return np.maximum(np.maximum(red, green), blue)

    @cached_property
    def saturation(self) -> Numbers:
        saturation: Numbers = self._chroma * np.int32(255) // np.maximum(self.value, 1)
        return saturation

    @cached_property
    def hue(self) -> Numbers:
        (red, green, blue), value, chroma = self._rgb, self.value, self._chroma
        turn = np.where(
            value == green,
            2 * chroma + blue - red,
            np.where(
                value == red, green - blue + 6 * chroma * (blue > green), 4 * chroma + red - green
            ),
        )
        return turn * np.int32(60) // np.maximum(chroma, 1)

    def hued(self, first: int, last: int, saturation: int = 40) -> Mask:
        """The solid colours from one hue round to another."""
        after, before = self.hue >= first % 360, self.hue <= last % 360
        within = after & before if first % 360 <= last % 360 else after | before
        return within & (self.saturation >= saturation) & self.solid

    @cached_property
    def green(self) -> Mask:
        return self.hued(58, 174)

    @cached_property
    def ink(self) -> Mask:
        return self.solid & (self.luma < INK_LUMA)


def _channels(colours: Colours) -> Numbers:
    packed = np.ascontiguousarray(colours, "<u4")
    return packed.view(np.uint8).reshape(*packed.shape, 4)[..., :3].astype(np.int32)


def _packed(channels: Numbers) -> Colours:
    both = channels[..., 0] | channels[..., 1] << 8 | channels[..., 2] << 16
    return both.astype(np.uint32) | _ALPHA


def mixed(colours: Colours, others: Colours, share: Numbers | int) -> Colours:
    """`share` of 256 is the others'."""
    theirs = np.asarray(share, np.uint32)
    ours = 256 - theirs
    # Red and blue lie far enough apart to be multiplied as one number.
    red_blue, green = (
        ((colours & bits) * ours + (others & bits) * theirs) >> 8 & bits
        for bits in (0xFF00FF, 0x00FF00)
    )
    blend: Colours = red_blue | green | _ALPHA
    return blend


def indexed(colours: Colours) -> tuple[Colours, Numbers]:
    """The distinct colours in order, and each pixel's place among them."""
    palette, places = index_values(colours)
    return palette, places.astype(np.intp)


def with_alpha_of(colours: Colours, drawn: Colours) -> Colours:
    return np.where(drawn == 0, drawn, colours & ~_ALPHA | drawn & _ALPHA)


def ramp(text: str) -> Colours:
    return np.array([from_hex(digits) for digits in text.split()], np.uint32)


def _by_luma(text: str) -> Colours:
    """A ramp with a step for every luma, so that no two tones of the art become one."""
    stops = ramp(f"000000 {text} ffffff")
    lumas, channels = Shades(stops).luma.tolist(), _channels(stops)
    steps = [
        channels[n]
        + (channels[n + 1] - channels[n]) * np.arange(high - low)[:, None] // (high - low)
        for n, (low, high) in enumerate(pairwise(lumas))
    ]
    return _packed(np.concatenate([*steps, channels[-1:]]))


def along(by_luma: Colours, luma: Numbers) -> Colours:
    return by_luma.take(luma, mode="clip")


# Texture moves one tone at a time, and a shadow two, so each is half of a ramp.
SNOW = ramp("3b4273 515b93 6977b1 8395cb 9fb2e1 b9caef d2dff6 e8effa fbfcfe")
SNOW_RAMPS = {"winter-snow": SNOW[1::2], "winter-snow-bright": SNOW[::2]}
LYING = 7  # the tone of level snow
SHADOWS = ramp("4668d0 2c3a84")  # for see-through paint that is thin, and that is thick

ICE = _by_luma("27325e 47699f 6fa0cc 9ccbe6 c4e6f3 ecf9fc")
SLUSH = _by_luma("2a2844 5c5878 8e8cab b2b8d8 cfd6ee e8effa")
FROSTED = _by_luma("151a30 1d3a47 2c5a5a 487e70 7aa896 c2dcd6")
WITHERED = _by_luma("1e1a30 403550 65526a 8a7480 ae9ea6 d8d2dc")
FRESH = _by_luma("14223a 1f5444 3a8548 68b04e 98d162 c6e98a f0fcc8")
DRY = _by_luma("211a2b 4d3a2e 786434 a68c3a c9ac48 dfc868 f8ebb4")
TURNED = (
    _by_luma("26172b 5e3226 a05a1e d8921f f2c035 fbe474"),  # gold
    _by_luma("26142b 62222c a83c22 de6c1f f59f34 fcd670"),  # orange
    _by_luma("22122b 561a34 92222f cb3c2c ec7340 f9b870"),  # red
)
BLOSSOMS = (
    _by_luma("2a1a38 6a3462 b05c8c e58db0 f9bfd0 ffe9ee"),  # pink
    _by_luma("2a2238 6c4c74 c088a4 f2bccc fde4e8 fffaf6"),  # white
)
PETALS = ramp("fffaf0 ffe36b f9b4cf fffaf0")


def fresh(shades: Shades) -> Colours:
    return mixed(shades.colours, along(FRESH, shades.luma * 7 // 8 + 40), 200)


def dry(shades: Shades) -> Colours:
    return mixed(shades.colours, along(DRY, shades.luma * 11 // 16 + 74), 240)


def frosted(shades: Shades) -> Colours:
    return mixed(shades.colours, along(FROSTED, shades.luma * 3 // 4), 192)


def snow_tone(lighter_by: Numbers) -> Numbers:
    """Snow on a surface, from how much lighter than its usual colour each pixel is."""
    down = ((10 - lighter_by) // 24).clip(1, 5)
    return np.where(lighter_by > 3, LYING + 1, np.where(lighter_by < -3, LYING - down, LYING))
