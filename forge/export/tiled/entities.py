"""A map's entities as Tiled's objects."""

import math
from typing import Any

from msgspec import to_builtins

from forge.bundle.game_data import Entity, is_reference, tidy
from forge.export.tiled.properties import OBJECT_WORDS, tiled_properties


def entity_objects(entities: list[Entity], first_id: int) -> list[dict[str, Any]]:
    numbers = {entity.id: number for number, entity in enumerate(entities, first_id)}
    return [_object(entity, numbers) for entity in entities]


def _object(entity: Entity, numbers: dict[str, int]) -> dict[str, Any]:
    x, y = _turned_corner(entity)
    element: dict[str, Any] = {
        "id": numbers[entity.id],
        "name": entity.name,
        "type": entity.class_name,
        "x": x,
        "y": y,
        "width": tidy(entity.size_px[0]),
        "height": tidy(entity.size_px[1]),
        "rotation": tidy(entity.rotation),
        "visible": entity.visible,
    }
    if entity.shape in ("polygon", "polyline"):
        element[entity.shape] = [{"x": tidy(x), "y": tidy(y)} for x, y in entity.points_px]
    elif entity.text is not None:
        element["text"] = entity.text.style | {"text": entity.text.text}
    elif entity.shape in ("point", "ellipse", "capsule"):
        element[entity.shape] = True
    facts = {"entity_id": entity.id, "entity_layer": entity.layer}
    if entity.tile is not None:
        facts["entity_tile"] = to_builtins(entity.tile)
    own, types = dict(entity.properties), dict(entity.types)
    for name, value in entity.properties.items():
        if is_reference(value) and "map" not in value and value["entity"] in numbers:
            own[name], types[name] = numbers[value["entity"]], "object"
    stated = {name: fact for name, fact in facts.items() if fact}
    return element | tiled_properties(stated, own, OBJECT_WORDS, types)


def _turned_corner(entity: Entity) -> tuple[float, float]:
    """Tiled turns a shape about its top left corner."""
    (x, y), (across, down) = entity.at_px, entity.pivot_px
    cos, sin = (round(part(math.radians(entity.rotation)), 9) for part in (math.cos, math.sin))
    return tidy(x + across * (1 - cos) + down * sin), tidy(y + down * (1 - cos) - across * sin)
