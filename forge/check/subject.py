"""What the rules look at, with the facts that several of them need worked out once."""

from functools import cached_property
from pathlib import Path

from msgspec import Struct

from forge.bundle.checks import RecipeFacts
from forge.bundle.model import Bundle
from forge.check.geometry import Geometry, town_geometry
from forge.check.shading import ShadowAudit, TileJudge, audit_shadows


class OutputFile(Struct, frozen=True):
    """A file that the recipes make, beside the one on disk."""

    path: str
    built: bytes
    on_disk: bytes | None


class Recipes(Struct, frozen=True):
    """What is known only when the bundle was rebuilt from its recipes."""

    facts: RecipeFacts
    files: list[OutputFile]
    lock: OutputFile | None


class Subject:
    def __init__(
        self, bundle: Bundle, recipes: Recipes | None = None, folder: Path | None = None
    ) -> None:
        """`folder` is where the bundle was read from, if it was not built in memory."""
        self.folder = folder
        self.bundle = bundle
        self.town = bundle.town
        self.recipes = recipes or Recipes(RecipeFacts(), [], None)

    @cached_property
    def geometries(self) -> dict[str, Geometry]:
        return town_geometry(self.town)

    @cached_property
    def shadows(self) -> dict[str, ShadowAudit]:
        judge = TileJudge(self.bundle)
        return {name: audit_shadows(geometry, judge) for name, geometry in self.geometries.items()}
