"""A scene's bodies: their shapes, where each stands, and which of their pixels are seen."""

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from forge.bundle.seasons import PaintedSeason
from forge.compiler.bodies.building import building_relief
from forge.compiler.bodies.outline import Outline, outline_of, top_tiles
from forge.compiler.bodies.prop import prop_relief
from forge.compiler.bodies.relief import Face, Relief, make_relief
from forge.compiler.bodies.run import run_relief
from forge.compiler.bodies.surfaces import Surfaces, find_surfaces
from forge.compiler.kit.pieces import PieceTable
from forge.compiler.recent import Recent
from forge.compiler.recipe.baked_light import BodyFields
from forge.compiler.recipe.report import Report
from forge.compiler.scene.instances import BUILDING, Indices
from forge.compiler.scene.model import NO_BUILDING, Scene
from forge.compiler.scene.pictures import Segments, place_pictures


class Standing(Struct, frozen=True, eq=False):
    side: int
    size: tuple[int, int]  # of the map, in cells
    outlines: list[Outline]  # each once
    reliefs: list[Relief]  # one an outline
    segments: Segments
    body: Indices  # each segment's outline and relief
    surfaces: Surfaces

    @property
    def digests(self) -> NDArray[np.int64]:
        """By body."""
        return np.array([outline.digest for outline in self.outlines], np.int64)


class Bodies:
    """Stands a scene's bodies up when a step first asks for them, as most builds never do."""

    def __init__(
        self,
        scenes: list[Scene],
        table: PieceTable,
        reshaped: dict[PaintedSeason, PieceTable],
        recent: Recent,
        report: Report,
    ) -> None:
        """`reshaped` holds the pieces of each season in which some outline differs."""
        self.table, self.reshaped, self.recent, self._report = table, reshaped, recent, report
        self._scenes = {scene.name: scene for scene in scenes}
        self._known: dict[tuple[str, PaintedSeason | None], Standing] = {}

    def on(self, map_name: str, season: PaintedSeason | None = None) -> Standing:
        """A map that looks the same in a season gives the same object as in summer."""
        if (map_name, season) not in self._known:
            scene, table = self._scenes[map_name], self.reshaped[season] if season else self.table
            differs = (table.opaque != self.table.opaque).any(axis=(1, 2)) if season else None
            if differs is not None and not differs[scene.instances.members.piece].any():
                return self.on(map_name)
            with self._report.failing_at(("maps", map_name)):
                self._known[map_name, season] = stand_up(scene, table, self.recent)
        return self._known[map_name, season]


def stand_up(scene: Scene, table: PieceTable, recent: Recent) -> Standing:
    segments = place_pictures(scene.instances, table)
    fields, said = _building_fields(scene, segments)
    pairs, pair = np.unique(segments.picture * len(fields) + said, return_inverse=True)
    tops = set() if scene.spec.outdoors else top_tiles(segments.pictures, table)
    numbers: dict[Outline, int] = {}
    found = (
        outline_of(segments.pictures[both // len(fields)], fields[both % len(fields)], tops, table)
        for both in pairs.tolist()
    )
    body = np.array([numbers.setdefault(one, len(numbers)) for one in found], np.intp)[pair]
    reliefs = [recent.call(relief_of, outline) for outline in numbers]
    surfaces = find_surfaces(scene, table, segments, body, reliefs)
    side = table.opaque.shape[1]
    return Standing(side, scene.size, list(numbers), reliefs, segments, body, surfaces)


def relief_of(outline: Outline) -> Relief:
    if not outline.opaque.any():
        nothing = np.zeros(outline.opaque.shape, np.intp)
        return make_relief("thin", outline.opaque, Face.GROUND, nothing, nothing, nothing)
    is_house_on_grid = outline.roof_cells.any() and outline.wall_cells.any()
    if outline.sort == "building" or is_house_on_grid:
        return building_relief(outline)
    return prop_relief(outline) if outline.sort == "prop" else run_relief(outline)


def _building_fields(scene: Scene, segments: Segments) -> tuple[list[BodyFields | None], Indices]:
    """What buildings say of their bodies, and which of that goes for each segment."""
    numbers: dict[BodyFields | None, int] = {None: 0}
    said = [numbers.setdefault(building.body, len(numbers)) for building in scene.buildings]
    owner = scene.owner.flat[scene.instances.home[segments.instance]]
    is_building = (scene.instances.sort[segments.instance] == BUILDING) & (owner != NO_BUILDING)
    return list(numbers), np.array([*said, 0], np.intp)[owner] * is_building
