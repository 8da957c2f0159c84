"""Seeded random towns, baked and then followed ray by ray."""

import math
from dataclasses import replace

import numpy as np
import pytest

from forge.check.catalogue import TOPICS
from forge.check.subject import Subject
from tests.light import ray_caster
from tests.light.towns import random_town

VECTORS = [(0.4, 0.22), (1.2, 0.4), (-0.9, 0.3), (0.5, -0.75), (4, 1.5), (-3.3, -4), (0, 1), (2, 0)]


def none_of(mask):
    assert not mask.any(), f"{mask.sum()} pixels, such as {np.argwhere(mask)[0][::-1]}"


@pytest.mark.parametrize(("seed", "vector"), list(enumerate(VECTORS)))
def test_the_sun_is_stopped_by_the_bodies_solids(tmp_path, seed, vector):
    town = random_town(seed, size=(19, 10))  # wider than a chunk
    town.recipe = {"sun": {"day": list(vector)}}
    baked = town.build(tmp_path)
    seen, solids = ray_caster.from_reliefs(baked.standing)
    exact, filled = ray_caster.sun_on_solids(seen, solids, vector)
    assert exact.sum() > 200
    none_of(exact & ~baked.shadow())
    none_of(baked.shadow() & ~filled)


@pytest.mark.parametrize(("seed", "vector"), list(enumerate(VECTORS, 20)))
def test_the_sun_is_stopped_by_the_boxes_of_the_recipe(tmp_path, seed, vector):
    town = random_town(seed, "PP", boxes_only=True, houses=6)
    town.recipe = {"sun": {"day": list(vector)}}
    shadow = town.build(tmp_path).shadow()
    surely, maybe = ray_caster.sun_on_boxes(*ray_caster.from_recipe(town), vector)
    assert surely.sum() > 200
    none_of(surely & ~shadow)
    none_of(shadow & ~maybe)


@pytest.mark.parametrize("boxes_only", [False, True], ids=["solids", "recipe"])
@pytest.mark.parametrize("seed", range(41, 45))
def test_lamplight_is_stopped_by_what_stands(tmp_path, seed, boxes_only):
    town = random_town(seed, "PPPP" if boxes_only else "#BTfB", boxes_only, (12, 10), 3)
    town.recipe, town.tiles = {"lamplight": True}, {"lamp": {"casts": False}}
    taken = {*town.marks, *(cell for house in town.houses for cell in house.cells)}
    free = [(x, y) for x in range(2, 10) for y in range(2, 9)]
    free = [(x, y) for x, y in free if not {(x, y - 1), (x, y), (x, y + 1)} & taken]
    house = town.houses[0]
    free.sort(key=lambda cell: math.dist(cell, (house.x, house.y + house.wall_rows)))
    lamps = dict.fromkeys([free[0], free[-1]], "L")
    town.marks |= lamps
    baked, bare = town.build(tmp_path), replace(town, houses=[], marks=lamps).build(tmp_path)
    seen, solids = ray_caster.from_reliefs(baked.standing)
    side, (y, x) = town.side, np.indices(town.pixels)
    lights = [pool.from_px for pool in baked.map.pools]
    if boxes_only:
        _, boxes = ray_caster.from_recipe(town)
        sorts = ["building"] * len(town.houses) + ["prop"] * len(boxes)
        solids = [ray_caster.solid_of(box, sorts[box[0]]) for box in boxes]
        lights = [(a * side + side // 2, (b + 1) * side - 1, 2 * side - 2) for a, b in lamps]
    else:
        posts = {seen.whole[(b + 1) * side - 1, a * side + side // 2] for a, b in lamps}
        solids = [solid for solid in solids if solid.whole not in posts]
    verdicts = [
        np.array(ray_caster.lamp_on_ground(town.pixels, solids, light))
        | (np.hypot(x - light[0], y - light[1]) > 4.5 * side + 1)
        for light in lights
    ]
    light, unhindered = baked.lamplight(), bare.lamplight()
    clear, walled, hidden = np.all(verdicts, axis=0) & (seen.whole < 0)
    assert (clear & (unhindered > 0)).sum() > 100 and (hidden & (unhindered > 0)).sum() > 5
    none_of(clear & (light != unhindered))
    none_of(walled & (light > 0))
    none_of(hidden & (light > 0) & (light >= unhindered))


@pytest.mark.parametrize(("seed", "vector"), list(enumerate(VECTORS, 60)))
def test_the_check_finds_no_fault_in_the_light(tmp_path, seed, vector):
    town = random_town(seed, houses=7)
    for house in town.houses:
        house.front = "NNW"
    town.recipe = {"sun": {"day": list(vector)}, "lamplight": True}
    town.tiles = {"lamp": {"pool": {"size": [151, 120], "flicker": True}}}
    town.map = {"outdoors": seed % 4 != 0}
    subject = Subject(town.build(tmp_path).bundle)
    assert [found for rule in TOPICS["Sun and lamplight"] for found in rule.find(subject)] == []
