"""Writes foot lines down for town.json, so that sorting by them keeps the layers' picture."""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from forge.bundle.feet import OVER_ALL, UNSORTED, first_layers
from forge.compiler.bake.doors import Passage
from forge.compiler.bodies.standing import Bodies
from forge.compiler.kit.pieces import PieceTable, alphas
from forge.compiler.recipe.model import Recipe
from forge.compiler.scene.feet import standing_lines
from forge.compiler.scene.instances import Indices
from forge.compiler.scene.model import Scene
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
    outlines = _outlines(bodies.table)
    return {
        scene.name: _scene_feet(scene, passage.blocked, bodies, outlines)
        for scene, passage in zip(scenes, passages, strict=True)
    }


def _outlines(table: PieceTable) -> NDArray[np.uint8]:
    """For each piece, a bit for each pixel that it ever draws on, in any frame or light."""
    own = np.packbits((alphas(table.pieces) != 0).reshape(len(table.pieces), -1), axis=1)
    outlines = own.copy()
    for number, piece in enumerate(table.pieces):
        if others := [*piece.frames, *piece.lit, *piece.panes]:
            outlines[number] |= np.bitwise_or.reduce(own[others])
    return outlines


def _scene_feet(scene: Scene, blocked: Mask, bodies: Bodies, outlines: NDArray[np.uint8]) -> Feet:
    width, height = scene.size
    objects, overhead = first_layers([layer.role for layer in scene.layers])
    standing = bodies.on(scene.name)
    members, standing_at = standing_lines(
        scene.instances.members, standing.segments, bodies.table, overhead, blocked
    )
    homes, side = members.y.astype(np.intp) * width + members.x, standing.side
    beneath: list[tuple[Indices, Indices, Indices]] = []  # each layer's cells, pieces and lines
    feet = {}
    for place, layer in list(enumerate(scene.layers))[objects:]:
        if not len(cells := np.flatnonzero(layer.rows)):
            continue
        pieces, tops = layer.rows.flat[cells].astype(np.intp), cells // width * side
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
        if (is_sorted := abs(lines) != OVER_ALL).any():
            offsets = np.where(is_sorted, lines - tops, UNSORTED)
            feet[layer.name] = _packed(cells, offsets, width, height)
    return feet


def _places(cells: Indices, wanted: Indices) -> tuple[Indices, Indices]:
    """Where the cells that both have lie in each. `cells` are sorted."""
    at = cells.searchsorted(wanted).clip(max=len(cells) - 1)
    found = np.flatnonzero(cells[at] == wanted)
    return at[found], found


def _packed(cells: Indices, feet: Indices, width: int, height: int) -> list[list[int]]:
    """A pair wherever a tile's foot differs from that of the last tile in its row."""
    y, x = np.divmod(cells, width)
    changes = feet != np.where(np.diff(y, prepend=-1) == 0, np.roll(feet, 1), UNSORTED)
    pairs = np.column_stack((x, feet))[changes].ravel().tolist()
    ends = (2 * y[changes].searchsorted(np.arange(height + 1))).tolist()
    return [pairs[start:end] for start, end in pairwise(ends)]
