"""Reads a map, a tileset or a template, in either of Tiled's formats."""

from pathlib import Path
from typing import Any, TypeVar

import msgspec

from forge.compiler.recipe.files import decode_text, read_file
from forge.compiler.sources.tiled.tmx import SAVE_AGAIN, parse_xml
from forge.diagnostics import Refusal

T = TypeVar("T")

MAX_NESTING = 100  # of lists and mappings: a group takes two

_XML_SUFFIXES = (".tmx", ".tsx", ".tx", ".xml")
_JSON_SUFFIXES = (".tmj", ".tsj", ".tj", ".json", ".tiled-project", ".world")


def read_document(file: Path, model: type[T]) -> T:
    wanted, suffix = model.__name__.removeprefix("Tiled").lower(), file.suffix.lower()
    if suffix not in _XML_SUFFIXES + _JSON_SUFFIXES:
        hint = "save it from Tiled as XML (.tmx, .tsx) or JSON (.tmj, .tsj)"
        raise Refusal("tiled-unsupported", f"'{file.name}' is not a Tiled {wanted}", hint)
    data = read_file(file)
    try:
        fields = parse_xml(data) if suffix in _XML_SUFFIXES else _parse_json(data)
        _refuse_deep_nesting(fields, MAX_NESTING)
        found = fields.get("type", wanted) if isinstance(fields, dict) else "list"
        if found != wanted:
            message = f"'{file.name}' holds a '{found}', not a Tiled {wanted}"
            raise Refusal("tiled-unsupported", message, f"name the {wanted}'s file")
        return msgspec.convert(fields, model, strict=False, str_keys=True)
    except msgspec.ValidationError as error:
        message = f"this is not a Tiled {wanted}: {error}"
        raise Refusal("tiled-damaged", message, SAVE_AGAIN) from None
    except RecursionError:
        message, hint = "this file is nested too deeply", "use fewer groups inside groups"
        raise Refusal("too-deep", message, hint) from None


def _parse_json(data: bytes) -> Any:
    try:
        return msgspec.json.decode(decode_text(data))
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Refusal("tiled-damaged", f"this file is not JSON: {error}", SAVE_AGAIN) from None


def _refuse_deep_nesting(value: Any, levels_left: int) -> None:
    if not levels_left:
        raise RecursionError
    if isinstance(value, dict):
        # A layer's cells are many, and the model holds them to one level.
        inner = [item for key, item in value.items() if key != "data" or "width" not in value]
    else:
        inner = value if isinstance(value, list) else []
    for item in inner:
        if levels_left == 1 or not isinstance(item, str):  # nearly all are texts
            _refuse_deep_nesting(item, levels_left - 1)
