"""What a build leaves when it fails, is killed, finds the disk full or meets another build."""

import os
import shutil
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from forge.diagnostics import Failure, Refusal
from forge.disk import swap
from forge.disk.folder_lock import one_writer
from forge.disk.output import write_file, write_output
from forge.disk.swap import STAGING_FOLDER
from forge.scaffold.write import write_project as write_new_project
from tests.output.faults import NEED_ROOM, at_step, count_steps, disk_full
from tests.output.versions import contents, output_files, start, write_old
from tests.support import forge, require, write_project


def assert_recoverable(out, old, new):
    """Every file is one version's, and the check passes only on the whole of that version."""
    found = output_files(out)
    assert all(data in (old.files.get(name), new.files.get(name)) for name, data in found.items())
    assert "town.json" in found
    if found["town.json"] == new.files["town.json"]:
        assert found == new.files
    for version in (old, new):
        if not found.items() >= version.files.items():
            result = forge("check", version.project, "--out", out)
            assert result.exit_code == 1
            assert "out-stale" in result.output or "out-missing" in result.output


def assert_either_build_mends(out, old, new):
    for version in (old, new):
        copy = shutil.copytree(out, out.with_name("mended"))
        write_output(copy, version.files)
        assert output_files(copy) == version.files
        assert not (copy / STAGING_FOLDER).exists()
        shutil.rmtree(copy)


@pytest.fixture
def steps(old, new, tmp_path):
    return count_steps(partial(write_output, old.put_in(tmp_path / "counted"), new.files))


def test_a_mistake_in_a_recipe_leaves_the_output(old, out, tmp_path):
    project = write_project(write_old(tmp_path), {"town/b.yaml": "tiles: {moss: {art: none/0}}"})

    assert forge("build", project).exit_code == 1
    assert contents(out) == old.everything


@pytest.mark.parametrize("name", ["premultiplied", "premultiplied/town.png/file"])
def test_something_in_the_way_leaves_the_output(new, out, name):
    before = contents(write_project(out, {name: b"mine"}))
    result = forge("build", new.project, "--out", out)

    assert result.exit_code == 1 and "has this name" in result.output
    assert contents(out) == before


def test_a_disk_that_fills_at_any_step_leaves_the_old_output(old, new, out):
    total = count_steps(partial(write_output, out, new.files), NEED_ROOM)
    old.put_in(out)
    assert total > 30
    for step in range(1, total):  # step 0 makes the folder, which is there
        with at_step(step, disk_full, NEED_ROOM), pytest.raises(Failure, match="No space") as fault:
            write_output(out, new.files)
        assert STAGING_FOLDER not in str(fault.value)
        assert contents(out) == old.everything, step


def test_a_write_that_the_system_cuts_short_leaves_the_old_output(old, new, out):
    resource = pytest.importorskip("resource", reason="Windows has no limit on a file's size")
    most = len(new.files["town.json"]) - 1
    limit = partial(resource.setrlimit, resource.RLIMIT_FSIZE, (most, most))
    options = {"env": os.environ | {"PYTHONDONTWRITEBYTECODE": "1"}, "stderr": subprocess.PIPE}
    build = start("forge", "build", new.project, "--out", out, preexec_fn=limit, **options)

    assert b"error[cannot-write]" in build.communicate()[1]
    assert build.returncode == 1
    assert contents(out) == old.everything


@pytest.mark.parametrize("name", ["tiled/town.tmx", "town.png", "town.json"])
def test_a_file_held_open_leaves_the_old_output(old, new, out, monkeypatch, name):
    replace = os.replace

    def as_on_windows(source, target):
        if str(out / name) in (str(source), str(target)):
            raise PermissionError(13, "Access is denied")
        replace(source, target)

    if sys.platform != "win32":
        monkeypatch.setattr(os, "replace", as_on_windows)
    monkeypatch.setattr(swap.time, "sleep", lambda _: None)
    with (out / name).open("rb"):
        result = forge("build", new.project, "--out", out)

    assert result.exit_code == 1 and f"cannot write '{out / name}'" in result.output
    assert contents(out) == old.everything


def test_a_file_held_open_for_a_moment_is_waited_for(new, out, monkeypatch):
    replace, refusals = os.replace, [PermissionError(13, "Access is denied")] * 2

    def once_the_scanner_has_gone(source, target):
        if refusals:
            raise refusals.pop()
        replace(source, target)

    monkeypatch.setattr(os, "replace", once_the_scanner_has_gone)
    write_output(out, new.files)

    assert not refusals and contents(out) == new.everything


