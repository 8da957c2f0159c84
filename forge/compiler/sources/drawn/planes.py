"""Stacks the pieces of a map's layers, and sorts them into a scene's layers."""

from collections.abc import Iterator

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from forge.bundle.model import Layer, Role
from forge.compiler.kit.cutting import Part
from forge.compiler.kit.pieces import is_any
from forge.compiler.sources.drawn.kinds import BUILDING_KINDS
from forge.compiler.sources.drawn.limits import refuse_many_cells
from forge.compiler.sources.drawn.model import CellIndices, DrawnLayer, cell_indices
from forge.compiler.sources.drawn.names import free_name
from forge.raster.arrays import Mask, Rows

_BATCH_PIECES = 2**15  # bounds the memory that a layer of large tiles takes


class Plane(Struct, frozen=True):
    """One piece a cell. A drawn layer makes several where its tiles overlap."""

    name: str
    ids: Rows
    is_overhead: bool = False
    holds_wholes: bool = False  # tile objects, which stand on the ground and are no part of it


def stack_planes(
    layer: DrawnLayer, parts: list[list[Part]], chosen: NDArray[np.intp], shape: tuple[int, int]
) -> list[Plane]:
    """`chosen` says which of `parts` each of the layer's tiles is cut into.

    Of the art that reaches a cell, that of the tile which is drawn last lies on top.
    """
    cell_count = shape[0] * shape[1]
    heights = np.zeros(cell_count, np.int32)
    grids: list[Rows] = []
    for cells, ids in _pieces_in_order(layer, parts, chosen, shape):
        order = np.argsort(cells, kind="stable")
        cells, ids = cells[order], ids[order]
        firsts = np.flatnonzero(np.diff(cells, prepend=-1))
        counts = np.diff(firsts, append=len(cells))
        depths = heights[cells] + np.arange(len(cells)) - firsts.repeat(counts)
        heights[cells[firsts]] += counts
        depth_count = int(depths.max(initial=-1)) + 1
        refuse_many_cells(depth_count * cell_count)
        grids += [np.zeros(cell_count, np.int32) for _ in range(len(grids), depth_count)]
        for depth in range(int(depths.min(initial=depth_count)), depth_count):
            here = depths == depth
            grids[depth][cells[here]] = ids[here]
    name, is_overhead = layer.name or "layer", layer.kind == "overhead"
    return [
        Plane(
            f"{name}-{depth + 1}" if depth else name,
            grid.reshape(shape),
            is_overhead,
            any(tile.is_whole for tile in layer.tiles[:1]),
        )
        for depth, grid in enumerate(grids)
    ]


def _pieces_in_order(
    layer: DrawnLayer, parts: list[list[Part]], chosen: NDArray[np.intp], shape: tuple[int, int]
) -> Iterator[tuple[CellIndices, Rows]]:
    """The cells and ids of the pieces that land on the map, a batch at a time."""
    drawn = [[(p.dx, p.dy, p.ids[0, 0]) for p in some if p.ids[0, 0]] for some in parts]
    dxs, dys, ids = np.array([part for some in drawn for part in some], np.int32).reshape(-1, 3).T
    sizes = np.array([len(some) for some in drawn])
    ends = sizes.cumsum()
    step = max(_BATCH_PIECES // int(sizes.max(initial=1)), 1)
    for start in range(0, len(chosen), step):
        batch = np.s_[start : start + step]
        counts = sizes[chosen[batch]]
        which = (ends[chosen[batch]] - counts.cumsum()).repeat(counts) + np.arange(counts.sum())
        xs, ys = layer.xs[batch].repeat(counts), layer.ys[batch].repeat(counts)
        cells = cell_indices(xs + dxs[which], ys + dys[which], shape)
        on_map = cells < shape[0] * shape[1]
        yield cells[on_map], ids[which[on_map]]


def sort_into_layers(
    planes: list[Plane], kinds: NDArray[np.uint8], is_overhead: Mask, built: Mask
) -> list[Layer]:
    """Parts and overhead art get layers of their own. Within a cell the order stays as drawn.

    `kinds` and `is_overhead` are by piece id.
    """
    is_part, is_floor = is_any(kinds, *BUILDING_KINDS), is_any(kinds, None, "ground", "water")
    is_ground = is_any(kinds, "ground", "water")
    is_ground[0] = True
    in_parts, aloft = np.zeros_like(built), np.zeros_like(built)
    taken: set[str] = set()
    layers: list[Layer] = []
    floor_so_far = True
    for plane in planes:
        in_parts |= built & is_part.take(plane.ids)
        aloft |= plane.ids != 0 if plane.is_overhead else is_overhead.take(plane.ids)
        shares = [
            (overhead, parts, np.where(mask, plane.ids, 0))
            for overhead in (False, True)
            for parts in (False, True)
            if (mask := (aloft == overhead) & (in_parts == parts) & (plane.ids != 0)).any()
        ]
        for index, (overhead, parts, ids) in enumerate(shares):
            floor_so_far = floor_so_far and bool(
                (is_ground if plane.holds_wholes else is_floor).take(ids).all()
            )
            role: Role = "overhead" if overhead else "ground" if floor_so_far else "object"
            suffix = ("+overhead" * overhead + "+parts" * parts) if index else ""
            name = free_name(plane.name + suffix, taken)
            layers.append(Layer(name=name, role=role, parts=parts, rows=ids))
    blank = Layer(name="ground", role="ground", rows=np.zeros(built.shape, np.int32))
    return sorted(layers, key=lambda layer: layer.role == "overhead") or [blank]
