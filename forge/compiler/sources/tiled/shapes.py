"""An object's shape, on a map or on a tile."""

from msgspec import to_builtins

from forge.bundle.game_data import Entity, EntityText, tidy, tidy_point
from forge.compiler.sources.tiled.document import TiledObject


def as_shape(thing: TiledObject, template: TiledObject) -> Entity:
    """An object with no template is its own."""
    shaped = thing if thing.shape else template
    shape = shaped.shape or "rectangle"
    sized = thing if thing.width or thing.height else template
    has_box = shape not in ("point", "polygon", "polyline")
    # A size below zero, which scripts write, reaches the other way.
    width, height = (sized.width, sized.height) if has_box else (0, 0)
    pivot = max(-width, 0), max(-height, 0)
    text = None
    if shape == "text":
        style = to_builtins(shaped.text)
        text = EntityText(style.pop("text", ""), style)
    corners = {"polygon": shaped.polygon, "polyline": shaped.polyline}.get(shape, [])
    return Entity(
        id=str(thing.id),
        shape=shape,
        at_px=tidy_point(thing.x - pivot[0], thing.y - pivot[1]),
        size_px=tidy_point(abs(width), abs(height)),
        points_px=[tidy_point(corner.x, corner.y) for corner in corners],
        pivot_px=tidy_point(*pivot),
        rotation=tidy((template.rotation if thing.rotation is None else thing.rotation) or 0),
        text=text,
    )
