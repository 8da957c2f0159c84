"""`map_files: true`, as designers on two branches and the programs that read it meet it."""

import json
import shutil
import subprocess

import numpy as np
import pytest

from forge.sky import read_bundle
from tests.light.towns import House, Town
from tests.support import forge, require, write_project
from tests.tiled_import import support as tiled

EXPORTS = ["tiled", "godot", "atlas", "phases", "premultiplied"]
LIT = {"sun": True, "lamplight": True, "map_files": True, "shadows": {"band": 2}}


def draw_map(folder, name, tree=(2, 8), lamp=(11, 7), house=5, path=False, file=None):
    """A path, east of the house, lies in its band: that is a tile which the atlas may lack."""
    marks = {tree: "T", lamp: "L"} | ({(house + 3, 3): "~"} if path else {})
    town = Town(houses=[House(house, 2, 3, 1, 2, front="WN")], marks=marks)
    spec = json.loads(town.files()["recipes/town.yaml"])["maps"]["town"]
    write_project(folder, {f"recipes/{file or name}.yaml": json.dumps({"maps": {name: spec}})})


def make(folder, names=("east", "west"), **sections):
    recipe = json.loads(
        Town(recipe=LIT | sections, tiles={"pond": {"kind": "ground"}}).files()["recipes/town.yaml"]
    )
    del recipe["maps"]
    write_project(folder, {"recipes/kit.yaml": json.dumps(recipe), ".gitattributes": "* -text\n"})
    for number, name in enumerate(names):
        draw_map(folder, name, tree=(2 + number, 8), file=None if name.isalpha() else number + 1)
    return folder


def build(folder, *options):
    result = forge("build", folder, *options)
    assert result.exit_code == 0, result.output
    out = folder / "out"
    return {p.relative_to(out).as_posix(): p.read_bytes() for p in out.rglob("*") if p.is_file()}


def changed(before, after):
    return {name for name in before | after if before.get(name) != after.get(name)}


def errors(*arguments):
    report = forge("check", *arguments, "--format", "github").stdout
    return [line for line in report.splitlines() if line.startswith("::error")]


def git(folder, *words):
    program = require(shutil.which("git"), "git")
    who = "-c", "user.name=designer", "-c", "user.email=designer@example.com"
    return subprocess.run([program, *who, *words], cwd=folder, capture_output=True, text=True)


def merge(folder, ours, theirs, *options):
    """Each edit is built and committed on its own branch. Gives the files in conflict."""

    def commit():
        build(folder, *options)
        git(folder, "add", "-A")
        git(folder, "commit", "-m", "Edit").check_returncode()

    git(folder, "init", "-b", "ours")
    commit()
    git(folder, "checkout", "-b", "theirs")
    theirs()
    commit()
    git(folder, "checkout", "ours")
    ours()
    commit()
    outcome = git(folder, "merge", "theirs")
    conflicts = git(folder, "diff", "--name-only", "--diff-filter=U").stdout.split()
    assert bool(outcome.returncode) == bool(conflicts)
    return conflicts


def test_edits_to_two_maps_merge_into_what_a_build_makes(tmp_path):
    make(tmp_path, export=EXPORTS, seasons=True, wet=True)
    conflicts = merge(
        tmp_path,
        lambda: draw_map(tmp_path, "east", tree=(10, 5), lamp=(4, 6), house=6),
        lambda: draw_map(tmp_path, "west", tree=(12, 9), lamp=(9, 5), house=3),
    )
    assert conflicts == []
    for branch, name in (("theirs", "west"), ("ours^", "east")):
        touched = git(tmp_path, "diff", "--name-only", f"{branch}^", branch).stdout.split()
        assert f"out/maps/{name}.sun.png" in touched
        assert [path for path in touched if f"/{name}." not in path] == []
    assert "up to date" in forge("build", tmp_path).output
    assert errors(tmp_path) == errors("--bundle", tmp_path / "out") == []


def test_under_a_lock_a_new_tile_leaves_other_maps_alone(tmp_path):
    before = build(make(tmp_path), "--lock")
    draw_map(tmp_path, "east", path=True)
    touched = changed(before, build(tmp_path))
    assert {"town.json", "town.png"} <= touched
    assert not any("west" in name for name in touched)


def test_a_build_mends_a_merge_that_left_conflicts(tmp_path):
    project = make(tmp_path / "game", export=EXPORTS)

    def edit(added, house, path):
        draw_map(project, added)
        draw_map(project, "east", house=house, path=path)

    conflicts = merge(project, lambda: edit("north", 6, True), lambda: edit("nook", 3, False))
    assert {"out/town.json", "out/maps/east.json", "out/tiled/east.tmx"} <= set(conflicts)
    draw_map(project, "east", house=4, path=True)
    shutil.copytree(project / "recipes", tmp_path / "fresh/recipes")
    assert build(project) == build(tmp_path / "fresh")


