"""Rules on the data that a map carries for the game."""

from collections import Counter
from collections.abc import Iterator

from forge.bundle.game_data import Entity, references_in
from forge.check.rule import REBUILD, Finding, rule
from forge.check.subject import Subject


@rule("entity-form", "error")
def entity_form(subject: Subject) -> Iterator[Finding]:
    """An entity whose fields disagree with its shape, or whose id another has.

    A game reads the fields that the shape calls for, and finds an entity by its id.
    """
    for name, tile_map in sorted(subject.town.maps.items()):
        for entity_id, count in Counter(entity.id for entity in tile_map.entities).items():
            if count > 1:
                yield Finding(f"the map '{name}' has two entities '{entity_id}'", REBUILD, name)
        for entity in tile_map.entities:
            for field in _misfits(entity):
                message = f"the `{field}` of {_called(entity, name)} does not suit a {entity.shape}"
                yield Finding(message, REBUILD, name)


@rule("entity-reference", "notice")
def entity_reference(subject: Subject) -> Iterator[Finding]:
    """A property that refers to an entity which is not there.

    The entity was deleted or renamed, or its layer is ignored. A game that follows the reference
    finds nothing. References into maps that the project leaves out are passed over.
    """
    maps = subject.town.maps
    ids = {name: {entity.id for entity in one.entities} for name, one in maps.items()}
    for name, tile_map in sorted(maps.items()):
        for entity in tile_map.entities:
            for reference in references_in(entity.properties):
                target, wanted = reference.get("map", name), reference["entity"]
                if target in ids and wanted not in ids[target]:
                    yield Finding(
                        f"{_called(entity, name)} refers to the entity '{wanted}', "
                        f"which the map '{target}' does not have",
                        "point it at another entity, or clear it",
                        name,
                        where=("maps", name, "entities", entity.id),
                    )


def _misfits(entity: Entity) -> Iterator[str]:
    has_corners = entity.shape in ("polygon", "polyline")
    if bool(entity.points_px) != has_corners:
        yield "points_px"
    if any(entity.size_px) and (has_corners or entity.shape == "point"):
        yield "size_px"
    if (entity.text is not None) != (entity.shape == "text"):
        yield "text"
    if entity.tile is None and entity.shape == "tile":
        yield "tile"
    if not entity.types.keys() <= entity.properties.keys():
        yield "types"


def _called(entity: Entity, map_name: str) -> str:
    return f"the entity '{entity.name or entity.id}' of map '{map_name}'"
