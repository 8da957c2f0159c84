import numpy as np
import pytest

from forge.raster.png_write import encode_png
from tests.baking.towns import (
    SIDE,
    block,
    build,
    faults,
    flat,
    hut,
    mask_rows,
    names_at,
    picture,
    save,
    tile,
    town,
)
from tests.support import forge, write_project

KEY = {"r": "aa3322", "w": "ccbb99", "g": "335577", "d": "221111"}
EAVE = 22  # under a chimney that has the top cells to itself


def cottage_pixels():
    pixels = np.full((4 * SIDE, 3 * SIDE), ".")
    pixels[5:SIDE, 3:5] = pixels[SIDE:EAVE] = "r"
    pixels[EAVE:] = "w"
    pixels[25:29, 2:6] = "g"
    pixels[25:, 10:14] = "d"
    return pixels


def cottage(**fields):
    art = {"key": KEY, "pixels": block(*map("".join, cottage_pixels()))}
    lit = {"swap": {KEY["g"]: "ffee99"}}
    return {"kind": "building", "art": art, "door": [1, 3], "lit": lit} | fields


def village(home=None, tile_fields=None, rows=("." * 9,) * 6, **more):
    buildings = {"home": {"tile": "cottage", "at": [1, 0]} | (home or {})}
    recipe = town(*rows, arrival=[0, 5], **more)
    recipe["maps"]["town"]["buildings"] |= buildings
    recipe["tiles"]["cottage"] = cottage(**tile_fields or {})
    recipe["checks"] = {"severity": {"unused": "off"}}
    return recipe


def passes_the_check(folder, recipe):
    assert forge("build", save(folder, recipe)).exit_code == 0
    result = forge("check", folder, "--strict")
    assert result.exit_code == 0, result.output
    return True


def test_it_is_drawn_as_it_is_with_a_door_a_lit_window_and_no_band_or_eave(tmp_path):
    recipe = village({"to": "town"})
    bundle = build(tmp_path, recipe)
    town_map, art = bundle.town.maps["town"], cottage_pixels()

    shown = picture(bundle)[: 4 * SIDE, SIDE : 4 * SIDE, :3]
    for letter, colour in KEY.items():
        assert (shown[art == letter] == list(bytes.fromhex(colour))).all()
    assert town_map.buildings["home"].plan == ["...", "RRR", "RRR", "NDW"]
    assert mask_rows(town_map.blocked[:4, :5]) == [".....", ".###.", ".###.", ".#.#."]
    assert [(door.at, door.building, door.to) for door in town_map.doors] == [
        ((2, 3), "home", "town")
    ]
    assert [lit.at for lit in town_map.lit] == [pool.at for pool in town_map.pools] == [(1, 3)]
    assert not town_map.shadows
    assert passes_the_check(tmp_path, recipe)


def test_buildings_share_a_tile_and_each_may_ask_for_a_band(tmp_path):
    shop = {"shop": {"tile": "cottage", "at": [5, 1], "band": True}}
    recipe = village(buildings=shop)
    bundle = build(tmp_path, recipe)

    assert [cell.at for cell in bundle.town.maps["town"].shadows] == [(8, 2), (8, 3), (8, 4)]
    assert names_at(bundle, 2, 3) == names_at(bundle, 6, 4) == ["lawn", "cottage"]
    assert passes_the_check(tmp_path, recipe)


@pytest.mark.parametrize(
    ("home", "tile_fields", "front_px"),
    [
        ({}, {}, 4 * SIDE - EAVE),
        ({}, {"eave": 18}, 14),
        ({"eave": 20}, {"eave": 18}, 12),
        ({}, {"footprint": block("^..", "RRR", "RRR", "WWW")}, SIDE),
        ({"height": 30}, {}, 30),
    ],
)
def test_it_is_one_body_whose_front_ends_at_the_painted_eave(tmp_path, home, tile_fields, front_px):
    recipe = village(home, tile_fields) | {"sun": True}
    (body,) = build(tmp_path, recipe).town.maps["town"].bodies

    assert (body.sort, body.foot_height_px) == ("building", front_px)


