"""Decodes a project, a level's own file, or a level's layers."""

import re
from pathlib import Path
from typing import TypeVar

import msgspec

from forge.compiler.recipe.files import decode_text, read_file
from forge.compiler.sources.ldtk.document import LdtkHeader, LdtkLayer, LdtkLevel, LdtkProject
from forge.diagnostics import Refusal

T = TypeVar("T")

SAVE_AGAIN = "open the project in LDtk and save it again, or restore it from version control"
_OLDEST = (0, 8)  # the first to save IntGrids as lists, and entities with their sizes


def read_project(file: Path) -> LdtkProject:
    if file.suffix.lower() == ".ldtkl":
        hint = "name the .ldtk file as `project`, and this level as `level`"
        raise Refusal("ldtk-unsupported", f"'{file.name}' is one level, not a project", hint)
    text, what = _text(file), "this is not an LDtk project"
    version = _decode(text, LdtkHeader, what).json_version
    if (match := re.match(r"(\d{1,9})\.(\d{1,9})", version)) and (
        tuple(map(int, match.groups())) < _OLDEST
    ):
        message = f"LDtk {match[0]} saved this project, and forge reads those of 0.8 and later"
        raise Refusal("ldtk-unsupported", message, "open it in a newer LDtk, and save it")
    return _decode(text, LdtkProject, what)


def read_level(file: Path) -> LdtkLevel:
    return _decode(_text(file), LdtkLevel, "this is not an LDtk level")


def read_layers(level: LdtkLevel) -> list[LdtkLayer]:
    """From the bottom up."""
    what = f"the layers of the level '{level.identifier}' cannot be read"
    return _decode(level.layer_instances, list[LdtkLayer], what)[::-1]


def _text(file: Path) -> str:
    try:
        return decode_text(read_file(file))
    except UnicodeError:
        raise Refusal("ldtk-damaged", "this file is not UTF-8 text", SAVE_AGAIN) from None


def _decode(text: str | msgspec.Raw, model: type[T], what: str) -> T:
    try:
        return msgspec.json.decode(text, type=model, strict=False)
    except msgspec.ValidationError as error:
        raise Refusal("ldtk-damaged", f"{what}: {error}", SAVE_AGAIN) from None
    except (msgspec.DecodeError, UnicodeError) as error:
        if isinstance(text, str) and "\n<<<<<<< " in text:
            hint = "take one side whole, and make the other's changes again in LDtk"
            raise Refusal("ldtk-damaged", "this file holds a merge conflict", hint) from None
        raise Refusal("ldtk-damaged", f"this file is not JSON: {error}", SAVE_AGAIN) from None
    except RecursionError:
        raise Refusal("too-deep", "this file is nested too deeply", SAVE_AGAIN) from None
