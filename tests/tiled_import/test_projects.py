"""Tiled maps among the rest of forge: other maps, watching, the exports and the manual."""

import json
import re
import subprocess
import sys

import numpy as np
import pytest
from numpy.testing import assert_array_equal

from forge.diagnostics import Failure
from forge.preview.plain import draw_plain
from forge.project import build_project, save_build
from tests.support import ROOT, SHARED, forge, needs_shared, write_project
from tests.tiled_import.street import KINDS, RAMPS, sheet, spelled, street, write_street
from tests.tiled_import.support import (
    PLAIN,
    SIDE,
    as_xml,
    layer,
    noise,
    objects,
    picture,
    png,
    properties,
    rasterize,
    tiled_map,
    tileset,
    write,
)

ODD = '"O\'Neil" <b>&amp; 町/قرية+#1'


def tile_names(build):
    return [tile.name for tile in build.bundle.town.tiles[1:]]


def test_the_map_its_tilesets_and_images_are_inputs_also_when_one_is_missing(tmp_path):
    document = tiled_map(layer([[1]]), tilesets=[{"firstgid": 1, "source": "kit.tsx"}])
    write(tmp_path, document, files={"kit.tsx": as_xml(tileset("later.png"), "tileset")})
    inputs = set()
    with pytest.raises(Failure):
        build_project(tmp_path, inputs)
    assert {"village.tmx", "kit.tsx", "later.png"} <= {path.name for path in inputs}


def test_maps_share_equal_tilesets_and_keep_unequal_ones_of_one_name_apart(tmp_path):
    files = {
        "sub/same.tmj": json.dumps(tiled_map(layer([[1, 2]]), tilesets=[tileset("../tiles.png")])),
        "sub/other.tmj": json.dumps(tiled_map(layer([[1]]))),
        "sub/tiles.png": png(noise(SIDE, SIDE, seed=5)),
    }
    recipe = "maps: {a: {tiled: village.tmx}, b: {tiled: sub/same.tmj}, c: {tiled: sub/other.tmj}}"
    build = build_project(write(tmp_path, tiled_map(layer([[1]])), recipe, files))
    assert tile_names(build) == ["kit#0/as-ground", "kit#1/as-ground", "kit~2#0/as-ground"]
    assert not np.array_equal(*(draw_plain(build.bundle, name, "day") for name in "ac"))


def test_a_tiled_town_leads_to_a_room_that_is_a_grid(tmp_path):
    room = """
tile_size: 8
sheets: {kit: {image: tiles.png}}
tiles: {"kit#1": {kind: ground, art: kit/1}, door: {kind: door, art: kit/4}}
maps:
  inn: {outdoors: false, arrival: [0, 0], ground: "kit#1", legend: {.: "kit#1", D: door}, grid: .D}
"""
    marked = "buildings: {inn: {area: [0, 0], to: inn}}"
    write_street(tmp_path, street("R|W| ", " |D| "), tiled=marked, more="arrival: [0, 2]")
    write_project(tmp_path, {"town/room.yaml": room})
    maps = build_project(tmp_path).bundle.town.maps
    assert [(door.to, door.arrive) for name in ("village", "inn") for door in maps[name].doors] == [
        ("inn", (0, 0)),
        ("village", (0, 2)),
    ]
    assert forge("build", tmp_path).exit_code == forge("check", tmp_path).exit_code == 0


def test_a_lock_keeps_ids_when_the_map_gains_a_tile(tmp_path):
    assert forge("build", write(tmp_path, tiled_map(layer([[5]]))), "--lock").exit_code == 0
    build = build_project(write(tmp_path, tiled_map(layer([[1, 5]]))))
    assert tile_names(build) == ["kit#4/as-ground", "kit#0/as-ground"]


def test_json_from_before_tiled_1_2(tmp_path):
    old = tileset(tiles={"1": {"type": "water"}}, tileproperties={"0": {"kind": "prop", "hp": 3}})
    document = tiled_map(layer([[1, 2]]), tilesets=[old], properties={"music": "calm"})
    write(tmp_path, tiled_map(layer([[1]])), PLAIN.replace("tmx", "json"))
    write_project(tmp_path, {"town/village.json": json.dumps(document)})
    town = build_project(tmp_path).bundle.town
    assert [(tile.kind, tile.properties) for tile in town.tiles[1:]] == [
        ("prop", {"hp": 3}),
        ("water", {}),
    ]
    assert town.maps["village"].properties == {"music": "calm"}


def test_a_tile_that_is_part_of_its_image(tmp_path):
    part = {"id": 0, "image": "tiles.png", "x": 3, "y": 5, "width": SIDE, "height": SIDE}
    collection = {"firstgid": 1, "name": "kit", "tiles": [part]}
    build = build_project(write(tmp_path, tiled_map(layer([[1]]), tilesets=[collection])))
    expected = noise(4 * SIDE, 3 * SIDE)[5 : 5 + SIDE, 3 : 3 + SIDE]
    assert_array_equal(picture(build), expected * (expected[..., 3:] > 0))


