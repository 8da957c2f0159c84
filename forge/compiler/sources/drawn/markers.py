"""What a map's objects mark: buildings, exits, places and the arrival."""

import math
from collections.abc import Iterator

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
        for thing in (thing for thing in drawn.objects if thing.class_name in _CLASSES):
            try:
                self._add(thing, self._cells(thing))
            except Refusal as refusal:
                # Only a warning, since the class may mean something else to the user's game.
                message = f"an object is left out: {refusal.message}"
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
        if thing.class_name in ("exit", "fog") and area[2] * area[3] > MAX_LISTED_CELLS:
            message = f"{_called(thing)} covers more than {MAX_LISTED_CELLS:,} cells"
            raise Refusal("too-large", message, "make it smaller")
        if thing.class_name == "building":
            stated = _properties(thing)
            others = {
                k: v
                for k, v in thing.properties.items()
                if k not in _MarkerProperties.__struct_fields__
            }
            extent = area if all(thing.box_px[2:]) else area[:2]
            spec = MarkSpec(extent, stated.to or None, stated.arrive, stated.band, in_order(others))
            self.buildings.append(BuildingMark(thing.name or None, spec, thing.where))
        elif thing.class_name == "exit":
            if not (stated := _properties(thing)).to:
                hint = "give it a property `to`, with a map's name"
                raise Refusal("missing-key", f"{_called(thing)} leads nowhere", hint)
            self._exits |= {at: ExitSpec(at, stated.to, stated.arrive) for at in _cells_in(area)}
        elif thing.class_name == "place":
            self._places[free_name(thing.name or "place", self._place_names)] = area
        else:
            self._areas[thing.class_name].append(area)

    def _cells(self, thing: DrawnObject) -> Rect:
        """Those whose centres it covers, or else the one under its own centre."""
        if thing.shape not in ("rectangle", "point") or (
            thing.rotation % 360 and thing.shape != "point"
        ):
            what = f"{'an' if thing.shape == 'ellipse' else 'a'} {thing.shape}"
            what = f"turned by {thing.rotation:g} degrees" if thing.shape == "rectangle" else what
            message = f"{_called(thing)} is {what}, not an upright rectangle or a point"
            raise Refusal("bad-value", message, "draw it as one, or change its class")
        (x, y, across, down), (height, width) = thing.box_px, self._drawn.shape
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


def _properties(thing: DrawnObject) -> _MarkerProperties:
    try:
        return msgspec.convert(thing.properties, _MarkerProperties, strict=False)
    except msgspec.ValidationError as error:
        hint = "`to` is a map's name, `arrive_x` and `arrive_y` a cell, and `band` true or false"
        raise Refusal(
            "bad-value", f"{_called(thing)} has a wrong property: {error}", hint
        ) from None


def _called(thing: DrawnObject) -> str:
    name = f"'{thing.name}'" if thing.name else "at pixel {:g}, {:g}".format(*thing.editor_px)
    return f"the {thing.class_name} {name}"


def _cells_in(area: Rect) -> Iterator[Cell]:
    left, top, width, height = area
    return ((x, y) for y in range(top, top + height) for x in range(left, left + width))
