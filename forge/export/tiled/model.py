"""A bundle in the terms of Tiled's JSON format. Both writers start from here."""

from itertools import count
from typing import Any

from msgspec.json import encode

from forge.bundle.model import Bundle, Map, Tile
from forge.export.features import Feature, feature_groups, map_facts, obstacles
from forge.export.tiled.entities import entity_objects
from forge.export.tiled.light_layers import LightLayer
from forge.export.tiled.properties import MAP_WORDS, OBJECT_WORDS, TILE_WORDS, tiled_properties
from forge.export.tiles import grid_cells, grid_size, milliseconds, overlay_rows
from forge.raster.arrays import Pixels, Rows

Element = dict[str, Any]


def tile_numbers(bundle: Bundle) -> Rows:
    """Each tile's number, counted through all pages. A layer holds that number plus one."""
    cells = grid_cells(bundle)
    numbers: Rows = cells[:, 1] * grid_size(bundle)[0] + cells[:, 0]
    return numbers


def page_tileset(bundle: Bundle, page: int, numbers: Rows) -> Element:
    town, image = bundle.town, bundle.town.atlas.images[page]
    columns, (height, width) = grid_size(bundle)[0], bundle.images[image].shape[:2]
    first = page * town.atlas.rows * columns
    listed = (numbers - first).tolist()
    return {
        "firstgid": first + 1,
        "name": image.removesuffix(".png"),
        "tilewidth": town.tile_size,
        "tileheight": town.tile_size,
        "spacing": town.atlas.spacing,
        "margin": town.atlas.margin,
        "tilecount": columns * (height // (town.tile_size + town.atlas.spacing)),
        "columns": columns,
        "image": image,
        "imagewidth": width,
        "imageheight": height,
        "tiles": [_tile(n, tile, listed) for n, tile in enumerate(town.tiles) if tile.page == page],
    }


def light_tileset(name: str, file: str, image: Pixels, side_px: int, first_gid: int) -> Element:
    height, width = image.shape[:2]
    columns, rows = width // (side_px + 2), height // (side_px + 2)
    return {
        "firstgid": first_gid,
        "name": name,
        "tilewidth": side_px,
        "tileheight": side_px,
        "spacing": 2,
        "margin": 1,
        "tilecount": columns * rows,
        "columns": columns,
        "image": file,
        "imagewidth": width,
        "imageheight": height,
    }


def light_tile_layers(tile_map: Map, layers: list[LightLayer], last_gid: int) -> list[Element]:
    """Hidden, since at most one may show. `last_gid` is that of the tileset before theirs."""
    return [
        _tile_layer(
            _free_name(f"light+{layer.phase}" if layer.phase else "light", tile_map),
            {"role": "light"} | ({"phase": layer.phase} if layer.phase else {}),
            (layer.rows + last_gid) * (layer.rows != 0),
            visible=False,
        )
        for layer in layers
    ]


def _tile(tile_id: int, tile: Tile, numbers: list[int]) -> Element:
    element: Element = {"id": numbers[tile_id]}
    facts: dict[str, Any] = {"name": tile.name}
    if tile.kind:
        element["type"] = facts["kind"] = tile.kind
    if tile_id == 0:
        facts["collides"] = True
    element |= tiled_properties(facts, tile.properties, TILE_WORDS)
    if tile.animation:
        element["animation"] = [
            {"tileid": numbers[frame], "duration": milliseconds(ticks)}
            for frame, ticks in zip(tile.animation.frames, tile.animation.ticks, strict=True)
        ]
    return element


def tiled_map(
    name: str,
    tile_map: Map,
    side_px: int,
    numbers: Rows,
    stems: dict[str, str],
    light: list[Element],
) -> Element:
    """All of a map but its tilesets."""
    layers = _tile_layers(tile_map, numbers) + light
    object_ids = count(1)
    for group in [*feature_groups(tile_map, side_px, stems), obstacles(tile_map.blocked, side_px)]:
        objects = [_object(next(object_ids), group.kind, feature) for feature in group.features]
        # Hidden, because Tiled draws the outlines of visible objects into its pictures.
        layers.append(
            _layer("objectgroup", _free_name(group.name, tile_map), visible=False)
            | {"draworder": "index", "objects": objects}
        )
    next_id = next(object_ids)
    if tile_map.entities:
        layers.append(
            _layer("objectgroup", _free_name("entities", tile_map), visible=False)
            | {"draworder": "index", "objects": entity_objects(tile_map.entities, next_id)}
        )
    return {
        "type": "map",
        "version": "1.8",
        "orientation": "orthogonal",
        "renderorder": "right-down",
        "width": tile_map.size[0],
        "height": tile_map.size[1],
        "tilewidth": side_px,
        "tileheight": side_px,
        "infinite": False,
        "nextlayerid": len(layers) + 1,
        "nextobjectid": next_id + len(tile_map.entities),
        **tiled_properties(map_facts(name, tile_map), tile_map.properties, MAP_WORDS),
        "layers": [{"id": number} | layer for number, layer in enumerate(layers, 1)],
    }


def _tile_layers(tile_map: Map, numbers: Rows) -> list[Element]:
    gids = numbers + 1
    gids[0] = 0
    grids: list[tuple[str, str, Rows]] = []
    own = tile_map.light.variant if tile_map.light else "day"  # its lamps burn at every hour
    for layer in tile_map.layers:
        grids.append((layer.name, layer.role, gids[layer.rows]))
        if own != "day" and (lit := overlay_rows(layer, tile_map.lit, own)) is not None:
            grids.append((_free_name(f"{layer.name}+lit", tile_map), layer.role, gids[lit]))
        if (panes := overlay_rows(layer, tile_map.panes, "day")) is not None:
            grids.append((_free_name(f"{layer.name}+panes", tile_map), layer.role, gids[panes]))
    # What blocks is a fact of the cell, not of a tile: a bridge opens water. The transparent tile
    # marks it, so the layer does no harm in an engine that draws every layer.
    grids.append(
        (_free_name("collision", tile_map), "collision", tile_map.blocked * (numbers[0] + 1))
    )
    return [_tile_layer(name, {"role": role}, rows, visible=True) for name, role, rows in grids]


def _tile_layer(name: str, facts: dict[str, str], rows: Rows, visible: bool) -> Element:
    return (
        _layer("tilelayer", name, visible)
        | {"width": rows.shape[1], "height": rows.shape[0]}
        | tiled_properties(facts)
        | {"data": encode(rows.tolist())[2:-2].replace(b"],[", b",\n")}
    )


def _layer(kind: str, name: str, visible: bool) -> Element:
    return {"type": kind, "name": name, "x": 0, "y": 0, "opacity": 1, "visible": visible}


def _free_name(name: str, tile_map: Map) -> str:
    """A map that was drawn in Tiled may have layers of any name, and they keep it."""
    while any(layer.name == name for layer in tile_map.layers):
        name = f"+{name}"
    return name


def _object(number: int, kind: str, feature: Feature) -> Element:
    width, height = feature.size_px or (0, 0)
    element: Element = {
        "id": number,
        "name": feature.name,
        "type": kind,
        "x": feature.at_px[0],
        "y": feature.at_px[1],
        "width": width,
        "height": height,
        "rotation": 0,
        "visible": True,
    }
    if feature.size_px is None:
        element["point"] = True
    if feature.facts or feature.properties:
        element |= tiled_properties(feature.facts, feature.properties, OBJECT_WORDS)
    return element
