"""The rules on the sun and the lamplight, each shown a sound bundle and a damaged one."""

import shutil

import pytest

from forge.check import stencils
from forge.compiler.light import stage
from tests.check.village import Damage, findings, only, rules
from tests.support import forge

WHITE = (255, 255, 255, 255)


def sun_tile(lit, cell, place="town"):
    return lit.light_tile(lit.town["maps"][place]["sun"]["day"], cell, "sun.png")


def lamp_tile(lit, cell, place="town", hours="evening"):
    return lit.light_tile(lit.town["maps"][place]["lamplight"][hours], cell, "lamplight.png")


def twin_of(lit, name):
    x, y = lit.tile(name)["at"]
    return lit.image("town-shaded.png")[y : y + 8, x : x + 8]


def the_one(damage, rule):
    found = damage.check()
    assert rules(found) == {rule}
    return only(found, rule)["message"]


def test_the_lit_village_is_sound(lit):
    assert lit.check() == []


@pytest.mark.parametrize("vector", [[-1.3, 0.4], [0.5, -0.5], [-4, -4], [0, 0], [0.3335, 4]])
def test_any_sun_is_sound(project, vector):
    assert project.lit().edit("sun: true", f"sun: {{day: {vector}}}").check() == []


@pytest.mark.parametrize(
    ("tile", "fields"),
    [
        ("bush: {kind: prop,", "shape: flat,"),
        ("bush: {kind: prop,", "casts: false,"),
        ("bush: {kind: prop,", "height: 90, shape: thin,"),
        ("flowers: {kind: decor,", "height: 9,"),
        ("path: {kind: ground,", "height: 3, shape: box,"),
        ("wall: {kind: wall,", "height: 2,"),
        ("roof: {kind: roof,", "shape: flat,"),
        ("to: parlour", "\n        eave: 2\n        height: 5"),
    ],
)
def test_corrected_bodies_are_sound(project, tile, fields):
    assert project.lit().edit(tile, f"{tile} {fields}").check() == []


def test_a_generated_town_is_sound(tmp_path):
    assert forge("init", tmp_path, "--generate", "64x48", "--seed", 3).exit_code == 0
    assert forge("build", tmp_path).exit_code == 0
    assert Damage(tmp_path / "out").town.keys() >= {"sun", "lamplight"}
    assert findings("--bundle", tmp_path / "out", "--strict") == []


def test_a_prop_without_a_body(lit):
    lit.map["bodies"] = [body for body in lit.map["bodies"] if [11, 4] not in body["at"]]
    message = only(lit.check(), "body-missing")["message"]
    assert message.startswith("'bush' (prop) at (11, 4) of map 'town' has no body")


@pytest.mark.parametrize("strip_px", [2**24, 1], ids=["whole", "a row at a time"])
def test_one_pixel_of_sun_at_the_foot_of_a_house(lit, monkeypatch, strip_px):
    monkeypatch.setattr(stencils, "_PIXELS_AT_ONCE", strip_px)
    sun_tile(lit, (2, 5))[0, 3] = 0
    message = the_one(lit, "sun-missing")
    assert "(2, 5) of map 'town' at pixel (19, 40)" in message and "building 'inn'" in message


def test_one_pixel_of_shadow_on_the_wrong_side_of_a_house(lit):
    sun_tile(lit, (0, 4))[2, 1] = WHITE
    assert "(0, 4) of map 'town' at pixel (1, 34) has a shadow" in the_one(lit, "sun-stray")


def test_a_shadow_on_a_wall_that_nothing_overlooks(lit):
    lit.map["bodies"] = [{**body, "casts": False} for body in lit.map["bodies"]]
    lit.map["sun"] = {phase: [[0] * 14 for _ in range(10)] for phase in lit.map["sun"]}
    assert lit.check() == []
    sun_tile(lit, (9, 4))[2, 1] = WHITE
    assert "(9, 4)" in the_one(lit, "sun-stray")


def test_sun_in_a_room_far_from_its_window(lit):
    sun_tile(lit, (1, 1), "parlour")[0, 0] = WHITE
    assert "sun that no window lets in" in the_one(lit, "sun-stray")


