"""Puts a map's buildings on its cells."""

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from forge.bundle.model import MAX_MAP_SIDE, Building
from forge.compiler.kit.buildings import WholeBuilding
from forge.compiler.kit.model import Kit, Stack, find_tile
from forge.compiler.recent import Recent
from forge.compiler.recipe.baked_light import BodyFields
from forge.compiler.recipe.character_blocks import Alphabet, CharacterBlock, read_block
from forge.compiler.recipe.maps import BuildingSpec
from forge.compiler.recipe.model import Recipe
from forge.compiler.recipe.report import AlreadyReported, Report
from forge.compiler.scene.instances import Indices
from forge.compiler.scene.model import NO_BUILDING, PlacedBuilding, Plan, make_plan
from forge.compiler.sources.grid.choose import StackGrid
from forge.diagnostics import Note, RecipePath
from forge.raster.arrays import Rows
from forge.raster.joins import distinct, ranges


class PlacedBuildings(Struct, frozen=True):
    """A map's buildings, and the cells that they cover."""

    buildings: list[PlacedBuilding]
    owner: Rows
    parts: StackGrid


class _Design(Struct, frozen=True, eq=False):
    """What buildings of one style and plan, or of one tile, have in common."""

    plan: Plan
    text: CharacterBlock | None
    numbers: Rows  # for each of the plan's cells, its place among the stacks
    stacks: list[Stack]
    whole: WholeBuilding | None = None


