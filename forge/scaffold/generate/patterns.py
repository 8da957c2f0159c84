"""What the generator builds from: houses.yaml, which a project gets too, and patterns.yaml."""

from functools import cache
from pathlib import Path

import msgspec
from msgspec import Struct

from forge.bundle.model import Cell

Rows = list[str]


class HousePlan(Struct, frozen=True):
    name: str
    width: int
    height: int
    door: int  # its column


class PatternBuilding(Struct, frozen=True):
    name: str
    styles: list[str]
    plan: str
    at: Cell
    room: str | None = None


class Pattern(Struct, frozen=True):
    grid: str
    buildings: list[PatternBuilding] = []

    @property
    def rows(self) -> Rows:
        return pattern_rows(self.grid)

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)


class Family(Struct, frozen=True):
    """Plans, and the styles that can spell them."""

    name: str
    plans: list[str]
    styles: dict[str, list[str]]  # by the colour of the roof


class Zone(Struct, frozen=True):
    families: dict[str, int]  # and their weights
    gaps: list[int]
    setbacks: list[int]
    fronts: list[str]
    yard_percent: int
    yards: list[str]


class Patterns(Struct, frozen=True):
    squares: list[Pattern]
    greens: list[Pattern]
    landmarks: list[Pattern]
    families: dict[str, Family]
    zones: list[Zone]
    gardens: list[str]


def read_data(name: str) -> str:
    return (Path(__file__).parent / name).read_text(encoding="utf-8")


@cache
def patterns() -> Patterns:
    return msgspec.yaml.decode(read_data("patterns.yaml"), type=Patterns)


@cache
def plans() -> dict[str, HousePlan]:
    found = {}
    for name, text in msgspec.yaml.decode(read_data("houses.yaml"))["plans"].items():
        rows = text.split()
        found[name] = HousePlan(name, len(rows[0]), len(rows), rows[-1].index("D"))
    return found


@cache
def pattern_rows(text: str) -> Rows:
    """A backslash in a pattern is a cell that it leaves alone."""
    return [row.replace("\\", " ") for row in text.split()]
