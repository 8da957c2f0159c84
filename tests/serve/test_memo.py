import json
import random
import shutil

import numpy as np
import pytest

from forge.compiler.memo import Memo
from forge.diagnostics import Failure
from forge.project import build_project
from forge.raster.png_write import encode_png
from tests.support import ROOT, write_project

# A file, and what is replaced in it; None stands for all of it.
EDITS = [
    ("town/farm.yaml", b".......T.", b"T......T."),
    ("town/farm.yaml", b'"+": fence', b'"+": hedge'),
    ("town/farm.yaml", b"maps:", b"# moves every line\nmaps:"),
    ("town/farm.yaml", b"maps:", b"tiles: {hedge: {like: fence}}\nmaps:"),
    ("town/farm.yaml", b"maps:", b"atlas: {max_side: 64}\nmaps:"),
    ("town/beach.tmx", b"5,5,5", b"5,4,5"),
    ("recipes/kit.yaml", b"#58a04c", b"#58a04d"),
    ("recipes/kit.yaml", b"soft: true", b"soft: 1"),
    ("recipes/more.yaml", b"flip: x", b"flip: y"),
    ("recipes/more.yaml", b"licence: CC0", b"licence: CC0, margin: 1"),
    ("recipes/more.yaml", b"sheets:", b"sheets:\n  spare: {image: ../art/sand.png}"),
    ("art/sand.png", None, encode_png(np.full((24, 24, 4), 255, np.uint8))),
]


@pytest.fixture
def project(tmp_path):
    return shutil.copytree(ROOT / "tests/compatibility/format-1", tmp_path / "project")


def outcome(project, memo):
    inputs = set()
    try:
        build = build_project(project, inputs, memo=memo)
    except Failure as failure:
        return failure.diagnostics, inputs
    where = build.source_map.locate_cell("farm", (7, 2))
    return build.files, build.warnings, build.facts, build.lock_text, where, inputs


@pytest.mark.parametrize("seed", range(2))
def test_a_rebuild_equals_a_cold_build_after_any_edit(project, seed):
    memo = Memo()
    outcome(project, memo)
    for name, old, new in random.Random(seed).sample(EDITS, len(EDITS)):
        file = project / name
        before = file.read_bytes()
        assert old is None or old in before
        edited = new if old is None else before.replace(old, new, 1)
        for content in (edited, edited, before):  # twice, since a warning must come again
            file.write_bytes(content)
            assert outcome(project, memo) == outcome(project, None), (name, new)


@pytest.mark.parametrize("setting", ["tile_size: 8", "atlas: {max_side: 64}"])
def test_a_rebuild_follows_a_setting_in_a_file_of_its_own(tmp_path, setting):
    drawing = "\n".join(["a" * 64] * 48)
    tiles = {"hill": {"kind": "prop", "art": {"key": {"a": "507050"}, "pixels": drawing}}}
    farm = {"legend": {".": "hill"}, "grid": "."}
    files = {"kit": {"tiles": tiles}, "farm": {"maps": {"farm": farm}}}
    write_project(tmp_path, {f"town/{name}.yaml": json.dumps(files[name]) for name in files})
    memo = Memo()
    before = outcome(tmp_path, memo)
    (tmp_path / "town/settings.yaml").write_text(setting)

    assert outcome(tmp_path, memo) == outcome(tmp_path, None)
    assert outcome(tmp_path, memo)[0] != before[0]


def test_a_step_runs_again_only_for_other_arguments():
    memo, runs = Memo(), []

    def total(numbers, start):
        runs.append(start)
        return int(numbers.sum()) + start

    calls = [([1, 2], 0, "a"), ([1, 2], 5, "b"), ([1, 2], 0, "a"), ([1, 3], 0, "a")]
    totals = [memo.call(total, np.array(row), start, about=about) for row, start, about in calls]

    assert (totals, runs) == ([3, 8, 3, 4], [0, 5, 0])


def test_an_edit_of_a_map_draws_no_tile_again(project, monkeypatch):
    memo = Memo()
    before = build_project(project, memo=memo)
    monkeypatch.delattr("forge.compiler.kit.assemble.draw_looks")
    name, old, new = EDITS[0]
    (project / name).write_bytes((project / name).read_bytes().replace(old, new))

    assert build_project(project, memo=memo).files["town.json"] != before.files["town.json"]
