"""The entities that a recipe lists, on a map of any source."""

from contextlib import suppress

from forge.bundle.game_data import Entity, EntityShape, EntityText, Point, tidy, tidy_point
from forge.compiler.recipe.entities import EntitySpec
from forge.compiler.recipe.report import AlreadyReported, Report
from forge.compiler.scene.model import Scene
from forge.diagnostics import Refusal

_LEAST_POINTS = {"polygon": 3, "polyline": 2}


def recipe_entities(scene: Scene, side: int, report: Report) -> list[Entity]:
    entities, taken = [], {entity.id for entity in scene.game.entities}
    for name, spec in scene.spec.entities.items():
        with suppress(AlreadyReported), report.refusals_at(("maps", scene.name, "entities", name)):
            if name in taken:
                message = f"an entity that is drawn on the map '{scene.name}' has the id '{name}'"
                raise Refusal("duplicate", message, "give this one another name")
            if spec.at and not (spec.at[0] < scene.size[0] and spec.at[1] < scene.size[1]):
                hint = f"its cells run from [0, 0] to {[count - 1 for count in scene.size]}"
                raise Refusal("off-map", f"{list(spec.at)} is off the map '{scene.name}'", hint)
            entities.append(_entity(name, spec, side))
    return entities


def _entity(name: str, spec: EntitySpec, side: int) -> Entity:
    def in_px(point: Point) -> Point:
        return point[0] * side, point[1] * side

    for key in ("at", "size", "points"):
        if getattr(spec, key) is not None and getattr(spec, f"{key}_px") is not None:
            message = f"the entity '{name}' has both `{key}` and `{key}_px`"
            raise Refusal("conflicting-keys", message, "keep one of them")
    size = in_px(spec.size) if spec.size else spec.size_px
    points = [in_px(point) for point in spec.points] if spec.points else spec.points_px or []
    shape = _shape(name, spec, size is not None, len(points))
    if spec.at is not None:
        # What has no box goes through the middles of cells, where a walker stands.
        middle = 0.5 * (shape in ("point", "polyline"))
        at = in_px((spec.at[0] + middle, spec.at[1] + middle))
    elif spec.at_px is not None:
        at = spec.at_px
    else:
        hint = "add `at: [x, y]` with its cell, or `at_px` with its pixel"
        raise Refusal("missing-key", f"the entity '{name}' is nowhere", hint)
    is_box = shape != "point" and shape not in _LEAST_POINTS
    return Entity(
        id=name,
        name=name,
        class_name=spec.class_name,
        shape=shape,
        at_px=tidy_point(*at),
        size_px=tidy_point(*(size or (side * is_box, side * is_box))),
        points_px=[tidy_point(*point) for point in points],
        rotation=tidy(spec.rotation),
        text=EntityText(spec.text or "") if shape == "text" else None,
        properties=spec.properties,
    )


def _shape(name: str, spec: EntitySpec, has_size: bool, point_count: int) -> EntityShape:
    usual: EntityShape = "polygon" if point_count else "rectangle" if has_size else "point"
    shape = spec.shape or ("text" if spec.text is not None else usual)
    strays = {
        "size": has_size and (shape == "point" or shape in _LEAST_POINTS),
        "points": point_count and shape not in _LEAST_POINTS,
        "text": spec.text is not None and shape != "text",
    }
    for key in (key for key, is_stray in strays.items() if is_stray):
        message = f"the entity '{name}' has the shape {shape}, which takes no `{key}`"
        raise Refusal("conflicting-keys", message, "remove it, or change `shape`")
    if point_count < (least := _LEAST_POINTS.get(shape, 0)):
        message = f"the entity '{name}' is a {shape}, and needs at least {least} `points`"
        raise Refusal("bad-value", message, "add some, or change `shape`")
    return shape
