"""Stacks the pieces of a map's layers, and sorts them into a scene's layers."""

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from forge.bundle.model import Layer, Role
from forge.compiler.kit.cutting import Part
from forge.compiler.kit.pieces import is_any
from forge.compiler.sources.grid.piles import Pile, Places
from forge.compiler.sources.tiled.cells import refuse_many_cells
from forge.compiler.sources.tiled.kinds import BUILDING_KINDS, Placed
from forge.compiler.sources.tiled.tilesets import free_name
from forge.raster.arrays import Mask, Rows


class Plane(Struct, frozen=True):
    """A Tiled layer makes several where its tiles overlap."""

    name: str
    ids: Rows
    is_overhead: bool = False


def moved(places: Places, step: tuple[int, int], shape: tuple[int, int]) -> Places:
    """Those that leave the map become one past its last cell."""
    (dx, dy), (height, width) = step, shape
    if not (dx or dy):
        return places
    y, x = np.divmod(places, width)
    on_map = (x >= -dx) & (x < width - dx) & (y >= -dy) & (y < height - dy)
    return np.where(on_map, places + (dy * width + dx), width * height)


def stack_planes(
    placed: Placed,
    parts: list[list[Part]],
    chosen: NDArray[np.intp],
    shape: tuple[int, int],
    render_order: str,
) -> list[Plane]:
    """`chosen` says which of `parts` each of the layer's tiles is cut into."""
    height, width = shape
    ids_by_step: dict[tuple[int, int], Rows] = {}
    for index, some in enumerate(parts):
        for part in (part for part in some if part.ids[0, 0]):
            ids = ids_by_step.setdefault((part.dx, part.dy), np.zeros(len(parts), np.int32))
            ids[index] = part.ids[0, 0]
    east, south = (1 if word in render_order else -1 for word in ("right", "down"))
    pile = Pile(placed.layer.source.name or "layer", "object", shape)
    spills = np.array([len(some) > 1 for some in parts])[chosen]
    spilling = chosen[spills], placed.origins[spills]
    # Of the art that reaches a cell, that of the tile which Tiled draws last lies on top.
    for dx, dy in sorted(ids_by_step, key=lambda step: (-south * step[1], -east * step[0])):
        which, origins = spilling if dx or dy else (chosen, placed.origins)
        places = moved(origins, (dx + placed.step[0], dy + placed.step[1]), shape)
        on_map = places < width * height
        pile.push(places[on_map], ids_by_step[dx, dy][which[on_map]])
        refuse_many_cells(len(pile.layers()) * width * height)
    is_overhead = placed.layer.setting.kind == "overhead"
    return [Plane(layer.name, layer.rows, is_overhead) for layer in pile.layers()]


def sort_into_layers(
    planes: list[Plane], kinds: NDArray[np.uint8], is_overhead: Mask, built: Mask
) -> list[Layer]:
    """Parts and overhead art get layers of their own. Within a cell the order stays Tiled's.

    `kinds` and `is_overhead` are by piece id.
    """
    is_part, is_floor = is_any(kinds, *BUILDING_KINDS), is_any(kinds, None, "ground", "water")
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
            floor_so_far = floor_so_far and bool(is_floor.take(ids).all())
            role: Role = "overhead" if overhead else "ground" if floor_so_far else "object"
            suffix = ("+overhead" * overhead + "+parts" * parts) if index else ""
            name = free_name(plane.name + suffix, taken)
            layers.append(Layer(name=name, role=role, parts=parts, rows=ids))
    blank = Layer(name="ground", role="ground", rows=np.zeros(built.shape, np.int32))
    return sorted(layers, key=lambda layer: layer.role == "overhead") or [blank]
