"""Tiles get their kinds from the recipe, from enum tags and from their layers."""

import numpy as np

from tests.ldtk.support import PLAIN, build, cells, level, project, tiles, tileset
from tests.support import forge
from tests.tiled_import.support import png

FLOOR = tiles(cells([[0] * 4] * 3))
HOUSE = tiles(cells([[1, 1], [2, 3]]), "House")
FLAT = {"tiles.png": png(np.full((24, 32, 4), (90, 120, 80, 255), np.uint8))}


def tagged(**tags):
    return [{"enumValueId": tag, "tileIds": ids} for tag, ids in tags.items()]


def kinds(built):
    return {tile.name: tile.kind for tile in built.bundle.town.tiles if tile.kind and not tile.base}


def test_tags_make_a_house_that_is_baked_and_passes_the_check(tmp_path):
    sheet = tileset(
        enumTags=tagged(Roof=[1], Wall=[2, 3], Window=[3], Mossy=[2]),
        customData=[
            {"tileId": 3, "data": "lit: {swap: {5a7850: ffd98a}}\nprice: 3"},
            {"tileId": 2, "data": "a plain note"},
            {"tileId": 0, "data": '{"step": "soft"}'},
        ],
    )
    built = build(tmp_path, project(level(FLOOR, HOUSE), tilesets=[sheet]), files=FLAT)
    assert kinds(built) == {
        "Kit#0/as-ground": "ground",
        "Kit#1": "roof",
        "Kit#2": "wall",
        "Kit#3": "window",
    }
    village, by_name = (
        built.bundle.town.maps["village"],
        {t.name: t for t in built.bundle.town.tiles},
    )
    assert [band.at for band in village.shadows] == [(2, 0), (2, 1)]
    assert [lit.at for lit in village.lit] == [(1, 1)]
    assert by_name["Kit#0/as-ground"].properties == {"step": "soft"}
    assert by_name["Kit#2"].properties == {"data": "a plain note", "tags": ["Wall", "Mossy"]}
    assert by_name["Kit#3"].properties == {"price": 3, "tags": ["Wall", "Window"]}
    assert forge("build", tmp_path).exit_code == 0
    assert (checked := forge("check", tmp_path)).exit_code == 0, checked.output


def test_the_recipe_outranks_a_tag_and_a_tag_the_layer(tmp_path):
    recipe = """
        maps: {village: {ldtk: {project: game.ldtk, level: Village, layers: {House: prop}}}}
        tilesets: {Kit: {"0, tag Wet": water}}
    """
    sheet = tileset(enumTags=tagged(Decor=[1, 2], Wet=[1]))
    built = build(tmp_path, project(level(FLOOR, HOUSE), tilesets=[sheet]), recipe, FLAT)
    assert kinds(built) == {
        "Kit#0": "water",
        "Kit#1": "water",
        "Kit#2": "decor",
        "Kit#3/as-prop": "prop",
    }


def test_a_marked_building_needs_no_kinds(tmp_path):
    recipe = PLAIN.replace("}}}", ", buildings: {inn: {area: [0, 0, 2, 2]}}}}}")
    built = build(tmp_path, project(level(FLOOR, HOUSE)), recipe, FLAT)
    shadows = built.bundle.town.maps["village"].shadows
    assert [(band.at, band.building) for band in shadows] == [((2, 0), "inn"), ((2, 1), "inn")]
