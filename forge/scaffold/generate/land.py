"""The map while it is being made: a grid of the characters in legend.yaml."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from msgspec import Struct

from forge.bundle.model import Cell
from forge.raster.arrays import Mask
from forge.scaffold.generate.dice import Dice, Levels

LAWN, LONG_GRASS, PATH, PAVING, WATER = b".,:=~"
ON_PAVING = b"=FKNTLJ_UxjZ45"


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def cells(self) -> tuple[slice, slice]:
        """An index into a grid, cut to its edges."""
        x, y, width, height = self
        return slice(max(y, 0), max(y + height, 0)), slice(max(x, 0), max(x + width, 0))

    def grown(self, by: int) -> "Box":
        return Box(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)


class PlacedHouse(Struct):
    name: str  # a number is added where several share it
    style: str
    plan: str
    at: Cell
    room: str | None = None


class Land:
    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.shape = height, width
        self.grid = np.full(self.shape, LAWN, np.uint8)
        self.water = np.zeros(self.shape, np.bool_)
        self.roads = np.zeros(self.shape, np.bool_)
        self.built = np.zeros(self.shape, np.bool_)
        self.walls = np.zeros(self.shape, np.bool_)
        self.taken = np.zeros(self.shape, np.bool_)  # all of those, and whatever else has a use
        self.buildings: list[PlacedHouse] = []
        self.places: dict[str, Box] = {}
        self.ponds: list[Box] = []

    def holds(self, box: Box) -> bool:
        return 0 <= box.x <= self.width - box.width and 0 <= box.y <= self.height - box.height

    def is_free(self, box: Box) -> bool:
        return self.holds(box) and not self.taken[box.cells].any()

    def put(self, x: int, y: int, character: str) -> None:
        self.grid[y, x], self.taken[y, x] = ord(character), True

    def draw(self, x: int, y: int, rows: Sequence[str]) -> None:
        """Copies a pattern. A space leaves its cell as it is."""
        box = Box(x, y, len(rows[0]), len(rows))
        pattern = np.frombuffer("".join(rows).encode(), np.uint8).reshape(box.height, box.width)
        drawn = pattern != ord(" ")
        np.copyto(self.grid[box.cells], pattern, where=drawn)
        self.taken[box.cells] |= drawn

    def build(self, building: PlacedHouse, width: int, height: int) -> None:
        cells = Box(*building.at, width, height).cells
        self.built[cells] = self.taken[cells] = True
        self.buildings.append(building)

    def lay_path(self, box: Box, surface: int = PATH) -> None:
        cells = box.cells
        self.grid[cells], self.roads[cells], self.taken[cells] = surface, True, True

    def path_to_road(self, x: int, y: int, step: int, longest: int) -> bool:
        """Lays a path north (-1) or south (1) from a cell, if it gets to a road over free land."""
        end = y
        while 0 < end < self.height - 1 and abs(end - y) < longest and not self.taken[end, x]:
            end += step
        arrived = end != y and self.roads[end, x] and self.grid[end, x] in (PATH, PAVING)
        if arrived:
            self.lay_path(Box(x, min(y, end - step), 1, abs(end - y)))
        return bool(arrived)

    def flood(self, box: Box, where: Mask | bool = True) -> None:
        np.copyto(self.grid[box.cells], np.uint8(WATER), where=where)
        self.water[box.cells] |= where
        self.taken[box.cells] |= where

    def strew(self, where: Mask, characters: str, dice: Dice, per_256: int | Levels = 256) -> Mask:
        """Puts one of `characters` on some of the cells of `where`, and returns those cells."""
        chosen = where & (dice.speckle(self.shape) < per_256)
        choices = np.frombuffer(characters.encode(), np.uint8)
        self.grid[chosen] = choices[dice.speckle((int(chosen.sum()),)) % len(choices)]
        self.taken |= chosen
        return chosen


def near(mask: Mask, west: int, east: int, north: int, south: int) -> Mask:
    """The cells that have a cell of `mask` within so many cells to each side."""
    across = mask.copy()
    for step in range(1, west + 1):
        across[:, step:] |= mask[:, :-step]
    for step in range(1, east + 1):
        across[:, :-step] |= mask[:, step:]
    found = across.copy()
    for step in range(1, north + 1):
        found[step:] |= across[:-step]
    for step in range(1, south + 1):
        found[:-step] |= across[step:]
    return found


def grown(mask: Mask, by: int) -> Mask:
    return near(mask, by, by, by, by)


def without_slivers(mask: Mask, side: int) -> Mask:
    """Keeps what squares of that side can cover."""
    corners = ~near(~mask, 0, side - 1, 0, side - 1)
    corners[1 - side :] = corners[:, 1 - side :] = False
    return near(corners, side - 1, 0, side - 1, 0)


def cells_in(mask: Mask) -> list[Cell]:
    ys, xs = np.nonzero(mask)
    return list(zip(xs.tolist(), ys.tolist(), strict=True))
