"""Reads and drafts the maps that are drawn in an editor. It outlives a build that went well."""

from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from itertools import chain

from msgspec import Struct

from forge.compiler.recipe.files import ProjectFiles
from forge.compiler.recipe.model import Recipe
from forge.compiler.recipe.report import AlreadyReported, Report
from forge.compiler.recipe.source import Source
from forge.compiler.scene.game_data import GameData
from forge.compiler.sources.drawn.collections import expand_collections
from forge.compiler.sources.drawn.cutting import Cut, DrawnTileCutter
from forge.compiler.sources.drawn.images import TilesetImages
from forge.compiler.sources.drawn.markers import BuildingMark, Markers
from forge.compiler.sources.drawn.model import DrawnTileset, LeftOut, MapFile, MapReader, OwnFile
from forge.compiler.sources.drawn.properties import in_order
from forge.compiler.sources.drawn.scene import Draft, Drafter
from forge.compiler.sources.drawn.tile_collision import tile_collision
from forge.compiler.sources.drawn.tile_specs import TilesetEntries
from forge.diagnostics import Diagnostic, Position, did_you_mean
from forge.steps import counting


def _tiled_reader() -> Callable[..., MapReader]:
    from forge.compiler.sources.tiled.reader import TiledReader

    return TiledReader


def _ldtk_reader() -> Callable[..., MapReader]:
    from forge.compiler.sources.ldtk.reader import LdtkReader

    return LdtkReader


_READERS = {"tiled": _tiled_reader, "ldtk": _ldtk_reader}  # imported only when a map needs them


def _editors(recipe: Recipe) -> dict[str, str]:
    return {name: spec.editor for name, spec in recipe.maps.items() if spec.editor}


class _Traces(Struct, frozen=True):
    """What a map has to do with the others. While that stays, it can be drafted again alone."""

    file: OwnFile | None
    tilesets: list[DrawnTileset]
    said: list[Diagnostic]


