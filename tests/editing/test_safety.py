"""Edits lose nothing: not a save made meanwhile, and not a byte after an undo."""

import codecs
import random
import shutil
import stat

import pytest

from forge.project import build_project
from forge.serve.watch import Watch
from tests.check.village import Project
from tests.editing.bench import Bench
from tests.editing.hamlet import RECIPE, write_hamlet
from tests.support import needs_links

STROKE = {"cells": [[0, 0]], "symbol": "B"}


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path / "village")


def test_a_save_that_is_not_built_yet_is_kept(project):
    bench = Bench(project.folder)
    project.draw("~", (13, 9))
    assert bench.refused("Paint", **STROKE)["message"] == "town.yaml has changed on disk"


def test_a_save_during_the_trial_build_is_kept(project, monkeypatch):
    bench, try_drafts = Bench(project.folder), Watch.try_drafts

    def save_meanwhile(watch, drafts):
        project.draw("~", (13, 9))
        return try_drafts(watch, drafts)

    monkeypatch.setattr(Watch, "try_drafts", save_meanwhile)
    assert bench.send("Paint", **STROKE)["refusal"]["rule"] == "changed-on-disk"
    assert b".............~" in bench.files()["town/town.yaml"]


def test_a_page_that_shows_an_older_build_cannot_edit(project):
    bench = Bench(project.folder)
    older = bench.live.status.build
    bench.do("Paint", **STROKE)
    assert (
        bench.refused("Paint", build=older, cells=[[1, 0]], symbol="B")["rule"] == "changed-on-disk"
    )


def test_an_undo_keeps_a_later_save(project):
    bench = Bench(project.folder)
    bench.do("Paint", **STROKE)
    project.edit("maps:", "# A note\nmaps:")
    assert bench.refused("Undo")["rule"] == "changed-on-disk"


def test_an_edit_ends_what_could_be_redone(project):
    bench = Bench(project.folder)
    bench.do("Paint", **STROKE)
    assert bench.do("Undo")["history"] == {"undo": None, "redo": "painting 1 cell"}
    assert bench.do("AddEntity", at=[0, 0])["history"] == {"undo": "adding entity", "redo": None}


def test_a_read_only_file_is_refused_and_others_keep_their_permissions(project):
    file = project.folder / "town/town.yaml"
    file.chmod(0o444)
    bench = Bench(project.folder)
    assert bench.refused("Paint", **STROKE)["message"] == "town.yaml is read-only"
    file.chmod(0o660)
    mode = file.stat().st_mode
    bench.do("Paint", **STROKE)
    assert stat.filemode(file.stat().st_mode) == stat.filemode(mode)


@needs_links
def test_a_recipe_outside_the_project_is_not_written(project, tmp_path):
    file = project.folder / "town/town.yaml"
    file.symlink_to(shutil.move(file, tmp_path / "shared.yaml"))
    assert "outside the project" in Bench(project.folder).refused("Paint", **STROKE)["message"]


def test_an_alias_is_refused_at_its_line(project):
    project.edit("at: [1, 2]", "at: &corner [1, 2]").edit("arrival: [2, 2]", "arrival: *corner")
    move = {"handle": {"key": "buildings", "name": "inn"}, "by_px": [0, -8]}
    refusal = Bench(project.folder).refused("Move", **move)
    assert project.text_at(refusal["position"]) == "&corner [1, 2]"


def random_edit(dice, bench):
    palette, (width, height) = bench.do("ShowPalette"), bench.map.size

    def cell():
        return [dice.randrange(width), dice.randrange(height)]

    bodies = bench.build.workings.scenes[bench.map_name].instances.members
    x, y = dice.choice([*zip(bodies.x.tolist(), bodies.y.tolist(), strict=True), cell()])
    pixel = [x * 8 + dice.randrange(2, 6), y * 8 + dice.randrange(2, 6)]
    selection = dice.choice([{"pixel": pixel}, {"area": [x, y, 2, 1]}])
    handle = dice.choice(
        [*(one["handle"] for one in palette["placed"]), {"key": "grid", "name": [x, y]}]
    )
    labels = [
        ("kind", "prop"),
        ("kind", "wall"),
        ("height", 20),
        ("height", None),
        ("casts", False),
    ]
    field, value = dice.choice(labels)
    edits = {
        "Move": {"handle": handle, "by_px": [8 * dice.randint(-2, 2), 8 * dice.randint(-2, 2)]},
        "Remove": {"handle": handle},
        "Describe": {"handle": handle, "field": "name", "value": dice.choice(["é", "a: b", "#1"])},
        "AddEntity": {"at": cell(), "class_name": dice.choice(["", "Npc", "yes, {no}"])},
        "MoveSun": {
            "phase": dice.choice(["day", "dusk"]),
            "vector": [dice.randint(-9, 9) / 8, 0.3],
        },
        "Label": {"selection": selection, "field": field, "value": value},
        "LightGlass": {"pixel": pixel},
        "PlaceLamp": {"pixel": pixel},
    }
    if palette["grid"]:
        symbol = dice.choice(palette["legend"])["symbol"]
        edits |= {
            "Paint": {"cells": [cell(), cell()], "symbol": symbol, "fill": dice.random() < 0.2},
            "AddProp": {"tile": "lamp"} | dice.choice([{"cell": cell()}, {"at_px": pixel}]),
            "AddBuilding": {"at": cell(), "like": ["town", "shed"]},
            "AcceptPins": {"pins": [pin["keys"] for pin in bench.do("ListBrokenPins")]},
        }
    else:
        ids = [guess["id"] for guess in bench.do("ListGuesses")]
        edits["AcceptGuesses"] = {"ids": dice.sample(ids, len(ids) // 2)}
    name = dice.choice(sorted(edits))
    return name, edits[name]


def resave(file, dice):
    """With comments, and in an encoding and with line ends of some editor's choosing."""
    text = f"# café\n{file.read_text('utf-8')}# the end" + dice.choice(["", "\n"])
    text = text.replace("\n", dice.choice(["\n", "\r\n"]))
    mark, encoding = dice.choice(
        [(b"", "utf-8"), (codecs.BOM_UTF8, "utf-8"), (codecs.BOM_UTF16_BE, "utf-16-be")]
    )
    file.write_bytes(mark + text.encode(encoding))
    return mark + "# café".encode(encoding), "# the end".encode(encoding)


@pytest.mark.parametrize("seed", range(4))
def test_random_edits_equal_a_cold_build_and_are_undone_byte_for_byte(tmp_path, seed):
    dice, lit = random.Random(seed), "sun: true\nlamplight: true\n"
    folder = write_hamlet(tmp_path, RECIPE + lit) if seed % 2 else Project(tmp_path).add(lit).folder
    comments = {file: resave(file, dice) for file in sorted(folder.rglob("*.yaml"))}
    bench = Bench(folder, "village" if seed % 2 else "town")
    history = [bench.files()]
    while len(history) <= 8:
        name, fields = random_edit(dice, bench)
        refusal = bench.send(name, **fields).get("refusal")
        assert not refusal or (refusal["rule"] != "internal" and bench.files() == history[-1])
        if bench.files() != history[-1]:
            history.append(bench.files())
            cold = build_project(folder).files
            assert {name: bench.live.read(name) for name in cold} == cold
    for file, (first, last) in comments.items():
        assert file.read_bytes().startswith(first) and last in file.read_bytes()
    for step, states in (("Undo", history[-2::-1]), ("Redo", history[1:])):
        for files in states:
            bench.do(step)
            assert bench.files() == files
