"""Writes town.json so that a change to the town is a small diff: a tile or a map row a line."""

from collections.abc import Callable, Sequence
from functools import cache
from io import BytesIO
from typing import Any

import numpy as np
from msgspec import Raw, Struct, json, structs, to_builtins

from forge.bundle.game_data import DataGrid
from forge.bundle.map_files import MapHeader
from forge.bundle.model import Layer, Map, Town

_LINE_WIDTH = 100
_CELLS_AT_ONCE = 2**16
_LOOKED_UP = 2**18  # a table of numerals is several times quicker than the encoder
_fields = cache(structs.fields)
_encode = json.Encoder().encode
# The encoder never escapes a slash, so this stands nowhere else, whatever the entries' text is.
_BETWEEN_ENTRIES = rb'"\/"'

GridLines = Callable[[tuple[str, ...], np.ndarray[Any, Any]], list[bytes]]


def encode_town(town: Town) -> bytes:
    return TownWriter(town).finish(town.checksums)


def encode_map(header: MapHeader, tile_map: Map) -> bytes:
    writer = _Writer(_all_grid_lines)
    writer.members(_stated_fields(header) | _stated_fields(tile_map), (), b"\n")
    return writer.document()


def _all_grid_lines(path: tuple[str, ...], grid: np.ndarray[Any, Any]) -> list[bytes]:
    return grid_lines(grid)


class TownWriter:
    """Writes all but the checksums, which come last, while those may not be known yet."""

    def __init__(self, town: Town, lines: GridLines = _all_grid_lines) -> None:
        """`lines` is given each grid with its keys, and may remember rows from another time."""
        self._writer = _Writer(lines)
        self._writer.members(_stated_fields(structs.replace(town, checksums={})), (), b"\n")

    def finish(self, checksums: dict[str, str]) -> bytes:
        if checksums:
            self._writer.members({"checksums": checksums}, (), b"\n", opening=b",")
        return self._writer.document()


class _Writer:
    """`newline` ends a line and indents the next as far as the line that the value starts on."""

    def __init__(self, lines: GridLines) -> None:
        self._grid_lines = lines
        self._out = BytesIO()  # holds a large town's text once, where joining its lines would twice

    def document(self) -> bytes:
        self._out.write(b"\n}\n")
        return self._out.getvalue()

    def members(
        self, members: dict[str, Any], path: tuple[str, ...], newline: bytes, opening: bytes = b"{"
    ) -> None:
        """Leaves the object open."""
        inner = newline + b"  "
        for index, (name, value) in enumerate(members.items()):
            self._out.write((b"," if index else opening) + inner + _encode(name) + b": ")
            self._value(value, (*path, name), inner)

    def _value(self, value: Any, path: tuple[str, ...], newline: bytes) -> None:
        first = next(iter(value.values()), None) if isinstance(value, dict) else None
        if isinstance(value, np.ndarray):
            self._lines(b"[]", self._grid_lines(path, value), newline)
        elif isinstance(value, (Map, Layer, DataGrid)):
            self._object(_stated_fields(value), path, newline)
        elif isinstance(first, (Map, DataGrid, np.ndarray)):
            self._object(value, path, newline)
        elif isinstance(value, list) and value and isinstance(value[0], Layer):
            inner = newline + b"  "
            for index, layer in enumerate(value):
                self._out.write((b"," if index else b"[") + inner)
                self._value(layer, (*path, layer.name), inner)
            self._out.write(newline + b"]")
        elif isinstance(value, list) and value and isinstance(value[0], Struct):
            self._lines(b"[]", _entry_lines(value), newline)
        elif isinstance(first, Struct):
            named = zip(map(_encode, value), _entry_lines([*value.values()]), strict=True)
            self._lines(b"{}", list(map(b": ".join, named)), newline)
        else:
            self._to_fit(value, path, newline)

    def _to_fit(self, value: Any, path: tuple[str, ...], newline: bytes) -> None:
        text = _encode(value)
        if len(text) <= _LINE_WIDTH:  # or its spaces would only make it longer
            text = json.format(text, indent=0)
        if len(text) <= _LINE_WIDTH or text[:1] not in b"[{":
            self._out.write(text)
        elif text.startswith(b"{"):
            self._object(to_builtins(value), path, newline)
        else:
            self._lines(b"[]", _entry_lines(value), newline)

    def _object(self, members: dict[str, Any], path: tuple[str, ...], newline: bytes) -> None:
        self.members(members, path, newline)
        self._out.write(newline + b"}")

    def _lines(self, brackets: bytes, lines: list[bytes], newline: bytes) -> None:
        inner = newline + b"  "
        self._out.writelines(
            (brackets[:1], inner, (b"," + inner).join(lines), newline, brackets[1:])
        )


def _stated_fields(record: Struct) -> dict[str, Any]:
    """As msgspec would give them, but with grids left as arrays."""
    values = ((field, getattr(record, field.name)) for field in _fields(type(record)))
    return {
        field.encode_name: value
        for field, value in values
        if field.required or isinstance(value, np.ndarray) or value
    }


def _entry_lines(entries: Sequence[Any]) -> list[bytes]:
    """Each on one line. They are spaced out all at once, since a map has tens of thousands."""
    spaced: list[Any] = [Raw(_BETWEEN_ENTRIES)] * (2 * len(entries) - 1)
    spaced[::2] = entries
    return json.format(_encode(spaced), indent=0)[1:-1].split(b", %b, " % _BETWEEN_ENTRIES)


def grid_lines(grid: np.ndarray[Any, Any]) -> list[bytes]:
    if grid.dtype == np.bool_:
        return [b'"%b"' % row.tobytes() for row in grid.view(np.uint8) + np.uint8(ord("0"))]
    blank = _encode([0] * grid.shape[1])  # most rows of the upper layers
    lines, used = [blank] * len(grid), np.flatnonzero(grid.any(axis=1))
    for start in range(0, len(used), count := _CELLS_AT_ONCE // grid.shape[1] + 1):
        rows = used[start : start + count]
        for row, line in zip(rows.tolist(), _spelled(grid[rows]), strict=True):
            lines[row] = line
    return lines


def _spelled(grid: np.ndarray[Any, Any]) -> list[bytes]:
    highest = int(grid.max())
    if grid.min() < 0 or highest >= _LOOKED_UP or grid.dtype.kind == "f":
        return [_encode(row) for row in grid.tolist()]
    words = _numerals(highest.bit_length()).take(grid)
    return [b"[%b]" % row.tobytes().translate(None, b"\0")[1:] for row in words]


@cache
def _numerals(bits: int) -> np.ndarray[Any, Any]:
    """Each number of so many bits after a comma, padded to a word with zero bytes."""
    numbers, width = np.arange(1 << bits, dtype=np.int32)[:, None], 4 if bits < 10 else 8
    tens = 10 ** np.arange(width - 1, -1, -1, dtype=np.int32)
    letters = ((numbers // tens % 10 + ord("0")) * (np.maximum(numbers, 1) >= tens)).astype(
        np.uint8
    )
    letters[:, 0] = ord(",")
    words: np.ndarray[Any, Any] = letters.view(f"u{width}")[:, 0]
    return words
