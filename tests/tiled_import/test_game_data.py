"""Entities and collision, from Tiled and from recipes, and on into the exports."""

import json

import numpy as np
import pytest
from pytmx import TiledMap

from forge.project import build_project
from tests.check.village import findings
from tests.support import forge, write_project
from tests.tiled_import.support import (
    FLIP_X,
    PLAIN,
    faults,
    group,
    layer,
    noise,
    objects,
    png,
    properties,
    tiled_map,
    tileset,
    write,
)

LAWN = layer(np.ones((4, 6), int))
OPAQUE = {"tiles.png": png(noise(32, 24) | np.uint8([0, 0, 0, 255]))}
WEDGE = [{"x": 0, "y": 0}, {"x": 16.5, "y": 0}, {"x": 0, "y": 8}]
TYPED = [
    *properties(mood="<calm> & 'shy'", speed=2.0, bag={"coins": 3}),
    {"name": "guards", "type": "object", "value": 2},
    {"name": "loves", "type": "object", "value": 0},
    {"name": "coat", "type": "color", "value": "#ff102030"},
]
CAST = objects(
    {
        "id": 1,
        "name": "Ann",
        "type": "TownGuard",
        "x": 4.5,
        "y": 6,
        "point": True,
        "properties": TYPED,
    },
    {"id": 2, "x": 8, "y": 8, "width": 16, "height": 8, "rotation": 30},
    {"id": 3, "x": 1, "y": 2, "width": 3, "height": 4, "ellipse": True, "visible": False},
    {"id": 4, "x": 1, "y": 2, "width": 3, "height": 4, "capsule": True},
    {"id": 5, "x": 8, "y": 0, "polygon": WEDGE},
    {"id": 6, "x": 8, "y": 0, "polyline": WEDGE},
    {"id": 7, "width": 30, "height": 9, "text": {"text": "Keep <out>\n", "bold": True}},
    {"id": 8, "gid": 2 | FLIP_X, "x": 16, "y": 24, "width": 8, "height": 8, "rotation": 90},
    name="cast",
    properties=properties(act=2),
)


def village(folder):
    return json.loads(build_project(folder).files["town.json"])["maps"]["village"]


def rows(folder):
    return "|".join(village(folder)["blocked"]).replace("0", ".")


def entry(more, file="village.tmx"):
    return f"maps: {{village: {{tiled: {file}, {more}}}}}"


@pytest.mark.parametrize("file", ["village.tmx", "village.tmj"])
def test_every_shape_reaches_town_json(tmp_path, file):
    found = village(write(tmp_path, tiled_map(LAWN, group(CAST, offsetx=8)), entry("", file)))
    ann, turned, ellipse, _, polygon, line, text, tile = entities = found["entities"]
    shapes = "point rectangle ellipse capsule polygon polyline text tile"
    assert [one["shape"] for one in entities] == shapes.split()
    assert ann == {
        "id": "1",
        "name": "Ann",
        "class": "TownGuard",
        "shape": "point",
        "layer": "group/cast",
        "at_px": [12.5, 6],
        "size_px": [0, 0],
        "pivot_px": [0, 0],
        "properties": {
            "mood": "<calm> & 'shy'",
            "speed": 2,
            "bag": {"coins": 3},
            "coat": "#ff102030",
            "guards": {"entity": "2"},
            "loves": None,
        },
        "types": {"coat": "color", "speed": "float"},
    }
    assert (turned["rotation"], turned["size_px"], ellipse["visible"]) == (30, [16, 8], False)
    assert polygon["points_px"] == line["points_px"] == [[0, 0], [16.5, 0], [0, 8]]
    assert text["text"] == {"text": "Keep <out>\n", "style": {"bold": True}}
    assert (tile["at_px"], tile["pivot_px"]) == ([24, 16], [0, 8])
    assert tile["tile"] == {"tileset": "kit", "id": 1, "flip_x": True}
    assert found["layer_properties"] == {"group/cast": {"act": 2}}


@pytest.mark.parametrize("suffix", ["tmx", "tmj"])
def test_the_tiled_export_holds_the_same_entities(tmp_path, suffix):
    first = write(tmp_path / "a", tiled_map(LAWN, CAST), PLAIN + "\nexport: [tiled, godot]")
    assert forge("build", first).exit_code == forge("check", first).exit_code == 0
    recipe = entry("", f"../../a/out/tiled/village.{suffix}")
    second = write_project(tmp_path / "b", {"town/village.yaml": recipe})
    *before, _ = village(first)["entities"]
    *after, tile = (one for one in village(second)["entities"] if one["layer"] == "entities")
    for key in ("name", "class", "shape", "at_px", "size_px", "points_px", "rotation", "text"):
        assert [one.get(key) for one in after] == [one.get(key) for one in before]
    assert after[0]["properties"]["guards"] == {"entity": after[1]["id"]}
    assert after[0]["types"] == before[0]["types"]
    assert (tile["at_px"], tile["rotation"]) == ([24, 24], 90)
    ann = TiledMap(str(first / "out/tiled/village.tmx")).get_object_by_name("Ann")
    assert (ann.type, ann.properties["speed"]) == ("TownGuard", 2.0)
    scene = (first / "out/godot/village.tscn").read_text("utf-8")
    assert (
        '[node name="Ann" type="Marker2D" parent="entities"]\nposition = Vector2(4.5, 6)' in scene
    )
    assert "position = Vector2(16, 24)\nrotation = 1.570796\nmetadata/rect = Rect2(0, -8" in scene


