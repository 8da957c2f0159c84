"""Where one phase's sun is stopped on one map.

All is done in whole cells. A cell of a shadow map meets a cell of a body's surface, and each
distinct meeting is worked out once, however many trees of a wood it goes for.
"""

from functools import reduce

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from forge.compiler.bodies.relief import Face, Levels
from forge.compiler.bodies.standing import Standing
from forge.compiler.bodies.surfaces import DROP, FACE, HEIGHT, Surfaces
from forge.compiler.light.shadow_map import (
    ShadowMap,
    Slant,
    cast_patch,
    cast_shadow,
    reach,
)
from forge.compiler.light.tiles import LitCells
from forge.compiler.recent import Recent
from forge.compiler.scene.instances import Indices
from forge.raster.areas import CellBoxes, rows_of
from forge.raster.arrays import Mask
from forge.raster.bits import Bits, pack_bits
from forge.raster.joins import distinct, group_starts, matching_pairs, ranges
from forge.raster.stacks import ranked

_CELLS_AT_ONCE, _FEWEST_ROWS = 2**15, 32
_PIXELS_AT_ONCE = 2**18  # few enough to stay in the processor's cache
_SPAN = 1 << 14  # more than any cell's coordinate, on the map or beside it
_NEVER = np.iinfo(np.int16).max


class _Casts(Struct, frozen=True):
    """The cells of all bodies' shadow maps, in one table."""

    first: Indices  # by body
    count: Indices
    x: Indices
    y: Indices
    heights: Levels
    highest: Levels
    on_ground: Bits


class _Rays(Struct, frozen=True):
    """A row for each patch and each cell in which the rays through that patch land."""

    first: Indices  # by patch
    count: Indices
    step: Indices  # from the patch's cell, as y * _SPAN + x
    patch: Indices
    heights: Levels  # by pixel; _NEVER where its ray lands in another cell
    lowest: Levels
    pixel: NDArray[np.uint16]  # by patch and pixel: where in its cell the ray lands


def shadow_maps(
    standing: Standing, slant: Slant, outdoors: bool, recent: Recent
) -> list[ShadowMap]:
    """By body. Indoors they hold the sun that a window lets in."""
    return [
        cast_shadow(outline, relief, slant, recent)
        if outdoors
        else recent.call(cast_patch, outline, relief, slant)
        for outline, relief in zip(standing.outlines, standing.reliefs, strict=True)
    ]


