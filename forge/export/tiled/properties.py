"""Custom properties, in the types and under the names that Tiled, Phaser and pytmx all accept."""

from typing import Any

from msgspec.json import encode

# pytmx keeps properties beside its own attributes. It refuses a file in which they clash, or,
# on a tile, takes the property for its own.
_PYTMX_MAP = """
    add_layer add_tileset allow_duplicate_names background_color custom_property_filename
    custom_types filename from_xml_string get_layer_by_name get_object_by_id get_object_by_name
    get_tile_colliders get_tile_gid get_tile_image get_tile_image_by_gid get_tile_locations_by_gid
    get_tile_properties get_tile_properties_by_gid get_tile_properties_by_layer
    get_tileset_from_gid gidmap height hexsidelength image_loader imagemap images infinite invert_y
    layernames layers load_all_tiles map_gid map_gid2 maxgid nextlayerid nextobjectid objectgroups
    objects objects_by_id objects_by_name optional_gids orientation parse_json parse_xml properties
    register_gid register_gid_check_flags reload_images renderorder set_tile_properties staggeraxis
    staggerindex tile_properties tiledgidmap tiledversion tileheight tilesets tilewidth version
    visible_layers visible_object_groups visible_tile_layers width
"""
_PYTMX_OBJECT = """
    allow_duplicate_names apply_transformations as_points closed custom_types from_xml_string gid
    height id image name parent parse_xml properties rotation template type visible width x y
"""
MAP_WORDS = frozenset(_PYTMX_MAP.split())
OBJECT_WORDS = frozenset(_PYTMX_OBJECT.split())
TILE_WORDS = frozenset({"colliders", "frames", "height", "id", "source", "type", "width"})
# A file's path stays text: Tiled would take it from the export's folder, and not from its source's.
_STATED_TYPES: dict[str | None, type] = {"float": int, "object": int, "color": str}


def tiled_properties(
    facts: dict[str, Any],
    own: dict[str, Any] | None = None,
    reserved: frozenset[str] = frozenset(),
    types: dict[str, str] | None = None,
) -> dict[str, Any]:
    """forge's facts and a recipe's own properties, as the `properties` field of anything."""
    values, own, kinds = dict(facts), own or {}, {}
    for key, value in sorted(own.items()):
        name = key
        if name in values or name in reserved or name.startswith("_"):
            while name in values or name in own:
                name = f"user_{name}"
        values[name], kinds[name] = value, (types or {}).get(key)
    entries = [_typed(name, value, kinds.get(name)) for name, value in values.items()]
    return {"properties": entries} if entries else {}


def _typed(name: str, value: Any, stated: str | None) -> dict[str, Any]:
    if stated in _STATED_TYPES and type(value) is _STATED_TYPES[stated]:
        kind = stated
    elif isinstance(value, bool):
        kind = "bool"
    elif isinstance(value, int) and -(2**31) <= value < 2**31:
        kind = "int"
    elif isinstance(value, float):
        kind = "float"
    else:
        kind, value = "string", value if isinstance(value, str) else encode(value).decode()
    return {"name": name, "type": kind, "value": value}
