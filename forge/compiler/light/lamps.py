"""Finds where each light is: its place on the ground, its height, and its hours."""

from collections.abc import Iterator
from functools import cache

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from forge.bundle.baked_light import MAX_REACH_PX, GoesOut
from forge.bundle.model import Cell, Pool
from forge.compiler.bake.lights import Features
from forge.compiler.bodies.relief import Face, Relief
from forge.compiler.bodies.standing import Standing
from forge.compiler.kit.pieces import Piece, PieceTable, is_any
from forge.compiler.light.glass import LitGlass, find_glass
from forge.compiler.recipe.baked_light import LamplightSpec
from forge.compiler.scene.instances import BUILDING, OFF_MAP, WALL
from forge.compiler.scene.model import Scene
from forge.compiler.scene.pictures import NO_SEGMENT
from forge.raster.hashing import chance
from forge.raster.morphology import span

_TALLEST_WALL = 3  # cells


class Lamp(Struct, frozen=True):
    pool: Pool
    segment: int  # the body that carries it, or NO_SEGMENT
    window_px: int = 0  # the width of the glass that throws a fan; 0 for a light that is round
    flickers: bool = False


def find_lamps(
    scene: Scene, standing: Standing, table: PieceTable, features: Features, spec: LamplightSpec
) -> tuple[list[Lamp], Features]:
    """The lights, and the features with their pools and windows' hours brought into line."""
    finder = _LampFinder(scene, standing, table)
    hours = finder.window_hours(spec)
    lamps = list(finder.lamps(features.pools, hours))
    layers = {layer.name: depth for depth, layer in enumerate(scene.layers)}
    lit = [replace(one, goes_out=hours.get((one.at, layers[one.layer]))) for one in features.lit]
    return lamps, replace(features, lit=lit, pools=[lamp.pool for lamp in lamps])


class _LampFinder:
    def __init__(self, scene: Scene, standing: Standing, table: PieceTable) -> None:
        self._scene, self._standing, self._table = scene, standing, table
        segments, members = standing.segments, scene.instances.members
        self._glass = find_glass(segments.pictures, table)
        self._corners = list(zip(segments.x.tolist(), segments.y.tolist(), strict=True))
        self._place_light = cache(_place_light)
        self._pictures: list[int] = segments.picture.tolist()
        is_front = is_any(table.kind, "wall", "window", "door")[members.piece]
        is_front &= np.isin(scene.instances.sort, (BUILDING, WALL))[members.instance]
        walls = members.chosen(is_front & (members.layer != OFF_MAP))
        self._walled = np.zeros(scene.owner.shape, np.bool_)
        self._walled[walls.y, walls.x] = True
        shining = table.has_features[members.piece] & (members.layer != OFF_MAP)
        shining &= segments.of_member != NO_SEGMENT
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
                if glass and piece.lit and self._scene.layers[layer].parts:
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
                if glass and self._scene.layers[layer].parts:
                    if (segment, glass) not in thrown:
                        thrown.add((segment, glass))
                        timed = replace(pool, goes_out=hours.get((pool.at, layer)))
                        yield self._window(timed, piece, segment, glass)
                    break

    def _loose_lamp(self, cell: Cell) -> Piece:
        pieces = (self._table.pieces[int(layer.rows[cell[::-1]])] for layer in self._scene.layers)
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
        return Lamp(placed, segment, flickers=bool(piece.frames) if stated is None else stated)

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
            return Lamp(placed, segment, flickers=flickers)
        across = glass.right - glass.left
        size = min(width + max(across - side, 0), MAX_REACH_PX), depth
        centre = source[0], source[1] + depth // 2
        placed = replace(pool, centre_px=centre, size_px=size, from_px=source)
        return Lamp(placed, segment, across, flickers)

    def _place(self, segment: int, x: int, y: int) -> tuple[int, int]:
        relief = self._standing.reliefs[self._standing.body[segment]]
        return self._place_light(relief, self._standing.side, x, y)


def _place_light(relief: Relief, side: int, x: int, y: int) -> tuple[int, int]:
    """The ground row and the height of a light that is drawn at a pixel of a body's picture."""
    rows, columns = relief.face.shape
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