def test_a_map_with_no_tiles_builds(tmp_path):
    write(tmp_path, tiled_map(objects(), size=(3, 2)))
    assert forge("build", tmp_path).exit_code == forge("check", tmp_path).exit_code == 0
    assert build_project(tmp_path).bundle.town.maps["village"].size == (3, 2)


@pytest.mark.parametrize("suffix", ["tmx", "tmj"])
def test_odd_names_survive_the_way_in_and_out(tmp_path, suffix):
    said = properties(**{ODD: ODD})
    sizes = {"x": 0, "y": 0, "width": SIDE, "height": 2 * SIDE}
    marks = objects(*({"type": kind, "name": ODD, **sizes} for kind in ("building", "place")))
    document = street(spelled("R |W ", ODD), marks, properties=said)
    document["tilesets"][0] |= {"name": ODD, "image": "絵 & 'art'.png"}
    recipe = {
        "maps": {"village": {"tiled": {"map": f"village.{suffix}", "layers": {ODD: "wall"}}}},
        "tilesets": {ODD: {"2": "roof"}},
        "export": ["tiled", "godot", "atlas"],
    }
    files = {"絵 & 'art'.png": png(sheet()), "ramps.yaml": RAMPS}
    write(tmp_path, document, json.dumps(recipe, ensure_ascii=False), files)
    assert forge("build", tmp_path).exit_code == forge("check", tmp_path, "--strict").exit_code == 0
    build = build_project(tmp_path)
    place = build.bundle.town.maps["village"]
    assert [place.layers[1].name, *place.buildings, *place.places] == [ODD] * 3
    assert place.properties == {ODD: ODD}
    assert '"O\'Neil" <b>&amp; 町-قرية-#1#2' in tile_names(build)
    exported = tmp_path / f"out/tiled/village.{suffix}"
    assert_array_equal(rasterize(exported, tmp_path, "--show-layer", ODD)[0, 0], (160, 64, 32, 255))


@pytest.mark.parametrize("suffix", ["tmx", "tmj"])
def test_an_export_read_back_in_is_not_shaded_twice(tmp_path, suffix):
    document = street("RR W|WW  |~  T", "    |ND  |   ,")
    first = build_project(write_street(tmp_path / "a", document, KINDS + "export: [tiled]"))
    assert {"band", "eave", "foot"} == {s for tile in first.bundle.town.tiles for s in tile.shades}
    save_build(first, tmp_path / "a", tmp_path / "a/out")
    recipe = f"maps: {{village: {{tiled: ../../a/out/tiled/village.{suffix}}}}}"
    second = build_project(write_project(tmp_path / "b", {"town/village.yaml": recipe}))
    assert_array_equal(picture(second), picture(first))
    assert_array_equal(*(build.bundle.town.maps["village"].blocked for build in (first, second)))
    assert not second.warnings


@needs_shared
def test_the_manuals_recipe_bakes_kenneys_village(tmp_path):
    pack = SHARED / "samples/kenney-roguelike"
    guide = (ROOT / "docs/guides/tiled-and-ldtk.md").read_text("utf-8")
    blocks = re.findall(r"```yaml\n(.*?)```", guide, re.DOTALL)
    [recipe] = (block for block in blocks if "Roguelike:" in block)
    ramps = forge("palette", pack / "Spritesheet/roguelikeSheet_transparent.png").stdout
    recipe = recipe.replace("../roguelike", pack.as_posix())
    write_project(tmp_path, {"town/village.yaml": recipe, "recipes/ramps.yaml": ramps})
    assert forge("build", tmp_path).exit_code == forge("check", tmp_path, "--strict").exit_code == 0
    build = build_project(tmp_path)
    place = build.bundle.town.maps["village"]
    assert (len(place.buildings), len(place.shadows), len(place.lit)) == (5, 0, 7)
    assert place.sun["day"].any() and place.lamplight["evening"].any()
    changed = (picture(build) != rasterize(pack / "Map/sample_map.tmx", tmp_path)).any(axis=2)
    eave_rows = np.flatnonzero(changed.any(axis=1))
    assert set(eave_rows % 16) == {0, 1, 2}


def test_a_project_without_tiled_maps_imports_none_of_this(tmp_path):
    assert forge("init", tmp_path / "town", "--minimal").exit_code == 0
    script = (
        "import sys, pathlib, forge.project\n"
        "forge.project.build_project(pathlib.Path(sys.argv[1]))\n"
        "lazy = {'forge.compiler.sources.tiled', 'forge.compiler.sources.drawn'}\n"
        "lazy |= { 'defusedxml', 'zstandard'}\n"
        "print(sorted(lazy & set(sys.modules)))"
    )
    command = [sys.executable, "-c", script, tmp_path / "town"]
    assert subprocess.run(command, capture_output=True, text=True, check=True).stdout == "[]\n"
