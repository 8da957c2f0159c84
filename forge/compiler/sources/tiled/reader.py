"""Gives the recipes' Tiled maps as drawn maps."""

import numpy as np

from forge.compiler.recipe.files import ProjectFiles
from forge.compiler.recipe.model import Recipe
from forge.compiler.recipe.report import Report
from forge.compiler.recipe.tiled import TiledSpec
from forge.compiler.sources.drawn.images import TilesetImages
from forge.compiler.sources.drawn.model import (
    CollisionLayer,
    DrawnLayer,
    DrawnMap,
    DrawnTile,
    MapFile,
    to_nearest_cell,
)
from forge.compiler.sources.tiled.custom_types import TiledProjects
from forge.compiler.sources.tiled.map_file import TiledMapFile, open_map
from forge.compiler.sources.tiled.objects import ObjectReader
from forge.compiler.sources.tiled.references import TilesetReference, look_up
from forge.compiler.sources.tiled.tilesets import OpenedTileset, ProjectTilesets
from forge.diagnostics import Position

_FORWARDS = ("right", "down")  # in a render order


class TiledReader:
    def __init__(
        self,
        recipe: Recipe,
        labels: set[str],
        images: TilesetImages,
        files: ProjectFiles,
        report: Report,
    ) -> None:
        """`labels` are those that tilesets may not take."""
        self._recipe, self._files, self._report = recipe, files, report
        self._tilesets = ProjectTilesets(labels, images, report)
        self._projects = TiledProjects(files, report)

    def open(self, name: str) -> MapFile:
        stated, path = self._recipe.maps[name].tiled, ("maps", name, "tiled")
        spec = stated if isinstance(stated, TiledSpec) else TiledSpec(stated or "")
        file = self._files.named_at((*path, "map"))
        if spec.project is None:
            types = self._projects.nearest_to(file)
        else:
            types = self._projects.named_at((*path, "project"))
        opened = open_map(file, spec, path, types, self._files, self._report)
        tilesets = {
            one: self._tilesets.open(one, types) for one in opened.references if not one.fault
        }
        return _MapTranslator(opened, tilesets, self._files, self._report)


class _MapTranslator:
    def __init__(
        self,
        opened: TiledMapFile,
        tilesets: dict[TilesetReference, OpenedTileset],
        files: ProjectFiles,
        report: Report,
    ) -> None:
        self._map, self._files, self._report = opened, files, report
        self.tile_size, self.tilesets = opened.source.tilewidth, tilesets.values()
        self._tilesets = tilesets

    def read(self) -> DrawnMap:
        opened, layers = self._map, list(enumerate(self._map.layers))
        reader = ObjectReader(opened, self._files, self._report)
        kept = (layer for layer in opened.layers if layer.setting.kind != "ignore")
        objects = [thing for layer in kept for thing in reader.read(layer)]
        drawn = (index for index, layer in layers if layer.is_drawn and opened.patches[index])
        collision = [
            CollisionLayer(layer.source.name, opened.gids(index, self._offset(index)[0]) != 0)
            for index, layer in layers
            if layer.setting.kind == "collision"
        ]
        where = Position(str(opened.file))
        with self._report.refusals_at(where):
            properties = opened.types.values({"map"}, opened.source)
        return DrawnMap(
            where,
            (opened.area[3], opened.area[2]),
            self._report.each(self._layer, drawn),
            collision,
            objects,
            properties,
            opened.spec.buildings,
            opened.spec.join,
        )

    def _offset(self, index: int) -> tuple[tuple[int, int], tuple[int, int]]:
        """A layer's offset to the nearest cell, and the pixels left over."""
        offset_px = self._map.layers[index].setting.offset_px
        (across, x), (down, y) = (to_nearest_cell(int(px), self.tile_size) for px in offset_px)
        return (across, down), (x, y)

    def _layer(self, index: int) -> DrawnLayer:
        layer, gids = self._map.layers[index], self._map.gids(index)
        name, setting, where = layer.source.name, layer.setting, self._map.position(layer)
        assert setting.kind != "ignore" and setting.kind != "collision"
        if setting.parallax:
            message = f"the layer '{name}' is drawn without its parallax"
            hint = "set its parallax to 1, or give it the kind `ignore` under `layers`"
            self._report.warning("tiled-not-drawn", message, where, hint)
        (across, down), shift_px = self._offset(index)

        def tile(gid: int) -> DrawnTile:
            found = look_up(self._map.references, gid)
            if found:
                self._tilesets[found[0]].warn_if_resized(found[0])
            if not (found and self._tilesets[found[0]].has(found[1])):
                y, x = divmod(int((gids == gid).argmax()), gids.shape[1])
                message = f"the layer '{name}' has a tile at [{x}, {y}] that no tileset has"
                hint = "Tiled shows a red cross there: erase it, or restore the tileset's image"
                raise self._report.error("unknown-tile", message, where, hint)
            tileset, number, flips = self._tilesets[found[0]], found[1], gid >> 29
            self._refuse_scaled(tileset, number)
            offset = tileset.source.tileoffset
            return DrawnTile(tileset, number, flips, setting.tint, shift_px, (offset.x, offset.y))

        east, south = (1 if word in self._map.source.renderorder else -1 for word in _FORWARDS)
        grid_ys, grid_xs = (np.arange(count, dtype=np.int32) for count in gids.shape)
        filled = gids[::south, ::east] != 0
        ordered, xs, ys = (
            grid[::south, ::east][filled]
            for grid in np.broadcast_arrays(gids, grid_xs, grid_ys[:, None])
        )
        distinct = np.unique(ordered)
        tiles, indices = self._report.each(tile, distinct.tolist()), distinct.searchsorted(ordered)
        return DrawnLayer(name, setting.kind, tiles, indices, xs + across, ys + down)

    def _refuse_scaled(self, tileset: OpenedTileset, number: int) -> None:
        if tileset.source.tilerendersize == "tile":
            return
        with self._report.refusals_at(tileset.position(number)):
            size = tileset.picture(number).size
        if size != (self.tile_size, self.tile_size):
            message = f"the tiles of the tileset '{tileset.name}' are scaled to the map's grid"
            hint = "set the tileset's Tile Render Size to Tile Size"
            raise self._report.error("tiled-unsupported", message, tileset.position(), hint)
