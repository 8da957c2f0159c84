"""Prints the table of docs/performance.md: python -m benchmarks.speed [ROUNDS]"""

import os
import platform
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.many_rooms import write_many_rooms
from benchmarks.processes import Work, measure

FORGE = Path(sys.executable).with_name("forge")


def main(folder: Path, rounds: int) -> None:
    rasterizer = shutil.which("tmxrasterizer")
    if rasterizer is None:
        raise SystemExit("The benchmark needs tmxrasterizer, which comes with Tiled.")
    sample = _init(folder / "sample")
    large = _init(folder / "large", "--generate", "512x384", "--seed", "1")
    huge = _init(folder / "huge", "--generate", "2048x2048", "--seed", "1")
    few, many = (write_many_rooms(folder / f"rooms-{count}", count) for count in (50, 200))

    floor = Work([sys.executable, Path(__file__).with_name("floor.py")])
    builds = {
        project: Work([FORGE, "build", project], clear=project / "out")
        for project in (sample, large, huge, few, many)
    }
    checks = {project: Work([FORGE, "check", project]) for project in (sample, large)}
    render = Work([FORGE, "render", large, "--plain", "-o", folder / "forge.png"])
    tiled = Work([rasterizer, "--no-smoothing", _exported(large), folder / "tiled.png"])
    measure([floor, *builds.values(), *checks.values(), render, tiled], rounds)

    print(f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores,", end=" ")
    print(f"Python {platform.python_version()}, medians of {rounds} rounds\n")
    print("| Work | Seconds | Peak MB | Ratio | Goal | Met |\n|---|--:|--:|---|---|---|")
    print(f"| The floor | {floor.seconds:.2f} | {floor.peak_mb:.0f} | | | |")
    _row("Build the sample", builds[sample], floor, "the floor", 1.5)
    _row("Check the sample", checks[sample], floor, "the floor", 2)
    _row("Build 512x384", builds[large], floor, "the floor", 2.5, 200)
    _row("Check 512x384", checks[large], floor, "the floor", 5)
    cells = 2048 * 2048 / (512 * 384)
    _row("Build 2,048x2,048", builds[huge], builds[large], "512x384", round(cells, 1), 1000)
    print(f"| `tmxrasterizer`, 512x384 | {tiled.seconds:.2f} | {tiled.peak_mb:.0f} | | | |")
    _row("`render --plain`, 512x384", render, tiled, "`tmxrasterizer`", 1 / 2.5)
    _row("Build 200 rooms, 5,000 tiles", builds[many], builds[few], "a quarter of both", 4)


def _init(project: Path, *options: str) -> Path:
    subprocess.run([FORGE, "init", project, *options], check=True, stdout=subprocess.DEVNULL)
    return project


def _exported(project: Path) -> Path:
    copy = shutil.copytree(project, project.with_name("exported"))
    (copy / "town/export.yaml").write_text("export: [tiled]\n", encoding="utf-8")
    subprocess.run([FORGE, "build", copy], check=True, stdout=subprocess.DEVNULL)
    return copy / "out/tiled/town.tmx"


def _row(
    label: str, work: Work, base: Work, base_label: str, most: float, most_mb: int | None = None
) -> None:
    ratio = work.seconds / base.seconds
    met = ratio <= most and (most_mb is None or work.peak_mb < most_mb)
    goal = f"at most {most:g}" + (f", under {most_mb:,} MB" if most_mb else "")
    figures = f"{work.seconds:.2f} | {work.peak_mb:.0f} | {ratio:.2f} x {base_label}"
    print(f"| {label} | {figures} | {goal} | {'yes' if met else 'no'} |")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch), int(sys.argv[1]) if sys.argv[1:] else 11)
