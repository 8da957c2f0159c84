"""All the lights of one map, put together. Lamps with the same surroundings shine once."""

from functools import cache
from itertools import compress

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from forge.bundle.baked_light import LAMP_BANDS
from forge.bundle.sky import Rgb
from forge.compiler.bodies.relief import Face, Levels
from forge.compiler.bodies.standing import Standing
from forge.compiler.bodies.surfaces import DROP, FACE, HEIGHT
from forge.compiler.light.beam import Bands, Surroundings, shine
from forge.compiler.light.chunks import Chunks
from forge.compiler.light.lamps import Lamp, lit_boxes
from forge.compiler.light.obstacles import obstacle_of
from forge.compiler.light.tiles import LitCells
from forge.compiler.recent import Recent
from forge.compiler.scene.instances import Indices
from forge.raster.areas import CellBoxes
from forge.raster.arrays import Mask
from forge.raster.bits import Bits, hash_rows, pack_bits, unpack_bits
from forge.raster.hashing import wide_hash
from forge.raster.joins import distinct, group_starts, matching_pairs, ranges
from forge.raster.paletted import Indexed, index_runs
from forge.raster.tiling import cut_cells, view_of

# A pixel of light is 16 bits: its band, then red, green and blue in 4 bits each. So the greater
# of two is the brighter, and lights that overlap never pass the brightest band.
_BAND_SHIFT = 12
_BAND_SHARES = (0, 18, 42, 70, 100)  # per cent


class Glow(Struct, frozen=True, eq=False):
    """One light's cells, counted from the top left one of its reach."""

    x: Indices
    y: Indices
    tiles: Bits
    hashes: NDArray[np.uint64]  # of the tiles