class BuildingPlacer:
    def __init__(self, recipe: Recipe, kit: Kit, recent: Recent, report: Report) -> None:
        self._recipe, self._kit, self._recent, self._report = recipe, kit, recent, report
        self._designs: dict[tuple[str | None, ...], _Design] = {}
        self._symbols = {name: (".", *sorted(style.legend)) for name, style in kit.styles.items()}

    def place_all(self, map_name: str, size: tuple[int, int] | None) -> PlacedBuildings:
        """Leaves out the buildings that it reports. With no `size`, only their plans are read."""
        buildings, designs, path = [], [], ("maps", map_name, "buildings")
        for name, spec in self._recipe.maps[map_name].buildings.items():
            try:
                design = self._design(spec, (*path, name))
            except AlreadyReported:
                continue
            buildings.append(self._placed(name, spec, design, path))
            designs.append(design)
        width, height = size or (0, 0)
        which, x, y, numbers = _cells_of(buildings, designs)
        kept = self._well_placed(buildings, which, x, y, size, path) if size else []
        if len(kept) < len(buildings):
            buildings, designs = [buildings[n] for n in kept], [designs[n] for n in kept]
            which, x, y, numbers = _cells_of(buildings, designs)

        stacks: list[Stack] = [()]
        first_stack: dict[tuple[str | None, str | None], int] = {}  # by style or tile
        firsts = []
        for building, design in zip(buildings, designs, strict=True):
            if (key := (building.record.style, building.record.tile)) not in first_stack:
                first_stack[key] = len(stacks)
                stacks += design.stacks
            firsts.append(first_stack[key])
        owner, cells = (
            np.full((height, width), NO_BUILDING, np.int32),
            np.zeros((height, width), np.int32),
        )
        owner[y, x], cells[y, x] = which, numbers + np.array(firsts, np.intp)[which]
        return PlacedBuildings(buildings, owner, StackGrid(stacks, cells))

    def _placed(
        self, name: str, spec: BuildingSpec, design: _Design, path: RecipePath
    ) -> PlacedBuilding:
        body, walk_behind, band = BodyFields.of(spec), spec.walk_behind, True
        if whole := design.whole:
            body, band = whole.corrected(body), whole.band
            walk_behind = whole.walk_behind if walk_behind is None else walk_behind
        if (text := design.text) and text.path[0] != "plans":
            text = replace(text, path=(*path, name, "plan"))
        band = band if spec.band is None else spec.band
        record = Building(spec.at, design.plan.rows, spec.style, band, spec.properties, spec.tile)
        return PlacedBuilding(
            name, record, design.plan, spec.to, spec.arrive, text, None, body, walk_behind
        )

    def _design(self, spec: BuildingSpec, path: RecipePath) -> _Design:
        if (key := (spec.style, spec.plan, spec.tile)) not in self._designs:
            is_planned = spec.tile is None
            self._designs[key] = (self._read_plan if is_planned else self._read_whole)(spec, path)
        return self._designs[key]

    def _read_whole(self, spec: BuildingSpec, path: RecipePath) -> _Design:
        tile = spec.tile or ""
        if spec.style is not None or spec.plan is not None:
            message = "a building has either a `tile`, or a `style` and a `plan`"
            raise self._report.error(
                "conflicting-keys", message, (*path, "tile"), "keep one of them"
            )
        whole = find_tile(tile, (*path, "tile"), self._kit.tiles, self._report)
        if not isinstance(whole, WholeBuilding):
            message, hint = f"'{tile}' is of kind {whole.kind}", "give it kind: building"
            raise self._report.error("bad-value", message, (*path, "tile"), hint)
        stacks: list[Stack] = [(brush,) for brush in whole.brushes]
        numbers = np.arange(len(stacks), dtype=np.int32)
        return _Design(make_plan(whole.plan), None, numbers, stacks, whole)

    def _read_plan(self, spec: BuildingSpec, path: RecipePath) -> _Design:
        if spec.style is None or spec.plan is None:
            message = f"'{'style' if spec.style is None else 'plan'}' is missing here"
            hint = "a building has a `style` and a `plan`, or else a `tile` of kind building"
            raise self._report.error("missing-key", message, path, hint)
        if spec.style not in self._recipe.styles:
            raise self._report.unknown("style", spec.style, self._recipe.styles, (*path, "style"))
        if spec.style not in self._kit.styles:
            raise AlreadyReported
        text, path = spec.plan, (*path, "plan")
        symbols = self._symbols[spec.style]
        if text in self._recipe.plans:
            text, path = self._recipe.plans[text], ("plans", text)
        elif "\n" not in text and self._recipe.plans and not set(text) <= set("".join(symbols)):
            raise self._report.unknown("plan", text, self._recipe.plans, path)
        if (known := self._recent.find(key := (Plan, symbols, text))) is None:
            owner = f"the legend of the style '{spec.style}'"
            alphabet = Alphabet(symbols, owner, ("styles", spec.style, "legend"))
            block = read_block(text, alphabet, path, self._report, MAX_MAP_SIDE)
            rows = ["".join(symbols[cell][0] for cell in row) for row in block.cells.tolist()]
            if not block.cells.any():
                hint = "spell it in its style's characters; '.' is not part of it"
                raise self._report.error("empty-block", "this plan has no cells", path, hint)
            known = self._recent.keep(key, (make_plan(rows), block))
        plan, block = known
        stacks = list(self._kit.legend(spec.style).values())
        block = replace(block, path=path, blank_lines_above=len(text) - len(text.lstrip("\n")))
        return _Design(plan, block, block.cells[plan.mask] - 1, stacks)

    def _well_placed(
        self,
        buildings: list[PlacedBuilding],
        which: Indices,
        x: Indices,
        y: Indices,
        size: tuple[int, int],
        path: RecipePath,
    ) -> list[int]:
        """Reports the others. Of two that overlap, the first keeps its place."""
        width, height = size
        is_off = (x < 0) | (x >= width) | (y < 0) | (y >= height)
        cell = np.where(is_off, width * height, y * width + x)
        suspects = distinct(which[is_off | (np.bincount(cell)[cell] > 1)]).tolist()
        owner, refused = np.full((height, width) if suspects else 0, NO_BUILDING, np.int32), set()
        for number in suspects:
            try:
                self._claim_cells(number, buildings, owner, (*path, buildings[number].name))
            except AlreadyReported:
                refused.add(number)
        return [number for number in range(len(buildings)) if number not in refused]

    def _claim_cells(
        self, number: int, buildings: list[PlacedBuilding], owner: Rows, path: RecipePath
    ) -> None:
        building, (height, width) = buildings[number], owner.shape
        (left, top), plan = building.record.at, building.plan
        ys, xs = plan.cells[0] + top, plan.cells[1] + left
        # Only the '.' of a plan may hang over the edge.
        if (off := (xs < 0) | (xs >= width) | (ys < 0) | (ys >= height)).any():
            (rows, columns), cell = plan.mask.shape, f"[{xs[off][0]}, {ys[off][0]}]"
            message = f"the building '{building.name}' leaves the map at {cell}"
            hint = f"its plan is {columns} x {rows} cells, and the map {width} x {height}"
            raise self._report.error("off-map", message, (*path, "at"), hint)
        owners = owner[ys, xs]
        if (latest := int(owners.max())) != NO_BUILDING:
            other, first = buildings[latest].name, int(owners.argmax())
            raise self._report.error(
                "overlap",
                f"the building '{building.name}' covers '{other}' at [{xs[first]}, {ys[first]}]",
                (*path, "at"),
                "move one of them",
                Note(
                    f"'{other}' stands here", self._report.source.locate((*path[:-1], other, "at"))
                ),
            )
        owner[ys, xs] = number


def _cells_of(
    buildings: list[PlacedBuilding], designs: list[_Design]
) -> tuple[Indices, Indices, Indices, Indices]:
    """For every cell of every building: which building, its x and y, and its stack's number."""
    places: dict[_Design, int] = {}
    design = np.array([places.setdefault(one, len(places)) for one in designs], np.intp)
    counts = np.array([len(one.numbers) for one in places], np.intp)
    columns = [np.zeros((3, 0), np.intp)]
    columns += (np.array((*one.plan.cells, one.numbers)) for one in places)
    which, cell = ranges((counts.cumsum() - counts)[design], counts[design])
    y, x, numbers = np.concatenate(columns, axis=1).take(cell, axis=1)
    left, top = np.array([one.record.at for one in buildings], np.intp).reshape(-1, 2).T
    return which, x + left[which], y + top[which], numbers
