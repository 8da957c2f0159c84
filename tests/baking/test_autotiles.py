import numpy as np
import pytest

from tests.baking.test_edges import drawing, every_neighbourhood, outlined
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
from tests.support import forge

HALF = SIDE // 2
CLOCKWISE = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)]
SHAPES = (
    "255 127 253 125 247 119 245 117 / 223 95 221 93 215 87 213 85 / 31 29 23 21 124 116 92 84 / "
    "241 209 113 81 199 71 197 69 / 17 68 28 20 112 80 193 65 / 7 5 16 4 1 64 0 ."
)
GODOT = (
    "16 20 84 80 213 92 116 87 28 125 124 112 / 17 21 85 81 29 127 253 113 31 119 . 245 / "
    "1 5 69 65 23 223 247 209 95 255 221 241 / 0 4 68 64 117 71 197 93 7 199 215 193"
)
TILESETTER = (
    "28 124 112 16 20 116 92 80 84 221 . / 31 255 241 17 23 247 223 209 215 119 . / "
    "7 199 193 1 29 253 127 113 125 93 117 / 4 68 64 0 5 197 71 65 69 87 213 / "
    ". . . . 21 245 95 81 85 . ."
)
DUAL_GRID = "4 10 13 12 / 9 14 15 7 / 2 3 11 5 / 0 8 6 1"


def table(text):
    return np.array([row.split() for row in text.split("/")])


def mask_at(rows, x, y):
    joins = [rows[y + dy][x + dx] == ":" for dx, dy in CLOCKWISE]
    counted = [
        on and (n % 2 == 0 or (joins[n - 1] and joins[(n + 1) % 8])) for n, on in enumerate(joins)
    ]
    return sum(on << n for n, on in enumerate(counted))


def numbered(cells):
    """Each cell is filled with its own number, as the red of its colour."""
    colours = [[f"{int(word.replace('.', '0')):02x}ff00" for word in row] for row in cells]
    return {"cells": [[flat(colour) for colour in row] for row in colours]}


def rimmed(number):
    rows = [["."] * 3 for _ in range(3)]
    for place, (dx, dy) in enumerate([*CLOCKWISE, (0, 0)]):
        rows[1 + dy][1 + dx] = ":" if (number | 256) >> place & 1 else "."
    return outlined(rows)[SIDE:-SIDE, SIDE:-SIDE]


def paths(rows, edges, **fields):
    path = {"kind": "ground", "edges": edges, **fields}
    return town(*rows, legend={":": ["lawn", "path"]}, tiles={"path": path})


@pytest.mark.parametrize(
    ("layout", "cells"),
    [
        ("godot", table(GODOT)),
        ("tilesetter", table(TILESETTER)),
        ("rpgmaker-shapes", table(SHAPES)),
        ("gamemaker", np.roll(table(SHAPES), 1)),
        ("gamemaker", np.roll(table(SHAPES), 1).reshape(4, 12)),
        (block(*map(" ".join, table(GODOT).T)), table(GODOT).T),
    ],
)
def test_every_neighbourhood_shows_the_artists_own_piece_whole(tmp_path, layout, cells):
    rows, middles = every_neighbourhood()
    drawn = picture(build(tmp_path, paths(rows, {"layout": layout, "art": numbered(cells)})))

    for x, y in middles:
        cell = drawn[y * SIDE : (y + 1) * SIDE, x * SIDE : (x + 1) * SIDE]
        assert (cell == (mask_at(rows, x, y), 255, 0, 255)).all()


def rpg_maker_a2():
    preview_and_notches = np.hstack([np.full((SIDE, SIDE), "."), rimmed(85)])
    return np.vstack([preview_and_notches, outlined(["::", "::"])])


def thirteen_pieces():
    numbers = [[28, 124, 112, 247, 223], [31, 255, 241, 253, 127], [7, 199, 193, 0, 68]]
    text = block(*(" ".join(map(str, row)) for row in numbers))
    return text, np.block([[rimmed(number) for number in row] for row in numbers])


@pytest.mark.parametrize(("layout", "art"), [("rpgmaker-a2", rpg_maker_a2()), thirteen_pieces()])
def test_cases_that_are_not_drawn_are_made_of_quarters(tmp_path, layout, art):
    rows, _ = every_neighbourhood()
    drawn = picture(build(tmp_path, paths(rows, {"layout": layout, "art": drawing(art)})))

    assert np.array_equal(drawn[..., 0] == 0x10, outlined(rows) == "r")
    assert np.array_equal(drawn[..., 0] == 0x90, outlined(rows) == "f")


def test_an_a3_block_takes_the_quarters_that_rpg_maker_takes(tmp_path):
    art = numbered(table("1 2 / 3 4"))
    rows = [".....", ".:::.", ".:::.", ".:::.", "....."]
    drawn = picture(build(tmp_path, paths(rows, {"layout": "rpgmaker-a3", "art": art})))

    upper, lower = [1, 1, 2, 1, 2, 2], [3, 3, 4, 3, 4, 4]
    quarters = drawn[SIDE:-SIDE:HALF, SIDE:-SIDE:HALF, 0].tolist()
    assert quarters == [upper, upper, lower, upper, lower, lower]


