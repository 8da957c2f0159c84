"""With no kinds given, a level looks like a plain drawing of its JSON."""

import json

import numpy as np
import pytest
from PIL import Image

from forge.project import build_project
from tests.decode import aseprite_writer as aseprite
from tests.ldtk.support import (
    SIDE,
    auto_tiles,
    build,
    cells,
    int_grid,
    level,
    picture,
    plain_drawing,
    project,
    tile,
    tiles,
    tileset,
)
from tests.support import SHARED, needs_shared, write_project
from tests.tiled_import.support import noise, png

FLOOR = tiles(cells([[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11]]))
SAMPLE = SHARED / "samples/ldtk-topdown/app/extraFiles/samples/Typical_TopDown_example.ldtk"


def drawing(folder, name="Village"):
    return plain_drawing(folder / "town/game.ldtk", name)


def scattered(random, sheet, count=25):
    """Anywhere, also stacked and over the level's edge."""
    pitch = sheet["tileGridSize"] + sheet["spacing"]
    return [
        {
            "px": (random.integers(-2, 11, 2) * random.choice([1, 4, 4, SIDE])).tolist(),
            "src": (random.integers(0, 3, 2) * pitch + sheet["padding"]).tolist(),
            "f": int(random.integers(4)),
            "a": 1,
        }
        for _ in range(count)
    ]


@pytest.mark.parametrize("seed", range(6))
def test_tiles_of_any_size_anywhere(tmp_path, seed):
    random = np.random.default_rng(seed)
    sheets = [
        tileset(),
        tileset(2, "Small", "other.png", (64, 64), 4, padding=3, spacing=2),
        tileset(3, "Odd", "other.png", (64, 64), 5),
        tileset(4, "Large", "other.png", (64, 64), 16, spacing=1),
    ]
    layers = [
        (auto_tiles if random.random() < 0.5 else tiles)(
            scattered(random, sheet),
            sheet["identifier"],
            sheet["uid"],
            grid=sheet["tileGridSize"],
            offset=random.integers(-9, 9, 2).tolist(),
        )
        for sheet in (sheets[n] for n in random.permutation(4))
    ]
    document = project(level(*layers, size=(6, 5)), tilesets=sheets)
    built = build(tmp_path, document, files={"other.png": png(noise(64, 64, 1))})
    assert built.bundle.town.tile_size == SIDE
    assert np.array_equal(picture(built), drawing(tmp_path))


def test_a_tiles_alpha_times_its_layers(tmp_path):
    glass = auto_tiles([tile(0, 0, 5, a=0.5), tile(11, 3, 6, f=1)], opacity=0.8)
    built = build(tmp_path, project(level(glass)))
    assert set(picture(built)[..., 3].ravel()) == {0, 102, 204}
    assert np.array_equal(picture(built), drawing(tmp_path))


def test_an_int_grid_is_drawn_only_by_its_tiles_and_a_hidden_layer_not_at_all(tmp_path):
    ones = np.ones((3, 4), int)
    ruled = int_grid(ones, "Ruled", uid=1, autoLayerTiles=[tile(8, 8, 1), tile(8, 8, 2)])
    hidden = tiles(cells([[7]]), "Sketch", visible=False)
    built = build(tmp_path, project(level(ruled, int_grid(ones), hidden)))
    assert picture(built).any() and not picture(built)[:SIDE].any()
    assert np.array_equal(picture(built), drawing(tmp_path))
    assert any("the hidden layer 'Sketch'" in found.message for found in built.warnings)


def test_a_level_that_is_no_whole_number_of_cells_is_rounded_up(tmp_path):
    built = build(tmp_path, project(level(FLOOR, pxWid=29, pxHei=17)))
    assert built.bundle.town.maps["village"].size == (4, 3)
    assert np.array_equal(picture(built)[:17, :29], drawing(tmp_path))


def test_the_recipe_may_choose_among_the_layers_grids(tmp_path):
    document = project(level(FLOOR, int_grid(np.zeros((6, 8), int), grid=4)))
    built = build(tmp_path, document, "{tile_size: 4, maps: {all: {ldtk: game.ldtk}}}")
    assert built.bundle.town.maps["Village"].size == (8, 6)
    assert np.array_equal(picture(built, "Village"), drawing(tmp_path))


