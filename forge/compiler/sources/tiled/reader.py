"""Opens the maps that the recipes' `tiled` entries name."""

import posixpath
from pathlib import Path

from forge.bundle.game_data import WorldPlace
from forge.compiler.recipe.files import ProjectFiles
from forge.compiler.recipe.maps import MapSpec
from forge.compiler.recipe.report import Report
from forge.compiler.recipe.tiled import TiledSpec
from forge.compiler.sources.drawn.images import TilesetImages
from forge.compiler.sources.drawn.model import CollectedMap, MapFile
from forge.compiler.sources.tiled.custom_types import TiledProjects
from forge.compiler.sources.tiled.map_file import open_map
from forge.compiler.sources.tiled.tilesets import ProjectTilesets
from forge.compiler.sources.tiled.translator import MapTranslator
from forge.compiler.sources.tiled.worlds import collected, maps_in_folder, maps_in_world
from forge.diagnostics import Position


class TiledReader:
    def __init__(
        self, labels: set[str], images: TilesetImages, files: ProjectFiles, report: Report
    ) -> None:
        """`labels` are those that tilesets may not take."""
        self._files, self._report = files, report
        self._tilesets = ProjectTilesets(labels, images, files, report)
        self._projects = TiledProjects(files, report)
        self._places: dict[Path, WorldPlace] = {}  # by a map's file

    def members(self, name: str, spec: MapSpec) -> list[CollectedMap] | None:
        if not (spelled := _own_spec(spec).map.replace("\\", "/")):
            return None
        path = ("maps", name, "tiled", "map")
        file = self._files.named_at(path)
        if file.is_dir():
            with self._report.refusals_at(path):
                return collected(spelled, maps_in_folder(file, self._files))
        if file.suffix.lower() != ".world":
            return None
        with self._report.refusals_at(Position(str(file))):
            places = maps_in_world(file, self._files)
            for member, at_px in places.items():
                found = self._files.find(file.parent, member)
                self._places[found.resolve()] = WorldPlace(file.stem, at_px)
        return collected(posixpath.dirname(spelled), list(places))

    def open(self, name: str, spec: MapSpec) -> MapFile:
        own, path = _own_spec(spec), ("maps", name, "tiled")
        if not own.map:
            hint = "add `map` with its file, or name the entry as a map of a folder or a world"
            raise self._report.error("missing-key", "'map' is missing here", path, hint)
        file = self._files.named_at((*path, "map"))
        if own.project is None:
            types = self._projects.nearest_to(file)
        else:
            types = self._projects.named_at((*path, "project"))
        opened = open_map(file, own, types, self._tilesets.files, self._report)
        place = self._places.get(file.resolve())
        return MapTranslator(opened, self._tilesets, place, self._files, self._report)


def _own_spec(spec: MapSpec) -> TiledSpec:
    return spec.tiled if isinstance(spec.tiled, TiledSpec) else TiledSpec(spec.tiled or "")
