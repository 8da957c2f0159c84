"""The records of town.json that forge only carries: entities, grids of values, and worlds."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

from msgspec import Meta, field

from forge.bundle.values import Record

EntityShape = Literal[
    "point", "rectangle", "ellipse", "capsule", "polygon", "polyline", "text", "tile"
]
Px = Annotated[float, Meta(ge=-(2**31), le=2**31)]
Point = tuple[Px, Px]
Extent = Annotated[float, Meta(ge=0, le=2**31)]

_ZERO: Any = field(default_factory=lambda: (0, 0))  # unlike a plain default, it is always written


class EntityText(Record, frozen=True):
    text: Annotated[str, Meta(description="The words.")]
    style: Annotated[
        dict[str, Any], Meta(description="Font, colour and alignment, under Tiled's names.")
    ] = {}


class EntityTile(Record, frozen=True):
    tileset: Annotated[str, Meta(description="Its tileset's name in the editor.")]
    id: Annotated[int, Meta(ge=0, description="Its id in that tileset.")]
    flip_x: Annotated[bool, Meta(description="True if left and right are swapped.")] = False
    flip_y: Annotated[bool, Meta(description="True if top and bottom are swapped.")] = False


class Entity(Record, frozen=True, kw_only=True):
    id: Annotated[str, Meta(description="Unique within its map. References name it.")]
    name: Annotated[str, Meta(description="Need not be unique.")] = ""
    class_name: Annotated[str, Meta(description="What it is to the game.")] = field(
        default="", name="class"
    )
    shape: Annotated[EntityShape, Meta(description="What it covers.")]
    at_px: Annotated[
        Point, Meta(description="A box's top left before it is turned, or its points' origin.")
    ]
    size_px: Annotated[tuple[Extent, Extent], Meta(description="A box's size.")] = _ZERO
    points_px: Annotated[
        list[Point], Meta(description="A polygon's or polyline's corners, from `at_px`.")
    ] = []
    pivot_px: Annotated[
        Point, Meta(description="From `at_px`, the point by which its editor holds and turns it.")
    ] = _ZERO
    rotation: Annotated[Px, Meta(description="In degrees, clockwise about its pivot.")] = 0
    text: Annotated[EntityText | None, Meta(description="What a text says.")] = None
    tile: Annotated[EntityTile | None, Meta(description="The tile that its editor shows.")] = None
    layer: Annotated[str, Meta(description="Its layer in the editor, after any groups.")] = ""
    visible: Annotated[bool, Meta(description="False if it or its layer is hidden.")] = True
    properties: Annotated[
        dict[str, Any],
        Meta(description="Free-form data. A reference is {entity: id}, with `map` for another's."),
    ] = {}
    types: Annotated[
        dict[str, str],
        Meta(description="Where a property's value does not tell: float, color, file or a type."),
    ] = {}


class DataGrid(Record, frozen=True):
    cell_px: Annotated[int, Meta(ge=1, description="A cell's side, which need not be the map's.")]
    rows: Annotated[list[list[int]], Meta(description="Values, a list a row; 0 is none.")]
    names: Annotated[dict[str, str], Meta(description="What the values are called.")] = {}
    offset_px: Annotated[Point, Meta(description="Its top left corner on the map.")] = _ZERO


class WorldPlace(Record, frozen=True):
    name: Annotated[str, Meta(description="The world that the map is part of.")]
    at_px: Annotated[Point, Meta(description="The map's top left corner in that world.")]


def tidy(px: float) -> float:
    """To a thousandth, and without `.0`, so that every source gives the same bytes."""
    rounded = round(px, 3)
    return int(rounded) if rounded == int(rounded) else rounded


def tidy_point(x: float, y: float) -> Point:
    return tidy(x), tidy(y)


def is_reference(value: Any) -> bool:
    return (
        isinstance(value, dict)
        and value.keys() - {"map"} == {"entity"}
        and all(isinstance(name, str) for name in value.values())
    )


def references_in(value: Any) -> Iterator[dict[str, str]]:
    if is_reference(value):
        yield value
    elif isinstance(value, (dict, list)):
        for item in value.values() if isinstance(value, dict) else value:
            yield from references_in(item)
