"""Entities, fields, IntGrids and worlds reach town.json."""

import numpy as np
import pytest

from forge.bundle.game_data import DataGrid, EntityTile, WorldPlace
from tests.ldtk.support import (
    SIDE,
    build,
    cells,
    entities,
    entity,
    field,
    int_grid,
    level,
    picture,
    project,
    tiles,
    tileset,
)
from tests.tiled_import.support import noise

FLOOR = tiles(cells([[0] * 4] * 3))
WHOLE = "maps: {all: {ldtk: game.ldtk}}"


def recipe(own="", beside=""):
    return f"maps: {{village: {{ldtk: {{project: game.ldtk, level: Village, {own}}}, {beside}}}}}"


def village(built):
    return built.bundle.town.maps["village"]


def rules(built):
    return [found.rule for found in built.warnings]


def reference(iid, level_name):
    return {"entityIid": iid, "layerIid": "", "levelIid": f"iid-{level_name}", "worldIid": ""}


def test_an_entity_with_every_sort_of_field(tmp_path):
    fields = [
        field("Name", "String", "Ada <b>"),
        field("speed", "Float", 2.0),
        field("coat", "Color", "#ff8800"),
        field("bag", "Array<LocalEnum.Item>", ["Key", None]),
        field("route", "Array<Point>", [{"cx": 1, "cy": 2}]),
        field("pet", "EntityRef", reference("Cat-0-0", "Village")),
        field("foes", "Array<EntityRef>", [reference("Bat-0-0", "Cave")]),
    ]
    guard = entity("Guard", (12, 16), (8, 12), (0.5, 1), fields, (8, 8, 8, 8), __tags=["actor"])
    home = level(
        FLOOR,
        entities(guard, entity("Cat", (0, 0)), offset=(1, 2)),
        fieldInstances=[field("music", "FilePath", "../calm.ogg")],
    )
    cave = level(FLOOR, entities(entity("Bat", (0, 0))), name="Cave")
    round_cats = [{"identifier": "Cat", "renderMode": "Ellipse"}]
    built = build(tmp_path, project(home, cave, entity_defs=round_cats), WHOLE)
    found = built.bundle.town.maps["Village"]
    ada, cat = found.entities
    assert (ada.id, ada.name, ada.class_name) == ("Guard-12-16", "Ada <b>", "Guard")
    assert (ada.at_px, ada.size_px, ada.pivot_px) == ((9, 6), (8, 12), (4, 12))
    assert (ada.tile, ada.layer, cat.shape) == (EntityTile("Kit", 5), "Things", "ellipse")
    assert ada.properties == {
        "Name": "Ada <b>",
        "speed": 2,
        "coat": "#ff8800",
        "bag": ["Key", None],
        "route": [{"cx": 1, "cy": 2}],
        "pet": {"entity": "Cat-0-0"},
        "foes": [{"entity": "Bat-0-0", "map": "Cave"}],
        "__tags": ["actor"],
    }
    assert ada.types == {"speed": "float", "coat": "color", "bag": "Item"}
    assert found.properties == {"music": "../calm.ogg", "__bgColor": "#406080"}


def test_an_exit_may_lead_to_a_map_or_to_an_entity(tmp_path):
    by_name = entity("Exit", (0, 0), fields=[field("To", "String", "Cave")])
    to_bed = field("to", "EntityRef", reference("Bed-16-8", "Cave"))
    home = level(FLOOR, entities(by_name, entity("Exit", (8, 0), fields=[to_bed])))
    cave = level(FLOOR, entities(entity("Bed", (16, 8)), entity("Arrival", (8, 16))), name="Cave")
    maps = build(tmp_path, project(home, cave), WHOLE).bundle.town.maps
    doors = [(door.at, door.to, door.arrive) for door in maps["Village"].doors]
    assert doors == [((0, 0), "Cave", (1, 2)), ((1, 0), "Cave", (2, 1))]


def test_an_entitys_picture_is_left_to_the_game_until_it_has_a_kind(tmp_path):
    tree = entity("Tree", (12, 24), (8, 16), (0.5, 1), art=(8, 0, 8, 16))
    document = project(level(FLOOR, entities(tree)), entity_defs=[{"identifier": "Tree"}])
    bare = build(tmp_path, document)
    assert rules(bare) == ["left-out"]
    assert not build(tmp_path, document, recipe("entities: {Tree: data}")).warnings
    art, expected = noise(32, 24)[:16, 8:16], picture(bare).copy()
    np.copyto(expected[8:, 8:16], art, where=art[..., 3:] > 0)
    for own in ("entities: {Tree: prop}", "layers: {Things: prop}"):
        built = build(tmp_path, document, recipe(own))
        assert np.array_equal(picture(built), expected)
        assert np.argwhere(village(built).blocked).tolist() == [[2, 1]]
        assert len(village(built).entities) == 1
    lamp = "entities: {Tree: {kind: prop, anchors: {lamp: [4, 2]}}}"
    assert [pool.source for pool in village(build(tmp_path, document, recipe(lamp))).pools] == [
        "lamp"
    ]


