"""Houses that are put together from several layers, with no kinds or only a layer's."""

import numpy as np
import pytest

from forge.compositor.full import Shot, draw_full
from forge.project import build_project
from tests.seasons.valley import SEASONS, as_pixels, has, is_snow, letters, save_png, view
from tests.sky.yard import sky_of
from tests.support import write_project


def sheet():
    """By the letter that stands for each tile in a layer."""
    art = letters(16)
    y, x = np.mgrid[:16, :16]
    return {
        ",": art["lawn"],
        ":": art["sand"],
        "R": art["roof"],
        "W": art["wall"],
        "D": np.where((abs(x - 7.5) < 7) & (y > 0), np.where(x == 10, "t", "s"), "."),
        "V": np.where(y < 12, art["roof"], "."),
        "^": np.where(y > 7, np.where(y == 15, "p", "f"), "."),
        "*": np.where((x % 6 > 2) & (y % 6 > 2) & (x < 13) & (y < 13), "f", "g"),
        "=": np.where((y > 3) & (y < 10), np.where(x % 4 < 2, "l", "L"), "."),
        "_": np.where(y < 3, "t", "."),
        "r": np.where((x < 7) & (y < 7), "s", np.where((x < 10) & (y < 10), "t", ".")),
        "-": np.where((y > 1) & (y < 14), np.where(y % 11 == 2, "t", "c"), "."),
        "B": np.where(y > 11, "t", np.where((y > 2) & (y < 7), "f", np.where(x % 4, "L", "l"))),
        "x": art["crate"],
    }


def layered(folder, *layers, kinds=""):
    tiles = sheet()
    apart = [part for tile in tiles.values() for part in (tile, np.full((16, 16), "."))]
    save_png(folder / "town/pack.png", as_pixels(np.hstack(apart)))
    ids = {letter: 2 * n + 1 for n, letter in enumerate(tiles)} | {".": 0}
    rows = layers[0].split()
    extent, size = f'width="{len(rows[0])}" height="{len(rows)}"', 'tilewidth="16" tileheight="16"'
    body = f'<tileset firstgid="1" name="pack" {size}><image source="pack.png"/></tileset>'
    for name, layer in zip("abc", layers, strict=False):
        data = ",".join(str(ids[letter]) for letter in "".join(layer.split()))
        body += f'<layer name="{name}" {extent}><data encoding="csv">{data}</data></layer>'
    tmx = f'<map orientation="orthogonal" {extent} {size}>{body}</map>'
    recipe = "seasons: true\nshadows: {band: 0}\n"
    recipe += f"maps: {{town: {{tiled: {{map: town.tmx, layers: {{{kinds}}}}}}}}}\n"
    write_project(folder, {"town/town.tmx": tmx, "town/town.yaml": recipe})
    return build_project(folder).bundle


GROUND = ",,,,, ,,,,, ,,,,, ,,,,, ,,,,, :::::"
HOUSE = "..... .RRR. .RRR. .WWW. .WWW. ....."


@pytest.mark.parametrize("season", SEASONS)
def test_a_door_of_the_streets_colour_is_left_alone(tmp_path, season):
    town = layered(tmp_path, GROUND, HOUSE, "..... ..... ..... ..... ..D.. .....")
    door = 2, 4, 1, 1
    assert (view(town, season, door) == view(town, "summer", door)).all()


def test_a_green_awning_does_not_turn(tmp_path):
    town = layered(tmp_path, GROUND, HOUSE, "..... ..... ..... ..... ..=.. .....")
    awning = 2, 4, 1, 1
    assert (view(town, "autumn", awning) == view(town, "summer", awning)).all()


def test_snow_goes_on_down_a_roof_that_overhangs_its_wall(tmp_path):
    town = layered(
        tmp_path, GROUND, HOUSE.replace("RRR", "...", 1), "..... ..... ..... .VVV. ..... ....."
    )
    assert is_snow(view(town, "winter", (2, 2, 1, 2)))[8:20].all()


def test_a_ridge_on_a_layer_of_its_own_is_part_of_the_roof(tmp_path):
    town = layered(
        tmp_path, GROUND, HOUSE, ".^^^. ..... ..... ..... ..... .....", kinds="c: overhead"
    )
    assert is_snow(view(town, "winter", (2, 0, 1, 2)))[10:15].all()


def test_flowers_on_a_layer_of_props_are_buried(tmp_path):
    town = layered(tmp_path, GROUND, "..... .*... .*... ..... ..... .....", kinds="b: prop")
    assert has(view(town, "summer"), "f").any()
    assert is_snow(view(town, "winter", (1, 1, 1, 2))).all()


def test_a_lawn_on_an_upper_layer_is_no_part_of_the_wall_on_it(tmp_path):
    wall = "..... _____ ..... ..... ..... ....."
    town = layered(
        tmp_path, GROUND.replace(",", ":"), GROUND.replace(":", "."), wall, kinds="c: wall"
    )
    assert is_snow(view(town, "winter", (0, 2, 5, 3))).all()


def test_a_narrow_path_with_an_outline_is_trodden(tmp_path):
    town = layered(tmp_path, GROUND, "..... ----- ..... ..... ..... .....")
    assert not has(view(town, "winter"), "c").any()


def terrace(folder):
    """Sand on a layer of objects, on sand. A crate stands on some, and another beside it."""
    sky = "wet: {puddles: 0}\nair: {clouds: {phases: []}}\n"
    sky += "weather: {states: [{name: damp, weights: 100, wet: 1}]}\n"
    write_project(folder, {"recipes/sky.yaml": sky})
    upper, crates = "..... .:r:. ..... ..... ....x .....", "..... ...x. " + "..... " * 4
    return layered(folder, GROUND.replace(",", ":"), upper, crates)


def test_rain_wets_ground_on_a_layer_of_objects_and_not_what_stands_on_it(tmp_path):
    town = terrace(tmp_path)
    assert town.town.maps["town"].layers[1].role == "object"
    dry = view(town, "summer")
    wet = draw_full(town, Shot("town", (0, 0, 80, 96)), sky_of(town.town, state="damp"))
    sand = np.unique(wet[has(dry, "s")], axis=0)
    assert len(sand) == 1 and (sand[0, :3] < dry[0, 0, :3]).all()
    assert (wet[20:32, 49:63] == dry[20:32, 49:63]).all() and has(dry, "t")[20:32, 49:63].all()


def test_the_corner_of_a_terrace_is_ground(tmp_path):
    town = layered(tmp_path, GROUND.replace(",", ":"), "..... ..r.. ..... ..... ..... .....")
    winter = view(town, "winter")
    assert (winter[16:23, 32:39] == winter[:7, :7]).all()


def test_a_flower_bed_at_the_foot_of_a_house_is_no_part_of_its_front(tmp_path):
    town = layered(tmp_path, GROUND, ".RRR. .RRR. .WWW. .WWW. .BBB. .....")
    summer, winter = (view(town, season, (1, 4, 3, 1)) for season in ("summer", "winter"))
    assert has(summer, "f").any() and not has(winter, "f").any() and not has(winter, "L").any()
    assert is_snow(view(town, "winter", (1, 0, 3, 2))).mean() > 0.7
