"""Lays a Tiled map out as a scene."""

import math

import numpy as np
from numpy.typing import NDArray

from forge.compiler.kit.pieces import KIND_CODES, Piece, Traits, is_any
from forge.compiler.recipe.maps import MapSpec
from forge.compiler.recipe.report import Report
from forge.compiler.recipe.tiled import Join
from forge.compiler.scene.model import NO_BUILDING, Scene
from forge.compiler.sources.tiled.buildings import Site, cells_marked, refuse_marks_off_the_map
from forge.compiler.sources.tiled.cells import refuse_many_cells
from forge.compiler.sources.tiled.cutting import FLIP_DIAGONAL, FLIP_Y, Cutter, Use
from forge.compiler.sources.tiled.drawing import Drawing
from forge.compiler.sources.tiled.kinds import KINDS, Codes, Placed, Shown, decide_kinds
from forge.compiler.sources.tiled.meanings import Meanings
from forge.compiler.sources.tiled.objects import Mark
from forge.compiler.sources.tiled.planes import Plane, moved, sort_into_layers, stack_planes
from forge.compiler.sources.tiled.tilesets import Tileset
from forge.diagnostics import Position
from forge.raster.arrays import Mask

_BLOCKER = "collision#0/unseen"


class Layout:
    def __init__(
        self,
        drawing: Drawing,
        meanings: dict[Tileset, Meanings],
        cutter: Cutter,
        pieces: list[Piece],
        report: Report,
    ) -> None:
        self._drawing, self._meanings, self._cutter = drawing, meanings, cutter
        self._pieces, self._report = pieces, report
        self._side = drawing.source.tilewidth
        self._shape = drawing.area[3], drawing.area[2]
        self._overhead_ids: list[int] = []

    def scene(self, name: str, spec: MapSpec, marks: list[Mark], join: Join) -> Scene:
        drawing, report, (height, width) = self._drawing, self._report, self._shape
        refuse_marks_off_the_map(marks, self._shape, report)
        drawn = [n for n, one in enumerate(drawing.layers) if one.is_drawn and drawing.patches[n]]
        layers = [placed for placed in report.each(self._place, drawn) if placed.tiles]
        boxes = [mark for mark in marks if len(mark.spec.area) == 4]
        refuse_many_cells(sum(math.prod(mark.spec.area[2:]) for mark in boxes))
        marked = [cells_marked(mark, width) for mark in boxes]
        planes: list[Plane] = []
        for placed, kinds in zip(layers, decide_kinds(layers, marked, width * height), strict=True):
            planes += self._planes(placed, kinds)
            refuse_many_cells(len(planes) * width * height)
        planes += self._collision_planes(planes)
        piece_kinds = self._piece_kinds()
        site = Site(planes, piece_kinds, self._shape, report)
        site.find(marks, join)
        is_overhead = np.zeros(len(self._pieces), np.bool_)
        is_overhead[self._overhead_ids] = True
        stacked = sort_into_layers(planes, piece_kinds, is_overhead, site.owner != NO_BUILDING)
        drawn_in = Position(str(drawing.file))
        return Scene(name, spec, stacked, site.buildings, site.owner, drawn_in=drawn_in)

    def _offset(self, index: int) -> tuple[tuple[int, int], tuple[int, int]]:
        """A layer's offset to the nearest cell, and the pixels left over."""
        side = self._side
        x, y = (int(px) for px in self._drawing.layers[index].setting.offset_px)
        across, down = (x + side // 2) // side, (y + side // 2) // side
        return (across, down), (x - across * side, y - down * side)

    def _place(self, index: int) -> Placed:
        layer, gids = self._drawing.layers[index], self._drawing.gids(index).ravel()
        where = self._drawing.position(layer)
        if layer.setting.parallax:
            message = f"the layer '{layer.source.name}' is drawn without its parallax"
            hint = "set its parallax to 1, or give it the kind `ignore` under `layers`"
            self._report.warning("tiled-not-drawn", message, where, hint)
        origins = np.flatnonzero(gids)
        distinct = np.unique(gids[origins])

        def shown(gid: int) -> Shown:
            if found := self._drawing.tile_of(gid):
                return self._shown(*found)
            y, x = divmod(int((gids == gid).argmax()), self._shape[1])
            message = (
                f"the layer '{layer.source.name}' has a tile at [{x}, {y}] that no tileset has"
            )
            hint = "Tiled shows a red cross there: erase it, or restore the tileset's image"
            raise self._report.error("unknown-tile", message, where, hint)

        tiles = self._report.each(shown, distinct.tolist())
        indices, (step, shift_px) = distinct.searchsorted(gids[origins]), self._offset(index)
        places = moved(origins, step, self._shape)
        return Placed(layer, step, shift_px, tiles, indices, origins, places)

    def _shown(self, tileset: Tileset, number: int, flips: int) -> Shown:
        with self._report.refusals_at(tileset.position(number)):
            paint = tileset.picture(number).paint
        rows = paint[0].T if flips & FLIP_DIAGONAL else paint[0]
        is_open_below = not rows[0 if flips & FLIP_Y else -1].all()
        meaning = self._meanings[tileset].of(number)
        cover = -(-100 * int(np.count_nonzero(paint)) // paint.size)
        return Shown(tileset, number, flips, meaning, cover, is_open_below)

    def _planes(self, placed: Placed, kinds: Codes) -> list[Plane]:
        pairs = placed.indices * len(KINDS) + kinds
        present = np.zeros(len(placed.tiles) * len(KINDS), np.bool_)
        present[pairs] = True
        parts = []
        for pair in np.flatnonzero(present).tolist():
            tile, kind = placed.tiles[pair // len(KINDS)], KINDS[pair % len(KINDS)]
            tint = placed.layer.setting.tint
            use = Use(tile.tileset, tile.number, tile.flips, kind, tint, placed.shift_px)
            parts.append(self._cutter.parts(use, tile.meaning))
            self._cutter.refuse_full_atlas()
            ids = (int(part.ids[0, 0]) for part in parts[-1] if part.mark == "^")
            self._overhead_ids += filter(None, ids)
        chosen = (present.cumsum() - 1)[pairs]
        return stack_planes(placed, parts, chosen, self._shape, self._drawing.source.renderorder)

    def _collision_planes(self, planes: list[Plane]) -> list[Plane]:
        """An unseen prop on each cell that a collision layer closes and its tiles leave open."""
        layers = self._drawing.layers
        closing = [n for n, layer in enumerate(layers) if layer.setting.kind == "collision"]
        if not closing:
            return []
        closed: Mask = np.zeros(self._shape, np.bool_)
        for index in closing:
            closed |= self._drawing.gids(index, self._offset(index)[0]) != 0
        walkable, kinds = np.zeros_like(closed), self._piece_kinds()
        for plane in planes:
            top = kinds.take(plane.ids)
            walkable = is_any(top, "ground") | (walkable & is_any(top, None, "decor"))
        names = [piece.name for piece in self._pieces]
        if _BLOCKER not in names:
            self._pieces.append(Piece(_BLOCKER, self._pieces[0].paint, "prop", Traits(("maps",))))
        ids = (closed & walkable) * np.int32([*names, _BLOCKER].index(_BLOCKER))
        return [Plane(layers[closing[0]].source.name or "collision", ids)]

    def _piece_kinds(self) -> NDArray[np.uint8]:
        return np.array([KIND_CODES[piece.kind] for piece in self._pieces], np.uint8)
