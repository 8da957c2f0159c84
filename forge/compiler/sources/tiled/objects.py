"""What a map's objects mark: buildings, exits, places and the arrival."""

import math
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from forge.bundle.model import Cell, Rect
from forge.compiler.recipe.files import ProjectFiles
from forge.compiler.recipe.maps import ExitSpec, MapSpec
from forge.compiler.recipe.report import Report, Where
from forge.compiler.recipe.tiled import MarkSpec
from forge.compiler.recipe.values import Natural
from forge.compiler.sources.tiled import document
from forge.compiler.sources.tiled.layers import FlatLayer
from forge.compiler.sources.tiled.meanings import in_order
from forge.compiler.sources.tiled.read import read_document
from forge.compiler.sources.tiled.tilesets import free_name
from forge.diagnostics import Position, Refusal, counted

MAX_LISTED_CELLS = 4096  # town.json lists each cell of an exit or of fog

_CLASSES = ("building", "exit", "place", "arrival", "fog", "fireflies")


class Mark(Struct, frozen=True):
    name: str | None
    spec: MarkSpec
    where: Where


class _Facts(Struct, frozen=True):
    """The properties that forge reads, named as its own export names them."""

    to: str = ""
    arrive_x: Natural | None = None
    arrive_y: Natural | None = None
    band: bool = True

    @property
    def arrive(self) -> Cell | None:
        if self.arrive_x is None or self.arrive_y is None:
            return None
        return self.arrive_x, self.arrive_y


class Objects:
    def __init__(
        self, file: Path, area: Rect, side: int, files: ProjectFiles, report: Report
    ) -> None:
        self.marks: list[Mark] = []
        self._file, self._area, self._side = file, area, side
        self._files, self._report = files, report
        self._templates: dict[str, document.Object] = {}
        self._areas: dict[str, list[Rect]] = {"arrival": [], "fog": [], "fireflies": []}
        self._places: dict[str, Cell | Rect] = {}
        self._place_names: set[str] = set()
        self._exits: dict[Cell, ExitSpec] = {}

    def read(self, layer: FlatLayer) -> None:
        objects = [self._read(one, layer) for one in layer.source.objects]
        if layer.is_drawn and (count := sum(bool(one.gid and one.visible) for one in objects)):
            self._report.warning(
                "tiled-not-drawn",
                f"the layer '{layer.source.name}' has {counted(count, 'tile object')}, "
                "and forge draws only tile layers",
                Position(str(self._file), layer.source.line),
                "paint them on a tile layer, or give this one the kind `ignore` under `layers`",
            )

    def added_to(self, spec: MapSpec, properties: dict[str, Any]) -> MapSpec:
        """What the recipe says comes first."""
        arrivals, fog, fireflies = self._areas.values()
        exits = self._exits | {way_out.at: way_out for way_out in spec.exits or ()}
        more_exits = [way for at, way in self._exits.items() if exits[at] is way]
        return replace(
            spec,
            arrival=spec.arrival or next((area[:2] for area in arrivals), None),
            exits=[*(spec.exits or ()), *more_exits] if more_exits else spec.exits,
            places=dict(sorted((self._places | spec.places).items())),
            fog=[*spec.fog, *(cell for area in fog for cell in _cells_in(area))],
            fireflies=[*spec.fireflies, *fireflies],
            properties=in_order(properties | spec.properties),
        )

    def _read(self, thing: document.Object, layer: FlatLayer) -> document.Object:
        where = Position(str(self._file), thing.line)
        try:
            if thing.template:
                thing = self._with_template(thing, thing.template)
            if thing.role in _CLASSES:
                self._add(thing, self._cells(thing, layer), where)
        except Refusal as refusal:
            # Only a warning, since the class may mean something else to the user's game.
            message = f"an object is left out: {refusal.message}"
            self._report.warning("tiled-not-understood", message, where, refusal.hint)
        return thing

    def _add(self, thing: document.Object, area: Rect, where: Position) -> None:
        if thing.role in ("exit", "fog") and area[2] * area[3] > MAX_LISTED_CELLS:
            message = f"{_called(thing)} covers more than {MAX_LISTED_CELLS:,} cells"
            raise Refusal("too-large", message, "make it smaller")
        if thing.role == "building":
            facts = _facts(thing)
            others = {k: v for k, v in thing.values.items() if k not in _Facts.__struct_fields__}
            extent = area if thing.width and thing.height else area[:2]
            spec = MarkSpec(extent, facts.to or None, facts.arrive, facts.band, in_order(others))
            self.marks.append(Mark(thing.name or None, spec, where))
        elif thing.role == "exit":
            if not (facts := _facts(thing)).to:
                hint = "give it a property `to`, with a map's name"
                raise Refusal("missing-key", f"{_called(thing)} leads nowhere", hint)
            self._exits |= {at: ExitSpec(at, facts.to, facts.arrive) for at in _cells_in(area)}
        elif thing.role == "place":
            self._places[free_name(thing.name or "place", self._place_names)] = area
        else:
            self._areas[thing.role].append(area)

    def _cells(self, thing: document.Object, layer: FlatLayer) -> Rect:
        """Those whose centres it covers, or else the one under its own centre."""
        if thing.rotation % 360 or thing.ellipse or thing.polygon or thing.polyline:
            message = f"{_called(thing)} is not an upright rectangle or a point"
            raise Refusal("tiled-unsupported", message, "draw it as one, or change its class")
        left, top, width, height = self._area
        x = thing.x + layer.setting.offset_px[0]
        y = thing.y + layer.setting.offset_px[1] - (thing.height if thing.gid else 0)
        x0, x1 = self._span(x, thing.width, left, width)
        y0, y1 = self._span(y, thing.height, top, height)
        if x1 <= x0 or y1 <= y0:
            raise Refusal("off-map", f"{_called(thing)} lies off the map", "move or delete it")
        return x0, y0, x1 - x0, y1 - y0

    def _span(self, start_px: float, length_px: float, origin: int, count: int) -> tuple[int, int]:
        first, end = (math.ceil(px / self._side - 0.5) for px in (start_px, start_px + length_px))
        if end <= first:
            first = math.floor((start_px + length_px / 2) / self._side)
            end = first + 1
        return max(first - origin, 0), min(end - origin, count)

    def _with_template(self, thing: document.Object, spelled: str) -> document.Object:
        if spelled not in self._templates:
            file = self._files.find(self._file.parent, spelled)
            self._templates[spelled] = read_document(file, document.Template).object
        template = self._templates[spelled]
        inherited = ("name", "width", "height", "rotation", "gid", "ellipse", "polygon", "polyline")
        return replace(
            thing,
            class_name=thing.role or template.role,
            properties=template.values | thing.values,
            **{field: getattr(thing, field) or getattr(template, field) for field in inherited},
        )


def _facts(thing: document.Object) -> _Facts:
    try:
        return msgspec.convert(thing.values, _Facts, strict=False)
    except msgspec.ValidationError as error:
        hint = "`to` is a map's name, `arrive_x` and `arrive_y` a cell, and `band` true or false"
        raise Refusal(
            "bad-value", f"{_called(thing)} has a wrong property: {error}", hint
        ) from None


def _called(thing: document.Object) -> str:
    name = f"'{thing.name}'" if thing.name else f"at pixel {thing.x:g}, {thing.y:g}"
    return f"the {thing.role} {name}"


def _cells_in(area: Rect) -> Iterator[Cell]:
    left, top, width, height = area
    return ((x, y) for y in range(top, top + height) for x in range(left, left + width))
