"""Chooses each cell's look and frame from its neighbours and its place."""

from zlib import crc32

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from forge.bundle.model import Rows
from forge.compiler.kit.assemble import Stack
from forge.compiler.kit.brushes import Brush
from forge.compiler.kit.edges import NEIGHBOURS
from forge.compiler.layout.piles import Places
from forge.compiler.scene import NO_BUILDING

Numbers = NDArray[np.intp]


class Spelling(Struct, frozen=True):
    """Which stack of brushes each cell is spelled as."""

    stacks: list[Stack]
    cells: Rows


class Chooser:
    def __init__(self, grid: Spelling, parts: Spelling, owner: Rows, corners: Rows) -> None:
        """`corners` holds each building's (x, y)."""
        self._corners = corners
        self._grid_names, self._part_names = _joinable_names(grid), _joinable_names(parts)
        self._width = owner.shape[1]
        # With a border one cell wide, so that every cell has eight neighbours to look at.
        self._grid_cells = _bordered(grid.cells, len(grid.stacks))
        self._part_cells = _bordered(parts.cells, 0)
        self._owner = _bordered(owner, NO_BUILDING)

    def choose(self, brush: Brush, places: Places, in_building: bool) -> tuple[Numbers, Numbers]:
        """The look and the frame, for each of `places`."""
        choice = brush.choice
        looks, frames = np.zeros(len(places), np.intp), np.zeros(len(places), np.intp)
        frame_count = brush.parts[0].ids.shape[1]
        if not choice.edges and len(choice.weights) == 1 and frame_count == 1:
            return looks, frames
        y, x = np.divmod(places, self._width)
        bordered = places + 2 * y + self._width + 3
        if choice.edges:
            looks = np.array(choice.look_by_mask)[self._masks(brush, bordered, in_building)]
        if frame_count > 1:
            frames = (brush.phase[0] * x + brush.phase[1] * y) % frame_count
        if len(choice.weights) > 1:
            if in_building:
                corners = self._corners[self._owner[bordered]]
                x, y = x - corners[:, 0], y - corners[:, 1]
            totals = np.cumsum(choice.weights, dtype=np.int64)
            rolls = cell_hash(brush.tile, x, y) % totals[-1]
            looks = np.where(looks, looks, np.searchsorted(totals, rolls, side="right"))
        return looks, frames

    def _masks(self, brush: Brush, bordered: Places, in_building: bool) -> NDArray[np.uint8]:
        is_block = brush.choice.edges == "block"
        grid_joins = np.array([*_joins(brush, self._grid_names), is_block])
        part_joins = np.array(_joins(brush, self._part_names))
        masks = np.zeros(len(bordered), np.uint8)
        for bit, (dx, dy) in list(NEIGHBOURS.items())[: 8 if is_block else 4]:
            beside = bordered + (dy * (self._width + 2) + dx)
            joined = part_joins[self._part_cells[beside]]
            if in_building:
                joined &= self._owner[beside] == self._owner[bordered]
            else:
                joined |= grid_joins[self._grid_cells[beside]]
            masks |= joined * np.uint8(bit)
        return masks


def cell_hash(name: str, x: Numbers, y: Numbers) -> NDArray[np.uint32]:
    """Integer mixing only, so that every machine agrees."""
    mixed = x.astype(np.uint32) * np.uint32(0x9E3779B1) + np.uint32(crc32(name.encode()))
    mixed ^= y.astype(np.uint32) * np.uint32(0x85EBCA77)
    for shift, factor in ((16, 0x7FEB352D), (15, 0x846CA68B)):
        mixed ^= mixed >> np.uint32(shift)
        mixed *= np.uint32(factor)
    mixed ^= mixed >> np.uint32(16)
    return mixed


def _joinable_names(spelling: Spelling) -> list[set[str]]:
    """For each stack, all that a tile's `joins` may call it."""
    return [
        {name for brush in stack for name in (brush.tile, f"kind/{brush.kind}")}
        for stack in spelling.stacks
    ]


def _joins(brush: Brush, names_by_stack: list[set[str]]) -> list[bool]:
    return [not brush.joins.isdisjoint(names) for names in names_by_stack]


def _bordered(grid: Rows, value: int) -> Rows:
    bordered = np.full((grid.shape[0] + 2, grid.shape[1] + 2), value, np.int32)
    bordered[1:-1, 1:-1] = grid
    return bordered.ravel()
