"""Makes checkouts and Python environments in a scratch folder, and takes their fingerprints."""

import json
import os
import shutil
import subprocess
import sys
import tomllib
from functools import cached_property
from pathlib import Path
from tempfile import mkdtemp
from typing import Any, NamedTuple

ROOT = Path(__file__).parents[2]

Command = list[str | Path]


class Broken(Exception):
    """An environment could not be had, or is not what it should be."""


class Fingerprint(NamedTuple):
    hashes: dict[str, str]  # by file
    facts: dict[str, Any]


def run(*command: str | Path, **options: Any) -> str:
    if not shutil.which(command[0]):
        raise Broken(f"{command[0]} is not installed")
    done = subprocess.run(
        command, capture_output=True, encoding="utf-8", errors="replace", check=False, **options
    )
    if done.returncode:
        raise Broken(f"`{' '.join(map(str, command))}` failed:\n{done.stdout}{done.stderr}")
    return str(done.stdout)


def pip_install(python: Path, arguments: list[str]) -> None:
    run(python, "-I", "-m", "pip", "install", "--quiet", "--no-compile", *arguments)


class Workshop:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
        self.requirements: list[str] = project["dependencies"]
        self.oldest_python: str = project["requires-python"].removeprefix(">=")

    def checkout(self, crlf: bool) -> Path:
        """The working tree as git would hand it to another machine, uncommitted changes too."""
        folder = self._new_folder()
        git: Command = ["git", "-C", self._repository, "-c", f"core.autocrlf={crlf}"]
        run(*git, "-c", "core.eol=lf", "checkout-index", "--all", f"--prefix={folder.as_posix()}/")
        return folder

    def venv(self, requirements: list[str]) -> Path:
        folder = self._new_folder()
        run(sys.executable, "-m", "venv", folder)
        python = folder / "bin" / "python"
        pip_install(python, requirements)
        return python

    def conda_python(self, packages: list[str], requirements: list[str]) -> Path:
        python = self.conda("pip", *packages) / "bin" / "python"
        pip_install(python, requirements)
        return python

    def conda(self, *arguments: str) -> Path:
        prefix = self._new_folder() / "conda"
        channel = ["--override-channels", "--channel", "conda-forge"]
        run("micromamba", "create", "--yes", "--quiet", "--prefix", prefix, *channel, *arguments)
        return prefix

    def fingerprint(
        self, python: Command, checkout: Path | None = None, **variables: str
    ) -> Fingerprint:
        file = self._new_folder() / "hashes.txt"
        inherited = {k: v for k, v in os.environ.items() if not k.startswith(("PYTHON", "NPY_"))}
        environment = inherited | {"PYTHONHASHSEED": "0", "PYTHONNOUSERSITE": "1", "TZ": "UTC0"}
        command = [*python, "-m", "tools.portability.fingerprint", file]
        facts = run(*command, cwd=checkout or self._lf_checkout, env=environment | variables)
        lines = (line.split("  ", 1) for line in file.read_text(encoding="utf-8").splitlines())
        return Fingerprint({name: digest for digest, name in lines}, json.loads(facts))

    @cached_property
    def python(self) -> Path:
        """This Python, with the newest dependencies."""
        return self.venv(self.requirements)

    @cached_property
    def reference(self) -> Fingerprint:
        return self.fingerprint([self.python])

    @cached_property
    def _lf_checkout(self) -> Path:
        return self.checkout(crlf=False)

    @cached_property
    def _repository(self) -> Path:
        """A scratch index, so that the project's own is not touched."""
        folder = self._new_folder()
        run("git", "init", "--quiet", folder)
        git: Command = ["git", "--git-dir", folder / ".git", "--work-tree", ROOT, "-C", ROOT]
        run(*git, "-c", "core.autocrlf=input", "-c", "core.safecrlf=false", "add", "--all")
        return folder

    def _new_folder(self) -> Path:
        return Path(mkdtemp(dir=self._folder))
