"""Lays a drawn map out as a scene."""

import math
from functools import cache, partial

import numpy as np
from msgspec import Struct

from forge.bundle.model import Layer
from forge.compiler.kit.pieces import is_any
from forge.compiler.recipe.maps import MapSpec
from forge.compiler.recipe.report import Report
from forge.compiler.scene.game_data import GameData
from forge.compiler.scene.model import NO_BUILDING, PlacedBuilding, Scene
from forge.compiler.sources.drawn.buildings import (
    BuildingFinder,
    cells_marked,
    refuse_marks_off_the_map,
)
from forge.compiler.sources.drawn.cutting import Cut, DrawnTileCutter
from forge.compiler.sources.drawn.guess import may_hold_bodies
from forge.compiler.sources.drawn.kinds import KINDS, KindCodes, LayerFacts, TileFacts, decide_kinds
from forge.compiler.sources.drawn.limits import refuse_many_cells
from forge.compiler.sources.drawn.markers import BuildingMark
from forge.compiler.sources.drawn.model import (
    DrawnLayer,
    DrawnMap,
    DrawnTile,
    DrawnTileset,
    cell_indices,
)
from forge.compiler.sources.drawn.pieces import DrawnPieces
from forge.compiler.sources.drawn.planes import Plane, sort_into_layers, stack_planes
from forge.compiler.sources.drawn.seams import TileSeams
from forge.compiler.sources.drawn.tile_specs import TilesetEntries
from forge.diagnostics import Position
from forge.raster.arrays import Rows


class DrawnScene(Scene, frozen=True, kw_only=True):
    """It also knows which of the editor's tiles each piece was cut from."""

    pieces: DrawnPieces
    drawn_layers: frozenset[str]  # their names in the editor

    @property
    def seams(self) -> TileSeams:
        return self.pieces.seams


class Draft(Struct, frozen=True, eq=False):
    """A scene in the cutter's ids, which no other map has any bearing on."""

    name: str
    spec: MapSpec
    layers: list[Layer]
    buildings: list[PlacedBuilding]
    owner: Rows
    drawn_in: Position
    drawn_layers: frozenset[str]
    cuts: list[Cut]  # in the order in which it first uses them
    unsaid: list[int]  # pieces that are decor only because nobody said otherwise
    game: GameData

    def scene(self, pieces: DrawnPieces, guesses_bodies: bool) -> DrawnScene:
        layers, unsaid = [*map(pieces.renumbered, self.layers)], self.unsaid * guesses_bodies
        return DrawnScene(
            self.name,
            self.spec,
            layers,
            cache(partial(pieces.instances_on, layers, self.buildings, self.owner, unsaid)),
            self.buildings,
            self.owner,
            drawn_in=self.drawn_in,
            game=self.game,
            pieces=pieces,
            drawn_layers=self.drawn_layers,
        )


class Drafter:
    def __init__(
        self,
        drawn: DrawnMap,
        entries: dict[DrawnTileset, TilesetEntries],
        cutter: DrawnTileCutter,
        report: Report,
    ) -> None:
        self._drawn, self._entries, self._cutter, self._report = drawn, entries, cutter, report
        self._cuts: dict[Cut, None] = {}
        self._unsaid: list[int] = []

    def draft(self, name: str, spec: MapSpec, marks: list[BuildingMark], game: GameData) -> Draft:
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
        return Draft(
            name,
            spec,
            stacked,
            finder.buildings,
            finder.owner,
            drawn.where,
            frozenset(layer.name for layer in drawn.layers),
            list(self._cuts),
            self._unsaid,
            game,
        )

    def _layer_facts(self, layer: DrawnLayer) -> LayerFacts:
        tiles = self._report.each(self._tile_facts, layer.tiles)
        return LayerFacts(layer, tiles, cell_indices(layer.xs, layer.ys, self._drawn.shape))

    def _tile_facts(self, tile: DrawnTile) -> TileFacts:
        return self._cutter.facts(tile, self._entries[tile.tileset])

    def _planes(self, layer: LayerFacts, kinds: KindCodes) -> list[Plane]:
        pairs = layer.drawn.indices * len(KINDS) + kinds
        present = np.zeros(len(layer.tiles) * len(KINDS), np.bool_)
        present[pairs] = True
        parts, is_open_to_guess = [], not layer.drawn.kind and may_hold_bodies(layer.drawn.name)
        for pair in np.flatnonzero(present).tolist():
            index, kind = divmod(pair, len(KINDS))
            tile, merged = layer.drawn.tiles[index], layer.tiles[index].merged
            cut = self._cutter.cut(tile, KINDS[kind], merged)
            self._cuts[cut] = None
            parts.append(cut.parts)
            if is_open_to_guess and KINDS[kind] == "decor" and not merged.spec.kind:
                self._unsaid += (int(part.ids[0, 0]) for part in cut.parts)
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
        self._cuts[self._cutter.blocker] = None
        ids = (closed & walkable) * np.int32(self._cutter.blocker.ids[0])
        return [Plane(layers[0].name or "collision", ids)]
