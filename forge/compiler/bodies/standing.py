"""A scene's bodies: their shapes, where each stands, and which of their pixels are seen."""

from functools import cached_property

import numpy as np
from msgspec import Struct
from msgspec.structs import replace
from numpy.typing import NDArray

from forge.bundle.model import Layer
from forge.bundle.seasons import PaintedSeason
from forge.compiler.bodies.building import building_relief
from forge.compiler.bodies.outline import Outline, outline_of, top_tiles
from forge.compiler.bodies.prop import prop_relief
from forge.compiler.bodies.relief import Face, Relief, make_relief
from forge.compiler.bodies.run import run_relief
from forge.compiler.bodies.surfaces import Surfaces, find_surfaces, surface_marks
from forge.compiler.kit.pieces import PieceTable
from forge.compiler.memo import Memo
from forge.compiler.recent import Recent
from forge.compiler.recipe.baked_light import BodyFields
from forge.compiler.recipe.report import Report
from forge.compiler.scene.instances import BUILDING, Indices
from forge.compiler.scene.model import NO_BUILDING, Filled, Scene
from forge.compiler.scene.pictures import Segments, picture_of, place_pictures
from forge.raster.areas import CellBoxes, Marks
from forge.raster.arrays import Mask
from forge.raster.hashing import wide_hash
from forge.raster.stacks import ranked


