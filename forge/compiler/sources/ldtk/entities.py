"""Reads entities, and the fields that they and levels have."""

import re
from typing import Any

from forge.bundle.game_data import Entity, EntityShape, EntityTile, tidy_point
from forge.compiler.sources.drawn.model import DrawnObject
from forge.compiler.sources.drawn.names import free_name
from forge.compiler.sources.drawn.properties import in_order
from forge.compiler.sources.ldtk.document import FieldValue, LdtkEntity, LdtkField, LdtkLayer
from forge.compiler.sources.ldtk.project import ListedLevel, OpenedProject
from forge.compiler.sources.ldtk.read import read_layers
from forge.diagnostics import Position

_TYPES = {"Float": "float", "Color": "color", "FilePath": "file"}
_FIELD_TYPE = re.compile(r"(?:Array<)?(?:(?:Local|Extern)Enum\.(?P<enum>[^>]+)|(?P<plain>\w*))")


def top_left(entity: LdtkEntity, layer: LdtkLayer) -> tuple[float, float]:
    x = entity.px[0] + layer.offset_x - entity.pivot[0] * entity.width
    return x, entity.px[1] + layer.offset_y - entity.pivot[1] * entity.height


class EntityReader:
    def __init__(
        self, project: OpenedProject, level: ListedLevel, side: int, where: Position
    ) -> None:
        self._project, self._level, self._side, self._where = project, level, side, where
        self._ids: set[str] = set()

    def read(self, layer: LdtkLayer) -> list[DrawnObject]:
        return [self._object(entity, layer) for entity in layer.entity_instances]

    def values(self, fields: list[LdtkField]) -> dict[str, Any]:
        return {field.identifier: self._value(field.value) for field in fields}

    def _object(self, source: LdtkEntity, layer: LdtkLayer) -> DrawnObject:
        fields, tile = source.field_instances, self._tile(source)
        properties = self.values(fields) | ({"__tags": source.tags} if source.tags else {})
        names = (one.value for one in fields if one.identifier.lower() == "name")
        entity = Entity(
            id=free_name(source.iid or f"unnumbered-{len(self._ids) + 1}", self._ids),
            name=next((name for name in names if isinstance(name, str)), ""),
            class_name=source.identifier,
            shape="tile" if tile else self._shape(source),
            at_px=tidy_point(*top_left(source, layer)),
            size_px=(source.width, source.height),
            pivot_px=tidy_point(source.pivot[0] * source.width, source.pivot[1] * source.height),
            tile=tile,
            layer=layer.identifier,
            visible=layer.visible,
            properties=in_order(properties),
            types=in_order({one.identifier: word for one in fields if (word := _type_of(one))}),
        )
        return DrawnObject(entity, self._where, self._marker_properties(source))

    def _shape(self, source: LdtkEntity) -> EntityShape:
        definition = self._project.entities.get(source.identifier)
        return "ellipse" if definition and definition.render_mode == "Ellipse" else "rectangle"

    def _tile(self, source: LdtkEntity) -> EntityTile | None:
        """LDtk's own icons are no part of the game."""
        tileset = source.tile and self._project.tilesets.get(source.tile.tileset_uid or 0)
        if not (source.tile and tileset) or tileset.source.embed_atlas:
            return None
        return EntityTile(tileset.name, tileset.number_under(*source.tile.box[:2]))

    def _value(self, value: FieldValue) -> Any:
        if isinstance(value, list):
            return [self._value(item) for item in value]
        if not (isinstance(value, dict) and "entityIid" in value):
            return value
        reference, level = {"entity": str(value["entityIid"])}, self._level_of(value)
        return reference if level is self._level else reference | {"map": self._map_name(level)}

    def _level_of(self, reference: dict[str, Any]) -> ListedLevel:
        return self._project.by_iid.get(reference.get("levelIid", ""), self._level)

    def _map_name(self, level: ListedLevel) -> str:
        return self._project.map_names.get(level, level.source.identifier)

    def _marker_properties(self, source: LdtkEntity) -> dict[str, Any]:
        """An exit or a building may lead `to` an entity, where the walker then lands."""
        fields = {one.identifier.lower(): one.value for one in source.field_instances}
        fields = {name: value for name, value in fields.items() if value is not None}
        to = fields.get("to")
        if isinstance(to, dict) and source.identifier.lower() in ("exit", "building"):
            level, side = self._level_of(to), self._side
            fields["to"] = self._map_name(level)
            for layer in read_layers(self._project.whole(level)[0]):
                for target in layer.entity_instances:
                    if target.iid == to.get("entityIid"):
                        x, y = top_left(target, layer)
                        fields["arrive_x"] = int(x + target.width / 2) // side
                        fields["arrive_y"] = int(y + target.height - 1) // side
        return fields


def _type_of(field: LdtkField) -> str | None:
    match = _FIELD_TYPE.match(field.type)
    return match and (match["enum"] or _TYPES.get(match["plain"]))
