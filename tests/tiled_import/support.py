"""Writes small Tiled projects. A map is a dictionary in Tiled's JSON shape, saved both ways."""

import base64
import gzip
import io
import json
import os
import re
import shutil
import subprocess
import zlib
from xml.etree.ElementTree import Element, SubElement, indent, tostring

import numpy as np
import pytest
import zstandard
from PIL import Image

from forge.diagnostics import Failure
from forge.preview.plain import draw_plain
from forge.project import build_project
from tests.support import read_picture, require, write_project

SIDE = 8
FLIP_X, FLIP_Y, FLIP_D = 1 << 31, 1 << 30, 1 << 29
PLAIN = "maps: {village: {tiled: village.tmx}}"

_PACKERS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstandard.compress}
_TAGS = {"tilelayer": "layer"}
_TYPES = {bool: "bool", int: "int", float: "float", str: "string", list: "list", dict: "class"}


def png(pixels):
    file = io.BytesIO()
    Image.fromarray(pixels).save(file, "PNG")
    return file.getvalue()


def noise(width, height, seed=0):
    """Random colours with holes, so that any wrong flip, cut or order shows."""
    random = np.random.default_rng(seed)
    pixels = random.integers(0, 256, (height, width, 4), np.uint8)
    pixels[..., 3] = np.where(random.random((height, width)) < 0.3, 0, 255)
    return pixels


def tileset(image="tiles.png", size=(SIDE, SIDE), **fields):
    sizes = {"tilewidth": size[0], "tileheight": size[1]}
    return {"firstgid": 1, "name": "kit", **sizes, "image": image} | fields


def layer(gids, name="floor", **fields):
    height, width = np.shape(gids)
    cells = {"width": width, "height": height, "data": np.ravel(gids).tolist()}
    return {"type": "tilelayer", "name": name, "visible": True, "opacity": 1, **cells} | fields


def group(*layers, name="group", **fields):
    return {"type": "group", "name": name, "visible": True, "opacity": 1, "layers": layers} | fields


def objects(*things, **fields):
    return {"type": "objectgroup", "name": "marks", "visible": True, "objects": things} | fields


def properties(**values):
    return [{"name": k, "type": _TYPES[type(v)], "value": v} for k, v in values.items()]


def packed(holder, compression):
    """A layer or a chunk, with its cells in base64."""
    data = _PACKERS[compression](np.array(holder["data"], "<u4").tobytes())
    coding = {"encoding": "base64", "compression": compression}
    return holder | coding | {"data": base64.b64encode(data).decode()}


def tiled_map(*layers, tilesets=None, size=None, **fields):
    width, height = size or (layers[0]["width"], layers[0]["height"])
    return {
        "type": "map",
        "version": "1.8",
        "orientation": "orthogonal",
        "width": width,
        "height": height,
        "tilewidth": SIDE,
        "tileheight": SIDE,
        "tilesets": tilesets or [tileset()],
        "layers": layers,
    } | fields


def as_xml(document, tag="map"):
    root = _element(tag, document)
    indent(root)
    return tostring(root, "UTF-8", xml_declaration=True)


def _element(tag, fields):
    fields, element = dict(fields), Element(tag)
    if tag not in ("tile", "object"):
        fields.pop("type", None)
    if entries := fields.pop("properties", None):
        SubElement(element, "properties").extend(_property("property", one) for one in entries)
    if "tileoffset" in fields:
        element.append(_element("tileoffset", fields.pop("tileoffset")))
    if "image" in fields:
        key = {"trans": fields.pop("transparentcolor")} if "transparentcolor" in fields else {}
        sizes = (side for side in ("width", "height") if f"image{side}" in fields)
        key |= {side: str(fields.pop(f"image{side}")) for side in sizes}
        SubElement(element, "image", source=fields.pop("image"), **key)
    if "animation" in fields:
        frames = fields.pop("animation")
        SubElement(element, "animation").extend(_element("frame", frame) for frame in frames)
    for shape in ("ellipse", "capsule", "point"):
        if fields.pop(shape, False):
            SubElement(element, shape)
    for shape in {"polygon", "polyline"} & fields.keys():
        SubElement(
            element, shape, points=" ".join("{x},{y}".format(**p) for p in fields.pop(shape))
        )
    if text := dict(fields.pop("text", {})):
        words = text.pop("text")
        element.append(_element("text", text))
        element[-1].text = words
    if "objectgroup" in fields:
        element.append(_element("objectgroup", fields.pop("objectgroup")))
    if "data" in fields or "chunks" in fields:
        _add_cells(element, fields)
    for key in ("tilesets", "tiles", "objects"):
        element.extend(_element(key[:-1], one) for one in fields.pop(key, ()))
    for one in fields.pop("layers", ()):
        element.append(_element(_TAGS.get(one["type"], one["type"]), one))
    for key, value in fields.items():
        element.set(key, str(+value if isinstance(value, bool) else value))
    return element


def _property(tag, entry):
    value = entry["value"]
    element = Element(tag, {key: text for key, text in entry.items() if key != "value"})
    if isinstance(value, list):
        element.extend(_property("item", item) for item in value)
    elif isinstance(value, dict):
        members = ({"name": k, "type": _TYPES[type(v)], "value": v} for k, v in value.items())
        SubElement(element, "properties").extend(_property("property", one) for one in members)
    else:
        element.set("value", value if isinstance(value, str) else json.dumps(value))
    return element


def _add_cells(element, fields):
    def text(cells):
        return cells if isinstance(cells, str) else ",".join(map(str, cells))

    data = SubElement(element, "data", encoding=fields.pop("encoding", "csv"))
    if compression := fields.pop("compression", ""):
        data.set("compression", compression)
    if "data" in fields:
        data.text = text(fields.pop("data"))
    for chunk in fields.pop("chunks", ()):
        box = {key: str(chunk[key]) for key in ("x", "y", "width", "height")}
        SubElement(data, "chunk", box).text = text(chunk["data"])


def write(folder, document, recipe=PLAIN, files=None):
    """Saves the map as town/village.tmx and .tmj. `files` go beside them."""
    beside = {
        "village.yaml": recipe,
        "village.tmx": as_xml(document),
        "village.tmj": json.dumps(document).encode(),
        "tiles.png": png(noise(4 * SIDE, 3 * SIDE)),
    } | (files or {})
    return write_project(folder, {f"town/{name}": content for name, content in beside.items()})


def picture(build, variant="day"):
    return draw_plain(build.bundle, "village", variant)


def faults(folder):
    with pytest.raises(Failure) as failure:
        build_project(folder)
    return [found for found in failure.value.diagnostics if found.severity == "error"]


def rasterize(file, folder, *options):
    program = require(shutil.which("tmxrasterizer"), "Tiled's tmxrasterizer")
    out = folder / "tiled.png"
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    command = [program, "--no-smoothing", *options, file, out]
    subprocess.run(command, env=environment, check=True, capture_output=True, timeout=60)
    pixels = read_picture(out)
    pixels[pixels[..., 3] == 0] = 0
    return pixels


def without_points(file, folder):
    copy = shutil.copytree(file.parent, folder / "copy", copy_function=shutil.copyfile) / file.name
    if file.suffix == ".json":
        document = json.loads(copy.read_bytes())
        for one in document["layers"]:
            one["objects"] = [thing for thing in one.get("objects", ()) if "gid" in thing]
        copy.write_text(json.dumps(document))
    else:
        copy.write_text(re.sub(r"<object (?![^>]*gid=)", '<object visible="0" ', copy.read_text()))
    return copy
