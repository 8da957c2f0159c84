"""The kinds of value that town.json's records are made of."""

from typing import Annotated

from msgspec import Meta, Struct

# Bounded, so that arithmetic on a damaged file cannot overflow an array's integers.
Whole = Annotated[int, Meta(ge=-(2**24), le=2**24)]
Count = Annotated[int, Meta(ge=0, le=2**31 - 1)]
Cell = tuple[Whole, Whole]
Rect = tuple[Whole, Whole, Whole, Whole]
AtCell = Annotated[Cell, Meta(description="The cell, as [x, y].")]


class Record(Struct, frozen=True, omit_defaults=True):
    """A field with a default is left out of the file while it has that value."""
