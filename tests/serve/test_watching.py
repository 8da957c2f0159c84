"""Every way of saving leads to the bundle that a fresh build gives."""

import shutil
import sys

import pytest

from forge.project import build_project
from tests.serve.running import BLUE, RED, Server, eventually, png_of, running
from tests.support import needs_links


def await_fresh(server, project):
    """Also proves that the edit made a difference."""
    files = build_project(project.folder).files
    assert files != getattr(server, "seen", None)
    eventually(lambda: all(server.ask(f"/{name}").content == files[name] for name in files))
    eventually(lambda: not server.errors)
    server.seen = files


def delete_and_write(file, text):
    file.unlink()
    file.write_bytes(text)


def rename_over(file, text):
    file.with_suffix(".tmp").write_bytes(text)
    file.with_suffix(".tmp").replace(file)


def back_up_and_write(file, text):
    file.rename(file.with_suffix(".yaml~"))
    file.write_bytes(text)
    file.with_suffix(".yaml~").unlink()


def replace_the_folder(file, text):
    shutil.rmtree(file.parent)
    file.parent.mkdir()
    file.write_bytes(text)


def test_each_way_of_saving_twice_running(server, project):
    file = project.folder / "town/town.yaml"
    text = file.read_bytes()
    saves = [type(file).write_bytes, delete_and_write, rename_over, back_up_and_write]
    for save in [*saves, replace_the_folder]:
        for x in (7, 8):
            save(file, text.replace(b"arrival: [6, 6]", b"arrival: [%d, 6]" % x))
            await_fresh(server, project)


def test_the_last_of_a_burst_of_saves_wins(server, project):
    for x in range(14):
        project.draw("B", (x, 0))
    await_fresh(server, project)


def test_recipes_come_and_go(server, project):
    project.write("recipes/new/deep/extra.yaml", "properties: {mayor: none}")
    await_fresh(server, project)
    project.write("recipes/new/deep/extra.yaml", "properties: {mayor: vacant}")
    await_fresh(server, project)
    shutil.rmtree(project.folder / "recipes/new")
    await_fresh(server, project)


def test_a_deleted_recipe_is_named_until_it_is_back_and_a_renamed_one_is_not(server, project):
    def deletions():
        return [found["message"] for found in server.json("/forge/status.json")["deletions"]]

    kit = project.folder / "recipes/kit.yaml"
    kit.rename(kit.with_suffix(".old"))
    server.says(r"warning\[deleted-file\]: recipes/kit.yaml was deleted")
    assert server.errors
    project.edit("B: bush", "B: shrub")
    eventually(lambda: "shrub" in str(server.errors))
    assert deletions() == ["recipes/kit.yaml was deleted"]
    project.edit("B: shrub", "B: bush")
    kit.with_suffix(".old").rename(kit.with_name("tiles.yaml"))
    await_fresh(server, project)
    assert deletions() == []


@pytest.mark.skipif(sys.platform == "win32", reason="a working folder cannot be deleted")
def test_the_project_is_deleted_under_the_server_and_comes_back(project, tmp_path):
    copy = shutil.copytree(project.draw("B", (0, 0)).folder, tmp_path / "copy")
    project.draw(".", (0, 0))
    with running("serve", "--port", 0, kind=Server, cwd=project.folder) as server:
        server.says("Ctrl-C stops")
        shutil.rmtree(project.folder)
        server.says("the project's folder 'village' was deleted")
        copy.rename(project.folder)
        await_fresh(server, project)


def test_a_half_written_png_keeps_the_last_town(server, project):
    before, art = server.ask("/town.png").content, png_of(BLUE)
    with (project.folder / "art/poster.png").open("wb", buffering=0) as file:
        file.write(art[: len(art) // 2])
        (error,) = eventually(lambda: server.errors)
        assert error["position"]["file"] == "recipes/more.yaml"
        assert server.ask("/town.png").content == before
        file.write(art[len(art) // 2 :])
    await_fresh(server, project)
    assert server.ask("/town.png").content != before


def test_art_that_is_named_before_it_exists(server, project):
    project.edit("../art/poster.png", "../../elsewhere/new.png")
    assert eventually(lambda: server.errors)[0]["rule"] == "missing-file"
    for colour in (BLUE, RED):
        project.write("../elsewhere/new.png", png_of(colour))
        await_fresh(server, project)


@needs_links
def test_a_linked_recipe(server, project, tmp_path):
    real = tmp_path / "shared.yaml"
    real.write_text("properties: {n: 1}")
    (project.folder / "recipes/linked.yaml").symlink_to(real)
    await_fresh(server, project)
    rename_over(real, b"properties: {n: 2}")
    await_fresh(server, project)


def test_build_watch_keeps_the_output_current(project):
    def on_disk():
        return {file.name: file.read_bytes() for file in project.out.iterdir()}

    with running("build", project.folder, "--watch", "--lock") as watcher:
        watcher.says("Watching")
        first = on_disk()
        assert first == build_project(project.folder).files

        project.edit("style: cottage", "style: cotage")
        watcher.says(r"(?s)error\[unknown-style\].*is as it was")
        assert on_disk() == first

        project.write("art/poster.png", png_of(BLUE)).edit("cotage", "cottage")
        watcher.says("wrote 1 file")
        assert on_disk() == build_project(project.folder).files != first
        # Neither its own output nor the lock file that it wrote began another build.
        assert watcher.output.count("Built") == 2
