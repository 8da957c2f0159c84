"""Writes small LDtk projects, and draws their JSON in the plainest way."""

import json

import numpy as np
from PIL import Image

from forge.preview.plain import draw_plain
from forge.project import build_project
from tests.support import write_project
from tests.tiled_import.support import noise, png

SIDE = 8
PLAIN = "maps: {village: {ldtk: {project: game.ldtk, level: Village}}}"


def tileset(uid=1, name="Kit", image="tiles.png", size=(4 * SIDE, 3 * SIDE), grid=SIDE, **fields):
    sheet = {"relPath": image, "pxWid": size[0], "pxHei": size[1], "tileGridSize": grid}
    return {"uid": uid, "identifier": name, **sheet, "padding": 0, "spacing": 0} | fields


def tile(x, y, number=0, f=0, a=1):
    """At a pixel, from the usual tileset."""
    return {"px": [x, y], "src": [number % 4 * SIDE, number // 4 * SIDE], "f": f, "a": a}


def cells(rows):
    """Tiles by their ids, in which None is no tile."""
    placed = ((x, y, n) for y, row in enumerate(rows) for x, n in enumerate(row))
    return [tile(x * SIDE, y * SIDE, n) for x, y, n in placed if n is not None]


def layer(name, sort, *, grid=SIDE, offset=(0, 0), opacity=1, uid=None, **fields):
    return {
        "__identifier": name,
        "__type": sort,
        "__gridSize": grid,
        "__opacity": opacity,
        "__pxTotalOffsetX": offset[0],
        "__pxTotalOffsetY": offset[1],
        "__tilesetDefUid": uid,
        "visible": True,
        "autoLayerTiles": [],
        "gridTiles": [],
        "entityInstances": [],
        "intGridCsv": [],
    } | fields


def tiles(placed, name="Floor", uid=1, **fields):
    return layer(name, "Tiles", uid=uid, gridTiles=placed, **fields)


def auto_tiles(placed, name="Auto", uid=1, **fields):
    return layer(name, "AutoLayer", uid=uid, autoLayerTiles=placed, **fields)


def int_grid(rows, name="Walls", **fields):
    sizes = {"__cWid": len(rows[0]), "__cHei": len(rows)}
    return layer(name, "IntGrid", intGridCsv=np.ravel(rows).tolist(), **sizes, **fields)


def entities(*things, name="Things", **fields):
    return layer(name, "Entities", entityInstances=things, **fields)


def entity(name, px, size=(SIDE, SIDE), pivot=(0, 0), fields=(), art=None, **others):
    rect = art and {"tilesetUid": 1, **dict(zip("xywh", art, strict=True))}
    return {
        "__identifier": name,
        "__pivot": pivot,
        "__tile": rect,
        "iid": f"{name}-{px[0]}-{px[1]}",
        "px": px,
        "width": size[0],
        "height": size[1],
        "fieldInstances": fields,
    } | others


def field(name, sort, value):
    return {"__identifier": name, "__type": sort, "__value": value}


def level(*layers, name="Village", size=(4, 3), **fields):
    """`layers` are given from the bottom up."""
    return {
        "identifier": name,
        "iid": f"iid-{name}",
        "pxWid": size[0] * SIDE,
        "pxHei": size[1] * SIDE,
        "worldX": 0,
        "worldY": 0,
        "__bgColor": "#406080",
        "layerInstances": layers[::-1],
    } | fields


def project(*levels, tilesets=None, layers=None, entity_defs=(), **fields):
    """`layers` holds, by a layer's name, more fields of its definition."""
    used = {one["__identifier"]: one for each in levels for one in each["layerInstances"] or ()}
    definitions = [
        {"uid": 100 + n, "identifier": name, "gridSize": one["__gridSize"]}
        | {"tilesetDefUid": one["__tilesetDefUid"]}
        | (layers or {}).get(name, {})
        for n, (name, one) in enumerate(used.items())
    ]
    defs = {"tilesets": tilesets or [tileset()], "layers": definitions, "entities": entity_defs}
    head = {"jsonVersion": "1.5.3", "defaultGridSize": SIDE, "worldLayout": "Free"}
    return head | {"defs": defs, "levels": levels, "worlds": []} | fields


def write(folder, document, recipe=PLAIN, files=None):
    """Saves the project as town/game.ldtk. `files` go beside it."""
    beside = {
        "village.yaml": recipe,
        "game.ldtk": json.dumps(document, indent="\t").encode(),
        "tiles.png": png(noise(4 * SIDE, 3 * SIDE)),
    } | (files or {})
    return write_project(folder, {f"town/{name}": content for name, content in beside.items()})


def build(folder, *arguments, **options):
    return build_project(write(folder, *arguments, **options))


def picture(built, name="village", variant="day"):
    return draw_plain(built.bundle, name, variant)


def plain_drawing(file, level_name):
    """Every tile of every visible layer, pasted at its pixel."""
    document = json.loads(file.read_bytes())
    levels = [one for world in (document, *document["worlds"]) for one in world["levels"]]
    found = next(one for one in levels if one["identifier"] == level_name)
    if found["layerInstances"] is None:
        found = json.loads((file.parent / found["externalRelPath"]).read_bytes())
    canvas = Image.new("RGBA", (found["pxWid"], found["pxHei"]))
    for one in reversed(found["layerInstances"]):
        placed = one["autoLayerTiles"] + one["gridTiles"]
        if not (placed and one["visible"]):
            continue
        sheet = next(s for s in document["defs"]["tilesets"] if s["uid"] == one["__tilesetDefUid"])
        with Image.open(file.parent / sheet["relPath"]) as image:
            pixels, side = image.convert("RGBA"), sheet["tileGridSize"]
        for each in placed:
            (u, v), (x, y) = each["src"], each["px"]
            art = np.array(pixels.crop((u, v, u + side, v + side)))
            art = art[:: -1 if each["f"] & 2 else 1, :: -1 if each["f"] & 1 else 1].copy()
            art[..., 3] = art[..., 3] * (each["a"] * one["__opacity"]) + 0.5
            alone = Image.new("RGBA", canvas.size)
            at = x + one["__pxTotalOffsetX"], y + one["__pxTotalOffsetY"]
            alone.paste(Image.fromarray(art), at)
            canvas.alpha_composite(alone)
    drawn = np.array(canvas)
    drawn[drawn[..., 3] == 0] = 0
    return drawn
