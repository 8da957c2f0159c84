"""One body's shadow, worked out once for all the places where it stands.

A ray of the sun is named by the ground pixel on which it lands. For each, the shadow map holds
the greatest height at which the body stops it. Whatever lies lower on that ray is in shadow.
"""

from functools import cache
from typing import TypeVar

import numpy as np
from msgspec import Struct

from forge.compiler.bodies.outline import Outline
from forge.compiler.bodies.relief import Face, Levels, Relief
from forge.compiler.recent import Recent
from forge.compiler.scene.instances import Indices
from forge.raster.morphology import closed
from forge.raster.tiling import cut_cells

UNIT = 1000
Slant = tuple[int, int]  # a sun's vector, in thousandths
_Heights = TypeVar("_Heights", int, Indices)
_PATCH_STRETCH = 2


class ShadowMap(Struct, frozen=True, eq=False):
    """The cells that hold any shadow, counted from the picture's top left one."""

    x: Indices
    y: Indices
    heights: Levels  # (cell, pixel)
    extent: tuple[int, int, int, int]  # the first and last column and row


def reach(height_px: _Heights, slant: int, steps: int = 1) -> _Heights:
    """How far along one axis a height of `height_px` / `steps` is thrown."""
    return (2 * height_px * slant + UNIT * steps) // (2 * UNIT * steps)


def through_windows(slant: Slant) -> Slant:
    """Light comes further into a room, or its patch would be a line along the wall."""
    return slant[0] // 2, UNIT * 3 // 4 + min(abs(slant[1]), UNIT // 2)


def cast_shadow(outline: Outline, relief: Relief, slant: Slant, recent: Recent) -> ShadowMap:
    known: ShadowMap | None = recent.find(key := (ShadowMap, outline, slant))
    return known or recent.keep(key, _shadow_of(outline, relief, slant, recent))


def _shadow_of(outline: Outline, relief: Relief, slant: Slant, recent: Recent) -> ShadowMap:
    left, top, width, _ = relief.ground_bounds
    if outline.fields.casts is False or not width:
        return _nothing(outline.side)
    # A tree that stands off the grid has another outline at each place, but one solid.
    heights, x, y = recent.call(_sweep, recent.call(_solid_of, relief), slant)
    return _cut(heights, left + x, top + y, outline.side)


class _Solid(Struct, frozen=True):
    """A body's stretches from north to south, one for each level and column that has any."""

    size: tuple[int, int, int]  # width, depth and levels
    stretches: bytes  # rows of each one's level, column, north end and length


def _solid_of(relief: Relief) -> _Solid:
    (left, top, width, depth), solid = relief.ground_bounds, relief.solid
    level, column = np.divmod(np.flatnonzero(solid), solid.shape[1])
    north, south = relief.north[solid], relief.south[solid]
    stretches = np.array((level, column - left, north - top, south - north), np.int16)
    return _Solid((width, depth, len(solid)), stretches.tobytes())


def _sweep(solid: _Solid, slant: Slant) -> tuple[Levels, int, int]:
    """A solid's shadow map, and its top left pixel."""
    level, column, north, length = np.frombuffer(solid.stretches, np.int16).reshape(4, -1)
    # A low sun throws each slice several pixels beyond the last, so it is dragged along.
    (width, depth, levels), steps = solid.size, max(-(-max(map(abs, slant)) // UNIT), 1)
    xs, ys = (reach(np.arange(levels * steps + 1), along, steps) for along in slant)
    left, top = min(int(xs[-1]), 0), min(int(ys[-1]), 0)
    columns, rows = width + abs(int(xs[-1])), depth + abs(int(ys[-1]))
    # Two blocks of a power of two cover a stretch. Each size of block has a map, by columns.
    power = np.frexp(length)[1].astype(np.intp) - 1
    blocks = np.zeros((int(power.max()) + 1, columns * rows), np.int16)
    first, second = (power * columns + column) * rows + north, length - (1 << power)
    thrown, fine = (xs - left) * rows + ys - top, level * np.intp(steps)
    for step in range(steps + 1):
        starts = first + thrown[step:].take(fine)
        for own in (starts, starts + second):
            np.maximum.at(blocks.ravel(), own, level + np.int16(1))
    for size in reversed(range(len(blocks) - 1)):
        halves, whole = blocks[size], blocks[size + 1]
        np.maximum(halves, whole, out=halves)
        np.maximum(halves[1 << size :], whole[: -(1 << size)], out=halves[1 << size :])
    return closed(closed(blocks[0].reshape(columns, rows).T, 1, 0), 1, 1), left, top


@cache
def _nothing(side: int) -> ShadowMap:
    return _cut(np.zeros((0, 0), np.int16), 0, 0, side)


def cast_patch(outline: Outline, relief: Relief, slant: Slant) -> ShadowMap:
    """The sun that a room's window lets in. It lies on the floor alone, so its height is 1."""
    if not outline.glass.any() or not (glass := outline.glass & (relief.face == Face.WALL)).any():
        return _nothing(outline.side)
    y, x = np.nonzero(glass)
    east, south = slant
    steps = -(-max(abs(east), south) // UNIT) + 1
    # However high the sill is, the patch begins near the wall, and is drawn out long.
    height = relief.height_px[y, x].astype(np.intp)
    height = (height - height.min()) * _PATCH_STRETCH + min(int(height.min()), outline.side // 2)
    fine = height[:, None] * steps + np.arange(steps * _PATCH_STRETCH)
    xs = x[:, None] + reach(fine, east, steps)
    ys = relief.ground_row[y, x, None] + reach(fine, south, steps)
    patch = np.zeros((np.ptp(ys) + 1, np.ptp(xs) + 1), np.int16)
    patch[ys - ys.min(), xs - xs.min()] = 1
    return _cut(patch, int(xs.min()), int(ys.min()), outline.side)


def _cut(heights: Levels, left: int, top: int, side: int) -> ShadowMap:
    rows, columns = heights.shape
    across = -(-(left % side + columns) // side)
    whole = np.zeros((-(-(top % side + rows) // side) * side, across * side), np.int16)
    whole[top % side :, left % side :][:rows, :columns] = heights
    cells = cut_cells(whole, side)
    used = np.flatnonzero(cells.any(axis=1))
    y, x = np.divmod(used, max(across, 1))
    x, y = x + left // side, y + top // side
    extent = (
        int(x.min(initial=0)),
        int(y.min(initial=0)),
        int(x.max(initial=0)),
        int(y.max(initial=0)),
    )
    return ShadowMap(x, y, cells[used], extent)
