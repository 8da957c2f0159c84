"""A map as a scene of TileMapLayers, with markers for everything else."""

import math
from base64 import b64encode
from collections.abc import Iterator
from typing import Any, get_args

import numpy as np
from msgspec import to_builtins

from forge.bundle.game_data import Entity, tidy_point
from forge.bundle.model import Map, Town, Variant
from forge.export.features import Feature, feature_groups, map_facts
from forge.export.godot.text import NodeNames, literal, resource_file, section
from forge.export.godot.tile_set import TILE_SET_FILE
from forge.export.tiles import overlay_rows
from forge.raster.arrays import Mask, Rows

_NEAREST = 1  # CanvasItem.TextureFilter


def encode_scene(town: Town, name: str, cells: Rows, stems: dict[str, str]) -> bytes:
    """`cells` holds each tile's source, column and row in the TileSet."""
    tile_map = town.maps[name]
    root = {"texture_filter": _NEAREST} | _metadata(
        map_facts(name, tile_map) | {"properties": tile_map.properties}
    )
    sections = [
        section("gd_scene format=4"),
        section(f'ext_resource type="TileSet" path="{TILE_SET_FILE}" id="tiles"'),
        section(f'node name={literal(NodeNames().claim(name))} type="Node2D"', root),
        _node("layers", "Node2D", "."),
        *_layers(tile_map, cells),
        _node("collision", "TileMapLayer", ".", _tiles(tile_map.blocked, cells[0])),
    ]
    for group in feature_groups(tile_map, town.tile_size, stems):
        sections.append(_node(group.name, "Node2D", "."))
        names = NodeNames()
        sections += [
            _node(names.claim(feature.name), "Marker2D", group.name, _marker(feature))
            for feature in group.features
        ]
    if tile_map.entities:
        sections.append(_node("entities", "Node2D", "."))
        names = NodeNames()
        for entity in tile_map.entities:
            own_name = names.claim(entity.name or entity.class_name or "entity")
            sections.append(_node(own_name, "Marker2D", "entities", _entity_marker(entity)))
    return resource_file(sections)


def _layers(tile_map: Map, cells: Rows) -> Iterator[str]:
    names = NodeNames()
    over_walkers = False
    own = tile_map.light.variant if tile_map.light else "day"  # its lamps burn at every hour

    def node(name: str, rows: Rows, variant: Variant | None = None, shown: bool = True) -> str:
        fields: dict[str, Any] = {} if shown else {"visible": "false"}
        if over_walkers:
            fields["z_index"] = 1
        filled = rows != 0
        fields |= _tiles(filled, cells[rows[filled]])
        fields |= _metadata({"role": layer.role} | ({"variant": variant} if variant else {}))
        return _node(names.claim(name), "TileMapLayer", "layers", fields)

    for layer in tile_map.layers:
        over_walkers |= layer.role == "overhead"  # later layers must stay on top of it
        yield node(layer.name, layer.rows)
        for kind, overlays in (("lit", tile_map.lit), ("panes", tile_map.panes)):
            for variant in ("dusk", "night") if kind == "lit" else get_args(Variant):
                if (rows := overlay_rows(layer, overlays, variant)) is not None:
                    shown = variant == (own if kind == "lit" else "day")
                    yield node(f"{layer.name}+{kind}-{variant}", rows, variant, shown)


def _tiles(filled: Mask, atlas_cells: Rows) -> dict[str, Any]:
    """Godot stores a version, then for each cell x, y, source, atlas x, atlas y and alternative."""
    y, x = np.nonzero(filled)
    records = np.zeros((len(x), 6), "<u2")
    records[:, 0], records[:, 1], records[:, 2:5] = x, y, atlas_cells
    packed = b64encode(bytes(2) + records.tobytes()).decode()
    return {"tile_map_data": f'PackedByteArray("{packed}")', "tile_set": 'ExtResource("tiles")'}


def _marker(feature: Feature) -> dict[str, Any]:
    (x, y), (width, height) = feature.at_px, feature.size_px or (0, 0)
    fields = {"position": f"Vector2({x + width / 2}, {y + height / 2})"}
    if feature.size_px:
        fields["metadata/rect"] = f"Rect2({x}, {y}, {width}, {height})"
    own = {"properties": feature.properties} if feature.properties else {}
    return fields | _metadata({"name": feature.name, **feature.facts, **own})


def _entity_marker(entity: Entity) -> dict[str, Any]:
    """It stands on the entity's pivot, and its `rect` and `points` count from there."""
    (x, y), (left, top) = entity.at_px, tidy_point(-entity.pivot_px[0], -entity.pivot_px[1])
    fields: dict[str, Any] = {"position": "Vector2({}, {})".format(*tidy_point(x - left, y - top))}
    if entity.rotation:
        fields["rotation"] = round(math.radians(entity.rotation), 6)
    if not entity.visible:
        fields["visible"] = "false"
    if entity.points_px:
        corners = (str(px) for x, y in entity.points_px for px in tidy_point(x + left, y + top))
        fields["metadata/points"] = f"PackedVector2Array({', '.join(corners)})"
    elif entity.shape != "point":
        fields["metadata/rect"] = "Rect2({}, {}, {}, {})".format(left, top, *entity.size_px)
    floats = {
        name: float(value)
        for name, value in entity.properties.items()
        if entity.types.get(name) == "float" and type(value) is int
    }
    record = to_builtins(entity)
    return fields | _metadata(
        {"id": entity.id, "name": entity.name, "class": entity.class_name, "shape": entity.shape}
        | {key: record[key] for key in ("layer", "text", "tile", "types") if key in record}
        | {"properties": entity.properties | floats}
    )


def _metadata(values: dict[str, Any]) -> dict[str, Any]:
    return {f"metadata/{key}": literal(value) for key, value in values.items()}


def _node(name: str, kind: str, parent: str, fields: dict[str, Any] | None = None) -> str:
    return section(f'node name={literal(name)} type="{kind}" parent="{parent}"', fields)