class LampLighter:
    def __init__(self, lamps: list[Lamp], standing: Standing, outdoors: bool, recent: Recent):
        self._lamps, self._standing, self._recent = lamps, standing, recent
        self._obstacles = [
            recent.call(obstacle_of, outline, relief, outdoors)
            for outline, relief in zip(standing.outlines, standing.reliefs, strict=True)
        ]
        self._outdoors = outdoors
        self._beams = [lamp.beam for lamp in lamps]
        self._edges = np.array([lamp.edges for lamp in lamps], np.intp).reshape(-1, 4)
        self._boxes = lit_boxes(lamps, standing.side)
        self._own = np.array([lamp.carrier for lamp in lamps], np.uint64)
        self._near_lamp, self._near_segment = self._obstacles_in_reach()
        self._shown_lamp, self._shown_row = self._surfaces_in_reach()
        surfaces = standing.surfaces
        self._cell_y, self._cell_x = np.divmod(surfaces.cell, standing.size[0])
        starts = group_starts(surfaces.cell)
        covered = np.bitwise_or.reduceat(surfaces.seen, starts)
        self._covered = covered.repeat(np.diff(starts, append=len(surfaces.cell)), axis=0)
        # No light reaches a roof, and no wall faces a window's fan.
        faces = surfaces.patches[:, FACE]
        self._in_round_light = pack_bits(faces != Face.ROOF)[surfaces.patch] & surfaces.seen
        self._in_fan = pack_bits(faces != Face.WALL)[surfaces.patch] & self._in_round_light
        self._digests = self._digest_surroundings().tolist()

    def light(self, chosen: list[int], fires_low: Mask | None) -> LitCells:
        """Given the cells near fires, it lights those alone, with the fires burning low."""
        if fires_low is not None:
            chosen = list(
                compress(chosen, self._boxes.chosen(np.array(chosen, np.intp)).touch(fires_low))
            )
        glows: dict[Glow, int] = {}
        which = [glows.setdefault(self._glow(n, fires_low is not None), len(glows)) for n in chosen]
        count = np.array([len(glow.x) for glow in glows], np.intp)
        x, y, tiles, hashes = (
            np.concatenate([getattr(glow, name) for glow in (*glows, self._dark())])
            for name in Glow.__struct_fields__
        )
        lamp, tile = ranges((count.cumsum() - count)[which], count[which])
        x, y = x[tile] + self._boxes.left[chosen][lamp], y[tile] + self._boxes.top[chosen][lamp]
        width, height = self._standing.size
        on_map = np.flatnonzero((x >= 0) & (x < width) & (y >= 0) & (y < height))
        if fires_low is not None:
            on_map = on_map[fires_low[y[on_map], x[on_map]]]
        order = on_map[np.argsort((y * width + x)[on_map], kind="stable")]
        cell, tile = (y * width + x)[order], tile[order]
        starts = group_starts(cell)
        counts = np.diff(starts, append=len(cell))
        _, first, mix = np.unique(np.add.reduceat(hashes[tile], starts), True, True)
        starts_of_mixes, counts = starts[first], counts[first]
        pixels = tiles.view("<u2")
        mixed = pixels.take(tile[starts_of_mixes], axis=0)
        for rank in range(1, int(counts.max(initial=0))):
            more = np.flatnonzero(counts > rank)
            mixed[more] = np.maximum(mixed[more], pixels[tile[starts_of_mixes[more] + rank]])
        return LitCells(cell[starts], mixed.view("<u8"), mix)

    def _dark(self) -> Glow:
        none, words = np.zeros(0, np.intp), -(-(self._standing.side**2) // 4)
        return Glow(none, none, np.zeros((0, words), np.uint64), np.zeros(0, np.uint64))

    def _glow(self, number: int, fires_low: bool) -> Glow:
        lamp, beam, side = self._lamps[number], self._beams[number], self._standing.side
        burns_low = fires_low and lamp.flickers
        key = self._digests[number], beam, lamp.pool.colour, burns_low, self._outdoors, side
        glow: Glow | None = self._recent.find(key)
        if glow is None:
            bands = shine(beam, self._surroundings(number), burns_low)
            left, top = (self._edges[number, :2] % side).tolist()
            rows, columns = (
                -(-(a + b) // side) for a, b in zip((top, left), bands.shape, strict=True)
            )
            whole = np.zeros((rows * side, columns * side), np.uint8)
            whole[top:, left:][: len(bands), : bands.shape[1]] = bands
            cells = cut_cells(whole, side)
            used = np.flatnonzero(cells.max(axis=1))
            tiles = np.zeros((len(used), -(-(side**2) // 4) * 4), "<u2")
            tiles[:, : side**2] = _light_codes(cells.take(used, axis=0), lamp.pool.colour)
            words = tiles.view("<u8")
            glow = Glow(used % columns, used // columns, words, hash_rows(words))
            self._recent.keep(key, glow)
        return glow

    def _surroundings(self, number: int) -> Surroundings:
        surfaces, side = self._standing.surfaces, self._standing.side
        left, top, right, bottom = self._edges[number].tolist()
        rows = self._shown_row[slice(*self._shown_lamp.searchsorted([number, number + 1]))]
        columns, lines = (
            (right - 1) // side - left // side + 1,
            (bottom - 1) // side - top // side + 1,
        )
        covered = np.zeros((lines, columns, surfaces.seen.shape[1]), np.uint64)
        covered[self._cell_y[rows] - top // side, self._cell_x[rows] - left // side] = (
            self._covered[rows]
        )
        is_ground = unpack_bits(~covered.reshape(lines * columns, -1), side**2)
        is_ground = view_of(is_ground, (left, top, right - left, bottom - top), side)

        lightable = (self._in_fan if self._beams[number].window_px else self._in_round_light)[rows]
        used = lightable.any(axis=1)
        rows, lightable = rows[used], lightable[used]
        xs, ys = (
            (self._cell_x[rows] * side - left)[:, None],
            (self._cell_y[rows] * side - top)[:, None],
        )
        xs, ys = xs + np.arange(side), ys + np.arange(side)
        seen = unpack_bits(lightable, side**2).reshape(-1, side, side)
        seen &= ((xs >= 0) & (xs < right - left))[:, None]
        seen &= ((ys >= 0) & (ys < bottom - top))[..., None]
        shown = np.flatnonzero(seen)
        line = shown // side
        which = line // side
        x, y = xs.take(shown - (line - which) * side), ys.take(line)
        first = (surfaces.patch[rows] * 3 - np.arange(len(rows))).take(which) * side**2 + shown
        planes = (surfaces.patches.take(first + plane * side**2) for plane in (FACE, HEIGHT, DROP))
        face, height, drop = planes
        is_own = (self._standing.segments.name[surfaces.segment[rows]] == self._own[number])[which]
        ground = left, top + self._beams[number].height, right, bottom
        return Surroundings(
            is_ground, x, y, face, height, drop, is_own, *self._heights(number, *ground)
        )

    def _heights(
        self, number: int, left: int, top: int, right: int, bottom: int
    ) -> tuple[Levels | None, Levels | None]:
        """Of the walls and of the props round a lamp, if there are any."""
        standing, found = self._standing, {}
        start, end = self._near_lamp.searchsorted([number, number + 1])
        for segment in self._near_segment[start:end].tolist():
            obstacle = self._obstacles[standing.body[segment]]
            if obstacle.is_wall or standing.segments.name[segment] != self._own[number]:
                if obstacle.is_wall not in found:
                    found[obstacle.is_wall] = np.zeros((bottom - top, right - left), np.int16)
                x = int(standing.segments.x[segment]) * standing.side + obstacle.left - left
                y = int(standing.segments.y[segment]) * standing.side + obstacle.top - top
                heights = obstacle.heights[max(-y, 0) :, max(-x, 0) :]
                area = found[obstacle.is_wall][max(y, 0) :, max(x, 0) :]
                area = area[: len(heights), : heights.shape[1]]
                np.maximum(area, heights[: len(area), : area.shape[1]], out=area)
        return found.get(True), found.get(False)

    def _surfaces_in_reach(self) -> tuple[Indices, Indices]:
        """Every pair of a lamp and a row of the surfaces in its cells, by lamp."""
        boxes, cells, width = self._boxes, self._standing.surfaces.cell, self._standing.size[0]
        lamp, y = ranges(boxes.top, boxes.bottom - boxes.top + 1)
        starts = cells.searchsorted(y * width + boxes.left[lamp].clip(0, width))
        ends = cells.searchsorted(y * width + (boxes.right[lamp] + 1).clip(0, width))
        line, row = ranges(starts, ends - starts)
        return lamp[line], row

    def _obstacles_in_reach(self) -> tuple[Indices, Indices]:
        """Every pair of a lamp and a segment whose ground its own overlaps, by lamp."""
        standing = self._standing
        side, segments, chunks = standing.side, standing.segments, Chunks(*standing.size)
        extents = [(one.left, one.top, *one.heights.shape[::-1]) for one in self._obstacles]
        left, top, width, depth = np.array(extents, np.intp).reshape(-1, 4)[standing.body].T
        left, top = left + segments.x * side, top + segments.y * side
        right, bottom = left + width, top + depth
        boxes = CellBoxes(left // side, top // side, (right - 1) // side, (bottom - 1) // side)
        lamp, lamp_chunk = chunks.touched_by(self._boxes)
        segment, segment_chunk = chunks.touched_by(boxes)
        first, second = matching_pairs(lamp_chunk, segment_chunk)
        lamp, segment = lamp[first], segment[second]
        west, north, east, south = self._edges[lamp].T
        north = north + np.array([beam.height for beam in self._beams], np.intp)[lamp]
        near = (left[segment] < east) & (right[segment] > west)
        near &= (top[segment] < south) & (bottom[segment] > north)
        span = max(len(segments.x), 1)
        return np.divmod(distinct(lamp[near] * span + segment[near]), span)

    def _digest_surroundings(self) -> NDArray[np.uint64]:
        """For each lamp, a hash of all that `_surroundings` reads."""
        standing, boxes = self._standing, self._boxes
        surfaces, segments, width = standing.surfaces, standing.segments, standing.size[0]
        digests = wide_hash(*(self._edges[:, :2] % standing.side).T)
        lamp, segment = self._near_lamp, self._near_segment
        x, y = segments.x[segment] - boxes.left[lamp], segments.y[segment] - boxes.top[lamp]
        body, is_own = (
            standing.digests[standing.body[segment]],
            segments.name[segment] == self._own[lamp],
        )
        np.add.at(digests, lamp, wide_hash(body, x, y, is_own))

        lamp, row = self._shown_lamp, self._shown_row
        looks = wide_hash(surfaces.patch_hashes[surfaces.patch], hash_rows(surfaces.seen))
        y, x = np.divmod(surfaces.cell[row], width)
        x, y = x - boxes.left[lamp], y - boxes.top[lamp]
        is_own = segments.name[surfaces.segment[row]] == self._own[lamp]
        np.add.at(digests, lamp, wide_hash(looks[row], x, y, is_own))
        return digests


def _light_codes(bands: Bands, colour: Rgb) -> NDArray[np.uint16]:
    """A pool's colour is what to add, so as a light it is paler, and full strength."""
    levels = [round(share * 255) for share in colour]
    peak = max(levels)
    if not peak:
        return np.zeros(bands.shape, np.uint16)
    red, green, blue = (
        (15 * (2 * peak + 3 * level) * 2 + 5 * peak) // (10 * peak) for level in levels
    )
    codes = (bands > 0) * np.uint16(red << 8 | green << 4 | blue)
    codes |= bands * np.uint16(1 << _BAND_SHIFT)
    return codes


def lamplight_indices(tiles: Bits, pixel_count: int) -> Indexed:
    """Light tiles as they are stored: each colour times its band's share."""
    indices, codes = index_runs(tiles.view("<u2")[:, :pixel_count])
    return indices, _colours_by_code()[codes]


@cache
def _colours_by_code() -> NDArray[np.uint32]:
    codes = np.arange((LAMP_BANDS + 1) << _BAND_SHIFT, dtype=np.uint32)
    share = np.array(_BAND_SHARES, np.uint32)[codes >> _BAND_SHIFT]
    table = (share > 0) * np.uint32(0xFF000000)
    for channel, shift in enumerate((8, 4, 0)):
        table |= ((codes >> shift & 15) * 17 * share + 50) // 100 << 8 * channel
    return np.asarray(table, np.uint32)
