"""Puts the pieces of a grid and of its buildings into layers."""

from collections import Counter
from collections.abc import Iterator
from itertools import accumulate, takewhile

import numpy as np
from msgspec import Struct

from forge.bundle.model import Layer
from forge.compiler.kit.brushes import FLOOR_KINDS, SHEET_HINT, Brush
from forge.compiler.kit.cutting import Part
from forge.compiler.kit.limits import MAX_GRID_CELLS, MAX_GRID_LAYERS
from forge.compiler.recipe.report import AlreadyReported, Report
from forge.compiler.scene.instances import OFF_MAP, Indices, Instances, Members, join_members
from forge.compiler.scene.layer_stack import LayerStack
from forge.compiler.sources.grid.choose import LookChooser, StackGrid
from forge.compiler.sources.grid.instances import InstanceIds, InstanceRoll
from forge.raster.arrays import Rows

_GROUND, _OBJECTS, _BUILDINGS, _OVERHEAD = range(4)


class _Stroke(Struct, frozen=True):
    """One part of one brush, for all the cells that it is put on."""

    brush: Brush
    part: Part
    stack: int  # of layers
    homes: Indices  # where the legend's character stands, as y * width + x
    cases: Rows  # each home's look and frame, as an index into the part's flattened ids
    instances: InstanceIds | None

    def drawn(self) -> tuple[Indices, Rows, InstanceIds | None]:
        """The homes for which it has a piece, with those pieces and their instances.

        Worked out late, since a large brush has too many strokes to hold them all.
        """
        ids = self.part.ids.take(self.cases)
        kept = slice(None) if np.count_nonzero(ids) == len(ids) else ids != 0
        return self.homes[kept], ids[kept], None if self.instances is None else self.instances[kept]


class Stray(Struct, frozen=True):
    """A building's large part whose footprint reaches out of the building."""

    tile: str
    home: tuple[int, int]


class Stamped(Struct, frozen=True):
    layers: list[Layer]
    instances: Instances
    strays: list[Stray]


def stamp(
    name: str, grid: StackGrid, parts: StackGrid, owner: Rows, corners: Rows, report: Report
) -> Stamped:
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
    layers_begun: Counter[Brush] = Counter()
    for stroke in sorted(strokes, key=_drawing_order):
        depth = stacks[stroke.stack].depth
        if pushed := _push(stroke, stacks[stroke.stack], owner, strays):
            members.append((stroke.stack, pushed))
        if stacks[stroke.stack].depth > depth:
            layers_begun[stroke.brush] += 1
            if layers_begun.total() > min(MAX_GRID_LAYERS, MAX_GRID_CELLS // owner.size):
                raise _too_many_layers(name, layers_begun, owner.size, report)
    layers = [stack.layers(at_least_one=n <= _OBJECTS) for n, stack in enumerate(stacks)]
    firsts = [0, *accumulate(map(len, layers))]
    members.sort(key=lambda pair: pair[0])
    joined = join_members([batch for _, batch in members])
    starts = np.array([firsts[stack] for stack, _ in members], np.int16)
    joined.layer[:] += starts.repeat([len(one.x) for _, one in members]) * (joined.layer != OFF_MAP)
    return Stamped(
        [layer for some in layers for layer in some], Instances(*roll.columns(), joined), strays
    )


def _push(stroke: _Stroke, stack: LayerStack, owner: Rows, strays: list[Stray]) -> Members | None:
    homes, ids, instances = stroke.drawn()
    (height, width), dx, dy = owner.shape, stroke.part.dx, stroke.part.dy
    if instances is None and not (dx or dy):
        stack.push(homes, ids)  # most cells, so the quick way
        return None
    y = homes // width
    x = homes - y * width
    if not (dx or dy):
        depths = stack.push(homes, ids).astype(np.int16)
    else:
        x, y = x + dx, y + dy
        on_map = (x.view(np.uintp) < width) & (y.view(np.uintp) < height)  # negatives wrap
        homes = homes[on_map]
        cells = homes + (dy * width + dx)
        depths = np.full(len(x), OFF_MAP, np.int16)
        depths[on_map] = stack.push(cells, ids[on_map])
        if stroke.stack == _BUILDINGS:
            for home in homes[owner.take(cells) != owner.take(homes)].tolist():
                strays.append(Stray(stroke.brush.tile, divmod(home, width)[::-1]))
    if instances is None:
        return None
    return Members(instances, ids, x.astype(np.int16), y.astype(np.int16), depths)


def _too_many_layers(
    name: str, layers_begun: Counter[Brush], cell_count: int, report: Report
) -> AlreadyReported:
    ((brush, _),) = layers_begun.most_common(1)
    across, down = len({p.dx for p in brush.parts}), len({p.dy for p in brush.parts})
    message = (
        f"'{brush.tile}', of {across} x {down} cells, piles up in the map '{name}' past the "
        f"{layers_begun.total() - 1} layers that {cell_count:,} cells may have"
    )
    hint = "stack fewer tiles on a cell, or split the map"
    if len(brush.parts) > 1:
        hint = f"{SHEET_HINT}; otherwise set its copies further apart"
    return report.error("too-large", message, ("tiles", brush.tile), hint)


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
            cases = chooser.choose(brush, homes, in_building)
            own_stack = _BUILDINGS if in_building else _GROUND if depth < floor else _OBJECTS
            for part in brush.parts:
                onto = {"^": _OVERHEAD, "_": _OBJECTS}.get(part.mark, own_stack)
                yield _Stroke(brush, part, onto, homes, cases, belongs)


def _cells_by_stack(grid: StackGrid) -> list[Indices]:
    cells = grid.cells.ravel()
    # Narrow numbers get a radix sort, which takes time in proportion to the cells.
    order = np.argsort(cells.astype(np.min_scalar_type(len(grid.stacks))), kind="stable")
    ends = np.cumsum(np.bincount(cells, minlength=len(grid.stacks))).tolist()
    return [order[start:end] for start, end in zip([0, *ends], ends, strict=False)]
