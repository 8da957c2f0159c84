"""Finds the wholes on a drawn map, where a tree or a house is several tiles."""

import numpy as np
from numpy.typing import NDArray

from forge.bundle.model import Layer
from forge.compiler.kit.pieces import is_any
from forge.compiler.scene.instances import (
    BUILDING,
    FENCE,
    NO_INSTANCE,
    PROP,
    WALL,
    Indices,
    Instances,
    Members,
)
from forge.compiler.scene.model import NO_BUILDING
from forge.compiler.sources.drawn.kinds import BUILDING_KINDS
from forge.compiler.sources.drawn.links import link_tiles, pieces_on
from forge.compiler.sources.drawn.seams import Seam, TileSeams
from forge.compiler.sources.drawn.wholes import Wholes
from forge.raster.arrays import Mask, Rows
from forge.raster.regions import label_linked, label_regions

_LARGEST_STRETCHED_PROP = 4  # cells a side; more of repeated tiles is a fence or a thicket
_LARGEST_PROP = 16
_LARGEST_HOUSE = 64  # more is a town's wall, with all that is built on to it


def find_instances(
    layers: list[Layer],
    kinds: NDArray[np.uint8],
    wholes: Wholes,
    houses: Rows,
    seams: TileSeams,
) -> Instances:
    """`kinds` is by piece id. `houses` numbers each cell's house."""
    is_raised = wholes.is_raised
    is_flat = wholes.is_flat | (is_any(kinds, "ground", "water") & ~is_raised)
    stands = is_raised | is_any(kinds, "prop")
    pieces = pieces_on(layers, wholes.is_of_a_tile & ~is_flat)
    kind, cell = kinds[pieces.piece], (pieces.y, pieces.x)
    is_part = is_any(kind, *BUILDING_KINDS)
    placed, links = link_tiles(pieces, np.where(is_part, -1, is_any(kind, "decor")), seams)
    is_repeat = (links.seam == Seam.REPEATED) & links.alike
    is_storey = (links.seam == Seam.FLUSH) & links.alike & links.downwards
    joins = is_repeat | is_storey | (links.seam == Seam.AS_ON_SHEET)
    count = int(placed.max(initial=-1)) + 1
    drawing = label_linked(count, links.first[joins], links.second[joins])[placed].astype(np.intp)

    # Houses and walls are known by their cells.
    house_count = int(houses.max()) + 1
    walled = np.zeros(houses.shape, np.bool_)
    walled[pieces.y[is_part], pieces.x[is_part]] = True
    walls = label_regions(walled & (houses == NO_BUILDING))
    built = np.where(walls != 0, walls + house_count, houses)[cell].astype(np.intp)
    label = np.where(is_part, built, NO_INSTANCE)

    # Other tiles go with what they are drawn as one with, or else with the wall behind them.
    attached = np.full(count, NO_INSTANCE)
    np.maximum.at(attached, drawing, label)
    label = np.where(is_part, label, attached[drawing])
    standing = np.zeros(count, np.bool_)
    aloft = np.array([layer.role == "overhead" for layer in layers])[pieces.layer]
    standing[drawing[stands[pieces.piece] | (aloft & is_any(kind, None))]] = True
    loose = np.zeros(count, np.bool_)
    # A prop on a wall's lowest cell stands before it. One higher up is a sign or a chimney.
    is_low = ~np.pad(walled, ((0, 1), (0, 0)))[pieces.y + 1, pieces.x]
    loose[drawing[(built == NO_BUILDING) | (is_any(kind, "prop") & is_low)]] = True
    first_prop = int(walls.max()) + house_count + 1
    own = np.where((standing & loose)[drawing], drawing + first_prop, built)
    label = np.where(label == NO_INSTANCE, own, label)

    repeats = np.zeros(count, np.bool_)
    repeats[links.first[is_repeat]] = True
    return _number(pieces, label, repeats[placed], house_count, first_prop, houses.shape[1])


def _number(
    pieces: Members, label: Indices, repeats: Mask, house_count: int, first_prop: int, width: int
) -> Instances:
    belongs = label != NO_INSTANCE
    pieces, repeats = pieces.chosen(belongs), repeats[belongs]
    labels, instance = np.unique(label[belongs], return_inverse=True)
    order = np.argsort(instance, kind="stable")
    starts = np.flatnonzero(np.diff(instance[order], prepend=-1))
    x, y = pieces.x[order].astype(np.intp), pieces.y[order].astype(np.intp)
    across, down = (
        np.maximum.reduceat(axis, starts) - np.minimum.reduceat(axis, starts) + 1 for axis in (x, y)
    )
    longest = np.maximum(across, down)
    is_line = (np.minimum(across, down) == 1) & (longest > 2)
    is_run = np.logical_or.reduceat(repeats[order], starts) & (
        is_line | (longest > _LARGEST_STRETCHED_PROP)
    )
    sort = np.select(
        [
            (labels < house_count) & (longest <= _LARGEST_HOUSE),
            labels < first_prop,
            is_run | (longest > _LARGEST_PROP),
        ],
        [BUILDING, WALL, FENCE],
        PROP,
    )
    home = np.maximum.reduceat(y * width + x, starts)
    members = Members(instance.astype(np.int32), pieces.piece, pieces.x, pieces.y, pieces.layer)
    return Instances(sort.astype(np.uint8), home.astype(np.int32), members)
