"""Finds where each light is: its place on the ground, its height, and its hours."""

from collections.abc import Iterator
from itertools import chain
from typing import Any

import numpy as np
from msgspec import Struct
from msgspec.structs import astuple, replace

from forge.bundle.baked_light import MAX_REACH_PX, GoesOut
from forge.bundle.model import Cell, Pool
from forge.bundle.sky import Light
from forge.compiler.bake.lights import Features, find_features
from forge.compiler.bodies.relief import Face, Relief
from forge.compiler.bodies.standing import Standing
from forge.compiler.kit.pieces import Piece, PieceTable, is_any
from forge.compiler.light.beam import Beam
from forge.compiler.light.glass import LitGlass, find_glass
from forge.compiler.memo import Earlier, Memo, spliced
from forge.compiler.recipe.baked_light import LamplightSpec
from forge.compiler.scene.instances import OFF_MAP
from forge.compiler.scene.model import Scene
from forge.compiler.scene.pictures import NO_SEGMENT
from forge.raster.areas import CellBoxes, Marks, rows_of
from forge.raster.hashing import chance, wide_hash
from forge.raster.morphology import span

_TALLEST_WALL = 3  # cells


class Lamp(Struct, frozen=True, gc=False):
    pool: Pool
    carrier: int  # the name of the segment that carries it, or 0
    flickers: bool
    beam: Beam
    edges: tuple[int, int, int, int]  # of the screen that it can light, in pixels
    digest: int  # of all the rest


