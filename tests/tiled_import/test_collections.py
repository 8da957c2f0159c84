"""One entry for a folder or a world, and findings on many maps."""

import json

import numpy as np
import pytest

from forge.project import build_project
from forge.serve.file_states import changed_paths, read_states
from tests.check.village import findings
from tests.support import forge, write_project
from tests.tiled_import.support import as_xml, faults, layer, noise, png, tiled_map, tileset


def room(*layers, up="../"):
    return tiled_map(*(layers or [layer([[1, 1]])]), tilesets=[tileset(f"{up}tiles.png")])


def project(folder, maps, files=None):
    art = noise(16, 8)
    art[..., 3] = 255
    art[:4, 8:, 3] = 0  # the second tile lacks its upper half
    beside = {
        "game.yaml": f"maps:\n{maps}",
        "tiles.png": png(art),
        "maps/inn.tmx": as_xml(room(layer([[1, 1]]), layer([[0, 1]], "Props"))),
        "maps/inn.json": json.dumps(room()),
        "maps/field-1-2.tmj": json.dumps(room()),
    }
    return write_project(folder, {f"town/{n}": one for n, one in (beside | (files or {})).items()})


def maps_of(folder):
    return build_project(folder).bundle.town.maps


def test_a_folder_gives_each_map_once(tmp_path):
    files = {
        "maps/caves/deep.tmx": as_xml(room(up="../../")),
        "maps/caves/inn.tmx": as_xml(room(up="../../")),
        "maps/items.json": '{"type": "tileset"}',
        "maps/._inn.tmx": "a Mac's",
    }
    maps = maps_of(project(tmp_path, "  game: {tiled: maps/}", files))
    assert list(maps) == ["caves-inn", "deep", "field-1-2", "inn"]
    assert len(maps["inn"].layers) == 2


def test_settings_are_shared_and_one_map_is_refined(tmp_path):
    recipe = """
      game: {tiled: {map: maps, layers: {Props: prop}}, arrival: [0, 0], properties: {a: 1}}
      inn: {outdoors: false, properties: {b: 2}, tiled: {join: none}}
    """
    maps = maps_of(project(tmp_path, recipe))
    assert [(one.outdoors, one.arrival, one.properties) for one in maps.values()] == [
        (True, (0, 0), {"a": 1}),
        (False, (0, 0), {"a": 1, "b": 2}),
    ]
    assert maps["inn"].blocked.tolist() == [[False, True]]


def test_an_entry_with_a_file_takes_its_namesakes_place(tmp_path):
    recipe = "  game: {tiled: maps, outdoors: false}\n  inn: {tiled: maps/inn.json}"
    inn = maps_of(project(tmp_path, recipe))["inn"]
    assert (inn.outdoors, len(inn.layers)) == (True, 1)


def test_a_world_lists_maps_or_matches_them(tmp_path):
    pattern = {"regexp": r"field-(\d+)-(\d+)\.tmj", "multiplierX": 16, "offsetY": -5}
    world = {"type": "world", "maps": [{"fileName": "inn.tmx", "x": -16}], "patterns": [pattern]}
    files = {"maps/isle.world": json.dumps(world)}
    maps = maps_of(project(tmp_path, "  game: {tiled: maps/isle.world}", files))
    places = {name: (one.world.name, one.world.at_px) for name, one in maps.items()}
    assert places == {"field-1-2": ("isle", (16, -3)), "inn": ("isle", (-16, 0))}


@pytest.mark.parametrize(
    ("recipe", "world", "rule", "words"),
    [
        ("  a: {tiled: {map: maps, layers: {Prop: prop}}}", "", "unknown-layer", "'Prop'"),
        ("  a: {tiled: maps}\n  inm: {tiled: {join: none}}", "", "missing-key", "'map'"),
        ("  a: {tiled: maps}\n  b: {tiled: maps}", "", "duplicate", "both hold"),
        ("  a: {tiled: none}", "", "missing-file", "holds no"),
        (
            "  a: {tiled: none/a.world}",
            '{"maps": [{"fileName": "b.tmx"}]}',
            "missing-file",
            "b.tmx",
        ),
        ("  a: {tiled: none/a.world}", '{"maps": [', "tiled-damaged", "not JSON"),
        ("  a: {tiled: maps/a.world}", '{"patterns": [{"regexp": "inn"}]}', "tiled-damaged", "two"),
    ],
)
def test_faults(tmp_path, recipe, world, rule, words):
    found = faults(project(tmp_path, recipe, {"none/a.world": world, "maps/a.world": world}))
    assert {(fault.rule, words in fault.message) for fault in found} == {(rule, True)}


def test_a_new_file_in_the_folder_is_a_change(tmp_path):
    inputs = set()
    build_project(project(tmp_path, "  game: {tiled: maps}"), inputs)
    before = read_states(inputs, {})
    (tmp_path / "town/maps/new.tmx").write_bytes(as_xml(room()))
    assert changed_paths(before, read_states(inputs, before)) == {tmp_path / "town/maps"}


def test_holes_at_a_maps_outline_are_no_finding(tmp_path):
    gids = np.ones((7, 7), int)
    gids[0], gids[3, 3] = 2, 2  # its northern edge, and a real hole
    gids[6, :2], gids[5, :3] = 0, 2  # a bay, and its shore
    folder = project(tmp_path, "  a: {tiled: maps}", {"maps/inn.tmx": as_xml(room(layer(gids)))})
    forge("build", folder)
    [found] = findings(folder)
    assert (found["rule"], found["cell"], found["count"]) == ("ground-holes", [3, 3], 1)


def test_what_repeats_on_many_maps_is_told_once(tmp_path):
    holed = as_xml(room(layer([[1, 1], [1, 2], [1, 1]], parallaxx=0.5)))
    folder = project(tmp_path, "  a: {tiled: maps}", {f"maps/{n}.tmx": holed for n in range(5)})
    assert forge("build", folder).output.count("warning[") == 1
    holes, parallax = findings(folder)
    assert (holes["rule"], holes["count"], len(holes["notes"])) == ("ground-holes", 5, 4)
    assert [note["file"][-5:] for note in parallax["notes"]] == [f"{n}.tmx" for n in range(1, 5)]


def test_a_damaged_world_is_the_only_fault_of_the_entries_that_refine_its_maps(tmp_path):
    maps = "  game: {tiled: all.world}\n  inn: {outdoors: false}"
    (found,) = faults(project(tmp_path, maps, {"all.world": "{"}))
    assert found.position.file.endswith("all.world")


def test_entities_that_are_typed_as_a_list_are_told_to_take_names(tmp_path):
    maps = "  inn: {tiled: maps/inn.tmx, entities: [{name: baker, at: [0, 0]}]}"
    (found,) = faults(project(tmp_path, maps))
    assert "`NAME:`" in found.hint
