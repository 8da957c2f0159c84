"""What the sun and the lamplight promise, seen through `forge render`."""

import json
import shutil
from itertools import pairwise

import numpy as np
import pytest

from forge.project import build_project
from tests.light.towns import BRICK, GRASS, RAMPS, SLATE, Baked, House, Town
from tests.support import ROOT, SHARED, needs_shared, read_picture, write_project

NOON, NIGHT = ("--time", "12:00"), ("--time", "22:00")
BELOW = {
    (*bytes.fromhex(colour), 255): (*bytes.fromhex(below), 255)
    for ramp in RAMPS.values()
    for below, colour in pairwise(ramp)
}
ALL_LIT = {"lamplight": {"dark_windows": 0}}


def differs(one, other):
    return (one != other).any(axis=2)


def darkened(baked, *options):
    return differs(baked.render(*NOON, *options), baked.render("--plain", *options))


def bounds(mask):
    rows, columns = np.nonzero(mask)
    return columns.min(), rows.min(), columns.max() + 1, rows.max() + 1


def sunny(vector, **town):
    return Town(**town, recipe={"sun": {"day": vector}})


def lamplit(tmp_path, town, *options):
    """How much brighter each pixel is at night than it would be with no light."""
    town.recipe = ALL_LIT | town.recipe
    lit = town.build(tmp_path).render(*NIGHT, *options).astype(int)
    town.recipe["light"] = {"phases": {"night": {"lamps": False}}}
    return (lit - town.build(tmp_path).render(*NIGHT, *options)).sum(axis=2)


def test_plain_shows_neither(tmp_path):
    town = Town(houses=[House(2, 2, 3, 2, 2, front="N")], marks={(8, 8): "L"})
    unlit = town.build(tmp_path).render("--plain", *NIGHT), town.build(tmp_path).render("--plain")
    town.recipe = {"sun": True, "lamplight": True}
    baked = town.build(tmp_path)
    assert np.array_equal((baked.render("--plain", *NIGHT), baked.render("--plain")), unlit)


@pytest.mark.parametrize(("roof", "wall"), [(1, 3), (3, 1), (2, 2)])
def test_a_building_is_as_high_as_its_walls_and_as_deep_as_its_roof(tmp_path, roof, wall):
    baked = sunny([1, 0], houses=[House(2, 2, 3, roof, wall)]).build(tmp_path)
    assert bounds(shadow := darkened(baked)) == (40, 48 - 8 * roof, 40 + 8 * wall, 48)
    assert shadow.sum() == 64 * roof * wall


def test_a_pitched_roof_rises_by_at_most_half_its_depth(tmp_path):
    baked = sunny([1, 0], houses=[House(2, 2, 3, 2, 2, {"roof": "pitched"})]).build(tmp_path)
    assert 40 + 16 < bounds(darkened(baked))[2] <= 40 + 16 + 8


def test_the_outline_is_the_arts_and_not_the_cells(tmp_path):
    def shadow(gabled):
        house = House(2, 2, 3, 2, 2, gabled=gabled)
        return darkened(sunny([0, 1.5], houses=[house]).build(tmp_path))[48:]

    assert differs(shadow(True)[..., None], shadow(False)[..., None]).any()


def test_a_prop_is_its_picture_upright_on_its_lowest_row(tmp_path):
    shadow = darkened(sunny([0, 1], marks={(3, 3): "P"}).build(tmp_path))
    assert bounds(shadow) == (24, 32, 32, 48)
    assert (shadow[34].sum(), shadow[44].sum()) == (4, 8)  # the post, and the board


@pytest.mark.parametrize(
    ("vector", "reach"),
    [([0.5, 0.25], (48, 32, 80, 52)), ([-2, 1], (16, 32, 72, 64)), ([3, -1.5], (72, 8, 120, 48))],
)
def test_a_vector_is_the_reach_for_each_pixel_of_height(tmp_path, vector, reach):
    house = House(6, 2, 3, 2, 2)
    found = bounds(darkened(sunny(vector, houses=[house]).build(tmp_path)))
    assert np.abs(np.subtract(found, reach)).max() <= 1


def test_night_has_no_sun(tmp_path):
    town = Town(houses=[House(2, 2, 3, 2, 2)])
    unlit = town.build(tmp_path).render(*NIGHT)
    town.recipe = {"sun": True}
    assert np.array_equal(town.build(tmp_path).render(*NIGHT), unlit)


