import numpy as np
import pytest

from tests.scene.support import lay_out, wholes
from tests.support import SHARED, needs_shared
from tests.tiled_import.support import FLIP_X, SIDE, layer, png, tiled_map, write

# Ids in a map are one higher than on the sheet, which has 4 columns.
GRASS, RAIL, RED_ROOF, BLUE_ROOF, WALL, BARREL = 3, 4, 9, 12, 11, 7
KINDS = "{2: ground, '0, 1, 4, 5, 3, 6': prop, '8, 11': roof, 10: wall}"


def sheet():
    pixels = np.zeros((3 * SIDE, 4 * SIDE, 4), np.uint8)

    def cell(gid):
        y, x = divmod(gid - 1, 4)
        return pixels[y * SIDE : (y + 1) * SIDE, x * SIDE : (x + 1) * SIDE]

    pixels[:16, :16] = 0, 40, 0, 255  # a tree of 2x2 tiles, outlined, that fills them
    pixels[1:15, 1:15] = 40, 160, 40, 255
    pixels[0, :3] = pixels[0, 13:16] = 0
    cell(BARREL)[:], cell(BARREL)[1:-1, 1:-1] = (30, 20, 0, 255), (150, 100, 50, 255)
    cell(RAIL)[3:6] = 150, 100, 50, 255
    for gid, colour in {GRASS: 0x80C080, RED_ROOF: 0xC04040, BLUE_ROOF: 0x4040C0, WALL: 0}.items():
        cell(gid)[:] = *colour.to_bytes(3), 255
    return png(pixels)


def found(folder, *layers, marks="{}"):
    ground = layer(np.full(np.shape(layers[0]), GRASS))
    document = tiled_map(ground, *(layer(rows, f"things{n}") for n, rows in enumerate(layers)))
    recipe = f"maps: {{village: {{tiled: {{map: village.tmx, buildings: {marks}}}}}}}\n"
    recipe += f"tilesets: {{kit: {KINDS}}}\n"
    return wholes(lay_out(write(folder, document, recipe, {"tiles.png": sheet()}))[0])


def test_trees_that_touch_are_each_one_prop_across_layers_and_flips(tmp_path):
    trunks = [[0, 0, 0, 0], [5, 6, 6 | FLIP_X, 5 | FLIP_X], [0, 0, 0, 0], [5, 6, 0, 0]]
    crowns = [[1, 2, 2 | FLIP_X, 1 | FLIP_X], [0, 0, 0, 0], [1, 2, 0, 0], [0, 0, 0, 0]]
    assert found(tmp_path, trunks, crowns) == [
        ("prop", 0, 0, 2, 2),
        ("prop", 0, 2, 2, 2),
        ("prop", 2, 0, 2, 2),
    ]


def test_a_repeated_tile_is_a_fence_unless_an_outline_parts_it(tmp_path):
    rows = [[RAIL] * 3, [0] * 3, [BARREL] * 3]
    barrels = [("prop", x, 2, 1, 1) for x in range(3)]
    assert found(tmp_path, rows) == [("fence", 0, 0, 3, 1), *barrels]


TERRACE = [
    [RED_ROOF, RED_ROOF, BLUE_ROOF, BLUE_ROOF],
    [WALL, WALL, WALL, WALL],
    [RED_ROOF, RED_ROOF, 0, 0],
    [WALL, WALL, 0, 0],
]


def test_houses_that_only_touch_are_parted(tmp_path):
    corners = [(0, 0), (0, 2), (2, 0)]
    assert found(tmp_path, TERRACE) == [("building", *corner, 2, 2) for corner in corners]


def test_a_marked_building_stays_one(tmp_path):
    assert found(tmp_path, TERRACE, marks="{inn: {area: [0, 0]}}") == [("building", 0, 0, 4, 4)]


def guessed(folder, rows, switch="sun: true", name="things"):
    document = tiled_map(layer(np.full(np.shape(rows), GRASS)), layer(rows, name))
    recipe = f"{switch}\nmaps: {{village: {{tiled: village.tmx}}}}\n"
    return wholes(lay_out(write(folder, document, recipe, {"tiles.png": sheet()}))[0])


# A house with a path to its door, a tree, and a patch of other ground.
BARE = [
    [RED_ROOF] * 3 + [0, 1, 2, 0, BLUE_ROOF, BLUE_ROOF, BLUE_ROOF],
    [RED_ROOF] * 3 + [0, 5, 6, 0, BLUE_ROOF, BLUE_ROOF, BLUE_ROOF],
    [WALL] * 3 + [0, 0, 0, 0, BLUE_ROOF, BLUE_ROOF, BLUE_ROOF],
    [0, GRASS] + [0] * 8,
]


def test_with_no_kinds_a_house_and_a_tree_stand_and_a_pond_does_not(tmp_path):
    assert guessed(tmp_path, BARE) == [("building", 0, 0, 3, 3), ("prop", 4, 0, 2, 2)]


@pytest.mark.parametrize(("top", "stands"), [((128, 192, 128), False), ((200, 60, 60), True)])
def test_a_ledge_with_the_ground_drawn_into_its_tiles_lies_flat(tmp_path, top, stands):
    pixels = np.full((2 * SIDE, 4 * SIDE, 4), (128, 192, 128, 255), np.uint8)
    pixels[:, : 2 * SIDE, :3], pixels[-3:, : 2 * SIDE, :3] = top, (90, 60, 40)
    document = tiled_map(layer([[GRASS] * 2] * 2), layer([[1, 0], [5, 6]], "things"))
    recipe = "sun: true\nmaps: {village: {tiled: village.tmx}}\n"
    scene, _ = lay_out(write(tmp_path, document, recipe, {"tiles.png": png(pixels)}))
    assert wholes(scene) == [("prop", 0, 0, 2, 2)] * stands


@pytest.mark.parametrize(("entries", "sort"), [("{}", "building"), ("{8: prop}", "prop")])
def test_a_house_on_a_layer_of_props_is_a_house_unless_its_tiles_say_not(tmp_path, entries, sort):
    pixels = np.zeros((3 * SIDE, 4 * SIDE, 4), np.uint8)
    pixels[:, : 3 * SIDE], pixels[2 * SIDE :, : 3 * SIDE, :3] = (190, 60, 60, 255), 220
    document = tiled_map(layer([[1, 2, 3], [5, 6, 7], [9, 10, 11]], "things"))
    recipe = "maps: {village: {tiled: {map: village.tmx, layers: {things: prop}}}}\n"
    recipe += f"tilesets: {{kit: {entries}}}\n"
    scene, _ = lay_out(write(tmp_path, document, recipe, {"tiles.png": png(pixels)}))
    assert wholes(scene) == [(sort, 0, 0, 3, 3)]


@pytest.mark.parametrize("changes", [{"switch": ""}, {"name": "Ground 2"}])
def test_nothing_is_guessed_without_light_or_on_a_layer_of_ground(tmp_path, changes):
    assert guessed(tmp_path, BARE, **changes) == []


@needs_shared
@pytest.mark.parametrize(
    "whole",
    [("building", 15, 12, 7, 5), ("building", 22, 13, 4, 4), ("prop", 8, 23, 3, 3)],
    ids=["a house", "the house that touches it", "the fountain"],
)
def test_cotton_town(whole):
    assert whole in wholes(lay_out(SHARED / "towns/cotton")[0])
