import pytest

from forge.bundle.model import Anchor, Chimney, Door
from forge.project import build_project
from tests.baking.towns import block, build, flat, hut, mask_rows, names_at, tile, town
from tests.support import forge, write_project

LIT = {"swap": {"grey/3": "ffffff"}}


def with_room(buildings, **fields):
    room = {"outdoors": False, "arrival": [1, 0], "ground": "lawn", "grid": block("...", ".D.")}
    room |= {"legend": {".": "lawn", "D": "door"}, **fields}
    return town(
        *["....."] * 3, buildings=buildings, arrival=[4, 2], sections={"maps": {"room": room}}
    )


def test_a_door_leads_to_its_room_and_back(tmp_path):
    maps = build(tmp_path, with_room({"inn": hut([0, 0], "RR", "WD", to="room")})).town.maps

    assert maps["town"].doors == [Door((1, 1), "inn", "room", (1, 0))]
    assert maps["room"].doors == [Door((1, 1), None, "town", (1, 2))]


def test_exits_replace_the_way_back(tmp_path):
    exits = [{"at": [0, 0], "to": "town"}, {"at": [2, 0], "to": "town", "arrive": [3, 0]}]
    maps = build(tmp_path, with_room({"inn": hut([0, 0], "D", to="room")}, exits=exits)).town.maps

    assert maps["room"].doors == [
        Door((0, 0), None, "town", (0, 1)),
        Door((2, 0), None, "town", (3, 0)),
        Door((1, 1)),
    ]


def test_a_room_of_two_buildings_guesses_no_way_back(tmp_path):
    huts = {"a": hut([0, 0], "D", to="room"), "b": hut([2, 0], "D", to="room")}

    assert build(tmp_path, with_room(huts)).town.maps["room"].doors == [Door((1, 1))]


def test_what_blocks_and_where_rain_splashes(tmp_path):
    tiles = {kind: tile(kind) for kind in ("water", "decor", "prop")} | {
        "ford": tile("water", blocks=False)
    }
    legend = {"~": "water", "*": "decor", "p": "prop", "#": "wall", "D": "door", "f": "ford"}
    legend |= {"l": ["water", "decor"], "_": "empty"}
    recipe = town(".~*p#Dfl_.", legend=legend, tiles=tiles, buildings={"a": hut([9, 0], "D")})
    tile_map = build(tmp_path, recipe).town.maps["town"]

    assert mask_rows(tile_map.blocked) == [".#.##..###"]
    assert mask_rows(tile_map.splash) == ["###...##.."]


def window_pools(folder, *plan):
    """N is a lit window, B one with a broad pool, and W a dark wall."""
    tiles = {
        "window": tile("window", lit=LIT),
        "broad": {"like": "window", "pool": {"size": [9, 7]}},
    }
    style = {"legend": {"W": "wall", "N": "window", "B": "broad"}}
    recipe = town(*["..."] * 4, tiles=tiles, buildings={"a": hut([1, 0], *plan)})
    recipe["styles"] = {"hut": style}
    pools = build(folder, recipe).town.maps["town"].pools
    return [(pool.at, pool.centre_px, pool.size_px) for pool in pools]


def test_only_the_lowest_two_rows_cast_pools_in_front(tmp_path):
    assert window_pools(tmp_path, "N", "W", "W") == []
    assert window_pools(tmp_path, "W", "N", "W") == [((1, 1), (12, 26), (40, 28))]


def test_a_window_throws_one_pool_however_tall_it_is(tmp_path):
    assert window_pools(tmp_path, "NN", "NN", "NN") == [
        ((1, 2), (12, 26), (40, 28)),
        ((2, 2), (20, 26), (40, 28)),
    ]


def test_a_tall_windows_pool_is_the_one_that_a_cell_of_it_states(tmp_path):
    assert window_pools(tmp_path, "W", "B", "N") == [((1, 1), (12, 26), (9, 7))]


def test_a_lamp_on_a_wall_throws_no_windows_pool_as_well(tmp_path):
    sconce = tile("wall", lit=LIT, anchors={"lamp": [3, 2]})
    recipe = town("..", "..", tiles={"wall": sconce}, buildings={"a": hut([1, 0], "W")})
    pools = build(tmp_path, recipe).town.maps["town"].pools

    assert [(pool.source, pool.centre_px) for pool in pools] == [("lamp", (11, 2))]


def test_anchors_count_from_the_arts_corner(tmp_path):
    anchors = {"lamp": [4, 12], "chimney": [3, 0], "perch": [1, 2]}
    post = {
        "kind": "prop",
        "art": flat("grey/1", 1, 2),
        "anchors": anchors,
        "pool": {"size": [9, 7]},
    }
    tile_map = build(
        tmp_path, town("..", "..", ".L", legend={"L": "post"}, tiles={"post": post})
    ).town.maps["town"]

    (pool,) = tile_map.pools
    assert (pool.centre_px, pool.size_px, pool.colour) == ((12, 20), (9, 7), (0.7, 0.52, 0.24))
    assert tile_map.chimneys == [Chimney((1, 2), (11, 8))]
    assert tile_map.anchors == [Anchor("perch", (1, 2), (9, 10))]


def test_buildings_share_a_plan_and_may_opt_out_of_the_band(tmp_path):
    huts = {
        "a": {"style": "hut", "at": [0, 0], "plan": "small"},
        "b": {"style": "hut", "at": [2, 0], "plan": "small", "band": False},
    }
    bundle = build(
        tmp_path,
        town("....", "....", buildings=huts, sections={"plans": {"small": block("R", "W")}}),
    )

    assert names_at(bundle, 0, 1) == names_at(bundle, 2, 1) == ["lawn", "wall+eave"]
    assert [cell.at for cell in bundle.town.maps["town"].shadows] == [(1, 0), (1, 1)]


def test_places_and_properties_reach_the_bundle(tmp_path):
    recipe = town(
        "...",
        places={"well": [1, 0], "green": [0, 0, 3, 1]},
        fog=[[2, 0]],
        fireflies=[[0, 0, 2, 1]],
    )
    properties = 'properties: {z: [1, -2.5, true, ~, "7"], a: {code: 007, at: 17:00, on: no}}'
    build(tmp_path, recipe)
    built = build_project(write_project(tmp_path, {"recipes/more.yaml": properties})).bundle.town

    tile_map = built.maps["town"]
    assert tile_map.places == {"green": (0, 0, 3, 1), "well": (1, 0, 1, 1)}
    assert (tile_map.fog, tile_map.fireflies) == ([(2, 0)], [(0, 0, 2, 1)])
    assert built.properties == {
        "a": {"at": "17:00", "code": "007", "on": "no"},
        "z": [1, -2.5, True, None, "7"],
    }


@pytest.mark.parametrize("off", ["band", "eave", "wall_foot"])
def test_a_width_of_0_turns_one_shadow_off_and_passes_the_check(tmp_path, off):
    recipe = town(
        "##.",
        "...",
        "...",
        legend={"#": "wall"},
        buildings={"home": hut([1, 1], "R", "W")},
        sections={"shadows": {off: 0}},
    )
    shades = {shade for tile in build(tmp_path, recipe).town.tiles for shade in tile.shades}

    assert shades == {"band", "eave", "foot"} - {off.removeprefix("wall_")}
    assert forge("build", tmp_path).exit_code == 0
    assert forge("check", tmp_path).exit_code == 0
