"""The source of maps that are drawn in an editor, which are read on every build."""

from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress

from forge.compiler.art.artist import Artist
from forge.compiler.kit.model import Kit
from forge.compiler.recipe.files import ProjectFiles
from forge.compiler.recipe.model import Recipe
from forge.compiler.recipe.report import AlreadyReported, Report
from forge.compiler.scene.game_data import GameData
from forge.compiler.sources.drawn.collections import expand_collections
from forge.compiler.sources.drawn.cutting import DrawnTileCutter
from forge.compiler.sources.drawn.images import TilesetImages
from forge.compiler.sources.drawn.markers import BuildingMark, Markers
from forge.compiler.sources.drawn.model import DrawnTileset, LeftOut, MapFile, MapReader
from forge.compiler.sources.drawn.pieces import DrawnPieces
from forge.compiler.sources.drawn.properties import in_order
from forge.compiler.sources.drawn.scene import Draft, Drafter
from forge.compiler.sources.drawn.tile_collision import tile_collision
from forge.compiler.sources.drawn.tile_specs import TilesetEntries
from forge.compiler.sources.source import LaidOutMaps
from forge.diagnostics import Position, counted, did_you_mean


def _tiled_reader() -> Callable[..., MapReader]:
    from forge.compiler.sources.tiled.reader import TiledReader

    return TiledReader


def _ldtk_reader() -> Callable[..., MapReader]:
    from forge.compiler.sources.ldtk.reader import LdtkReader

    return LdtkReader


_READERS = {"tiled": _tiled_reader, "ldtk": _ldtk_reader}  # imported only when a map needs them


def _editors(recipe: Recipe) -> dict[str, str]:
    return {name: spec.editor for name, spec in recipe.maps.items() if spec.editor}


