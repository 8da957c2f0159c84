"""Gives a Tiled map as a drawn map."""

import math
from collections.abc import Iterator
from functools import partial
from typing import Any, get_args

import numpy as np
from msgspec.structs import replace

from forge.bundle.game_data import WorldPlace, tidy, tidy_point
from forge.compiler.recipe.files import ProjectFiles
from forge.compiler.recipe.report import Report
from forge.compiler.recipe.tiled import TileKind
from forge.compiler.scene.game_data import CollisionSource
from forge.compiler.sources.collision import cells_covered, says_collision
from forge.compiler.sources.drawn.model import (
    FLIP_DIAGONAL,
    CollisionLayer,
    DrawnLayer,
    DrawnMap,
    DrawnTile,
    LeftOut,
    OwnFile,
    to_nearest_cell,
)
from forge.compiler.sources.drawn.placing import PlacedTile, layer_of, place_tile
from forge.compiler.sources.outlines import cos_and_sin
from forge.compiler.sources.tiled.layers import FlatLayer
from forge.compiler.sources.tiled.map_file import TiledMapFile
from forge.compiler.sources.tiled.objects import ObjectReader, ReadObject, drawn_box
from forge.compiler.sources.tiled.references import TilesetReference, look_up
from forge.compiler.sources.tiled.tilesets import OpenedTileset, ProjectTilesets
from forge.diagnostics import Position, Refusal
from forge.raster.arrays import Mask

_FORWARDS = ("right", "down")  # in a render order
_NO_TILE = Refusal("unknown-tile", "its tileset is missing", "restore that, or delete the object")


