"""An edit changes the light, and makes work, only near itself."""

import random
from dataclasses import replace
from unittest import mock

import numpy as np
import pytest

from forge.compiler.light import lamplight, sun_grids
from forge.compiler.memo import Memo
from tests.light.towns import House, Town, random_town

BOTH = {"sun": True, "lamplight": True}


def edit(town, dice):
    if dice.random() < 0.3:
        house = dice.choice(town.houses)
        house.fields = dice.choice([{"casts": False}, {"height": dice.randint(2, 70)}, {}])
    elif dice.random() < 0.2:
        town.houses.pop()
    else:
        built = {cell for house in town.houses for cell in house.cells}
        x, y = dice.choice(sorted(town.marks))
        cell = min(x + dice.randint(0, 1), town.size[0] - 1), y
        if cell not in built:
            town.marks[cell] = dice.choice(".TBL#f")


@pytest.mark.parametrize("seed", [1, 2])
def test_a_rebuild_is_a_cold_build(tmp_path, seed):
    town, memo, dice = random_town(seed, size=(36, 20), houses=14), Memo(), random.Random(seed)
    town.recipe = BOTH | {"sun": {"day": [-1.5, -0.6]}}
    for house in town.houses:
        house.front = "NW"
    seen = {town.build(tmp_path, memo).build.files["town.json"]}
    for _ in range(4):
        edit(town, dice), edit(town, dice)
        warm = town.build(tmp_path, memo).build.files
        assert warm == town.build(tmp_path).build.files
        seen.add(warm["town.json"])
    assert len(seen) > 3


def move_a_house(town, dice):
    house = dice.choice(town.houses)
    taken = {cell for other in town.houses if other is not house for cell in other.cells}
    moved = replace(house, x=house.x + dice.randint(-1, 1), y=house.y + dice.randint(-2, 2))
    is_on_map = all(0 <= x < town.size[0] and 0 <= y < town.size[1] for x, y in moved.cells)
    if is_on_map and not moved.cells & (taken | {*town.marks}):
        house.x, house.y = moved.x, moved.y


@pytest.mark.parametrize("seed", [3, 4, 5])
def test_a_rebuild_of_part_of_a_long_map_is_a_cold_build(tmp_path, seed):
    """Each edit is far from most of the map, whose light, feet and puddles are then kept."""
    town, memo, dice = random_town(seed, size=(14, 90), houses=16), Memo(), random.Random(seed)
    town.recipe = BOTH | {"seasons": True, "wet": {"puddles": 1}}
    town.tiles = {"lawn": {"seasons": {"nature": "lifeless"}}, "lamp": {"pool": {"flicker": True}}}
    town.tiles["tree"] = {"seasons": {"winter": "absent"}}
    town.marks |= {
        (0, y): "f" for y in range(90) if all((0, y) not in h.cells for h in town.houses)
    }
    for house in town.houses:
        house.front = "NW"
    first = town.build(tmp_path, memo).build.files
    assert {"sun-winter.png", "lamplight-winter.png", "wet.png"} <= first.keys()
    seen = {first["town.json"]}
    for _ in range(10):
        dice.choice([edit, move_a_house])(town, dice)
        warm = town.build(tmp_path, memo).build.files
        assert warm == town.build(tmp_path).build.files
        seen.add(warm["town.json"])
    assert len(seen) > 5


def test_a_rebuild_sees_a_floor_laid_over_a_wall(tmp_path):
    """No body changes, but the wall no longer shows there to take the tree's shadow."""
    town, memo = Town(recipe=BOTH | {"sun": {"day": [1.5, 0]}}), Memo()
    town.map = {"legend": {".": "lawn", "#": "wall", "=": ["wall", "pond"], "T": "tree"}}
    town.marks = {(3, 5): "T", (4, 5): "#", (12, 9): "="}
    before = town.build(tmp_path, memo)
    town.marks[4, 5] = "="

    after = town.build(tmp_path, memo)

    assert after.build.files == town.build(tmp_path).build.files
    assert (after.shadow() != before.shadow()).any()


@pytest.mark.parametrize("seed", range(3))
def test_a_new_crate_changes_only_the_light_in_its_reach(tmp_path, seed):
    town = random_town(seed, size=(30, 20), houses=10)
    town.recipe, side = BOTH | {"sun": {"day": [1, 0.5]}}, town.side
    before = town.build(tmp_path)
    built = {cell for house in town.houses for cell in house.cells} | {*town.marks}
    lamps = [cell for cell, mark in town.marks.items() if mark == "L"]
    x, y = next((x + 1, y) for x, y in lamps if not {(x + 1, y), (x + 1, y + 1)} & built)
    town.marks[x, y] = "B"
    after = town.build(tmp_path)

    rows, columns = np.nonzero(before.shadow() != after.shadow())
    assert {*columns // side} <= {x, x + 1} and {*rows // side} <= {y - 1, y, y + 1} and len(rows)
    changed = before.lamplight() != after.lamplight()
    assert changed.any()
    for a, b in lamps:
        if max(abs(a - x), abs(b - y)) <= 7:
            changed[
                max(b - 6, 0) * side : (b + 6) * side, max(a - 4, 0) * side : (a + 5) * side
            ] = 0
    assert not changed.any()


def test_a_moved_house_relights_only_its_neighbourhood(tmp_path):
    """Sixteen houses, each with a lamp that stands as no other does."""
    town, memo = Town(size=(64, 64), recipe=BOTH), Memo()
    for n in range(16):
        x, y = n % 4 * 16, n // 4 * 16
        town.houses.append(House(x + 4, y + 5, 3, 2, 1))
        town.marks[x + 4 + n % 4, y + 9 + n // 8] = "L"
        town.marks[x + 3 + n // 4 % 2, y + 11] = "B"

    def work():
        with (
            mock.patch.object(lamplight, "shine", wraps=lamplight.shine) as lamps,
            mock.patch.object(sun_grids, "shade_area", wraps=sun_grids.shade_area) as shaded,
        ):
            town.build(tmp_path, memo)
        cells = sum(call.args[-1].sum() for call in shaded.call_args_list)
        return cells, sum(call.args[1].count for call in lamps.call_args_list)

    assert work() == (3 * 64 * 64, 16)  # three suns
    assert work() == (0, 0)
    town.houses[5].y += 1
    cells, lamps = work()
    assert 0 < cells < 3 * 16 * 16 and lamps == 1
