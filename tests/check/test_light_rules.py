import re

import numpy as np
import pytest

from forge.bundle.read import read_bundle
from forge.compositor.lighting import Lighting
from forge.compositor.sampling import Sampler
from forge.sky import light_between
from tests.check.village import only, rules
from tests.support import forge, read_picture


def test_a_lit_overlay_on_the_lawn(damage):
    damage.map["lit"].append({**damage.map["lit"][0], "at": [0, 0]})
    assert only(damage.check(), "lit-orphan")["cell"] == [0, 0]


def test_a_lit_overlay_of_another_tile(damage):
    first, second = damage.map["lit"]
    first["night"] = second["night"]
    assert rules(damage.check()) == {"lit-orphan"}


def test_a_lit_tile_that_is_not_listed(damage):
    cell = damage.map["lit"].pop()["at"]
    assert only(damage.check(), "lit-missing")["cell"] == cell


def test_a_room_window_with_no_panes(damage):
    damage.town["maps"]["parlour"]["panes"] = []
    del damage.tile("room-window")["panes"]
    assert rules(damage.check()) == {"panes-missing"}


@pytest.mark.parametrize("variant", ["day", "dusk", "night"])
def test_a_room_window_that_lacks_one_variant(damage, variant):
    damage.town["maps"]["parlour"]["panes"][0][variant] = 0
    assert "panes-missing" in rules(damage.check())


@pytest.mark.parametrize(("pixel", "colour"), [((3, 3), 0), ((1, 1), 255)])
def test_panes_that_differ_in_mask(damage, pixel, colour):
    damage.pixels("room-window+pane-dusk")[pixel] = colour
    assert rules(damage.check()) == {"panes-mask"}


@pytest.mark.parametrize("lit", ["", "    lit: {swap: {glass/1: glass/1}}\n"])
def test_an_outdoor_window_that_never_lights(project, lit):
    (entry,) = project.unpinned().edit("    lit: {swap: {glass/1: ffe090}}\n", lit).check()
    assert (entry["rule"], entry["cell"]) == ("window-unlit", [1, 4])


def test_glass_no_brighter_than_the_town(project):
    found = project.edit("glass/1: ffe090", "glass/1: 101010").check()
    assert rules(found) == {"glass-dim"}
    assert "101010" in project.text_at(found[0])


def test_a_glow_with_a_lit_corner(damage):
    damage.sprite("glow")[0, -1] = (255, 255, 255, 1)
    assert "square corners" in only(damage.check(), "glow-shape")["message"]


@pytest.mark.parametrize("shape", ["blot", "ring", "square", "diamond", "off centre"])
def test_a_glow_that_is_not_radial(damage, shape):
    glow = damage.sprite("glow")
    down, across = np.abs(np.indices((64, 64)) - 31.5)
    if shape == "blot":
        glow[32, 52] = 255
    elif shape == "ring":
        glow[28:36, 28:36] = 0
    elif shape == "off centre":
        glow[:] = np.roll(glow, 4, axis=1) * (np.hypot(down, across) < 31)[..., None]
    else:
        distance = np.maximum(down, across) * 1.45 if shape == "square" else down + across
        glow[..., 3] = (245 * (1 - distance / 32)).clip(0)
    assert "not radial" in only(damage.check(), "glow-shape")["message"]


@pytest.mark.parametrize("part", [np.s_[:, :128], np.s_[:, -1:], np.s_[:40]])
def test_a_cloud_with_a_seam(damage, part):
    damage.sprite("cloud")[part] = 0
    assert rules(damage.check()) == {"cloud-seam"}


@pytest.mark.parametrize("steps", [1, 3, 255])
@pytest.mark.parametrize("seed", [1, 2])
def test_painted_glows_and_clouds_pass(project, seed, steps):
    project.add(f"sprites: {{cloud: {{seed: {seed}, steps: {steps}}}, glow: {{steps: {steps}}}}}")
    assert project.check() == []


@pytest.mark.parametrize("offset", [(-1, -1), (8, 3), (3, 8), (-1, 8)])
def test_a_broken_border(damage, offset):
    x, y = np.add(damage.tile("path")["at"], offset)
    damage.image()[y, x] = 0
    (entry,) = damage.check()
    assert entry["rule"] == "atlas-border"
    assert f"'path' is broken at ({x}, {y})" in entry["message"]


def test_pools_that_burn_a_white_square(project):
    project.unpinned().edit("size: [24, 24]", "size: [200, 200], colour: [1, 1, 1]")
    assert project.check() == []
    assert rules(project.draw("L", (6, 4), (7, 4)).check()) == {"night-whiteout"}


