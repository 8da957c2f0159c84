from collections import Counter

import numpy as np

from tests.baking.towns import (
    SIDE,
    block,
    build,
    faults,
    flat,
    hex_at,
    hut,
    mask_rows,
    names_at,
    picture,
    pixels_of,
    tile,
    tile_named,
    town,
)

REDS = ["100000", "300000", "500000", "700000", "900000"]
OAK = {"kind": "prop", "art": flat("grey/4", 3, 2), "footprint": block("^^^", "_@#")}
MARKED = {"key": {"a": "grey/3", "b": "grey/1"}, "pixels": block("baaaaaaa", *["a" * SIDE] * 7)}


def varied(kind):
    return {
        "kind": kind,
        "variants": [
            flat("grey/1") | {"weight": 6},
            flat("grey/2") | {"weight": 3},
            flat("grey/3"),
        ],
    }


def test_variants_follow_their_weights(tmp_path):
    bundle = build(tmp_path, town(*["." * 100] * 100, tiles={"lawn": varied("ground")}))

    counts = Counter(
        bundle.town.tiles[n].name for n in bundle.town.maps["town"].layers[0].rows.flat
    )
    shares = [counts[name] / 10_000 for name in ("lawn", "lawn/variant-1", "lawn/variant-2")]
    assert np.allclose(shares, [0.6, 0.3, 0.1], atol=0.02)


def test_a_building_keeps_its_variants_when_it_moves(tmp_path):
    def walls(left):
        recipe = town(
            "." * 20, tiles={"wall": varied("wall")}, buildings={"a": hut([left, 0], "W" * 12)}
        )
        bundle = build(tmp_path, recipe)
        return [names_at(bundle, left + x, 0)[1] for x in range(12)]

    assert walls(0) == walls(5)
    assert len(set(walls(0))) > 1


def test_like_takes_fields_and_swaps_ramps_lit_art_too(tmp_path):
    tiles = {
        "lamp": tile("prop", lit={"swap": {"grey/3": "grey/4"}}, properties={"a": 1, "b": 2}),
        "red-lamp": {"like": "lamp", "swap": {"grey": "red"}, "properties": {"b": 3}},
    }
    bundle = build(tmp_path, town(".", tiles=tiles, sections={"ramps": {"red": REDS}}))

    assert hex_at(pixels_of(bundle, "red-lamp"), 0, 0) == "700000"
    assert hex_at(pixels_of(bundle, "red-lamp+night"), 0, 0) == "900000"
    _, record = tile_named(bundle, "red-lamp")
    assert (record.kind, record.properties) == ("prop", {"a": 1, "b": 3})


def test_a_style_recolours_only_the_parts_that_its_swap_touches(tmp_path):
    sections = {
        "ramps": {"red": REDS},
        "styles": {"red-hut": {"like": "hut", "swap": {"grey": "red"}}},
    }
    huts = {"a": hut([0, 0], "R", "W", "D", style="red-hut")}
    bundle = build(
        tmp_path,
        town(*"...", tiles={"door": tile("door", "00ff00")}, buildings=huts, sections=sections),
    )

    assert [names_at(bundle, 0, y)[1] for y in range(3)] == [
        "roof/in-red-hut",
        "wall/in-red-hut+eave",
        "door",
    ]
    assert [hex_at(picture(bundle), 0, y) for y in (0, SIDE, SIDE + 1)] == [
        "700000",
        "500000",
        "700000",
    ]


def test_swaps_happen_at_once_and_only_within(tmp_path):
    art = {"from": MARKED, "swap": {"grey/1": "grey/3", "grey/3": "grey/1"}, "within": [0, 0, 2, 1]}
    drawn = picture(build(tmp_path, town(".", tiles={"lawn": {"kind": "ground", "art": art}})))

    assert [hex_at(drawn, x, 0) for x in range(3)] == ["707070", "303030", "707070"]


def test_flips_and_cells_put_art_together(tmp_path):
    flips = [[MARKED, MARKED | {"flip": "x"}], [MARKED | {"flip": "y"}, MARKED | {"flip": "xy"}]]
    rug = {"kind": "decor", "art": {"cells": flips}}
    drawn = picture(build(tmp_path, town("..", "r.", legend={"r": "rug"}, tiles={"rug": rug})))

    assert np.argwhere(drawn[..., 0] == 0x30).tolist() == [[0, 0], [0, 15], [15, 0], [15, 15]]


