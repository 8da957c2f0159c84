"""A ForgeTown's errors, clocks and entities."""

import json
import shutil
import time

import pytest

from forge import sky
from tests.baking.towns import save, town
from tests.godot.support import probe
from tests.support import forge

ENTITIES = {"baker": {"class": "Npc", "at": [1, 0]}, "trap": {"class": "Trigger", "at": [0, 0]}}
SAYS = {
    "unbuilt": "town.json is missing. Run `forge build`",
    "no image": "town.png is missing. Run `forge build` again.",
    "no map file": "maps/town.json is missing. Run `forge build` again.",
    "cut short": "town.json is damaged.",
    "newer": "has format 99, and this add-on reads up to 2. Upgrade addons/forge.",
    "another file": "town.json is not as forge writes it.",
}


@pytest.fixture(scope="module")
def run(project):
    recipe = town("..", entities=ENTITIES)
    recipe["maps"]["room"] = recipe["maps"]["town"] | {"entities": {}}
    assert forge("build", save(project / "tiny", recipe)).exit_code == 0
    whole = project / "tiny" / "out"
    text = (whole / "town.json").read_text()
    broken = {name: shutil.copytree(whole, project / name) for name in SAYS}
    shutil.rmtree(broken["unbuilt"])
    shutil.copytree(project / "out", broken["no map file"], dirs_exist_ok=True)
    (broken["no map file"] / "maps" / "town.json").unlink()
    (broken["no image"] / "town.png").unlink()
    (broken["cut short"] / "town.json").write_text(text[:500])
    (broken["newer"] / "town.json").write_text(json.dumps(json.loads(text) | {"format": 99}))
    (broken["another file"] / "town.json").write_text('{"name": "mine"}')
    job, began = {"whole": whole, "broken": broken}, time.time()
    found, complaints = probe(project, "town.gd", job, "--path", "game", "--fixed-fps", "60")
    assert all(line.startswith("ERROR: forge: ") for line in complaints)
    return found | {"town": sky.read_town(whole), "began": began, "ended": time.time()}


def test_a_bundle_that_cannot_open_says_why_on_the_screen(run):
    for name, words in SAYS.items():
        assert words in run["broken"][name]
        assert name in run["broken"][name]


def test_a_wrong_name_or_bundle_is_signalled_and_the_map_stays(run):
    no_map, newer, no_weather = run["refused"]["heard"]
    assert no_map == "There is no map called 'attic'. The bundle has: room, town."
    assert SAYS["newer"] in newer
    assert no_weather.startswith("There is no weather called 'frogs'. The bundle has: clear, ")
    assert (run["refused"]["results"], run["refused"]["map"]) == ([False, False], "room")


def test_entities_and_a_maps_own_nodes_come_and_go_with_it(run):
    side = run["town"].tile_size
    assert run["entities"] == [["baker", 1.5 * side, 0.5 * side]]
    assert run["left_behind"] == 0
    assert run["on_map"] == [False, True, True, True]


def test_a_games_clock_runs_fast_while_motion_keeps_real_time(run):
    game = run["clocks"]["game"]
    assert game["minute"] == pytest.approx(17.5 * 60, abs=1)
    assert game["moved"] == pytest.approx(1, abs=0.02)
    assert game["phases"] == [["winter", "day"], ["winter", "dusk"]]


def test_the_real_clock_and_a_servers(run):
    assert run["began"] <= run["clocks"]["real"] <= run["ended"]
    server = run["clocks"]["server"]
    assert 0 < server["instant"] - 1_800_000_000 < run["ended"] - run["began"]
    expected = sky.sky_at(run["town"], "Asia/Tokyo", server["instant"])
    assert (server["minute"], server["state"]) == (expected.minute, expected.weather.state.name)
