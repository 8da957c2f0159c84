"""Dual grids: their art lies half a cell off, so each cell shows a quarter of four pieces."""

from itertools import takewhile

import numpy as np
from msgspec.structs import replace

from forge.compiler.art.picture import Paint
from forge.compiler.kit.brushes import FLOOR_KINDS, Brush
from forge.compiler.kit.cutting import TileArt
from forge.compiler.kit.late_pieces import LatePieces, redrawn
from forge.compiler.kit.layouts import ALL_CORNERS
from forge.compiler.kit.looks import LookChoice
from forge.compiler.kit.model import Stack
from forge.compiler.sources.grid.choose import StackGrid
from forge.raster.arrays import Mask, Rows

_SHIFTS = (12, 8, 4, 0)  # a case is four pieces, a hex digit each, in reading order
_MIDDLE = 0xFFFF


def settle_dual_grids(grid: StackGrid, parts: StackGrid, late: LatePieces) -> StackGrid:
    """Gives each cell at a dual grid's edge, on either side of it, a brush of its own."""
    duals = {
        brush.tile: brush
        for stack in grid.stacks
        for brush in stack
        if brush.choice.edges == "corners"
    }
    for name in sorted(duals):
        grid = _settle(duals[name], grid, parts, late)
    return grid


def _settle(dual: Brush, grid: StackGrid, parts: StackGrid, late: LatePieces) -> StackGrid:
    own = _corners(_holds(grid, frozenset((dual.tile,))))
    joined = _holds(grid, dual.joins) | _holds(parts, dual.joins)
    pieces = np.where(own, _corners(joined), 0)
    cases = pieces[:-1, :-1] << 12 | pieces[:-1, 1:] << 8 | pieces[1:, :-1] << 4 | pieces[1:, 1:]
    # A neighbour that it joins keeps its own art.
    cases[joined & ~_holds(grid, frozenset((dual.tile,)))] = 0
    wanted = cases != 0
    pairs, numbers = np.unique(
        grid.cells[wanted].astype(np.int64) << 16 | cases[wanted], return_inverse=True
    )
    stacks = [
        _with_case(grid.stacks[pair >> 16], dual, pair & _MIDDLE, late) for pair in pairs.tolist()
    ]
    cells = grid.cells.copy()
    cells[wanted] = numbers + len(grid.stacks)
    return StackGrid(grid.stacks + stacks, cells)


def _holds(grid: StackGrid, names: frozenset[str]) -> Mask:
    holds = [any({b.tile, f"kind/{b.kind}"} & names for b in stack) for stack in grid.stacks]
    return np.array(holds)[grid.cells]


def _corners(cells: Mask) -> Rows:
    """For each point where cells meet, which of its four are set. The map's edge runs on."""
    bits = np.pad(cells, 1, "edge").astype(np.int32)
    corners: Rows = bits[:-1, :-1] | bits[:-1, 1:] << 1 | bits[1:, :-1] << 2 | bits[1:, 1:] << 3
    return corners


def _with_case(stack: Stack, dual: Brush, case: int, late: LatePieces) -> Stack:
    if dual in stack:
        middle = replace(dual, choice=LookChoice(dual.choice.weights))
        brush = middle if case == _MIDDLE else _cut(dual, f"edge-{case:04x}", case, dual.art, late)
        return tuple(brush if one is dual else one for one in stack)
    floor = tuple(takewhile(lambda brush: brush.kind in FLOOR_KINDS, stack))
    if not floor:
        return stack
    # What spills over changes how a cell looks, and not what it is.
    kind, blocks = floor[-1].kind, floor[-1].art.traits.blocks
    art = replace(dual.art, kind=kind, traits=replace(dual.art.traits, blocks=blocks), anchors={})
    name = f"over-{kind}{'' if blocks is None else '-blocked' if blocks else '-open'}-{case:04x}"
    spill = replace(_cut(dual, name, case, art, late), tile=f"{dual.tile}/over", kind=kind)
    return (*floor, spill, *stack[len(floor) :])


def _cut(dual: Brush, name: str, case: int, art: TileArt, late: LatePieces) -> Brush:
    def quarters(paint: Paint) -> Paint:
        side = paint.shape[-1]
        four = [
            paint[dual.choice.look_by_mask[corners]] * np.uint64(corners != 0)
            for corners in (case >> shift & ALL_CORNERS for shift in _SHIFTS)
        ]
        cell = slice(side - side // 2, 2 * side - side // 2)
        return np.block([four[:2], four[2:]])[None, :, cell, cell]

    parts = late.cut(f"{dual.tile}/{name}", lambda: (redrawn(art, quarters), [["@"]]))
    return replace(dual, choice=LookChoice(), parts=parts)
