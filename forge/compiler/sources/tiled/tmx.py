"""Turns Tiled's XML into the shape of its JSON, so that one model reads both."""

from contextlib import suppress
from typing import Any
from xml.etree.ElementTree import Element, ParseError, TreeBuilder

import msgspec
from defusedxml import DefusedXmlException
from defusedxml.ElementTree import XMLParser

from forge.compiler.sources.tiled.document import MARKED_SHAPES
from forge.diagnostics import Refusal

SAVE_AGAIN = "open it in Tiled and save it again, or restore it from version control"

_LAYER_TYPES = {
    "layer": "tilelayer",
    "objectgroup": "objectgroup",
    "imagelayer": "imagelayer",
    "group": "group",
}
_LISTS = {"tileset": "tilesets", "tile": "tiles", "object": "objects"}


def parse_xml(data: bytes) -> dict[str, Any]:
    def numbered(tag: str, attributes: dict[str, str]) -> Element:
        return Element(tag, attributes, line=str(parser.parser.CurrentLineNumber))

    parser = XMLParser(target=TreeBuilder(element_factory=numbered))
    try:
        parser.feed(data)
        root = parser.close()
    except DefusedXmlException:
        message = "this file declares XML entities, which forge never expands"
        hint = "remove its <!DOCTYPE ...>; Tiled writes none"
        raise Refusal("tiled-unsupported", message, hint) from None
    except (ParseError, LookupError, ValueError) as error:  # the last two: an unknown encoding
        raise Refusal("tiled-damaged", f"this file is not XML: {error}", SAVE_AGAIN) from None
    fields = _fields(root) | {"type": root.tag}
    if root.tag == "template" and "objects" in fields:
        fields |= {"object": fields["objects"][0], "tileset": fields.get("tilesets", [None])[0]}
    return fields


def _fields(element: Element) -> dict[str, Any]:
    fields: dict[str, Any] = dict(element.attrib)
    lists: dict[str, list[Any]] = {}
    for child in element:
        tag = child.tag
        if (element.tag, tag) == ("tile", "objectgroup"):
            fields[tag] = _fields(child)
        elif tag in _LAYER_TYPES:
            lists.setdefault("layers", []).append(_fields(child) | {"type": _LAYER_TYPES[tag]})
        elif tag in _LISTS:
            lists.setdefault(_LISTS[tag], []).append(_fields(child))
        elif tag == "properties":
            fields[tag] = [_property(entry) for entry in child.iterfind("property")]
        elif tag == "data":
            fields |= _data(child)
        elif tag == "image":
            fields |= {"image": child.get("source", ""), "transparentcolor": child.get("trans", "")}
            fields |= {f"image{key}": child.get(key, 0) for key in ("width", "height")}
        elif tag == "animation":
            fields[tag] = [frame.attrib for frame in child]
        elif tag == "tileoffset":
            fields[tag] = child.attrib
        elif tag in ("polygon", "polyline"):
            pairs = (pair.partition(",") for pair in child.get("points", "").split())
            fields[tag] = [{"x": x, "y": y} for x, _, y in pairs]
        elif tag == "text":
            fields[tag] = child.attrib | {"text": child.text or ""}
        elif tag in MARKED_SHAPES:
            fields[tag] = True
    return fields | lists


def _data(element: Element) -> dict[str, Any]:
    def cells(holder: Element) -> str | list[str]:
        if element.get("encoding"):
            return holder.text or ""
        return [tile.get("gid", "0") for tile in holder.iterfind("tile")]

    chunks = [chunk.attrib | {"data": cells(chunk)} for chunk in element.iterfind("chunk")]
    coding = {key: element.get(key) for key in ("encoding", "compression") if element.get(key)}
    return coding | ({"chunks": chunks} if chunks else {"data": cells(element)})


def _property(entry: Element) -> dict[str, Any]:
    """Or an item of a list."""
    return {"name": "", "type": "string"} | entry.attrib | {"value": _value(entry)}


def _value(entry: Element) -> Any:
    kind, text = entry.get("type"), entry.get("value", entry.text or "")
    if kind == "class":
        members = entry.find("properties")
        listed = () if members is None else members.iterfind("property")
        return {member.get("name", ""): _value(member) for member in listed}
    if kind == "list":
        return [_property(item) for item in entry.iterfind("item")]
    if kind in ("int", "float", "bool", "object"):
        with suppress(msgspec.DecodeError):
            return msgspec.json.decode(text, type=bool | int | float)
    return text