class DrawnMaps:
    def __init__(self, recipe: Recipe, files: ProjectFiles, report: Report) -> None:
        self._report = report
        self._opened: dict[str, MapFile] = {}
        self._entries: dict[DrawnTileset, TilesetEntries] = {}
        self._left_out: dict[str, dict[LeftOut, None]] = defaultdict(dict)
        images = TilesetImages(files, report)
        labels = {name.rpartition("#")[0] for name in recipe.tiles}
        readers = {
            editor: _READERS[editor]()(labels, images, files, report)
            for editor in set(_editors(recipe).values())
        }
        stated, fault_count = recipe.maps, len(report.diagnostics)
        self.recipe = recipe = expand_collections(
            recipe,
            _editors(recipe),
            lambda name, editor: readers[editor].members(name, stated[name]),
            report,
        )
        is_whole, self._editors = len(report.diagnostics) == fault_count, _editors(recipe)
        for name, editor in self._editors.items():
            self._refuse_grid_keys(name, recipe)
            with suppress(AlreadyReported):
                self._opened[name] = readers[editor].open(name, recipe.maps[name])
        if is_whole and len(self._opened) == len(self._editors):
            self._refuse_unknown_tilesets(recipe)
        self._refuse_unknown_layers(recipe)
        self.tile_size = next((file.tile_sizes[0] for file in self._opened.values()), None)

    def lay_out(self, recipe: Recipe, kit: Kit, artist: Artist, first_id: int) -> LaidOutMaps:
        cutter, drafts = DrawnTileCutter(recipe, first_id, artist, self._report), []
        for name in list(self._opened):
            with suppress(AlreadyReported):
                drafts.append(self._draft(name, self._opened.pop(name), recipe, cutter))
        artist.second_sheets.known_names.update(tileset.name for tileset in self._entries)
        for sort, (first, *others) in self._left_out.items():
            more = f", and {counted(len(others), f'more {sort}')}" if others else ""
            message = f"town.json leaves out {first.called}{more}"
            self._report.notice("left-out", message, first.where, first.hint)
        cuts = list(dict.fromkeys(cut for draft in drafts for cut in draft.cuts))
        pieces = DrawnPieces(cuts, cutter.pieces, first_id, recipe.tile_size, {})
        guesses = any(one is not False for one in (recipe.sun, recipe.lamplight, recipe.seasons))
        return LaidOutMaps([draft.scene(pieces, guesses) for draft in drafts], pieces.pieces)

    def _draft(self, name: str, file: MapFile, recipe: Recipe, cutter: DrawnTileCutter) -> Draft:
        report, editor, side = self._report, self._editors[name], recipe.tile_size
        path = ("maps", name, editor)
        if side not in file.tile_sizes:
            own_side = file.tile_sizes[0]
            message = f"this map's cells are {own_side} pixels a side, and the project's {side}"
            hint = f"all maps share one size: write `tile_size: {own_side}`, or change the map"
            raise report.error("tile-size", message, path, hint)
        drawn = file.read(side)
        shown = (tile.tileset for layer in drawn.layers for tile in layer.tiles)
        for tileset in (*file.tilesets, *shown):
            if tileset not in self._entries:
                stated = recipe.tilesets.get(tileset.name, {})
                self._entries[tileset] = TilesetEntries(tileset, stated, path, report)
        for one in drawn.left_out:
            self._left_out[one.sort][one] = None
        markers = Markers(drawn, side, editor, report)
        stated_marks = drawn.buildings.items()
        marks = [BuildingMark(key, spec, (*path, "buildings", key)) for key, spec in stated_marks]
        if not any(tileset.is_baked for tileset in file.tilesets):
            marks += [mark for mark in markers.buildings if mark.name not in drawn.buildings]
        game = GameData(
            [thing.entity for thing in drawn.objects],
            drawn.grids,
            in_order(drawn.layer_properties),
            drawn.world,
            [*drawn.collision_sources, *tile_collision(drawn, side)],
            any(layer.closed.any() for layer in drawn.collision),
            drawn.class_name,
        )
        with report.refusals_at(drawn.where):
            drafter = Drafter(drawn, self._entries, cutter, report)
            return drafter.draft(name, markers.added_to(recipe.maps[name]), marks, game)

    def _refuse_unknown_layers(self, recipe: Recipe) -> None:
        """A name that many maps share need only suit one of them."""
        known: dict[tuple[str, Position | None], set[str]] = defaultdict(set)
        for name, editor in self._editors.items():
            file = self._opened.get(name)
            for layer in getattr(getattr(recipe.maps[name], editor), "layers", ()):
                where = self._report.source.locate_key(("maps", name, editor, "layers", layer))
                known[layer, where].update(file.layer_names if file else [layer])
        for (layer, where), names in known.items():
            if layer not in names:
                listed = f"its layers are {', '.join(map(repr, sorted(names)[:20]))}"
                message = f"the map has no layer or group '{layer}'"
                hint = did_you_mean(layer, names) or listed
                self._report.error("unknown-layer", message, where, hint)

    def _refuse_grid_keys(self, name: str, recipe: Recipe) -> None:
        editor = self._editors[name]
        for key in ("legend", "grid", "ground", "buildings", *_READERS.keys() - {editor}):
            if getattr(recipe.maps[name], key):
                hint = f"mark them under `{editor}: {{buildings}}`" * (key == "buildings")
                message = f"this map has both `{editor}` and `{key}`"
                where = self._report.source.locate_key(("maps", name, key))
                self._report.error("conflicting-keys", message, where, hint or "keep one of them")

    def _refuse_unknown_tilesets(self, recipe: Recipe) -> None:
        known = sorted({one.name for file in self._opened.values() for one in file.tilesets})
        listed = f"the maps use {', '.join(map(repr, known[:20])) or 'none'}"
        for name in (name for name in recipe.tilesets if name not in known):
            self._report.error(
                "unknown-tileset",
                f"no map has a tileset named '{name}'",
                self._report.source.locate_key(("tilesets", name)),
                did_you_mean(name, known) or listed,
            )
