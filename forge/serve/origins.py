"""The recipe lines behind a map's cells and the tiles, a row at a time: a map has millions."""

from collections.abc import Iterator

from msgspec import Struct

from forge.bundle.model import Town
from forge.diagnostics import Position, SourceMap
from forge.serve.redaction import Redactor

ROWS_A_FILE = 64  # as in page/ui/notes.js


class Origin(Struct, frozen=True):
    file: str
    line: int
    column: int  # 0 if unknown


class RowOrigin(Origin, frozen=True):
    """A row of the grid or of a building's plan. `column` is that of the cell at `x`."""

    x: int
    y: int
    building: str | None


def origin_of(position: Position | None, redactor: Redactor) -> Origin | None:
    if position is None:
        return None
    return Origin(redactor.file(position.file), position.line, position.column)


def tile_origins(town: Town, source: SourceMap, redactor: Redactor) -> dict[str, Origin]:
    names = sorted({tile.recipe_name for tile in town.tiles})
    positions = {name: source.locate(("tiles", name)) for name in names}
    return {
        name: Origin(redactor.file(position.file), position.line, 0)
        for name, position in positions.items()
        if position
    }


def row_origins(
    town: Town, map_name: str, first_row: int, source: SourceMap, redactor: Redactor
) -> list[RowOrigin]:
    origins = []
    for building, x, y, cells_left in _row_starts(town, map_name, first_row):
        if position := source.locate_cell(map_name, (x, y)):
            column = position.column if _is_a_column_a_cell(position, cells_left) else 0
            origins.append(
                RowOrigin(redactor.file(position.file), position.line, column, x, y, building)
            )
    return origins


def _row_starts(
    town: Town, name: str, first_row: int
) -> Iterator[tuple[str | None, int, int, int]]:
    """The first cell of each plan's row, and of the grid's, and the cells from there on."""
    town_map = town.maps[name]
    width, height = town_map.size
    covered: dict[int, set[int]] = {y: set() for y in range(first_row, height)[:ROWS_A_FILE]}
    for building_name, building in town_map.buildings.items():
        for y, row in enumerate(building.plan, building.at[1]):
            if y in covered and (parts := [x for x, part in enumerate(row) if part != "."]):
                covered[y].update(building.at[0] + x for x in parts)
                yield building_name, building.at[0] + parts[0], y, len(row) - parts[0]
    for y, columns in covered.items():
        x = next(x for x in range(width + 1) if x not in columns)
        if x < width:
            yield None, x, y, width - x


def _is_a_column_a_cell(position: Position, cells_left: int) -> bool:
    """Not so for a Tiled map, or where a cell is spelled with several code points."""
    return len(position.source_line.rstrip()) - (position.column - 1) == cells_left
