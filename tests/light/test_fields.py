"""The recipe's fields that correct a body, and the values that they refuse."""

import numpy as np
import pytest
import yaml

from forge.diagnostics import Failure
from tests.light.towns import BRICK, GRASS, RAMPS, SLATE, Baked, House, Town, png
from tests.support import write_project

EAST = {"sun": {"day": [1, 0]}}


def extent(baked):
    """How far east the shadow ends, and how many rows it has."""
    rows, columns = np.nonzero(baked.shadow())
    return (columns.max() + 1, len({*rows})) if len(rows) else None


def on_grid(tmp_path, house=None, **crate):
    town = Town(recipe=EAST, tiles={"crate": crate})
    town.houses, town.marks = ([House(1, 1, 2, 2, 2, house)], {}) if house else ([], {(2, 4): "B"})
    return town.build(tmp_path)


def in_tiled(tmp_path, house=None, **crate):
    """The same house or crate, from a tileset of lawn, roof, wall and crate."""
    sheet = np.repeat(np.array([[GRASS, SLATE, BRICK, BRICK]] * 8, np.uint8), 8, axis=1)
    sheet[0, 24:] = sheet[:, 24] = 0
    things = np.zeros((12, 16), int)
    if house:
        things[1:3, 1:3], things[3:5, 1:3] = 2, 3
    else:
        things[4, 2] = 4
    layers = "".join(
        f'<layer name="L{n}" width="16" height="12"><data encoding="csv">'
        f"{','.join(map(str, rows.flat))}</data></layer>"
        for n, rows in enumerate((things * 0 + 1, things))
    )
    tmx = (
        '<map orientation="orthogonal" width="16" height="12" tilewidth="8" tileheight="8">'
        '<tileset firstgid="1" name="s" tilewidth="8" tileheight="8" tilecount="4" columns="4">'
        f'<image source="s.png" width="32" height="8"/></tileset>{layers}</map>'
    )
    marks = {"inn": {"area": [1, 1, 2, 4]} | house} if house else {}
    recipe = EAST | {
        "ramps": RAMPS,
        "tilesets": {"s": {1: "roof", 2: "wall", 3: {"kind": "prop"} | crate}},
        "maps": {"town": {"tiled": {"map": "m.tmx", "buildings": marks}}},
    }
    files = {"town/m.yaml": yaml.safe_dump(recipe), "town/m.tmx": tmx, "town/s.png": png(sheet)}
    return Baked(write_project(tmp_path, files))


both = pytest.mark.parametrize("build", [on_grid, in_tiled])


@both
@pytest.mark.parametrize(
    ("fields", "shadow"),
    [
        ({"roof": "flat"}, (24 + 16, 16)),
        ({"roof": "flat", "height": 40}, (24 + 40, 16)),
        ({"roof": "flat", "eave": 8}, (24 + 24, 8)),
        ({"casts": False}, None),
    ],
)
def test_a_building(tmp_path, build, fields, shadow):
    assert extent(build(tmp_path, fields)) == shadow


@both
def test_a_pitched_roof_is_higher(tmp_path, build):
    assert extent(build(tmp_path, {"roof": "pitched"}))[0] > 24 + 16


@both
@pytest.mark.parametrize(
    ("fields", "shadow"),
    [
        ({"shape": "thin"}, (24 + 7, 2)),
        ({"shape": "thin", "height": 30}, (24 + 30, 2)),
        ({"shape": "box", "height": 3}, (24 + 3, 4)),  # the rest of its picture is its top
        ({"shape": "flat"}, None),
        ({"casts": False}, None),
    ],
)
def test_a_prop(tmp_path, build, fields, shadow):
    assert extent(build(tmp_path, **fields)) == shadow


@both
@pytest.mark.parametrize("shape", ["round", "box", "thin"])
def test_a_shape_is_recorded(tmp_path, build, shape):
    assert [body.shape for body in build(tmp_path, shape=shape).map.bodies] == [shape]


@pytest.mark.parametrize(
    ("town", "said"),
    [
        (Town(recipe={"sun": "bright"}), "true"),
        (Town(recipe={"sun": {"day": [4.01, 0]}}), "4"),
        (Town(recipe={"sun": {"day": [1]}}), "2"),
        (Town(recipe={"sun": {"dask": [1, 0]}}), "dusk"),
        (Town(recipe={"lamplight": {"brightness": 3}}), "2"),
        (Town(recipe={"lamplight": {"bedtime": "25:00"}}), "25:00"),
        (Town(recipe={"lamplight": {"dark_window": 0}}), "dark_windows"),
        (Town(tiles={"crate": {"height": 0}}), "1"),
        (Town(tiles={"crate": {"height": 1025}}), "024"),
        (Town(tiles={"crate": {"shape": "rund"}}), "round"),
        (Town(houses=[House(1, 1, 2, 1, 1, {"roof": "domed"})]), "pitched"),
        (Town(houses=[House(1, 1, 2, 1, 1, {"eave": -1})]), "0"),
        (Town(map={"light": "nite"}), "night"),
        (Town(recipe={"lamplight": True}, tiles={"lamp": {"pool": {"size": [1025, 9]}}}), "1,024"),
    ],
)
def test_a_bad_value_is_named_at_its_line(tmp_path, town, said):
    with pytest.raises(Failure) as failure:
        town.build(tmp_path)
    (error,) = failure.value.diagnostics
    assert error.position.line and said in f"{error.message} {error.hint}"


def test_the_limits_themselves_build(tmp_path):
    town = Town(marks={(1, 1): "B", (8, 6): "L"}, recipe={"lamplight": True})
    town.recipe["sun"] = {"day": [4, 0.1], "morning": "none", "dusk": "none"}
    town.tiles = {"crate": {"height": 1024}, "lamp": {"pool": {"size": [1024, 64]}}}
    baked = town.build(tmp_path)
    assert baked.shadow()[:, -1].any() and baked.lamplight()[:, -1].any()
