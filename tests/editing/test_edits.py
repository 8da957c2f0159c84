"""What each edit writes into the recipes of a grid map."""

import pytest

from tests.check.village import Project
from tests.editing.bench import Bench


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path)


@pytest.fixture
def bench(project):
    return Bench(project.folder)


def handle(key, name=None):
    return {"key": key, "name": name}


def test_painting_changes_only_the_cells(bench):
    assert bench.changes("Paint", cells=[[0, 0], [2, 0]], symbol="#") == (
        [".............."],
        ["#.#..........."],
    )


def test_a_fill_stops_at_other_cells(bench):
    _, rows = bench.changes("Paint", cells=[[2, 5]], symbol="~", fill=True)
    assert rows == ["....~......B..", "..~~~.........", "..~~~~~~~~~~.."]


def test_a_prop_keeps_the_floor_where_it_goes_and_leaves_the_one_that_it_had(bench):
    before = bench.files()
    _, lines = bench.changes("Move", handle=handle("grid", [11, 4]), by_px=[0, 16])
    assert lines[0].endswith('"#": wall, b: [path, bush]}')
    assert lines[1:] == ["....:.........", "..:::::::::b.."]
    bench.do("Move", handle=handle("grid", [11, 6]), by_px=[0, -16])
    town = bench.files()["town/town.yaml"]
    assert town.replace(b", b: [path, bush]", b"") == before["town/town.yaml"]


def test_props_come_and_go_on_the_grid_and_off_it(bench):
    assert bench.changes("AddProp", tile="lamp", cell=[0, 9])[1] == ["L............."]
    assert bench.changes("Remove", handle=handle("grid", [0, 9]))[1] == [".............."]
    assert bench.changes("AddProp", tile="lamp", at_px=[3, 66]) == (
        [],
        ["props:", "- {tile: lamp, at_px: [3, 66]}"],
    )
    bench.do("Move", handle=handle("props", 0), by_px=[2, -1])
    assert (9, 69) in [pool.centre_px for pool in bench.map.pools]
    assert len(bench.changes("Remove", handle=handle("props", 0))[0]) == 2


def test_a_building_is_moved_copied_renamed_and_removed(bench):
    before = bench.files()
    moved = bench.changes("Move", handle=handle("buildings", "shed"), by_px=[-16, -8])
    assert moved == (["at: [8, 2]"], ["at: [6, 1]"])
    bench.do("Undo")
    _, lines = bench.changes("AddBuilding", at=[5, 0], like=["town", "shed"])
    assert lines == ["cottage:", "style: cottage", "at: [5, 0]", "plan: |", "RRS", "RRR", "WDW"]
    bench.do("Describe", handle=handle("buildings", "cottage"), field="name", value="no. 3: #")
    assert bench.map.buildings["no. 3: #"].at == (5, 0)
    bench.do("Remove", handle=handle("buildings", "no. 3: #"))
    assert bench.files() == before


def test_entities(bench):
    before = bench.files()
    assert bench.changes("AddEntity", at=[5, 5], class_name="Npc")[1] == [
        "entities:",
        "npc: {class: Npc, at: [5, 5]}",
    ]
    bench.do("AddEntity", at=[6, 5], class_name="Npc")
    bench.do("Move", handle=handle("entities", "npc-2"), by_px=[8, 0])
    assert [(one.id, one.at_px) for one in bench.map.entities] == [
        ("npc", (44, 44)),
        ("npc-2", (60, 44)),
    ]
    taken = bench.refused("Describe", handle=handle("entities", "npc"), field="name", value="npc-2")
    assert taken["rule"] == "duplicate"
    for name in ("npc", "npc-2"):
        bench.do("Remove", handle=handle("entities", name))
    assert bench.files() == before


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("sun: true  # on", "sun: {day: [-0.5, 1]}  # on"),
        ("sun: {day: [0.4,0.2]}", "sun: {day: [-0.5,1]}"),
        ("sun: {day: {shade: [1, 1, 1]}}", "sun: {day: {shade: [1, 1, 1], vector: [-0.5, 1]}}"),
    ],
)
def test_the_sun_moves_in_the_file_that_has_it(project, before, after):
    bench = Bench(project.add(before).folder)
    assert bench.changes("MoveSun", phase="day", vector=[-0.5, 1]) == ([before], [after])
    assert bench.build.bundle.town.sun.phases["day"].vector == (-0.5, 1)


def test_a_broken_pin_is_listed_and_its_new_count_accepted(bench, project):
    assert bench.do("ListBrokenPins") == []
    bench.do("AddProp", tile="bush", cell=[4, 2])
    pins = bench.do("ListBrokenPins")
    assert {"keys": ["shadow_cells"], "pinned": 4, "found": 3} in pins
    assert bench.changes("AcceptPins", pins=[["shadow_cells"]])[1] == ["shadow_cells: 3"]
    bench.do("AcceptPins", pins=[pin["keys"] for pin in pins])
    assert project.check() == []


def test_a_height_goes_to_the_building_or_to_the_tile(bench):
    _, lines = bench.changes("Label", selection={"pixel": [12, 28]}, field="height", value=30)
    assert lines == ["height: 30"]
    selected = bench.do("Select", selection={"pixel": [12, 28]})
    assert (selected["title"], selected["fields"]["height"], len(selected["cells"])) == (
        "inn",
        30,
        9,
    )
    bench.do("Label", selection={"pixel": [92, 36]}, field="shape", value="box")
    assert bench.build.workings.recipe.tiles["bush"].shape == "box"


def test_a_lamp_is_placed_on_a_tile_of_the_kit(bench):
    bench.do("PlaceLamp", pixel=[91, 34])
    assert (91, 34) in [pool.centre_px for pool in bench.map.pools]
    assert (11, 4) in [lit.at for lit in bench.map.lit]


@pytest.mark.parametrize(
    ("name", "fields", "cause"),
    [
        ("Move", {"handle": handle("buildings", "shed"), "by_px": [-48, 0]}, "covers 'inn'"),
        ("Move", {"handle": handle("buildings", "shed"), "by_px": [40, 0]}, "leaves the map"),
        (
            "Move",
            {"handle": handle("grid", [11, 4]), "by_px": [-8, 24]},
            "'lamp' stands on [10, 7]",
        ),
        ("Remove", {"handle": handle("grid", [0, 0])}, "nothing loose"),
        ("Remove", {"handle": handle("buildings", "mill")}, "do not place 'mill'"),
        ("Paint", {"cells": [[-1, 0]], "symbol": "."}, "off the map"),
        ("Paint", {"cells": [[0, 0]], "symbol": "?"}, "not in the map's legend"),
        ("Paint", {"cells": [[0, 0]], "tile": "moat"}, "no tile 'moat'"),
        ("LightGlass", {"pixel": [0, 0]}, "this is ground"),
        ("MoveSun", {"phase": "day", "vector": [9, 0]}, "9 is out of range"),
        ("AddEntity", {"at": [0, 0], "map": "moor"}, "no map 'moor'"),
    ],
)
def test_an_edit_that_cannot_be_built_is_refused_and_not_written(bench, name, fields, cause):
    assert cause in bench.refused(name, **fields)["message"]
    assert bench.live.status.history.undo is None
