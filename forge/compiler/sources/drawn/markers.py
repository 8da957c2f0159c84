"""What a map's objects mark: buildings, exits, places and the arrival."""

import math
from collections.abc import Iterator
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from forge.bundle.model import Cell, Rect
from forge.compiler.recipe.maps import ExitSpec, MapSpec
from forge.compiler.recipe.report import Report, Where
from forge.compiler.recipe.tiled import MarkSpec
from forge.compiler.recipe.values import Natural
from forge.compiler.sources.drawn.model import DrawnMap, DrawnObject
from forge.compiler.sources.drawn.names import free_name
from forge.compiler.sources.drawn.properties import in_order
from forge.diagnostics import Refusal

MAX_LISTED_CELLS = 4096  # town.json lists each cell of an exit or of fog

_CLASSES = ("building", "exit", "place", "arrival", "fog", "fireflies")


class BuildingMark(Struct, frozen=True):
    name: str | None
    spec: MarkSpec
    where: Where


class _MarkerProperties(Struct, frozen=True):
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


class Markers:
    def __init__(self, drawn: DrawnMap, side: int, editor: str, report: Report) -> None:
        self.buildings: list[BuildingMark] = []
        self._drawn, self._side = drawn, side
        self._areas: dict[str, list[Rect]] = {"arrival": [], "fog": [], "fireflies": []}
        self._places: dict[str, Cell | Rect] = {}
        self._place_names: set[str] = set()
        self._exits: dict[Cell, ExitSpec] = {}
        for thing in (one for one in drawn.objects if _class_of(one) in _CLASSES):
            try:
                self._add(thing, self._cells(thing))
            except Refusal as refusal:
                # Only a warning, since the class may mean something else to the user's game.
                message = f"an object is kept as a plain entity: {refusal.message}"
                report.warning(f"{editor}-not-understood", message, thing.where, refusal.hint)

    def added_to(self, spec: MapSpec) -> MapSpec:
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
            properties=in_order(self._drawn.properties | spec.properties),
        )

    def _add(self, thing: DrawnObject, area: Rect) -> None:
        if _class_of(thing) in ("exit", "fog") and area[2] * area[3] > MAX_LISTED_CELLS:
            message = f"{_called(thing)} covers more than {MAX_LISTED_CELLS:,} cells"
            raise Refusal("too-large", message, "make it smaller")
        if _class_of(thing) == "building":
            stated = _properties(thing)
            others = {
                k: v
                for k, v in thing.entity.properties.items()
                if k not in _MarkerProperties.__struct_fields__
            }
            extent = area if all(thing.entity.size_px) else area[:2]
            spec = MarkSpec(
                extent, stated.to or None, stated.arrive, stated.band, properties=in_order(others)
            )
            spec = replace(spec, walk_behind=_walk_behind(thing))
            self.buildings.append(BuildingMark(thing.entity.name or None, spec, thing.where))
        elif _class_of(thing) == "exit":
            if not (stated := _properties(thing)).to:
                hint = "give it a property `to`, with a map's name"
                raise Refusal("missing-key", f"{_called(thing)} leads nowhere", hint)
            self._exits |= {at: ExitSpec(at, stated.to, stated.arrive) for at in _cells_in(area)}
        elif _class_of(thing) == "place":
            self._places[free_name(thing.entity.name or "place", self._place_names)] = area
        else:
            self._areas[_class_of(thing)].append(area)

    def _cells(self, thing: DrawnObject) -> Rect:
        """Those whose centres it covers, or else the one under its own centre."""
        entity = thing.entity
        shape = "rectangle" if entity.shape in ("tile", "text") else entity.shape
        if shape not in ("rectangle", "point") or (entity.rotation % 360 and shape != "point"):
            what = f"{'an' if shape == 'ellipse' else 'a'} {shape}"
            what = f"turned by {entity.rotation:g} degrees" if shape == "rectangle" else what
            message = f"{_called(thing)} is {what}, not an upright rectangle or a point"
            raise Refusal("bad-value", message, "draw it as one, or change its class")
        (x, y), (across, down), (height, width) = entity.at_px, entity.size_px, self._drawn.shape
        (x0, x1), (y0, y1) = self._span(x, across, width), self._span(y, down, height)
        if x1 <= x0 or y1 <= y0:
            raise Refusal("off-map", f"{_called(thing)} lies off the map", "move or delete it")
        return x0, y0, x1 - x0, y1 - y0

    def _span(self, start_px: float, length_px: float, count: int) -> tuple[int, int]:
        first, end = (math.ceil(px / self._side - 0.5) for px in (start_px, start_px + length_px))
        if end <= first:
            first = math.floor((start_px + length_px / 2) / self._side)
            end = first + 1
        return max(first, 0), min(end, count)


def _class_of(thing: DrawnObject) -> str:
    return thing.entity.class_name.lower()


def _stated(thing: DrawnObject) -> dict[str, Any]:
    return thing.entity.properties if thing.marker_properties is None else thing.marker_properties


def _walk_behind(thing: DrawnObject) -> int | bool | None:
    """A game may have a property of this name. So it stays one, and no value is wrong."""
    try:
        rows: int | bool | None = msgspec.convert(
            _stated(thing).get("walk_behind"), Natural | bool | None, strict=False
        )
    except msgspec.ValidationError:
        return None
    return rows


def _properties(thing: DrawnObject) -> _MarkerProperties:
    try:
        return msgspec.convert(_stated(thing), _MarkerProperties, strict=False)
    except msgspec.ValidationError as error:
        hint = "`to` is a map's name, `arrive_x` and `arrive_y` a cell, and `band` true or false"
        raise Refusal(
            "bad-value", f"{_called(thing)} has a wrong property: {error}", hint
        ) from None


def _called(thing: DrawnObject) -> str:
    entity = thing.entity
    x, y = (at + pivot for at, pivot in zip(entity.at_px, entity.pivot_px, strict=True))
    name = f"'{entity.name}'" if entity.name else f"at pixel {x:g}, {y:g}"
    return f"the {_class_of(thing)} {name}"


def _cells_in(area: Rect) -> Iterator[Cell]:
    left, top, width, height = area
    return ((x, y) for y in range(top, top + height) for x in range(left, left + width))
