"""Snow on roofs and sills, on houses that are drawn whole."""

import numpy as np
import pytest

from forge.compiler.seasons.colours import LYING, SNOW, WINTER
from forge.compiler.seasons.ground import Lawn
from forge.compiler.seasons.standing import MotifArt, Patch, paint_motif
from tests.baking.towns import build
from tests.seasons.valley import COLOURS, as_pixels, drawn, has, is_snow, valley, view

WINDOW = 1, 2, 1, 1


def winter_colours(picture, *kinds):
    """`kinds` are by row of cells; with none, the house is a guess."""
    art = as_pixels(picture).view("<u4")[..., 0]
    cells = [(x, y) for y in range(len(art) // 16) for x in range(art.shape[1] // 16)]
    areas = [np.s_[y * 16 : y * 16 + 16, x * 16 : x * 16 + 16] for x, y in cells]
    patches = tuple(
        Patch(x, y, art[area].tobytes(), kinds[y] if kinds else "decor")
        for (x, y), area in zip(cells, areas, strict=True)
    )
    form, everyone = "building" if kinds else "house", tuple(range(len(cells)))
    years = paint_motif(MotifArt(form, "house", 16, patches, everyone, None, False), Lawn())
    for area, year in zip(areas, years, strict=True):
        art[area] = year[WINTER]
    return art


def in_winter(picture, *kinds):
    """Which pixels are snow."""
    return is_snow(winter_colours(picture, *kinds)[..., None].view(np.uint8))


def cottage():
    """A red roof of two rows of cells, on a cream wall."""
    y = np.mgrid[:48, :64][0]
    return np.where(y < 32, np.where(y % 5 == 0, "t", "f"), "c")


def test_a_roof_with_no_outline_gets_a_dark_rim_against_the_snow_behind_it():
    house = np.where(np.mgrid[:48, :64][0] < 32, "s", "c")
    roof = winter_colours(house, "roof", "roof", "wall")[:4]
    assert np.isin([*roof[0], *roof[:, 0], *roof[:, -1]], SNOW[:3]).all()
    assert np.isin(roof[1:, 1:-1], SNOW[LYING:]).all()


def test_snow_comes_right_up_to_a_chimney_among_tiles_that_are_drawn_in_ink():
    house = cottage()
    y, x = np.mgrid[:32, :64]
    house[:32] = np.where((y % 5 == 0) | (x % 5 == 0), "k", "f")
    house[47], house[10:20, 20:28] = "k", "b"
    snow = in_winter(house, "roof", "roof", "wall")
    assert (snow[6:24, 14:34] == (house != "b")[6:24, 14:34]).all()


def test_a_chimney_in_the_roofs_colours_keeps_its_outline_and_its_face():
    house = cottage()
    house[8:20, 20:32], house[10:20, 22:30] = "k", "f"
    snow = in_winter(house, "roof", "roof", "wall")
    assert not snow[house == "k"].any() and not snow[11:20, 22:30].any()
    assert snow[10, 23:29].all() and snow[8:20, 14:20].all()


def test_a_gable_of_two_layers_is_snowed_as_the_whole_that_it_makes():
    y = np.mgrid[:16, :16][0]
    front, verge = np.where(y > 3, "c", "."), np.where((y > 3) & (y < 10), "f", ".")
    roof, wall = (as_pixels(np.full((16, 16), key)).tobytes() for key in "fc")
    patches = [Patch(x, y, roof, "roof") for x in range(3) for y in range(2)]
    patches += [Patch(x, 2, wall, "wall") for x in range(3)]
    patches += [Patch(1, 1, as_pixels(np.where(y > 3, front, "f")).tobytes(), "roof")]
    patches += [Patch(1, 1, as_pixels(verge).tobytes(), "roof")]
    motif = MotifArt("building", "house", 16, tuple(patches), (9, 10), None, False)
    beneath, _ = paint_motif(motif, Lawn())
    assert is_snow(beneath[WINTER, :4, :, None].view(np.uint8)).all()


def test_snow_follows_a_gable_down_to_its_points():
    y, x = np.mgrid[:80, :32]
    ridge = abs(2 * x - 31) // 2
    house = np.where(y < ridge, ".", np.where(y < ridge + 32, "f", "c"))
    snow = in_winter(house)
    assert snow[(y > ridge + 2) & (y < ridge + 27) & (x > 0) & (x < 31)].all()
    assert not snow[house == "c"].any()


def test_snow_does_not_run_down_a_blank_strip_of_wall():
    house = np.vstack((np.full((32, 96), "s"), np.full((32, 96), "c")))
    house[0], house[32:56, 40:60] = "t", "s"
    snow = in_winter(house)
    assert snow[4:24, 4:92].all() and not snow[32:].any()


def test_a_flat_roof_ends_at_its_outline_though_the_wall_is_of_its_colour():
    house = np.vstack((np.full((36, 64), "s"), np.full((28, 64), "c")))
    house[0] = house[27] = "k"
    snow = in_winter(house)
    assert snow[4:20, 4:60].all() and not snow[27:].any()


def framed(side):
    """Glass in rows 4 to 9 of 16, with a bar down it, over a sill of two rows."""
    y, x = np.mgrid[:side, :side] * 16 // side
    is_glass = (abs(x - 7.5) < 4) & (y > 3) & (y < 10) & (x != 8)
    return np.where(is_glass, "b", np.where((abs(x - 7.5) < 5) & (y > 2) & (y < 12), "t", "c"))


@pytest.mark.parametrize("side", [16, 32])
@pytest.mark.parametrize("lit", [None, {"b": "y"}, {"b": "y", "t": "s"}])
def test_a_sill_has_a_thin_cap_and_the_glass_has_none(tmp_path, side, lit):
    recipe, unit = valley(side), side // 16
    recipe["tiles"]["window"] = {"kind": "window", "art": drawn(framed(side))}
    if lit:
        recipe["tiles"]["window"]["lit"] = {"swap": {COLOURS[a]: COLOURS[lit[a]] for a in lit}}
    town = build(tmp_path, recipe)
    sill = np.zeros((side, side), bool)
    sill[10 * unit : 11 * unit, 3 * unit : 13 * unit] = True
    summer, winter = (view(town, season, WINDOW) for season in ("summer", "winter"))
    assert is_snow(winter)[sill].all() and (winter[~sill] == summer[~sill]).all()


def test_a_glazed_door_has_no_sill(tmp_path):
    recipe = valley()
    recipe["tiles"]["window"] = {"kind": "door", "art": drawn(framed(16))}
    assert not is_snow(view(build(tmp_path, recipe), "winter", WINDOW)).any()


def test_a_dormer_has_snow_on_its_own_roof(tmp_path):
    y, x = np.mgrid[:16, :16]
    dormer = np.where((y >= abs(2 * x - 15) // 3 + 1) & (abs(x - 7.5) < 6), "t", ".")
    dormer[9:13, 6:10] = "b"
    recipe = valley(window={"art": drawn(dormer)})
    recipe["styles"]["hut"]["legend"]["N"] = ["roof", "window"]
    recipe["maps"]["town"]["buildings"]["house"]["plan"] = "RRR\nRNR\nWWW\n"
    winter = view(build(tmp_path, recipe), "winter", (1, 1, 1, 1))
    assert is_snow(winter)[2:4, 6:10].all() and has(winter, "b").sum() == 16
