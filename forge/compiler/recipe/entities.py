"""What a map holds for the game: entities, and which of its data blocks the way."""

from typing import Annotated, Literal

from msgspec import Meta, field

from forge.compiler.recipe.values import Cell, Properties, Spec, Text, doc

_Px = Annotated[float, Meta(ge=-(2**24), le=2**24)]
_Extent = Annotated[float, Meta(ge=0, le=2**24)]

CollisionField = Annotated[
    bool | Text | list[Text] | None,
    doc("What blocks besides the tiles' kinds: true, or names of layers and classes, or `tiles`."),
]


class EntitySpec(Spec, frozen=True):
    """Something for the game to place, such as a character, a chest or a trigger."""

    class_name: Annotated[Text, doc("What it is to the game.")] = field(default="", name="class")
    at: Annotated[Cell | None, doc("Its cell: a point's middle, or a box's top left.")] = None
    at_px: Annotated[tuple[_Px, _Px] | None, doc("Its pixel, instead of `at`.")] = None
    size: Annotated[tuple[_Extent, _Extent] | None, doc("A box's size, in cells.")] = None
    size_px: Annotated[tuple[_Extent, _Extent] | None, doc("A box's size, in pixels.")] = None
    points: Annotated[
        list[tuple[_Px, _Px]] | None, doc("A line's corners, in cells from where it is.")
    ] = None
    points_px: Annotated[list[tuple[_Px, _Px]] | None, doc("The same, in pixels.")] = None
    shape: Annotated[
        Literal["point", "rectangle", "ellipse", "capsule", "polygon", "polyline", "text"] | None,
        doc("Default: a rectangle with a size, a polygon with points, and else a point."),
    ] = None
    rotation: Annotated[_Px, doc("In degrees, clockwise about where it is.")] = 0
    text: Annotated[Text | None, doc("What a text says.")] = None
    properties: Properties = {}
