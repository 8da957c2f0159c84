"""Opens the levels that the recipes' `ldtk` entries name."""

from collections import Counter
from collections.abc import Collection
from pathlib import Path

from forge.compiler.recipe.files import ProjectFiles
from forge.compiler.recipe.ldtk import LdtkSpec
from forge.compiler.recipe.maps import MapSpec
from forge.compiler.recipe.report import AlreadyReported, Report
from forge.compiler.sources.drawn.images import TilesetImages
from forge.compiler.sources.drawn.model import CollectedMap, MapFile
from forge.compiler.sources.drawn.names import free_name
from forge.compiler.sources.ldtk.backgrounds import Backgrounds
from forge.compiler.sources.ldtk.entity_art import EntityArtist
from forge.compiler.sources.ldtk.level import LevelTranslator
from forge.compiler.sources.ldtk.project import ListedLevel, OpenedProject
from forge.diagnostics import Position, RecipePath, did_you_mean


class LdtkReader:
    def __init__(
        self, labels: set[str], images: TilesetImages, files: ProjectFiles, report: Report
    ) -> None:
        """`labels` are those that tilesets may not take."""
        self._labels, self._images, self._files, self._report = labels, images, files, report
        self._projects: dict[Path, OpenedProject] = {}
        self._backgrounds, self._artist = Backgrounds(labels, images), EntityArtist(labels)

    def members(self, name: str, spec: MapSpec) -> list[CollectedMap] | None:
        own, path = _own_spec(spec), ("maps", name, "ldtk")
        if not own.project or own.level is not None:
            return None
        levels = self._levels(self._project(path), own, path)
        counts, taken = Counter(level.source.identifier for level in levels), set[str]()
        members = []
        for level in levels:
            called, world = level.source.identifier, level.place.name
            unique = free_name(called if counts[called] == 1 else f"{world}-{called}", taken)
            members.append(CollectedMap(unique, {"level": called, "world": world}))
        return members

    def open(self, name: str, spec: MapSpec) -> MapFile:
        own, path = _own_spec(spec), ("maps", name, "ldtk")
        if not own.project:
            hint = "add `project` with its file, or name the entry as a level of a whole project"
            raise self._report.error("missing-key", "'project' is missing here", path, hint)
        project = self._project(path)
        levels = self._levels(project, own, path)
        found = [level for level in levels if level.source.identifier == own.level]
        if not found:
            names = [level.source.identifier for level in levels]
            raise self._unknown("level", own.level or "", names, (*path, "level"))
        if len(found) > 1:
            worlds = " and ".join(f"'{level.place.name}'" for level in found[:5])
            message = f"the worlds {worlds} each have a level '{own.level}'"
            raise self._report.error("duplicate", message, (*path, "level"), "add `world`")
        for entity in (entity for entity in own.entities if entity not in project.entities):
            where = self._report.source.locate_key((*path, "entities", entity))
            self._unknown("entity", entity, project.entities, where)
        project.map_names.setdefault(found[0], name)
        return LevelTranslator(
            project, found[0], own, path, self._backgrounds, self._artist, self._report
        )

    def _project(self, path: RecipePath) -> OpenedProject:
        file, report = self._files.named_at((*path, "project")), self._report
        if (key := file.resolve()) not in self._projects:
            with (
                report.following("projects", str(key), path),
                report.refusals_at(Position(str(file))),
            ):
                project = OpenedProject(file, self._labels, self._images, self._files, report)
            self._projects[key] = project
        return self._projects[key]

    def _levels(self, project: OpenedProject, own: LdtkSpec, path: RecipePath) -> list[ListedLevel]:
        levels = [level for level in project.levels if own.world in (None, level.place.name)]
        if not levels:
            worlds = {level.place.name for level in project.levels}
            raise self._unknown("world", own.world or "", worlds, (*path, "world"))
        return levels

    def _unknown(
        self, noun: str, name: str, known: Collection[str], where: RecipePath | Position | None
    ) -> AlreadyReported:
        listed = f"it has {', '.join(map(repr, sorted(known)[:20])) or 'none'}"
        message, hint = f"the project has no {noun} '{name}'", did_you_mean(name, known) or listed
        return self._report.error(f"unknown-{noun}", message, where, hint)


def _own_spec(spec: MapSpec) -> LdtkSpec:
    return spec.ldtk if isinstance(spec.ldtk, LdtkSpec) else LdtkSpec(spec.ldtk or "")
