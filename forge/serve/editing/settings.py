"""Edits of settings: the sun, lamplight, and a map's pins."""

from typing import Literal

from msgspec import Struct

from forge.bundle.model import Expect
from forge.compiler.scene.model import Scene
from forge.compiler.sources.drawn.collections import FILE_KEYS
from forge.diagnostics import RecipePath
from forge.project import Build
from forge.serve.editing.drafts import Drafts
from forge.serve.editing.edit import Edit


class MoveSun(Edit, frozen=True):
    phase: str
    vector: tuple[float, float]

    def apply(self, build: Build, drafts: Drafts) -> str:
        path = "sun", self.phase
        stated = drafts.get(path)
        drafts.put((*path, "vector") if isinstance(stated, dict) else path, self.vector)
        return f"moving the sun of {self.phase}"


class Switch(Edit, frozen=True):
    section: Literal["sun", "lamplight"]
    on: bool

    def apply(self, build: Build, drafts: Drafts) -> str:
        if self.on != (getattr(build.workings.recipe, self.section) is not False):
            drafts.put((self.section,), self.on)
        return f"turning {self.section} {'on' if self.on else 'off'}"


class BrokenPin(Struct, frozen=True):
    keys: tuple[str, ...]  # below `expect`
    pinned: int
    found: int


class AcceptPins(Edit, frozen=True):
    pins: list[tuple[str, ...]]

    def apply(self, build: Build, drafts: Drafts) -> str:
        self.scene(build)
        for pin in broken_pins(build, self.map):
            if pin.keys in self.pins:
                drafts.put((*self.path, "expect", *pin.keys), pin.found)
        return "accepting new counts"


def broken_pins(build: Build, map_name: str) -> list[BrokenPin]:
    from forge.check.pins import pin_counts
    from forge.check.subject import Subject

    if build.town.maps[map_name].expect == Expect():
        return []
    subject = Subject(build.bundle)
    counts = pin_counts(subject, subject.geometries[map_name])
    return [BrokenPin(keys, pinned, found) for keys, pinned, found, _ in counts if pinned != found]


def editor_key(scene: Scene, drafts: Drafts) -> RecipePath:
    """Where a drawn map's settings go, spelled out if the recipe has only its file there."""
    editor = scene.spec.editor
    assert editor is not None
    drafts.widen(("maps", scene.name, editor), FILE_KEYS[editor])
    return "maps", scene.name, editor
