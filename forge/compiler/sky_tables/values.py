"""From recipe values to table values."""

from collections.abc import Collection
from contextlib import suppress
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import asdict, replace

from forge.bundle.sky import Wash
from forge.compiler.art.artist import Artist
from forge.compiler.recipe.report import AlreadyReported
from forge.compiler.recipe.sky import WashSpec
from forge.diagnostics import RecipePath, did_you_mean

Table = TypeVar("Table", bound=Struct)


def given(spec: Struct) -> dict[str, Any]:
    return {name: value for name, value in asdict(spec).items() if value is not None}


def changed(default: Table, spec: Struct) -> Table:
    """`default` with the fields that `spec` gives."""
    return replace(default, **given(spec))


def wash(spec: WashSpec, path: RecipePath, artist: Artist) -> Wash:
    with suppress(AlreadyReported):
        *colour, alpha = artist.colour(spec.colour, (*path, "colour"))
        return Wash(bytes(colour).hex(), spec.alpha * (alpha / 255))
    return Wash("000000", 0.0)


def one_of(word: str, known: Collection[str]) -> str:
    return did_you_mean(word, known) or f"choose from: {', '.join(known)}"
