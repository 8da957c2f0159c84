"""Puts a map's buildings on its cells."""

from contextlib import suppress

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from forge.bundle.model import MAX_MAP_SIDE, Building
from forge.compiler.kit.buildings import WholeBuilding
from forge.compiler.kit.model import Kit, Stack, find_tile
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


class PlacedBuildings(Struct, frozen=True):
    """A map's buildings, and the cells that they cover."""

    buildings: list[PlacedBuilding]
    owner: Rows
    parts: StackGrid


class BuildingPlacer:
    def __init__(self, recipe: Recipe, kit: Kit, report: Report) -> None:
        self._recipe, self._kit, self._report = recipe, kit, report
        self._plans: dict[tuple[str, str], tuple[Plan, CharacterBlock]] = {}
        self._wholes: dict[str, tuple[WholeBuilding, Plan]] = {}
        self._symbols = {name: [".", *sorted(style.legend)] for name, style in kit.styles.items()}

    def place_all(self, map_name: str, size: tuple[int, int] | None) -> PlacedBuildings:
        """Leaves out the buildings that it reports. With no `size`, only their plans are read."""
        width, height = size or (0, 0)
        owner = np.full((height, width), NO_BUILDING, np.int32)
        placed = PlacedBuildings([], owner, StackGrid([()], np.zeros((height, width), np.int32)))
        first_stack: dict[tuple[str | None, str | None], int] = {}  # by style or tile
        for name, spec in self._recipe.maps[map_name].buildings.items():
            with suppress(AlreadyReported):
                path = ("maps", map_name, "buildings", name)
                building, numbers = self._read(name, spec, path)
                if size is None:
                    continue
                ys, xs = self._claim_cells(building, placed, path)
                if (spec.style, spec.tile) not in first_stack:
                    stacks = self._stacks(spec)
                    first_stack[spec.style, spec.tile] = len(placed.parts.stacks)
                    placed.parts.stacks.extend(stacks)
                placed.parts.cells[ys, xs] = numbers + first_stack[spec.style, spec.tile]
        return placed

    def _stacks(self, spec: BuildingSpec) -> list[Stack]:
        if spec.tile is not None:
            return [(brush,) for brush in self._wholes[spec.tile][0].brushes]
        assert spec.style is not None
        return list(self._kit.legend(spec.style).values())

    def _read(self, name: str, spec: BuildingSpec, path: RecipePath) -> tuple[PlacedBuilding, Rows]:
        """With each of its cells' place among its stacks."""
        body, walk_behind = BodyFields.of(spec), spec.walk_behind
        if spec.tile is None:
            plan, text = self._read_plan(spec, path)
            numbers, band = text.cells[plan.mask] - 1, True
        else:
            whole, plan = self._read_whole(spec.tile, spec, path)
            numbers, band, text = np.arange(len(whole.brushes), dtype=np.int32), whole.band, None
            body = whole.corrected(body)
            walk_behind = whole.walk_behind if walk_behind is None else walk_behind
        band = band if spec.band is None else spec.band
        record = Building(spec.at, plan.rows, spec.style, band, spec.properties, spec.tile)
        placed = PlacedBuilding(
            name, record, plan, spec.to, spec.arrive, text, body=body, walk_behind=walk_behind
        )
        return placed, numbers

    def _read_whole(
        self, tile: str, spec: BuildingSpec, path: RecipePath
    ) -> tuple[WholeBuilding, Plan]:
        if spec.style is not None or spec.plan is not None:
            message = "a building has either a `tile`, or a `style` and a `plan`"
            raise self._report.error(
                "conflicting-keys", message, (*path, "tile"), "keep one of them"
            )
        if tile not in self._wholes:
            whole = find_tile(tile, (*path, "tile"), self._kit.tiles, self._report)
            if not isinstance(whole, WholeBuilding):
                message, hint = f"'{tile}' is of kind {whole.kind}", "give it kind: building"
                raise self._report.error("bad-value", message, (*path, "tile"), hint)
            self._wholes[tile] = whole, make_plan(whole.plan)
        return self._wholes[tile]

    def _read_plan(self, spec: BuildingSpec, path: RecipePath) -> tuple[Plan, CharacterBlock]:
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
        if (spec.style, text) not in self._plans:
            owner = f"the legend of the style '{spec.style}'"
            alphabet = Alphabet(symbols, owner, ("styles", spec.style, "legend"))
            block = read_block(text, alphabet, path, self._report, MAX_MAP_SIDE)
            rows = ["".join(symbols[cell][0] for cell in row) for row in block.cells.tolist()]
            if not block.cells.any():
                hint = "spell it in its style's characters; '.' is not part of it"
                raise self._report.error("empty-block", "this plan has no cells", path, hint)
            self._plans[spec.style, text] = make_plan(rows), block
        plan, block = self._plans[spec.style, text]
        blank_lines = len(text) - len(text.lstrip("\n"))
        return plan, replace(block, path=path, blank_lines_above=blank_lines)

    def _claim_cells(
        self, building: PlacedBuilding, placed: PlacedBuildings, path: RecipePath
    ) -> tuple[Indices, Indices]:
        (left, top), plan = building.record.at, building.plan
        height, width = placed.owner.shape
        ys, xs = plan.cells[0] + top, plan.cells[1] + left
        rows, columns = plan.mask.shape
        # Only the '.' of a plan may hang over the edge.
        if min(left, top) < 0 or left + columns > width or top + rows > height:
            off = (xs < 0) | (xs >= width) | (ys < 0) | (ys >= height)
            if off.any():
                cell = f"[{xs[off][0]}, {ys[off][0]}]"
                message = f"the building '{building.name}' leaves the map at {cell}"
                hint = f"its plan is {columns} x {rows} cells, and the map {width} x {height}"
                raise self._report.error("off-map", message, (*path, "at"), hint)
        owners = placed.owner[ys, xs]
        if (latest := int(owners.max())) != NO_BUILDING:
            other, first = placed.buildings[latest].name, int(owners.argmax())
            raise self._report.error(
                "overlap",
                f"the building '{building.name}' covers '{other}' at [{xs[first]}, {ys[first]}]",
                (*path, "at"),
                "move one of them",
                Note(
                    f"'{other}' stands here", self._report.source.locate((*path[:-1], other, "at"))
                ),
            )
        placed.owner[ys, xs] = len(placed.buildings)
        placed.buildings.append(building)
        return ys, xs