def lit_boxes(lamps: list[Lamp], side: int) -> CellBoxes:
    edges = np.fromiter(chain.from_iterable(lamp.edges for lamp in lamps), np.intp).reshape(-1, 4)
    return CellBoxes(*((edges - [0, 0, 1, 1]) // side).T)


def find_lamps(
    scene: Scene, standing: Standing, light: Light, spec: LamplightSpec, memo: Memo
) -> tuple[list[Lamp], Features]:
    """The lights, and the features with their pools and windows' hours brought into line."""
    plans = (len(building.plan.rows) for building in scene.buildings)
    reach = max(standing.tallest, 0, *plans) + _TALLEST_WALL + 2

    def found(near: Standing, rows: slice) -> tuple[list[Lamp], Features]:
        features, finder = find_features(scene, near.table, light, rows), _LampFinder(near)
        hours = finder.window_hours(spec)
        layers = {layer.name: depth for depth, layer in enumerate(scene.layers)}
        lit = [replace(n, goes_out=hours.get((n.at, layers[n.layer]))) for n in features.lit]
        return list(finder.lamps(features.pools, hours)), replace(features, lit=lit, pools=[])

    def revise(earlier: Earlier[tuple[list[Lamp], Features]] | None) -> tuple[list[Lamp], Features]:
        if earlier is None:
            return found(standing, slice(0, scene.size[1]))
        rows, (old_lamps, old) = rows_of(earlier.stale, reach), earlier.result
        lamps, new = found(standing.in_rows(rows, reach), rows_of(earlier.stale, 2 * reach))
        lists = (
            spliced(*pair, rows, _row) for pair in zip(astuple(old), astuple(new), strict=True)
        )
        return _spliced_lamps(old_lamps, lamps, rows), Features(*lists)

    def marks() -> Marks:
        plans = [hash((one.record.at, *one.plan.rows)) for one in scene.buildings]
        return standing.piece_marks + wide_hash(np.array([*plans, 0]))[scene.owner]

    layers = [(one.name, one.role, one.parts) for one in scene.layers]
    settings = standing.table, layers, light.lamp_pool, light.window_pool, spec, reach
    lamps, features = memo.revise((find_lamps, scene.name), revise, settings, marks)
    return lamps, replace(features, pools=[lamp.pool for lamp in lamps])


def _row(feature: Any) -> int:
    row: int = feature.at[1]
    return row


def _spliced_lamps(old: list[Lamp], new: list[Lamp], rows: slice) -> list[Lamp]:
    """Lamps proper come first and windows after them, each from north to south."""
    found: list[Lamp] = []
    for source in ("lamp", "window"):
        own = ([one for one in some if one.pool.source == source] for some in (old, new))
        found += spliced(next(own), next(own), rows, lambda lamp: lamp.pool.at[1])
    return found


def _lamp_of(pool: Pool, carrier: int, flickers: bool, window_px: int = 0) -> Lamp:
    """`window_px` is the width of the glass that throws a fan; 0 for a light that is round."""
    (width, depth), (x, y, height) = pool.size_px, pool.from_px or (0, 0, 0)
    north, west = 0 if window_px else depth // 2, width // 2
    left, top = x - west, y - north - height
    beam = Beam(west, width - west, north, depth - north, height, window_px, (left + top) % 2)
    # As text, since Python gives -1 and -2 one hash.
    digest = hash((pool, carrier, flickers, window_px, f"{x} {y}"))
    return Lamp(pool, carrier, flickers, beam, (left, top, left + width, y + beam.south), digest)


class _LampFinder:
    def __init__(self, standing: Standing) -> None:
        table, segments, members = standing.table, standing.segments, standing.segments.members
        self._layers, self._standing, self._table = standing.layers, standing, table
        self._glass = [table.once(find_glass, picture) for picture in segments.pictures]
        self._corners = list(zip(segments.x.tolist(), segments.y.tolist(), strict=True))
        self._names: list[int] = [*segments.name.tolist(), 0]  # the last is NO_SEGMENT's
        self._pictures: list[int] = segments.picture.tolist()
        is_walled = np.array(
            [one.sort in ("building", "wall") for one in segments.pictures], np.bool_
        )
        is_front = is_any(table.kind, "wall", "window", "door")[members.piece]
        is_front &= is_walled[segments.picture][segments.of_member]
        walls = members.chosen(is_front & (members.layer != OFF_MAP))
        self._walled = np.zeros(standing.size[::-1], np.bool_)
        self._walled[walls.y, walls.x] = True
        shining = table.has_features[members.piece] & (members.layer != OFF_MAP)
        some = members.chosen(shining)
        columns = some.x, some.y, some.layer, some.piece, segments.of_member[shining]
        self._carriers: dict[Cell, list[tuple[int, Piece, int]]] = {}  # layer, piece and segment
        for x, y, layer, piece, segment in zip(*(c.tolist() for c in columns), strict=True):
            self._carriers.setdefault((x, y), []).append((layer, table.pieces[piece], segment))

    def window_hours(self, spec: LamplightSpec) -> dict[tuple[Cell, int], GoesOut]:
        """By cell and layer. Every house keeps its luckiest low window lit until bedtime."""
        houses: dict[int, dict[LitGlass, list[tuple[Cell, int]]]] = {}
        for cell, carried in self._carriers.items():
            for layer, piece, segment in carried:
                glass = self._glass_at(cell, segment) if piece.kind == "window" else None
                if glass and piece.lit and self._layers[layer].parts:
                    houses.setdefault(segment, {}).setdefault(glass, []).append((cell, layer))
        hours: dict[tuple[Cell, int], GoesOut] = {}
        for windows in houses.values():
            rolls = {glass: chance(*min(cells)[0]) for glass, cells in windows.items()}
            last = max(rolls, key=lambda glass: (glass.cells[-1][1], rolls[glass]))
            for glass, cells in windows.items():
                if rolls[glass] < spec.dark_windows and (glass != last or spec.dark_windows == 1):
                    hours |= dict.fromkeys(cells, "always")
                elif rolls[glass] < spec.dark_after_bedtime and spec.bedtime != "none":
                    hours |= dict.fromkeys(cells, "bedtime")
        return hours

    def lamps(self, pools: list[Pool], hours: dict[tuple[Cell, int], GoesOut]) -> Iterator[Lamp]:
        thrown: set[tuple[int, LitGlass]] = set()
        for pool in pools:
            if max(pool.size_px) > MAX_REACH_PX:  # only an editor's property can say so
                pool = replace(pool, size_px=tuple(min(px, MAX_REACH_PX) for px in pool.size_px))
            carried = self._carriers.get(pool.at, ())
            if pool.source == "lamp":
                own = (one for one in carried if any(a[0] == "lamp" for a in one[1].anchors))
                _, piece, segment = next(own, None) or (0, self._loose_lamp(pool.at), NO_SEGMENT)
                yield self._lamp(pool, piece, segment)
                continue
            for layer, piece, segment in reversed(carried):
                glass = self._glass_at(pool.at, segment) if piece.lit and piece.kind else None
                if glass and self._layers[layer].parts:
                    if (segment, glass) not in thrown:
                        thrown.add((segment, glass))
                        timed = replace(pool, goes_out=hours.get((pool.at, layer)))
                        yield self._window(timed, piece, segment, glass)
                    break

    def _loose_lamp(self, cell: Cell) -> Piece:
        pieces = (self._table.pieces[int(layer.rows[cell[::-1]])] for layer in self._layers)
        return next(piece for piece in pieces if any(a[0] == "lamp" for a in piece.anchors))

    def _glass_at(self, cell: Cell, segment: int) -> LitGlass | None:
        left, top = self._corners[segment]
        return self._glass[self._pictures[segment]].get((cell[0] - left, cell[1] - top))

    def _lamp(self, pool: Pool, piece: Piece, segment: int) -> Lamp:
        side, (x, y) = self._standing.side, pool.centre_px
        ground, height = y, side // 2
        if segment != NO_SEGMENT:
            left, top = (cell * side for cell in self._corners[segment])
            # An anchor may mark the pool's middle. The flame is the lit art above it.
            flames = self._glass[self._pictures[segment]].values()
            near = [one for one in flames if one.left - 2 <= x - left < one.right + 2]
            rows = [(one.top + one.bottom) // 2 for one in near if one.top <= y - top + side // 2]
            row = min(rows, key=lambda row: abs(row + top - y), default=y - top)
            ground, height = self._place(segment, x - left, row)
            ground += top
        x, ground, height = self._out_of_walls(x, ground, height)
        stated = piece.traits.pool.flicker if piece.traits.pool else None
        placed = replace(pool, centre_px=(x, ground), from_px=(x, ground, height))
        return _lamp_of(
            placed, self._names[segment], bool(piece.frames) if stated is None else stated
        )

    def _out_of_walls(self, x: int, ground: int, height: int) -> tuple[int, int, int]:
        """A torch that is drawn on a wall hangs before it, or beside it where it runs south."""
        side, walled = self._standing.side, self._walled
        map_width, map_height = self._standing.size
        column, row = x // side, ground // side

        def is_wall(dx: int, dy: int) -> bool:
            on_map = 0 <= row + dy < map_height and 0 <= column + dx < map_width
            return on_map and bool(walled[row + dy, column + dx])

        if not is_wall(0, 0):
            return x, ground, height
        for rows in range(1, _TALLEST_WALL + 1):
            if not is_wall(0, rows):
                return x, (row + rows) * side, height + (row + rows) * side - ground
        inwards = 1 if 2 * column < map_width else -1
        for dx in (inwards, -inwards):
            if not is_wall(dx, 0):
                return (column + 1) * side + 1 if dx > 0 else column * side - 2, ground, height
        return x, ground, height

    def _window(self, pool: Pool, piece: Piece, segment: int, glass: LitGlass) -> Lamp:
        side, (width, depth) = self._standing.side, pool.size_px
        left, top = (cell * side for cell in self._corners[segment])
        middle = (glass.left + glass.right) // 2
        ground, height = self._place(segment, middle, (glass.top + glass.bottom) // 2)
        source = left + middle, top + ground, height
        flickers = bool(piece.traits.pool and piece.traits.pool.flicker)
        if piece.kind == "decor":  # a lantern on the wall
            size = min(width * 3 // 2, MAX_REACH_PX), min(depth * 2, MAX_REACH_PX)
            placed = replace(pool, centre_px=source[:2], size_px=size, from_px=source)
            return _lamp_of(placed, self._names[segment], flickers)
        across = glass.right - glass.left
        size = min(width + max(across - side, 0), MAX_REACH_PX), depth
        centre = source[0], source[1] + depth // 2
        placed = replace(pool, centre_px=centre, size_px=size, from_px=source)
        return _lamp_of(placed, self._names[segment], flickers, across)

    def _place(self, segment: int, x: int, y: int) -> tuple[int, int]:
        relief = self._standing.reliefs[self._standing.body[segment]]
        return self._table.once(_place_light, relief, x, y)


def _place_light(relief: Relief, x: int, y: int, table: PieceTable) -> tuple[int, int]:
    """The ground row and the height of a light that is drawn at a pixel of a body's picture."""
    (rows, columns), side = relief.face.shape, len(table.opaque[0])
    x, row = min(max(x, 0), columns - 1), min(max(y, 0), rows - 1)
    if not relief.face[row, x]:
        ys, xs = np.nonzero(relief.face)
        if not len(ys):
            return y, side // 2
        nearest = (np.abs(ys - row) + 2 * np.abs(xs - x)).argmin()
        row, x = int(ys[nearest]), int(xs[nearest])
    ground = int(relief.ground_row[row, x])
    height = max(int(relief.height_px[row, x]) + row - y, side // 2)
    if relief.face[row, x] == Face.PROP:
        # Wide art is mostly top, like a table, and its light stands in the middle of that.
        back = min(height, side) // 2 if span(relief.solid[:2]) > side else 0
        return ground - back, max(height - back, side // 2)
    if relief.face[row, x] == Face.TOP:
        return ground, height + side // 4
    return max(int(relief.south[:, x].max(initial=0)), ground + 1), height
