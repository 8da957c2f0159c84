"""Writes town.json so that a change to the town is a small diff: a tile or a map row a line."""

from functools import cache
from io import BytesIO
from typing import Any

import numpy as np
from msgspec import Struct, json, structs, to_builtins

from forge.bundle.game_data import DataGrid
from forge.bundle.map_files import MapHeader
from forge.bundle.model import Layer, Map, Town

_LINE_WIDTH = 100
_CELLS_AT_ONCE = 2**12
_fields = cache(structs.fields)
_encode = json.Encoder().encode


def encode_town(town: Town) -> bytes:
    return _document(_stated_fields(town))


def encode_map(header: MapHeader, tile_map: Map) -> bytes:
    return _document(_stated_fields(header) | _stated_fields(tile_map))


def _document(members: dict[str, Any]) -> bytes:
    out = BytesIO()  # holds a large town's text once, where joining its lines would twice
    _write_members(members, b"\n", out)
    out.write(b"\n")
    return out.getvalue()


def _write(value: Any, newline: bytes, out: BytesIO) -> None:
    """`newline` ends a line and indents the next as far as the line that the value starts on."""
    if isinstance(value, np.ndarray):
        _write_lines(b"[]", _grid_lines(value), newline, out)
    elif isinstance(value, (Town, Map, Layer, DataGrid)):
        _write_members(_stated_fields(value), newline, out)
    elif isinstance(value, dict) and isinstance(
        next(iter(value.values()), None), (Map, DataGrid, np.ndarray)
    ):
        _write_members(value, newline, out)
    elif isinstance(value, list) and value and isinstance(value[0], Layer):
        inner = newline + b"  "
        for index, layer in enumerate(value):
            out.write((b"," if index else b"[") + inner)
            _write(layer, inner, out)
        out.write(newline + b"]")
    elif isinstance(value, list) and value and isinstance(value[0], Struct):
        _write_lines(b"[]", [_one_line(entry) for entry in value], newline, out)
    elif isinstance(value, dict) and isinstance(next(iter(value.values()), None), Struct):
        lines = [_encode(name) + b": " + _one_line(entry) for name, entry in value.items()]
        _write_lines(b"{}", lines, newline, out)
    else:
        _write_to_fit(value, newline, out)


def _write_to_fit(value: Any, newline: bytes, out: BytesIO) -> None:
    line = _one_line(value)
    plain = to_builtins(value) if len(line) > _LINE_WIDTH else None
    if isinstance(plain, dict):
        _write_members(plain, newline, out)
    elif isinstance(plain, (list, tuple)):
        _write_lines(b"[]", [_one_line(item) for item in plain], newline, out)
    else:
        out.write(line)


def _write_members(members: dict[str, Any], newline: bytes, out: BytesIO) -> None:
    inner = newline + b"  "
    for index, (name, value) in enumerate(members.items()):
        out.write((b"," if index else b"{") + inner + _encode(name) + b": ")
        _write(value, inner, out)
    out.write(newline + b"}")


def _write_lines(brackets: bytes, lines: list[bytes], newline: bytes, out: BytesIO) -> None:
    inner = newline + b"  "
    out.writelines((brackets[:1], inner, (b"," + inner).join(lines), newline, brackets[1:]))


def _stated_fields(record: Struct) -> dict[str, Any]:
    """As msgspec would give them, but with grids left as arrays."""
    values = ((field, getattr(record, field.name)) for field in _fields(type(record)))
    return {
        field.encode_name: value
        for field, value in values
        if field.required or isinstance(value, np.ndarray) or value
    }


def _grid_lines(grid: np.ndarray[Any, Any]) -> list[bytes]:
    if grid.dtype == np.bool_:
        return [b'"%b"' % row.tobytes() for row in grid.view(np.uint8) + np.uint8(ord("0"))]
    blank = _encode([0] * grid.shape[1])  # most rows of the upper layers
    lines, used = [blank] * len(grid), np.flatnonzero(grid.any(axis=1))
    for start in range(0, len(used), count := _CELLS_AT_ONCE // grid.shape[1] + 1):
        rows = used[start : start + count]
        text = _encode(grid[rows].tolist())[1:-1].replace(b"],", b"]\n")
        for row, line in zip(rows.tolist(), text.splitlines(), strict=True):
            lines[row] = line
    return lines


def _one_line(value: Any) -> bytes:
    return json.format(_encode(value), indent=0)
