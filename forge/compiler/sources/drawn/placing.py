"""Puts a tile anywhere: between cells, stretched or turned, sampled as Tiled samples it."""

import math

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from forge.compiler.art.sheets import refuse_oversized
from forge.compiler.recipe.tiled import TileKind
from forge.compiler.sources.drawn.model import (
    FLIP_DIAGONAL,
    FLIP_X,
    FLIP_Y,
    DrawnLayer,
    DrawnTile,
    to_nearest_cell,
)
from forge.compiler.sources.drawn.warp import ONE, Warp
from forge.compiler.sources.outlines import cos_and_sin

# Tiled steps along a row in such parts of a pixel, and starts one of them early.
_GRAIN = 2**16


class PlacedTile(Struct, frozen=True):
    tile: DrawnTile
    x: int  # the cell on which it stands
    y: int


def place_tile(
    tile: DrawnTile,
    centre_px: tuple[float, float],
    size_px: tuple[float, float],
    rotation: float,
    side: int,
) -> PlacedTile:
    """The flipped tile, stretched to `size_px` and turned about its centre. Raises `Refusal`."""
    own = tile.tileset.picture(tile.number).size
    cos, sin = cos_and_sin(rotation)
    reach = (
        (abs(cos) * size_px[0] + abs(sin) * size_px[1]) / 2,
        (abs(sin) * size_px[0] + abs(cos) * size_px[1]) / 2,
    )
    left, top, right, bottom = (
        math.floor(centre + sign * half + 0.5)
        for sign in (-1, 1)
        for centre, half in zip(centre_px, reach, strict=True)
    )
    size = max(right - left, 1), max(bottom - top, 1)
    refuse_oversized(1, size[1], size[0])
    upright = own[::-1] if tile.flips & FLIP_DIAGONAL else own
    # Halfway between two pixels, Tiled samples a flipped tile otherwise than an upright one.
    is_tied = tile.flips and 0.5 in ((centre_px[n] - reach[n]) % 1 for n in (0, 1))
    if cos != 1 or size_px != upright or is_tied:
        start = left + 0.5 - centre_px[0], top + 0.5 - centre_px[1]
        lines = []
        for axis, (dx, dy) in enumerate(((cos, sin), (-sin, cos))):
            scale = (
                upright[axis] / size_px[axis] * (-1 if tile.flips & (FLIP_X, FLIP_Y)[axis] else 1)
            )
            first = upright[axis] / 2 + (dx * start[0] + dy * start[1]) * scale
            east = int(dx * scale * _GRAIN) * (ONE // _GRAIN)
            lines.append((east, round(dy * scale * ONE), round(first * ONE) - ONE // _GRAIN))
        xs, ys = lines[::-1] if tile.flips & FLIP_DIAGONAL else lines
        tile = replace(tile, flips=0, warp=Warp(size, xs, ys, is_boxed=not cos * sin))
    x, (y, below) = (left + size[0] // 2) // side, to_nearest_cell(top + size[1], side)
    return PlacedTile(replace(tile, shift_px=(left - x * side, below), is_whole=True), x, y - 1)


def layer_of(name: str, kind: TileKind | None, placed: list[PlacedTile]) -> DrawnLayer:
    """`placed` is in drawing order."""
    numbers: dict[DrawnTile, int] = {}
    indices = np.array([numbers.setdefault(one.tile, len(numbers)) for one in placed], np.intp)
    xs, ys = np.array([(one.x, one.y) for one in placed], np.int32).reshape(-1, 2).T
    return DrawnLayer(name, kind, list(numbers), indices, xs, ys)
