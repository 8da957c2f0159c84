"""forge init --generate: its options, and the same files for the same seed."""

import hashlib
import os
import subprocess
import sys

import pytest

from forge.scaffold.generate import STEPS, generate
from forge.scaffold.starters import sample_files
from tests.support import ROOT, forge, write_project


def files_in(folder):
    found = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}


def test_another_process_writes_the_same_files_and_no_progress_into_a_pipe(tmp_path):
    forge("init", tmp_path / "here", "--generate", "128x96")
    options = ["init", tmp_path / "there", "--generate", "128X96", "--seed", "1"]
    result = subprocess.run(
        [sys.executable, "-m", "forge", *options],
        cwd=ROOT,
        env=os.environ | {"PYTHONHASHSEED": "77"},
        capture_output=True,
        check=True,
    )
    assert result.stderr == b""
    assert files_in(tmp_path / "here") == files_in(tmp_path / "there")


def test_a_seed_means_the_same_on_every_machine():
    """Any change to the generator changes this hash. Nothing else may."""
    recipe = generate(256, 192, 1)["town/town.yaml"]
    assert hashlib.sha256(recipe).hexdigest()[:16] == "5d0df42558e79365"


def test_seeds_differ_in_more_than_the_comment():
    maps = {generate(64, 48, seed)["town/town.yaml"].split(b"\n", 1)[1] for seed in range(8)}
    assert len(maps) == 8


def test_the_kit_is_the_samples(tmp_path):
    forge("init", tmp_path, "--generate", "64x48")
    written = files_in(tmp_path)
    changed = [name for name, text in sample_files().items() if not written[name].endswith(text)]
    assert changed == ["town/town.yaml"]


def test_progress_reaches_its_total():
    steps = []
    generate(64, 48, 1, lambda: steps.append(1))
    assert len(steps) == STEPS


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--generate", "63x48"], "from 64x48 to 4096x4096"),
        (["--generate", "64x47"], "64x47 cells"),
        (["--generate", "4097x48"], "from 64x48 to 4096x4096"),
        (["--generate", "64x4097"], "64x4097 cells"),
        (["--generate", "512"], "'512' is not a size"),
        (["--generate", ""], "as in 128x96"),
        (["--generate", "-64x48"], "is not a size"),
        (["--generate", "64.5x48"], "is not a size"),
        (["--generate", "64x48", "--seed", "-1"], "'-1' is not a seed"),
        (["--generate", "64x48", "--seed", "oak"], "a whole number"),
        (["--generate", "64x48", "--seed", "9" * 21], "at most 20 digits"),
        (["--generate", "64x48", "--minimal"], "give one of them"),
        (["--seed", "3"], "without --generate"),
    ],
)
def test_a_wrong_call_is_explained_and_writes_nothing(tmp_path, options, words):
    result = forge("init", tmp_path / "new", *options)
    assert result.exit_code == 2
    assert words in result.output
    assert not (tmp_path / "new").exists()


def test_a_folder_in_use_is_refused_before_any_work(tmp_path, monkeypatch):
    write_project(tmp_path, {"town/mine.yaml": "maps: {}"})
    monkeypatch.setattr("forge.scaffold.generate.generate", lambda *_: pytest.fail("it generated"))
    result = forge("init", tmp_path, "--generate", "4096x4096")
    assert result.exit_code == 1
    assert "already holds" in result.output
    assert list(files_in(tmp_path)) == ["town/mine.yaml"]
