"""Where walkers can go and rain can land: doors, exits, and what blocks."""

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from forge.bundle.model import Cell, Door
from forge.compiler.kit.pieces import KIND_CODES, PieceTable, is_any
from forge.compiler.recipe.report import Report
from forge.compiler.scene.model import NO_BUILDING, Scene, Survey
from forge.compiler.scene.survey import survey
from forge.raster.arrays import Mask


class Passage(Struct, frozen=True):
    """Where walkers can go and rain can land in one scene."""

    doors: list[Door]
    blocked: Mask
    splash: Mask


def find_passages(
    scenes: list[Scene], surveys: list[Survey], table: PieceTable, report: Report
) -> list[Passage]:
    blocks, linked = _blocking_table(table), _link_doors(scenes, surveys, report)
    return [
        Passage(
            doors,
            _blocked_cells(scene, cells, doors, table, blocks) | _closed_cells(scene, doors),
            _splash_cells(scene, cells),
        )
        for scene, cells, doors in zip(scenes, surveys, linked, strict=True)
    ]


def _link_doors(scenes: list[Scene], surveys: list[Survey], report: Report) -> list[list[Door]]:
    """Each scene's doors and exits. Whether they lead anywhere sound is the checker's to say."""
    arrivals = {scene.name: scene.spec.arrival for scene in scenes}
    cells = [_door_cells(scene, survey) for scene, survey in zip(scenes, surveys, strict=True)]
    doorsteps: dict[str, list[tuple[str, Cell]]] = {}  # by the map that a building leads to
    for scene, doors in zip(scenes, cells, strict=True):
        lowest = {owner: cell for cell, owner in sorted(doors.items(), key=_lowest_last)}
        for index, building in enumerate(scene.buildings):
            if building.to is not None and index in lowest:
                x, y = lowest[index]
                doorsteps.setdefault(building.to, []).append((scene.name, (x, y + 1)))
            elif building.to is not None:
                message = (
                    f"the building '{building.name}' leads to '{building.to}', but has no door"
                )
                path = ("maps", scene.name, "buildings", building.name, "to")
                hint = "put a tile of kind door in its plan"
                if tile := building.record.tile:
                    hint = f"give the tile '{tile}' a `door`: its cell in the art, such as [1, 2]"
                report.error("no-door", message, building.marked_at or path, hint)
    return [
        _scene_doors(scene, doors, doorsteps.get(scene.name, []), arrivals)
        for scene, doors in zip(scenes, cells, strict=True)
    ]


def _door_cells(scene: Scene, cells: Survey) -> dict[Cell, int]:
    ys, xs = np.nonzero(cells.kind == KIND_CODES["door"])
    found = zip(xs.tolist(), ys.tolist(), strict=True)
    return dict(zip(found, scene.owner[ys, xs].tolist(), strict=True))


def _lowest_last(door: tuple[Cell, int]) -> tuple[int, int]:
    (x, y), _ = door
    return y, -x


def _scene_doors(
    scene: Scene,
    cells: dict[Cell, int],
    doorsteps: list[tuple[str, Cell]],
    arrivals: dict[str, Cell | None],
) -> list[Door]:
    doors = {}
    leads_back = len(doorsteps) == 1 and scene.spec.exits is None
    for cell, owner in cells.items():
        if owner == NO_BUILDING:
            doors[cell] = Door(cell, None, *doorsteps[0]) if leads_back else Door(cell)
        elif (building := scene.buildings[owner]).to is None:
            doors[cell] = Door(cell, building.name)
        else:
            arrive = building.arrive or arrivals.get(building.to)
            doors[cell] = Door(cell, building.name, building.to, arrive)
    for way_out in scene.spec.exits or ():
        steps = [cell for map_name, cell in doorsteps if map_name == way_out.to]
        arrive = way_out.arrive or (steps[0] if len(steps) == 1 else arrivals.get(way_out.to))
        name = doors[way_out.at].building if way_out.at in doors else None
        doors[way_out.at] = Door(way_out.at, name, way_out.to, arrive)
    return sorted(doors.values(), key=lambda door: door.at[::-1])


def _blocking_table(table: PieceTable) -> NDArray[np.bool_]:
    by_kind = is_any(table.kind, None, "water", "prop", "wall", "window", "roof").tolist()
    return np.array(
        [
            usual if piece.traits.blocks is None else piece.traits.blocks
            for piece, usual in zip(table.pieces, by_kind, strict=True)
        ]
    )


def _blocked_cells(
    scene: Scene, cells: Survey, doors: list[Door], table: PieceTable, blocks: NDArray[np.bool_]
) -> Mask:
    blocked = blocks.take(cells.deciding_piece)
    for door in doors:
        if door.building is not None and door.to is None:
            x, y = door.at
            blocked[y, x] = table.pieces[cells.deciding_piece[y, x]].traits.blocks is not False
    if hidden := [cell for one in scene.buildings for cell in one.record.walk_behind]:
        xs, ys = np.array(hidden).T
        beneath = survey(scene, table, with_parts=False).deciding_piece[ys, xs]
        blocked[ys, xs] = blocks[beneath] & (beneath != 0)
    return blocked


def _closed_cells(scene: Scene, doors: list[Door]) -> Mask:
    """A door that leads somewhere stays open, though a house's collision box covers it."""
    if scene.game.closed is None:
        return np.zeros(scene.owner.shape, np.bool_)
    closed = scene.game.closed.copy()
    for door in doors:
        closed[door.at[::-1]] &= door.to is None
    return closed


def _splash_cells(scene: Scene, cells: Survey) -> Mask:
    open_sky = is_any(cells.kind, "ground", "water", "decor") & ~cells.built & scene.spec.outdoors
    for layer in scene.layers:
        if layer.role == "overhead":
            open_sky &= layer.rows == 0
    return open_sky
