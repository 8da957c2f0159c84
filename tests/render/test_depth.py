"""Walkers are sorted among the tiles by foot line."""

import numpy as np
import pytest
from msgspec.structs import replace

from forge import sky
from forge.bundle.encode import encode_town
from forge.bundle.feet import foot_lines
from forge.bundle.model import Layer
from forge.bundle.read import decode_town
from forge.compositor.blend import composite
from forge.compositor.cells import whole_map
from forge.compositor.figures import Figure
from forge.compositor.lighting import Lighting
from forge.compositor.scenery import draw_scenery
from forge.project import build_project
from forge.sky.beat import Beat
from tests.baking.towns import SIDE, block, build, flat, hut, tile, town
from tests.sky.lit_yard import NOON_CELL, lit_yard
from tests.sky.yard import sky_of
from tests.support import ROOT

WIDTH, HEIGHT = SIDE + 4, SIDE * 5 // 2
FIELD = ["." * 9] * 9


def prop(*footprint, **fields):
    art = flat("grey/1", len(footprint[0]), len(footprint))
    return {"kind": "prop", "art": art, "footprint": block(*footprint), **fields}


def field_with(folder, thing, *cells, **sections):
    rows = ["".join(".T"[(x, y) in cells] for x in range(9)) for y in range(9)]
    sections = {"depth": True} | sections
    return build(folder, town(*rows, legend={"T": "it"}, tiles={"it": thing}, sections=sections))


