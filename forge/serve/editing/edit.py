"""What every edit is: something that the page asks for, and that changes drafts of the recipes."""

from collections.abc import Container
from itertools import count

from msgspec import Struct

from forge.bundle.model import Cell
from forge.compiler.scene.model import Scene
from forge.diagnostics import RecipePath, Refusal
from forge.project import Build
from forge.serve.editing.drafts import Drafts


class MapRequest(Struct, frozen=True, tag=True, forbid_unknown_fields=True):
    map: str

    @property
    def path(self) -> RecipePath:
        return "maps", self.map

    def scene(self, build: Build) -> Scene:
        if self.map not in build.workings.scenes:
            raise Refusal("unknown-map", f"there is no map '{self.map}'")
        return build.workings.scenes[self.map]


class Edit(MapRequest, frozen=True):
    def apply(self, build: Build, drafts: Drafts) -> str:
        """Returns what it did, in words that may follow "Undo"."""
        raise NotImplementedError


class Question(MapRequest, frozen=True):
    def answer(self, build: Build) -> object:
        raise NotImplementedError


def require_on_map(scene: Scene, cell: Cell) -> None:
    if not (0 <= cell[0] < scene.size[0] and 0 <= cell[1] < scene.size[1]):
        raise Refusal("off-map", f"{list(cell)} is off the map '{scene.name}'")


def unused_name(stem: str, taken: Container[str]) -> str:
    """`stem`, or `stem-2` and so on."""
    names = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
    return next(name for name in names if name not in taken)
