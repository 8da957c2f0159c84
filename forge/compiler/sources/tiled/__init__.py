"""Maps that are drawn in Tiled, read on every build."""

from contextlib import suppress

from msgspec.structs import replace

from forge.compiler.art.artist import Artist
from forge.compiler.kit.pieces import Piece
from forge.compiler.recipe.files import ProjectFiles
from forge.compiler.recipe.model import Recipe
from forge.compiler.recipe.report import AlreadyReported, Report
from forge.compiler.recipe.tiled import TiledSpec
from forge.compiler.scene.model import Scene
from forge.compiler.sources.tiled.cutting import Cutter
from forge.compiler.sources.tiled.drawing import Drawing, read_drawing
from forge.compiler.sources.tiled.meanings import Meanings
from forge.compiler.sources.tiled.objects import Mark, Objects
from forge.compiler.sources.tiled.scene import Layout
from forge.compiler.sources.tiled.tilesets import Shelf, Tileset
from forge.diagnostics import Position, did_you_mean


class TiledMaps:
    """A map with a reported fault is left out, and laying it out raises."""

    def __init__(self, recipe: Recipe, files: ProjectFiles, report: Report) -> None:
        self.recipe, self._files, self._report = recipe, files, report
        self._shelf = Shelf(recipe.tiles, files, report)
        self._specs = {
            name: TiledSpec(spec.tiled) if isinstance(spec.tiled, str) else spec.tiled
            for name, spec in recipe.maps.items()
            if spec.tiled is not None
        }
        self._drawings: dict[str, Drawing] = {}
        self._meanings: dict[Tileset, Meanings] = {}
        self._cutter: Cutter | None = None
        for name in self._specs:
            with suppress(AlreadyReported):
                self._drawings[name] = self._read(name)
        if len(self._drawings) == len(self._specs):
            self._refuse_unknown_tilesets()
        if self._drawings and not recipe.tiles and not report.source.locate(("tile_size",)):
            first = next(iter(self._drawings.values()))
            self.recipe = replace(recipe, tile_size=first.source.tilewidth)

    def lay_out(self, name: str, pieces: list[Piece], artist: Artist) -> Scene:
        if name not in self._drawings:
            raise AlreadyReported
        drawing, report, path = self._drawings.pop(name), self._report, ("maps", name, "tiled")
        side = self.recipe.tile_size
        if (own_side := drawing.source.tilewidth) != side:
            message = f"this map's cells are {own_side} pixels a side, and the project's {side}"
            hint = f"all maps share one size: write `tile_size: {own_side}`, or change the map"
            raise report.error("tile-size", message, path, hint)
        for tileset in drawing.tilesets:
            if tileset not in self._meanings:
                stated = self.recipe.tilesets.get(tileset.name, {})
                self._meanings[tileset] = Meanings(tileset, stated, path, report)
        objects = Objects(drawing.file, drawing.area, side, self._files, report)
        for layer in drawing.layers:
            if layer.setting.kind != "ignore":
                objects.read(layer)
        spec = objects.added_to(self.recipe.maps[name], drawing.source.values)
        self._cutter = self._cutter or Cutter(self.recipe, pieces, artist, report)
        layout = Layout(drawing, self._meanings, self._cutter, pieces, report)
        with report.refusals_at(Position(str(drawing.file))):
            marks = self._marks(name, drawing, objects)
            return layout.scene(name, spec, marks, self._specs[name].join)

    def _read(self, name: str) -> Drawing:
        spec, path = self.recipe.maps[name], ("maps", name)
        for key in ("legend", "grid", "ground", "buildings"):
            if getattr(spec, key):
                hint = "mark them under `tiled: {map, buildings}`" * (key == "buildings")
                message = f"this map has both `tiled` and `{key}`"
                where = self._report.source.locate_key((*path, key))
                self._report.error("conflicting-keys", message, where, hint or "keep one of them")
        file = self._files.named_at((*path, "tiled", "map"))
        return read_drawing(file, self._specs[name], (*path, "tiled"), self._shelf, self._report)

    def _marks(self, name: str, drawing: Drawing, objects: Objects) -> list[Mark]:
        """The recipe's replace Tiled's of the same name."""
        stated, path = self._specs[name].buildings, ("maps", name, "tiled", "buildings")
        marks = [Mark(building, spec, (*path, building)) for building, spec in stated.items()]
        if any(tileset.is_baked for tileset in drawing.tilesets):
            return marks
        return marks + [mark for mark in objects.marks if mark.name not in stated]

    def _refuse_unknown_tilesets(self) -> None:
        known = sorted({tileset.name for tileset in self._shelf.tilesets.values()})
        listed = f"the maps use {', '.join(map(repr, known[:20])) or 'none'}"
        for name in (name for name in self.recipe.tilesets if name not in known):
            self._report.error(
                "unknown-tileset",
                f"no Tiled map has a tileset named '{name}'",
                self._report.source.locate_key(("tilesets", name)),
                did_you_mean(name, known) or listed,
            )
