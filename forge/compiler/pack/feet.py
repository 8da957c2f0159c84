"""Writes foot lines down for town.json, so that sorting by them keeps the layers' picture."""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from forge.bundle.feet import OVER_ALL, UNSORTED, first_layers
from forge.compiler.bake.doors import Passage
from forge.compiler.bodies.standing import Bodies, Standing
from forge.compiler.kit.pieces import PieceTable
from forge.compiler.memo import Earlier, Memo
from forge.compiler.recipe.model import Recipe
from forge.compiler.scene.feet import standing_lines
from forge.compiler.scene.instances import Indices
from forge.compiler.scene.model import Scene, filled_cells
from forge.raster.areas import Marks, rows_of
from forge.raster.arrays import Mask

Feet = dict[str, list[list[int]]]


def feet_records(
    recipe: Recipe, scenes: list[Scene], passages: list[Passage], bodies: Bodies
) -> dict[str, Feet]:
    """By map, if the project asks for depth."""
    hides_ground = any(one.walk_behind for scene in scenes for one in scene.buildings)
    by_default = recipe.sun is not False or recipe.lamplight is not False or hides_ground
    if not (by_default if recipe.depth is None else recipe.depth):
        return {}
    return {
        scene.name: _revised_feet(scene.name, bodies.on(scene.name), passage.blocked, bodies.memo)
        for scene, passage in zip(scenes, passages, strict=True)
    }


def _revised_feet(name: str, standing: Standing, blocked: Mask, memo: Memo) -> Feet:
    def revise(earlier: Earlier[Feet] | None) -> Feet:
        if earlier is None:
            return _feet_in_rows(standing, blocked, slice(0, len(blocked)))
        rows = rows_of(earlier.stale, reach)
        fresh = _feet_in_rows(standing.in_rows(rows, reach), blocked, rows)
        return {
            layer: [*old[: rows.start], *fresh[layer], *old[rows.stop :]]
            for layer, old in earlier.result.items()
        }

    def marks() -> Marks:
        return standing.piece_marks + blocked

    # A line depends on its own picture, and on the same instance as far south as the line lies.
    reach, layers = standing.tallest + 2, [(one.name, one.role) for one in standing.layers]
    feet = memo.revise((_revised_feet, name), revise, (standing.table, layers, reach), marks)
    return {layer: rows for layer, rows in feet.items() if any(rows)}


def _outlines(table: PieceTable) -> NDArray[np.uint8]:
    """For each piece, a bit for each pixel that it ever draws on, in any frame or light."""
    own = np.packbits((table.colours >= 1 << 24).reshape(len(table.pieces), -1), axis=1)
    outlines = own.copy()
    for number, piece in enumerate(table.pieces):
        if others := [*piece.frames, *piece.lit, *piece.panes]:
            outlines[number] |= np.bitwise_or.reduce(own[others])
    return outlines


def _feet_in_rows(standing: Standing, blocked: Mask, rows: slice) -> Feet:
    (width, _), side, outlines = standing.size, standing.side, standing.table.once(_outlines)
    objects, overhead = first_layers([layer.role for layer in standing.layers])
    members, standing_at = standing_lines(standing.segments, standing.table, overhead, blocked)
    homes = members.y.astype(np.intp) * width + members.x
    beneath: list[tuple[Indices, Indices, Indices]] = []  # each layer's cells, pieces and lines
    feet: Feet = {}
    for place, layer in list(enumerate(standing.layers))[objects:]:
        cells, pieces = filled_cells(layer, rows)
        if not len(cells):
            feet[layer.name] = [[]] * (rows.stop - rows.start)
            continue
        tops = cells // width * side
        lines = np.full(len(cells), -OVER_ALL if place < overhead else OVER_ALL, np.intp)
        own = members.layer == place
        at, found = _places(cells, homes[own])
        lines[at] = np.maximum(standing_at[own][found], tops[at] + 1)
        # What is drawn over another piece must not sort behind it.
        for lower_cells, lower_pieces, lower_lines in beneath:
            at, found = _places(cells, lower_cells)
            early = lines[at] < lower_lines[found]
            at, found = at[early], found[early]
            meet = (outlines[pieces[at]] & outlines[lower_pieces[found]]).any(axis=1)
            lines[at[meet]] = lower_lines[found[meet]]
        beneath.append((cells, pieces, lines))
        offsets = np.where(abs(lines) != OVER_ALL, lines - tops, UNSORTED)
        feet[layer.name] = _packed(cells, offsets, width, rows)
    return feet


def _places(cells: Indices, wanted: Indices) -> tuple[Indices, Indices]:
    """Where the cells that both have lie in each. `cells` are sorted."""
    at = cells.searchsorted(wanted).clip(max=len(cells) - 1)
    found = np.flatnonzero(cells[at] == wanted)
    return at[found], found


def _packed(cells: Indices, feet: Indices, width: int, rows: slice) -> list[list[int]]:
    """A pair wherever a tile's foot differs from that of the last tile in its row."""
    y, x = np.divmod(cells, width)
    changes = feet != np.where(np.diff(y, prepend=-1) == 0, np.roll(feet, 1), UNSORTED)
    pairs = np.column_stack((x, feet))[changes].ravel().tolist()
    ends = (2 * y[changes].searchsorted(np.arange(rows.start, rows.stop + 1))).tolist()
    return [pairs[start:end] for start, end in pairwise(ends)]
