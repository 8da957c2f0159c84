"""The groups that time whole commands."""

import shutil
import subprocess
import sys
from pathlib import Path

from benchmarks.goals import Floors, print_goal, print_row
from benchmarks.many_rooms import write_many_rooms
from benchmarks.processes import Work, measure
from benchmarks.projects import ALL, FORGE, LIT, OFF, RELEASE, Projects, with_a_house_moved
from benchmarks.whole_game import MAP_COUNT


def building(project: Path) -> Work:
    return Work([FORGE, "build", project], clear=project / "out")


def plain(projects: Projects, rounds: int) -> None:
    sample, large = projects.release, projects.town("512x384", OFF)
    floors, builds = Floors(), [building(sample), building(large)]
    checks = [Work([FORGE, "check", project]) for project in (sample, large)]
    with_a_house_moved(large)
    diff = Work([FORGE, "diff", large / "out", large / "moved"], may_find_faults=True)
    measure([*floors.both, *builds, *checks, diff], rounds)
    floors.print_rows()
    floors.print_goal("Build the format 1 sample", builds[0], 1.5)
    floors.print_goal("Check the format 1 sample", checks[0], 2)
    floors.print_goal("Build 512x384", builds[1], 2.5, 200)
    floors.print_goal("Check 512x384", checks[1], 5)
    print_goal("Diff 512x384", diff, checks[1], "its check", 2)


def light(projects: Projects, rounds: int) -> None:
    floors, quarter = Floors(), building(projects.town("256x192", LIT))
    sample, large = (
        [building(projects.town(size, switches)) for switches in (LIT, ALL)]
        for size in (None, "512x384")
    )
    few, many = (building(projects.wood(lamps)) for lamps in (200, 800))
    measure([*floors.both, *sample, *large, quarter, few, many], rounds)
    floors.print_rows()
    floors.print_goal("Build the sample, lit", sample[0], 2.5)
    floors.print_goal("Build the sample, lit, with seasons", sample[1], 3)
    floors.print_goal("Build 512x384, lit", large[0], 10, 600)
    floors.print_goal("Build 512x384, lit, with seasons", large[1], 12, 600)
    print_goal("Build 512x384, lit", large[0], quarter, "a quarter of the cells", 4)
    print_goal("Build 800 lamps", many, few, "a quarter of the lamps", 4)


def lit_checks(projects: Projects, rounds: int) -> None:
    sample, large = (projects.town(size, ALL) for size in (None, "512x384"))
    for project in (sample, large):
        building(project).run()
    with_a_house_moved(large)
    floors, checks = Floors(), [Work([FORGE, "check", project]) for project in (sample, large)]
    diff = Work([FORGE, "diff", large / "out", large / "moved"], may_find_faults=True)
    measure([*floors.both, *checks, diff], rounds)
    floors.print_goal("Check the sample, lit, with seasons", checks[0], None)
    floors.print_goal("Check 512x384, lit, with seasons", checks[1], None)
    print_goal("Diff 512x384, lit, with seasons", diff, checks[1], "its check", 2)


def game(projects: Projects, rounds: int) -> None:
    works = {}
    for name, code in (("then", projects.release), ("now", Path(__file__).parents[1])):
        forge, out = [sys.executable, "-m", "forge"], projects.game / f"out-{name}"
        arguments = [projects.game, "--out", out]
        works[name, "Build"] = Work([*forge, "build", *arguments], clear=out, folder=code)
        works[name, "Check"] = Work([*forge, "check", *arguments], None, code, may_find_faults=True)
    measure(list(works.values()), rounds)
    for verb in ("Build", "Check"):
        label, then = f"{verb} {MAP_COUNT} Tiled maps", works["then", verb]
        print_row(f"{label}, at {RELEASE}", then)
        print_goal(label, works["now", verb], then, RELEASE, 1 / 2.5)


def sizes(projects: Projects, rounds: int) -> None:
    rasterizer, folder = shutil.which("tmxrasterizer"), projects.folder
    if rasterizer is None:
        raise SystemExit("This group needs tmxrasterizer, which comes with Tiled.")
    town = projects.town("512x384", OFF)
    large, huge = building(town), building(projects.town("2048x2048", OFF))
    few, many = (building(write_many_rooms(folder / f"rooms-{n}", n)) for n in (50, 200))
    render = Work([FORGE, "render", town, "--plain", "-o", folder / "forge.png"])
    tiled = Work([rasterizer, "--no-smoothing", _exported(town), folder / "tiled.png"])
    measure([large, huge, few, many, render, tiled], rounds)
    cells = 2048 * 2048 / (512 * 384)
    print_goal("Build 2,048x2,048", huge, large, "512x384", round(cells, 1), 1000)
    print_row("`tmxrasterizer`, 512x384", tiled)
    print_goal("`render --plain`, 512x384", render, tiled, "`tmxrasterizer`", 1 / 2.5)
    print_goal("Build 200 rooms, 5,000 tiles", many, few, "50 rooms, 1,250 tiles", 4)


def _exported(project: Path) -> Path:
    copy = shutil.copytree(project, project.with_name("exported"))
    (copy / "town/export.yaml").write_text("export: [tiled]\n", encoding="utf-8")
    subprocess.run([FORGE, "build", copy], check=True, stdout=subprocess.DEVNULL)
    return copy / "out/tiled/town.tmx"
