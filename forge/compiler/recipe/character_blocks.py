"""Blocks of characters (grids, plans, drawings) as arrays of numbers."""

import re
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from msgspec import Struct

from forge.compiler.recipe.report import AlreadyReported, Report
from forge.diagnostics import Position, RecipePath, counted
from forge.raster.arrays import Rows

_STAND_INS = 0xF0000  # private-use characters, for symbols of several code points


class Alphabet(Struct, frozen=True):
    """The characters that a block may use, and what to tell someone who uses another."""

    symbols: Sequence[str]
    owner: str  # such as "the map's legend"
    path: RecipePath | None = None


class CharacterBlock(Struct, frozen=True):
    cells: Rows  # each cell's place in `symbols`
    symbols: Sequence[str]
    path: RecipePath
    blank_lines_above: int

    def locate(self, report: Report, x: int, y: int) -> Position | None:
        column = sum(len(self.symbols[symbol]) for symbol in self.cells[y, :x].tolist())
        return report.source.locate_in_block(self.path, column, y + self.blank_lines_above)


def read_block(
    text: str,
    alphabet: Alphabet,
    path: RecipePath,
    report: Report,
    max_side: int,
    spaced: bool = False,
) -> CharacterBlock:
    """With `spaced`, spaces and blank lines only set things apart."""
    symbols = list(alphabet.symbols)
    spaced = spaced and " " not in symbols
    # Counted before the text is split, which for millions of rows takes too much memory.
    if not spaced and (height := text.strip(" \n").count("\n") + 1) > max_side:
        message = f"this block has {height:,} rows; the limit is {max_side:,} a side"
        raise report.error("too-large", message, path, "split it into smaller ones")
    lines = dict(enumerate(text.split("\n")))
    filled = [number for number, line in lines.items() if line.strip(" ")]
    numbers = filled if spaced else list(range(filled[0], filled[-1] + 1))
    rows = [lines[number].replace(" ", "") if spaced else lines[number] for number in numbers]
    stand_ins, table = _numbering(tuple(symbols))
    for symbol, stand_in in stand_ins:
        rows = [row.replace(symbol, stand_in) for row in rows]
    widest = max(map(len, rows))
    if max(widest, len(rows)) > max_side:
        message = f"this block is {widest:,} x {len(rows):,}; the limit is {max_side:,} a side"
        raise report.error("too-large", message, path, "split it into smaller ones")
    if " " in symbols:  # editors drop the spaces at a line's end
        rows = [row.ljust(widest) for row in rows]

    found = np.frombuffer("".join(rows).encode("utf-32-le"), "<u4")
    cells = table.take(found, mode="clip")
    strangers = [chr(code) for code in np.unique(found[cells < 0])] if cells.min() < 0 else []
    ragged = len(found) != widest * len(rows)
    for stranger in strangers:
        number = next(n for n, row in zip(numbers, rows, strict=True) if stranger in row)
        where = report.source.locate_in_block(path, lines[number].index(stranger), number)
        _report_stranger(stranger, lines[number], alphabet, where, report)
    if ragged and not {" ", "\t"} & set(strangers):
        _report_ragged(dict(zip(numbers, rows, strict=True)), lines, path, report)
    if strangers or ragged:
        raise AlreadyReported
    return CharacterBlock(cells.reshape(len(rows), widest), symbols, path, filled[0])


@lru_cache(8)  # many drawings share a key
def _numbering(symbols: tuple[str, ...]) -> tuple[list[tuple[str, str]], Rows]:
    """Stand-ins for symbols, longest first, and by code point a symbol's place or -1.

    The table's last entry, -1, serves for all higher code points.
    """
    codes = [_STAND_INS + n if symbol[1:] else ord(symbol) for n, symbol in enumerate(symbols)]
    table = np.full(max(codes, default=0) + 2, -1, np.int32)
    table[codes] = np.arange(len(codes))
    composed = sorted((-len(symbol), n) for n, symbol in enumerate(symbols) if symbol[1:])
    return [(symbols[n], chr(codes[n])) for _, n in composed], table


def _report_stranger(
    letter: str, line: str, alphabet: Alphabet, where: Position | None, report: Report
) -> None:
    if letter == "#" and alphabet.path:
        hidden = report.source.entry_taken_for_comment(alphabet.path)
        if hidden:
            report.error(hidden.rule, hidden.message, hidden.position, hidden.hint)
            return
    if letter == "\t":
        report.error("tab", "a tab stands among these rows", where, "indent with spaces")
    elif letter == " " and line.startswith(" "):
        message = "this row is indented more than the first"
        report.error("block-indent", message, where, "indent every row of the block alike")
    else:
        shown = f"'{letter}'" if letter.isascii() else f"'{letter}' (U+{ord(letter):04X})"
        message = f"the character {shown} is not in {alphabet.owner}"
        hint = f"add it there, or use one of: {' '.join(alphabet.symbols)}"
        if re.search(r"\s#", line) and letter in " #":
            hint = "a comment cannot stand among the rows; move it above them"
        elif near := _look_alike(letter, alphabet.symbols):
            hint = f"did you mean '{near}'?"
        report.error("unknown-character", message, where, hint)


def _look_alike(letter: str, symbols: Sequence[str]) -> str | None:
    import unicodedata

    groups = ("0Oo", "1lI|", ".,·…", ":;", "-–—_", "'‘’`", '"“”')
    near = letter.swapcase() + unicodedata.normalize("NFKC", letter)
    near += "".join(group for group in groups if letter in group)
    return next((other for other in near if other in symbols), None)


def _report_ragged(
    rows: dict[int, str], lines: dict[int, str], path: RecipePath, report: Report
) -> None:
    widths = [len(row) for row in rows.values()]
    usual = max(dict.fromkeys(widths), key=widths.count)
    for number, row in rows.items():
        if len(row) != usual:
            column = len(lines[number]) - max(len(row) - usual, 0)
            verb = "remove" if len(row) > usual else "add"
            change = f"{verb} {counted(abs(len(row) - usual), 'character')}"
            report.error(
                "ragged-row",
                f"this row has {counted(len(row), 'character')}, and others have {usual}",
                report.source.locate_in_block(path, column, number),
                f"{change}: every row has the same length" if row else "remove the blank line",
            )
