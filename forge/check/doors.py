"""Rules on where a walker can go."""

from collections.abc import Iterator

import numpy as np

from forge.bundle.model import Cell, Door
from forge.check.geometry import KIND, NOBODY, Geometry, cell_kinds, cells_of, is_kind
from forge.check.rule import REBUILD, Detail, Finding, rule
from forge.check.subject import Subject
from forge.diagnostics import RecipePath, did_you_mean
from forge.raster.regions import label_regions


@rule("door-unreachable", "error")
def door_unreachable(subject: Subject) -> Iterator[Finding]:
    """A door or exit that cannot be reached on foot from the map's arrival.

    A walker moves north, east, south and west over cells that are not blocked, and leaves the
    map at the first door that leads somewhere. A door with no destination is scenery.
    """
    for geometry in subject.geometries.values():
        arrival, doors = geometry.tile_map.arrival, _linked(geometry)
        if not doors or arrival is None or _is_blocked(geometry, arrival):
            continue
        reached = _reached_doors(geometry, arrival, doors)
        for door in doors:
            if door.at not in reached:
                yield Finding(
                    f"{_called(geometry, door)} cannot be reached on foot "
                    f"from the arrival {arrival}",
                    _way_in(geometry, door),
                    geometry.name,
                    door.at,
                    details=_obstacles(geometry, [door.at, *_neighbours(geometry, door.at)]),
                )


@rule("arrival-blocked", "error")
def arrival_blocked(subject: Subject) -> Iterator[Finding]:
    """An arrival on a cell where no walker can stand.

    The player would start inside a wall, a tree or the pond.
    """
    for name, geometry in subject.geometries.items():
        if (cell := geometry.tile_map.arrival) and _is_blocked(geometry, cell):
            message = (
                f"the arrival at {geometry.spot(cell)} is blocked by {geometry.describe(cell)}"
            )
            hint = "move `arrival` to open ground, or clear the cell"
            where, details = ("maps", name, "arrival"), _obstacles(geometry, [cell])
            yield Finding(message, hint, name, cell, where, details=details)


@rule("place-blocked", "warning")
def place_blocked(subject: Subject) -> Iterator[Finding]:
    """A place of one cell, such as a spawn point, where no walker can stand.

    Whoever the game puts there is stuck. A larger place may well be a pond, and is not reported.
    """
    for name, geometry in subject.geometries.items():
        for place, (x, y, *size) in geometry.tile_map.places.items():
            if size == [1, 1] and _is_blocked(geometry, cell := (x, y)):
                yield Finding(
                    f"the place '{place}' at {geometry.spot(cell)} "
                    f"is blocked by {geometry.describe(cell)}",
                    "move it to open ground; if nobody is to stand there, silence the rule",
                    name,
                    cell,
                    ("maps", name, "places", place),
                    details=_obstacles(geometry, [cell]),
                )


@rule("door-target", "error")
def door_target(subject: Subject) -> Iterator[Finding]:
    """A door or exit that names a missing map, or lands on a blocked cell.

    The game would crash at the door, or put the player inside a wall.
    """
    for geometry in subject.geometries.values():
        for door in _linked(geometry):
            called, target = _called(geometry, door), subject.geometries.get(door.to or "")
            if target is None:
                message = f"{called} leads to '{door.to}', and there is no such map"
                hint = (
                    did_you_mean(door.to or "", subject.geometries) or "name one of `maps` in `to`"
                )
                where = _field(subject, geometry, door, "to")
                yield Finding(message, hint, geometry.name, door.at, where, topic=f"to {door.to}")
            elif door.arrive and _is_blocked(target, door.arrive):
                message = (
                    f"{called} lands at {target.spot(door.arrive)}, "
                    f"on {target.describe(door.arrive)}"
                )
                hint = "clear that cell, or name an open one with `arrive`"
                where = _field(subject, geometry, door, "arrive")
                yield Finding(message, hint, geometry.name, door.at, where)


@rule("blocked-mask", "error")
def blocked_mask(subject: Subject) -> Iterator[Finding]:
    """A map's `blocked` mask that disagrees with its tiles.

    A game walks by the mask, so the player would pass through a fence or stop at open lawn.
    """
    overrides = np.array(
        [-1 if tile.blocks is None else tile.blocks for tile in subject.town.tiles]
    )
    for name, geometry in subject.geometries.items():
        blocked = ~is_kind(geometry.kinds, "ground", "decor", "door")
        blocked |= (geometry.kinds == KIND["door"]) & (geometry.owners != NOBODY)
        for door in _linked(geometry):
            if geometry.kind_at(door.at) == "door":
                blocked[door.at[::-1]] = False
        deciders = geometry.deciders
        if hidden := _hidden_ground(geometry):
            cells = tuple(np.array(hidden).T[::-1])
            kinds, beneath = cell_kinds(geometry.tile_kinds, geometry.tile_map, with_parts=False)
            blocked[cells] = ~is_kind(kinds[cells], None, "ground", "decor", "door")
            deciders = deciders.copy()
            deciders[cells] = beneath[cells]
        override = overrides[deciders]
        blocked = np.where(override < 0, blocked, override == 1)
        if rows := geometry.tile_map.closed:
            closed = np.array([list(row) for row in rows]) == "1"
            for door in _linked(geometry):
                closed[door.at[::-1]] = False
            blocked |= closed
        for cell in cells_of(blocked != geometry.tile_map.blocked):
            state = "open" if blocked[cell[::-1]] else "blocked"
            message = (
                f"{geometry.spot(cell)} is marked {state}, but holds {geometry.describe(cell)}"
            )
            yield Finding(message, REBUILD, name, cell)


