"""Tiled's XML format.

Written as text: ElementTree's serialiser is several times slower on a large map's objects, and it
lets through control characters that no XML parser reads back.
"""

from typing import Any

from forge.export.tiled.model import Element

_NOT_IN_XML = (*range(0x20), 0xFFFE, 0xFFFF)
_ESCAPES = dict.fromkeys(_NOT_IN_XML, "\ufffd") | {
    ord(character): escape
    for character, escape in {
        "&": "&amp;",
        "<": "&lt;",
        ">": "&gt;",
        '"': "&quot;",
        "\t": "&#9;",
        "\n": "&#10;",
        "\r": "&#13;",
    }.items()
}
_MAP = (
    *("version", "orientation", "renderorder", "width", "height", "tilewidth", "tileheight"),
    *("nextlayerid", "nextobjectid"),
)
_TILESET = (
    *("firstgid", "name", "tilewidth", "tileheight"),
    *("spacing", "margin", "tilecount", "columns"),
)


def tileset_xml(tileset: Element) -> str:
    image = {key: tileset[f"image{key}"] for key in ("width", "height")}
    children = [_tag("image", _attributes({"source": tileset["image"]} | image))]
    children += map(_tile, tileset.get("tiles", ()))
    return _block("tileset", _attributes(tileset, _TILESET), children)


def encode_tmx(tiled_map: Element, tilesets: list[str]) -> bytes:
    children = [_properties(tiled_map), *tilesets, *map(_layer, tiled_map["layers"])]
    root = _block("map", _attributes(tiled_map, _MAP) + ' infinite="0"', children)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{root}\n'.encode()


def _tile(tile: Element) -> str:
    frames = "".join(_tag("frame", _attributes(frame)) for frame in tile.get("animation", ()))
    content = _properties(tile) + (frames and _tag("animation", "", frames))
    return _tag("tile", _attributes(tile, ("id", "type")), content)


def _layer(layer: Element) -> str:
    attributes = _attributes(layer, ("id", "name", "width", "height", "draworder"))
    if not layer["visible"]:
        attributes += ' visible="0"'
    if "objects" in layer:
        return _block("objectgroup", attributes, list(map(_object, layer["objects"])))
    data = _block("data", ' encoding="csv"', [layer["data"].decode()])
    return _block("layer", attributes, [_properties(layer), data])


def _object(thing: Element) -> str:
    attributes = (
        f' id="{thing["id"]}" name="{_text(thing["name"])}" type="{_text(thing["type"])}"'
        f' x="{thing["x"]}" y="{thing["y"]}" width="{thing["width"]}" height="{thing["height"]}"'
    )
    if thing["rotation"]:
        attributes += f' rotation="{thing["rotation"]}"'
    if not thing["visible"]:
        attributes += ' visible="0"'
    return _tag("object", attributes, _properties(thing) + _shape(thing))


def _shape(thing: Element) -> str:
    for shape in ("point", "ellipse", "capsule"):
        if shape in thing:
            return _tag(shape, "")
    for shape in ("polygon", "polyline"):
        if shape in thing:
            corners = " ".join(f"{corner['x']},{corner['y']}" for corner in thing[shape])
            return _tag(shape, f' points="{corners}"')
    if "text" in thing:
        style = {key: +v if isinstance(v, bool) else v for key, v in thing["text"].items()}
        words = _text(style.pop("text"))
        return _tag("text", _attributes(style), words)
    return ""


def _properties(element: Element) -> str:
    if "properties" not in element:
        return ""
    entries = [
        f'<property name="{_text(entry["name"])}" type="{entry["type"]}"'
        f' value="{_text(entry["value"])}"/>'
        for entry in element["properties"]
    ]
    return _tag("properties", "", "".join(entries))


def _attributes(element: Element, keys: tuple[str, ...] | None = None) -> str:
    return "".join(f' {key}="{_text(element[key])}"' for key in keys or element if key in element)


def _text(value: Any) -> str:
    return value.translate(_ESCAPES) if isinstance(value, str) else str(value).lower()


def _tag(name: str, attributes: str, content: str = "") -> str:
    return f"<{name}{attributes}>{content}</{name}>" if content else f"<{name}{attributes}/>"


def _block(name: str, attributes: str, lines: list[str]) -> str:
    return _tag(name, attributes, "\n".join(["", *lines, ""]) if lines else "")
