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
from forge.compiler.light.chunks import CHUNK, CellBoxes, Chunks
from forge.compiler.light.shadow_map import (
    ShadowMap,
    Slant,
    cast_patch,
    cast_shadow,
    reach,
    through_windows,
)
from forge.compiler.light.tiles import LitCells
from forge.compiler.recent import Recent
from forge.compiler.scene.instances import Indices
from forge.raster.arrays import Mask
from forge.raster.bits import Bits, hash_rows, pack_bits
from forge.raster.hashing import wide_hash
from forge.raster.joins import distinct, group_starts, matching_pairs, ranges

_CHUNKS_AT_ONCE = 1024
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
    on_ground: Bits


class _Rays(Struct, frozen=True):
    """A row for each patch and each cell in which the rays through that patch land."""

    first: Indices  # by patch
    count: Indices
    step: Indices  # from the patch's cell, as y * _SPAN + x
    patch: Indices
    heights: Levels  # by pixel; _NEVER where its ray lands in another cell
    pixel: NDArray[np.uint16]  # by patch and pixel: where in its cell the ray lands


def shade_map(
    standing: Standing, homes: Indices, slant: Slant, outdoors: bool, recent: Recent
) -> LitCells:
    """The cells with any shadow, or indoors with any sun. `homes` tells instances apart."""
    slant = slant if outdoors else through_windows(slant)
    maps = [
        cast_shadow(outline, relief, slant, recent)
        if outdoors
        else cast_patch(outline, relief, slant)
        for outline, relief in zip(standing.outlines, standing.reliefs, strict=True)
    ]
    chunks, surfaces, segments = Chunks(*standing.size), standing.surfaces, standing.segments
    identity = wide_hash(standing.digests[standing.body], segments.x, segments.y, homes)
    caster, reached = chunks.touched_by(_reach_of_segments(standing, maps))
    y, x = np.divmod(surfaces.cell, chunks.width)
    shown_in, _ = chunks.locate(x, y)
    digests = chunks.sums(reached, identity[caster])
    digests += chunks.sums(
        shown_in, wide_hash(identity[surfaces.segment], hash_rows(surfaces.seen))
    )

    keys = [(chunks, slant, outdoors, *pair) for pair in enumerate(digests.tolist())]
    found: list[LitCells | None] = [recent.find(key) for key in keys]
    missing = [number for number, cells in enumerate(found) if cells is None]
    casts = _tabulate(maps, standing.side) if missing else None
    for start in range(0, len(missing), _CHUNKS_AT_ONCE):
        batch = missing[start : start + _CHUNKS_AT_ONCE]
        slots = np.full(chunks.count, -1)
        slots[batch] = np.arange(len(batch))
        casters = distinct(caster[slots[reached] >= 0])
        assert casts is not None
        bits = _shade_chunks(standing, casts, casters, slant, chunks, slots)
        for number, cells in zip(batch, _split(bits, batch, chunks), strict=True):
            found[number] = recent.keep(keys[number], cells)
    return LitCells.joined([cells for cells in found if cells is not None])


