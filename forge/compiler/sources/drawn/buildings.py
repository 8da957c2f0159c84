"""Finds a drawn map's buildings: those that are marked, and joined cells of building kinds."""

from contextlib import suppress

import numpy as np
from numpy.typing import NDArray

from forge.bundle.model import Building
from forge.compiler.kit.pieces import KIND_CODES, is_any
from forge.compiler.recipe.baked_light import BodyFields
from forge.compiler.recipe.report import AlreadyReported, Report
from forge.compiler.recipe.tiled import Join, MarkSpec
from forge.compiler.scene.model import NO_BUILDING, PlacedBuilding, make_plan
from forge.compiler.sources.drawn.kinds import BUILDING_KINDS
from forge.compiler.sources.drawn.limits import refuse_many_cells
from forge.compiler.sources.drawn.markers import BuildingMark
from forge.compiler.sources.drawn.model import CellIndices
from forge.compiler.sources.drawn.names import free_name
from forge.compiler.sources.drawn.planes import Plane
from forge.raster.arrays import Mask, Rows
from forge.raster.regions import label_regions

_PLAN_LETTERS = {"wall": "W", "window": "N", "door": "D", "roof": "R"}
_LETTERS = np.array([ord(_PLAN_LETTERS.get(kind or "", ".")) for kind in KIND_CODES], np.uint8)
_UNMARKED = BuildingMark(None, MarkSpec((0, 0)), None)


def refuse_marks_off_the_map(
    marks: list[BuildingMark], shape: tuple[int, int], report: Report
) -> None:
    def refuse(mark: BuildingMark) -> None:
        x, y, across, down = (*mark.spec.area, 1, 1)[:4]
        if x + across > shape[1] or y + down > shape[0]:
            cell = [x + across - 1, y + down - 1]
            hint = f"its cells run from [0, 0] to [{shape[1] - 1}, {shape[0] - 1}]"
            message = f"{_called(mark)} leaves the map at {cell}"
            raise report.error("off-map", message, mark.where, hint)

    report.each(refuse, marks)


def cells_marked(mark: BuildingMark, width: int) -> CellIndices:
    x, y, across, down = (*mark.spec.area, 1, 1)[:4]
    cells: CellIndices = np.arange(y, y + down)[:, None] * width + np.arange(x, x + across)
    return cells.ravel()


class BuildingFinder:
    def __init__(
        self, planes: list[Plane], kinds: NDArray[np.uint8], shape: tuple[int, int], report: Report
    ) -> None:
        """`kinds` is by piece id."""
        self.buildings: list[PlacedBuilding] = []
        self.owner: Rows = np.full(shape, NO_BUILDING, np.int32)
        self._report = report
        self._names: set[str] = set()
        self._plan_cells = 0
        # A tree in front of a roof leaves the cell a building's. A bridge over a wall does not.
        self._kinds = np.zeros(shape, np.uint8)
        decides = is_any(kinds, "ground", "water", *BUILDING_KINDS)
        for plane in planes:
            np.copyto(self._kinds, kinds.take(plane.ids), where=decides.take(plane.ids))
        self._standing: Mask = is_any(self._kinds, *BUILDING_KINDS)

    def find(self, marks: list[BuildingMark], join: Join) -> None:
        width = self.owner.shape[1]
        for mark in (mark for mark in marks if len(mark.spec.area) == 4):
            cells = cells_marked(mark, width)
            self._add_marked(mark, cells[self._standing.flat[cells]])
        regions = label_regions(self._standing & (self.owner == NO_BUILDING)).ravel()
        for mark in (mark for mark in marks if len(mark.spec.area) == 2):
            cell = cells_marked(mark, width)
            joined = np.flatnonzero(regions == regions[cell]) if regions[cell] else cell
            self._add_marked(mark, joined[self._standing.flat[joined]])
        cells = np.flatnonzero((regions != 0) & (self.owner.ravel() == NO_BUILDING))
        if join == "roofed":
            roofed = np.zeros(int(regions.max()) + 1, np.bool_)
            roofed[regions[is_any(self._kinds, "roof").ravel()]] = True
            cells = cells[roofed[regions[cells]]]
        if join != "none" and len(cells):
            cells = cells[np.argsort(regions[cells], kind="stable")]
            for some in np.split(cells, np.flatnonzero(np.diff(regions[cells])) + 1):
                self._add(_UNMARKED, some)

    def _add_marked(self, mark: BuildingMark, cells: CellIndices) -> None:
        with suppress(AlreadyReported):
            if not len(cells):
                message = f"{_called(mark)} has no wall, window, door or roof"
                hint = "move it onto the building, or give the building's tiles those kinds"
                raise self._report.error("empty-block", message, mark.where, hint)
            owners = self.owner.flat[cells]
            if owners.max() != NO_BUILDING:
                y, x = divmod(int(cells[owners.argmax()]), self.owner.shape[1])
                other = self.buildings[owners.max()].name
                message = f"{_called(mark)} covers '{other}' at [{x}, {y}]"
                hint = "mark buildings that touch with rectangles that do not overlap"
                raise self._report.error("overlap", message, mark.where, hint)
            self._add(mark, cells)

    def _add(self, mark: BuildingMark, cells: CellIndices) -> None:
        ys, xs = np.divmod(cells, self.owner.shape[1])
        left, top = int(xs.min()), int(ys.min())
        letters = np.full((ys.max() - top + 1, xs.max() - left + 1), ord("."), np.uint8)
        letters[ys - top, xs - left] = _LETTERS[self._kinds[ys, xs]]
        self._plan_cells += letters.size
        refuse_many_cells(self._plan_cells)
        plan, spec = make_plan([row.tobytes().decode() for row in letters]), mark.spec
        name = free_name(mark.name or f"building-{left}-{top}", self._names)
        record = Building((left, top), plan.rows, None, spec.band, spec.properties)
        self.owner[ys, xs] = len(self.buildings)
        body = BodyFields.of(spec)
        self.buildings.append(
            PlacedBuilding(
                name, record, plan, spec.to, spec.arrive, None, mark.where, body, spec.walk_behind
            )
        )


def _called(mark: BuildingMark) -> str:
    return (
        f"the building '{mark.name}'" if mark.name else f"the building at {[*mark.spec.area[:2]]}"
    )
