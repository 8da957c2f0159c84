"""`forge init --game godot`: played, opened in the editor, and exported."""

import re
import shlex
import shutil
from datetime import date

import numpy as np
import pytest

from forge import sky
from forge.compositor.full import Shot, draw_full
from tests.godot.support import probe, run_godot
from tests.support import forge, read_picture, write_project

PRESET = """
    [preset.0]
    name="Linux"
    platform="Linux"
    runnable=true
    export_filter="all_resources"
    include_filter=""
    exclude_filter=""
    [preset.0.options]
    binary_format/embed_pck=false
"""
QUICKLY = ("--fixed-fps", "60", "--quit-after", "20000")


def assert_walked_in_and_back(found, town):
    outside = town.maps["town"]
    way_in = next(door for door in outside.doors if door.to)
    (way_out,) = town.maps[way_in.to].doors
    assert found["events"] == [
        ["town", *outside.arrival],
        ["Player", way_in.to],
        [way_in.to, *way_in.arrive],
        ["Player", "town"],
        ["town", *way_out.arrive],
    ]
    x, y = outside.arrival
    assert found["stopped"] == [np.flatnonzero(outside.blocked[y, :x]).max() + 1, y]
    assert found["limits"] == [0, 0, *(cells * town.tile_size for cells in outside.size)]


@pytest.fixture
def built(starter, tmp_path):
    return shutil.copytree(starter, tmp_path / "built")


def test_its_own_files_have_at_most_40_lines(tmp_path):
    assert forge("init", tmp_path, "--minimal", "--game", "godot").exit_code == 0
    own = [path for path in (tmp_path / "game").iterdir() if path.is_file()]
    assert 0 < sum(len(path.read_bytes().splitlines()) for path in own) <= 40


def test_by_its_own_instructions_it_walks_into_a_room_and_back(tmp_path, monkeypatch):
    said = forge("init", tmp_path, "--game", "godot").output
    build, play = map(shlex.split, re.findall(r"^  (\S.*)$", said, re.MULTILINE))
    assert (build[0], play[0]) == ("forge", "godot")
    monkeypatch.chdir(tmp_path)
    assert forge(*build[1:]).exit_code == 0
    found, complaints = probe(tmp_path, "walk.gd", {}, *play[1:], *QUICKLY)
    assert complaints == []
    assert_walked_in_and_back(found, sky.read_town(tmp_path / "out"))


def test_an_exported_game_carries_the_bundle(starter, built, tmp_path):
    write_project(built, {"game/export_presets.cfg": PRESET})
    pack = tmp_path / "game.pck"
    assert run_godot(built, "--path", "game", "--export-pack", "Linux", pack) == []
    shutil.rmtree(built)
    found, complaints = probe(tmp_path, "walk.gd", {}, "--main-pack", pack, *QUICKLY)
    assert complaints == []
    assert_walked_in_and_back(found, sky.read_town(starter / "out"))
    assert (starter / "out" / "town-shaded-winter.png").read_bytes() in pack.read_bytes()


def test_the_editor_shows_the_town_reloads_it_and_saves_only_the_users_nodes(starter, built):
    view = (200, 120, 160, 100)
    assert forge("init", built / "small", "--minimal").exit_code == 0
    assert forge("build", built / "small").exit_code == 0
    job = {"view": view, "rebuilt": built / "small" / "out"}
    arguments = ("--path", "game", "--editor", "res://main.tscn")
    found, complaints = probe(built, "editor.gd", job, *arguments, screen=True)
    # An editor under a script of its own grumbles about itself, and leaks when it quits.
    assert [line for line in complaints if re.search("SCRIPT|SHADER|forge|res:", line)] == []

    bundle = sky.read_bundle(starter / "out")
    now = sky.sky_at(bundle.town, "UTC", sky.instant_of("UTC", date(2027, 7, 15), 22 * 60), "rain")
    expected = draw_full(bundle, Shot("town", view), now).astype(int)
    shown = read_picture(built / "editor.png")[: view[3], : view[2]]
    assert (np.abs(shown - expected).max(axis=2) <= 2).mean() > 0.9  # the rain fills another view
    assert found["hints"]["weather"].split(",") == [s.name for s in bundle.town.weather.states]
    assert tuple(found["after"]) == sky.read_town(job["rebuilt"]).maps["town"].size != (40, 30)
    saved = (built / "game" / "saved.tscn").read_text()
    names = re.findall(r'\[node name="(\w+)"', saved)
    assert names == ["Town", "Player", "Feet", "Walker", "Lantern", "Camera", "Mine"]
    assert "hour = 22" in saved
    assert "material" not in saved
