"""Prints the tables on `forge serve` in docs/performance.md: python -m benchmarks.live [ROUNDS]"""

import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from urllib.request import ProxyHandler, build_opener

from benchmarks.processes import Work
from tests.browser import NO_GPU, chromium

FORGE = Path(sys.executable).with_name("forge")
GOAL = 0.6
FRAMES = 120
SCENES = {
    "Clear noon": "time=12:00",
    "Night, heavy rain": "time=22:00&weather=heavy_rain",
    "The day playing, every overlay": "time=17:00&show=grid,band,rows,collision,findings",
}
# Times the page's own work in each frame. The browser's compositing is not counted.
STOPWATCH = """
const request = requestAnimationFrame;
window.costs = [];
window.requestAnimationFrame = (frame) => request((now) => {
  const start = performance.now();
  frame(now);
  costs.push(performance.now() - start);
});
"""

fetch = build_opener(ProxyHandler({})).open


def main(folder: Path, rounds: int) -> None:
    sample, large = folder / "sample", folder / "large"
    for arguments in ([sample], [large, "--generate", "512x384", "--seed", "1"]):
        subprocess.run([FORGE, "init", *arguments], check=True, stdout=subprocess.DEVNULL)
    with _served(sample) as small_address, _served(large) as large_address:
        print(f"Medians of {rounds} saves\n")
        print("| Saved | Until served, ms | Cold build, ms | Ratio | Goal | Met |")
        print("|---|--:|--:|--:|---|---|")
        for label, project, address, edit in [
            ("A cell of the sample", sample, small_address, _move_a_cell),
            ("A colour of the sample", sample, small_address, _change_a_colour),
            ("A cell of 512x384", large, large_address, _move_a_cell),
        ]:
            live, cold = _time_saves(project, address, edit, rounds)
            figures = f"{live * 1000:.0f} | {cold * 1000:.0f} | {live / cold:.2f} | under {GOAL}"
            print(f"| {label} | {figures} | {'yes' if live < GOAL * cold else 'no'} |")
        _print_frames(small_address, large_address)


@contextmanager
def _served(project: Path) -> Iterator[str]:
    command = [FORGE, "serve", project, "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield next(line.split()[1] for line in server.stdout if line.startswith("Open"))
        finally:
            server.kill()


def _move_a_cell(project: Path) -> tuple[Path, str]:
    """Swaps the first two neighbours in the grid that differ."""
    file = project / "town/town.yaml"
    head, mark, grid = file.read_text("utf-8").partition("grid: |")
    return file, head + mark + re.sub(r"(\S)(?!\1)(\S)", r"\2\1", grid, count=1)


def _change_a_colour(project: Path) -> tuple[Path, str]:
    file = project / "recipes/palette.yaml"
    return file, re.sub(r"\b[0-9a-f]{6}\b", "010203", file.read_text("utf-8"), count=1)


def _time_saves(
    project: Path, address: str, edit: Callable[[Path], tuple[Path, str]], rounds: int
) -> tuple[float, float]:
    """From a save until a page has been told and has fetched the bundle, and a cold build."""
    file, edited = edit(project)
    texts = [edited, file.read_text("utf-8")]
    cold, times, bundle = Work([FORGE, "build", project], clear=project / "out"), [], None
    with fetch(f"{address}forge/events") as events:
        statuses = (line for line in events if line.startswith(b"data:"))
        next(statuses)
        for number in range(rounds):
            cold.run()
            start = time.perf_counter()
            file.write_text(texts[number % 2], "utf-8")
            next(statuses)
            fresh = [fetch(address + name).read() for name in ("town.json", "town.png")]
            times.append(time.perf_counter() - start)
            if fresh == bundle:
                raise SystemExit(f"Saving {file} did not change the town.")
            bundle = fresh
    return median(times), cold.seconds


def _print_frames(small_address: str, large_address: str) -> None:
    print(f"\nMeans of {FRAMES} frames\n")
    print("| Frame | View, pixels | 40x30, ms | 512x384, ms | Ratio |\n|---|---|--:|--:|--:|")
    with chromium(NO_GPU) as browser:
        for label, settings in SCENES.items():
            for zoom in (2, 4):
                (view, small), (_, large) = (
                    _frame_cost(browser, f"{address}#zoom={zoom}&{settings}", "playing" in label)
                    for address in (small_address, large_address)
                )
                print(f"| {label} | {view} | {small:.1f} | {large:.1f} | {large / small:.2f} |")


def _frame_cost(browser, address: str, playing: bool) -> tuple[str, float]:
    with browser.new_page(viewport={"width": 1280, "height": 800}) as page:
        page.add_init_script(STOPWATCH)
        page.goto(address)
        page.wait_for_selector("#findings + span b[data-mood]")  # the server is idle again
        if playing:
            page.keyboard.press("Space")
        first = page.evaluate("costs.length") + 30  # once the script is compiled
        page.wait_for_function(f"costs.length >= {first + FRAMES}", polling=250, timeout=300_000)
        view = page.evaluate("`${town.width}x${town.height}`")
        return view, sum(page.evaluate("costs")[first : first + FRAMES]) / FRAMES


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch), int(sys.argv[1]) if sys.argv[1:] else 20)