def test_a_table_of_sides_alone_uses_its_pieces_whole(tmp_path):
    cells = table(GODOT)[:, :4]
    rows, middles = every_neighbourhood()
    edges = {"layout": block(*map(" ".join, cells)), "art": numbered(cells)}
    drawn = picture(build(tmp_path, paths(rows, edges)))

    for x, y in middles:
        cell = drawn[y * SIDE : (y + 1) * SIDE, x * SIDE : (x + 1) * SIDE, 0]
        assert (cell == mask_at(rows, x, y) & 85).all()


def dual_art(cells):
    """Numbered pieces, each with a dot that shows where its top left corner went."""
    key = {f"{n:x}": f"{n:02x}ff00" for n in range(16)} | {"o": "ffffff"}
    pixels = np.vectorize(lambda word: f"{int(word):x}")(cells).repeat(SIDE, 0).repeat(SIDE, 1)
    pixels[::SIDE, ::SIDE] = "o"
    return {"key": key, "pixels": block(*map("".join, pixels))}


@pytest.mark.parametrize(
    ("form", "cells"),
    [
        ({"layout": "dual-grid"}, table(DUAL_GRID)),
        ({"corners": "0 1 2 3 4 5 6 7\n8 9 10 11 12 13 14 15\n"}, np.arange(16).reshape(2, 8)),
    ],
)
def test_a_dual_grid_is_drawn_half_a_cell_off(tmp_path, form, cells):
    patch = np.random.default_rng(5).random((9, 11)) < 0.5
    patch[:3, :3] = True
    rows = ["".join(row) for row in np.where(patch, ":", ".")]
    drawn = picture(build(tmp_path, paths(rows, form | {"art": dual_art(cells)})))

    set_cells = np.pad(patch, 1, "edge")
    expected = np.full((10 * SIDE, 12 * SIDE), 0x70)
    for y, x in np.ndindex(10, 12):
        if corners := int(set_cells[y : y + 2, x : x + 2].ravel() @ [1, 2, 4, 8]):
            expected[y * SIDE : (y + 1) * SIDE, x * SIDE : (x + 1) * SIDE] = corners
            expected[y * SIDE, x * SIDE] = 255
    assert np.array_equal(drawn[..., 0], expected[HALF:-HALF, HALF:-HALF])


def test_what_a_dual_grid_spills_changes_no_kind_and_takes_the_band(tmp_path):
    edges = {"layout": "dual-grid", "art": flat("grey/2", 4, 4)}
    tiles = {"pond": {"kind": "water", "edges": edges}, "lava": tile("ground", blocks=True)}
    recipe = town(
        "......",
        "..~~LL",
        "......",
        legend={"~": "pond", "L": "lava"},
        tiles=tiles,
        buildings={"a": hut([0, 0], "R", "W", "D")},
    )
    bundle = build(tmp_path, recipe)

    assert mask_rows(bundle.town.maps["town"].blocked) == ["#.....", "#.####", "#....."]
    assert names_at(bundle, 1, 1) == ["lawn+band", "pond/over-ground-0802+band"]
    assert forge("build", save(tmp_path, recipe)).exit_code == 0
    assert forge("check", tmp_path, "--strict").exit_code == 0


def test_a_layout_takes_its_size_from_its_name_and_its_middle_from_variants(tmp_path):
    edges = {"layout": "rpgmaker-a2", "art": {"sheet": "land", "at": [1, 0]}}
    recipe = paths([":::"] * 3, edges, variants=[flat("ff0000")])
    recipe["sheets"] = {"land": flat("grey/1", 4, 3)}

    assert (picture(build(tmp_path, recipe)) == (255, 0, 0, 255)).all()


@pytest.mark.parametrize(
    ("edges", "rule", "words"),
    [
        ({"layout": "godot"}, "art-size", "is 2x1 cells, and must be 12x4"),
        ({"layout": "gamemaker"}, "art-size", "must hold 48"),
        ({"layout": "godto"}, "bad-value", "did you mean 'godot'"),
        ({"layout": "0 4\n16 1\n"}, "art-size", "must be 2x2"),
        ({"layout": "0 4\n16\n"}, "ragged-row", "has 1 entries"),
        ({"layout": "4 4"}, "duplicate", "twice"),
        ({"layout": "0 6"}, "bad-value", "corner without both"),
        ({"layout": "0 256"}, "bad-value", "from 0 to 255"),
        ({"layout": ". ."}, "empty-block", "no piece"),
        ({"corners": "1 2"}, "missing-key", "lacks 3, 4"),
        ({"layout": "godot", "art": None}, "missing-key", "no art"),
        ({"block": flat("grey/1", 3, 3)}, "conflicting-keys", "`art` goes with `layout`"),
        ({"layout": "godot", "corners": "1"}, "conflicting-keys", "one of"),
    ],
)
def test_wrong_edges_are_refused_with_the_cause(tmp_path, edges, rule, words):
    (fault,) = faults(tmp_path, paths([":"], {"art": flat("grey/1", 2, 1)} | edges))

    assert fault.rule == rule
    assert words in f"{fault.message} {fault.hint}"
