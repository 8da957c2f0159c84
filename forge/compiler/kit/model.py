"""The kit: a brush for every tile, and a legend of brushes for every style."""

from msgspec import Struct

from forge.compiler.kit.brushes import Brush
from forge.compiler.kit.buildings import WholeBuilding
from forge.compiler.kit.inherit import ResolvedStyle
from forge.compiler.kit.pieces import Piece
from forge.compiler.recipe.report import AlreadyReported, Report
from forge.diagnostics import Diagnostic, RecipePath

Stack = tuple[Brush, ...]  # from the bottom up
CutTiles = dict[str, Brush | WholeBuilding | None]  # None: the tile has a fault


class Kit(Struct, frozen=True, eq=False):
    """Asking for a tile or style whose fault is in `diagnostics` raises `AlreadyReported`."""

    pieces: list[Piece]
    tiles: CutTiles
    styles: dict[str, ResolvedStyle]
    legends: dict[str, dict[str, Stack]]
    art_used: frozenset[RecipePath]  # sheets and keys
    sheet_columns: dict[str, int]  # of the sheets that are drawn from by a cell's number
    diagnostics: list[Diagnostic]

    def stack(self, entry: str | list[str], path: RecipePath, report: Report) -> Stack:
        return read_stack(entry, path, self.tiles, report)

    def legend(self, style: str) -> dict[str, Stack]:
        if style not in self.legends:
            raise AlreadyReported
        return self.legends[style]


def find_tile(
    name: str, path: RecipePath, tiles: CutTiles, report: Report
) -> Brush | WholeBuilding:
    if name not in tiles:
        raise report.unknown("tile", name, tiles, path)
    if (found := tiles[name]) is None:
        raise AlreadyReported
    return found


def find_brush(name: str, path: RecipePath, tiles: CutTiles, report: Report) -> Brush:
    if isinstance(found := find_tile(name, path, tiles, report), WholeBuilding):
        hint = f"put it among the map's `buildings`, as {{tile: {name}, at: [x, y]}}"
        raise report.error("bad-value", f"'{name}' is a whole building", path, hint)
    return found


def read_stack(entry: str | list[str], path: RecipePath, tiles: CutTiles, report: Report) -> Stack:
    """A legend's entry."""

    def brush(name: str, where: RecipePath) -> Brush:
        return find_brush(name, where, tiles, report)

    if isinstance(entry, str):
        return () if entry == "empty" else (brush(entry, path),)
    if not entry:
        hint = "name a tile, or write `empty` for a cell with nothing in it"
        raise report.error("missing-key", "this entry lists no tile", path, hint)
    return tuple(report.each(lambda n: brush(entry[n], (*path, n)), range(len(entry))))
