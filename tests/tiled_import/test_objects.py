"""Tile objects and image layers: Tiled's picture, and what stands."""

import random

import numpy as np
import pytest
from numpy.testing import assert_array_equal

from forge.project import build_project
from tests.scene.support import lay_out, wholes
from tests.support import forge
from tests.tiled_import.support import (
    FLIP_D,
    FLIP_X,
    FLIP_Y,
    PLAIN,
    as_xml,
    group,
    layer,
    noise,
    objects,
    picture,
    png,
    rasterize,
    tiled_map,
    tileset,
    write,
)

FLIPS = [0, FLIP_X, FLIP_Y, FLIP_X | FLIP_Y]
LAWN = layer(np.ones((8, 10), int))
THINGS = tileset("things.png", (12, 20), firstgid=20, name="things")
FILES = {"tiles.png": png(noise(8, 8) | np.uint8([0, 0, 0, 255])), "things.png": png(noise(36, 20))}


def town(*layers, things=THINGS):
    return tiled_map(LAWN, *layers, tilesets=[tileset(), things])


def thing(x, y, gid=20, **fields):
    return {"gid": gid, "x": x, "y": y, "width": 12, "height": 20, "visible": True} | fields


def differences(folder, document, files=None):
    """The largest in each pixel."""
    write(folder, document, files=FILES | (files or {}))
    ours = picture(build_project(folder))
    theirs = rasterize(folder / "town/village.tmx", folder)
    return np.abs(ours.astype(int) - theirs[: len(ours), : ours.shape[1]]).max(axis=2)


WAYS = {
    "between pixels": lambda dice: {},
    "on half pixels": lambda dice: {"x": dice.randrange(160) / 2, "y": dice.randrange(160) / 2},
    "stretched": lambda dice: {"width": dice.uniform(4, 30), "height": dice.uniform(4, 30)},
    "stretched to whole pixels": lambda dice: {
        key: dice.randrange(4, 50) for key in ("x", "y", "width", "height")
    },
    "quarter turns": lambda dice: {"rotation": dice.choice([90, 180, -90])},
    "diagonal": lambda dice: {"gid": 21 | FLIP_D | dice.choice(FLIPS)},
    "hidden or unsized": lambda dice: dice.choice([{"visible": False}, {"width": 0, "height": 0}]),
}


def scattered(way):
    dice = random.Random(1)
    spots = [(round(dice.uniform(-8, 80), 3), round(dice.uniform(0, 76), 3)) for _ in range(20)]
    return [thing(*at, dice.randrange(20, 23) | dice.choice(FLIPS)) | way(dice) for at in spots]


@pytest.mark.parametrize("way", WAYS)
def test_tile_objects_are_drawn_as_tiled_draws_them(tmp_path, way):
    assert not differences(tmp_path, town(objects(*scattered(WAYS[way])))).any()


def test_a_freely_turned_object_differs_in_stray_pixels_alone(tmp_path):
    turned = scattered(lambda dice: {"rotation": dice.uniform(0, 360)})
    assert np.count_nonzero(differences(tmp_path, town(objects(*turned)))) < 20


@pytest.mark.parametrize("alignment", ["topleft", "center", "bottom", "right"])
@pytest.mark.parametrize("order", ["topdown", "index"])
def test_alignment_offsets_and_order(tmp_path, alignment, order):
    things = THINGS | {"objectalignment": alignment, "tileoffset": {"x": 3, "y": -2}}
    over = layer(np.eye(8, 10, dtype=int), "over")
    layers = objects(*scattered(WAYS["stretched"]), draworder=order), over
    assert not differences(tmp_path, town(*layers, things=things)).any()


def test_a_template_brings_its_own_tileset(tmp_path):
    template = {"tilesets": [{"firstgid": 1, "source": "things.tsx"}], "objects": [thing(0, 0, 2)]}
    files = {"tree.tx": as_xml(template, "template"), "things.tsx": as_xml(THINGS, "tileset")}
    document = tiled_map(LAWN, objects({"template": "tree.tx", "x": 21, "y": 43}))
    plain = write(tmp_path / "plain", town(objects(thing(21, 43, 21))), files=FILES)
    folder = write(tmp_path / "templated", document, files=FILES | files)
    assert_array_equal(picture(build_project(folder)), picture(build_project(plain)))


@pytest.mark.parametrize(
    ("fields", "slack"),
    [
        ({}, 0),
        ({"offsetx": 5, "offsety": 11}, 0),
        ({"offsetx": 5.3, "offsety": 10.7}, 0),
        ({"offsetx": 5, "offsety": 11, "repeatx": True}, 0),
        ({"offsetx": 4, "offsety": 3, "repeatx": True, "repeaty": True}, 0),
        ({"transparentcolor": bytes(noise(36, 20)[0, 0, :3]).hex()}, 0),
        ({"opacity": 0.5, "tintcolor": "#ff8040"}, 2),
    ],
    ids=str,
)
def test_image_layers(tmp_path, fields, slack):
    image = {"type": "imagelayer", "name": "mist", "image": "things.png"} | fields
    assert differences(tmp_path, town(group(image))).max() <= slack


def test_a_map_that_is_one_picture_can_be_walked_on(tmp_path):
    image = {"type": "imagelayer", "name": "land", "image": "tiles.png", "repeatx": True}
    build = build_project(write(tmp_path, tiled_map(image, size=(3, 2)), files=FILES))
    assert build.bundle.town.maps["village"].blocked.tolist() == [[False] * 3, [True] * 3]
    assert [tile.name for tile in build.bundle.town.tiles] == ["empty", "tiles#0/as-ground"]


def test_each_object_is_one_whole_however_they_overlap(tmp_path):
    things = THINGS | {"tiles": [{"id": 1, "type": "House"}]}
    placed = thing(3, 30), thing(9, 33), thing(14, 35, 21), thing(20, 37, 21), thing(50, 50, 22)
    recipe = PLAIN + "\ntilesets: {things: {2: decor}}"
    folder = write(tmp_path, town(objects(*placed), things=things), recipe, FILES)
    scene, _ = lay_out(folder)
    assert wholes(scene) == [
        *(("building", 1, 1, 3, 4), ("building", 2, 2, 2, 3)),
        *(("prop", 0, 1, 2, 3), ("prop", 1, 1, 2, 4)),
    ]


@pytest.mark.parametrize(
    ("kind", "cells"), [("", []), ("prop", [[3, 2]]), ("building", [[2, 2], [3, 2]])]
)
def test_an_object_blocks_only_if_its_tile_has_a_kind(tmp_path, kind, cells):
    recipe = PLAIN + "\nsun: true" + (kind and f"\ntilesets: {{things: {{0: {kind}}}}}")
    folder = write(tmp_path, town(objects(thing(14, 32))), recipe, FILES)
    village = build_project(folder).bundle.town.maps["village"]
    assert np.argwhere(village.blocked).tolist() == cells
    assert [body.sort for body in village.bodies] == [kind or "prop"]
    assert village.sun["day"].any()
    assert [one.role for one in village.layers].count("ground") == 1
    assert forge("build", folder).exit_code == forge("check", folder).exit_code == 0


def test_an_object_whose_image_is_missing_is_only_warned_of(tmp_path):
    document = town(objects(thing(8, 30)), things=THINGS | {"image": "gone.png"})
    build = build_project(write(tmp_path, document))
    [warning] = build.warnings
    assert (warning.rule, "gone.png" in warning.message) == ("tiled-not-drawn", True)
    assert build.bundle.town.maps["village"].entities[0].tile.tileset == "things"