def test_a_pixel_is_shaded_once_and_by_one_step(tmp_path):
    """Two houses, a tree and the band all shade the same lawn."""
    town = sunny([2, 0.5], houses=[House(1, 2, 2, 2, 3), House(4, 4, 2, 2, 1)], marks={(7, 7): "T"})
    art = town.build(tmp_path).render("--plain")
    town.recipe["shadows"] = {"band": 3, "wall_foot": 0, "eave": 0}
    baked = town.build(tmp_path)
    band, noon = differs(baked.render("--plain"), art), baked.render(*NOON)
    assert (band & baked.shadow()).any()
    shaded = band | baked.shadow()
    assert [BELOW[tuple(pixel)] for pixel in art[shaded].tolist()] == [*map(tuple, noon[shaded])]
    assert np.array_equal(noon[~shaded], art[~shaded])


def test_a_shadow_falls_on_whatever_is_there(tmp_path):
    houses = [House(2, 1, 4, 1, 2), House(2, 4, 2, 1, 1), House(7, 1, 4, 1, 2)]
    town = sunny([0, 2], houses=houses, marks={(5, 5): "~", (4, 6): "B"})
    noon = town.build(tmp_path).render(*NOON)
    assert tuple(noon[44, 44]) == tuple(noon[38, 20]) == BELOW[SLATE]  # water, and a roof
    assert tuple(noon[52, 32]) == BELOW[GRASS]  # round the crate
    assert tuple(noon[20, 70]) == BRICK  # a body does not shade itself


def test_a_shadow_climbs_a_wall_to_the_right_height(tmp_path):
    """The sun is in the south. The ray over the low house's back falls 8 pixels on its way."""
    town = sunny([0, -2], houses=[House(2, 1, 3, 1, 3), House(2, 5, 3, 1, 2)])
    wall = darkened(town.build(tmp_path))[16:40, 24]
    assert abs(wall.sum() - 8) <= 1 and wall[-wall.sum() :].all()


def test_a_shadow_falls_on_a_walker(tmp_path):
    baked = sunny([2, 0], houses=[House(1, 2, 2, 4, 3)], size=(16, 12)).build(tmp_path)

    def walker(x):
        picture = baked.render(*NOON, "--walker", f"{x},7")
        return picture[differs(picture, baked.render(*NOON))][:, :3].mean()

    assert walker(5) < 0.9 * walker(13)


def test_light_multiplies_the_art(tmp_path):
    def night(colour):
        art = {"key": {"a": colour}, "pixels": "\n".join(["a" * 8] * 8)}
        recipe = ALL_LIT | {
            "light": {"phases": {"night": {"veil": {"colour": "000000", "alpha": 0}}}}
        }
        town = Town(marks={(8, 6): "L"}, tiles={"lawn": {"art": art}}, recipe=recipe)
        return town.build(tmp_path).render(*NIGHT)[58:, :, :3].astype(int)

    assert not night("000000").any()
    dark, light = night("402010"), night("804020")
    assert np.abs(2 * dark - light).max() <= 1 and np.ptp(light[..., 0]) > 40


def test_a_lamp_reaches_as_far_as_its_pool_says(tmp_path):
    town = Town(marks={(8, 6): "L"}, tiles={"lamp": {"pool": {"size": [100, 60]}}})
    assert np.abs(np.subtract(bounds(lamplit(tmp_path, town) > 0), (18, 25, 118, 85))).max() <= 4


def test_a_house_stops_light_and_its_front_takes_it(tmp_path):
    town = Town(houses=[House(4, 2, 3, 3, 2)], marks={(3, 8): "L", (2, 5): "L"})
    town.tiles = {"lamp": {"pool": {"size": [140, 140]}}}
    gain = lamplit(tmp_path, town)
    assert not gain[16:40, 32:56].any()  # the roof
    assert not gain[34:46, 57:66].any()  # behind the house
    assert gain[48:56, 32:56].all()


def test_a_bench_casts_a_shadow(tmp_path):
    gain = lamplit(tmp_path, Town(marks={(8, 6): "L", (9, 6): "B"}))
    assert gain[54, 83] < gain[54, 135 - 83]


def test_no_light_leaves_a_room(tmp_path):
    walls = {(6, y): "#" for y in range(12)}
    gain = lamplit(tmp_path, Town(marks=walls | {(5, 6): "L"}, map={"outdoors": False}))
    assert gain[:, :48].any() and not gain[:, 56:].any()


