"""Gives a level as a drawn map."""

from collections.abc import Iterator
from functools import partial

from forge.compiler.recipe.ldtk import LdtkSpec
from forge.compiler.recipe.report import Report
from forge.compiler.scene.game_data import CollisionSource
from forge.compiler.sources.drawn.limits import refuse_large_map, refuse_many_cells
from forge.compiler.sources.drawn.model import (
    CollisionLayer,
    DrawnLayer,
    DrawnMap,
    LeftOut,
)
from forge.compiler.sources.drawn.properties import in_order
from forge.compiler.sources.ldtk import collision
from forge.compiler.sources.ldtk.backgrounds import Backgrounds
from forge.compiler.sources.ldtk.document import LdtkLayer, LdtkLayerDef
from forge.compiler.sources.ldtk.entities import EntityReader
from forge.compiler.sources.ldtk.entity_art import EntityArtist
from forge.compiler.sources.ldtk.project import ListedLevel, OpenedProject
from forge.compiler.sources.ldtk.read import read_layers
from forge.compiler.sources.ldtk.tiles import tile_layer
from forge.diagnostics import Position, RecipePath


class LevelTranslator:
    def __init__(
        self,
        project: OpenedProject,
        level: ListedLevel,
        spec: LdtkSpec,
        path: RecipePath,
        backgrounds: Backgrounds,
        artist: EntityArtist,
        report: Report,
    ) -> None:
        self._project, self._level, self._spec, self._path = project, level, spec, path
        self._backgrounds, self._artist, self._report = backgrounds, artist, report
        self.tile_sizes, self.tilesets = project.tile_sizes, project.tilesets.values()
        self.layer_names = project.layers.keys()
        self.own_file = None  # levels share their backgrounds and entities' art
        self._left_out: list[LeftOut] = []

    def read(self, side: int) -> DrawnMap:
        level, where = self._project.whole(self._level)
        spec = self._spec
        shape = -(-level.px_hei // side), -(-level.px_wid // side)
        with self._report.refusals_at(where):
            refuse_large_map(shape[1], shape[0])
            layers = [one for one in read_layers(level) if self._kind(one) != "ignore"]
            refuse_many_cells(shape[0] * shape[1] * len(layers))
            reader = EntityReader(self._project, self._level, side, where)
            objects = [thing for layer in layers for thing in reader.read(layer)]
            grids = {
                layer.identifier: collision.data_grid(layer, self._definition(layer))
                for layer in layers
                if layer.type == "IntGrid"
            }
            drawn = self._backgrounds.layers(level, spec, self._project, shape, side)
            for some in self._report.each(partial(self._drawn, side, where), layers):
                drawn += some
            closing = [
                CollisionLayer(layer.identifier, collision.all_of(layer, shape, side))
                for layer in layers
                if self._kind(layer) == "collision"
            ]
        own = {"__bgColor": level.bg_colour, "__worldDepth": level.world_depth}
        properties = reader.values(level.field_instances) | {k: v for k, v in own.items() if v}
        return DrawnMap(
            where,
            shape,
            drawn,
            closing,
            objects,
            in_order(properties),
            spec.buildings,
            spec.join,
            grids=grids,
            collision_sources=[
                *self._of_grids(layers, shape, side),
                *collision.of_tags(drawn, shape),
            ],
            world=self._level.place,
            left_out=self._left_out,
        )

    def _kind(self, layer: LdtkLayer) -> str | None:
        return self._spec.layers.get(layer.identifier)

    def _definition(self, layer: LdtkLayer) -> LdtkLayerDef:
        name = layer.identifier
        return self._project.layers.get(name) or LdtkLayerDef(identifier=name)

    def _of_grids(
        self, layers: list[LdtkLayer], shape: tuple[int, int], side: int
    ) -> Iterator[CollisionSource]:
        for layer in (layer for layer in layers if layer.type == "IntGrid"):
            is_used = self._kind(layer) == "collision"
            yield from collision.of_values(layer, self._definition(layer), is_used, shape, side)

    def _drawn(self, side: int, where: Position, layer: LdtkLayer) -> list[DrawnLayer]:
        name, kind = layer.identifier, self._spec.layers.get(layer.identifier)
        has_tiles = bool(layer.auto_layer_tiles or layer.grid_tiles)
        # An IntGrid's tiles are how its walls look, so they stay when it gives the collision.
        if kind == "ignore" or (kind == "collision" and layer.type in ("Tiles", "AutoLayer")):
            return []
        if not layer.visible:
            hint = "show it in LDtk, or give it the kind `ignore` under `layers`"
            left_out = LeftOut("hidden layer", f"the hidden layer '{name}'", where, hint)
            self._left_out += [left_out] * has_tiles
            return []
        definition = self._definition(layer)
        shown_as = None if kind == "collision" else kind
        with self._report.refusals_at(where):
            if has_tiles:
                uid = layer.override_tileset_uid or layer.tileset_uid
                tileset = self._project.tileset(uid, f"the layer '{name}'")
                level_name = self._level.source.identifier
                drawn = tile_layer(layer, definition, shown_as, tileset, side, level_name)
            else:
                drawn, left = self._artist.layer(
                    layer, shown_as, self._spec, self._path, self._project, side
                )
                self._left_out += left
        if drawn.tiles and (definition.parallax_factor_x or definition.parallax_factor_y):
            called = f"the parallax of the layer '{name}'"
            hint = "set its parallax to 0, or give it the kind `ignore` under `layers`"
            self._left_out.append(LeftOut("parallax layer", called, self._project.where, hint))
        return [drawn]
