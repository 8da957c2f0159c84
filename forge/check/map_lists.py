"""Rules that hold a map's lists and masks against the tiles that they come from."""

from collections import Counter
from collections.abc import Hashable, Iterator

import numpy as np

from forge.bundle.model import Cell, Pool
from forge.check.geometry import NOBODY, Geometry, cells_of, is_kind
from forge.check.rule import REBUILD, Finding, rule
from forge.check.subject import Subject
from forge.raster.stacks import distinct_stacks


@rule("splash-mask", "error")
def splash_mask(subject: Subject) -> Iterator[Finding]:
    """A map's `splash` mask that disagrees with its tiles.

    Rain splashes on outdoor ground, water and decor with no building and nothing overhead.
    Otherwise it would splash on a roof or in a room, or leave a dry square in the street.
    """
    for name, geometry in subject.geometries.items():
        tile_map = geometry.tile_map
        open_sky = is_kind(geometry.kinds, "ground", "water", "decor") & tile_map.outdoors
        open_sky &= geometry.owners == NOBODY
        for layer in tile_map.layers:
            if layer.role == "overhead":
                open_sky &= layer.rows == 0
        for cell in cells_of(open_sky != tile_map.splash):
            state = "dry, but rain reaches" if open_sky[cell[::-1]] else "wet, but no rain reaches"
            message = f"{geometry.spot(cell)} is marked {state} {geometry.describe(cell)} there"
            yield Finding(message, REBUILD, name, cell)


@rule("building-parts", "error")
def building_parts(subject: Subject) -> Iterator[Finding]:
    """A building's plan that disagrees with the layers marked `parts`.

    Each cell of a plan holds a part, and each part belongs to a plan. Games go by the plan to tell
    which house a cell is in.
    """
    for name, geometry in subject.geometries.items():
        has_part = np.zeros_like(geometry.tile_map.blocked)
        for layer in geometry.tile_map.layers:
            if layer.parts:
                has_part |= geometry.tile_kinds.take(layer.rows) != 0
        for cell in cells_of(has_part != (geometry.owners != NOBODY)):
            owner = geometry.owner_at(cell)
            fault = f"is in the plan of '{owner}', but holds no part"
            fault = fault if owner is not None else "holds a part, but is in no building's plan"
            yield Finding(f"{geometry.spot(cell)} {fault}", REBUILD, name, cell)


@rule("door-list", "error")
def door_list(subject: Subject) -> Iterator[Finding]:
    """A map's `doors` list that disagrees with its tiles and buildings.

    Games read the list. It holds each door tile once, with its building, and each exit.
    """
    for name, geometry in subject.geometries.items():
        for cell, fault in _door_faults(geometry):
            yield Finding(f"the door at {geometry.spot(cell)} {fault}", REBUILD, name, cell)


@rule("anchor-adrift", "error")
def anchor_adrift(subject: Subject) -> Iterator[Finding]:
    """A pool, chimney or anchor on a cell whose tiles have none.

    Light or smoke would come from nowhere. Cells that hold the same tiles have the same lamps,
    chimneys and anchors, and a window's pool lies in front of a lit cell of a building.
    """
    for name, geometry in subject.geometries.items():
        for cell, fault in (*_anchor_faults(geometry), *_window_pool_faults(geometry)):
            yield Finding(f"{geometry.spot(cell)} {fault}", REBUILD, name, cell)


def _door_faults(geometry: Geometry) -> Iterator[tuple[Cell, str]]:
    doors = geometry.tile_map.doors
    door_tiles = set(cells_of(is_kind(geometry.kinds, "door")))
    listed = Counter(door.at for door in doors)
    yield from ((cell, "is not in `doors`") for cell in sorted(door_tiles - listed.keys()))
    yield from ((cell, "is in `doors` twice") for cell, count in listed.items() if count > 1)
    for door in doors:
        if door.to is None and door.at not in door_tiles:
            yield door.at, f"leads nowhere, and the cell holds {geometry.describe(door.at)}"
        elif door.to is None and door.arrive is not None:
            yield door.at, "has `arrive`, but leads nowhere"
        elif door.building != (geometry.owner_at(door.at) if door.at in door_tiles else None):
            yield door.at, f"has the wrong `building` for {geometry.describe(door.at)}"


def _anchor_faults(geometry: Geometry) -> Iterator[tuple[Cell, str]]:
    if not (anchors := _anchors_by_cell(geometry)):
        return
    numbers, stacks = distinct_stacks([layer.rows for layer in geometry.tile_map.layers])
    firsts = {int(numbers[cell[::-1]]): cell for cell in reversed(anchors)}
    for cell in cells_of(np.isin(numbers, list(firsts))):
        number = int(numbers[cell[::-1]])
        if not stacks[number].any():
            if cell in anchors:
                yield cell, "has a lamp, chimney or anchor, but no tile"
        elif anchors.get(cell) != anchors[twin := firsts[number]]:
            yield cell, f"has the tiles of {twin}, but not the same lamps, chimneys and anchors"


def _anchors_by_cell(geometry: Geometry) -> dict[Cell, set[Hashable]]:
    tile_map, side = geometry.tile_map, geometry.town.tile_size
    lamps = [pool for pool in tile_map.pools if pool.source == "lamp"]
    points: list[tuple[Cell, Cell, Hashable]] = [
        *((pool.at, _anchored_at(pool, side), (pool.size_px, pool.colour)) for pool in lamps),
        *((chimney.at, chimney.at_px, "chimney") for chimney in tile_map.chimneys),
        *((anchor.at, anchor.at_px, anchor.name) for anchor in tile_map.anchors),
    ]
    by_cell: dict[Cell, set[Hashable]] = {}
    for cell, (x, y), what in points:
        by_cell.setdefault(cell, set()).add((what, x - cell[0] * side, y - cell[1] * side))
    return by_cell


def _anchored_at(pool: Pool, side: int) -> Cell:
    """Lamplight lies round the whole lamp's foot, clear of walls, so a tile does not say where."""
    return (pool.at[0] * side, pool.at[1] * side) if pool.from_px else pool.centre_px


def _window_pool_faults(geometry: Geometry) -> Iterator[tuple[Cell, str]]:
    lit = {entry.at for entry in geometry.tile_map.lit}
    lit_columns = {(geometry.owner_at(cell), cell[0]) for cell in lit}
    for pool in geometry.tile_map.pools:
        if pool.source == "window":
            column, row = (pixels // geometry.town.tile_size for pixels in pool.centre_px)
            owner = geometry.owner_at(pool.at)
            if pool.from_px:  # one fan for a window of many cells, from the foot of its wall
                in_front = (owner, column) in lit_columns and row >= pool.at[1]
            else:
                in_front = column == pool.at[0] and row > pool.at[1]
            if pool.at not in lit or owner is None:
                yield pool.at, "has a window's pool, but is no lit cell of a building"
            elif not in_front:
                yield pool.at, f"has its pool at pixel {pool.centre_px}, which is not in front"
