"""What stands round each lamp: what can stop its light, and the pixels that it may fall on."""

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from forge.compiler.bodies.relief import Face, Levels
from forge.compiler.bodies.standing import Standing
from forge.compiler.bodies.surfaces import DROP, FACE, HEIGHT
from forge.compiler.light.beam import Beam, Surroundings
from forge.compiler.light.chunks import Chunks
from forge.compiler.light.lamps import Lamp, lit_boxes
from forge.compiler.light.obstacles import obstacle_of
from forge.compiler.recent import Recent
from forge.compiler.scene.instances import Indices
from forge.raster.areas import CellBoxes
from forge.raster.bits import Bits, hash_rows, pack_bits, unpack_bits
from forge.raster.hashing import wide_hash
from forge.raster.joins import distinct, group_starts, matching_pairs, ranges
from forge.raster.tiling import Array, cut_cells


class Spread(Struct, frozen=True):
    """How a lamp's rectangle of the screen lies on the cells that it touches."""

    beam: Beam
    left: int  # pixels into the first cell
    top: int
    side: int

    @property
    def size_px(self) -> tuple[int, int]:
        beam = self.beam
        return beam.west + beam.east, beam.height + beam.north + beam.south

    @property
    def size(self) -> tuple[int, int]:
        width, height = self.size_px
        return -(-(self.left + width) // self.side), -(-(self.top + height) // self.side)

    def cut(self, pictures: Array) -> Array:
        """Some such rectangles as a row of pixels for each of their cells in turn."""
        (columns, rows), (width, height) = self.size, self.size_px
        whole = np.zeros((len(pictures), rows * self.side, columns * self.side), pictures.dtype)
        whole[:, self.top : self.top + height, self.left : self.left + width] = pictures
        return cut_cells(whole.reshape(-1, columns * self.side), self.side)  # type: ignore[return-value]


class Site(Struct, frozen=True):
    """Of some lamps with one spread. Their cells are numbered as `Spread.cut` gives them."""

    around: Surroundings
    shown_at: Indices  # for each pixel of `around`, its place among the pixels of those cells
    covered: Bits  # for each cell, where it shows no ground


class LampSites:
    def __init__(self, lamps: list[Lamp], standing: Standing, outdoors: bool, recent: Recent):
        self._standing = standing
        self._obstacles = [
            recent.call(obstacle_of, outline, relief, outdoors)
            for outline, relief in zip(standing.outlines, standing.reliefs, strict=True)
        ]
        self._beams = [lamp.beam for lamp in lamps]
        self._edges = np.array([lamp.edges for lamp in lamps], np.intp).reshape(-1, 4)
        self.boxes = lit_boxes(lamps, standing.side)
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
        self._in_round_light = pack_bits(faces != Face.ROOF.value)[surfaces.patch] & surfaces.seen
        self._in_fan = pack_bits(faces != Face.WALL.value)[surfaces.patch] & self._in_round_light

    def site(self, lamps: Indices, spread: Spread) -> Site:
        surfaces, side = self._standing.surfaces, self._standing.side
        (columns, lines), (width, height) = spread.size, spread.size_px
        starts = self._shown_lamp.searchsorted(lamps)
        which, pair = ranges(starts, self._shown_lamp.searchsorted(lamps, "right") - starts)
        rows, lamp = self._shown_row[pair], lamps[which]
        x, y = self._cell_x[rows] - self.boxes.left[lamp], self._cell_y[rows] - self.boxes.top[lamp]
        cell = (which * lines + y) * columns + x
        covered = np.zeros((len(lamps) * lines * columns, surfaces.seen.shape[1]), np.uint64)
        covered[cell] = self._covered.take(rows, axis=0)

        inside = pack_bits(spread.cut(np.ones((1, height, width), np.bool_)))
        lightable = self._in_fan if spread.beam.window_px else self._in_round_light
        lightable = lightable.take(rows, axis=0) & inside.take(y * columns + x, axis=0)
        counts = np.bitwise_count(lightable).sum(axis=1, dtype=np.intp)
        shown = np.flatnonzero(unpack_bits(lightable, side**2))
        pixel = shown - (np.arange(len(rows)) * side**2).repeat(counts)
        first = (surfaces.patch[rows] * 3 * side**2).repeat(counts) + pixel
        face, rise, drop = (
            surfaces.patches.ravel()[plane * side**2 :].take(first)
            for plane in (FACE, HEIGHT, DROP)
        )
        down, across = np.divmod(np.arange(side**2, dtype=np.int16), side)
        is_own = self._standing.segments.name[surfaces.segment[rows]] == self._own[lamp]
        around = Surroundings(
            len(lamps),
            which.repeat(counts),
            (x * side - spread.left).astype(np.int16).repeat(counts) + across.take(pixel),
            (y * side - spread.top).astype(np.int16).repeat(counts) + down.take(pixel),
            face,
            rise,
            drop,
            is_own.repeat(counts),
            *self._heights(lamps, spread.beam),
        )
        return Site(around, (cell * side**2).repeat(counts) + pixel, covered)

    def _heights(self, lamps: Indices, beam: Beam) -> tuple[Levels | None, Levels | None]:
        """Of the walls and of the props round them, if there are any."""
        standing, segments, found = self._standing, self._standing.segments, {}
        starts = self._near_lamp.searchsorted(lamps)
        which, pair = ranges(starts, self._near_lamp.searchsorted(lamps, "right") - starts)
        segment, lamp = self._near_segment[pair], lamps[which]
        xs = segments.x[segment] * standing.side - self._edges[lamp, 0]
        ys = segments.y[segment] * standing.side - self._edges[lamp, 1] - beam.height
        columns = which, standing.body[segment], xs, ys, segments.name[segment] == self._own[lamp]
        depth, width = beam.north + beam.south, beam.west + beam.east
        for place, body, x, y, is_own in zip(*(one.tolist() for one in columns), strict=True):
            obstacle = self._obstacles[body]
            if obstacle.is_wall or not is_own:
                if obstacle.is_wall not in found:
                    found[obstacle.is_wall] = np.zeros((len(lamps), depth, width), np.int16)
                x, y = x + obstacle.left, y + obstacle.top
                heights = obstacle.heights[max(-y, 0) : depth - y, max(-x, 0) : width - x]
                (down, across), x, y = heights.shape, max(x, 0), max(y, 0)
                area = found[obstacle.is_wall][place, y : y + down, x : x + across]
                np.maximum(area, heights, out=area)
        return found.get(True), found.get(False)

    def _surfaces_in_reach(self) -> tuple[Indices, Indices]:
        """Every pair of a lamp and a row of the surfaces in its cells, by lamp."""
        boxes, cells, width = self.boxes, self._standing.surfaces.cell, self._standing.size[0]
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
        lamp, lamp_chunk = chunks.touched_by(self.boxes)
        segment, segment_chunk = chunks.touched_by(boxes)
        first, second = matching_pairs(lamp_chunk, segment_chunk)
        lamp, segment = lamp[first], segment[second]
        west, north, east, south = self._edges[lamp].T
        north = north + np.array([beam.height for beam in self._beams], np.intp)[lamp]
        near = (left[segment] < east) & (right[segment] > west)
        near &= (top[segment] < south) & (bottom[segment] > north)
        span = max(len(segments.x), 1)
        return np.divmod(distinct(lamp[near] * span + segment[near]), span)

    def digests(self) -> NDArray[np.uint64]:
        """For each lamp, a hash of all that `site` reads."""
        standing, boxes = self._standing, self.boxes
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
