"""YAML as a tree of untyped text, in which every value knows its place."""

from pathlib import Path

from msgspec import Struct

from forge.diagnostics import Position


class SourceFile(Struct, frozen=True, eq=False):
    path: Path
    lines: list[str]

    def position(self, line: int, column: int) -> Position:
        """From a line and column that count from 0."""
        line = min(line, len(self.lines) - 1)
        return Position(str(self.path), line + 1, column + 1, self.lines[line])


class Node(Struct, eq=False, gc=False):
    file: SourceFile
    line: int
    column: int

    @property
    def position(self) -> Position:
        return self.file.position(self.line, self.column)


class Scalar(Node, eq=False, gc=False):
    text: str
    style: str  # "", "'", '"', "|" or ">"
    last_line: int

    @property
    def is_blank(self) -> bool:
        return not self.style and not self.text

    @property
    def is_null(self) -> bool:
        return not self.style and self.text.lower() in ("", "~", "null")


class Sequence(Node, eq=False, gc=False):
    items: list[Node]
    in_brackets: bool


class Mapping(Node, eq=False, gc=False):
    values: dict[str, Node]
    keys: dict[str, Scalar]
    in_brackets: bool
    # What it was last read as without fault, since a save keeps most nodes: see typed.py.
    typed: tuple[object, ...] = ()


def indent_of(line: str) -> int:
    return len(line) - len(line.lstrip(" "))
