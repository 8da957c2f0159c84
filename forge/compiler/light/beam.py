"""One light's bands on all that lies within its reach."""

from functools import lru_cache

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from forge.bundle.baked_light import LAMP_BANDS
from forge.compiler.bodies.relief import Face, Levels
from forge.compiler.scene.instances import Indices
from forge.raster.arrays import Mask

Bands = NDArray[np.uint8]  # 0 is unlit

_FULL = 1 << 12  # the square of the distance to the pool's rim
_RIMS = np.array([34, 57, 79, 98]) ** 2 * _FULL // 100**2  # of the bands, from the brightest
_BAND_AT = (LAMP_BANDS - _RIMS.searchsorted(np.arange(_FULL + 2))).astype(np.uint8)
_LOW_FLAME = 115  # per cent of the squared distance, while a fire burns low
_DITHER = 10  # per cent of the squared distance, more on every other pixel
_PROP_SHADOW = 3  # divides the band: some light gets round a bench, as it does not round a wall
_STEEP = 1 << 14
_OPEN = np.iinfo(np.int32).min


class Beam(Struct, frozen=True):
    """A light's shape. Distances are pixels from its place on the ground."""

    west: int
    east: int
    north: int
    south: int
    height: int
    window_px: int  # the width of the glass that throws a fan; 0 for a light that is round
    parity: int  # of its top left pixel, so that all lights are dithered on one chequer


class Surroundings(Struct, frozen=True):
    """What a beam meets. The screen's arrays begin `height` rows above the ground's."""

    face: Levels  # on the screen
    height_px: Levels
    drop: Levels
    is_own: Mask  # the prop that carries the light
    walls: Levels  # on the ground: the height of what stops light from everything
    props: Levels  # and of what shades only the ground and walls


class _Sweep(Struct, frozen=True):
    """Rays from the light to every pixel on the rim of its rectangle."""

    samples: Indices  # (ray, step): the ground pixels that each passes
    behind: Indices  # for each ground pixel, the last sample before it
    nearness: NDArray[np.int32]  # for each ground pixel: _STEEP over its distance, in steps
    falloff: NDArray[np.int32]  # for each ground pixel, its squared distance


def shine(beam: Beam, around: Surroundings, burns_low: bool = False) -> Bands:
    """For each pixel of the screen."""
    sweep, depth = (
        _sweep(beam.west, beam.east, beam.north, beam.south, beam.window_px),
        len(around.walls),
    )
    width = beam.west + beam.east
    face, z = around.face, around.height_px.astype(np.int32)
    is_wall, is_prop = face == Face.WALL, face == Face.PROP
    row = np.arange(-beam.height, depth)[:, None] + around.drop + is_wall  # before a wall
    inside = (row >= 0) & (row < depth)
    pixel = row.clip(0, depth - 1) * width + np.arange(width)

    # Up a front the light fades as it does along the ground, so its bands end in arcs.
    above, radius = (z - beam.height).clip(0), max(beam.north, beam.south)
    from_light = np.abs(row - beam.north)
    distance = sweep.falloff.take(pixel) + above * (2 * from_light + above) * _FULL // radius**2
    if burns_low:
        distance = distance * _LOW_FLAME // 100
    chequer = (np.arange(len(face))[:, None] + np.arange(width) + beam.parity) & 1
    distance += chequer * (distance * _DITHER // 100 + _FULL // 100)
    bands: Bands = _BAND_AT.take(distance, mode="clip")
    if beam.window_px:  # the wall round a window only glimmers
        np.minimum(bands, 1, out=bands, where=is_wall)

    is_behind = row > beam.north
    bands[is_prop & ~around.is_own & (row > beam.north + 2)] //= 3  # only its edges catch light
    dark = ~inside | (face == Face.ROOF) | (is_wall & is_behind)
    dark |= (face == Face.TOP) & (z >= beam.height) & ~around.is_own
    slope, behind = (z - beam.height) * sweep.nearness.take(pixel), sweep.behind.take(pixel)
    slope += sweep.nearness.take(pixel)  # a pixel's middle, so that a top does not shade itself
    if around.walls.any():
        dark |= _horizon(around.walls, sweep, beam.height).take(behind) > slope
    if around.props.any():
        is_flat = (face == Face.GROUND) | is_wall
        shaded = is_flat & (_horizon(around.props, sweep, beam.height).take(behind) > slope)
        bands[shaded] //= _PROP_SHADOW
    bands[dark] = 0
    return bands


def _horizon(heights: Levels, sweep: _Sweep, light_px: int) -> NDArray[np.int32]:
    """For each sample, the steepest slope from the light to anything up to there."""
    along = heights.take(sweep.samples).astype(np.int32)
    steps = np.arange(along.shape[1], dtype=np.int32).clip(1)
    slopes = np.where(along > 0, (along - light_px) * (_STEEP // steps), _OPEN)
    slopes[:, 0] = _OPEN
    return np.maximum.accumulate(slopes, axis=1)


@lru_cache(maxsize=16)
def _sweep(west: int, east: int, north: int, south: int, window_px: int) -> _Sweep:
    steps, width = max(west, east, north, south), west + east
    dy, dx = np.mgrid[-north:south, -west:east]
    # Each pixel is on the ray to the nearest pixel of a square round the light.
    ring = np.maximum(np.abs(dx), np.abs(dy)).clip(1)
    rim_x, rim_y = ((2 * axis * steps + ring) // (2 * ring) for axis in (dx, dy))
    rims, ray = np.unique((rim_y + steps) * (2 * steps + 1) + rim_x + steps, return_inverse=True)
    ends = np.divmod(rims[:, None], 2 * steps + 1)
    y, x = ((2 * (end - steps) * np.arange(steps) + steps) // (2 * steps) for end in ends)
    samples = (y + north).clip(0, north + south - 1) * width + (x + west).clip(0, width - 1)
    behind = ray.reshape(ring.shape) * steps + ring - 1
    falloff = _fan(dx, dy, width, south, window_px) if window_px else _ellipse(dx, dy, width)
    return _Sweep(samples, behind, (_STEEP // ring).astype(np.int32), falloff.astype(np.int32))


def _ellipse(dx: Indices, dy: Indices, width: int) -> Indices:
    depth = len(dy)
    across, down = 2 * dx + 1 - width % 2, 2 * dy + 1 - depth % 2
    return across**2 * _FULL // width**2 + down**2 * _FULL // depth**2


def _fan(dx: Indices, dy: Indices, width: int, depth: int, window_px: int) -> Indices:
    """As wide as the glass at the wall, it spreads, and its far edge is rounded."""
    spread = (
        min(window_px + width // 4, width) * (depth - dy) + width * dy
    )  # its width, times `depth`
    sideways = ((2 * dx + 1 - width % 2) * depth) ** 2 * _FULL // spread**2
    onwards = (dy + depth // 4) ** 2 * _FULL // (depth + depth // 4) ** 2
    return onwards + sideways**2 // _FULL * 3 // 4 + sideways // 8
