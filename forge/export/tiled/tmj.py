"""Tiled's JSON format."""

from msgspec import Raw

from forge.export.json_lines import document, spread
from forge.export.tiled.model import Element


def tileset_json(tileset: Element) -> Raw:
    return spread(tileset | {"tiles": spread(tileset["tiles"])} if "tiles" in tileset else tileset)


def encode_tmj(tiled_map: Element, tilesets: list[Raw]) -> bytes:
    layers = [
        layer | {"data": Raw(b"[\n%b\n]" % layer["data"])}
        if "data" in layer
        else layer | {"objects": spread(layer["objects"])}
        for layer in tiled_map["layers"]
    ]
    return document(tiled_map | {"layers": spread(layers), "tilesets": tilesets})
