"""Cuts a prop's art again, for a place between the cells."""

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from forge.compiler.art.picture import Paint
from forge.compiler.kit.brushes import Brush
from forge.compiler.kit.cutting import Footprint, Mark, Part, TileArt
from forge.compiler.kit.late_pieces import LatePieces, redrawn

Cell = tuple[int, int]


class Shift(Struct, frozen=True):
    """How far art lies east and south of the cells' corners, in pixels."""

    dx: int
    dy: int
    side: int

    @property
    def nearest(self) -> Cell:
        """How many cells on each cell of the art has most of its pixels."""
        return int(2 * self.dx > self.side), int(2 * self.dy > self.side)


def cut_shifted(
    brush: Brush, look: int, shift: Shift, yielding: frozenset[Cell], late: LatePieces
) -> list[Part]:
    """`yielding` are cells of its footprint, counted from the `@`, that keep their own kind."""
    if not (shift.dx or shift.dy or yielding):
        return [replace(part, ids=part.ids[look : look + 1]) for part in brush.parts]
    words = [f"off-{shift.dx}-{shift.dy}", *(f"over-{x}-{y}" for x, y in sorted(yielding))]
    name = "/".join(filter(None, (brush.tile, brush.art.look_names[look], "-".join(words))))
    parts = late.cut(name, lambda: _shifted(brush, look, shift))
    for part in (part for part in parts if (part.dx, part.dy) in yielding):
        late.drop_kind(part)
    return parts


def _shifted(brush: Brush, look: int, shift: Shift) -> tuple[TileArt, Footprint]:
    side, dx, dy = shift.side, shift.dx, shift.dy
    is_drawn = (np.array(brush.footprint) != ".").repeat(side, 0).repeat(side, 1)

    def moved(paint: Paint) -> Paint:
        margins = (0, 0), (0, 0), (dy, -dy % side), (dx, -dx % side)
        return np.pad(paint[look : look + 1] * is_drawn, margins)

    art = redrawn(brush.art, moved)
    anchors = {name: (x + dx, y + dy) for name, (x, y) in art.anchors.items()}
    east, south = shift.nearest
    marks = {
        (x + east, y + south): mark
        for y, row in enumerate(brush.footprint)
        for x, mark in enumerate(row)
        if mark != "."
    }
    base = min(y for (_, y), mark in marks.items() if mark in "@#")

    def spilled(y: int) -> Mark:
        return "^" if y < base and brush.kind == "prop" else "_"

    rows, columns = (pixels // side for pixels in art.paint.shape[2:])
    footprint = [[marks.get((x, y), spilled(y)) for x in range(columns)] for y in range(rows)]
    return replace(art, anchors=anchors), footprint
