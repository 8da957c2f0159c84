"""The source of maps that are drawn in an editor, which are read on every build."""

from collections.abc import Callable
from contextlib import suppress

from forge.compiler.art.artist import Artist
from forge.compiler.kit.model import Kit
from forge.compiler.recipe.files import ProjectFiles
from forge.compiler.recipe.model import Recipe
from forge.compiler.recipe.report import AlreadyReported, Report
from forge.compiler.scene.model import Scene
from forge.compiler.sources.drawn.cutting import DrawnTileCutter
from forge.compiler.sources.drawn.images import TilesetImages
from forge.compiler.sources.drawn.markers import BuildingMark, Markers
from forge.compiler.sources.drawn.model import DrawnTileset, MapFile, MapReader
from forge.compiler.sources.drawn.scene import SceneMaker
from forge.compiler.sources.drawn.tile_specs import TilesetEntries
from forge.compiler.sources.source import LaidOutMaps
from forge.diagnostics import did_you_mean


def _tiled_reader() -> Callable[..., MapReader]:
    from forge.compiler.sources.tiled.reader import TiledReader

    return TiledReader


_READERS = {"tiled": _tiled_reader}  # imported only when a map needs them


class DrawnMaps:
    def __init__(
        self, editors: dict[str, str], recipe: Recipe, files: ProjectFiles, report: Report
    ) -> None:
        """`editors` holds, by a map's name, the key that names its file."""
        self._editors, self._report = editors, report
        self._opened: dict[str, MapFile] = {}
        self._entries: dict[DrawnTileset, TilesetEntries] = {}
        images = TilesetImages(files, report)
        labels = {name.rpartition("#")[0] for name in recipe.tiles}
        readers: dict[str, MapReader] = {}
        for name, editor in editors.items():
            if editor not in readers:
                readers[editor] = _READERS[editor]()(recipe, labels, images, files, report)
            self._refuse_grid_keys(name, recipe)
            with suppress(AlreadyReported):
                self._opened[name] = readers[editor].open(name)
        if len(self._opened) == len(editors):
            self._refuse_unknown_tilesets(recipe)
        self.tile_size = next((file.tile_size for file in self._opened.values()), None)

    def lay_out(self, recipe: Recipe, kit: Kit, artist: Artist, first_id: int) -> LaidOutMaps:
        cutter, scenes = DrawnTileCutter(recipe, first_id, artist, self._report), []
        for name in list(self._opened):
            with suppress(AlreadyReported):
                scenes.append(self._scene(name, self._opened.pop(name), recipe, cutter))
        return LaidOutMaps(scenes, cutter.pieces)

    def _scene(self, name: str, file: MapFile, recipe: Recipe, cutter: DrawnTileCutter) -> Scene:
        report, editor, side = self._report, self._editors[name], recipe.tile_size
        path = ("maps", name, editor)
        if (own_side := file.tile_size) != side:
            message = f"this map's cells are {own_side} pixels a side, and the project's {side}"
            hint = f"all maps share one size: write `tile_size: {own_side}`, or change the map"
            raise report.error("tile-size", message, path, hint)
        for tileset in file.tilesets:
            if tileset not in self._entries:
                stated = recipe.tilesets.get(tileset.name, {})
                self._entries[tileset] = TilesetEntries(tileset, stated, path, report)
        drawn = file.read()
        markers = Markers(drawn, side, editor, report)
        stated_marks = drawn.buildings.items()
        marks = [BuildingMark(key, spec, (*path, "buildings", key)) for key, spec in stated_marks]
        if not any(tileset.is_baked for tileset in file.tilesets):
            marks += [mark for mark in markers.buildings if mark.name not in drawn.buildings]
        with report.refusals_at(drawn.where):
            maker = SceneMaker(drawn, self._entries, cutter, report)
            return maker.scene(name, markers.added_to(recipe.maps[name]), marks)

    def _refuse_grid_keys(self, name: str, recipe: Recipe) -> None:
        editor = self._editors[name]
        for key in ("legend", "grid", "ground", "buildings"):
            if getattr(recipe.maps[name], key):
                hint = f"mark them under `{editor}: {{map, buildings}}`" * (key == "buildings")
                message = f"this map has both `{editor}` and `{key}`"
                where = self._report.source.locate_key(("maps", name, key))
                self._report.error("conflicting-keys", message, where, hint or "keep one of them")

    def _refuse_unknown_tilesets(self, recipe: Recipe) -> None:
        known = sorted({one.name for file in self._opened.values() for one in file.tilesets})
        listed = f"the maps use {', '.join(map(repr, known[:20])) or 'none'}"
        for name in (name for name in recipe.tilesets if name not in known):
            self._report.error(
                "unknown-tileset",
                f"no Tiled map has a tileset named '{name}'",
                self._report.source.locate_key(("tilesets", name)),
                did_you_mean(name, known) or listed,
            )
