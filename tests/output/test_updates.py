"""What a build writes, leaves alone and removes."""

import json
import os
import shutil
import subprocess
import sys

import pytest
from PIL import Image

from forge.diagnostics import Failure
from forge.disk.ledger import checksum
from forge.disk.output import write_file, write_output
from forge.disk.swap import STAGING_FOLDER
from tests.output.versions import KIT, MAP, contents, output_files, start, write_old
from tests.support import forge, needs_links, write_project

AWKWARD_NAMES = [
    *("../up", "../../../up", "..\\..\\up", "/root", "C:\\drive", "C:drive", "\\\\host\\share"),
    *(".", "..", ".git", "CON", "nul.txt", "com1", "Inn", "inn", "INN", "inn.", "inn ", "a:b"),
    *("caf\u00e9", "cafe\u0301", "x" * 300, "町" * 100, "town.json", STAGING_FOLDER),
]


def listing(**files):
    return json.dumps({"checksums": {name: checksum(files[name]) for name in files}}).encode()


def tamper(out, **fields):
    town = json.loads((out / "town.json").read_bytes())
    (out / "town.json").write_text(json.dumps(town | fields), encoding="utf-8")


def test_the_versions_differ_in_every_way(old, new):
    shared = old.files.keys() & new.files.keys()

    assert old.files.keys() - shared and new.files.keys() - shared
    assert {old.files[name] == new.files[name] for name in shared} == {True, False}


def test_only_files_that_differ_are_written(old, new, out):
    for name in old.files:
        os.utime(out / name, (10**9, 10**9))
    assert forge("build", new.project, "--out", out).exit_code == 0

    untouched = {name for name in new.files if (out / name).stat().st_mtime == 10**9}
    assert untouched == {name for name in new.files if old.files.get(name) == new.files[name]}
    assert contents(out) == new.everything


def test_a_build_with_nothing_to_do_does_not_touch_the_folder(old, out):
    paths = [out, *out.rglob("*")]
    for path in paths:
        os.utime(path, (10**9, 10**9))

    assert "up to date" in forge("build", old.project, "--out", out).output
    assert {path.stat().st_mtime for path in paths} == {10**9}


def test_a_file_of_the_same_size_with_other_bytes_is_mended(old, out):
    (out / "fog.png").write_bytes(bytes(len(old.files["fog.png"])))

    assert write_output(out, old.files).written == ["fog.png"]
    assert contents(out) == old.everything


def test_files_that_forge_did_not_write_stay(new, out):
    mine = {"notes.txt": b"1", "tiled/mine.tmx": b"2", "tiled/town.tmx": b"saved from Tiled"}
    write_project(out, mine)

    assert forge("build", new.project, "--out", out).exit_code == 0
    assert output_files(out) == new.files | mine


def test_naming_a_file_in_town_json_does_not_get_it_removed(new, out):
    mine = {"notes.txt": b"1", "CREDITS.txt": b"2", "tiled/mine.tmx": b"3"}
    write_project(out, mine)
    tamper(out, files=list(mine), checksums=dict.fromkeys(mine, "00000000"))

    assert forge("build", new.project, "--out", out).exit_code == 0
    assert output_files(out).items() >= (mine | new.files).items()


def test_no_entry_reaches_outside_or_disguises_a_wanted_file(old, out, tmp_path):
    write_project(tmp_path, {"secret": b"mine"})
    names = ["../secret", "..\\secret", "tiled/../../secret", str(tmp_path / "secret")]
    names += ["", ".", "tiled", "a\0b", "x" * 5000]
    sums = dict.fromkeys(names, checksum(b"mine"))
    sums |= dict.fromkeys(["./fog.png", "fog.png/"], checksum(old.files["fog.png"]))
    tamper(out, checksums=sums)

    assert forge("build", old.project, "--out", out).exit_code == 0
    assert (tmp_path / "secret").read_bytes() == b"mine"
    assert contents(out) == old.everything


@pytest.mark.parametrize(
    "damaged",
    [
        b"",
        b"\xff\xfe",
        b"[]",
        b'{"checksums": 7}',
        b'{"checksums": {"\\ud800": "0"}}',
        b'{"checksums": {"a": null}}',
        b"<<<<<<< HEAD\n{",
        b'{"a":' * 100_000,
    ],
    ids=lambda data: repr(data[:20]),
)
def test_a_damaged_town_json_is_replaced_and_nothing_is_removed(old, new, out, damaged):
    (out / "town.json").write_bytes(damaged)

    assert forge("build", new.project, "--out", out).exit_code == 0
    assert output_files(out) == old.files | new.files