def test_a_path_joins_its_door_and_not_its_wall(tmp_path):
    edges = {"block": flat("grey/1", 3, 3)}
    path = {"kind": "ground", "edges": edges, "joins": ["kind/door"]}
    rows = ["." * 9] * 4 + ["..::.....", "." * 9]
    bundle = build(tmp_path, village(rows=rows, legend={":": "path"}, tiles={"path": path}))

    assert [names_at(bundle, x, 4) for x in (2, 3)] == [["path/edge-sw"], ["path/edge-nes"]]


def test_a_sprite_of_any_size_stands_on_its_bottom_row(tmp_path):
    image = np.full((13, 14, 4), 255, np.uint8)
    recipe = village(tile_fields={"art": {"sheet": "shed"}, "door": None, "lit": None})
    recipe["tiles"]["cottage"]["anchors"] = {"chimney": [4, 0]}
    recipe["sheets"] = {"shed": {"image": "shed.png"}}
    bundle = build(write_project(tmp_path, {"town/shed.png": encode_png(image)}), recipe)

    ys, xs = np.nonzero(picture(bundle)[..., 0] == 255)
    assert (xs.min(), xs.max(), ys.min(), ys.max()) == (SIDE, SIDE + 13, 3, 2 * SIDE - 1)
    assert bundle.town.maps["town"].chimneys[0].at_px == (SIDE + 4, 3)


@pytest.mark.parametrize(
    ("recipe", "rule", "words"),
    [
        (village(tile_fields={"door": [12, 26]}), "out-of-range", "cells, not pixels"),
        (village(tile_fields={"eave": 32}), "out-of-range", "the art has 32"),
        (village(tile_fields={"footprint": "RW"}), "footprint", "the art 3 x 4"),
        (village(tile_fields={"shape": "box"}), "conflicting-keys", "one picture"),
        (village(tile_fields={"kind": "prop"}), "conflicting-keys", "kind: building"),
        (village({"to": "town"}, {"door": None}), "no-door", "a `door`"),
        (village({"tile": "wall"}), "bad-value", "kind: building"),
        (village({"tile": "cotage"}), "unknown-tile", "'cottage'"),
        (village({"style": "hut"}), "conflicting-keys", "either"),
        (village({"tile": None}), "missing-key", "or else a `tile`"),
        (village(legend={"H": "cottage"}), "bad-value", "`buildings`"),
        (village({"at": [7, 0]}), "off-map", "leaves the map"),
    ],
)
def test_slips_are_refused_with_the_cause(tmp_path, recipe, rule, words):
    (fault,) = faults(tmp_path, recipe)

    assert fault.rule == rule
    assert words in f"{fault.message} {fault.hint}"


@pytest.mark.parametrize(
    ("plan", "walk_behind", "blocked"),
    [
        ("RR RR WW", True, ".. ## ##"),
        ("RR WW WW WD", True, ".. .. .. ##"),
        ("RRR RRR .W.", True, "... ### .#."),
        ("RR RR WW", 2, ".. .. ##"),
        ("RR RR WW", 9, ".. .. ##"),
        ("RR RR WW", False, "## ## ##"),
    ],
)
def test_walkers_may_enter_the_ground_that_a_building_hides(tmp_path, plan, walk_behind, blocked):
    rows = ["." * len(plan.split()[0])] * len(plan.split())
    closed = build(tmp_path, town(*rows, buildings={"a": hut([0, 0], *plan.split())}))
    recipe = town(*rows, buildings={"a": hut([0, 0], *plan.split(), walk_behind=walk_behind)})
    recipe["checks"] = {"severity": {"unused": "off"}}
    bundle = build(tmp_path, recipe)
    town_map = bundle.town.maps["town"]

    assert mask_rows(town_map.blocked) == blocked.split()
    assert np.array_equal(picture(bundle), picture(closed))
    for layer in town_map.layers:
        assert layer.role != "object" or not layer.rows[~town_map.blocked].any()
    assert passes_the_check(tmp_path, recipe)


def test_water_behind_a_roof_still_blocks_and_a_map_may_overrule_the_tile(tmp_path):
    more = {"legend": {"~": "pond"}, "tiles": {"pond": tile("water")}}
    more["buildings"] = {"shop": {"tile": "cottage", "at": [5, 0], "walk_behind": False}}
    recipe = village({}, {"walk_behind": True}, ["." * 9, "...~....."] + ["." * 9] * 4, **more)

    assert mask_rows(build(tmp_path, recipe).town.maps["town"].blocked)[1] == "...#.###."
    assert passes_the_check(tmp_path, recipe)
