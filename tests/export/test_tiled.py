"""Tiled's own renderer and pytmx, on the Tiled export."""

import json
import os
import shutil
import subprocess

import numpy as np
import pygame
import pytest
from msgspec.structs import replace
from PIL import Image
from pytmx import TiledMap

from forge.export import export_files
from forge.export.names import file_stems
from tests.export.support import (
    FLAG,
    INN,
    QUAY,
    ROOM,
    assert_phase,
    assert_same,
    blending_slack,
    by_day,
    in_phase,
    python_of,
)
from tests.sky import lit_yard
from tests.support import read_picture, require, write_project


def rasterize(file, *options):
    program = require(shutil.which("tmxrasterizer"), "Tiled")
    picture = file.with_name("picture.png")
    picture.unlink(missing_ok=True)
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen", "LC_ALL": "C.UTF-8"}
    command = [program, "--no-smoothing", *options, file, picture]
    subprocess.run(command, env=environment, check=True, capture_output=True, timeout=60)
    return read_picture(picture)


@pytest.fixture
def game(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    pygame.display.set_mode((1, 1))
    yield python_of("tiled.md")
    pygame.display.quit()


def draw(game, tmx, time_ms=0):
    size = tmx.width * tmx.tilewidth, tmx.height * tmx.tileheight
    screen = pygame.Surface(size, pygame.SRCALPHA)
    game["draw_map"](screen, tmx, time_ms)
    return np.frombuffer(pygame.image.tobytes(screen, "RGBA"), np.uint8).reshape(*size[::-1], 4)


def with_town(bundle, folder, **changes):
    """The Tiled export of the map `town`, changed."""
    maps = {"town": replace(bundle.town.maps["town"], **changes)}
    changed = replace(bundle, town=replace(bundle.town, maps=maps))
    return write_project(folder, export_files(changed, ["tiled"])) / "tiled" / "town.tmx"


@pytest.mark.parametrize("extension", ["tmx", "tmj"])
def test_tiled_draws_the_plain_picture(exported, tmp_path, extension):
    folder = exported.alone("tiled", tmp_path)
    for name, stem in file_stems(exported.bundle.town.maps).items():
        assert_same(rasterize(folder / f"{stem}.{extension}"), by_day(exported.bundle, name))


def test_tiled_draws_night_when_its_image_is_swapped(harbour, tmp_path):
    folder = harbour.alone("tiled", tmp_path)
    shutil.copy(folder / "phases" / "night.png", folder / "town.png")
    for name, stem in file_stems(harbour.bundle.town.maps).items():
        assert_same(rasterize(folder / f"{stem}.tmx"), in_phase(harbour.bundle, name, "night"))


def test_pytmx_gives_the_plain_picture(exported):
    def load_image(filename, colour_key, **options):
        image = Image.fromarray(read_picture(filename))
        return lambda rect, flags: image.crop((*rect[:2], rect[0] + rect[2], rect[1] + rect[3]))

    for name, stem in file_stems(exported.bundle.town.maps).items():
        tmx = TiledMap(exported.out / "tiled" / f"{stem}.tmx", image_loader=load_image)
        picture = Image.new("RGBA", (tmx.width * tmx.tilewidth, tmx.height * tmx.tileheight))
        for index in tmx.visible_tile_layers:
            for x, y, image in tmx.layers[index].tiles():
                picture.alpha_composite(image, (x * tmx.tilewidth, y * tmx.tileheight))
        assert_same(np.array(picture), by_day(exported.bundle, name))


def test_pygame_draws_day_and_night(exported, game, tmp_path):
    folder = exported.alone("tiled", tmp_path)
    for name, stem in file_stems(exported.bundle.town.maps).items():
        day = game["load_map"](folder / f"{stem}.tmx")
        assert day.properties["map"] == name
        slack = blending_slack(exported.bundle, name)
        assert_same(draw(game, day), by_day(exported.bundle, name), slack)
        night = game["load_map"](folder / f"{stem}.tmx", folder / "phases" / "night.png")
        assert_phase(draw(game, night), exported.bundle, name, "night")


@pytest.mark.parametrize("extension", ["tmx", "tmj"])
def test_tiled_shows_a_light_layer_only_when_asked(lit, extension):
    file = lit.out / "tiled" / f"town.{extension}"
    assert_same(rasterize(file), by_day(lit.bundle, "town"))
    shown = rasterize(file, "--ignore-visibility", "--show-layer", "light+day")[..., 3] > 0
    assert shown[160:176, 160:176].all() and shown[160:176, 192:200].all()
    assert shown.sum() == 16 * 24


def test_a_light_layer_is_exact_on_a_middle_grey(lit, game):
    def on_grey(stem, layer, tint, cell):
        tmx = game["load_map"](lit.out / "tiled" / f"{stem}.tmx")
        tile = tmx.get_tile_image(*cell, tmx.layers.index(tmx.get_layer_by_name(layer)))
        *colour, alpha = np.array(tile.get_at((8, 8))) / 255
        return (np.array(tint) * (1 - alpha) + np.array(colour) * 2 * alpha).tolist()

    step = np.frombuffer(bytes.fromhex(lit.bundle.town.shadows.off_ramp), np.uint8) / 255
    dusk, night, flame = (1, 0.78, 0.61), (0.5, 0.58, 0.9), [1.25, 1, 0.5]
    for given, wanted in [
        (("town", "light+dusk", dusk, lit_yard.DUSK_CELL), step * lit_yard.DUSK_SHADE),
        (("town", "light+night", night, lit_yard.LAMP_CELL), flame),
        (("room", "light+day", (1, 1, 1), lit_yard.ROOM_CELL), lit_yard.PATCH),
        (("cave", "light", (1, 1, 1), lit_yard.ROOM_CELL), flame),
        (("cave", "light", (1, 1, 1), (3, 2)), lit_yard.CAVE_TINT),
    ]:
        assert on_grey(*given) == pytest.approx(list(wanted), abs=0.01)


def test_pygame_shows_one_phases_light(lit, game):
    file, atlas = lit.out / "tiled" / "town.tmx", lit.out / "tiled" / "phases" / "night.png"
    unlit, shown = (draw(game, game["load_map"](file, atlas, phase)) for phase in (None, "night"))
    changed = (unlit != shown).any(axis=2)[8::16, 8::16]
    assert np.array_equal(changed, lit.bundle.town.maps["town"].lamplight["evening"] != 0)


def test_no_sheet_of_light_is_larger_than_the_atlas(lit, game, tmp_path):
    """A game may hand the same phase's atlas to every tileset."""
    bundle, street = lit.bundle, lit.bundle.town.maps["town"]
    masks = np.random.default_rng(0).integers(0, 2, (48 * 16, 24 * 16, 1), np.uint8).repeat(4, 2)
    noise = replace(bundle, images=bundle.images | {"sun.png": masks * 255})
    tiles = np.arange(48 * 24, dtype=np.int32).reshape(2, 24, 24)
    file = with_town(noise, tmp_path, sun=street.sun | {"day": tiles[0], "dusk": tiles[1]})
    tmx = game["load_map"](file)
    atlas, *sheets = tmx.tilesets
    assert len(sheets) > 1
    assert all(sheet.width <= atlas.width and sheet.height <= atlas.height for sheet in sheets)
    shown = rasterize(file, "--ignore-visibility", "--show-layer", "light+dusk")
    assert np.array_equal(shown[-160:, :, 3] > 0, masks[-160:, :, 3] > 0)


def test_without_baked_light_there_are_no_light_layers(harbour):
    tmx = TiledMap(harbour.out / "tiled" / "town.tmx")
    assert [tileset.name for tileset in tmx.tilesets] == ["town"]
    assert not [name for name in tmx.layernames if name.startswith("light")]


def test_pytmx_plays_animations(harbour, game):
    tmx = game["load_map"](harbour.out / "tiled" / "town.tmx")
    assert (by_day(harbour.bundle, "town", 45) != by_day(harbour.bundle, "town")).any()
    for tick in (15, 45, 60, 93):
        assert_same(draw(game, tmx, tick * 1000 // 60), by_day(harbour.bundle, "town", tick))


def test_collision_tiles_and_obstacles_both_match_what_blocks(exported, game):
    town = exported.bundle.town
    for name, stem in file_stems(town.maps).items():
        tmx = game["load_map"](exported.out / "tiled" / f"{stem}.tmx")
        blocked, side = town.maps[name].blocked, town.tile_size
        covered = np.zeros(blocked.shape, int)
        for box in game["obstacles"](tmx):
            covered[box.top // side : box.bottom // side, box.left // side : box.right // side] += 1
        assert (covered == blocked).all()
        marked = [
            [bool(gid) and tmx.get_tile_properties_by_gid(gid)["collides"] for gid in row]
            for row in tmx.get_layer_by_name("collision").data
        ]
        assert marked == blocked.tolist()


def test_objects_and_properties(harbour):
    tmx = TiledMap(harbour.out / "tiled" / "town.tmx")

    def group(name):
        return [(o.name, o.x, o.y, o.width, o.height) for o in tmx.get_layer_by_name(name)]

    assert group("arrival") == [("arrival", 16, 40, 8, 8)]
    assert group("places") == [(QUAY, 96, 24, 16, 24), ("well", 40, 40, 8, 8)]
    assert group("footprints") == [(INN, 8, 8, 24, 24), ("shed", 48, 8, 16, 16)]
    assert group("chimneys") == [("chimney", 19, 8, 0, 0)]
    assert group("anchors") == [("nest", 26, 27, 0, 0)]
    assert group("fog") == [("fog", 80, 8, 8, 8)]
    assert group("fireflies") == [("fireflies", 0, 32, 24, 16)]

    (lamp,) = [pool for pool in tmx.get_layer_by_name("pools") if pool.name == "lamp"]
    assert (lamp.x + lamp.width / 2, lamp.y + lamp.height / 2) == (60, 42)
    assert lamp.properties == {"red": 0.7, "green": 0.52, "blue": 0.24}

    (door,) = [door for door in tmx.get_layer_by_name("doors") if "to" in door.properties]
    assert (door.x, door.y, door.building, door.to) == (16, 24, INN, ROOM)
    assert (door.arrive_x, door.arrive_y) == (2, 2)
    assert TiledMap(harbour.out / "tiled" / f"{door.to_stem}.tmx").properties["map"] == ROOM

    inn = tmx.get_layer_by_name("footprints")[0]
    assert inn.properties == {"style": "hut", "beds": 3, "user_type": "inn"}
    assert tmx.properties == {
        "map": "town",
        "outdoors": True,
        "big": "5000000000",
        "music": 'waves\n\t"&"',
        "user_width": "wide",
    }
    tiles = {tile["name"]: tile for tile in tmx.tile_properties.values()}
    assert tiles[FLAG]["kind"] == "decor"
    own = {"speed": 1.5, "soft": True, "cost": 2, "sounds": '["a","b"]', "note": ""}
    assert tiles["lawn"].items() >= (own | {"user_source": "seed", "user_name": "turf"}).items()


def test_both_formats_hold_the_same_objects(harbour):
    tmx = TiledMap(harbour.out / "tiled" / "town.tmx")
    tmj = json.loads((harbour.out / "tiled" / "town.tmj").read_bytes())
    fields = ("id", "name", "type", "x", "y", "width", "height")
    assert [
        ([o[field] for field in fields], {p["name"]: p["value"] for p in o.get("properties", [])})
        for layer in tmj["layers"]
        for o in layer.get("objects", [])
    ] == [([getattr(o, field) for field in fields], o.properties) for o in tmx.objects]


def test_no_property_name_upsets_pytmx(harbour, tmp_path):
    loaded = TiledMap(harbour.out / "tiled" / "town.tmx")
    words = [*dir(loaded), *dir(next(loaded.objects)), "map", "style", "user_map", "user_id"]
    own = {word: number for number, word in enumerate(dict.fromkeys(words))}
    shed = replace(harbour.bundle.town.maps["town"].buildings["shed"], properties=own)
    tmx = TiledMap(with_town(harbour.bundle, tmp_path, properties=own, buildings={"shed": shed}))
    for found in (tmx.properties, tmx.get_object_by_name("shed").properties):
        assert set(found.values()) >= set(own.values())
        assert found["user_id"] == own["user_id"]


def test_a_layer_named_like_one_of_ours_keeps_its_name(harbour, tmp_path):
    first, second, *rest = harbour.bundle.town.maps["town"].layers
    layers = [replace(first, name="collision"), replace(second, name="doors"), *rest]
    tmx = TiledMap(with_town(harbour.bundle, tmp_path, layers=layers))
    assert tmx.get_layer_by_name("collision").role == "ground"
    assert tmx.get_layer_by_name("+collision").role == "collision"
    assert {door.type for door in tmx.get_layer_by_name("+doors")} == {"door"}


def test_characters_that_xml_cannot_hold_are_replaced(harbour, tmp_path):
    tmx = TiledMap(with_town(harbour.bundle, tmp_path, properties={"odd": "a\0\x1b\uffff\r\x85b"}))
    assert tmx.properties["odd"] == "a\ufffd\ufffd\ufffd\r\x85b"