class DrawnDrafts:
    """It goes on using the files, the report and the artist of the build that made it."""

    def __init__(self, recipe: Recipe, files: ProjectFiles, report: Report) -> None:
        self.files, self.report, self._stated_in = files, report, report.source
        self.drafts: dict[str, Draft] = {}
        self.entries: dict[DrawnTileset, TilesetEntries] = {}
        self.left_out: dict[str, list[LeftOut]] = {}
        self.said_drafting: list[Diagnostic] = []
        self.cutter: DrawnTileCutter | None = None
        self._opened: dict[str, MapFile] = {}
        self._traces: dict[str, _Traces] = {}
        with report.listening() as said:
            self._open_all(recipe)
        self.said_opening = list(said)
        self.tile_size = next((file.tile_sizes[0] for file in self._opened.values()), None)

    def draft_all(self, cutter: DrawnTileCutter) -> None:
        with self.report.listening() as said:
            for name in counting("Laying out maps", list(self._opened)):
                self._draft(name, cutter)
        self.cutter, self.said_drafting = cutter, list(said)

    def catch_up(self, source: Source) -> bool:
        """Drafts again the maps that were saved. False if more has changed: it is then spoilt."""
        said = *self.said_opening, *self.said_drafting
        is_sound = len(self.drafts) == len(self._editors) and all(
            one.severity != "error" for one in said
        )
        cutter, self.cutter = self.cutter, None  # so that a crash spoils it too
        if not (cutter and is_sound and source == self._stated_in):
            return False
        own = {name: one.file.path for name, one in self._traces.items() if one.file}
        if (changed := self.files.look_again()) is None or not changed <= {*own.values()}:
            return False
        cuts = self.cuts()
        if not all(self._redraft(name, cutter) for name in own if own[name] in changed):
            return False
        # Of art and warnings it is not known which cut they came with.
        share_a_place = len({one.position for one in self.said_drafting}) < len(self.said_drafting)
        if (cutter.artist.used or share_a_place) and cuts != self.cuts():
            return False
        self.cutter = cutter
        return True

    def cuts(self) -> list[Cut]:
        """In the order in which the maps first use them."""
        return list(dict.fromkeys(chain(*(draft.cuts for draft in self.drafts.values()))))

    def _redraft(self, name: str, cutter: DrawnTileCutter) -> bool:
        traces, draft = self._traces[name], self.drafts[name]
        self._open(name)
        if name in self._opened:
            self._draft(name, cutter)
        return self.drafts[name] is not draft and self._traces[name] == traces

    def _open_all(self, stated: Recipe) -> None:
        files, report = self.files, self.report
        images = TilesetImages(files, report)
        labels = {name.rpartition("#")[0] for name in stated.tiles}
        self._readers = {
            editor: _READERS[editor]()(labels, images, files, report)
            for editor in set(_editors(stated).values())
        }
        fault_count = len(report.diagnostics)
        self.recipe = recipe = expand_collections(
            stated,
            _editors(stated),
            lambda name, editor: self._readers[editor].members(name, stated.maps[name]),
            report,
        )
        is_whole, self._editors = len(report.diagnostics) == fault_count, _editors(recipe)
        for name in counting("Reading maps", self._editors):
            self._refuse_grid_keys(name, recipe)
            self._open(name)
        if is_whole and len(self._opened) == len(self._editors):
            self._refuse_unknown_tilesets(recipe)
        self._refuse_unknown_layers(recipe)

    def _open(self, name: str) -> None:
        with self.report.listening() as said, suppress(AlreadyReported):
            file = self._readers[self._editors[name]].open(name, self.recipe.maps[name])
            self._opened[name], self._traces[name] = file, _Traces(file.own_file, [], list(said))

    def _draft(self, name: str, cutter: DrawnTileCutter) -> None:
        with self.report.listening() as said, suppress(AlreadyReported):
            self.drafts[name] = self._drafted(name, self._opened.pop(name), cutter)
        self._traces[name].said.extend(said)

    def _drafted(self, name: str, file: MapFile, cutter: DrawnTileCutter) -> Draft:
        recipe, report, editor, side = self.recipe, self.report, self._editors[name], cutter.side
        path = ("maps", name, editor)
        if side not in file.tile_sizes:
            own_side = file.tile_sizes[0]
            message = f"this map's cells are {own_side} pixels a side, and the project's {side}"
            hint = f"all maps share one size: write `tile_size: {own_side}`, or change the map"
            raise report.error("tile-size", message, path, hint)
        drawn = file.read(side)
        shown = (tile.tileset for layer in drawn.layers for tile in layer.tiles)
        for tileset in dict.fromkeys((*file.tilesets, *shown)):
            self._traces[name].tilesets.append(tileset)
            if tileset not in self.entries:
                stated = recipe.tilesets.get(tileset.name, {})
                self.entries[tileset] = TilesetEntries(tileset, stated, path, report)
        self.left_out[name] = drawn.left_out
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
            drafter = Drafter(drawn, self.entries, cutter, report)
            return drafter.draft(name, markers.added_to(recipe.maps[name]), marks, game)

    def _refuse_unknown_layers(self, recipe: Recipe) -> None:
        """A name that many maps share need only suit one of them."""
        known: dict[tuple[str, Position | None], set[str]] = defaultdict(set)
        for name, editor in self._editors.items():
            file = self._opened.get(name)
            for layer in getattr(getattr(recipe.maps[name], editor), "layers", ()):
                where = self.report.source.locate_key(("maps", name, editor, "layers", layer))
                known[layer, where].update(file.layer_names if file else [layer])
        for (layer, where), names in known.items():
            if layer not in names:
                listed = f"its layers are {', '.join(map(repr, sorted(names)[:20]))}"
                message = f"the map has no layer or group '{layer}'"
                hint = did_you_mean(layer, names) or listed
                self.report.error("unknown-layer", message, where, hint)

    def _refuse_grid_keys(self, name: str, recipe: Recipe) -> None:
        editor = self._editors[name]
        for key in ("legend", "grid", "ground", "buildings", *_READERS.keys() - {editor}):
            if getattr(recipe.maps[name], key):
                hint = f"mark them under `{editor}: {{buildings}}`" * (key == "buildings")
                message = f"this map has both `{editor}` and `{key}`"
                where = self.report.source.locate_key(("maps", name, key))
                self.report.error("conflicting-keys", message, where, hint or "keep one of them")

    def _refuse_unknown_tilesets(self, recipe: Recipe) -> None:
        known = sorted({one.name for file in self._opened.values() for one in file.tilesets})
        listed = f"the maps use {', '.join(map(repr, known[:20])) or 'none'}"
        for name in (name for name in recipe.tilesets if name not in known):
            self.report.error(
                "unknown-tileset",
                f"no map has a tileset named '{name}'",
                self.report.source.locate_key(("tilesets", name)),
                did_you_mean(name, known) or listed,
            )