def _reach_of_segments(standing: Standing, maps: list[ShadowMap]) -> CellBoxes:
    """On the screen, a shadow lies between the body's picture and its shadow on the ground."""
    side, patches, segments = standing.side, standing.surfaces.patches, standing.segments
    # What is said to be lower or higher than it is drawn is seen off its true place.
    off = -(-int(np.abs(patches[:, DROP] - patches[:, HEIGHT]).max(initial=0)) // side)
    boxes = np.array(
        [
            (
                cast.x.min(initial=0) - 1,
                cast.y.min(initial=0) - 1 - off - len(relief.north) // side,
                cast.x.max(initial=relief.face.shape[1] // side) + 1,
                cast.y.max(initial=relief.face.shape[0] // side) + 1 + off,
            )
            for cast, relief in zip(maps, standing.reliefs, strict=True)
        ],
        np.intp,
    ).reshape(-1, 4)
    left, top, right, bottom = boxes[standing.body].T
    return CellBoxes(left + segments.x, top + segments.y, right + segments.x, bottom + segments.y)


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
        pack_bits(heights > 0),
    )


def _shade_chunks(
    standing: Standing,
    casts: _Casts,
    casters: Indices,
    slant: Slant,
    chunks: Chunks,
    slots: Indices,
) -> Bits:
    """A row for each cell of each chunk that has a slot."""
    segments, surfaces = standing.segments, standing.surfaces
    bits = np.zeros(((slots.max() + 1) * CHUNK * CHUNK, surfaces.seen.shape[1]), np.uint64)

    def slot_of(x: Indices, y: Indices) -> Indices:
        """Negative for a cell that is not wanted."""
        on_map = (x >= 0) & (x < chunks.width) & (y >= 0) & (y < chunks.height)
        chunk, place = chunks.locate(x * on_map, y * on_map)
        return np.where(on_map, slots[chunk] * CHUNK * CHUNK + place, -1)

    body = standing.body[casters]
    which, tile = ranges(casts.first[body], casts.count[body])
    caster = casters[which]
    x, y = segments.x[caster] + casts.x[tile], segments.y[caster] + casts.y[tile]
    on_ground = slot_of(x, y)
    _merge(bits, on_ground[on_ground >= 0], casts.on_ground.take(tile[on_ground >= 0], axis=0))

    cell_y, cell_x = np.divmod(surfaces.cell, chunks.width)
    slot = slot_of(cell_x, cell_y)
    rows = np.flatnonzero(slot >= 0)
    hidden = np.zeros_like(bits)
    _merge(hidden, slot[rows], surfaces.seen.take(rows, axis=0))
    bits &= ~hidden

    patches, patch = np.unique(surfaces.patch[rows], return_inverse=True)
    rays = _follow_rays(surfaces, patches, slant, standing.side)
    which, ray = ranges(rays.first[patch], rays.count[patch])
    row = rows[which]
    landing = (cell_y * _SPAN + cell_x)[row] + rays.step[ray]
    met, cast = matching_pairs(landing, y * _SPAN + x)
    ray, tile = ray[met], tile[cast]
    is_higher = casts.heights.max(axis=1, initial=0)[tile] > rays.heights.min(axis=1)[ray]
    row, ray, tile, caster = (
        row[met[is_higher]],
        ray[is_higher],
        tile[is_higher],
        caster[cast[is_higher]],
    )
    shown = surfaces.segment[row]
    is_other = segments.instance[caster] != segments.instance[shown]
    is_other &= ~_is_sunward(standing, shown, caster, slant)
    row, ray, tile = row[is_other], ray[is_other], tile[is_other]
    meetings, meeting = np.unique(ray * len(casts.x) + tile, return_inverse=True)
    shaded = _compare(rays, casts, *np.divmod(meetings, max(len(casts.x), 1)))
    _merge(bits, slot[row], shaded.take(meeting, axis=0) & surfaces.seen.take(row, axis=0))
    return bits


def _is_sunward(standing: Standing, shown: Indices, caster: Indices, slant: Slant) -> Mask:
    """A prop on the sunny side of a body is not in its shadow, though the two may overlap."""
    bounds = np.array([relief.ground_bounds for relief in standing.reliefs], np.intp).reshape(-1, 4)
    left = bounds[standing.body, 0] + standing.segments.x * standing.side
    width = bounds[standing.body, 2]
    middle, edge = left + width // 2, left + width * (slant[0] < 0)
    is_prop = np.array([one.sort == "prop" for one in standing.outlines], np.bool_)[standing.body]
    sunward: Mask = is_prop[shown] & ((edge[caster] - middle[shown]) * slant[0] > 0)
    return sunward


def _follow_rays(surfaces: Surfaces, patches: Indices, slant: Slant, side: int) -> _Rays:
    y, x = np.divmod(np.arange(side * side, dtype=np.int32), side)
    levels = np.arange(surfaces.patches[:, HEIGHT].max(initial=0) + 1)
    east, south = (reach(levels, along).astype(np.int32) for along in slant)
    found = []
    for start in range(0, len(patches) or 1, count := max(_PIXELS_AT_ONCE // side**2, 1)):
        planes = surfaces.patches[patches[start : start + count]]
        height, drawn = planes[:, HEIGHT], planes[:, FACE] != Face.GROUND
        ground_x, ground_y = x + east.take(height), y + planes[:, DROP] + south.take(height)
        cell_x, cell_y = ground_x // side, ground_y // side
        pixel = (ground_y - cell_y * side) * side + ground_x - cell_x * side
        step = cell_y * _SPAN + cell_x
        keys = (np.arange(len(planes))[:, None] * _SPAN**2 + _SPAN**2 // 2 + step)[drawn]
        patch, steps = np.divmod(distinct(keys[group_starts(keys)]), _SPAN**2)
        steps -= _SPAN**2 // 2
        heights = np.where(drawn[patch] & (step[patch] == steps[:, None]), height[patch], _NEVER)
        found.append((steps, patch + start, heights, pixel.astype(np.uint16)))
    steps, patch, heights, pixel = (np.concatenate(column) for column in zip(*found, strict=True))
    counts = np.bincount(patch, minlength=len(patches))
    return _Rays(counts.cumsum() - counts, counts, steps, patch, heights, pixel)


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


def _split(bits: Bits, batch: list[int], chunks: Chunks) -> list[LitCells]:
    used = np.flatnonzero(reduce(np.bitwise_or, bits.T))
    slot, place = np.divmod(used, CHUNK * CHUNK)
    chunk_y, chunk_x = np.divmod(np.array(batch)[slot], chunks.across)
    cell = (chunk_y * CHUNK + place // CHUNK) * chunks.width + chunk_x * CHUNK + place % CHUNK
    ends = slot.searchsorted(np.arange(1, len(batch)))
    return [
        LitCells(cells, tiles)
        for cells, tiles in zip(
            np.split(cell, ends), np.split(bits.take(used, axis=0), ends), strict=True
        )
    ]