class MapTranslator:
    def __init__(
        self,
        opened: TiledMapFile,
        tilesets: ProjectTilesets,
        place: WorldPlace | None,
        files: ProjectFiles,
        report: Report,
    ) -> None:
        self._map, self._place, self._files, self._report = opened, place, files, report
        self._project_tilesets, self._shape = tilesets, (opened.area[3], opened.area[2])
        self._tilesets = {
            one: tilesets.open(one, opened.types) for one in opened.references if not one.fault
        }
        self._measured: set[TilesetReference] = set()
        self.tile_size, self.tilesets = opened.source.tilewidth, self._tilesets.values()
        self.layer_names = {n for one in opened.layers for n in (one.source.name, one.path)}

    @property
    def tile_sizes(self) -> list[int]:
        return [self.tile_size]

    @property
    def own_file(self) -> OwnFile:
        opened = self._map
        pictures = [(opened.area, layer) for layer in opened.layers if layer.source.image]
        shared = self.tile_size, self.layer_names, opened.source.tilesets, pictures
        return OwnFile(opened.file, shared)

    def read(self, side: int) -> DrawnMap:
        opened = self._map
        reader = ObjectReader(opened, self._project_tilesets.files, self._files, self._report)
        kept = {n: one for n, one in enumerate(opened.layers) if one.setting.kind != "ignore"}
        objects = {index: reader.read(layer) for index, layer in kept.items()}
        shown = (index for index, layer in kept.items() if layer.is_drawn)
        layers = self._report.each(lambda index: self._layer(index, objects[index]), shown)
        where = Position(str(opened.file))
        with self._report.refusals_at(where):
            properties = opened.types.values({"map"}, opened.source)
            layer_properties = {one.path: self._layer_properties(one) for one in kept.values()}
        return DrawnMap(
            where,
            self._shape,
            [layer for layer in layers if layer],
            [
                CollisionLayer(layer.source.name, self._closed_by(index, objects[index]))
                for index, layer in kept.items()
                if layer.setting.kind == "collision"
            ],
            [thing.drawn for some in objects.values() for thing in some],
            properties,
            opened.spec.buildings,
            opened.spec.join,
            collision_sources=list(self._collision_sources(kept)),
            layer_properties={path: some for path, some in layer_properties.items() if some},
            world=self._world_place(),
            class_name=opened.source.own_class,
            left_out=[*self._left_out(kept), *self._classes_left_out(layers)],
        )

    def _layer(self, index: int, objects: list[ReadObject]) -> DrawnLayer | None:
        layer = self._map.layers[index]
        kind, where = layer.setting.kind, self._map.position(layer)
        assert kind != "ignore" and kind != "collision"
        with self._report.refusals_at(where):
            if self._map.patches[index]:
                drawn = self._tile_layer(index, kind)
            elif layer.source.type == "imagelayer" and layer.source.image:
                drawn = self._image_layer(index, kind)
            elif shown := [one for one in objects if one.shown and one.drawn.entity.visible]:
                drawn = self._object_layer(layer, kind, shown)
            else:
                return None
        lacks = {"parallax": layer.setting.parallax, "blend mode": layer.setting.mode != "normal"}
        for what in (what for what, is_set in lacks.items() if is_set):
            message = f"the layer '{layer.source.name}' is drawn without its {what}"
            hint = f"reset its {what}, or give it the kind `ignore` under `layers`"
            self._report.warning("tiled-not-drawn", message, where, hint)
        return drawn

    def _offset(self, index: int) -> tuple[tuple[int, int], tuple[int, int]]:
        """A layer's offset to the nearest cell, and the pixels left over."""
        offset_px = (math.floor(px + 0.5) for px in self._map.layers[index].setting.offset_px)
        (across, x), (down, y) = (to_nearest_cell(px, self.tile_size) for px in offset_px)
        return (across, down), (x, y)

    def _tile_layer(self, index: int, kind: TileKind | None) -> DrawnLayer:
        layer, gids = self._map.layers[index], self._map.gids(index)
        name, setting, where = layer.source.name, layer.setting, self._map.position(layer)
        (across, down), shift_px = self._offset(index)

        def tile(gid: int) -> DrawnTile:
            found = look_up(self._map.references, gid)
            if found and found[0] not in self._measured:
                self._tilesets[found[0]].warn_if_resized(found[0])
                self._measured.add(found[0])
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
        return DrawnLayer(name, kind, tiles, indices, xs + across, ys + down)

    def _refuse_scaled(self, tileset: OpenedTileset, number: int) -> None:
        if tileset.source.tilerendersize == "tile":
            return
        with self._report.refusals_at(tileset.position(number)):
            size = tileset.picture(number).size
        if size != (self.tile_size, self.tile_size):
            message = f"the tiles of the tileset '{tileset.name}' are scaled to the map's grid"
            hint = "set the tileset's Tile Render Size to Tile Size"
            raise self._report.error("tiled-unsupported", message, tileset.position(), hint)

    def _image_layer(self, index: int, kind: TileKind | None) -> DrawnLayer:
        opened, layer, side = self._map, self._map.layers[index], self.tile_size
        source, setting = layer.source, layer.setting
        picture = self._project_tilesets.picture(opened.file, source, side, opened.position(layer))
        # Before Tiled 0.15 an image layer had an x and a y, in pixels, for its offset.
        own = (0, 0) if source.offsetx or source.offsety else (source.x, source.y)
        x, y = (
            math.floor(setting.offset_px[axis] + own[axis] + 0.5) - opened.area[axis] * side
            for axis in (0, 1)
        )
        is_backdrop = not any(opened.patches[n] and opened.layers[n].is_drawn for n in range(index))
        kind = kind or ("ground" if is_backdrop else "overhang")
        repeats = source.repeatx, source.repeaty
        return picture.layer(source.name, kind, self._shape, (x, y), setting.tint, repeats)

    def _object_layer(
        self, layer: FlatLayer, kind: TileKind | None, objects: list[ReadObject]
    ) -> DrawnLayer:
        if layer.source.draworder != "index":
            objects = sorted(objects, key=lambda one: one.shown.pivot_px[1] if one.shown else 0)
        placed = self._report.each(partial(self._placed, layer), objects)
        return layer_of(layer.source.name, kind, [one for one in placed if one])

    def _placed(self, layer: FlatLayer, thing: ReadObject) -> PlacedTile | None:
        shown, where = thing.shown, thing.drawn.where
        assert shown
        found = shown.found if shown.found and not shown.found[0].fault else None
        if found and found[0] not in self._tilesets:  # a template's
            self._tilesets[found[0]] = self._project_tilesets.open(found[0], self._map.types)
        fault = self._tilesets[found[0]].fault_of(found[1]) if found else _NO_TILE
        if fault or not found:
            # Only a warning, since many a game draws its objects from art of its own.
            message = f"a tile object is not drawn: {(fault or _NO_TILE).message}"
            self._report.warning("tiled-not-drawn", message, where, (fault or _NO_TILE).hint)
            return None
        tileset, number = self._tilesets[found[0]], found[1]
        tileset.warn_if_resized(found[0])
        *colour, alpha = layer.setting.tint
        tint = colour[0], colour[1], colour[2], round(alpha * shown.opacity)
        with self._report.refusals_at(where):
            (x, y), size = drawn_box(shown, found[0], tileset.picture(number).size)
            if min(size) < 0.5:
                return None
            if shown.flips & FLIP_DIAGONAL:  # it keeps its bottom left corner
                y, size = y + size[1] - size[0], size[::-1]
            x, y, (cos, sin) = x + size[0] / 2, y + size[1] / 2, cos_and_sin(shown.rotation)
            centre = shown.pivot_px[0] + x * cos - y * sin, shown.pivot_px[1] + x * sin + y * cos
            tile = DrawnTile(tileset, number, shown.flips, tint)
            return place_tile(tile, centre, size, shown.rotation, self.tile_size)

    def _closed_by(self, index: int, objects: list[ReadObject]) -> Mask:
        """Objects block only if the recipe says so, since `collision` is a common class."""
        layer = self._map.layers[index]
        stated = (self._map.spec.layers.get(name) for name in (layer.path, *layer.setting.names))
        entities = [thing.drawn.entity for thing in objects] if "collision" in stated else []
        return self._painted(index) | cells_covered(entities, self._shape, self.tile_size)

    def _painted(self, index: int) -> Mask:
        painted: Mask = self._map.gids(index, self._offset(index)[0]) != 0
        return painted

    def _collision_sources(self, layers: dict[int, FlatLayer]) -> Iterator[CollisionSource]:
        for index, layer in layers.items():
            if self._map.patches[index]:
                # One that is seen and is called "Walls" is art, whose tiles' kinds say enough.
                is_evident = layer.setting.kind != "collision" and (
                    "colli" in layer.path.lower()
                    or (not layer.is_drawn and says_collision(layer.path))
                )
                names, called = (layer.path, *layer.setting.names), f"the layer '{layer.path}'"
                yield CollisionSource(names, called, is_evident, partial(self._painted, index))

    def _layer_properties(self, layer: FlatLayer) -> dict[str, Any]:
        source = layer.source
        own = {
            "class": source.own_class,
            "parallax": layer.setting.parallax and [tidy(source.parallaxx), tidy(source.parallaxy)],
        }
        stated = {name: value for name, value in own.items() if value}
        return stated | self._map.types.values({"layer"}, source)

    def _world_place(self) -> WorldPlace | None:
        if self._place is None:
            return None
        (x, y), (left, top), side = self._place.at_px, self._map.area[:2], self.tile_size
        return replace(self._place, at_px=tidy_point(x + left * side, y + top * side))

    def _left_out(self, layers: dict[int, FlatLayer]) -> Iterator[LeftOut]:
        opened = self._map
        for index, layer in layers.items():
            is_art = layer.source.image or opened.patches[index]
            is_collision = layer.setting.kind == "collision" or says_collision(layer.path)
            if is_art and not layer.setting.visible and not is_collision:
                hint = "show it in Tiled, or say that this is meant with the kind `ignore`"
                called = f"the hidden layer '{layer.path}'"
                yield LeftOut("hidden layer", called, opened.position(layer), hint)
        if colour := opened.source.backgroundcolor:
            called, hint = f"the background colour {colour}", "clear your game's screen with it"
            where = Position(str(opened.file), opened.source.line)
            yield LeftOut("background colour", called, where, hint)
        for tileset in (one for one in self.tilesets if one.source.entries):
            called = f"the properties of the tileset '{tileset.name}'"
            hint = "those of its tiles are kept, and so are a map's and a layer's"
            yield LeftOut("such tileset", called, tileset.position(), hint)

    def _classes_left_out(self, layers: list[DrawnLayer | None]) -> Iterator[LeftOut]:
        """An object takes its tile's class along, but a cell only a kind and properties."""
        for tile in (tile for layer in layers if layer for tile in layer.tiles):
            if isinstance(tile.tileset, OpenedTileset) and not tile.is_whole:
                name = tile.tileset.tile(tile.number).own_class
                if not name or name.lower() in get_args(TileKind):
                    continue
                if not tile.tileset.class_and_properties(tile.number)[1]:
                    called = f"the class '{name}' of tiles in '{tile.tileset.name}'"
                    hint = "if your game needs it, give those tiles a property too"
                    yield LeftOut("such class name", called, tile.tileset.position(), hint)
