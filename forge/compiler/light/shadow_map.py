"""One body's shadow, worked out once for all the places where it stands.

A ray of the sun is named by the ground pixel on which it lands. For each, the shadow map holds
the greatest height at which the body stops it. Whatever lies lower on that ray is in shadow.
"""

from typing import TypeVar

import numpy as np
from msgspec import Struct

from forge.compiler.bodies.outline import Outline
from forge.compiler.bodies.relief import Face, Levels, Relief
from forge.compiler.scene.instances import Indices
from forge.raster.morphology import closed
from forge.raster.tiling import cut_cells

UNIT = 1000
Slant = tuple[int, int]  # a sun's vector, in thousandths
_Heights = TypeVar("_Heights", int, Indices)


class ShadowMap(Struct, frozen=True, eq=False):
    """The cells that hold any shadow, counted from the picture's top left one."""

    x: Indices
    y: Indices
    heights: Levels  # (cell, pixel)


def reach(height_px: _Heights, slant: int, steps: int = 1) -> _Heights:
    """How far along one axis a height of `height_px` / `steps` is thrown."""
    return (2 * height_px * slant + UNIT * steps) // (2 * UNIT * steps)


def through_windows(slant: Slant) -> Slant:
    """Light comes further into a room, or its patch would be a line along the wall."""
    return slant[0] * 2 // 3, UNIT + min(abs(slant[1]), UNIT // 2)


def cast_shadow(outline: Outline, relief: Relief, slant: Slant) -> ShadowMap:
    solid = relief.solid
    if outline.fields.casts is False or not solid.any():
        return _cut(np.zeros((0, 0), np.int16), 0, 0, outline.side)
    top, width = int(relief.north[solid].min()), solid.shape[1]
    rows = np.arange(top, int(relief.south.max(where=solid, initial=top)), dtype=np.int16)[:, None]
    # A low sun throws each slice several pixels beyond the last, so it is dragged along.
    steps = max(-(-max(map(abs, slant)) // UNIT), 1)
    fine = np.arange(len(solid) * steps + 1)
    xs, ys = reach(fine, slant[0], steps), reach(fine, slant[1], steps)
    left, above = int(xs.min()), int(ys.min())
    heights = np.zeros((len(rows) + np.ptp(ys), width + np.ptp(xs)), np.int16)
    offsets = list(zip((xs - left).tolist(), (ys - above).tolist(), strict=True))
    edges = np.concatenate((relief.north, relief.south), axis=1)
    ends = (np.flatnonzero((edges[1:] != edges[:-1]).any(axis=1)) + 1).tolist()
    for start, end in zip([0, *ends], [*ends, len(solid)], strict=True):
        section = (rows >= relief.north[start]) & (rows < relief.south[start])
        span = range(start * steps, end * steps + 1)
        for (x, y), level in {offsets[n]: min(n // steps + 1, end) for n in span}.items():
            np.copyto(heights[y : y + len(rows), x : x + width], level, where=section)
    return _cut(closed(closed(heights, 1, 0), 1, 1), left, top + above, outline.side)


def cast_patch(outline: Outline, relief: Relief, slant: Slant) -> ShadowMap:
    """The sun that a room's window lets in: here, what lies lower on a ray is lit."""
    y, x = np.nonzero(outline.glass & (relief.face == Face.WALL))
    if not len(x):
        return _cut(np.zeros((0, 0), np.int16), 0, 0, outline.side)
    east, south = slant
    steps = -(-max(abs(east), south) // UNIT) + 1
    height = relief.height_px[y, x].astype(np.intp)
    fine = height[:, None] * steps + np.arange(steps)
    xs = x[:, None] + reach(fine, east, steps)
    ys = relief.ground_row[y, x, None] + reach(fine, south, steps)
    patch = np.zeros((np.ptp(ys) + 1, np.ptp(xs) + 1), np.int16)
    np.maximum.at(patch, (ys - ys.min(), xs - xs.min()), height[:, None].astype(np.int16) + 1)
    return _cut(patch, int(xs.min()), int(ys.min()), outline.side)


def _cut(heights: Levels, left: int, top: int, side: int) -> ShadowMap:
    rows, columns = heights.shape
    across = -(-(left % side + columns) // side)
    whole = np.zeros((-(-(top % side + rows) // side) * side, across * side), np.int16)
    whole[top % side :, left % side :][:rows, :columns] = heights
    cells = cut_cells(whole, side)
    used = np.flatnonzero(cells.any(axis=1))
    y, x = np.divmod(used, max(across, 1))
    return ShadowMap(x + left // side, y + top // side, cells[used])
