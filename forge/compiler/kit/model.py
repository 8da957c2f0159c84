"""The kit: a brush for every tile, and a legend of brushes for every style."""

from msgspec import Struct

from forge.compiler.kit.brushes import Brush
from forge.compiler.kit.inherit import ResolvedStyle
from forge.compiler.kit.pieces import Piece
from forge.compiler.recipe.report import AlreadyReported, Report
from forge.diagnostics import Diagnostic, RecipePath

Stack = tuple[Brush, ...]  # from the bottom up


class Kit(Struct, frozen=True, eq=False):
    """Asking for a tile or style whose fault is in `diagnostics` raises `AlreadyReported`."""

    pieces: list[Piece]
    brushes: dict[str, Brush | None]  # None: the tile has a fault
    styles: dict[str, ResolvedStyle]
    legends: dict[str, dict[str, Stack]]
    art_used: frozenset[RecipePath]  # sheets and keys
    sheet_columns: dict[str, int]  # of the sheets that are drawn from by a cell's number
    diagnostics: list[Diagnostic]

    def stack(self, entry: str | list[str], path: RecipePath, report: Report) -> Stack:
        return read_stack(entry, path, self.brushes, report)

    def legend(self, style: str) -> dict[str, Stack]:
        if style not in self.legends:
            raise AlreadyReported
        return self.legends[style]


def read_stack(
    entry: str | list[str], path: RecipePath, brushes: dict[str, Brush | None], report: Report
) -> Stack:
    """A legend's entry."""

    def brush(name: str, where: RecipePath) -> Brush:
        if name not in brushes:
            raise report.unknown("tile", name, brushes, where)
        if (found := brushes[name]) is None:
            raise AlreadyReported
        return found

    if isinstance(entry, str):
        return () if entry == "empty" else (brush(entry, path),)
    if not entry:
        hint = "name a tile, or write `empty` for a cell with nothing in it"
        raise report.error("missing-key", "this entry lists no tile", path, hint)
    return tuple(report.each(lambda n: brush(entry[n], (*path, n)), range(len(entry))))
