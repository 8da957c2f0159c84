import random

import numpy as np
import pytest

from forge.raster.png_write import encode_png
from tests.baking.test_whole_buildings import passes_the_check
from tests.baking.towns import (
    SIDE,
    block,
    build,
    faults,
    flat,
    hut,
    mask_rows,
    picture,
    tile,
    town,
)
from tests.support import write_project

SIZES = {"barrel": (1, 1), "oak": (3, 2), "post": (1, 3)}
COLOURS = {"barrel": "aa5500", "oak": "00aa00", "post": "0000aa", "rug": "aa00aa"}


def outlined(name, across, down):
    pixels = np.pad(np.full((down * SIDE - 2, across * SIDE - 2), "a"), 1, constant_values="o")
    return {"key": {"a": COLOURS[name], "o": "101010"}, "pixels": block(*map("".join, pixels))}


def yard(props, rows=("." * 6,) * 5, **more):
    tiles = {name: {"kind": "prop", "art": outlined(name, *size)} for name, size in SIZES.items()}
    tiles["rug"] = {"kind": "decor", "art": outlined("rug", 1, 1)}
    tiles["post"] |= {"lit": {"swap": {COLOURS["post"]: "ffee99"}}, "anchors": {"lamp": [4, 3]}}
    listed = [{"tile": name, "at_px": [x, y]} for name, x, y in props]
    sections = {"checks": {"severity": {"unused": "off", "lights-crowded": "off"}}}
    sections["shadows"] = {"band": 0, "eave": 0}
    tiles |= more.pop("tiles", {})
    return town(*rows, legend={"T": "oak"}, tiles=tiles, props=listed, sections=sections, **more)


def painted_from_the_north(things, size, variant):
    """The model: whole pictures, one over another by their lowest rows."""
    canvas = np.full((size[1] * SIDE + 64, size[0] * SIDE + 64, 3), 0x70, np.uint8)
    for _, name, x, y in sorted(things, key=lambda thing: thing[0]):
        across, down = SIZES.get(name, (3, 3) if name == "hut" else (1, 1))
        area = canvas[y + 32 :, x + 32 :][: down * SIDE, : across * SIDE]
        area[:] = 0x50 if name == "hut" else 0x10
        if name != "hut":
            colour = "ffee99" if (name, variant) == ("post", "night") else COLOURS[name]
            area[1:-1, 1:-1] = list(bytes.fromhex(colour))
    return canvas[32:-32, 32:-32]


@pytest.mark.parametrize("seed", range(6))
def test_props_are_drawn_among_trees_and_houses_by_their_feet(tmp_path, seed):
    chance, rows = random.Random(seed), ["." * 9] * 8
    rows[2], rows[6] = "......T..", "..T......"
    things = [(24, "oak", 40, 8), (56, "oak", 8, 40), (32, "hut", 8, 8)]
    props = [("rug", chance.randrange(60), chance.randrange(50))]
    things.append((-1, *props[0]))
    for foot in chance.sample([row for row in range(6, 66) if row not in (24, 32, 56)], 22):
        name = chance.choice(list(SIZES))
        props.append((name, chance.randrange(-3, 52), foot - SIZES[name][1] * SIDE))
        things.append((foot, *props[-1]))
    home = hut([1, 1], "RRR", "RRR", "WDW", walk_behind=seed % 2 == 1)
    parts = {kind: tile(kind, "grey/2") for kind in ("roof", "wall", "door")}
    recipe = yard(props, rows, buildings={"home": home}, tiles=parts)
    bundle = build(tmp_path, recipe)

    for variant in ("day", "night"):
        expected = painted_from_the_north(things, (9, 8), variant)
        assert np.array_equal(picture(bundle, variant)[..., :3], expected)
    assert [door.at for door in bundle.town.maps["town"].doors] == [(2, 3)]
    assert passes_the_check(tmp_path, recipe)


@pytest.mark.parametrize(
    ("at_px", "blocked"),
    [
        ((8, 8), ["....", ".#..", "...."]),
        ((12, 4), [".#..", "....", "...."]),
        ((13, 13), ["....", "....", "..#."]),
    ],
)
def test_a_prop_blocks_the_cell_that_holds_most_of_its_base(tmp_path, at_px, blocked):
    bundle = build(tmp_path, yard([("barrel", *at_px)], ["...."] * 3))

    assert mask_rows(bundle.town.maps["town"].blocked) == blocked


def test_a_lamp_takes_its_light_along_and_is_one_body(tmp_path):
    town_map = build(tmp_path, yard([("post", 11, 5)])).town.maps["town"]
    assert [pool.centre_px for pool in town_map.pools] == [(15, 8)]

    (body,) = build(tmp_path, yard([("post", 11, 5)]) | {"sun": True}).town.maps["town"].bodies
    assert (body.sort, body.at, body.picture_px) == ("prop", [(1, 0)], (3, 5, SIDE, 3 * SIDE))


def test_a_sprite_of_any_size_has_its_top_left_at_its_pixel(tmp_path):
    recipe = yard([("crate", 9, 2)], tiles={"crate": {"kind": "prop", "art": {"sheet": "crate"}}})
    recipe["sheets"] = {"crate": {"image": "crate.png"}}
    write_project(tmp_path, {"town/crate.png": encode_png(np.full((11, 6, 4), 255, np.uint8))})
    ys, xs = np.nonzero(picture(build(tmp_path, recipe))[..., 0] == 255)

    assert (xs.min(), ys.min(), xs.max(), ys.max()) == (9, 2, 14, 12)


def test_the_order_of_the_list_changes_nothing(tmp_path):
    props = [("barrel", 3, 9), ("barrel", 6, 9), ("oak", 2, 1), ("rug", 5, 5), ("rug", 7, 7)]
    first, second = build(tmp_path, yard(props)), build(tmp_path, yard(props[::-1]))

    assert np.array_equal(first.atlas, second.atlas)
    assert np.array_equal(picture(first), picture(second))


def test_a_fire_off_the_grid_still_moves(tmp_path):
    fire = {"kind": "prop", "art": {"frames": [flat("ff0000"), flat("ffff00")]}}
    recipe = yard([("fire", 3, 3)], tiles={"fire": fire})
    tiles = build(tmp_path, recipe).town.tiles

    assert len([one for one in tiles if "/off-3-3" in one.name and one.animation]) == 4 * 2
    assert passes_the_check(tmp_path, recipe)


@pytest.mark.parametrize(
    ("prop", "rule", "words"),
    [
        (("barel", 0, 0), "unknown-tile", "'barrel'"),
        (("lawn", 0, 0), "bad-value", "of kind ground"),
        (("barrel", 45, 0), "off-map", "48 x 40 pixels"),
    ],
)
def test_slips_are_refused_with_the_cause(tmp_path, prop, rule, words):
    (fault,) = faults(tmp_path, yard([prop]))

    assert fault.rule == rule
    assert words in f"{fault.message} {fault.hint}"


def test_a_heap_of_props_is_refused(tmp_path):
    (fault,) = faults(tmp_path, yard([("barrel", 3, 3)] * 200))

    assert fault.rule == "too-large"