def test_a_twin_off_its_ramp(lit):
    twin_of(lit, "bush")[3, 2] = (1, 2, 3, 255)
    message = the_one(lit, "sun-colour")
    assert "'bush' has 010203 at pixel (2, 3), where 102a20 is due; it lies at (11, 4)" in message


def test_a_band_that_the_sun_shades_again(lit):
    twin_of(lit, "lawn+band")[1, 1] = (0x10, 0x2A, 0x20, 255)
    assert "'lawn+band' is shaded twice" in the_one(lit, "sun-colour")


def test_a_seasons_twin_off_its_ramp(project):
    damage = Damage(project.lit().add("seasons: true").build().out)
    assert damage.check() == []
    x, y = damage.tile("lawn")["at"]
    damage.image(damage.town["sun"]["shaded"]["town-winter.png"])[y + 1, x + 1] = (1, 2, 3, 255)
    assert the_one(damage, "sun-colour").startswith("in winter's shadows 'lawn' has 010203")


def test_an_overlay_that_the_sun_shades(lit):
    twin_of(lit, "window+night")[3, 3] = (0, 0, 0, 255)
    assert "'window+night'" in the_one(lit, "sun-colour")


def test_a_see_through_shadow(lit):
    sun_tile(lit, (2, 5))[0, 3, 3] = 128
    assert "(2, 5) of map 'town' is see-through" in the_one(lit, "sun-colour")


def test_light_one_pixel_beyond_a_pool(lit):
    (x, y), (width, _) = (lit.map["pools"][0][key] for key in ("centre_px", "size_px"))
    x += width // 2
    lamp_tile(lit, (x // 8, y // 8))[y % 8, x % 8] = WHITE
    assert f"pixel ({x}, {y}), which no light reaches" in the_one(lit, "lamp-stray")


def test_light_from_a_window_that_has_gone_out(lit):
    lit.map["lamplight"]["night"] = lit.map["lamplight"]["evening"]
    assert the_one(lit, "lamp-stray").startswith("after bedtime")


@pytest.fixture
def wide(project, tmp_path):
    """Lamps that reach far: one east of the shed, and one in a parlour with a corridor."""
    project.unpinned().lit().edit("[24, 24]", "[160, 160]").draw(".", (10, 7)).draw("L", (12, 3))
    project.edit("D: door}\n    grid", "D: door, L: lamp}\n    grid")
    project.edit(
        "##N##\n      #...#\n      #...#\n      ##D##",
        "##N####\n      #L..#.#\n      #...#.#\n      ##D####",
    )
    return Damage(shutil.copytree(project.build().out, tmp_path / "wide"))


@pytest.mark.parametrize(("place", "cell"), [("town", (7, 3)), ("parlour", (5, 1))])
def test_light_through_a_wall(wide, place, cell):
    assert wide.check() == []
    lamp_tile(wide, cell, place)[6, 4] = WHITE
    assert "which no light can see" in the_one(wide, "lamp-stray")


def test_light_on_a_roof(wide):
    lamp_tile(wide, (9, 2))[6, 4] = WHITE
    assert "'roof' (roof) of building 'shed' at (9, 2)" in the_one(wide, "lamp-on-roof")


def test_lights_that_were_added_up(lit):
    tile = lamp_tile(lit, (10, 8))
    assert tile[0, 4, 3]
    tile[0, 4, :3] = 251
    assert "(10, 8)" in the_one(lit, "lamp-bands")


@pytest.mark.parametrize(
    ("cell", "what"), [((10, 7), "lamp at (10, 7)"), ((1, 5), "window at (1, 4)")]
)
def test_a_light_that_gives_none(lit, cell, what):
    lamp_tile(lit, cell)[:] = 0
    assert f"the {what} of map 'town' gives no light" in the_one(lit, "lamp-dark")


def test_a_finding_leads_to_the_recipe(project, monkeypatch):
    records = stage.body_records
    monkeypatch.setattr(
        stage, "body_records", lambda *s: [b for b in records(*s) if (11, 4) not in b.at]
    )
    assert project.text_at(only(project.lit().check(), "body-missing")) == "B.."