def test_a_tiled_map_that_shows_its_tiles_in_another_order_changes_alone(tmp_path):
    def draw(gids):
        other = {"other.tmx": tiled.as_xml(tiled.tiled_map(tiled.layer([[1, 2, 3, 11]])))}
        recipe = "map_files: true\nmaps: {a: {tiled: village.tmx}, b: {tiled: other.tmx}}"
        return build(tiled.write(tmp_path, tiled.tiled_map(tiled.layer(gids)), recipe, other))

    assert changed(draw([[11, 3]]), draw([[2, 1]])) == {"maps/a.json"}


def test_readers_see_the_same_town_in_either_layout(tmp_path):
    for layout in (True, False):
        build(make(tmp_path / str(layout), map_files=layout, seasons=True, wet=True))
    outs = [tmp_path / f"{layout}/out" for layout in (True, False)]
    assert "look alike" in forge("diff", *outs).output
    split, whole = map(read_bundle, outs)
    assert (split.town.format, whole.town.format) == (2, 1)
    assert split.town.seasons == whole.town.seasons
    for name in ("east", "west"):
        own, shared = split.town.maps[name], whole.town.maps[name]
        assert own.sun["day"].any()
        assert np.array_equal(own.sun["day"], shared.sun["day"])
        assert np.array_equal(own.lamplight["evening"], shared.lamplight["evening"])


def test_files_go_with_their_map_and_with_the_layout(tmp_path):
    whole = build(make(tmp_path, export=EXPORTS, map_files=False))
    assert "sun.png" not in build(make(tmp_path, export=EXPORTS))
    write_project(tmp_path, {"out/maps/notes.json": "{}"})
    (tmp_path / "recipes/west.yaml").unlink()
    assert [name for name in build(tmp_path) if "west" in name] == []
    after = build(make(tmp_path, export=EXPORTS, map_files=False))
    assert changed(whole, after) == {"maps/notes.json"}


def test_another_programs_file_is_neither_replaced_nor_removed(tmp_path):
    build(make(tmp_path))
    mine = {"out/maps/north.json": '{"layers": []}', "out/maps/west.json": '{"mine": 1}'}
    write_project(tmp_path, mine)
    draw_map(tmp_path, "north")
    assert "forge did not write it" in forge("build", tmp_path).output
    for name in ("north", "west"):
        (tmp_path / f"recipes/{name}.yaml").unlink()
    files = build(tmp_path)
    assert [files[name.removeprefix("out/")].decode() for name in mine] == list(mine.values())


def test_a_render_does_not_replace_a_maps_image(tmp_path):
    build(make(tmp_path))
    result = forge("render", tmp_path, "--map", "east", "-o", tmp_path / "out/maps/east.sun.png")
    assert "part of a bundle" in result.output


def test_any_name_makes_a_safe_file(tmp_path):
    names = ["inn-1", "Inn-1", "..\\up", "nul.", "a:b?", "宿屋 1", "é-1", "inn-1.sun", 'a "b"']
    files = build(make(tmp_path, names, export=["tiled"]))
    assert len({name.casefold() for name in files}) == len(files)
    assert not any(set(name) & set(':?"') or ".." in name.split("/") for name in files)
    assert sorted(read_bundle(tmp_path / "out").town.maps) == sorted(names)
    assert not any(
        ".png" in name for name in json.loads(files["town.json"])["checksums"] if "maps/" in name
    )


@pytest.mark.parametrize(
    ("key", "value", "said"),
    [
        ("name", "west", "does not hold the map 'east'"),
        ("images", {}, "has no sun.png"),
        ("files", ["../secret"], "does not lie in the bundle's folder"),
        ("sun", {"day": [[9999] * 16] * 12}, "light tile 9999"),
        ("seasons", {"winter": {"sun.png": "glow.png"}}, "is not of the size"),
        ("layers", 3, "does not follow the format"),
    ],
)
def test_a_damaged_map_file_is_named(tmp_path, key, value, said):
    record = json.loads(build(make(tmp_path))["maps/east.json"])
    write_project(tmp_path, {"out/maps/east.json": json.dumps(record | {key: value})})
    output = forge("check", "--bundle", tmp_path / "out").output
    assert said in output
    assert "east.json" in output


def test_an_edited_export_is_held_against_its_maps_file(tmp_path):
    build(make(tmp_path, export=["tiled"]))
    write_project(tmp_path, {"out/tiled/east.tmx": "<map/>"})
    (error,) = errors("--bundle", tmp_path / "out")
    assert "its checksum in maps/east.json" in error
