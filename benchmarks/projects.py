"""The projects that are timed, each made when a group first asks for it."""

import random
import re
import shutil
import subprocess
import sys
import tarfile
from functools import cached_property
from io import BytesIO
from pathlib import Path

from benchmarks.whole_game import write_whole_game

FORGE = Path(sys.executable).with_name("forge")
RELEASE = "ea208fd"
OFF, LIT, ALL = (), ("sun", "lamplight"), ("sun", "lamplight", "seasons")


class Projects:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    @cached_property
    def release(self) -> Path:
        """Its checkout, which is also the sample of format 1."""
        command = ["git", "archive", RELEASE, "forge", "recipes", "town"]
        archive = subprocess.run(command, cwd=Path(__file__).parents[1], capture_output=True)
        if archive.returncode:
            raise SystemExit(f"The benchmark needs commit {RELEASE}: fetch the whole history.")
        with tarfile.open(fileobj=BytesIO(archive.stdout)) as files:
            files.extractall(self.folder / "release", filter="data")
        _run(sys.executable, "-m", "compileall", self.folder / "release/forge")
        return self.folder / "release"

    @cached_property
    def game(self) -> Path:
        return write_whole_game(self.folder / "game")

    def town(self, size: str | None, switches: tuple[str, ...]) -> Path:
        """The sample, or a generated town of that size, with only these switches on."""
        whole = self.folder / (size or "sample")
        if not whole.exists():
            _run(FORGE, "init", whole, *(("--generate", size, "--seed", "1") if size else ()))
        project = self.folder / "-".join((whole.name, *(switches or ["off"])))
        if not project.exists():
            light = shutil.copytree(whole, project) / "recipes/light.yaml"
            lines = light.read_text("utf-8").splitlines(keepends=True) if switches else []
            off = tuple(f"{name}:" for name in ALL if name not in switches)
            light.write_text("".join(n for n in lines if not n.startswith(off)), "utf-8")
        return project

    def wood(self, lamps: int) -> Path:
        """128x128 cells with lamp posts among bushes, so that hardly two shine alike."""
        project = shutil.copytree(self.town(None, LIT), self.folder / f"lamps-{lamps}")
        shutil.rmtree(project / "town")
        cells = ["Y"] * lamps + ["b"] * 2000
        cells += ["."] * (128 * 128 - len(cells))
        random.Random(1).shuffle(cells)
        rows = "".join(f"      {''.join(cells[n : n + 128])}\n" for n in range(0, len(cells), 128))
        legend = '{".": lawn, Y: [lawn, lamp-post], b: [lawn, bush]}'
        (project / "town").mkdir()
        text = f"maps:\n  wood:\n    legend: {legend}\n    grid: |\n{rows}"
        (project / "town/wood.yaml").write_text(text, "utf-8")
        return project


def with_a_house_moved(project: Path) -> tuple[Path, str]:
    """The town's recipe, and its text with the first house that has room moved a cell east."""
    file = project / "town/town.yaml"
    text = file.read_text("utf-8")
    try:
        for found in re.finditer(r"\{style: [\w-]+, at: \[(\d+)", text):
            moved = f"{text[: found.start(1)]}{int(found[1]) + 1}{text[found.end(1) :]}"
            file.write_text(moved, "utf-8")
            command = [FORGE, "build", project, "--out", project / "moved"]
            if not subprocess.run(command, capture_output=True).returncode:
                return file, moved
    finally:
        file.write_text(text, "utf-8")
    raise SystemExit(f"No house in {file} has room to move.")


def _run(*command: str | Path) -> None:
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