@rule("room-unlinked", "warning")
def room_unlinked(subject: Subject) -> Iterator[Finding]:
    """A room that no door or exit of another map leads to.

    It ships, and no player ever sees it.
    """
    maps = subject.town.maps
    linked = {
        door.to for name, tile_map in maps.items() for door in tile_map.doors if door.to != name
    }
    for name in subject.geometries:
        if not maps[name].outdoors and name not in linked:
            hint = f"add `to: {name}` to a building, or to one of a map's `exits`"
            yield Finding(f"nothing leads to the room '{name}'", hint, name)


@rule("arrival-missing", "warning")
def arrival_missing(subject: Subject) -> Iterator[Finding]:
    """A map that has doors, or that a door leads to, but has no arrival.

    Without one forge cannot tell whether its doors can be reached, and a door that names no
    `arrive` has nowhere to put the player.
    """
    maps = subject.town.maps
    adrift = {
        door.to for tile_map in maps.values() for door in tile_map.doors if door.arrive is None
    }
    for name, geometry in subject.geometries.items():
        if geometry.tile_map.arrival is None and (name in adrift or _linked(geometry)):
            why = "a door that leads to it" if name in adrift else "doors"
            hint = "add `arrival: [x, y]`, the cell where a walker starts"
            yield Finding(f"map '{name}' has {why}, but no arrival", hint, name)


def _hidden_ground(geometry: Geometry) -> list[Cell]:
    """The cells where a building lets walkers behind it."""
    return [
        cell
        for name, building in geometry.tile_map.buildings.items()
        for cell in building.walk_behind
        if geometry.owner_at(cell) == name
    ]


def _linked(geometry: Geometry) -> list[Door]:
    return [door for door in geometry.tile_map.doors if door.to is not None]


def _is_blocked(geometry: Geometry, cell: Cell) -> bool:
    return not geometry.holds(cell) or bool(geometry.tile_map.blocked[cell[::-1]])


def _neighbours(geometry: Geometry, cell: Cell) -> list[Cell]:
    x, y = cell
    return [
        near for near in ((x, y + 1), (x - 1, y), (x + 1, y), (x, y - 1)) if geometry.holds(near)
    ]


def _reached_doors(geometry: Geometry, arrival: Cell, doors: list[Door]) -> set[Cell]:
    leads_to = {door.at: door.to for door in doors if not _is_blocked(geometry, door.at)}
    open_cells = ~geometry.tile_map.blocked
    for x, y in leads_to.keys() - {arrival}:
        open_cells[y, x] = False
    regions = label_regions(open_cells)
    walked = regions == regions[arrival[::-1]]
    pending = [
        cell
        for cell in leads_to
        if cell == arrival or any(walked[y, x] for x, y in _neighbours(geometry, cell))
    ]
    reached = set(pending)
    while pending:  # the cells of one wide or tall doorway count as one door
        cell = pending.pop()
        for near in _neighbours(geometry, cell):
            if near not in reached and leads_to.get(near) == leads_to[cell]:
                reached.add(near)
                pending.append(near)
    return reached


def _obstacles(geometry: Geometry, cells: list[Cell]) -> tuple[Detail, ...]:
    """The props that block these cells: what a designer most likely has just put there."""
    return tuple(
        Detail(f"{geometry.describe(cell)} stands at {cell}", cell, standing=True)
        for cell in cells
        if geometry.holds(cell) and _is_blocked(geometry, cell) and geometry.kind_at(cell) == "prop"
    )


def _way_in(geometry: Geometry, door: Door) -> str:
    if _is_blocked(geometry, door.at):
        return f"its own cell is blocked by {geometry.describe(door.at)}"
    for cell in _neighbours(geometry, door.at):
        if not _is_blocked(geometry, cell):
            return f"open a way from the arrival to {cell}: it is closed off on all sides"
    south = door.at[0], door.at[1] + 1
    return f"clear a cell beside it; to its south is {geometry.describe(south)}"


def _called(geometry: Geometry, door: Door) -> str:
    what = f"the door of '{door.building}'" if door.building else "the exit"
    return f"{what} at {geometry.spot(door.at)}"


def _field(subject: Subject, geometry: Geometry, door: Door, field: str) -> RecipePath | None:
    """None for a door that leads back by itself: only its cell is in the recipes."""
    exits = subject.recipes.facts.exits.get(geometry.name, [])
    if door.at in exits:
        return ("maps", geometry.name, "exits", exits.index(door.at), field)
    return ("maps", geometry.name, "buildings", door.building, field) if door.building else None
