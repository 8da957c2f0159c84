"""The Godot files, read back without Godot. tools/godot_proof.py runs the real thing."""

import base64
import re
from configparser import ConfigParser

import numpy as np
import pytest
from PIL import Image

from forge.export.names import file_stems
from forge.preview.plain import draw_plain
from tests.export.support import assert_same, at_tick, in_phase
from tests.support import read_picture


def nodes(scene):
    found = re.findall(r"^\[node (.*)\]\n((?:.+\n)*)", scene.read_text("utf-8"), re.MULTILINE)
    return {header: dict(re.findall(r"(.+?) = (.+)", body)) for header, body in found}


def placed(node):
    """(x, y, column, row) for each tile of a TileMapLayer."""
    packed = base64.b64decode(node["tile_map_data"].split('"')[1])
    return np.frombuffer(packed, "<u2", offset=2).reshape(-1, 6)[:, [0, 1, 3, 4]].tolist()


def draw(exported, name, image, variant, tick=0):
    folder, town = exported.out / "godot", exported.bundle.town
    side, atlas = town.tile_size, Image.fromarray(read_picture(folder / image))
    tile_set = (folder / "town.tres").read_text("utf-8")
    defined = set(re.findall(r"^(\d+:\d+)/0 = 0$", tile_set, re.MULTILINE))
    timelines = {}
    for tile, frame, ticks in re.findall(r"(\d+:\d+)/animation_frame_(\d+)/\w+ = (\d+)", tile_set):
        timelines.setdefault(tile, []).extend([int(frame)] * int(ticks))

    picture = Image.new("RGBA", [cells * side for cells in town.maps[name].size])
    for node in nodes(folder / f"{file_stems(town.maps)[name]}.tscn").values():
        if "tile_map_data" in node and variant in node.get("metadata/variant", variant):
            for x, y, column, row in placed(node):
                assert f"{column}:{row}" in defined
                timeline = timelines.get(f"{column}:{row}", [0])
                left = 1 + (column + timeline[tick % len(timeline)]) * (side + 2)
                top = 1 + row * (side + 2)
                picture.alpha_composite(
                    atlas, (x * side, y * side), (left, top, left + side, top + side)
                )
    return np.array(picture)


@pytest.mark.parametrize(("variant", "tick"), [("day", 0), ("dusk", 15), ("night", 75)])
def test_scenes_hold_the_picture(exported, variant, tick):
    for name in exported.bundle.town.maps:
        expected = draw_plain(at_tick(exported.bundle, tick), name, variant)
        assert_same(draw(exported, name, "town.png", variant, tick), expected)


def test_the_night_texture_has_its_own_strips(harbour):
    for name in harbour.bundle.town.maps:
        expected = in_phase(at_tick(harbour.bundle, 45), name, "night")
        assert_same(draw(harbour, name, "phases/night.png", "day", 45), expected)


def test_collision_overhead_and_hidden_overlays(harbour):
    scene = nodes(harbour.out / "godot" / "town.tscn")
    collision = scene['name="collision" type="TileMapLayer" parent="."']
    blocked = harbour.bundle.town.maps["town"].blocked
    assert [[y, x] for x, y, _, _ in placed(collision)] == np.argwhere(blocked).tolist()

    layers = [node for header, node in scene.items() if header.endswith('parent="layers"')]
    assert [node["metadata/role"] for node in layers if "z_index" in node] == ['"overhead"']
    hidden = {node["metadata/variant"] for node in layers if node.get("visible") == "false"}
    assert hidden == {'"dusk"', '"night"'}


def test_every_image_has_settings_that_keep_faint_pixels_as_they_are(harbour):
    images = sorted((harbour.out / "godot").rglob("*.png"))
    assert len(images) > 1
    for image in images:
        settings = ConfigParser()
        settings.read(f"{image}.import", "utf-8")
        assert settings["remap"]["importer"] == '"texture"'
        assert settings["params"]["process/fix_alpha_border"] == "false"