def test_a_file_renamed_only_in_letter_case_is_written_again(tmp_path):
    write_output(tmp_path, {"Inn.png": b"art", "town.json": listing(**{"Inn.png": b"art"})})
    (tmp_path / "inn.png").write_bytes(b"art")  # as a Mac sees it
    changes = write_output(tmp_path, {"inn.png": b"art", "town.json": b"{}"})

    assert "inn.png" in changes.written
    assert contents(tmp_path) == {"inn.png": b"art", "town.json": b"{}"}


def test_no_name_in_a_recipe_leaves_the_folder_or_meets_another(tmp_path):
    project, out = tmp_path / "p", tmp_path / "a" / "b" / "out"
    kit = KIT.format(exports="tiled, godot, atlas, phases, premultiplied", colour="#408040")
    write_project(project, {"recipes/kit.yaml": kit})
    accepted = []
    for name in AWKWARD_NAMES:
        file = f"town/{len(accepted)}.yaml"
        write_project(project, {file: MAP.format(name=json.dumps(name))})
        result = forge("build", project, "--out", out)
        if result.exit_code == 0:
            accepted.append(name)
        else:
            assert result.exit_code == 1 and "cannot-write" not in result.output
            (project / file).unlink()

    assert {"CON", "Inn", "inn", "..\\..\\up", "C:\\drive", ".."} <= set(accepted)
    assert all(name.startswith(("p/", "a/b/out/")) for name in output_files(tmp_path))
    written = output_files(out)
    assert written.keys() == {"town.json", *json.loads(written["town.json"])["files"]}
    assert sum(name.endswith(".tmx") for name in written) == len(accepted)
    assert len({name.casefold() for name in written}) == len(written)
    for name in written:
        stem = name.split("/")[-1].split(".")[0]
        assert not set(name) & set('\\:*?"<>|')
        assert stem and stem.upper() not in ("CON", "NUL", "COM1")


@pytest.mark.parametrize("name", ["../up", "a/../../up", "..\\up", "/up", "C:up", "a\0"])
def test_the_writer_itself_refuses_a_name_that_leads_out(tmp_path, name):
    with pytest.raises(Failure, match="outside the output folder"):
        write_output(tmp_path / "out", {"fine": b"", name: b""})
    assert contents(tmp_path) == {"out": None}


@needs_links
@pytest.mark.parametrize("name", ["premultiplied", STAGING_FOLDER])
def test_nothing_is_written_through_a_link_to_another_folder(old, new, out, tmp_path, name):
    elsewhere = write_project(tmp_path / "elsewhere", {"mine": b"1"})
    (out / name).symlink_to(elsewhere, target_is_directory=True)

    assert forge("build", new.project, "--out", out).exit_code == 1
    assert contents(elsewhere) == {"mine": b"1"}
    assert (out / "town.png").read_bytes() == old.files["town.png"]


@needs_links
def test_nothing_is_removed_through_a_link_to_another_folder(new, out, tmp_path):
    elsewhere = shutil.move(out / "tiled", tmp_path / "elsewhere")
    (out / "tiled").symlink_to(elsewhere, target_is_directory=True)
    before = contents(elsewhere)

    assert forge("build", new.project, "--out", out).exit_code == 0
    assert contents(elsewhere) == before


@needs_links
def test_a_build_replaces_a_link_and_a_named_file_is_written_through_one(new, out, tmp_path):
    write_project(tmp_path, {"mine": b"1"})
    (out / "town.png").unlink()
    for link in (out / "town.png", tmp_path / "picture.png"):
        link.symlink_to(tmp_path / "mine")

    write_output(out, new.files)
    assert (tmp_path / "mine").read_bytes() == b"1"
    write_file(tmp_path / "picture.png", b"2", is_own=bool)
    assert (tmp_path / "mine").read_bytes() == b"2"


def test_the_output_never_replaces_the_art(tmp_path):
    write_project(write_old(tmp_path), {"recipes/b.yaml": "sprites: {fog: {image: ../fog.png}}"})
    Image.new("RGB", (16, 16), "white").save(tmp_path / "fog.png")
    before = contents(tmp_path)
    result = forge("build", tmp_path, "--out", tmp_path)

    assert result.exit_code == 1 and "fog.png' would be overwritten" in result.output
    assert contents(tmp_path) == before


def test_an_export_that_became_a_source_is_not_removed(old, new, out):
    write_output(out, new.files, inputs=[out / "tiled" / "town.tmx"])

    assert output_files(out) == new.files | {"tiled/town.tmx": old.files["tiled/town.tmx"]}


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere file names are always Unicode")
def test_a_name_that_the_locale_cannot_spell_is_a_diagnostic(tmp_path):
    write_project(write_old(tmp_path), {"town/a.yaml": MAP.format(name="町")})
    ascii_only = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    build = start("forge", "build", tmp_path, env=ascii_only, stderr=subprocess.PIPE)

    assert b"hint: use a UTF-8 locale" in build.communicate()[1]
    assert build.returncode == 1
