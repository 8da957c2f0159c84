import numpy as np

from forge.raster.regions import label_regions
from tests.check.village import drawing, only, rules


def test_a_door_with_a_bush_in_front(project):
    entry = only(project.draw("B", (2, 5)).check(), "door-unreachable")
    assert project.text_at(entry) == "DW"
    assert "'bush' (prop)" in entry["hint"]


def test_a_blocked_door_names_the_line_of_the_prop(project):
    wide = "{kind: prop, art: {cells: [[*dot, *dot]]}}"
    project.edit("  bush: {kind: prop, art: ", "  bush: {kind: prop, art: &dot ")
    project.edit("  pond:", f"  cart: {wide}\n  pond:").edit("B: bush,", "B: bush, K: cart,")
    (note,) = only(project.draw("K", (1, 5)).check(), "door-unreachable")["notes"]
    assert note["message"] == "'cart' (prop) stands at (2, 5)"
    assert project.text_at(note).startswith("K:::")


def test_walkers_do_not_slip_between_corners(project):
    project.draw("B", (1, 5), (2, 6), (3, 5))
    assert rules(project.check()) == {"door-unreachable"}
    assert project.draw(".", (1, 5)).check() == []


def test_a_door_with_no_destination_is_scenery(project):
    assert project.draw("B", (9, 5)).check() == []


def test_an_exit_behind_another_exit(project):
    project.unpinned().draw("B", (12, 0), (12, 1))
    exits = "exits: [{at: [13, 0], to: parlour}, {at: [13, 1], to: %s}]\n    arrival: [6, 6]"
    entry = only(project.edit("arrival: [6, 6]", exits % "town").check(), "door-unreachable")
    assert entry["cell"] == [13, 0]
    assert project.edit("to: town", "to: parlour").check() == []


def test_an_arrival_on_the_exit_itself(project):
    assert project.edit("arrival: [2, 2]", "arrival: [2, 3]").check() == []


def test_a_blocked_arrival(project):
    (entry,) = project.edit("arrival: [6, 6]", "arrival: [2, 8]").check()
    assert entry["rule"] == "arrival-blocked"
    assert project.text_at(entry) == "[2, 8]"


def test_a_door_to_a_missing_map(project):
    found = project.edit("to: parlour", "to: parlor").check()
    entry = only(found, "door-target")
    assert (project.text_at(entry), entry["hint"]) == ("parlor", "did you mean 'parlour'?")
    assert only(found, "room-unlinked")["severity"] == "warning"


def test_an_exit_to_a_missing_map_points_at_its_own_entry(project):
    exits = "exits:\n    - {at: [13, 9], to: moor}\n    - {at: [0, 0], to: parlour}\n"
    project.unpinned().edit("arrival: [6, 6]", exits + "    arrival: [6, 6]")
    assert project.text_at(only(project.check(), "door-target")) == "moor}"


def test_a_door_that_lands_in_a_wall(project):
    (entry,) = project.edit("to: parlour", "to: parlour\n        arrive: [0, 0]").check()
    assert (entry["rule"], project.text_at(entry)) == ("door-target", "[0, 0]")


def test_a_door_that_lands_off_the_map(damage):
    next(door for door in damage.map["doors"] if "to" in door)["arrive"] = [-1, 2]
    assert rules(damage.check()) == {"door-target"}


def test_doors_but_no_arrival(project):
    (entry,) = project.edit("    arrival: [6, 6]\n", "").check()
    assert (entry["rule"], entry["severity"]) == ("arrival-missing", "warning")


def test_a_mask_that_lets_walkers_through_a_wall(damage):
    damage.map["blocked"][7] = "0" * 14
    (entry,) = damage.check()
    assert (entry["rule"], entry["count"]) == ("blocked-mask", 4)


def test_a_lone_cell_of_path(project):
    (entry,) = project.draw(":", (6, 0)).check()
    assert (entry["rule"], project.text_at(entry)) == ("lone-path", ":.......")
    assert project.draw(":", (7, 0)).check() == []


def test_ground_with_holes(project):
    project.edit(drawing("sand/2", "sand/3"), drawing(None, "sand/3")).unpinned()
    project.edit('":": path', '":": [lawn, path]')
    (entry,) = project.check()
    assert (entry["rule"], entry["map"], entry["count"]) == ("ground-holes", "parlour", 6)


def flood(open_cells, start):
    seen, pending = {start}, [start]
    while pending:
        y, x = pending.pop()
        for near in ((y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)):
            if near in open_cells and near not in seen:
                seen.add(near)
                pending.append(near)
    return seen


def test_regions_agree_with_a_plain_flood_fill():
    random = np.random.default_rng(6)
    for _ in range(150):
        grid = random.random(random.integers(1, 30, 2)) < random.uniform(0.3, 0.9)
        labels = label_regions(grid)
        assert ((labels != 0) == grid).all()
        left = set(map(tuple, np.argwhere(grid).tolist()))
        while left:
            region = flood(left, start := min(left))
            assert set(map(tuple, np.argwhere(labels == labels[start]).tolist())) == region
            left -= region


def test_a_place_on_a_blocked_cell(project):
    places = "places: {spawn: [2, 8], gate: [0, 0], hedge: [1, 7, 3, 1]}"
    (entry,) = project.edit("    arrival: [6, 6]", f"    arrival: [6, 6]\n    {places}").check()
    assert (entry["rule"], entry["severity"], entry["cell"]) == ("place-blocked", "warning", [2, 8])
    assert project.text_at(entry).startswith("[2, 8]")
