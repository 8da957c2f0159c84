"""Paints the small sprites. Shapes are in shares of the frame, so they fit any size."""

import numpy as np

from forge.compiler.sprites.fields import Field, centred, inked, tone_of
from forge.compiler.sprites.painted import SHARE, PainterSettings
from forge.raster.arrays import Mask, Pixels

# Ellipses as (x, y, half width, half height), in 16ths of the way from the centre to the edge.
Ellipse = tuple[int, int, int, int]

# For each frame: its ring, the drops thrown up, and its strength.
_SPLASH: list[tuple[Ellipse, list[Ellipse], int]] = [
    ((0, 6, 5, 3), [(-6, 2, 2, 2), (6, 2, 2, 2)], SHARE),
    ((0, 6, 11, 6), [(-10, -6, 2, 2), (10, -6, 2, 2), (2, -10, 2, 2)], SHARE * 4 // 5),
    ((0, 6, 17, 9), [], SHARE // 2),
]
# For each frame: its lobes from back to front, and its strength.
_SMOKE: list[tuple[list[Ellipse], int]] = [
    ([(0, 0, 8, 8)], SHARE),
    ([(0, -3, 9, 9), (-6, 3, 7, 7), (5, 4, 8, 8)], SHARE * 5 // 6),
    ([(2, -5, 11, 10), (-8, 2, 8, 8), (4, 6, 11, 9)], SHARE * 3 // 5),
]


def paint_rain(settings: PainterSettings) -> list[Pixels]:
    """A streak through the frame's centre, faint at its tail."""
    width, height = settings.size
    x, y = 2 * np.arange(width)[None, :] + 1 - width, np.arange(height)[:, None]
    aside = x * SHARE + (2 * y + 1 - height) * settings.slant
    reach = max(SHARE, abs(settings.slant))
    along = (y + 1) * SHARE // height
    strength = ((-reach < aside) & (aside <= reach)) * (SHARE + 4 * along) // 5
    return [inked(settings, strength, tone_of(settings, along))]


def paint_splash(settings: PainterSettings) -> list[Pixels]:
    frames = []
    for ring, drops, strength in _SPLASH:
        shape = _rim(_inside(settings, ring))
        for drop in drops:
            shape |= _inside(settings, drop)
        frames.append(inked(settings, shape * strength, tone_of(settings, shape * strength)))
    return frames


def paint_snow(settings: PainterSettings) -> list[Pixels]:
    """A round flake, a cross and a star."""
    width, height = settings.size
    unit = max(min(settings.size) // 8, 1)
    x = (np.arange(width)[None, :] - (width - unit) // 2) // unit
    y = (np.arange(height)[:, None] - (height - unit) // 2) // unit
    walk, square = abs(x) + abs(y), np.maximum(abs(x), abs(y))
    flakes = [
        ((x >> 1 == 0) & (y >> 1 == 0), walk <= 1),
        (walk <= 1, walk == 0),
        ((square <= 1) & (walk != 1) | (x * y == 0) & (walk <= 2), walk <= 1),
    ]
    return [
        inked(settings, shape * SHARE, tone_of(settings, core * SHARE)) for shape, core in flakes
    ]


def paint_smoke(settings: PainterSettings) -> list[Pixels]:
    """A puff that swells and thins, each lobe lit from the upper left."""
    frames = []
    for lobes, strength in _SMOKE:
        shape = np.zeros(settings.size[::-1], np.bool_)
        lightness = np.zeros(shape.shape, np.int64)
        for x, y, across, down in lobes:
            lobe = _inside(settings, (x, y, across, down))
            shape |= lobe
            lightness[lobe] = 0
            lightness[lobe & _inside(settings, (x - 1, y - 2, across, down))] = SHARE // 2
            lightness[lobe & _inside(settings, (x - 2, y - 3, across - 2, down - 2))] = SHARE
        frames.append(inked(settings, shape * strength, tone_of(settings, lightness)))
    return frames


def paint_leaves(settings: PainterSettings) -> list[Pixels]:
    """A frame for each colour: a pointed leaf, each turned a quarter from the last."""
    x, y = centred(settings.size)
    frames = []
    for tone in range(len(settings.colours)):
        along, across = ((x - y, x + y), (x + y, y - x))[tone % 2]
        along = along if tone % 4 < 2 else -along
        blade = (
            4 * across * across + (along - SHARE // 2) ** 2
            <= 4 * SHARE * SHARE + along * SHARE // 2
        )
        blade |= across == 0
        leaf = inked(settings, blade * SHARE, tone)
        underside = across > 0
        leaf[underside, :3] = leaf[underside, :3].astype(np.int64) * (200, 180, 200) // 255
        frames.append(leaf)
    return frames


def paint_petals(settings: PainterSettings) -> list[Pixels]:
    """A petal from the front, and tilted either way."""
    x, y = centred(settings.size)
    lightness = SHARE // 2 - x - y
    slim = abs(x - y) < SHARE, abs(x + y) < SHARE
    shapes = [slim[0] & (x + y < SHARE), slim[1] & (x - y < SHARE), slim[1] & (y > -SHARE // 2)]
    return [inked(settings, shape * SHARE, tone_of(settings, lightness)) for shape in shapes]


def paint_disc(settings: PainterSettings) -> list[Pixels]:
    """An ellipse that fills the frame: a firefly, or the shadow under a walker."""
    x, y = centred(settings.size)
    lightness: Field = SHARE - (x * x + y * y) // SHARE
    return [inked(settings, (lightness > 0) * SHARE, tone_of(settings, lightness))]


def _inside(settings: PainterSettings, ellipse: Ellipse) -> Mask:
    x, y = centred(settings.size)
    centre_x, centre_y, across, down = (value * SHARE // 16 for value in ellipse)
    return ((x - centre_x) * down) ** 2 + ((y - centre_y) * across) ** 2 <= (across * down) ** 2


def _rim(shape: Mask) -> Mask:
    around = np.zeros((shape.shape[0] + 2, shape.shape[1] + 2), np.bool_)
    around[1:-1, 1:-1] = shape
    return shape & ~(around[:-2, 1:-1] & around[2:, 1:-1] & around[1:-1, :-2] & around[1:-1, 2:])
