"""Rules on the foot lines by which a game sorts its sprites."""

from collections.abc import Iterator
from itertools import combinations

import numpy as np

from forge.bundle.feet import first_layers, foot_lines
from forge.bundle.model import Bundle, Cell, Map
from forge.check.rule import REBUILD, Finding, rule
from forge.check.subject import Subject
from forge.raster.arrays import Mask, Rows


@rule("foot-order", "error")
def foot_order(subject: Subject) -> Iterator[Finding]:
    """A foot line that would put two tiles in another order than their layers do.

    A game that sorts its tiles by `feet` would show another picture than the layers do.
    """
    for name, tile_map, lines in _sorted_maps(subject):
        for lower, upper in combinations(tile_map.layers, 2):
            swapped = (lines[upper.name] < lines[lower.name]) & (lower.rows > 0) & (upper.rows > 0)
            pairs = np.column_stack((lower.rows[swapped], upper.rows[swapped]))
            swapped[swapped] = _overlap(subject.bundle, pairs)
            for cell in _cells(swapped):
                message = f"the tile in '{upper.name}' sorts behind that in '{lower.name}'"
                yield Finding(message, REBUILD, name, cell)


@rule("foot-underfoot", "error")
def foot_underfoot(subject: Subject) -> Iterator[Finding]:
    """A foot line that would draw a tile over the walker who stands on it.

    A door, a step or a bridge is behind whoever is in its cell. Only art that overhangs it may
    hide him.
    """
    side = subject.town.tile_size
    has_kind = np.array([tile.kind is not None for tile in subject.town.tiles])
    for name, tile_map, lines in _sorted_maps(subject):
        overhead = first_layers([layer.role for layer in tile_map.layers])[1]
        entered = np.arange(tile_map.size[1])[:, None] * side + 1
        for layer in tile_map.layers[:overhead]:
            line = lines[layer.name]
            hides = (line > entered) & has_kind[layer.rows] & ~tile_map.blocked
            for cell in _cells(hides):
                message = f"the tile in '{layer.name}' would hide a walker who stands on it"
                yield Finding(message, REBUILD, name, cell)


def _sorted_maps(subject: Subject) -> Iterator[tuple[str, Map, dict[str, Rows]]]:
    for name, tile_map in sorted(subject.town.maps.items()):
        if tile_map.feet:
            columns, rows = (slice(0, count) for count in tile_map.size)
            yield name, tile_map, foot_lines(tile_map, rows, columns, subject.town.tile_size)


def _overlap(bundle: Bundle, pairs: Rows) -> Mask:
    """For each pair of tiles, whether both draw on some pixel."""
    distinct, which = np.unique(pairs, axis=0, return_inverse=True)
    meets = [
        np.logical_and(*(bundle.tile_pixels(tile)[..., 3] for tile in pair)).any()
        for pair in distinct.tolist()
    ]
    return np.array(meets, np.bool_)[which.ravel()]


def _cells(mask: Mask) -> list[Cell]:
    return [(x, y) for y, x in np.argwhere(mask).tolist()]