def test_a_recipe_adds_entities(tmp_path):
    listed = """entities: {
        cat: {class: Pet, at: [2, 1], properties: {owner: {entity: nobody}}},
        gate: {at: [1, 1], size: [2, 1]},
        round: {at: [0, 0], shape: polyline, points: [[0, 0], [2, 0]]}}"""
    folder = write(tmp_path, tiled_map(LAWN), entry(listed), OPAQUE)
    cat, gate, patrol = village(folder)["entities"]
    assert (cat["id"], cat["class"], cat["shape"], cat["at_px"]) == (
        "cat",
        "Pet",
        "point",
        [20, 12],
    )
    assert (gate["shape"], gate["at_px"], gate["size_px"]) == ("rectangle", [8, 8], [16, 8])
    assert (patrol["at_px"], patrol["points_px"]) == ([4, 4], [[0, 0], [16, 0]])
    forge("build", folder)
    [found] = findings(folder)
    assert (found["rule"], found["line"]) == ("entity-reference", 2)


@pytest.mark.parametrize(
    ("entity", "rule"),
    [
        ("a: {class: Pet}", "missing-key"),
        ("a: {at: [6, 0]}", "off-map"),
        ("a: {at: [0, 0], at_px: [0, 0]}", "conflicting-keys"),
        ("a: {at: [0, 0], shape: point, size: [1, 1]}", "conflicting-keys"),
        ("a: {at: [0, 0], points: [[0, 0], [1, 1]]}", "bad-value"),
        ("2: {at: [0, 0]}", "duplicate"),
    ],
)
def test_a_wrong_entity_is_refused(tmp_path, entity, rule):
    [fault] = faults(write(tmp_path, tiled_map(LAWN, CAST), entry(f"entities: {{{entity}}}")))
    assert fault.rule == rule


def box(x, y, width, height, **fields):
    return {"x": x, "y": y, "width": width, "height": height} | fields


@pytest.mark.parametrize(
    ("shape", "blocked"),
    [
        (box(7, 7, 18, 10), "......|.11...|......|......"),
        (box(0, 9, 32, 2), "......|1111..|......|......"),
        (box(16, 0, 24, 8, rotation=90), ".1....|.1....|.1....|......"),
        (box(0, 0, 32, 32, ellipse=True), ".11...|1111..|1111..|.11..."),
        (box(-99, 24, 999, 99), "......|......|......|111111"),
        ({"x": 8, "y": 8, "point": True}, "......|.1....|......|......"),
        ({"x": 0, "y": 0, "polygon": WEDGE}, "1.....|......|......|......"),
        ({"x": 4, "y": 4, "polyline": WEDGE[:2]}, "111...|......|......|......"),
        ({"x": 8, "y": 8, "polyline": WEDGE[:2]}, "......|......|......|......"),
    ],
)
def test_the_cells_that_a_shape_blocks(tmp_path, shape, blocked):
    document = tiled_map(LAWN, objects(shape, name="Collisions"))
    assert rows(write(tmp_path, document, entry("collision: true"))) == blocked


def test_tiles_block_by_their_shapes_or_a_property(tmp_path):
    trunk = {"id": 0, "objectgroup": {"objects": [box(1, 10, 4, 5)]}}
    solid = {"id": 1, "properties": properties(collides=True)}
    trees = tileset(size=(16, 16), firstgid=20, name="trees", tiles=[trunk])
    wood = layer([[0] * 6, [20, 0, 20 | FLIP_X, 0, 0, 2], [0] * 6, [0] * 6], "wood")
    grown = objects(box(8, 32, 32, 32, gid=20))
    document = tiled_map(LAWN, wood, grown, tilesets=[tileset(tiles=[solid]), trees])
    folder = write(tmp_path, document, entry("collision: tiles"))
    assert rows(folder) == "......|1..1.1|.1....|.1...."
    assert forge("build", folder).exit_code == forge("check", folder).exit_code == 0


def test_collision_is_asked_for_and_hinted_at_once(tmp_path):
    door = box(8, 0, 8, 8, type="exit", properties=properties(to="village", arrive_x=0, arrive_y=1))
    ponds = objects(box(0, 24, 8, 8, type="Pond"), door, name="marks")
    document = tiled_map(LAWN, objects(box(0, 0, 24, 8), name="Collisions"), ponds)
    folder = write(tmp_path, document, entry("arrival: [0, 1]"), OPAQUE)
    assert "1" not in rows(folder)
    assert forge("build", folder).output.count("notice[collision-unused]") == 1
    assert forge("check", folder, "--strict").exit_code == 0
    assert '"level": "note"' in forge("check", folder, "--format", "sarif").stdout
    layers = len(village(folder)["layers"])
    assert not build_project(write(tmp_path, document, entry("collision: false"))).warnings
    write(tmp_path, document, entry("collision: [Collisions, Pond]"))
    assert rows(folder) == "1.1...|......|......|1....."
    assert len(village(folder)["layers"]) == layers
    [fault] = faults(write(tmp_path, document, entry("collision: [Colisions]")))
    assert (fault.rule, fault.hint) == ("unknown-layer", "did you mean 'Collisions'?")


def test_collision_that_finds_nothing_says_so(tmp_path):
    document = tiled_map(LAWN, objects(box(0, 0, 8, 8), name="Fences"))
    [notice] = build_project(write(tmp_path, document, entry("collision: true"))).warnings
    assert (notice.rule, "name the layers" in notice.hint) == ("collision-unused", True)
