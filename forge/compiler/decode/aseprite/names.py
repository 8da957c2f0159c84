"""Finding a file's layers, tags and slices by name."""

from collections.abc import Sequence
from typing import TypeVar

from forge.compiler.decode.aseprite.model import Slice, Tag
from forge.diagnostics import Refusal, did_you_mean

_Named = TypeVar("_Named", Tag, Slice)
_MOST_LISTED = 12


def only_one_called(kind: str, name: str, entries: Sequence[_Named]) -> _Named:
    found = [entry for entry in entries if entry.name == name]
    if not found:
        raise unknown_name(kind, name, [entry.name for entry in entries])
    if len(found) > 1:
        message = f"{len(found)} {kind}s are called '{name}'"
        raise Refusal(f"aseprite-{kind}", message, "rename one in Aseprite")
    return found[0]


def unknown_name(kind: str, name: str, known: list[str]) -> Refusal:
    listed = ", ".join(f"'{other}'" for other in known[:_MOST_LISTED])
    listed += " and more" if len(known) > _MOST_LISTED else ""
    hint = did_you_mean(name, known) or f"it has {listed or f'no {kind}s'}"
    return Refusal(f"aseprite-{kind}", f"the file has no {kind} '{name}'", hint)
