"""Generated towns keep their promises, and the audit of those promises can fail."""

import re
from collections import Counter

import numpy as np
import pytest

from forge.bundle.read import read_bundle
from forge.scaffold.generate.patterns import patterns, plans
from tests.generate.qualities import BRIDGES, cells, faults, holding
from tests.support import forge, write_project

CELL = """
    maps:
      cell: {outdoors: false, arrival: [0, 0], legend: {o: floorboards}, grid: o}
"""


def generated(folder, size, seed, lit=False):
    """Most tests are of the layout, which light only makes slower to build."""
    assert forge("init", folder, "--generate", size, "--seed", seed).exit_code == 0
    if not lit:
        (folder / "recipes/light.yaml").unlink()
    return folder


def built(project):
    result = forge("build", project)
    assert result.exit_code == 0, result.output
    return read_bundle(project / "out").town


def assert_sound(project, town):
    result = forge("check", project, "--strict")
    assert result.exit_code == 0, result.output
    assert faults(town) == []


@pytest.fixture(scope="module")
def large(tmp_path_factory):
    project = generated(tmp_path_factory.mktemp("large"), "512x384", 1)
    return project, built(project)


@pytest.mark.parametrize(
    ("size", "seed"),
    [
        ("64x48", 0),
        ("64x48", 4),
        ("65x49", 99999999999999999999),
        ("128x96", 2),
        ("64x400", 3),
        ("400x48", 5),
    ],
)
def test_a_town_is_sound(tmp_path, size, seed):
    town = built(generated(tmp_path, size, seed))
    assert "x".join(map(str, town.maps["town"].size)) == size
    assert_sound(tmp_path, town)


def test_a_town_is_sound_in_its_light_and_seasons(tmp_path):
    town = built(generated(tmp_path, "96x72", 2, lit=True))
    assert town.sun and town.lamplight and town.seasons
    assert_sound(tmp_path, town)


def test_a_large_town_is_sound(large):
    assert_sound(*large)


def test_a_large_town_has_2000_varied_buildings(large):
    buildings = large[1].maps["town"].buildings.values()
    assert 2000 <= len(buildings) <= 2100
    looks = Counter((building.style, tuple(building.plan)) for building in buildings)
    assert len(looks) > 200
    assert max(looks.values()) < len(buildings) // 20


@pytest.mark.parametrize(
    "tile", ["lamp-post", "oak", "apple", "reeds", "wheat", "fountain", "waterfall", "steps"]
)
def test_a_large_town_has_more_than_houses(large, tile):
    assert holding(large[1], tile).any()


def test_three_doors_lead_to_the_rooms_and_back(large):
    maps = large[1].maps
    linked = {door.to: door.at for door in maps["town"].doors if door.to}
    assert sorted(linked) == ["hall-room", "house-mine-room", "inn-room"]
    for room, (x, y) in linked.items():
        assert {(door.to, door.arrive) for door in maps[room].doors} == {("town", (x, y + 1))}


def test_any_door_can_be_given_a_room(tmp_path):
    recipe = generated(tmp_path, "128x96", 7) / "town/town.yaml"
    text = recipe.read_text(encoding="utf-8")
    recipe.write_bytes(re.sub(r"(plan: [\w-]+)}", r"\1, to: cell}", text).encode())
    write_project(tmp_path, {"town/cell.yaml": CELL})
    assert all(door.to for door in built(tmp_path).maps["town"].doors)
    assert forge("check", tmp_path).exit_code == 0


def test_every_plan_builds_in_every_style_that_it_is_given(tmp_path):
    pairs = {
        (style, plan)
        for family in patterns().families.values()
        for styles in family.styles.values()
        for style in styles
        for plan in family.plans
    }
    for site in (*patterns().squares, *patterns().greens, *patterns().landmarks):
        pairs |= {(style, each.plan) for each in site.buildings for style in each.styles}
    assert {plan for _, plan in pairs} == set(plans())
    lines = ["maps:", "  parade:", "    legend: {'.': lawn}", "    grid: |"]
    lines += ["      " + "." * 12 * len(pairs)] * 8 + ["    buildings:"]
    for number, (style, plan) in enumerate(sorted(pairs)):
        lines.append(f"      b{number}: {{style: {style}, at: [{12 * number}, 1], plan: {plan}}}")
    generated(tmp_path, "64x48", 1)
    (tmp_path / "town/parade.yaml").write_bytes("\n".join(lines).encode())
    assert len(built(tmp_path).maps["parade"].doors) == len(pairs)
    assert forge("check", tmp_path, "--strict").exit_code == 0


def test_the_audit_finds_damage(tmp_path):
    town = built(generated(tmp_path, "64x48", 1))
    place = town.maps["town"]
    ids = {tile.name: number for number, tile in enumerate(town.tiles)}

    def faults_with(tile, spots):
        saved = [layer.rows.copy() for layer in place.layers]
        for layer in place.layers:
            for x, y in spots:
                layer.rows[y, x] = ids[tile]
        found = " ".join(faults(town))
        for layer, rows in zip(place.layers, saved, strict=True):
            layer.rows[:] = rows
        return found

    river = [(x, 1) for x in np.flatnonzero(holding(town, "water")[1])]
    x, y = place.doors[0].at
    assert faults_with("lawn", []) == ""
    assert "too narrow" in faults_with("lawn", river[2:])
    assert "no bridge" in faults_with("water", cells(holding(town, *BRIDGES)))
    assert "cut off" in faults_with("water", cells(holding(town, *BRIDGES)))
    assert "no road leads to the door" in faults_with("lawn", [(x, y + 1)])
    assert "lone paving" in faults_with("paving", [(0, 0)])
