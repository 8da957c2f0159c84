import itertools
import random

import numpy as np
import pytest

from tests.baking.towns import SIDE, block, build, flat, hut, names_at, picture, tile, town

AROUND = [(dx, dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dx or dy]
RIM, FILL = (0x10, 0x10, 0x10, 255), (0x90, 0x90, 0x90, 255)


def outlined(rows):
    """A patch with a rim wherever a pixel touches something else: the model of right edges."""
    patch = np.array([[letter == ":" for letter in row] for row in rows])
    patch = np.pad(patch.repeat(SIDE, 0).repeat(SIDE, 1), 1)
    inside = np.all([np.roll(patch, shift, (0, 1)) for shift in AROUND], axis=0)
    return np.where(patch, np.where(inside, "f", "r"), ".")[1:-1, 1:-1]


def drawing(letters):
    return {"key": {"r": "grey/0", "f": "grey/4"}, "pixels": block(*map("".join, letters))}


def path_tile(inner, **fields):
    edges = {"block": drawing(outlined([":::"] * 3))}
    if inner == "ring":
        ring = outlined(["::::"] * 4)[SIDE:-SIDE, SIDE:-SIDE]
        ring[SIDE - 1 : SIDE + 1, SIDE - 1 : SIDE + 1] = "r"
        edges["inner"] = drawing(ring)
    elif inner == "notched":
        edges["inner"] = drawing(outlined([".:.", ":::", ".:."])[SIDE:-SIDE, SIDE:-SIDE])
    return {"kind": "ground", "edges": edges, **fields}


def paths(*rows, inner="ring", legend=None, tiles=None, buildings=None, **fields):
    tiles = {"path": path_tile(inner, **fields), **(tiles or {})}
    return town(*rows, legend={":": "path", **(legend or {})}, tiles=tiles, buildings=buildings)


def every_neighbourhood():
    cells = np.full((16 * 4 + 1, 16 * 4 + 1), ".")
    middles = [(2 + 4 * (n % 16), 2 + 4 * (n // 16)) for n in range(256)]
    for (x, y), present in zip(middles, itertools.product(".:", repeat=8), strict=True):
        cells[y, x] = ":"
        for (dx, dy), letter in zip(AROUND, present, strict=True):
            cells[y + dy, x + dx] = letter
    return ["".join(row) for row in cells], middles


@pytest.mark.parametrize("inner", ["ring", "notched"])
def test_all_256_neighbourhoods_are_drawn_right_by_47_cases(tmp_path, inner):
    rows, middles = every_neighbourhood()
    bundle = build(tmp_path, paths(*rows, inner=inner))

    drawn, expected = picture(bundle), outlined(rows)
    assert np.array_equal((drawn == RIM).all(axis=2), expected == "r")
    assert np.array_equal((drawn == FILL).all(axis=2), expected == "f")
    assert len({names_at(bundle, x, y)[0] for x, y in middles}) == 47


def test_a_block_alone_has_16_cases(tmp_path):
    rows, middles = every_neighbourhood()
    bundle = build(tmp_path, paths(*rows, inner=None))

    assert len({names_at(bundle, x, y)[0] for x, y in middles}) == 16


def test_a_block_runs_off_the_map_and_under_props(tmp_path):
    extra = {"legend": {"F": ["path", "post"]}, "tiles": {"post": tile("prop")}}
    bundle = build(tmp_path, paths("....", ":F:.", "....", **extra))

    assert [names_at(bundle, x, 1)[0] for x in range(3)] == ["path/edge-ns"] * 2 + ["path/edge-nes"]


def test_joins_names_tiles_and_kinds(tmp_path):
    recipe = paths(
        "...",
        ".:o",
        "...",
        legend={"o": "paving"},
        tiles={"paving": tile("ground")},
        buildings={"a": hut([1, 0], "D")},
        joins=["paving", "kind/door"],
        inner=None,
    )

    assert names_at(build(tmp_path, recipe), 1, 1) == ["path/edge-sw"]


def test_fences_join_by_sides_and_take_the_nearest_piece(tmp_path):
    sides = {name: flat("grey/1") for name in ("none", "WE", "ns", "es", "n")}
    fence = {"kind": "prop", "edges": {"sides": sides}}
    bundle = build(
        tmp_path, town("===.=", "=....", "=....", legend={"=": "fence"}, tiles={"fence": fence})
    )

    cells = [(0, 0), (1, 0), (2, 0), (4, 0), (0, 1), (0, 2)]
    pieces = [names_at(bundle, *cell)[1].removeprefix("fence/joins-") for cell in cells]
    assert pieces == ["es", "ew", "none", "none", "ns", "n"]


def test_a_roof_takes_its_shape_from_its_own_plan_alone(tmp_path):
    roof = path_tile(None) | {"kind": "roof"}
    huts = {"a": hut([0, 0], "RRR", "RRR"), "b": hut([3, 0], "R", "R")}
    bundle = build(tmp_path, town("....", "....", tiles={"roof": roof}, buildings=huts))

    top = [names_at(bundle, x, 0)[1].removeprefix("roof/edge-") for x in range(4)]
    assert top == ["nw", "n", "ne", "new"]


def test_editing_one_cell_changes_only_it_and_its_neighbours(tmp_path):
    rng = random.Random(4)
    lawn = {"kind": "ground", "variants": [flat(f"grey/{n}") for n in (1, 2, 3)]}
    extra = {
        "legend": {"#": "wall"},
        "tiles": {"lawn": lawn},
        "variants": [flat("ff0000"), flat("00ff00")],
    }
    cells = [rng.choices("..:::#", k=9) for _ in range(9)]
    before = picture(build(tmp_path, paths(*map("".join, cells), **extra)))
    for _ in range(25):
        x, y = rng.randrange(9), rng.randrange(9)
        cells[y][x] = rng.choice([letter for letter in ".:#" if letter != cells[y][x]])
        after = picture(build(tmp_path, paths(*map("".join, cells), **extra)))

        changed = np.argwhere((before != after).any(axis=2)) // SIDE
        assert np.abs(changed - (y, x)).max(initial=0) <= 1
        before = after
