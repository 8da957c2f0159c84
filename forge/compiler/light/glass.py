"""Finds the windows and flames of a picture: each is one, however many cells it has."""

import numpy as np
from msgspec import Struct

from forge.bundle.model import Cell
from forge.compiler.kit.pieces import PieceTable
from forge.compiler.scene.pictures import InstancePicture
from forge.raster.joins import distinct
from forge.raster.morphology import closed
from forge.raster.regions import label_linked, label_regions

_Overlays = tuple[tuple[int, int, int], ...]  # the x, y and piece id of each for the night


class LitGlass(Struct, frozen=True):
    """In the picture's own pixels and cells."""

    left: int
    top: int
    right: int
    bottom: int
    cells: tuple[Cell, ...]  # in reading order


def find_glass(picture: InstancePicture, table: PieceTable) -> dict[Cell, LitGlass]:
    """Houses whose windows are alike are looked at once."""
    members = ((x, y, table.pieces[piece]) for x, y, piece in picture.members)
    lit = tuple((x, y, night) for x, y, piece in members for night in piece.lit[1:])
    return table.once(_glass_by_cell, lit)


def _glass_by_cell(lit: _Overlays, table: PieceTable) -> dict[Cell, LitGlass]:
    """By each cell that has some. Panes that only a glazing bar parts are one window."""
    if not lit:
        return {}
    side = table.opaque.shape[1]
    columns, rows = (max(one[axis] for one in lit) + 1 for axis in (0, 1))
    shining = np.zeros((rows * side, columns * side), np.bool_)
    for x, y, night in lit:
        shining[y * side :, x * side :][:side, :side] |= table.pieces[night].paint != 0
    bar = max(side * 3 // 16, 1)
    ys, xs = np.nonzero(shining)
    region = label_regions(closed(closed(shining, bar, 0), bar, 1))[ys, xs]
    cell = ys // side * columns + xs // side
    # A cell's overlay is on or off as a whole, so windows that share a cell are one too.
    cell_count = shining.size // side**2
    whole = label_linked(cell_count + int(region.max(initial=0)) + 1, cell, region + cell_count)[
        cell
    ]
    found: dict[Cell, LitGlass] = {}
    for number in distinct(whole).tolist():
        own = whole == number
        cells = tuple((n % columns, n // columns) for n in distinct(cell[own]).tolist())
        x, y = xs[own], ys[own]
        glass = LitGlass(int(x.min()), int(y[0]), int(x.max()) + 1, int(y[-1]) + 1, cells)
        found |= dict.fromkeys(cells, glass)
    return found