def test_overlays_hold_only_what_differs_and_panes_share_a_mask(tmp_path):
    def one_pixel(x):
        return {"swap": {"grey/3": "ffffff"}, "within": [x, 0, 1, 1]}

    panes = {"day": one_pixel(0), "dusk": one_pixel(1), "night": one_pixel(2)}
    bundle = build(
        tmp_path, town(".", tiles={"glass": tile("window", lit=one_pixel(5), panes=panes)})
    )

    assert np.argwhere(pixels_of(bundle, "glass+dusk")[..., 3]).tolist() == [[0, 5]]
    for variant in panes:
        mask = np.argwhere(pixels_of(bundle, f"glass+pane-{variant}")[..., 3]).tolist()
        assert mask == [[0, 0], [0, 1], [0, 2]]


def test_large_art_blocks_its_footprint_and_overhangs_the_rest(tmp_path):
    bundle = build(tmp_path, town("....", ".T..", legend={"T": "oak"}, tiles={"oak": OAK}))
    tile_map = bundle.town.maps["town"]

    assert mask_rows(tile_map.blocked) == ["....", ".##."]
    assert mask_rows(tile_map.splash) == ["...#", "#..#"]
    assert [mask_rows(layer.rows) for layer in tile_map.layers if layer.role == "overhead"] == [
        ["###.", "...."]
    ]


def test_overhanging_art_is_not_shaded_and_stops_no_band(tmp_path):
    huts = {"a": hut([0, 0], "W", "W")}
    bundle = build(
        tmp_path, town("....", "..T.", legend={"T": "oak"}, tiles={"oak": OAK}, buildings=huts)
    )

    assert names_at(bundle, 1, 0) == ["lawn+band", "oak/cell-0-0"]
    assert names_at(bundle, 1, 1) == ["lawn+band", "oak/cell-0-1"]


def test_art_further_south_is_in_front_and_the_map_cuts_it_off(tmp_path):
    poplar = {"kind": "prop", "art": flat("grey/4", 1, 3)}
    bundle = build(tmp_path, town(".", "T", "T", legend={"T": "poplar"}, tiles={"poplar": poplar}))

    assert names_at(bundle, 0, 0) == ["lawn", "poplar/cell-0-1", "poplar/cell-0-0"]


def test_a_building_may_not_cover_any_cell_of_a_footprint(tmp_path):
    recipe = town(
        "...", ".T.", legend={"T": "oak"}, tiles={"oak": OAK}, buildings={"a": hut([2, 1], "W")}
    )

    assert [found.rule for found in faults(tmp_path, recipe)] == ["overlap"]


def test_water_runs_on_each_cells_phase_with_its_shadow_in_every_frame(tmp_path):
    pond = {"kind": "water", "art": {"frames": [flat(f"grey/{n}") for n in (2, 3, 4)]}}
    recipe = town("#...", "~~~~", "~~~~", legend={"~": "pond", "#": "wall"}, tiles={"pond": pond})
    bundle = build(tmp_path, recipe)
    rows = bundle.town.maps["town"].layers[0].rows

    for y, x in np.ndindex(2, 4):
        animation = bundle.town.tiles[rows[y + 1, x]].animation
        assert animation.ticks == [32, 32, 32]
        for step, frame in enumerate(animation.frames):
            grey = 2 + (step + x + 2 * (y + 1)) % 3
            assert bundle.tile_pixels(frame)[-1, 0, 0] == 0x10 + 0x20 * grey
            assert bundle.tile_pixels(frame)[0, 0, 0] == 0x10 + 0x20 * (grey - ((x, y) == (0, 0)))


def test_a_lit_overlay_may_move_on_still_art(tmp_path):
    torch = tile("decor", lit={"frames": [flat("ff0000"), flat("ffff00")]}, animation={"ticks": 9})
    bundle = build(tmp_path, town("t", legend={"t": "torch"}, tiles={"torch": torch}))

    animation = bundle.town.tiles[bundle.town.maps["town"].lit[0].night].animation
    assert [hex_at(bundle.tile_pixels(frame), 0, 0) for frame in animation.frames] == [
        "ff0000",
        "ffff00",
    ]
    assert animation.ticks == [9, 9]


def test_a_map_edit_renumbers_only_baked_tiles(tmp_path):
    before = build(tmp_path, town("..", "..", legend={"#": "wall"})).town.tiles
    after = build(tmp_path, town("#.", "..", legend={"#": "wall"})).town.tiles

    assert after[: len(before)] == before
    assert [record.name for record in after[len(before) :]] == ["lawn+foot"]
