"""`forge serve --static`."""

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.serve.running import hosted
from tests.support import forge, write_project


def write_site(project, site):
    result = forge("serve", project.folder, "--static", site)
    assert result.exit_code == 0, result.output
    return {file.relative_to(site): file.read_bytes() for file in site.rglob("*") if file.is_file()}


def test_the_copy_works_at_any_path_of_a_plain_host(
    viewer, steady_project, steady_server, tmp_path
):
    write_site(steady_project, tmp_path / "our town")
    settings = "animation=off&time=22:00&weather=rain"
    live = viewer.open(steady_server.address, settings).picture()
    with hosted(tmp_path) as address:
        assert np.array_equal(viewer.open(f"{address}our%20town/", settings).picture(), live)
        expect(viewer["#status"]).to_have_text("Static copy")
        expect(viewer["#bench"]).to_be_hidden()
        viewer.hover(4, 4)
        expect(viewer.fact("Recipe")).to_contain_text("town/town.yaml:11")
        viewer.page.goto("about:blank")  # before its host stops


def test_opened_as_a_file_it_says_what_to_do(viewer, steady_project, tmp_path):
    write_site(steady_project, tmp_path)
    viewer.page.goto((tmp_path / "index.html").as_uri())
    expect(viewer["#from-file"]).to_be_visible()


def test_the_copy_holds_no_comment_and_no_path_of_this_machine(project, tmp_path):
    project.edit("to: parlour", "to: parlor  # keep this private")
    content = b"".join(write_site(project, tmp_path / "site").values())
    assert b"door-target" in content
    assert b"keep this private" not in content
    assert tmp_path.name.encode() not in content


def test_an_earlier_copy_is_replaced(project, tmp_path):
    write_site(project, tmp_path / "site")
    project.draw("B", (0, 0))
    assert write_site(project, tmp_path / "site") == write_site(project, tmp_path / "fresh")


def test_other_files_are_never_overwritten(steady_project, tmp_path):
    write_project(tmp_path, {"index.html": "my home page"})
    result = forge("serve", steady_project.folder, "--static", tmp_path)
    assert result.exit_code == 1
    assert "index.html' would be overwritten" in result.stderr
    assert [file.read_text() for file in tmp_path.iterdir()] == ["my home page"]


@pytest.mark.parametrize("name", ["index.html", "forge/web/forge.js"])
def test_a_replaced_page_file_is_kept(project, tmp_path, name):
    write_site(project, tmp_path / "site")
    write_project(tmp_path / "site", {name: "mine"})
    result = forge("serve", project.folder, "--static", tmp_path / "site")
    assert result.exit_code == 1 and f"'{tmp_path / 'site' / name}'" in result.stderr
    assert (tmp_path / "site" / name).read_text() == "mine"


@pytest.mark.parametrize("has_checksums", [True, False], ids=["now", "first release"])
def test_a_deleted_map_leaves_nothing_to_publish(project, tmp_path, has_checksums):
    room = "maps: {vault: {ground: lawn, arrival: [0, 0], legend: {x: lawn}, grid: x}}"
    before = write_site(project.write("town/vault.yaml", room), tmp_path / "site")
    if not has_checksums:
        status = '{"project": "village", "live": false, "build": "static"}'
        write_project(tmp_path / "site", {"forge/status.json": status})
    (project.folder / "town/vault.yaml").unlink()
    after = write_site(project, tmp_path / "site")
    assert after.keys() < before.keys() and after == write_site(project, tmp_path / "fresh")


def test_a_broken_project_writes_nothing(project, tmp_path):
    result = forge("serve", project.draw("?", (0, 0)).folder, "--static", tmp_path / "site")
    assert result.exit_code == 1
    assert not (tmp_path / "site").exists()


def test_static_takes_no_port(tmp_path):
    assert forge("serve", "--static", tmp_path, "--port", 0).exit_code == 2
