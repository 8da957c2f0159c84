"""The layouts that autotiles are sold in, and tables that spell any other."""

import re
from collections.abc import Iterator

from msgspec import Struct

from forge.compiler.kit import edges
from forge.compiler.recipe.report import AlreadyReported, Report
from forge.diagnostics import Position, RecipePath, did_you_mean

Cell = tuple[int, int]

TOP_LEFT, TOP_RIGHT, BOTTOM_LEFT, BOTTOM_RIGHT = 1, 2, 4, 8
ALL_CORNERS = 15

# A table's numbers go clockwise from the north, as tile editors count them.
_CLOCKWISE = edges.N, edges.NE, edges.E, edges.SE, edges.S, edges.SW, edges.W, edges.NW
_MASK_HINT = "add up the neighbours that join: N 1, NE 2, E 4, SE 8, S 16, SW 32, W 64, NW 128"
_CORNER_HINT = "add up its corners: top left 1, top right 2, bottom left 4, bottom right 8"

_GODOT = """
    16  20  84  80 213  92 116  87  28 125 124 112
    17  21  85  81  29 127 253 113  31 119   . 245
     1   5  69  65  23 223 247 209  95 255 221 241
     0   4  68  64 117  71 197  93   7 199 215 193
"""
_TILESETTER = """
    28 124 112  16  20 116  92  80  84 221   .
    31 255 241  17  23 247 223 209 215 119   .
     7 199 193   1  29 253 127 113 125  93 117
     4  68  64   0   5 197  71  65  69  87 213
     .   .   .   .  21 245  95  81  85   .   .
"""
_SHAPES = (
    "255 127 253 125 247 119 245 117 223 95 221 93 215 87 213 85 31 29 23 21 124 116 92 84 "
    "241 209 113 81 199 71 197 69 17 68 28 20 112 80 193 65 7 5 16 4 1 64 0"
)
_DUAL_GRID = """
     4 10 13 12
     9 14 15  7
     2  3 11  5
     0  8  6  1
"""


class AutotileLayout(Struct, frozen=True):
    """Which piece each cell of an autotile's art is."""

    numbers: tuple[int | None, ...]  # in reading order; none if its cells are cut in quarters
    size: tuple[int, int] | None  # None: its rows may be of any length
    by_corners: bool = False

    def cells(self, columns: int) -> dict[int, Cell]:
        """Where each piece lies: by its corners on a dual grid, and else by its case."""
        return {
            number if self.by_corners else _case(number): divmod(index, columns)[::-1]
            for index, number in enumerate(self.numbers)
            if number is not None
        }


def _spelled(table: str, by_corners: bool = False, wraps: bool = False) -> AutotileLayout:
    rows = [line.split() for line in table.splitlines() if line.strip()]
    numbers = tuple(None if word == "." else int(word) for row in rows for word in row)
    return AutotileLayout(numbers, None if wraps else (len(rows[0]), len(rows)), by_corners)


LAYOUTS = {
    "godot": _spelled(_GODOT),
    "tilesetter": _spelled(_TILESETTER),
    "gamemaker": _spelled(f". {_SHAPES}", wraps=True),
    "rpgmaker-shapes": _spelled(_SHAPES, wraps=True),
    "rpgmaker-a2": AutotileLayout((), (2, 3)),
    "rpgmaker-a3": AutotileLayout((), (2, 2)),
    "dual-grid": _spelled(_DUAL_GRID, by_corners=True),
}


def read_layout(text: str, by_corners: bool, path: RecipePath, report: Report) -> AutotileLayout:
    """A layout's name, or a table."""
    text_in_one = text.strip()
    if not by_corners and text_in_one.lower() in LAYOUTS:
        return LAYOUTS[text_in_one.lower()]
    if not by_corners and text_in_one[:1].isalpha():
        hint = did_you_mean(text_in_one, LAYOUTS) or f"write a table, or {', '.join(LAYOUTS)}"
        raise report.error("bad-value", f"there is no layout '{text_in_one[:40]}'", path, hint)
    faults = list(_table_faults(text, by_corners, path, report))
    for rule, message, where, hint in faults:
        report.error(rule, message, where or path, hint)
    if faults:
        raise AlreadyReported
    return _spelled(text.replace(",", " "), by_corners)


def _table_faults(
    text: str, by_corners: bool, path: RecipePath, report: Report
) -> Iterator[tuple[str, str, Position | None, str]]:
    seen: set[int] = set()
    widths = []
    for y, line in enumerate(text.split("\n")):
        words = list(re.finditer(r"[^\s,]+", line))
        widths += [len(words)] if words else []
        if words and len(words) != widths[0]:
            message = f"this row has {len(words)} entries, and the first has {widths[0]}"
            where = report.source.locate_in_block(path, 0, y)
            yield "ragged-row", message, where, "write '.' for a cell that is not used"
        for word in (word for word in words if word[0] != "."):
            where = report.source.locate_in_block(path, word.start(), y)
            if fault := _number_fault(word[0], by_corners):
                yield "bad-value", fault, where, _CORNER_HINT if by_corners else _MASK_HINT
            elif int(word[0]) in seen:
                hint = "write '.' for one of the two; more middles go in the tile's `variants`"
                yield "duplicate", f"{word[0]} is in this table twice", where, hint
            else:
                seen.add(int(word[0]))
    if not seen:
        yield "empty-block", "this table names no piece", None, "write a number for each cell"
    elif by_corners and (missing := sorted(set(range(1, 16)) - seen)):
        message = f"this table lacks {', '.join(map(str, missing))}"
        yield "missing-key", message, None, "a dual grid needs every piece from 1 to 15"


def _number_fault(word: str, by_corners: bool) -> str | None:
    most = ALL_CORNERS if by_corners else 255
    if not re.fullmatch("[0-9]{1,3}", word) or int(word) > most:
        return f"'{word[:40]}' is neither '.' nor a number from 0 to {most}"
    number = int(word)
    sides_before, sides_after = number << 1, number >> 1 | number << 7
    if not by_corners and number & 0b10101010 & ~(sides_before & sides_after):
        return f"{number} has a corner without both the sides next to it"
    return None


def _case(number: int) -> int:
    mask = sum(bit for place, bit in enumerate(_CLOCKWISE) if number >> place & 1)
    return edges.block_cases(3, 3, True)[mask]
