"""The TileSet resource that every map's scene shares."""

from typing import Any

from forge.bundle.model import TICKS_PER_SECOND, Tile, Town
from forge.bundle.pages import page_file
from forge.export.godot.layout import AtlasLayout
from forge.export.godot.text import literal, resource_file, section

TILE_SET_FILE = "town.tres"
_INT, _STRING, _DICTIONARY = 2, 4, 27  # Godot's Variant.Type
_CUSTOM_DATA = {"id": _INT, "name": _STRING, "kind": _STRING, "properties": _DICTIONARY}


def encode_tile_set(town: Town, layout: AtlasLayout) -> bytes:
    side, atlas = town.tile_size, town.atlas
    grid = {
        "margins": f"Vector2i({atlas.margin}, {atlas.margin})",
        "separation": f"Vector2i({atlas.spacing}, {atlas.spacing})",
        "texture_region_size": f"Vector2i({side}, {side})",
        "use_texture_padding": "false",  # the edges are extruded already
    }
    ends = [f"_{page + 1}" if page else "" for page in range(layout.page_count)]
    sources = [{"texture": f'ExtResource("image{end}")'} | grid for end in ends]
    for tile_id, (page, column, row) in enumerate(layout.sources.tolist()):
        fields = _tile_fields(tile_id, town.tiles[tile_id], tile_id in layout.strips)
        if tile_id == 0:  # the transparent tile, which the collision layers are made of
            half = side / 2
            corners = (-half, -half, half, -half, half, half, -half, half)
            fields["0/physics_layer_0/polygon_0/points"] = f"PackedVector2Array{corners}"
        sources[page] |= {f"{column}:{row}/{key}": value for key, value in fields.items()}

    tile_set: dict[str, Any] = {
        "tile_size": f"Vector2i({side}, {side})",
        "physics_layer_0/collision_layer": 1,
    }
    for number, (name, variant_type) in enumerate(_CUSTOM_DATA.items()):
        tile_set[f"custom_data_layer_{number}/name"] = literal(name)
        tile_set[f"custom_data_layer_{number}/type"] = variant_type
    textures, atlases = [], []
    for page, (end, source) in enumerate(zip(ends, sources, strict=True)):
        tile_set[f"sources/{page}"] = f'SubResource("atlas{end}")'
        path = literal(page_file(atlas.image, page))
        textures.append(section(f'ext_resource type="Texture2D" path={path} id="image{end}"'))
        atlases.append(section(f'sub_resource type="TileSetAtlasSource" id="atlas{end}"', source))
    return resource_file(
        [
            section('gd_resource type="TileSet" format=3'),
            *textures,
            *atlases,
            section("resource", tile_set),
        ]
    )


def _tile_fields(tile_id: int, tile: Tile, plays: bool) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    if plays and tile.animation:
        fields["animation_speed"] = float(TICKS_PER_SECOND)  # so that durations are in ticks
        for number, ticks in enumerate(tile.animation.ticks):
            fields[f"animation_frame_{number}/duration"] = float(ticks)
    fields["0"] = 0
    for number, value in enumerate((tile_id, tile.name, tile.kind, tile.properties)):
        if value:
            fields[f"0/custom_data_{number}"] = literal(value)
    return fields