@pytest.mark.parametrize(
    ("mode", "corner", "columns", "rows"),
    [
        ("Stretch", (0, 0), np.arange(24) // 3, np.arange(16) // 2),
        ("FitInside", (4, 0), np.arange(16) // 2, np.arange(16) // 2),
        ("Cover", (0, 0), np.arange(24) // 3, np.arange(16) // 3),
        ("Repeat", (0, 0), np.arange(24) % 8, np.arange(16) % 8),
        ("FullSizeUncropped", (8, 8), range(8), range(8)),
        ("FullSizeCropped", (8, 8), range(8), range(8)),
        ("NineSlice", (0, 0), [0, *np.arange(22) % 6 + 1, 7], [0, 1, *[2, 3, 4, 5] * 3, 6, 7]),
    ],
)
def test_an_entitys_picture_is_fitted_as_its_definition_says(tmp_path, mode, corner, columns, rows):
    rug = entity("Rug", (12, 16), (24, 16), (0.5, 1), art=(0, 0, 8, 8))
    defs = [{"identifier": "Rug", "tileRenderMode": mode, "nineSliceBorders": [2, 1, 2, 1]}]
    document = project(level(entities(rug)), entity_defs=defs)
    shown = picture(build(tmp_path, document, recipe("entities: {Rug: decor}")))
    art, expected = noise(32, 24)[np.ix_(rows, columns)], np.zeros_like(shown)
    expected[corner[1] :, corner[0] :][: len(rows), : len(columns)] = art * (art[..., 3:] > 0)
    assert np.array_equal(shown, expected)


TERRAIN = {
    "intGridValues": [
        {"value": 2, "identifier": "pond", "groupUid": 7},
        {"value": 1, "identifier": "walls"},
        {"value": 3, "identifier": None},
    ],
    "intGridValuesGroups": [{"uid": 7, "identifier": "Wet"}],
}
VALUES = [[1, 2, 3, 0], [0] * 4, [0] * 4]


def test_an_int_grid_is_kept_and_blocks_nothing_unasked(tmp_path):
    document = project(level(FLOOR, int_grid(VALUES, "Terrain")), layers={"Terrain": TERRAIN})
    built = build(tmp_path, document)
    assert village(built).grids == {"Terrain": DataGrid(SIDE, VALUES, {"1": "walls", "2": "pond"})}
    assert not village(built).blocked.any()
    assert rules(built) == ["collision-unused"]


@pytest.mark.parametrize(
    ("own", "beside", "blocked"),
    [
        ("", "collision: true", [1, 0, 0, 0]),
        ("", "collision: Terrain", [1, 1, 1, 0]),
        ("", "collision: [pond, Terrain/3]", [0, 1, 1, 0]),
        ("", "collision: [Wet]", [0, 1, 0, 0]),
        ("layers: {Terrain: collision}", "", [1, 1, 1, 0]),
    ],
)
def test_collision_from_an_int_grid_whose_tiles_stay(tmp_path, own, beside, blocked):
    terrain = int_grid(VALUES, "Terrain", uid=1, autoLayerTiles=cells([[5]]))
    document = project(level(FLOOR, terrain), layers={"Terrain": TERRAIN})
    built = build(tmp_path, document, recipe(own, beside))
    assert village(built).blocked.tolist() == [blocked, [0] * 4, [0] * 4]
    assert not built.warnings
    assert np.array_equal(picture(built), picture(build(tmp_path, document)))


@pytest.mark.parametrize(
    ("grid", "blocked"),
    [
        (int_grid([[1, 1, 1, 0], [0, 0, 0, 0]], grid=4), [[0, 0]]),
        (int_grid([[0, 1]], grid=16, offset=(-8, 8)), [[1, 1], [1, 2], [2, 1], [2, 2]]),
    ],
)
def test_a_cell_is_closed_if_another_grid_covers_half_of_it(tmp_path, grid, blocked):
    built = build(tmp_path, project(level(FLOOR, grid)), recipe(beside="collision: true"))
    assert np.argwhere(village(built).blocked).tolist() == blocked


def test_collision_from_tags_tiles_and_entities(tmp_path):
    sheets = [tileset(enumTags=[{"enumValueId": "Solid", "tileIds": [5]}])]
    marks, fence = tiles(cells([[None, 6]]), "Marks"), entities(entity("Fence", (16, 0)))
    document = project(level(FLOOR, tiles(cells([[5]]), "Rocks"), marks, fence), tilesets=sheets)
    own = "layers: {Marks: collision, Things: collision}"
    built = build(tmp_path, document, recipe(own, "collision: true"))
    assert np.argwhere(village(built).blocked).tolist() == [[0, 0], [0, 1], [0, 2]]
    assert np.array_equal(picture(built)[:SIDE, 8:16], picture(built)[:SIDE, 24:])


def two_worlds():
    land = [level(FLOOR, name="Start"), level(FLOOR, name="Wood", worldX=-1)]
    below = [level(FLOOR, name="Start", iid="deep", worldX=64, worldY=-24, worldDepth=-1)]
    worlds = [
        {"identifier": "Land", "worldLayout": "LinearHorizontal", "levels": land},
        {"identifier": "Below", "worldLayout": "GridVania", "levels": below},
    ]
    return project(*land) | {"levels": [], "worlds": worlds}


def test_a_whole_project_of_several_worlds_with_one_level_refined(tmp_path):
    text = """
        maps:
          game: {ldtk: {project: game.ldtk, layers: {Floor: water}}, outdoors: false}
          Wood: {outdoors: true, ldtk: {layers: {Floor: ground}}}
    """
    maps = build(tmp_path, two_worlds(), text).bundle.town.maps
    assert {name: one.world for name, one in maps.items()} == {
        "Below-Start": WorldPlace("Below", (64, -24)),
        "Land-Start": WorldPlace("Land", (0, 0)),
        "Wood": WorldPlace("Land", (32, 0)),
    }
    assert [(one.outdoors, one.blocked.all()) for one in maps.values()] == [
        *[(False, True)] * 2,
        (True, False),
    ]
    assert maps["Below-Start"].properties["__worldDepth"] == -1


def test_one_world_of_a_project(tmp_path):
    text = "maps: {game: {ldtk: {project: game.ldtk, world: Land}}}"
    assert list(build(tmp_path, two_worlds(), text).bundle.town.maps) == ["Start", "Wood"]