def test_a_kill_at_any_step_is_noticed_and_mended(old, new, out, steps, tmp_path):
    """A copy of the folder at a step is what a kill at that step would leave."""
    git = [require(shutil.which("git"), "git"), "-C", tmp_path / "killed"]
    moments, seen = [], []
    for step in range(steps):
        left = tmp_path / "killed" / str(step)
        old.put_in(out)
        with at_step(step, lambda: moments.append(contents(out))):
            write_output(out, new.files)
        write_project(
            left, {name: data for name, data in moments[step].items() if data is not None}
        )
        if output_files(left) not in seen:
            seen.append(output_files(left))
            assert_recoverable(left, old, new)
        assert_either_build_mends(left, old, new)

    assert seen[0] == old.files and seen[-1] == new.files and len(seen) > 10
    subprocess.run([*git, "init", "--quiet"], check=True)
    for_git = subprocess.check_output([*git, "ls-files", "--others", "--exclude-standard"])
    assert b"town.json" in for_git and STAGING_FOLDER.encode() not in for_git


@pytest.mark.parametrize("percent", [20, 50, 70])
def test_a_killed_build_holds_up_no_other(old, new, out, steps, percent):
    step = str(steps * percent // 100)

    assert start("tests.output.faults", "SIGKILL", step, new.project, out).wait() == 9
    assert (out / STAGING_FOLDER).is_dir()
    assert_recoverable(out, old, new)
    assert forge("build", new.project, "--out", out).exit_code == 0
    assert output_files(out) == new.files and not (out / STAGING_FOLDER).exists()


@pytest.mark.parametrize("name", [n for n in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, n)])
def test_a_build_that_is_asked_to_stop_finishes_its_files_first(new, out, steps, name):
    assert start("tests.output.faults", name, str(steps // 2), new.project, out).wait() != 0
    assert output_files(out) == new.files and not (out / STAGING_FOLDER).exists()


def test_a_second_build_waits_for_the_first(old, new, out):
    with one_writer(out):
        second = start("tests.output.rival", out, "1", new.project, stdout=subprocess.PIPE)
        second.stdout.readline()
        with pytest.raises(subprocess.TimeoutExpired):
            second.wait(0.5)
        assert contents(out) == old.everything
    second.communicate()

    assert second.returncode == 0 and contents(out) == new.everything


def test_builds_at_once_leave_one_version_whole(old, new, out):
    pipes = {"stdout": subprocess.PIPE}
    rivals = [
        start("tests.output.rival", out, "15", first.project, second.project, **pipes)
        for first, second in ((old, new), (new, old))
    ]
    for rival in rivals:
        rival.stdout.readline()
    while any(rival.poll() is None for rival in rivals):
        with one_writer(out):
            assert contents(out) in (old.everything, new.everything)
        time.sleep(0.01)

    for rival in rivals:
        rival.communicate()
        assert rival.returncode == 0
    assert contents(out) in (old.everything, new.everything)


def test_one_file_is_old_or_new_whatever_happens(tmp_path):
    path = tmp_path / "picture.png"
    for step in range(count_steps(partial(write_file, path, b"old", bool), NEED_ROOM)):
        with at_step(step, disk_full, NEED_ROOM), pytest.raises(Refusal, match="No space"):
            write_file(path, b"new", bool)
        assert contents(tmp_path) == {"picture.png": b"old"}


def test_writers_of_one_file_do_not_mix(tmp_path):
    versions = [bytes([n]) * 100_000 for n in range(8)]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(partial(write_file, tmp_path / "a.png", is_own=bool), versions))

    assert list(contents(tmp_path).values()) in [[version] for version in versions]


@pytest.mark.parametrize("fault", [disk_full, partial(signal.default_int_handler, 0, None)])
def test_a_new_project_is_written_whole_or_not_at_all(tmp_path, fault):
    files = {"recipes/a.yaml": b"aa", "town/b.yaml": b"bb"}
    total = count_steps(partial(write_new_project, tmp_path / "whole", files, {}), NEED_ROOM)
    before = contents(tmp_path)
    for step in range(total):
        with at_step(step, fault, NEED_ROOM), pytest.raises((Failure, KeyboardInterrupt)):
            write_new_project(tmp_path / "game", files, {})
        assert contents(tmp_path) == before


@pytest.mark.parametrize("was_there", [False, True])
def test_a_killed_init_leaves_no_folder_or_one_that_it_can_finish(tmp_path, was_there):
    """A copy of the folder at a step is what a kill at that step would leave."""
    files = {"recipes/a.yaml": b"aa", "town/b.yaml": b"bb"}
    moments = []
    for step in range(count_steps(partial(write_new_project, tmp_path / "whole", files, {}))):
        game = tmp_path / str(step) / "game"
        (game if was_there else game.parent).mkdir(parents=True)
        with at_step(step, lambda game=game: moments.append(output_and_staging(game))):
            write_new_project(game, files, {})

    assert len(moments) > 8
    for number, left in enumerate(moments):
        if not was_there:
            assert left in ({}, files)
        elif left != files:
            game = write_project(tmp_path / f"left-{number}", left)
            write_new_project(game, files, {})
            assert output_and_staging(game) == files


def output_and_staging(folder):
    return {name: data for name, data in contents(folder).items() if data is not None}


def test_a_new_project_keeps_clear_of_recipes_in_any_letter_case(tmp_path):
    write_project(tmp_path, {"Town/Mine.YAML": b"mine"})

    assert "would-overwrite" in forge("init", tmp_path, "--minimal").output