def hero(x, y):
    """In a cell. He is red, and the tiles are grey."""
    middle, feet = x * SIDE + SIDE // 2, (y + 1) * SIDE - 1
    pixels = np.full((HEIGHT, WIDTH, 4), (255, 0, 0, 255), np.uint8)
    return Figure(pixels, middle - WIDTH // 2, feet - HEIGHT, middle, feet)


def draw(bundle, *figures, clock="12:00", view=None):
    lighting = Lighting.under(bundle.town, "town", sky_of(bundle.town, clock))
    view = view or whole_map(bundle.town, "town")
    tile_map = bundle.town.maps["town"]
    return draw_scenery(bundle, tile_map, view, lighting, list(figures), Beat(0, None)).pixels


def seen(bundle, x, y):
    """The share of the hero that shows in an open cell."""
    assert not bundle.town.maps["town"].blocked[y, x]
    return (draw(bundle, hero(x, y))[..., 1] == 0).sum() / (WIDTH * HEIGHT)


def test_a_tall_hero_is_before_a_tree_or_behind_it(tmp_path):
    oak = prop("^^^", "^^^", "^^^", ".@.")
    bundle = field_with(tmp_path / "on", oak, (4, 5))
    assert [seen(bundle, x, 6) for x in (3, 4, 5)] == [1, 1, 1]
    assert seen(bundle, 4, 4) == 0
    assert seen(field_with(tmp_path / "off", oak, (4, 5), depth=False), 4, 6) < 1


def test_a_wide_tree_has_one_foot_for_all_its_width(tmp_path):
    bundle = field_with(tmp_path, prop("^^^^^", "^^^^^", "^^^^^", "..@.."), (4, 5))
    assert seen(bundle, 3, 4) == 0
    assert 0 < seen(bundle, 2, 5) < 1


def test_roots_are_under_whoever_stands_on_them(tmp_path):
    bundle = field_with(tmp_path, prop("^^^", "^^^", "_@_", "___"), (4, 4))
    assert [seen(bundle, *cell) for cell in ((3, 4), (5, 4), (4, 5), (3, 5))] == [1] * 4
    assert seen(bundle, 4, 3) < 0.5


@pytest.mark.parametrize(
    "thing",
    [
        prop("#", "#", "@", blocks=False),
        prop("###", "___", "___", "#@#"),
        tile("decor", height=4),
    ],
    ids=["a deck", "a bridge between its rails", "raised decor"],
)
def test_what_is_walked_on_is_behind_the_walker(tmp_path, thing):
    bundle = field_with(tmp_path, thing, (4, 5), (4, 4) if thing["kind"] == "decor" else None)
    assert seen(bundle, 4, 4) == 1


def test_a_fence_that_runs_south_does_not_cut_into_a_walker_beside_it(tmp_path):
    bundle = field_with(tmp_path, tile("wall"), *((4, y) for y in range(1, 9)))
    assert [seen(bundle, x, y) for x in (3, 5) for y in range(2, 7)] == [1] * 10


def house(folder, *plan, sections=None, **fields):
    window = tile("window", lit={"swap": {"707070": "ffe696"}})
    style = {"hut": {"legend": {"R": "roof", "W": "wall", "D": "door", "N": "window"}}}
    buildings = {"house": hut([2, 2], *plan, **fields)}
    sections = {"styles": style} | (sections or {})
    recipe = town(*FIELD, tiles={"window": window}, buildings=buildings, sections=sections)
    return build(folder, recipe)


def test_a_walker_is_behind_a_roof_and_before_its_wall_and_door(tmp_path):
    bundle = house(tmp_path, "RRR", "RRR", "RRR", "WDW", walk_behind=3, to="town", arrive=[0, 0])
    assert seen(bundle, 3, 4) == 0
    assert [seen(bundle, *cell) for cell in ((2, 6), (3, 6), (3, 5))] == [1, 1, 1]


def test_each_wing_has_its_own_foot(tmp_path):
    plan = "RRRRR", "RRWWW", "RR...", "RR...", "WW..."
    bundle = house(tmp_path, *plan, walk_behind=1)
    assert seen(bundle, 5, 4) == 1
    assert seen(bundle, 4, 4) == 1 - 2 / WIDTH  # the long wing hides his arm


def test_a_lit_window_sorts_with_its_wall(tmp_path):
    bundle = house(tmp_path, "RRR", "NNN", "WWW", sections={"depth": True})
    lit = [255, 230, 150, 255]
    assert draw(bundle, hero(1, 3), clock="22:00")[3 * SIDE, 2 * SIDE].tolist() == lit
    assert draw(bundle, hero(1, 5), clock="22:00")[4 * SIDE - 1, 2 * SIDE, 1] == 0


def test_behind_a_roof_a_walker_takes_the_light_of_the_ground_beyond_it():
    bundle, (x, y) = lit_yard(), NOON_CELL
    street = bundle.town.maps["town"]
    roof = Layer(name="roof", role="overhead", parts=True, rows=np.zeros((24, 24), np.int32))
    roof.rows[y + 1 : y + 3, x] = 1
    maps = {"town": replace(street, layers=[*street.layers, roof])}
    roofed, noon = replace(bundle, town=replace(bundle.town, maps=maps)), sky_of(bundle.town)
    shade = [sky.light_at_point(roofed, "town", noon, x * 16, (y + n) * 16).sun for n in range(4)]
    assert shade == [1, 1, 1, 0]


@pytest.mark.parametrize(
    ("sections", "fields", "wanted"),
    [
        ({}, {}, False),
        ({"depth": True}, {}, True),
        ({"sun": True}, {}, True),
        ({"lamplight": True}, {}, True),
        ({}, {"walk_behind": True}, True),
        ({"sun": True, "depth": False}, {"walk_behind": True}, False),
    ],
)
def test_when_feet_are_written(tmp_path, sections, fields, wanted):
    text = encode_town(house(tmp_path, "RR", "WW", sections=sections, **fields).town)
    assert (b'"feet"' in text) == wanted == bool(decode_town(text).maps["town"].feet)


def test_depth_adds_feet_and_changes_nothing_else(tmp_path):
    on, off = (house(tmp_path / str(n), "RR", "WD", sections={"depth": n}) for n in (True, False))
    bare = {"town": replace(on.town.maps["town"], feet={})}
    assert encode_town(replace(on.town, maps=bare)) == encode_town(off.town)


def test_a_map_on_which_nothing_stands(tmp_path):
    assert field_with(tmp_path, tile("prop")).town.maps["town"].feet == {}


def test_a_crowd_in_the_sample_is_drawn_as_one_sorted_list():
    """As an engine would draw it, with no regard for cells."""
    bundle = build_project(ROOT).bundle
    tile_map, side = bundle.town.maps["town"], bundle.town.tile_size
    unlit = replace(tile_map, sun={}, lamplight={})
    bundle = replace(
        bundle, town=replace(bundle.town, sun=None, lamplight=None, maps={"town": unlit})
    )
    (columns, rows), random = tile_map.size, np.random.default_rng(1)
    lines = foot_lines(tile_map, slice(0, rows), slice(0, columns), side)
    sprites = [
        (lines[layer.name][y, x], bundle.tile_pixels(layer.rows[y, x]), x * side, y * side)
        for layer in tile_map.layers
        for y, x in np.argwhere(layer.rows)
    ]
    crowd = []
    for x, y in random.integers(0, (columns * side - 20, rows * side - 40), (60, 2)).tolist():
        pixels = np.full((40, 20, 4), (*random.integers(0, 256, 3), 255), np.uint8)
        crowd.append(Figure(pixels, x, y, x + 10, y + 40))
        sprites.append((y + 40, pixels, x, y))
    wanted = np.zeros((rows * side, columns * side, 4), np.uint8)
    for _, pixels, x, y in sorted(sprites, key=lambda sprite: sprite[0]):
        under = wanted[y : y + len(pixels), x : x + pixels.shape[1]]
        under[:] = composite(under.copy(), np.ascontiguousarray(pixels))
    assert tile_map.feet
    assert np.array_equal(draw(bundle, *crowd), wanted)
    assert np.array_equal(draw(bundle, *crowd, view=(99, 53, 300, 200)), wanted[53:253, 99:399])