def test_lights_that_overlap_never_pass_the_brightest_band(tmp_path):
    def brightest(lamps):
        town = Town(marks={(7 + n, 6): "L" for n in range(lamps)})
        return lamplit(tmp_path, town)[57:].max()

    assert brightest(3) == brightest(1) > 0


def test_a_window_of_many_cells_throws_one_fan(tmp_path):
    glass = {"key": {"s": "slate/3"}, "pixels": "\n".join(["s" * 8] * 8)}
    town = Town(houses=[House(4, 1, 5, 1, 2, front="WNNNW")], tiles={"window": {"art": glass}})
    for row in lamplit(tmp_path, town)[32:44]:
        peak = row.argmax()
        smooth = np.maximum(row[1:], row[:-1])  # bands are dithered where they meet
        assert (
            row.any()
            and (np.diff(smooth[:peak]) >= 0).all()
            and (np.diff(smooth[peak:]) <= 0).all()
        )
    assert len(town.build(tmp_path).map.pools) == 1


def test_lamps_come_on_gradually_and_stay_until_it_is_light(tmp_path):
    baked = Town(marks={(8, 6): "L"}, recipe=ALL_LIT).build(tmp_path)
    light = baked.bundle.town.light
    starts = {phase.name: phase.from_minute for phase in light.phases}

    def gain(phase, share):
        minute = starts[phase] + int(light.fade_minutes * share)
        picture = baked.render("--time", f"{minute // 60:02}:{minute % 60:02}").astype(int)
        return (picture[58, 68] - picture[2, 2]).sum()

    assert gain("morning", 0.1) > gain("morning", 0.5) > gain("morning", 1) == 0
    assert gain("dusk", 0) == 0 < gain("dusk", 0.7) < gain("dusk", 1) < gain("night", 1)


@pytest.mark.parametrize("light", ["night", {"tint": [0.3, 0.3, 0.4]}, {"lamps": False}])
def test_no_hour_changes_a_map_with_a_light_of_its_own(tmp_path, light):
    town = Town(houses=[House(2, 2, 3, 2, 2)], marks={(8, 6): "L"}, map={"light": light})
    town.recipe = {"sun": True, "lamplight": True}
    baked = town.build(tmp_path)
    noon, dusk, night = (baked.render("--time", time) for time in ("12:00", "18:45", "23:30"))
    assert np.array_equal(noon, dusk) and np.array_equal(noon, night)
    assert np.array_equal(noon, baked.render("--plain")) == (light == {"lamps": False})


def fault(name, tmp_path, old="", new="", more="{}"):
    folder = shutil.copytree(SHARED / "faults" / name, tmp_path / name)
    recipe = (folder / "town/m.yaml").read_text("utf-8").replace(old, new)
    return Baked(write_project(folder, {"town/m.yaml": recipe, "town/more.yaml": more}))


@needs_shared
def test_the_band_gap_and_overshoot(tmp_path):
    more = "sun: true\nshadows: {band: 0}"
    shadow = fault("band-gap-and-overshoot", tmp_path, more=more).shadow()
    assert not shadow[:40].any()  # it starts below the roof's top, where the house meets the ground
    assert shadow[56:64, 32:36].all() and shadow[64:66, 4:32].all()


@needs_shared
def test_the_dusk_in_a_cave(tmp_path):
    baked = fault("dusk-in-cave", tmp_path, "outdoors: false", "outdoors: false, light: night")
    for name, is_same in (("cave", True), ("field", False)):
        pictures = (baked.render("--map", name, "--time", time) for time in ("12:00", "18:45"))
        assert np.array_equal(*pictures) == is_same


def test_a_recipe_without_the_keys_gives_the_releases_files():
    stored = ROOT / "tests/compatibility/format-1"
    build = build_project(stored)
    for name, pixels in build.bundle.images.items():
        assert np.array_equal(pixels, read_picture(stored / "out" / name))
    old, new = (
        json.loads((stored / "out/town.json").read_bytes()),
        json.loads(build.files["town.json"]),
    )
    assert new.keys() == old.keys() and new["tiles"] == old["tiles"]
    for name, tile_map in old["maps"].items():
        assert not {"light", "bodies", "sun", "lamplight", "flicker"} & new["maps"][name].keys()
        assert all(new["maps"][name][key] == tile_map[key] for key in ("layers", "lit", "pools"))