def shadow_reach(standing: Standing, suns: list[list[ShadowMap]]) -> CellBoxes:
    """By segment, under any of these suns.

    On the screen, a shadow lies between the body's picture and its shadow on the ground.
    """
    side, boxes = standing.side, []
    off = -(-max((relief.displacement_px for relief in standing.reliefs), default=0) // side)
    for relief, *maps in zip(standing.reliefs, *suns, strict=True):
        left, top, right, bottom = zip(relief.extent(side), *(m.extent for m in maps), strict=True)
        above = off + len(relief.north) // side
        boxes.append((min(left) - 1, min(top) - 1 - above, max(right) + 2, max(bottom) + 2 + off))
    return standing.placed(boxes)


def shade_area(standing: Standing, maps: list[ShadowMap], slant: Slant, area: Mask) -> LitCells:
    """The area's cells with any shadow, or indoors with any sun."""
    surfaces, (width, _) = standing.surfaces, standing.size
    shown = np.flatnonzero(area.take(surfaces.cell))
    patches, patch = ranked(surfaces.patch[shown], len(surfaces.patches))
    casts, rays = (
        _tabulate(maps, standing.side),
        _follow_rays(surfaces, patches, slant, standing.side),
    )
    found = [LitCells(np.zeros(0, np.intp), np.zeros((0, surfaces.seen.shape[1]), np.uint64))]
    shades = standing.placed([one.extent for one in maps])
    furthest = int(np.abs(rays.step).max(initial=0)) // _SPAN + 1  # rows from a surface to its rays
    rows, step = rows_of(area), max(_CELLS_AT_ONCE // width, _FEWEST_ROWS)
    for top in range(rows.start, rows.stop, step):
        bottom = min(top + step, rows.stop)
        casters = np.flatnonzero(
            (shades.top < bottom + furthest) & (shades.bottom >= top - furthest)
        )
        some = slice(*surfaces.cell[shown].searchsorted([top * width, bottom * width]))
        bits = _shade_rows(
            standing, casts, rays, slant, casters, shown[some], patch[some], range(top, bottom)
        )
        used = np.flatnonzero((reduce(np.bitwise_or, bits.T) != 0) & area[top:bottom].ravel())
        found.append(LitCells(used + top * width, bits.take(used, axis=0)))
    return LitCells.joined(found)


def _tabulate(maps: list[ShadowMap], side: int) -> _Casts:
    count = np.array([len(cast.x) for cast in maps], np.intp)
    none = np.zeros(0, np.intp)
    heights = np.concatenate([np.zeros((0, side * side), np.int16), *(one.heights for one in maps)])
    return _Casts(
        count.cumsum() - count,
        count,
        np.concatenate([none, *(cast.x for cast in maps)]),
        np.concatenate([none, *(cast.y for cast in maps)]),
        heights,
        heights.max(axis=1, initial=0),
        pack_bits(heights > 0),
    )


def _shade_rows(
    standing: Standing,
    casts: _Casts,
    rays: _Rays,
    slant: Slant,
    casters: Indices,
    shown: Indices,
    patch: Indices,
    rows: range,
) -> Bits:
    """For each cell of some rows. `shown` are the surfaces in them, and `patch` is theirs."""
    segments, surfaces, (width, _) = standing.segments, standing.surfaces, standing.size
    bits = np.zeros((len(rows) * width, surfaces.seen.shape[1]), np.uint64)
    body = standing.body[casters]
    which, tile = ranges(casts.first[body], casts.count[body])
    caster = casters[which]
    x, y = segments.x[caster] + casts.x[tile], segments.y[caster] + casts.y[tile]
    on_ground = np.flatnonzero((x >= 0) & (x < width) & (y >= rows.start) & (y < rows.stop))
    slot = (y[on_ground] - rows.start) * width + x[on_ground]
    _merge(bits, slot, casts.on_ground.take(tile[on_ground], axis=0))
    if not len(shown):
        return bits

    slot, seen = surfaces.cell[shown] - rows.start * width, surfaces.seen.take(shown, axis=0)
    starts = group_starts(slot)
    bits[slot[starts]] &= ~np.bitwise_or.reduceat(seen, starts)

    cell_y = slot // width
    row, ray = ranges(rays.first[patch], rays.count[patch])
    landing = ((cell_y + rows.start) * _SPAN + slot - cell_y * width)[row] + rays.step[ray]
    met, cast = matching_pairs(landing, y * _SPAN + x)
    kept = np.flatnonzero(casts.highest[tile][cast] > rays.lowest[ray][met])
    met, cast, segment = met[kept], cast[kept], surfaces.segment[shown]
    lit, caster = segment[row][met], caster[cast]
    kept = np.flatnonzero(segments.instance[caster] != segments.instance[lit])
    kept = kept[~_is_sunward(standing, lit[kept], caster[kept], slant)]
    row, ray, tile = row[met[kept]], ray[met[kept]], tile[cast[kept]]
    meetings, meeting = np.unique(ray * len(casts.x) + tile, return_inverse=True)
    shaded = _compare(rays, casts, *np.divmod(meetings, max(len(casts.x), 1)))
    starts = group_starts(slot[row])
    on_bodies = shaded.take(meeting, axis=0) & seen.take(row, axis=0)
    bits[slot[row[starts]]] |= np.bitwise_or.reduceat(on_bodies, starts)
    return bits


def _is_sunward(standing: Standing, shown: Indices, caster: Indices, slant: Slant) -> Mask:
    """A prop on the sunny side of a body is not in its shadow, though the two may overlap."""
    left, width, is_prop = standing.footings
    middle, edge = left + width // 2, left + width * (slant[0] < 0)
    sunward: Mask = is_prop[shown] & ((edge[caster] - middle[shown]) * slant[0] > 0)
    return sunward


def _follow_rays(surfaces: Surfaces, patches: Indices, slant: Slant, side: int) -> _Rays:
    y, x = np.divmod(np.arange(side * side, dtype=np.int32), side)
    levels = np.arange(surfaces.patches[:, HEIGHT].max(initial=0) + 1)
    east, south = (reach(levels, along).astype(np.int32) for along in slant)
    found = []
    for start in range(0, len(patches) or 1, count := max(_PIXELS_AT_ONCE // side**2, 1)):
        planes = surfaces.patches[patches[start : start + count]]
        height, drawn = planes[:, HEIGHT], planes[:, FACE] != Face.GROUND.value
        ground_x, ground_y = x + east.take(height), y + planes[:, DROP] + south.take(height)
        cell_x, cell_y = ground_x // side, ground_y // side
        pixel = (ground_y - cell_y * side) * side + ground_x - cell_x * side
        step = cell_y * _SPAN + cell_x
        keys = (np.arange(len(planes))[:, None] * _SPAN**2 + _SPAN**2 // 2 + step)[drawn]
        patch, steps = np.divmod(distinct(keys[group_starts(keys)]), _SPAN**2)
        steps -= _SPAN**2 // 2
        is_elsewhere = ~drawn[patch] | (step[patch] != steps.astype(np.int32)[:, None])
        heights = np.maximum(height[patch], is_elsewhere * np.int16(_NEVER))
        found.append((steps, patch + start, heights, pixel.astype(np.uint16)))
    steps, patch, heights, pixel = (np.concatenate(column) for column in zip(*found, strict=True))
    counts = np.bincount(patch, minlength=len(patches))
    return _Rays(
        counts.cumsum() - counts, counts, steps, patch, heights, heights.min(axis=1), pixel
    )


def _compare(rays: _Rays, casts: _Casts, ray: Indices, tile: Indices) -> Bits:
    """For each meeting, the pixels of the patch that lie lower than the shadow map."""
    area = casts.heights.shape[1]
    shaded = [pack_bits(np.zeros((0, area), np.bool_))]
    for start in range(0, len(ray), count := max(_PIXELS_AT_ONCE // area, 1)):
        some = slice(start, start + count)
        pixels = rays.pixel[rays.patch[ray[some]]] + tile[some, None] * area
        shaded.append(pack_bits(casts.heights.take(pixels) > rays.heights[ray[some]]))
    return np.concatenate(shaded)


def _merge(bits: Bits, slots: Indices, more: Bits) -> None:
    """A slot may be named several times, and an assignment would keep only one of them."""
    left, chosen = np.arange(len(slots)), np.empty(len(bits), np.intp)
    while len(left):
        chosen[wanted := slots[left]] = left
        is_chosen = chosen[wanted] == left
        wanted, rows, left = wanted[is_chosen], left[is_chosen], left[~is_chosen]
        bits[wanted] = bits.take(wanted, axis=0) | more.take(rows, axis=0)