class Standing(Struct, frozen=True, eq=False, dict=True):
    table: PieceTable
    layers: list[Layer]
    filled: list[Filled]  # of the layers above the ground's
    outlines: list[Outline]  # each once
    reliefs: list[Relief]  # one an outline
    segments: Segments
    body: Indices  # each segment's outline and relief

    @property
    def side(self) -> int:
        return len(self.table.opaque[0])

    @property
    def size(self) -> tuple[int, int]:
        """Of the map, in cells."""
        height, width = self.layers[0].rows.shape
        return width, height

    @cached_property
    def digests(self) -> NDArray[np.int64]:
        """By body."""
        return np.array([outline.digest for outline in self.outlines], np.int64)

    @cached_property
    def identities(self) -> NDArray[np.uint64]:
        """By segment: a hash of its shape, its place and its instance."""
        return wide_hash(self.digests[self.body], self.segments.name)

    @cached_property
    def surfaces(self) -> Surfaces:
        return find_surfaces(self.layers, self.table, self.segments, self.body, self.reliefs)

    @cached_property
    def extents(self) -> CellBoxes:
        """By segment: its picture, and the ground that it stands over."""
        return self.placed([relief.extent(self.side) for relief in self.reliefs])

    @cached_property
    def footings(self) -> tuple[Indices, Indices, Mask]:
        """By segment: the west edge of its ground, the width of that, and if it is a prop."""
        bounds = np.array([relief.ground_bounds for relief in self.reliefs], np.intp).reshape(-1, 4)
        is_prop = np.array([outline.sort == "prop" for outline in self.outlines], np.bool_)
        left = bounds[self.body, 0] + self.segments.x * self.side
        return left, bounds[self.body, 2], is_prop[self.body]

    @cached_property
    def marks(self) -> Marks:
        """A cell's changes with any body that shows on it or stands over it."""
        seen = surface_marks(self.size, self.filled, self.table, self.segments)
        return seen + self.extents.spread(self.identities, self.size)

    @cached_property
    def piece_marks(self) -> Marks:
        """As `marks`, but a cell's also changes with any piece on it."""
        marks = self.marks.copy()
        for depth, layer in enumerate(self.layers):
            if layer.role == "ground":
                marks += layer.rows.astype(np.uint64) * _factor(depth)
        for own in self.filled:
            marks.ravel()[own.cells] += own.pieces.astype(np.uint64) * _factor(own.depth)
        return marks

    @cached_property
    def tallest(self) -> int:
        """The most rows of cells that a body's picture has, or that a run is high."""
        rows = (max(len(one.opaque) // self.side, one.height_cells) for one in self.outlines)
        return max(rows, default=0)

    def placed(self, boxes: list[tuple[int, int, int, int]]) -> CellBoxes:
        """By segment, from each body's box round its picture's top left cell."""
        left, top, right, bottom = np.array(boxes, np.intp).reshape(-1, 4).T.take(self.body, axis=1)
        x, y = self.segments.x, self.segments.y
        return CellBoxes(left + x, top + y, right + x, bottom + y)

    def within(self, area: Mask, reach: CellBoxes | None = None) -> "Standing":
        """Without the segments that are nothing to this area, so it is right there alone.

        `reach` is how far each segment matters, if that is further than its extent.
        """
        if (kept := (reach or self.extents).touch(area)).all():
            return self
        bodies, body = ranked(self.body[kept], len(self.outlines))
        return replace(
            self,
            outlines=[self.outlines[number] for number in bodies.tolist()],
            reliefs=[self.reliefs[number] for number in bodies.tolist()],
            segments=self.segments.chosen(kept),
            body=body,
        )

    def in_rows(self, rows: slice, margin: int) -> "Standing":
        area = np.zeros(self.size[::-1], np.bool_)
        area[max(rows.start - margin, 0) : rows.stop + margin] = True
        return self.within(area)


def _factor(depth: int) -> np.uint64:
    factor: np.uint64 = wide_hash(np.array([depth]))[0]
    return factor | np.uint64(1)


class Bodies:
    """Stands a scene's bodies up when a step first asks for them, as most builds never do."""

    def __init__(
        self,
        scenes: list[Scene],
        table: PieceTable,
        reshaped: dict[PaintedSeason, PieceTable],
        memo: Memo,
        report: Report,
    ) -> None:
        """`reshaped` holds the pieces of each season in which some outline differs."""
        self.table, self.reshaped, self.memo, self._report = table, reshaped, memo, report
        self._scenes = {scene.name: scene for scene in scenes}
        self._known: dict[tuple[str, PaintedSeason | None], Standing] = {}

    def on(self, map_name: str, season: PaintedSeason | None = None) -> Standing:
        """A map that looks the same in a season gives the same object as in summer."""
        if (key := (map_name, season)) not in self._known:
            scene, memo = self._scenes[map_name], self.memo
            if season:
                segments = self.on(map_name).segments
            else:
                with self._report.failing_at(("maps", map_name)):
                    segments = memo.call(place_pictures, scene.instances, self.table, about=key)
            table = self.reshaped[season] if season else self.table
            if season and not table.once(_reshaped, self.table)[segments.members.piece].any():
                return self.on(map_name)
            self._known[key] = memo.call(
                stand_up,
                segments,
                scene.layers,
                scene.filled,
                *_building_fields(scene, segments),
                scene.spec.outdoors,
                self.table,
                table,
                memo.recent,
                about=key,
            )
        return self._known[key]


def _reshaped(summer: PieceTable, table: PieceTable) -> Mask:
    differs: Mask = (table.opaque != summer.opaque).any(axis=(1, 2))
    return differs


def stand_up(
    segments: Segments,
    layers: list[Layer],
    filled: list[Filled],
    fields: list[BodyFields | None],
    said: Indices,
    outdoors: bool,
    summer: PieceTable,
    table: PieceTable,
    recent: Recent,
) -> Standing:
    tops = frozenset(() if outdoors else top_tiles(segments.pictures, summer))
    reshaped = set(np.flatnonzero(table.once(_reshaped, summer)).tolist())

    def outline(pair: int) -> Outline:
        picture, stated = segments.pictures[pair // len(fields)], fields[pair % len(fields)]
        if not reshaped or reshaped.isdisjoint(picture.pieces):
            return summer.once(outline_of, picture, stated, tops)
        return table.once(outline_of, table.once(picture_of, picture.spelling), stated, tops)

    pairs, pair = ranked(
        segments.picture * len(fields) + said, len(segments.pictures) * len(fields)
    )
    numbers: dict[Outline, int] = {}
    found = [numbers.setdefault(outline(one), len(numbers)) for one in pairs.tolist()]
    reliefs = [recent.call(relief_of, one) for one in numbers]
    body = np.array(found, np.intp)[pair]
    return Standing(table, layers, filled, [*numbers], reliefs, segments, body)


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
    owner = scene.owner.take(scene.instances.home[segments.instance])
    is_building = (scene.instances.sort[segments.instance] == BUILDING) & (owner != NO_BUILDING)
    return list(numbers), np.array([*said, 0], np.intp)[owner] * is_building
