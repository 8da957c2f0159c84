"""Times a save under `forge serve`, until a page has been told and has fetched the bundle."""

import json
import re
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

from benchmarks.commands import building
from benchmarks.goals import Floors, print_goal
from benchmarks.processes import Work
from benchmarks.projects import ALL, FORGE, OFF, Projects, with_a_house_moved
from benchmarks.whole_game import MAP_COUNT, rolled

fetch = build_opener(ProxyHandler({})).open


def saves(projects: Projects, rounds: int) -> None:
    sample, large, game = projects.town(None, OFF), projects.town("512x384", OFF), projects.game
    for label, project, edit, most in [
        ("Save a cell of the sample", sample, _with_a_cell_moved, 0.6),
        ("Save a colour of the sample", sample, _with_another_colour, 0.6),
        ("Save a cell of 512x384", large, _with_a_cell_moved, 0.6),
        (f"Save one of {MAP_COUNT} Tiled maps", game, _with_a_map_rolled, 0.1),
    ]:
        cold = building(project)
        saving = _time_saves(project, *edit(project), [cold], rounds)
        print_goal(label, saving, cold, "a cold build", most)
    for name, size, most in [("the sample", None, 0.5), ("512x384", "512x384", 1)]:
        project, floors = projects.town(size, ALL), Floors()
        saving = _time_saves(project, *with_a_house_moved(project), floors.both, rounds)
        floors.print_goal(f"Move a house of {name}, lit, with seasons", saving, most)


@contextmanager
def served(project: Path) -> Iterator[str]:
    command = [FORGE, "serve", project, "--port", "0"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    ) as server:
        try:
            yield next(line.split()[1] for line in server.stdout if line.startswith("Open"))
        finally:
            server.kill()


def _with_a_cell_moved(project: Path) -> tuple[Path, str]:
    """Swaps the first two neighbours in the grid that differ."""
    file = project / "town/town.yaml"
    head, mark, grid = file.read_text("utf-8").partition("grid: |")
    return file, head + mark + re.sub(r"(\S)(?!\1)(\S)", r"\2\1", grid, count=1)


def _with_another_colour(project: Path) -> tuple[Path, str]:
    file = project / "recipes/palette.yaml"
    return file, re.sub(r"\b[0-9a-f]{6}\b", "010203", file.read_text("utf-8"), count=1)


def _with_a_map_rolled(project: Path) -> tuple[Path, str]:
    file = project / f"maps/map-{MAP_COUNT // 2}.tmx"
    return file, rolled(file.read_text("utf-8"))


def _time_saves(project: Path, file: Path, edited: str, others: list[Work], rounds: int) -> Work:
    """Saves the edit and takes it back, by turns. The `others` run before each save."""
    texts, saving = [edited, file.read_text("utf-8")], Work([])
    with served(project) as address:
        names = ["town.json", *json.load(fetch(f"{address}town.json"))["files"]]
        with fetch(f"{address}forge/events") as events:
            statuses = (line for line in events if line.startswith(b"data:"))
            next(statuses)
            bundle = [fetch(address + name).read() for name in names]
            for number in range(rounds):
                for work in others:
                    work.run()
                start = time.perf_counter()
                file.write_text(texts[number % 2], "utf-8")
                next(statuses)
                fresh = [fetch(address + name).read() for name in names]
                saving.times.append(time.perf_counter() - start)
                if fresh == bundle:
                    raise SystemExit(f"Saving {file} did not change the town.")
                bundle = fresh
    file.write_text(texts[1], "utf-8")
    return saving
