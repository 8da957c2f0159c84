"""Damage to the seasons' images and to wet ground."""

import pytest

from tests.check.village import rules


def pixels(year, tile_id, image):
    (x, y), side = year.town["tiles"][tile_id]["at"], year.town["tile_size"]
    return year.image(image)[y - 1 : y + side + 1, x - 1 : x + side + 1]


def a_room(year):
    return next(one for one in year.town["maps"].values() if not one["outdoors"])


def test_the_year_as_built_is_sound(year):
    assert year.check() == []


def test_snow_indoors(year):
    floor = max(a_room(year)["layers"][0]["rows"][1])
    pixels(year, floor, "town-winter.png")[3, 3] = 250, 250, 255, 255
    assert "season-indoors" in rules(year.check())


def test_a_lit_overlay_that_changes(year):
    pixels(year, year.map["lit"][0]["night"], "town-autumn.png")[3, 3] = 1, 2, 3, 255
    assert "season-indoors" in rules(year.check())


def test_a_light_whose_art_is_gone(year):
    lamp = next(n for n, tile in enumerate(year.town["tiles"]) if "lit" in tile)
    for image in ("town-winter.png", "town-shaded-winter.png"):
        pixels(year, lamp, image)[:] = 0
    assert rules(year.check()) == {"season-glass"}


def test_a_twin_with_another_alpha(year):
    pixels(year, year.id("path"), "town-shaded-spring.png")[3, 3, 3] = 128
    assert rules(year.check()) == {"sun-colour"}


@pytest.mark.parametrize("image", ["town-winter.png", "town-shaded.png", "town-shaded-autumn.png"])
def test_a_broken_border(year, image):
    pixels(year, year.id("path"), image)[0, 3] = 1, 2, 3, 255
    (found,) = year.check()
    assert (found["rule"], image in found["message"]) == ("atlas-border", True)


@pytest.mark.parametrize(("name", "rule"), [("sun", "sun-colour"), ("lamplight", "lamp-bands")])
def test_a_seasons_own_light_tiles(year, name, rule):
    own = year.images[f"{name}-winter.png"] = year.image(f"{name}.png").copy()
    year.town["seasons"]["winter"][f"{name}.png"] = f"{name}-winter.png"
    year.town["files"].append(f"{name}-winter.png")
    assert year.check() == []
    y, x = (places[0] for places in own[..., 3].nonzero())
    own[y, x] = 3, 2, 1, 128
    assert rules(year.check()) == {rule}


def test_a_puddle_under_a_roof(year):
    cell = next(iter(year.map["buildings"].values()))["at"]
    year.light_tile(year.map["wet"], cell, "wet.png")[2, 2] = 0, 150, 150, 255
    assert rules(year.check()) == {"wet-stray"}


def test_a_wet_room(year):
    width, height = a_room(year)["size"]
    a_room(year)["wet"] = [[1] * width] * height
    assert rules(year.check()) == {"wet-stray"}
