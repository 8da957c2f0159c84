"""Small projects, written as Python values."""

import json

import pytest

from forge.diagnostics import Failure
from forge.preview.plain import draw_plain
from forge.project import build_project
from tests.support import write_project

SIDE = 8
GREYS = ["101010", "303030", "505050", "707070", "909090"]


def block(*rows):
    return "\n".join(rows) + "\n"


def flat(colour, across=1, down=1):
    return {"key": {"a": colour}, "pixels": block(*["a" * SIDE * across] * SIDE * down)}


def tile(kind, colour="grey/3", **fields):
    return {"kind": kind, "art": flat(colour), **fields}


def town(*rows, legend=None, tiles=None, buildings=None, sections=None, **fields):
    """One map on a lawn, with a style `hut` in which R is roof, W wall and D door."""
    usual = {
        "lawn": tile("ground"),
        "roof": tile("roof"),
        "wall": tile("wall"),
        "door": tile("door"),
    }
    spec = {"ground": "lawn", "legend": {".": "lawn", **(legend or {})}, "grid": block(*rows)}
    recipe = {
        "tile_size": SIDE,
        "ramps": {"grey": GREYS},
        "tiles": usual | (tiles or {}),
        "styles": {"hut": {"legend": {"R": "roof", "W": "wall", "D": "door"}}},
        "maps": {"town": spec | {"buildings": buildings or {}} | fields},
    }
    for name, section in (sections or {}).items():
        recipe[name] = recipe.get(name, {}) | section if isinstance(section, dict) else section
    return recipe


def hut(at, *plan, **fields):
    return {"style": "hut", "at": at, "plan": block(*plan), **fields}


def save(folder, recipe):
    return write_project(
        folder, {"town/all.yaml": json.dumps(recipe, indent=1, ensure_ascii=False)}
    )


def build(folder, recipe):
    return build_project(save(folder, recipe)).bundle


def faults(folder, recipe):
    with pytest.raises(Failure) as failure:
        build(folder, recipe)
    return [found for found in failure.value.diagnostics if found.severity == "error"]


def names_at(bundle, x, y, map_name="town"):
    ids = [layer.rows[y, x] for layer in bundle.town.maps[map_name].layers]
    return [bundle.town.tiles[tile_id].name for tile_id in ids if tile_id]


def tile_named(bundle, name):
    return next((n, tile) for n, tile in enumerate(bundle.town.tiles) if tile.name == name)


def pixels_of(bundle, name):
    return bundle.tile_pixels(tile_named(bundle, name)[0])


def picture(bundle, variant="day"):
    return draw_plain(bundle, "town", variant)


def hex_at(pixels, x, y):
    return bytes(pixels[y, x]).hex().removesuffix("ff")


def mask_rows(mask):
    return ["".join("#" if cell else "." for cell in row) for row in mask]
