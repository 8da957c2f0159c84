"""The bands of some lights of one shape, on all that lies within the reach of each."""

from functools import lru_cache
from itertools import pairwise

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from forge.bundle.baked_light import LAMP_BANDS
from forge.compiler.bodies.relief import Face, Levels
from forge.compiler.scene.instances import Indices
from forge.raster.arrays import Mask
from forge.raster.stacks import ranked

Bands = NDArray[np.uint8]  # 0 is unlit
_Numbers = NDArray[np.int32]

_FULL = 1 << 12  # the square of the distance to the pool's rim
_RIMS = np.array([34, 57, 79, 98]) ** 2 * _FULL // 100**2  # of the bands, from the brightest
# By twice the squared distance, plus 1 on the chequer's odd pixels, which count as further off.
_DISTANCES = np.arange(_FULL + 1)[:, None] * [100, 110] // 100 + [0, _FULL // 100]
_BAND_AT = (LAMP_BANDS - _RIMS.searchsorted(_DISTANCES.ravel())).astype(np.uint8)
_LOW_FLAME = 115  # per cent of the squared distance, while a fire burns low
_PROP_SHADOW = 3  # divides the band: some light gets round a bench, as it does not round a wall
_BACKLIT_BAND = 2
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
    """What some beams meet: the pixels of bodies that they may light, and what stops them."""

    count: int
    lamp: Indices  # for each of those pixels
    x: Levels  # in its lamp's rectangle, which begins `height` rows above the ground's
    y: Levels
    face: Levels
    height_px: Levels
    drop: Levels
    is_own: Mask  # of the prop that carries the light
    walls: Levels | None  # (lamp, row, column): what stops light altogether
    props: Levels | None  # what dims it, on the ground and on walls


class _Sweep(Struct, frozen=True):
    """Rays from the light to every pixel on the rim of a square round it."""

    samples: Indices  # (step, ray): the ground pixels that each passes
    steepness: _Numbers  # for each step: _STEEP over it
    behind: Indices  # for each ground pixel, the last sample before it
    nearness: _Numbers  # for each ground pixel: _STEEP over its distance, in steps
    falloff: _Numbers  # for each ground pixel, its squared distance


def shine(beam: Beam, around: Surroundings, burns_low: bool) -> tuple[Bands, Bands]:
    """For each lamp's rectangle of the screen as if it showed only ground, and for the bodies.

    Until the end the lamps are the last axis, so that each step along a ray is one long sum.
    """
    sweep = _sweep(beam.west, beam.east, beam.north, beam.south, beam.window_px)
    walls, props = (_horizon(one, sweep, beam.height) for one in (around.walls, around.props))
    open_ground, slopes = _on_open_ground(beam, burns_low)
    bands = open_ground[..., None].repeat(around.count, axis=2)
    ground, slopes = bands[beam.height :], slopes[..., None].repeat(around.count, axis=2)
    if props is not None:
        _dim(ground, props.take(sweep.behind, axis=0) > slopes)
    if walls is not None:
        ground *= walls.take(sweep.behind, axis=0) <= slopes
    return bands.transpose(2, 0, 1), _on_bodies(beam, around, sweep, walls, props, burns_low)


def _on_bodies(
    beam: Beam,
    around: Surroundings,
    sweep: _Sweep,
    walls: _Numbers | None,
    props: _Numbers | None,
    burns_low: bool,
) -> Bands:
    (rows, columns), is_wall = sweep.falloff.shape, around.face == Face.WALL.value
    row = around.y + around.drop + is_wall - np.int16(beam.height)  # a wall is lit from before it
    reached = (row >= 0) & (row < rows) & (~is_wall | (row <= beam.north))
    reached &= (around.face != Face.TOP.value) | (around.height_px < beam.height) | around.is_own
    pixel = (row * reached).astype(np.intp) * columns + around.x
    rise = around.height_px - np.int32(beam.height)

    # Up a front the light fades as it does along the ground, so its bands end in arcs.
    above, radius = np.maximum(rise, 0), max(beam.north, beam.south)
    further = (above * (2 * np.abs(row - np.int32(beam.north)) + above)).clip(max=2 * radius**2)
    distance = sweep.falloff.take(pixel) + further * np.intp(_FULL) // radius**2
    bands: Bands = (
        _bands(distance, around.x + around.y + np.int16(beam.parity), burns_low) * reached
    )
    # From behind, only a prop's edges catch the light.
    is_backlit = (around.face == Face.PROP.value) & ~around.is_own & (row > beam.north + 4)
    bands -= is_backlit & (bands > 0)
    bands -= (np.maximum(bands, _BACKLIT_BAND) - _BACKLIT_BAND) * is_backlit
    slopes = (rise + 1) * sweep.nearness.take(pixel)
    behind = sweep.behind.take(pixel) * around.count + around.lamp
    if props is not None:
        _dim(bands, is_wall & (props.take(behind) > slopes))
    if walls is not None:
        bands *= walls.take(behind) <= slopes
    return bands


