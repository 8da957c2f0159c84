"""Foot lines, by which a game sorts its sprites among a map's tiles.

A tile's foot is how far below the top of its cell the thing that it is part of stands. A row of a
layer is written as pairs, [x, foot, x, foot, ...]: from column x on, its tiles have that foot.
"""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from forge.bundle.model import Map, Role
from forge.raster.arrays import Rows

UNSORTED = 0  # the foot of a tile that is under all sprites or, if overhead, over them all
OVER_ALL = 2**30  # south of every foot line
MAX_FOOT_PX = 2**13


def first_layers(roles: list[Role]) -> tuple[int, int]:
    """The places of the first layer above the ground's cover, and of the first over walkers."""
    overhead = roles.index("overhead") if "overhead" in roles else len(roles)
    return roles.index("object") if "object" in roles[:overhead] else overhead, overhead


def unpack_feet(packed: list[list[int]], rows: slice, columns: slice) -> Rows:
    """The feet of some cells of a layer."""
    wanted = np.arange(columns.start, columns.stop)
    feet = np.full((rows.stop - rows.start, len(wanted)), UNSORTED, np.int32)
    for row, pairs in zip(feet, packed[rows], strict=False):
        if pairs:
            row[:] = np.take([UNSORTED, *pairs[1::2]], np.searchsorted(pairs[::2], wanted, "right"))
    return feet


def foot_lines(tile_map: Map, rows: slice, columns: slice, side: int) -> dict[str, Rows]:
    """By layer, what each of some cells sorts by: a row of the map's pixels, or beyond them all."""
    overhead = first_layers([layer.role for layer in tile_map.layers])[1]
    tops = np.arange(rows.start, rows.stop, dtype=np.int32)[:, None] * side
    lines = {}
    for place, layer in enumerate(tile_map.layers):
        feet = unpack_feet(tile_map.feet.get(layer.name, []), rows, columns)
        unsorted = np.int32(-OVER_ALL if place < overhead else OVER_ALL)
        lines[layer.name] = np.where(feet == UNSORTED, unsorted, tops + feet)
    return lines


def feet_faults(tile_map: Map) -> Iterator[str]:
    width, height = tile_map.size
    objects = first_layers([layer.role for layer in tile_map.layers])[0]
    may_stand = {layer.name for layer in tile_map.layers[objects:]}
    for name, packed in tile_map.feet.items():
        if name not in may_stand:
            yield f"has `feet` for '{name}', which is no layer above its ground"
        elif len(packed) != height:
            yield f"is {height} cells high, but the `feet` of '{name}' have {len(packed)} rows"
        elif odd := [y for y, pairs in enumerate(packed) if not _is_sound(pairs, width)]:
            yield f"has no pairs of a rising column and a foot in row {odd[0]} of `feet.{name}`"


def _is_sound(pairs: list[int], width: int) -> bool:
    rising = all(west < east for west, east in pairwise([*pairs[::2], width]))
    return len(pairs) % 2 == 0 and rising and max(pairs[1::2], default=0) <= MAX_FOOT_PX
