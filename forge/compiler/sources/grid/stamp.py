"""Puts the pieces of a grid and of its buildings into layers."""

from collections.abc import Iterator
from itertools import accumulate, takewhile

import numpy as np
from msgspec import Struct

from forge.bundle.model import Layer
from forge.compiler.kit.brushes import Brush
from forge.compiler.kit.cutting import Part
from forge.compiler.scene.instances import OFF_MAP, Indices, Instances, Members, join_members
from forge.compiler.scene.layer_stack import LayerStack
from forge.compiler.sources.grid.choose import LookChooser, StackGrid
from forge.compiler.sources.grid.instances import InstanceIds, InstanceRoll
from forge.raster.arrays import Rows

FLOOR_KINDS = ("ground", "water")
_GROUND, _OBJECTS, _BUILDINGS, _OVERHEAD = range(4)


class _Stroke(Struct, frozen=True):
    """One part of one brush, for all the cells that it is put on."""

    brush: Brush
    part: Part
    stack: int  # of layers
    homes: Indices  # where the legend's character stands, as y * width + x
    ids: Rows
    instances: InstanceIds | None


class Stray(Struct, frozen=True):
    """A building's large part whose footprint reaches out of the building."""

    tile: str
    home: tuple[int, int]


class Stamped(Struct, frozen=True):
    layers: list[Layer]
    instances: Instances
    strays: list[Stray]


def stamp(grid: StackGrid, parts: StackGrid, owner: Rows, corners: Rows) -> Stamped:
    chooser = LookChooser(grid, parts, owner, corners)
    roll = InstanceRoll(grid.stacks, grid.cells, owner)
    strokes = [*_strokes(grid, chooser, roll), *_strokes(parts, chooser, owner)]
    stacks = (
        LayerStack("ground", "ground", owner.shape),
        LayerStack("objects", "object", owner.shape),
        LayerStack("buildings", "object", owner.shape, parts=True),
        LayerStack("overhead", "overhead", owner.shape),
    )
    members: list[tuple[int, Members]] = []
    strays: list[Stray] = []
    for stroke in sorted(strokes, key=_drawing_order):
        if stroke.instances is None and not (stroke.part.dx or stroke.part.dy):
            stacks[stroke.stack].push(stroke.homes, stroke.ids)  # most cells, so the quick way
        elif pushed := _push(stroke, stacks[stroke.stack], owner, strays):
            members.append((stroke.stack, pushed))
    layers = [stack.layers(at_least_one=n <= _OBJECTS) for n, stack in enumerate(stacks)]
    firsts = [0, *accumulate(map(len, layers))]
    for stack, batch in members:
        batch.layer[batch.layer != OFF_MAP] += firsts[stack]
    joined = join_members([batch for _, batch in sorted(members, key=lambda pair: pair[0])])
    return Stamped(
        [layer for some in layers for layer in some], Instances(*roll.columns(), joined), strays
    )


def _push(stroke: _Stroke, stack: LayerStack, owner: Rows, strays: list[Stray]) -> Members | None:
    height, width = owner.shape
    y, x = np.divmod(stroke.homes, width)
    x, y = x + stroke.part.dx, y + stroke.part.dy
    on_map = (x >= 0) & (x < width) & (y >= 0) & (y < height)
    homes = stroke.homes[on_map]
    cells = homes + (stroke.part.dy * width + stroke.part.dx)
    depths = np.full(len(x), OFF_MAP, np.int16)
    depths[on_map] = stack.push(cells, stroke.ids[on_map])
    if stroke.stack == _BUILDINGS:
        for home in homes[owner.flat[cells] != owner.flat[homes]].tolist():
            strays.append(Stray(stroke.brush.tile, divmod(home, width)[::-1]))
    if stroke.instances is None:
        return None
    return Members(stroke.instances, stroke.ids, x.astype(np.int16), y.astype(np.int16), depths)


def _drawing_order(stroke: _Stroke) -> tuple[int, int, int]:
    """Of the art that reaches a cell from elsewhere, what stands further south is in front."""
    return "_@#^".index(stroke.part.mark), -stroke.part.dy, -stroke.part.dx


def _strokes(
    grid: StackGrid, chooser: LookChooser, owners: InstanceRoll | Rows
) -> Iterator[_Stroke]:
    """`owners` is the roll for a map's grid, and each cell's building for the buildings' parts."""
    in_building = not isinstance(owners, InstanceRoll)
    for stack, homes in zip(grid.stacks, _cells_by_stack(grid), strict=True):
        if not len(homes) or not stack:
            continue
        floor = len(list(takewhile(lambda brush: brush.kind in FLOOR_KINDS, stack)))
        instances = (
            owners.of_stack(stack, homes)
            if isinstance(owners, InstanceRoll)
            else [owners.ravel()[homes]] * len(stack)
        )
        for depth, (brush, belongs) in enumerate(zip(stack, instances, strict=True)):
            looks, frames = chooser.choose(brush, homes, in_building)
            own_stack = _BUILDINGS if in_building else _GROUND if depth < floor else _OBJECTS
            for part in brush.parts:
                ids = part.ids[looks, frames]
                drawn = slice(None) if ids.all() else ids != 0
                yield _Stroke(
                    brush,
                    part,
                    {"^": _OVERHEAD, "_": _OBJECTS}.get(part.mark, own_stack),
                    homes[drawn],
                    ids[drawn],
                    None if belongs is None else belongs[drawn],
                )


def _cells_by_stack(grid: StackGrid) -> list[Indices]:
    cells = grid.cells.ravel()
    # Narrow numbers get a radix sort, which takes time in proportion to the cells.
    order = np.argsort(cells.astype(np.min_scalar_type(len(grid.stacks))), kind="stable")
    ends = np.cumsum(np.bincount(cells, minlength=len(grid.stacks))).tolist()
    return [order[start:end] for start, end in zip([0, *ends], ends, strict=False)]
