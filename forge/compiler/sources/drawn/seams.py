"""Tells whether two tiles that lie side by side on a map are one drawing."""

from enum import IntEnum

import numpy as np
from msgspec import Struct

from forge.compiler.art.picture import OPAQUE, Paint, to_pixels
from forge.compiler.sources.drawn.model import FLIP_DIAGONAL, FLIP_X, FLIP_Y, DrawnTile

_MOST_COLOUR_JUMP = 110  # red, green and blue together, on average along a seam


class Seam(IntEnum):
    APART = 0
    FLUSH = 1  # other art lies flat against it, as a roof does on a wall
    REPEATED = 2  # the art runs on, as in a fence, though the sheet has the tiles elsewhere
    AS_ON_SHEET = 3


class CutTile(Struct, frozen=True, eq=False):
    tile: DrawnTile
    paint: Paint  # its first frame, flipped as the map shows it
    cells: list[tuple[int, int, int]]  # the dx, the dy and the piece of each


JudgedSeams = dict[tuple[CutTile, CutTile, bool], Seam]


class TileSeams:
    """Remembers which tile each piece was cut from, and how pairs of tiles meet."""

    def __init__(self, side: int, judged: JudgedSeams) -> None:
        self.origins: dict[int, tuple[int, int, int]] = {}  # by piece: its tile, and dx and dy
        self.tiles: list[CutTile] = []
        self.side = side
        self._judged = judged

    def add(self, tile: CutTile, ids: list[int]) -> None:
        """`ids` holds the id that each piece has now, by the id that it was cut with."""
        self.origins |= {ids[piece]: (len(self.tiles), dx, dy) for dx, dy, piece in tile.cells}
        self.tiles.append(tile)

    def between(self, first: int, second: int, downwards: bool) -> Seam:
        """`second` lies east of `first`, or south of it."""
        if (key := (self.tiles[first], self.tiles[second], downwards)) not in self._judged:
            self._judged[key] = self._judge(*key)
        return self._judged[key]

    def _judge(self, first: CutTile, second: CutTile, downwards: bool) -> Seam:
        if {*first.paint.shape, *second.paint.shape} != {self.side}:
            return Seam.APART  # large art is whole as it is
        if first.tile.shift_px != second.tile.shift_px:
            return Seam.APART
        before, after = (one.paint if downwards else one.paint.T for one in (first, second))
        inside = max(self.side // 16, 1)  # larger art has thicker outlines
        edges = before[[-1 - inside, -1]], after[[0, inside]]
        lines = to_pixels(np.concatenate(edges)).astype(np.int32)
        drawn = lines[..., 3] >= OPAQUE
        touching = drawn[1] & drawn[2]
        if not touching.any():
            return Seam.APART
        if _are_sheet_neighbours(first.tile, second.tile, downwards):
            return Seam.AS_ON_SHEET
        matched = int(touching.sum())
        if matched * 8 < self.side or matched * 5 < (drawn[1] | drawn[2]).sum() * 3:
            return Seam.APART
        colours = lines[:, touching, :3]
        light = colours.sum(axis=2)
        outlined = (light[1] * 5 < light[0] * 4) & (light[2] * 5 < light[3] * 4)
        if outlined.sum() * 2 > matched:
            return Seam.APART
        if np.abs(colours[1] - colours[2]).sum() <= matched * _MOST_COLOUR_JUMP:
            return Seam.REPEATED
        return Seam.FLUSH if matched * 4 >= self.side * 3 else Seam.APART


def _are_sheet_neighbours(first: DrawnTile, second: DrawnTile, downwards: bool) -> bool:
    columns = first.tileset.grid()[0]
    if not columns or first.tileset is not second.tileset or first.flips != second.flips:
        return False
    step = -1 if first.flips & (FLIP_Y if downwards else FLIP_X) else 1
    if downwards != bool(first.flips & FLIP_DIAGONAL):
        return second.number - first.number == step * columns
    same_row = first.number // columns == second.number // columns
    return same_row and second.number - first.number == step
