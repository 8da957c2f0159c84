"""Prints the table of goals, a row at a time."""

import sys
from pathlib import Path

from benchmarks.processes import Work

HEAD = "| Work | Seconds | Peak MB | Ratio | Goal | Met |\n|---|--:|--:|---|---|---|"


class Floors:
    """Each group has its own, timed in turn with its other work."""

    def __init__(self) -> None:
        command = [sys.executable, Path(__file__).with_name("floor.py")]
        self.full, self.bare = Work(command), Work([*command, "--without-typer"])
        self.both = [self.full, self.bare]

    def print_rows(self) -> None:
        print_row("The floor", self.full)
        print_row("The floor without typer", self.bare)

    def print_goal(
        self, label: str, work: Work, most: float | None, most_mb: int | None = None
    ) -> None:
        bare = f" ({work.seconds / self.bare.seconds:.2f} without typer)"
        print_goal(label, work, self.full, f"the floor{bare}", most, most_mb)


def print_row(label: str, work: Work, verdict: str = "| |") -> None:
    peak = f"{work.peak_mb:,.0f}" if work.peak_mb else ""
    print(f"| {label} | {work.seconds:.2f} | {peak} | {verdict} |", flush=True)


def print_goal(
    label: str,
    work: Work,
    base: Work,
    base_label: str,
    most: float | None,
    most_mb: int | None = None,
) -> None:
    """A goal is met if the ratio of the medians meets it."""
    ratio, goal = work.seconds / base.seconds, "|"
    if most is not None:
        met = ratio <= most and (most_mb is None or work.peak_mb < most_mb)
        memory = f", under {most_mb:,} MB" if most_mb else ""
        goal = f"at most {most:g}{memory} | {'yes' if met else 'no'}"
    print_row(label, work, f"{ratio:.2f} x {base_label} | {goal}")
