"""The kinds of value that recipe models are made of.

The reader types YAML's text by these annotations, and `forge schema` prints them.
"""

from typing import Annotated, Any

from msgspec import Meta, Struct


class Spec(Struct, frozen=True, forbid_unknown_fields=True):
    """A mapping with fixed keys, as a recipe spells it."""


Text = str
Name = Annotated[str, Meta(extra={"form": "name"})]  # where an entry is defined
Character = Annotated[str, Meta(extra={"form": "character"})]
Colour = Annotated[str, Meta(extra={"form": "colour"})]
Block = Annotated[str, Meta(extra={"form": "block"})]  # rows of characters, written after |
FilePath = Annotated[str, Meta(extra={"form": "path"})]

Natural = Annotated[int, Meta(ge=0, le=2**24)]
Positive = Annotated[int, Meta(ge=1, le=2**24)]
Offset = Annotated[int, Meta(ge=-(2**16), le=2**16)]
Fraction = Annotated[float, Meta(ge=0, le=1)]
Cell = tuple[Natural, Natural]
Size = tuple[Positive, Positive]
Rect = tuple[Natural, Natural, Positive, Positive]
Properties = Annotated[dict[str, Any], Meta(description="Free-form data, copied to town.json.")]


def doc(description: str) -> Meta:
    return Meta(description=description)
