"""Paints a grid's cells with an entry of its legend, or with any tile."""

import numpy as np

from forge.bundle.model import Cell
from forge.compiler.kit.brushes import FLOOR_KINDS
from forge.diagnostics import Refusal, counted
from forge.project import Build
from forge.raster.regions import label_regions
from forge.serve.editing.drafts import Drafts
from forge.serve.editing.edit import Edit
from forge.serve.editing.grid import Grid


class Paint(Edit, frozen=True):
    """A legend's `symbol` takes the whole cell. A `tile` that is no floor keeps the cell's."""

    cells: list[Cell]
    symbol: str | None = None
    tile: str | None = None
    fill: bool = False  # also paints all that is joined to the cells, and like them

    def apply(self, build: Build, drafts: Drafts) -> str:
        grid = Grid(self.scene(build), build.workings.kit)
        for cell in self.cells:
            grid.stack_at(cell)
        cells = _joined(grid, self.cells) if self.fill else self.cells
        if self.tile is not None:
            is_floor = grid.kinds((self.tile,))[0] in FLOOR_KINDS
            for cell in cells:
                under = () if is_floor else grid.split(grid.stack_at(cell))[0]
                grid.put(cell, under if self.tile in under else (*under, self.tile))
        elif self.symbol in grid.symbols:
            xs, ys = np.array(cells, np.intp).reshape(-1, 2).T
            grid.cells[ys, xs] = grid.symbols.index(self.symbol)
        else:
            raise Refusal("unknown-character", f"'{self.symbol}' is not in the map's legend")
        grid.write(drafts)
        return f"painting {counted(len(cells), 'cell')}"


def _joined(grid: Grid, starts: list[Cell]) -> list[Cell]:
    reached = np.zeros(grid.cells.shape, np.bool_)
    for x, y in starts:
        if not reached[y, x]:
            regions = label_regions(grid.cells == grid.cells[y, x])
            reached |= regions == regions[y, x]
    return [(x, y) for y, x in np.argwhere(reached).tolist()]
