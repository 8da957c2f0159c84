"""What the add-on draws, against forge's own pictures."""

from datetime import date

import numpy as np
import pytest

from forge import sky
from forge.compositor.blend import enlarged
from forge.compositor.full import Shot, draw_full
from tests.baking.test_pages import crowded
from tests.baking.towns import save
from tests.export.support import code_of
from tests.godot.support import probe
from tests.support import ROOT, forge, read_picture, write_project

SAMPLE, OLD = ROOT / "out", ROOT / "tests" / "compatibility" / "format-1" / "out"
SQUARE = (200, 120, 320, 200)
STORMY = {
    "sun": True,
    "lamplight": True,
    "light": {"phases": {"dusk": {"veil": {"colour": "ff9646", "alpha": 0.3}}}},
    "weather": {"preset": "hourly", "flashes": True},
}


def shot(time, weather="clear", month=7, **others):
    hour, minute = map(int, time.split(":"))
    instant = sky.instant_of("UTC", date(2027, month, 15), hour * 60 + minute) + 0.3
    usual = {"bundle": SAMPLE, "map": "town", "view": SQUARE, "walker": (19, 13), "zoom": 1}
    switches = {"reduce_motion": False, "lantern": False}
    return usual | switches | {"instant": instant, "weather": weather} | others


FORMAT_1 = {"view": (0, 0, 112, 48), "walker": (2, 5), "bundle": OLD}
INDOORS = {"view": (0, 0, 240, 190), "walker": (8, 9)}
SMALL = {"view": (0, 0, 64, 32), "walker": (4, 2), "bundle": "paged"}
SHOTS = {
    "noon": shot("12:00"),
    "dusk": shot("18:30", walker=(22, 7), view=(260, 20, 250, 160)),
    "rainy night": shot("22:00", "heavy_rain"),
    "winter": shot("10:00", "snow", month=1),
    "winter night after bedtime": shot("23:30", month=1),
    "fading into dusk": shot("17:12", "overcast", month=10),
    "fading into night": shot("20:20", view=(0, 280, 240, 200), walker=(9, 22)),
    "foggy dawn": shot("06:25", "", month=4, view=(0, 280, 240, 200), walker=(9, 22)),
    "reduce motion": shot("13:00", "rain", reduce_motion=True),
    "enlarged": shot("19:00", view=(301, 150, 101, 77), zoom=3),
    "behind a tree": shot("12:00", view=(80, 290, 100, 100), walker=(7, 20)),
    "room": shot("08:00", map="hall-room", view=(0, 0, 240, 190), walker=(9, 8)),
    "room at night": shot("21:00", map="inn-room", **INDOORS),
    "map files in winter": shot("18:30", month=1, bundle="out"),
    "map files, a room": shot("18:30", map="inn-room", bundle="out", **INDOORS),
    "format 1 at dusk": shot("19:10", "overcast", **FORMAT_1),
    "format 1 at night": shot("22:00", "rain", **FORMAT_1),
    "pages at noon": shot("12:00", **SMALL),
    "pages under a veil": shot("18:00", "overcast", **SMALL),
    "pages in a storm": shot("22:00", "storm", **SMALL),
}
LANTERNS = {
    "lantern at noon": shot("12:00", lantern=True),
    "lantern": shot("23:30", view=(0, 280, 240, 200), walker=(9, 22), lantern=True),
    "no lantern": shot("23:30", view=(0, 280, 240, 200), walker=(9, 22)),
}
POINTS = [(300, 210), (330, 215), (310, 290), (152, 366), (200, 170), (540, 190)]


@pytest.fixture(scope="module")
def run(project):
    paged = save(project / "recipes of pages", crowded(600, 256, **STORMY))
    assert forge("build", paged, "--out", project / "paged").exit_code == 0
    assert sky.read_town(project / "paged").atlas.pages
    shots = {
        name: one | {"bundle": project / one["bundle"]} for name, one in (SHOTS | LANTERNS).items()
    }
    write_project(project, {"game/own.gdshader": code_of("godot.md", "glsl")})
    job, small = {"shots": shots, "points": POINTS}, ("--resolution", "64x64")
    colours, complaints = probe(project, "pictures.gd", job, "--path", "game", *small, screen=True)
    assert complaints == []
    return {name: read_picture(project / f"{name}.png").astype(int) for name in shots}, colours


@pytest.fixture
def pictures(run):
    return run[0]


def test_pictures_are_within_two_levels_of_forges(project, pictures):
    close = {}
    for name, one in SHOTS.items():
        bundle = sky.read_bundle(project / one["bundle"])
        now = sky.sky_at(bundle.town, "UTC", one["instant"], one["weather"] or None)
        wanted = Shot(one["map"], one["view"], one["walker"], one["reduce_motion"])
        expected = enlarged(draw_full(bundle, wanted, now), one["zoom"])
        errors = np.abs(pictures[name] - expected)[..., :3].max(axis=2)
        close[name] = float((errors <= 2).mean())
    # Stricter than the 99% that is promised, which a wrongly sorted walker would pass.
    assert {name: share for name, share in close.items() if share < 0.999} == {}


def test_a_lantern_lights_its_circle_and_only_in_the_dark(pictures):
    gain = (pictures["lantern"] - pictures["no lantern"])[..., 0]
    y, x = np.indices(gain.shape)
    distance = np.hypot(x - (9 * 16 + 8), (y - (23 * 16 - 2 - 280)) / 0.75)
    assert gain[distance < 12].mean() > gain[(distance > 38) & (distance < 44)].mean() > 0
    assert not gain[distance > 49].any()
    assert (pictures["lantern at noon"] == pictures["noon"]).all()


def test_a_games_sprites_take_the_light_at_their_feet(run):
    bundle = sky.read_bundle(SAMPLE)
    now = sky.sky_at(bundle.town, "UTC", LANTERNS["no lantern"]["instant"], "clear")
    lights = [sky.light_at_point(bundle, "town", now, *point).walker for point in POINTS]
    assert len(set(lights)) > 2
    for light, colours in zip(lights, run[1], strict=True):
        lit = [128 * factor for factor in light]
        assert colours == pytest.approx([*lit, *lit, 128, 128, 128], abs=1)
