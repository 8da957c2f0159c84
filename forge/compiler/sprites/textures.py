"""Paints the sprites that a game stretches or repeats: glow, cloud shadow and fog."""

from collections.abc import Iterator
from hashlib import shake_128

import numpy as np

from forge.compiler.sprites.fields import centred, distance, inked, noise, stepped, tone_of
from forge.compiler.sprites.painted import SHARE, PainterSettings
from forge.raster.arrays import Pixels

_CLOUD_RIM = 40  # from a cloud's edge to its deepest shade, in shares of the texture
_CLOUDS = ((230, 200, 240), (720, 640, 215), (130, 900, 105), (730, 10, 85))  # x, y and bulk
_ROUND_A_CLOUD = ((18, 1), (12, 6), (2, 8), (-9, 7), (-17, 3), (-13, -4), (-4, -8), (8, -6))


def paint_glow(settings: PainterSettings) -> list[Pixels]:
    """Rings of equal width, whose light falls almost evenly, so that a pool reads as round."""
    away = distance(*centred(settings.size))
    near = stepped((SHARE - away) * SHARE // max(SHARE - int(away.min()), 1), settings.steps)
    strength = near * (4 * SHARE + near) // (5 * SHARE)
    return [inked(settings, strength, tone_of(settings, near))]


def paint_cloud(settings: PainterSettings) -> list[Pixels]:
    """Heaps of round lobes, swollen or shrunk until they cover their share of the ground."""
    width, height = settings.size
    # Distances are measured round the edges, so the texture tiles. Lobes are wider than tall.
    x, y = (np.arange(side // 2 + 1) * SHARE // side for side in settings.size)
    columns, rows = (
        abs((np.arange(2 * side) + side // 2) % side - side // 2) for side in settings.size
    )
    away = distance(x[None, :], y[:, None] * 4 // 3).astype(np.int16)[rows].take(columns, axis=1)
    depth = np.full((height, width), -SHARE, np.int16)
    for lobe_x, lobe_y, radius in _lobes(settings.seed):
        left, top = -lobe_x * width // SHARE % width, -lobe_y * height // SHARE % height
        np.maximum(depth, radius - away[top : top + height, left : left + width], out=depth)
    depth += noise(settings.size, (11, 15), f"cloud {settings.seed} curls") // 40
    depth -= depth.min()
    clear_pixels = depth.size * (SHARE - settings.cover) // SHARE
    edge = np.searchsorted(np.bincount(depth.ravel()).cumsum(), clear_pixels)
    depths = np.arange(int(depth.max()) + 1) - (int(edge) if clear_pixels else -1)
    strengths = stepped(depths * SHARE // _CLOUD_RIM, settings.steps)
    return [inked(settings, strengths, tone_of(settings, SHARE - strengths)).take(depth, axis=0)]


def _lobes(seed: int) -> Iterator[tuple[int, int, int]]:
    """Each lobe's x, y and radius, in shares of the texture."""
    lots = iter(shake_128(f"cloud {seed}".encode()).digest(256))
    for x, y, bulk in _CLOUDS:
        x, y = x + next(lots) // 3, y + next(lots) // 3
        yield x - bulk // 2, y + bulk // 16, bulk * 5 // 8
        yield x + bulk // 2, y, bulk * 5 // 8
        for east, south in _ROUND_A_CLOUD:
            reach = bulk * (640 + next(lots)) // 768
            radius = bulk * (200 + next(lots)) // 900
            yield x + east * reach // 16, y + south * reach // 16, radius


def paint_fog(settings: PainterSettings) -> list[Pixels]:
    """A bank of level wisps, which thins to nothing before the frame's edge."""
    name = f"fog {settings.seed}"
    x, y = centred(settings.size)
    wisps = noise(settings.size, (3, 7), f"{name} wisps") + noise(settings.size, (8, 13), name) // 3
    body = SHARE - distance(x, y)
    depth = np.maximum(body * (2 * SHARE + wisps) // (2 * SHARE) - SHARE // 12, 0)
    strength = stepped(depth * SHARE * 3 // max(int(depth.max()) * 2, 1), settings.steps)
    return [inked(settings, strength, tone_of(settings, strength))]
