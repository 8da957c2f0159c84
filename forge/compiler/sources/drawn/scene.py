"""Lays a drawn map out as a scene."""

import math

import numpy as np

from forge.compiler.kit.pieces import is_any
from forge.compiler.recipe.maps import MapSpec
from forge.compiler.recipe.report import Report
from forge.compiler.scene.model import NO_BUILDING, Scene
from forge.compiler.sources.drawn.buildings import (
    BuildingFinder,
    cells_marked,
    refuse_marks_off_the_map,
)
from forge.compiler.sources.drawn.cutting import DrawnTileCutter
from forge.compiler.sources.drawn.guess import guess_instances, may_hold_bodies
from forge.compiler.sources.drawn.houses import part_houses
from forge.compiler.sources.drawn.instances import find_instances
from forge.compiler.sources.drawn.kinds import KINDS, KindCodes, LayerFacts, TileFacts, decide_kinds
from forge.compiler.sources.drawn.limits import refuse_many_cells
from forge.compiler.sources.drawn.markers import BuildingMark
from forge.compiler.sources.drawn.model import (
    FLIP_DIAGONAL,
    FLIP_Y,
    DrawnLayer,
    DrawnMap,
    DrawnTile,
    DrawnTileset,
    cell_indices,
)
from forge.compiler.sources.drawn.planes import Plane, sort_into_layers, stack_planes
from forge.compiler.sources.drawn.seams import TileSeams
from forge.compiler.sources.drawn.tile_specs import TilesetEntries
from forge.compiler.sources.drawn.wholes import Wholes


class DrawnScene(Scene, frozen=True, kw_only=True):
    """It also knows which of the editor's tiles each piece was cut from."""

    seams: TileSeams
    drawn_layers: frozenset[str]  # their names in the editor


class SceneMaker:
    def __init__(
        self,
        drawn: DrawnMap,
        entries: dict[DrawnTileset, TilesetEntries],
        cutter: DrawnTileCutter,
        report: Report,
    ) -> None:
        self._drawn, self._entries, self._cutter, self._report = drawn, entries, cutter, report
        self._unsaid: set[int] = set()  # pieces that are decor only because nobody said otherwise

    def scene(self, name: str, spec: MapSpec, marks: list[BuildingMark]) -> Scene:
        drawn, report, (height, width) = self._drawn, self._report, self._drawn.shape
        refuse_marks_off_the_map(marks, drawn.shape, report)
        layers = report.each(self._layer_facts, (layer for layer in drawn.layers if layer.tiles))
        boxes = [mark for mark in marks if len(mark.spec.area) == 4]
        refuse_many_cells(sum(math.prod(mark.spec.area[2:]) for mark in boxes))
        marked = [cells_marked(mark, width) for mark in boxes]
        planes: list[Plane] = []
        for layer, kinds in zip(layers, decide_kinds(layers, marked, width * height), strict=True):
            planes += self._planes(layer, kinds)
            refuse_many_cells(len(planes) * width * height)
        planes += self._collision_planes(planes)
        piece_kinds = self._cutter.kinds()
        finder = BuildingFinder(planes, piece_kinds, drawn.shape, report)
        finder.find(marks, drawn.join)
        built = finder.owner != NO_BUILDING
        stacked = sort_into_layers(planes, piece_kinds, self._cutter.overhead(), built)
        buildings, owner, seams = finder.buildings, finder.owner, self._cutter.seams
        houses = part_houses(planes, piece_kinds, buildings, owner, seams)
        wholes = Wholes(piece_kinds, self._cutter.bodies(), seams)
        joined = find_instances(stacked, piece_kinds, wholes.other_bodies, houses, seams)
        instances = wholes.added_to(joined, stacked)
        if self._cutter.needs_bodies and self._unsaid:
            unsaid = np.zeros(len(piece_kinds), np.bool_)
            unsaid[[n for n in self._unsaid if n and wholes.other_bodies[n].shape != "flat"]] = True
            paint_of = self._cutter.paint_of
            instances = instances.and_also(
                guess_instances(stacked, unsaid, instances.members, seams, paint_of)
            )
        names = frozenset(layer.name for layer in drawn.layers)
        return DrawnScene(
            name,
            spec,
            stacked,
            instances,
            buildings,
            owner,
            drawn_in=drawn.where,
            seams=seams,
            drawn_layers=names,
        )

    def _layer_facts(self, layer: DrawnLayer) -> LayerFacts:
        tiles = self._report.each(self._tile_facts, layer.tiles)
        return LayerFacts(layer, tiles, cell_indices(layer.xs, layer.ys, self._drawn.shape))

    def _tile_facts(self, tile: DrawnTile) -> TileFacts:
        with self._report.refusals_at(tile.tileset.position(tile.number)):
            paint = tile.tileset.picture(tile.number).paint
        rows = paint[0].T if tile.flips & FLIP_DIAGONAL else paint[0]
        is_open_below = not rows[0 if tile.flips & FLIP_Y else -1].all()
        cover = -(-100 * int(np.count_nonzero(paint)) // paint.size)
        return TileFacts(self._entries[tile.tileset].of(tile.number), cover, is_open_below)

    def _planes(self, layer: LayerFacts, kinds: KindCodes) -> list[Plane]:
        pairs = layer.drawn.indices * len(KINDS) + kinds
        present = np.zeros(len(layer.tiles) * len(KINDS), np.bool_)
        present[pairs] = True
        parts = []
        for pair in np.flatnonzero(present).tolist():
            index, kind = divmod(pair, len(KINDS))
            tile, merged = layer.drawn.tiles[index], layer.tiles[index].merged
            parts.append(self._cutter.parts(tile, KINDS[kind], merged))
            is_unsaid = KINDS[kind] == "decor" and not (merged.spec.kind or layer.drawn.kind)
            if is_unsaid and may_hold_bodies(layer.drawn.name):
                self._unsaid.update(int(part.ids[0, 0]) for part in parts[-1])
        return stack_planes(layer.drawn, parts, (present.cumsum() - 1)[pairs], self._drawn.shape)

    def _collision_planes(self, planes: list[Plane]) -> list[Plane]:
        """An unseen prop on each cell that a collision layer closes and its tiles leave open."""
        if not (layers := self._drawn.collision):
            return []
        closed = np.any([layer.closed for layer in layers], axis=0)
        walkable, kinds = np.zeros_like(closed), self._cutter.kinds()
        for plane in planes:
            top = kinds.take(plane.ids)
            walkable = is_any(top, "ground") | (walkable & is_any(top, None, "decor"))
        ids = (closed & walkable) * np.int32(self._cutter.blocker_id)
        return [Plane(layers[0].name or "collision", ids)]
