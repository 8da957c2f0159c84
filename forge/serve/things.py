"""The buildings, props and wide tiles that a map shows, with their cells and what placed them."""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np
from msgspec import Struct

from forge.bundle.baked_light import Sort
from forge.bundle.model import Cell
from forge.compiler.kit.pieces import Piece
from forge.compiler.scene.instances import BUILDING, OFF_MAP, PROP, SORTS
from forge.compiler.scene.model import NO_BUILDING, Scene
from forge.project import Build
from forge.serve.origins import ROWS_A_FILE, Origin, origin_of
from forge.serve.redaction import Redactor


class Thing(Struct, frozen=True):
    sort: Sort | None  # none for a wide tile that lies flat
    home: Cell  # on a grid, where its character stands
    building: str | None
    cells: list[Cell]  # those of the rows asked for on which it is the topmost thing
    origin: Origin | None


def things_in_rows(build: Build, map_name: str, first_row: int, redactor: Redactor) -> list[Thing]:
    scene, source = build.workings.scenes[map_name], build.source_map
    rows = range(first_row, scene.size[1])[:ROWS_A_FILE]
    things = []
    for instance, cells in _instances_seen(scene, rows).items():
        sort = int(scene.instances.sort[instance])
        y, x = divmod(int(scene.instances.home[instance]), scene.size[0])
        owner = scene.owner[y, x] if sort == BUILDING else NO_BUILDING
        building = None if owner == NO_BUILDING else scene.buildings[owner].name
        origin = origin_of(source.locate_placing(map_name, instance), redactor)
        things.append(Thing(SORTS[sort], (x, y), building, cells, origin))
    taken = {cell for thing in things for cell in thing.cells}
    flat: dict[Cell, list[Cell]] = defaultdict(list)
    for cell, home in _overhangs(scene, build.workings.pieces, rows):
        if cell not in taken:
            flat[home].append(cell)
    for home, cells in flat.items():
        origin = origin_of(source.locate_cell(map_name, home), redactor)
        things.append(Thing(None, home, None, cells, origin))
    return things


def _instances_seen(scene: Scene, rows: range) -> dict[int, list[Cell]]:
    """Each cell of a wall or fence is its own character's, so those are left out."""
    members = scene.instances.members
    members = members.chosen((members.y >= rows.start) & (members.y < rows.stop))
    members = members.chosen(members.layer != OFF_MAP)
    members = members.chosen(np.argsort(members.layer, kind="stable"))
    cells = zip(members.x.tolist(), members.y.tolist(), strict=True)
    seen = defaultdict(list)
    for cell, instance in dict(zip(cells, members.instance.tolist(), strict=True)).items():
        if scene.instances.sort[instance] in (BUILDING, PROP):
            seen[instance].append(cell)
    return seen


def _overhangs(scene: Scene, pieces: list[Piece], rows: range) -> Iterator[tuple[Cell, Cell]]:
    """The cells whose top piece is of a tile that was put on another cell, with that cell."""
    top = np.zeros((len(rows), scene.size[0]), np.int32)
    for layer in scene.layers:
        ids = layer.rows[rows.start : rows.stop]
        np.copyto(top, ids, where=ids != 0)
    is_away = np.array([piece.from_home != (0, 0) for piece in pieces])
    for row, x in np.argwhere(is_away[top]).tolist():
        dx, dy = pieces[top[row, x]].from_home
        yield (x, rows[row]), (x - dx, rows[row] - dy)
