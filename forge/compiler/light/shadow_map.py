"""One body's shadow, worked out once for all the places where it stands.

A ray of the sun is named by the ground pixel on which it lands. For each, the shadow map holds
the greatest height at which the body stops it. Whatever lies lower on that ray is in shadow.
"""

from itertools import pairwise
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
    if outline.fields.casts is False or not relief.solid.any():
        return _cut(np.zeros((0, 0), np.int16), 0, 0, outline.side)
    # A tree that stands off the grid has another outline at each place, but one solid.
    left, top, width, _ = relief.ground_bounds
    solid = relief.solid[:, left : left + width]
    north, south = (
        (edge[:, left : left + width] - top) * solid for edge in (relief.north, relief.south)
    )
    heights, x, y = recent.call(_sweep_slices, north.tobytes(), south.tobytes(), width, slant)
    return _cut(heights, left + x, top + y, outline.side)


def _sweep_slices(
    norths: bytes, souths: bytes, width: int, slant: Slant
) -> tuple[Levels, int, int]:
    """A solid's shadow map, and its top left pixel."""
    north, south = (np.frombuffer(edge, np.int16).reshape(-1, width) for edge in (norths, souths))
    rows = np.arange(south.max(), dtype=np.int16)[:, None]
    # A low sun throws each slice several pixels beyond the last, so it is dragged along.
    steps = max(-(-max(map(abs, slant)) // UNIT), 1)
    fine = np.arange(len(north) * steps + 1)
    xs, ys = reach(fine, slant[0], steps), reach(fine, slant[1], steps)
    left, top = int(xs.min()), int(ys.min())
    heights = np.zeros((len(rows) + np.ptp(ys), width + np.ptp(xs)), np.int16)
    offsets = list(zip((xs - left).tolist(), (ys - top).tolist(), strict=True))
    changes = ((north[1:] != north[:-1]) | (south[1:] != south[:-1])).any(axis=1)
    starts = np.flatnonzero(np.append(True, changes))
    sections = (rows >= north[starts, None]) & (rows < south[starts, None])
    for section, (start, end) in zip(
        sections, pairwise([*starts.tolist(), len(north)]), strict=True
    ):
        span = range(start * steps, end * steps + 1)
        for (x, y), level in {offsets[n]: min(n // steps + 1, end) for n in span}.items():
            np.copyto(heights[y : y + len(rows), x : x + width], level, where=section)
    return closed(closed(heights, 1, 0), 1, 1), left, top


def cast_patch(outline: Outline, relief: Relief, slant: Slant) -> ShadowMap:
    """The sun that a room's window lets in. It lies on the floor alone, so its height is 1."""
    y, x = np.nonzero(outline.glass & (relief.face == Face.WALL))
    if not len(x):
        return _cut(np.zeros((0, 0), np.int16), 0, 0, outline.side)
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
