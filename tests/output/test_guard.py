"""No command replaces a file that forge did not write, a source, or a part of a bundle."""

import os
import stat
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from forge.disk import swap
from forge.disk.swap import STAGING_FOLDER
from tests.output.versions import contents, output_files, write_new, write_old
from tests.support import forge, read_picture, write_project

DRAWING = {
    "render": ["render"],
    "sheet": ["sheet", "other.png", "--tile-size", "4"],
    "palette": ["palette", "other.png"],
    "diff": ["diff", "out", "out"],
}
each_drawing = pytest.mark.parametrize("words", DRAWING.values(), ids=DRAWING)
CREDITED = "sheets: {k: {image: k.png, author: Ann}}"


def painting(colour):
    file = BytesIO()
    Image.new("RGBA", (8, 8), colour).save(file, "PNG")
    return file.getvalue()


@pytest.fixture
def project(tmp_path, monkeypatch):
    art = {"recipes/k.png": painting("red"), "other.png": painting("blue")}
    monkeypatch.chdir(write_project(write_old(tmp_path), art | {"recipes/k.yaml": CREDITED}))
    assert forge("build").exit_code == 0
    return tmp_path


def refused(project, *words):
    before = contents(project)
    result = forge(*words)
    assert result.exit_code == (1 if words[0] == "build" else 2), result.output
    assert contents(project) == before and "hint:" in result.stderr
    return result.stderr


def test_a_build_names_every_file_in_its_way_and_writes_no_lock(project):
    mine = {"town.json": '{"my": "game"}', "cloud.png": painting("white"), "CREDITS.txt": "Music"}
    write_project(project / "assets", mine | {"tiled/town.tmx": "<map/>"})
    said = refused(project, "build", "--lock", "--out", "assets")

    assert all(f"{name}'" in said for name in [*mine, "town.tmx"])


def test_a_new_export_does_not_replace_a_file_beside_a_bundle(project):
    write_project(write_new(project), {"out/premultiplied/town.png": painting("white")})

    assert "forge did not write it" in refused(project, "build")


def test_import_settings_that_godot_made_for_forges_image_are_replaced(project):
    kit = project / "recipes/kit.yaml"
    kit.write_text(kit.read_text().replace("[tiled]", "[godot]"))
    forge("build")
    fresh = contents(project / "out")
    town = fresh["town.json"].replace(b".png.import", b".png.other")  # as if it listed none
    write_project(project / "out", {"town.json": town, "godot/town.png.import": "[remap]"})

    assert forge("build").exit_code == 0 and contents(project / "out") == fresh


def test_a_build_does_not_replace_a_part_of_another_bundle(project):
    assert "part of a bundle" in refused(write_new(project), "build", "--out", "out/tiled")


@pytest.mark.parametrize(
    "damage",
    [
        None,
        lambda text: text[:60],
        lambda text: text[:-60],
        lambda text: b"\0" * len(text),
        lambda text: b"<<<<<<< HEAD\n" + text + b"=======\n" + text + b">>>>>>> theirs\n",
    ],
    ids=["missing", "a stump", "cut short", "zeroed", "in conflict"],
)
@pytest.mark.parametrize("folder", ["out", "assets"])
def test_its_own_folder_rebuilds_whatever_happened_to_town_json(project, folder, damage):
    forge("build", "--out", folder)
    town = project / folder / "town.json"
    town.write_bytes(damage(town.read_bytes())) if damage else town.unlink()
    for name, old, new in [("kit", "#408040", "#50a050"), ("k", "Ann", "Bo")]:
        recipe = project / f"recipes/{name}.yaml"
        recipe.write_text(recipe.read_text().replace(old, new))
    write_project(project, {f"{folder}/tiled/town.tmx": "from an older town"})

    assert forge("build", "--out", folder).exit_code == 0
    assert forge("build", "--out", "fresh").exit_code == 0
    assert contents(project / folder) == contents(project / "fresh")


def test_a_lost_list_does_not_make_every_file_forges(project):
    (project / "out/town.json").unlink()
    write_project(project / "out", {"CREDITS.txt": "Music", "fog.png": painting("white")})
    said = refused(project, "build")

    assert "CREDITS.txt'" in said and "fog.png'" in said


@each_drawing
@pytest.mark.parametrize(
    ("name", "why"),
    [
        ("recipes/k.png", "the project reads it"),
        ("out/tiled/town.png", "part of a bundle"),
        ("out/fog.png", "part of a bundle"),
        ("photo.png", "forge did not write it"),
    ],
)
def test_a_picture_replaces_nothing_of_value(project, words, name, why):
    write_project(project, {"photo.png": painting("green")})

    assert why in refused(project, *words, "-o", name)


@each_drawing
def test_a_picture_replaces_an_empty_file_and_is_replaced_in_turn(project, words):
    (project / "a.png").touch()

    assert forge(*words, "-o", "a.png").exit_code == 0
    first = (project / "a.png").read_bytes()
    assert forge("render", "--scale", "3", "--plain", "-o", "a.png").exit_code == 0
    assert (project / "a.png").read_bytes() != first
    assert forge(*words, "-o", "a.png").exit_code == 0


@each_drawing
def test_a_picture_that_became_a_source_is_kept(project, words):
    assert forge("render", "--scale", "2", "-o", "drawn.png").exit_code == 0
    write_project(project, {"recipes/more.yaml": "sheets: {drawn: {image: ../drawn.png}}"})

    assert "the project reads it" in refused(project, *words, "-o", "drawn.png")


@pytest.mark.parametrize("name", ["a.png", "a.gif", "a.apng"])
def test_a_picture_is_forges_until_another_program_saves_it(project, name):
    brief = [] if name == "a.png" else ["--seconds", "1", "--fps", "2"]
    for scale in (4, 8):
        assert forge("render", *brief, "--scale", scale, "-o", name).exit_code == 0
        assert read_picture(project / name).shape[0] == 8 * scale
    with Image.open(BytesIO((project / name).read_bytes())) as picture:
        picture.save(project / name)

    assert "forge did not write it" in refused(project, "render", *brief, "-o", name)


def test_read_only_files_leave_no_staging_copy(old, new, out, monkeypatch):
    def as_on_windows(real):
        def call(*paths):
            target = Path(paths[-1])
            if target.is_file() and not target.stat().st_mode & stat.S_IWRITE:
                raise PermissionError(13, "Access is denied")
            real(*paths)

        return call

    monkeypatch.setattr(os, "replace", as_on_windows(os.replace))
    monkeypatch.setattr(os, "unlink", as_on_windows(os.unlink))
    monkeypatch.setattr(swap.time, "sleep", lambda _: None)
    for name in old.files:
        (out / name).chmod(stat.S_IREAD)
    result = forge("build", new.project, "--out", out)

    assert result.exit_code == 1 and "is read-only" in result.stderr
    assert not (out / STAGING_FOLDER).exists() and output_files(out) == old.files
    for name in old.files:
        (out / name).chmod(stat.S_IREAD | stat.S_IWRITE)
    assert forge("build", new.project, "--out", out).exit_code == 0
