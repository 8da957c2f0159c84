"""Puts the pieces of a grid and of its buildings into layers."""

from collections import Counter
from itertools import accumulate

import numpy as np
from msgspec import Struct

from forge.bundle.model import Layer
from forge.compiler.kit.brushes import SHEET_HINT, Brush
from forge.compiler.kit.limits import MAX_GRID_CELLS, MAX_GRID_LAYERS
from forge.compiler.memo import Memo
from forge.compiler.scene.instances import (
    NO_INSTANCE,
    OFF_MAP,
    Instances,
    Members,
    join_members,
)
from forge.compiler.scene.layer_stack import LayerStack
from forge.compiler.sources.grid.choose import StackGrid
from forge.compiler.sources.grid.coats import Coat, grid_coats
from forge.compiler.sources.grid.tiers import BUILDINGS, OBJECTS, Aim
from forge.diagnostics import Refusal
from forge.raster.arrays import Rows


class Stray(Struct, frozen=True):
    """A building's large part whose footprint reaches out of the building."""

    tile: str
    home: tuple[int, int]


class Stamped(Struct, frozen=True):
    layers: list[Layer]
    instances: Instances
    strays: list[Stray]


class PiledUp(Refusal):
    """A tile makes more layers than a map may have."""

    def __init__(self, tile: str, message: str, hint: str) -> None:
        super().__init__("too-large", message, hint)
        self.tile = tile


def stamp(
    name: str, grid: StackGrid, parts: StackGrid, owner: Rows, corners: Rows, memo: Memo
) -> Stamped:
    coats, roll = grid_coats(name, grid, parts, owner, corners, memo)
    strokes = [(aim, coat) for coat in coats for aim in coat.aims]
    stacks = (
        LayerStack("ground", "ground", owner.shape),
        LayerStack("objects", "object", owner.shape),
        LayerStack("buildings", "object", owner.shape, parts=True),
        LayerStack("overhead", "overhead", owner.shape),
    )
    members: list[tuple[int, Members]] = []
    strays: list[Stray] = []
    layers_begun: Counter[Brush] = Counter()
    for aim, coat in sorted(strokes, key=lambda stroke: _drawing_order(stroke[0])):
        stack, depth = stacks[aim.onto], stacks[aim.onto].depth
        if pushed := _push(coat, aim, stack, owner, strays):
            members.append((aim.onto, pushed))
        if stack.depth > depth:
            home = stack.highest_cell() - aim.dy * owner.shape[1] - aim.dx
            layers_begun[coat.brush_at(home)] += 1
            if layers_begun.total() > min(MAX_GRID_LAYERS, MAX_GRID_CELLS // owner.size):
                raise _piled_up(name, layers_begun, owner.size)
    layers = [stack.layers(at_least_one=n <= OBJECTS) for n, stack in enumerate(stacks)]
    firsts = [0, *accumulate(map(len, layers))]
    members.sort(key=lambda pair: pair[0])
    joined = join_members([batch for _, batch in members])
    starts = np.array([firsts[stack] for stack, _ in members], np.int16)
    joined.layer[:] += starts.repeat([len(one.x) for _, one in members]) * (joined.layer != OFF_MAP)
    return Stamped(
        [layer for some in layers for layer in some],
        Instances(*roll.columns(owner), joined),
        strays,
    )


def _push(
    coat: Coat, aim: Aim, stack: LayerStack, owner: Rows, strays: list[Stray]
) -> Members | None:
    homes, ids, instances = coat.stroke(aim)
    (height, width), dx, dy = owner.shape, aim.dx, aim.dy
    if not len(homes):
        return None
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
        if aim.onto == BUILDINGS:
            for home in homes[owner.take(cells) != owner.take(homes)].tolist():
                strays.append(Stray(coat.brush_at(home).tile, divmod(home, width)[::-1]))
    if instances is None:
        return None
    members = Members(instances, ids, x.astype(np.int16), y.astype(np.int16), depths)
    return members if (stands := instances != NO_INSTANCE).all() else members.chosen(stands)


def _piled_up(name: str, layers_begun: Counter[Brush], cell_count: int) -> PiledUp:
    ((brush, _),) = layers_begun.most_common(1)
    across, down = len({p.dx for p in brush.parts}), len({p.dy for p in brush.parts})
    message = (
        f"'{brush.tile}', of {across} x {down} cells, piles up in the map '{name}' past the "
        f"{layers_begun.total() - 1} layers that {cell_count:,} cells may have"
    )
    hint = "stack fewer tiles on a cell, or split the map"
    if len(brush.parts) > 1:
        hint = f"{SHEET_HINT}; otherwise set its copies further apart"
    return PiledUp(brush.tile, message, hint)


def _drawing_order(aim: Aim) -> tuple[int, int, int]:
    """Of the art that reaches a cell from elsewhere, what stands further south is in front."""
    return "_@#^".index(aim.mark), -aim.dy, -aim.dx
