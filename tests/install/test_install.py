"""forge as a user gets it: installed away from the checkout, from a wheel and from git.

These tests need git and a package index.
"""

import os
import shutil
import subprocess
import sys
import zipfile

import pytest

from tests.support import ROOT, forge, require, write_project

PIP = [sys.executable, "-m", "pip"]
STRAYS = {"recipes/__pycache__/a.pyc": b"", "town/.DS_Store": b"", "forge/.DS_Store": b""}


def run(*command, cwd):
    unset = ("PYTHONPATH", "PYTHONDONTWRITEBYTECODE")  # or each command compiles numpy again
    environment = {k: v for k, v in os.environ.items() if k not in unset}
    done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def files_in(folder):
    paths = [path for path in folder.rglob("*") if path.is_file()]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree, committed to a repository of its own."""
    folder = tmp_path_factory.mktemp("repository")
    git = require(shutil.which("git"), "git")
    run(git, "init", "--quiet", cwd=folder)
    run(git, "--git-dir", folder / ".git", "--work-tree", ROOT, "add", "--all", cwd=ROOT)
    settings = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    run(git, *settings, "commit", "--quiet", "--no-gpg-sign", "--message", "Test", cwd=folder)
    run(git, "checkout-index", "--all", cwd=folder)
    return write_project(folder, STRAYS)


@pytest.fixture(scope="module")
def wheel(repository, tmp_path_factory):
    """Built by way of the source archive, which so is shown to be complete."""
    dist = tmp_path_factory.mktemp("dist")
    run(sys.executable, "-m", "build", "--outdir", dist, repository, cwd=dist)
    (found,) = dist.glob("*.whl")
    return found


@pytest.fixture(scope="module")
def expected(tmp_path_factory):
    """What the checkout itself makes."""
    folder = tmp_path_factory.mktemp("expected")
    for words in commands(folder):
        assert forge(*words).exit_code == 0
    return files_in(folder)


def commands(folder):
    return [
        ["init", folder / "sample"],
        ["build", folder / "sample"],
        ["check", folder / "sample", "--strict"],
        ["init", folder / "small", "--minimal"],
        ["serve", folder / "small", "--static", folder / "page"],
        ["init", folder / "generated", "--generate", "64x48"],
    ]


def test_the_wheel_holds_the_package_and_the_sample_and_nothing_else(repository, wheel):
    with zipfile.ZipFile(wheel) as archive:
        packed = {name for name in archive.namelist() if ".dist-info/" not in name}
    sources = files_in(repository).keys() - STRAYS.keys()
    sample = {name for name in sources if name.startswith(("recipes/", "town/"))}

    assert packed == {name for name in sources if name.startswith("forge/")} | {
        f"forge/scaffold/sample/{name}" for name in sample
    }


def test_an_installed_forge_makes_what_the_checkout_makes(wheel, expected, tmp_path):
    programs = tmp_path / "venv" / ("Scripts" if os.name == "nt" else "bin")
    run(sys.executable, "-m", "venv", "--without-pip", "venv", cwd=tmp_path)
    python = shutil.which("python", path=programs)
    run(*PIP, "--python", python, "install", "--quiet", "--no-compile", wheel, cwd=tmp_path)

    for words in commands(tmp_path / "work"):
        run(programs / "forge", *words, cwd=tmp_path)

    made = files_in(tmp_path / "work")
    assert {"sample/out/town.png", "page/index.html", "page/forge/web/forge.js"} <= made.keys()
    assert made.keys() == expected.keys()
    assert [name for name in made if made[name] != expected[name]] == []


def test_an_install_from_git_is_the_wheel(repository, wheel, expected, tmp_path):
    """To the byte, with its list of dependencies and its command, so it too makes the same."""
    site, source = tmp_path / "site", f"git+{repository.as_uri()}"
    options = ["--quiet", "--no-compile", "--no-deps", "--target", site]
    run(*PIP, "install", *options, source, cwd=tmp_path)

    installed = {name: data for name, data in files_in(site).items() if is_packed(name)}
    with zipfile.ZipFile(wheel) as archive:
        packed = {name: archive.read(name) for name in archive.namelist() if is_packed(name)}
    assert installed.keys() == packed.keys()
    assert [name for name in packed if installed[name] != packed[name]] == []

    # Only `forge init` reads pip's note of where it came from. Python looks first in `cwd`.
    run(sys.executable, "-m", "forge", "init", tmp_path / "work/small", "--minimal", cwd=site)
    small = {name: data for name, data in expected.items() if name.startswith("small/")}
    assert files_in(tmp_path / "work") == small


def is_packed(name):
    """False for what pip writes itself."""
    notes = ("/RECORD", "/INSTALLER", "/REQUESTED", "/direct_url.json")
    return not (name.startswith("bin/") or name.endswith(notes))
