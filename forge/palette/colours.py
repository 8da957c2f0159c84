"""Counting, measuring and naming colours. Hue and distance are Oklab's, which follow the eye."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import ArrayLike, NDArray

from forge.raster.arrays import Pixels

Rgb = tuple[int, int, int]
Reals = NDArray[np.float64]

_LUMA_WEIGHTS = np.array([0.299, 0.587, 0.114])
# Björn Ottosson's matrices: linear sRGB to cone responses, and their cube roots to Oklab.
_TO_CONES = np.array(
    [
        [0.4122214708, 0.5363325363, 0.0514459929],
        [0.2119034982, 0.6806995451, 0.1073969566],
        [0.0883024619, 0.2817188376, 0.6299787005],
    ]
)
_TO_OKLAB = np.array(
    [
        [0.2104542553, 0.7936177850, -0.0040720468],
        [1.9779984951, -2.4285922050, 0.4505937099],
        [0.0259040371, 0.7827717662, -0.8086757660],
    ]
)
_FROM_CONES, _FROM_OKLAB = np.linalg.inv(_TO_CONES), np.linalg.inv(_TO_OKLAB)

GREY_CHROMA = 0.02  # below it, the eye sees no hue
# Each family: the hue in degrees where it ends, its name, and its names when dull (dark, light).
_FAMILIES = (
    (10, "pink", "plum", "mauve"),
    (40, "red", "maroon", "blush"),
    (78, "orange", "brown", "tan"),
    (115, "yellow", "olive", "beige"),
    (168, "green", "green", "sage"),
    (215, "teal", "teal", "teal"),
    (280, "blue", "navy", "steel"),
    (325, "violet", "indigo", "lavender"),
    (360, "pink", "plum", "mauve"),
)
FAMILY_ORDER = (*dict.fromkeys(name for family in _FAMILIES for name in family[1:]), "grey")
_DULL_CHROMA, _LIGHT = 0.095, 0.6


def commonest_colours(pictures: Iterable[Pixels], most: int) -> tuple[dict[Rgb, int], int]:
    """The pixel counts of at most `most` colours, the commonest first, and of all the rest.

    Shading keeps alpha, so alpha does not set colours apart.
    """
    totals = np.zeros(1 << 24, np.int64)  # the system only provides the pages that are touched
    for pixels in pictures:
        packed = np.ascontiguousarray(pixels).view(">u4")[pixels[..., 3] > 0] >> 8
        values, counts = np.unique(packed, return_counts=True)
        totals[values] += counts
    present = np.flatnonzero(totals)
    ranked = present[np.argsort(-totals[present], kind="stable")]
    kept = {(v >> 16, v >> 8 & 255, v & 255): int(totals[v]) for v in ranked[:most].tolist()}
    return kept, int(totals[ranked[most:]].sum())


def as_hex(colour: Rgb) -> str:
    return bytes(colour).hex()


def luma(colours: ArrayLike) -> Reals:
    lumas: Reals = np.asarray(colours, float) @ _LUMA_WEIGHTS
    return lumas


def to_oklab(colours: ArrayLike) -> Reals:
    levels = np.asarray(colours, float) / 255
    linear = np.where(levels <= 0.04045, levels / 12.92, ((levels + 0.055) / 1.055) ** 2.4)
    lab: Reals = np.cbrt(linear @ _TO_CONES.T) @ _TO_OKLAB.T
    return lab


def from_oklab(lab: ArrayLike) -> Rgb:
    linear = np.clip(_FROM_CONES @ (_FROM_OKLAB @ np.asarray(lab)) ** 3, 0, 1)
    levels = np.where(linear <= 0.0031308, linear * 12.92, 1.055 * linear ** (1 / 2.4) - 0.055)
    red, green, blue = np.rint(levels * 255).astype(int).tolist()
    return red, green, blue


def chroma(lab: Reals) -> Reals:
    strength: Reals = np.hypot(lab[..., 1], lab[..., 2])
    return strength


def hue_degrees(lab: Reals) -> Reals:
    angle: Reals = np.degrees(np.arctan2(lab[..., 2], lab[..., 1]))
    return angle % 360


def family_name(colour: Rgb) -> str:
    lab = to_oklab(colour)
    if chroma(lab) < GREY_CHROMA:
        return "grey"
    _, vivid, dark, light = next(family for family in _FAMILIES if hue_degrees(lab) <= family[0])
    if chroma(lab) >= _DULL_CHROMA:
        return vivid
    return light if lab[0] >= _LIGHT else dark
