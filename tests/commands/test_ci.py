"""A project in a git repository: the workflow of `forge init`, and what the check tells CI."""

import json
import os
import shutil
import subprocess
import sys
from types import SimpleNamespace

import pytest
import yaml

from forge.scaffold import workflow
from tests.support import forge, needs_links, require, write_project

SOURCE = "https://example.test/team/forge.git@abc123"


def git(folder, *words):
    who = ["-c", "user.name=Test", "-c", "user.email=test@example.test"]
    program = require(shutil.which("git"), "git")
    return subprocess.check_output([program, *who, *words], cwd=folder, text=True).strip()


@pytest.fixture
def repository(tmp_path, monkeypatch):
    git(tmp_path, "init", "--quiet")
    monkeypatch.chdir(tmp_path)
    return tmp_path


def installed_from(monkeypatch, record):
    found = SimpleNamespace(read_text=lambda _: record and json.dumps(record))
    monkeypatch.setattr(workflow, "distributions", lambda name: [found])


def run_step(flow, number):
    """In bash, as the runner does, with a pip that only prints its arguments."""
    tools = 'python() { echo "$@"; }; forge() { "$PYTHON" -m forge "$@"; }\n'
    script = tools + flow["jobs"]["check"]["steps"][number]["run"]
    variables = os.environ | flow["env"] | {"PYTHON": sys.executable}
    return subprocess.run(["bash", "-ec", script], env=variables, capture_output=True, text=True)


@pytest.mark.skipif(os.name == "nt", reason="the workflow runs on Linux")
@pytest.mark.parametrize(("folder", "name"), [(".", "forge"), ("my game/art", "forge-my-game-art")])
def test_the_workflow_runs_as_it_stands(repository, monkeypatch, folder, name):
    address, _, commit = SOURCE.partition("@")
    installed_from(monkeypatch, {"url": address, "vcs_info": {"commit_id": commit}})
    assert SOURCE in forge("init", folder, "--minimal").stdout
    (file,) = repository.rglob("*.yml")
    flow = yaml.safe_load(file.read_bytes())

    assert file == repository / f".github/workflows/{name}.yml"
    assert "${{" not in file.read_text()  # nothing that a fork's pull request would lack
    assert run_step(flow, -2).stdout == f"-m pip install git+{SOURCE}\n"
    assert f"::error file={folder}/out/town.json,".replace("./", "") in run_step(flow, -1).stdout
    forge("build", folder)
    assert run_step(flow, -1).returncode == 0
    for address in ("", "git@example.test:team/forge.git"):
        flow["env"]["FORGE_GIT_URL"] = address
        failed = run_step(flow, -2)
        assert failed.returncode == 1 and "https://" in failed.stdout


def test_init_asks_for_an_address_that_it_cannot_know(tmp_path, monkeypatch):
    installed_from(monkeypatch, None)

    assert "as FORGE_GIT_URL in" in forge("init", tmp_path, "--minimal").stdout


@pytest.mark.parametrize(
    "remote",
    [
        "git@example.test:team/forge.git",
        "ssh://git@example.test:2222/team/forge.git",
        "https://ann:password@example.test/team/forge.git",
    ],
)
def test_a_clones_address_becomes_plain_https(repository, monkeypatch, remote):
    git(repository, "commit", "--quiet", "--allow-empty", "-m", "First")
    git(repository, "remote", "add", "origin", remote)
    installed_from(monkeypatch, {"url": repository.as_uri(), "dir_info": {}})
    commit = git(repository, "rev-parse", "HEAD")

    assert workflow.install_source() == f"https://example.test/team/forge.git@{commit}"


@pytest.mark.parametrize("remote", ["/srv/forge", "../forge", "C:\\forge", "file:///srv/forge"])
def test_a_folder_is_no_address(remote):
    assert workflow.https_address(remote) is None


def test_output_that_git_ignores_is_pointed_out(repository):
    write_project(repository, {".gitignore": "node_modules\nout\n"})

    assert "(.gitignore:2)" in forge("init", "game", "--minimal").stdout
    assert "(.gitignore:2)" in forge("check", "game", "--format", "github").stdout
    assert "`!/out/`" in forge("build", "game").stderr
    shutil.rmtree(repository / "game/out")
    write_project(repository, {"game/.gitignore": "!/out/\n"})
    assert "ignores" not in forge("build", "game").output


def sarif_uri():
    (result,) = json.loads(forge("check", "--format", "sarif").stdout)["runs"][0]["results"]
    return result["locations"][0]["physicalLocation"]["artifactLocation"]["uri"]


def test_paths_are_plain_and_lead_from_the_repositorys_root(repository, monkeypatch):
    files = {"town/a.yaml": "maps: {town: {tiled: ../maps/m.tmx}}", "maps/m.tmx": "<map"}
    monkeypatch.chdir(write_project(repository / "game", files))

    assert sarif_uri() == "game/maps/m.tmx"
    assert forge("check", "--format", "github").stdout.startswith("::error file=game/maps/m.tmx,")
    assert json.loads(forge("check", "--format", "json").stdout)[0]["file"] == "maps/m.tmx"
    assert forge("check").stderr.startswith(f"maps{os.sep}m.tmx:")


@needs_links
def test_two_dots_after_a_link_lead_where_the_system_takes_them(repository):
    files = {"town/a.yaml": "maps: {town: {tiled: ../m.tmx}}", "m.tmx": "<map"}
    (repository / "town").symlink_to(write_project(repository / "common", files) / "town")

    assert sarif_uri() == "common/m.tmx"


def test_a_sarif_result_about_no_file_has_a_location(repository):
    assert sarif_uri() == "recipes"