def test_the_cells_follow_the_tiles_and_not_an_unused_default(tmp_path):
    built = build(tmp_path, project(level(FLOOR), defaultGridSize=16))
    assert built.bundle.town.tile_size == SIDE


def test_a_pivot_places_tiles_that_are_larger_than_their_grid(tmp_path):
    sheets, pivot = [tileset(grid=16)], {"Floor": {"tilePivotX": 0.5, "tilePivotY": 1}}
    document = project(level(tiles([tile(8, 16)])), tilesets=sheets, layers=pivot)
    shown = picture(build(tmp_path, document))
    build(tmp_path, project(level(tiles([tile(4, 8)])), tilesets=sheets))
    assert np.array_equal(shown, drawing(tmp_path))


def test_a_tile_may_reach_past_its_image_and_the_image_may_grow(tmp_path):
    document = project(level(FLOOR), tilesets=[tileset(size=(29, 20))])
    for size in ((29, 20), (50, 40)):
        built = build(tmp_path, document, files={"tiles.png": png(noise(*size))})
        assert np.array_equal(picture(built), drawing(tmp_path))


def test_an_aseprite_sheet(tmp_path):
    build(tmp_path, project(level(FLOOR)))
    expected = drawing(tmp_path)
    sheet = aseprite.sprite((32, 24), [aseprite.layer("art"), aseprite.cel(0, noise(32, 24))])
    document = project(level(FLOOR), tilesets=[tileset(image="art/kit.aseprite")])
    built = build(tmp_path, document, files={"art/kit.aseprite": sheet})
    assert np.array_equal(picture(built), expected)


def test_levels_in_files_of_their_own_are_followed(tmp_path):
    listed = level(FLOOR) | {"layerInstances": None, "externalRelPath": "game/Village.ldtkl"}
    document = project(level(FLOOR)) | {"levels": [listed]}
    built = build(tmp_path, document, files={"game/Village.ldtkl": json.dumps(level(FLOOR))})
    assert np.array_equal(picture(built), drawing(tmp_path))
    names = ("game.ldtk", "game/Village.ldtkl", "tiles.png")
    assert {tmp_path / "town" / name for name in names} <= built.inputs


@pytest.mark.parametrize("mode", ["Cover", "Repeat"])
def test_a_background_image(tmp_path, mode):
    image = noise(10, 6, 2)
    image[image[..., 3] == 0] = 0
    if mode == "Cover":
        place = {"cropRect": [1, 0, 8, 6], "scale": [4, 4], "topLeftPx": [0, 0]}
        expected = image[:, 1:9].repeat(4, 0).repeat(4, 1)
    else:
        place = {"cropRect": [0, 0, 10, 6], "scale": [1, 1], "topLeftPx": [11, 9]}
        expected = np.tile(image, (9, 9, 1))[3:27, 9:41]
    fields = {"bgRelPath": "sky.png", "bgPos": mode, "__bgPos": place}
    document = project(level(tiles([tile(8, 8)]), **fields))
    built = build(tmp_path, document, files={"sky.png": png(image)})
    under = Image.fromarray(expected.copy())
    under.alpha_composite(Image.fromarray(drawing(tmp_path)))
    assert np.array_equal(picture(built), np.array(under))


def test_the_background_colour_is_drawn_if_asked(tmp_path):
    recipe = "maps: {all: {ldtk: {project: game.ldtk, background: all}}}"
    built = build(tmp_path, project(level(FLOOR)), recipe)
    expected = drawing(tmp_path)
    expected[expected[..., 3] == 0] = (0x40, 0x60, 0x80, 255)
    assert np.array_equal(picture(built, "Village"), expected)


@needs_shared
def test_ldtks_own_top_down_sample(tmp_path):
    recipe = json.dumps({"maps": {"all": {"ldtk": str(SAMPLE)}}})
    built = build_project(write_project(tmp_path, {"town/all.yaml": recipe}))
    maps = built.bundle.town.maps
    assert [len(one.entities) for one in maps.values()] == [8, 8, 5]
    for name in maps:
        assert np.array_equal(picture(built, name), plain_drawing(SAMPLE, name))
