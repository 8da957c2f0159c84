"""Odd projects that the first release built, and that later words and limits must leave alone."""

import json

import numpy as np
import pytest

from tests.support import forge, write_project
from tests.tiled_import.support import noise, png

TILED = """
<map version="1.10" orientation="orthogonal" width="3" height="2" tilewidth="8" tileheight="8">
 <tileset firstgid="1" name="kit" tilewidth="8" tileheight="8" tilecount="4" columns="4">
  <image source="kit.png" width="32" height="8"/>{tiles}
 </tileset>
 <layer name="Ground" width="3" height="2"><data encoding="csv">1,1,1,1,1,1</data></layer>
 <layer name="Top" width="3" height="2"><data encoding="csv">0,2,0,0,3,0</data></layer>
 <objectgroup name="Marks">{objects}</objectgroup>
</map>
"""
DRAWN = "shadows: {band: 0, eave: 0}\nmaps: {m: {tiled: m.tmx, arrival: [0, 0]}}"


def built(folder, files):
    write_project(folder, {"town/kit.png": png(noise(32, 8) | np.uint8([0, 0, 0, 255]))} | files)
    for command in (("build",), ("check", "--strict")):
        result = forge(*command, folder)
        assert result.exit_code == 0, result.output
    return json.loads((folder / "out/town.json").read_bytes())


def drawn(folder, tiles="", objects=""):
    tmx = TILED.format(tiles=tiles, objects=objects)
    return built(folder, {"town/m.yaml": DRAWN, "town/m.tmx": tmx})


def properties(stated):
    each = (f'<property name="{name}" value="{value}"/>' for name, value in stated.items())
    return f"<properties>{''.join(each)}</properties>"


def test_a_recipe_in_a_hidden_folder_is_read(tmp_path):
    files = {"town/m.yaml": DRAWN, "town/m.tmx": TILED.format(tiles="", objects="")}
    town = built(tmp_path, files | {"recipes/.shared/title.yaml": "properties: {title: Harbour}"})

    assert town["properties"] == {"title": "Harbour"}


@pytest.mark.parametrize("word", ["building", "house"])
def test_a_tiled_tile_that_a_game_calls_a_building_is_laid_as_any_other(tmp_path, word):
    own = {"kind": word, "height": "3", "shape": "tall", "casts": "spells", "seasons": "all"}
    plain = drawn(tmp_path / "plain")
    town = drawn(tmp_path / "called", f'<tile id="1" type="{word}">{properties(own)}</tile>')

    assert town["maps"] == plain["maps"]
    assert own in [tile.get("properties") for tile in town["tiles"]]


def test_a_marked_building_keeps_properties_that_are_named_like_later_keys(tmp_path):
    own = {"walk_behind": "sometimes", "height": "tall", "roof": "red", "eave": "low"}
    town = drawn(
        tmp_path,
        '<tile id="1" type="roof"/><tile id="2" type="wall"/>',
        f'<object name="inn" type="building" x="8" y="0" width="8" height="16">{properties(own)}'
        "</object>",
    )

    assert town["maps"]["m"]["buildings"]["inn"]["properties"] == own
    assert town["maps"]["m"]["blocked"] == ["010", "010"]