@pytest.mark.parametrize(("height", "expected"), [(7, set()), (8, {"night-whiteout"})])
def test_lit_art_that_makes_a_white_square(project, height, expected):
    grid = "..........\\n" * 3 + ".SSSSSSSS.\\n" * height + ".........."
    project.add(f"""
        tiles:
          sign: {{like: wall, lit: {{swap: {{brick/2: fafafa, brick/3: fafafa}}}}}}
        maps:
          yard:
            ground: lawn
            legend: {{".": lawn, S: sign}}
            grid: "{grid}"
        """)
    assert rules(project.check()) == expected


def test_the_sampled_night_is_the_rendered_night(built, tmp_path):
    options = ("--time", "23:00", "--walker", "none", "-o", tmp_path / "night.png")
    assert forge("render", built.parent, *options).exit_code == 0
    bundle = read_bundle(built)
    light = bundle.town.light
    night = light_between(light, light.phases[-1], light.phases[-1], 1, light.seasons[1])
    sampler = Sampler(bundle, "town")
    for step in (1, 5):
        sampled = sampler.picture(sampler.whole_map, step, Lighting.in_clear_weather(night), True)
        rendered = read_picture(tmp_path / "night.png")[::step, ::step, :3]
        below_smoke = np.s_[24 // step + 1 : 64 // step]  # and above the moving pond
        assert (sampled[..., :3] == rendered)[below_smoke].all()


def test_too_many_pools_on_a_cell(project):
    project.unpinned().draw("L", (11, 7), (12, 7), (10, 9))
    assert project.check() == []
    (entry,) = project.draw("L", (12, 9)).check()
    assert (entry["rule"], entry["cell"]) == ("lights-crowded", [11, 8])
    assert project.add("checks: {max_lights_per_cell: 5}").check() == []


@pytest.mark.parametrize(
    "recipe",
    [
        "weather: daily",
        "weather: hourly",
        "weather: {preset: hourly, flashes: {per_second: 3}}",
        "{weather: hourly, air: {view: [1920, 1080]}}",
        "light: {fade_minutes: 27}",
        """
        light:
          phases:
            dusk: {veil: {colour: ff9646, alpha: 150/255}}
            night: {veil: {colour: 78aaeb, alpha: 72/255}}
        """,
    ],
)
def test_presets_and_gentle_settings_pass(project, recipe):
    assert project.add(recipe).check() == []


@pytest.mark.parametrize(
    ("recipe", "rule"),
    [
        ("light: {fade_minutes: 26}", "fade-abrupt"),
        ("light: {fade_minutes: 0}", "fade-abrupt"),
        ("light: {phases: {night: {tint: [0.2, 0.2, 0.5]}}}", "fade-abrupt"),
        ("light: {phases: {morning: {veil: {colour: ffffff, alpha: 0.6}}}}", "fade-abrupt"),
        ("weather: {fade_seconds: 0.2}", "weather-abrupt"),
        ("weather: {preset: hourly, fade_seconds: 0}", "weather-abrupt"),
        ("light: {phases: {day: {tint: [1, 0.95, 0.9]}}}", "noon-tinted"),
        ("light: {phases: {day: {veil: {colour: ffeedd, alpha: 0.1}}}}", "noon-tinted"),
        ("air: {particles: {leaves: {count: 31}}}", "particle-budget"),
        (
            "weather: {states: [{name: wet, weights: 100, particles: {rain: {times: 14}}}]}",
            "particle-budget",
        ),
    ],
)
def test_a_harsh_setting(project, recipe, rule):
    found = project.add(recipe).check()
    assert rules(found) == {rule}
    assert found[0]["file"].endswith("more.yaml")


def test_too_many_flashes(damage):
    damage.town["weather"]["flash"].update(per_second=3.5)
    assert damage.check() == []
    damage.town["weather"]["flash"].update(enabled=True)
    assert rules(damage.check()) == {"flash-rate"}


@pytest.mark.parametrize("minutes", [0, 5])
def test_the_hinted_fade_is_the_shortest_that_passes(project, minutes):
    def check(fade):
        return project.add(f"light: {{fade_minutes: {fade}}}").check()

    hinted = int(re.search("[0-9]+", only(check(minutes), "fade-abrupt")["hint"])[0])
    assert (rules(check(hinted - 1)), check(hinted)) == ({"fade-abrupt"}, [])