def _dim(bands: Bands, in_shadow: Mask) -> None:
    bands -= (bands - bands // _PROP_SHADOW) * in_shadow


def _bands(distance: Indices, diagonal: Indices | Levels, burns_low: bool) -> Bands:
    """From squared distances. Where two bands meet they are dithered, on odd `diagonal`s."""
    distance = distance * _LOW_FLAME // 100 if burns_low else distance
    bands: Bands = _BAND_AT.take(2 * distance + (diagonal & 1), mode="clip")
    return bands


@lru_cache(maxsize=64)
def _on_open_ground(beam: Beam, burns_low: bool) -> tuple[Bands, _Numbers]:
    """The bands where nothing is in the way, and the slope from the light to each ground pixel."""
    sweep = _sweep(beam.west, beam.east, beam.north, beam.south, beam.window_px)
    rows, columns = sweep.falloff.shape
    diagonal = np.arange(rows)[:, None] + np.arange(columns) + beam.height + beam.parity
    on_ground = _bands(sweep.falloff.astype(np.intp), diagonal, burns_low)
    return np.pad(on_ground, ((beam.height, 0), (0, 0))), (1 - beam.height) * sweep.nearness


def _horizon(heights: Levels | None, sweep: _Sweep, light_px: int) -> _Numbers | None:
    """For each sample and lamp, the steepest slope from the light to anything up to there."""
    if heights is None:
        return None
    rises = np.subtract(heights.reshape(len(heights), -1).T, np.int32(light_px), order="C")
    slopes: _Numbers = rises.take(sweep.samples, axis=0).reshape(len(sweep.samples), -1)
    slopes *= sweep.steepness
    slopes[0] = _OPEN
    for before, step in pairwise(slopes):  # accumulate would go ray by ray
        np.maximum(before, step, out=step)
    return slopes.reshape(-1, len(heights))


@lru_cache(maxsize=32)
def _sweep(west: int, east: int, north: int, south: int, window_px: int) -> _Sweep:
    steps, width = max(west, east, north, south), west + east
    dy, dx, span = np.arange(-north, south)[:, None], np.arange(-west, east), 2 * steps + 1
    ring = np.maximum(np.abs(dx), np.abs(dy)).clip(1).astype(np.int32)
    rim_x, rim_y = (((2 * axis * steps).astype(np.int32) + ring) // (2 * ring) for axis in (dx, dy))
    rims, ray = ranked(((rim_y + steps) * span + rim_x + steps).ravel().astype(np.int64), span**2)
    along = np.arange(steps, dtype=np.int32)[:, None]
    ends = np.divmod(rims.astype(np.int32), span)
    y, x = ((2 * (end - steps) * along + steps) // (2 * steps) for end in ends)
    samples = (y + north).clip(0, north + south - 1) * width + (x + west).clip(0, width - 1)
    behind = (ring - 1) * len(rims) + ray.reshape(ring.shape)
    falloff = _fan(dx, dy, width, south, window_px) if window_px else _ellipse(dx, dy, width)
    near = falloff.clip(max=2 * _FULL).astype(np.int32)
    steepness = (_STEEP // along.clip(1)).astype(np.int32)
    return _Sweep(
        samples.astype(np.intp), steepness, behind, (_STEEP // ring).astype(np.int32), near
    )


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
