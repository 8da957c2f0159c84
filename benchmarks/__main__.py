"""Prints the tables of docs/performance.md."""

import argparse
import os
import platform
import tempfile
from pathlib import Path

from benchmarks import commands, goals, saves
from benchmarks.projects import Projects

# Each with its usual number of rounds, few enough for a run of about a quarter of an hour.
GROUPS = {
    "plain": (commands.plain, 9),
    "light": (commands.light, 5),
    "lit-checks": (commands.lit_checks, 3),
    "game": (commands.game, 3),
    "sizes": (commands.sizes, 3),
    "saves": (saves.saves, 9),
}


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks", description=__doc__)
    names = [*GROUPS, "frames"]
    parser.add_argument("--only", nargs="+", choices=names, default=names, help="groups to run")
    parser.add_argument("--rounds", type=int, help="in place of each group's usual number")
    options = parser.parse_args()
    print(f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores,", end=" ")
    print(f"Python {platform.python_version()}")
    with tempfile.TemporaryDirectory() as scratch:
        projects = Projects(Path(scratch))
        if chosen := [GROUPS[name] for name in GROUPS if name in options.only]:
            print(f"\n{goals.HEAD}")
        for group, rounds in chosen:
            group(projects, options.rounds or rounds)
        if "frames" in options.only:
            from benchmarks.frames import frames  # it needs a browser

            frames(projects)


if __name__ == "__main__":
    main()
