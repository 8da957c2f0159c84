"""Puts the pieces of a grid and of its buildings into layers."""

from collections.abc import Iterator
from itertools import takewhile

import numpy as np
from msgspec import Struct

from forge.bundle.model import Layer
from forge.compiler.kit.brushes import Brush
from forge.compiler.kit.cutting import Part
from forge.compiler.sources.grid.choose import Chooser, Spelling
from forge.compiler.sources.grid.piles import Pile, Places
from forge.raster.arrays import Rows

FLOOR_KINDS = ("ground", "water")


class _Stroke(Struct, frozen=True):
    """One part of one brush, for all the cells that it is put on."""

    brush: Brush
    part: Part
    in_building: bool
    on_floor: bool
    homes: Places  # where the legend's character stands
    places: Places
    ids: Rows


class Stray(Struct, frozen=True):
    """A building's large part whose footprint reaches out of the building."""

    tile: str
    home: tuple[int, int]


def stamp(
    grid: Spelling, parts: Spelling, owner: Rows, corners: Rows
) -> tuple[list[Layer], list[Stray]]:
    chooser = Chooser(grid, parts, owner, corners)
    strokes = [*_strokes(grid, chooser, False), *_strokes(parts, chooser, True)]
    ground = Pile("ground", "ground", owner.shape)
    objects = Pile("objects", "object", owner.shape)
    buildings = Pile("buildings", "object", owner.shape, parts=True)
    overhead = Pile("overhead", "overhead", owner.shape)
    strays = []
    for stroke in sorted(strokes, key=_drawing_order):
        if stroke.part.mark in "^_":
            pile = overhead if stroke.part.mark == "^" else objects
        elif stroke.in_building:
            pile = buildings
            outside = owner.flat[stroke.places] != owner.flat[stroke.homes]
            for home in stroke.homes[outside].tolist():
                strays.append(Stray(stroke.brush.tile, divmod(home, owner.shape[1])[::-1]))
        else:
            pile = ground if stroke.on_floor else objects
        pile.push(stroke.places, stroke.ids)
    layers = ground.layers(True) + objects.layers(True) + buildings.layers() + overhead.layers()
    return layers, strays


def _drawing_order(stroke: _Stroke) -> tuple[int, int, int]:
    """Of the art that reaches a cell from elsewhere, what stands further south is in front."""
    return "_@#^".index(stroke.part.mark), -stroke.part.dy, -stroke.part.dx


def _strokes(spelling: Spelling, chooser: Chooser, in_building: bool) -> Iterator[_Stroke]:
    height, width = spelling.cells.shape
    for stack, homes in zip(spelling.stacks, _places_by_stack(spelling), strict=True):
        floor = len(list(takewhile(lambda brush: brush.kind in FLOOR_KINDS, stack)))
        for depth, brush in enumerate(stack if len(homes) else ()):
            looks, frames = chooser.choose(brush, homes, in_building)
            for part in brush.parts:
                ids, reaching = part.ids[looks, frames], homes
                if part.dx or part.dy:
                    y, x = np.divmod(homes, width)
                    x, y = x + part.dx, y + part.dy
                    on_map = (x >= 0) & (x < width) & (y >= 0) & (y < height)
                    ids, reaching = ids[on_map], homes[on_map]
                places = reaching + (part.dy * width + part.dx)
                yield _Stroke(brush, part, in_building, depth < floor, reaching, places, ids)


def _places_by_stack(spelling: Spelling) -> list[Places]:
    cells = spelling.cells.ravel()
    # Narrow numbers get a radix sort, which takes time in proportion to the cells.
    order = np.argsort(cells.astype(np.min_scalar_type(len(spelling.stacks))), kind="stable")
    ends = np.cumsum(np.bincount(cells, minlength=len(spelling.stacks))).tolist()
    return [order[start:end] for start, end in zip([0, *ends], ends, strict=False)]
