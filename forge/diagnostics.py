"""What forge tells its user about a fault, and where the fault is."""

from collections.abc import Iterable
from itertools import islice
from typing import Literal, Protocol

from msgspec import Struct
from msgspec.structs import replace

Severity = Literal["error", "warning", "notice"]  # a notice fails no check, however strict

MOST_REPEATS_APART = 3  # a warning on more maps or places than this is told once
MOST_REPEATS_LISTED = 10

# The keys that lead to a recipe value, such as ("maps", "town", "expect", "shadow_cells").
RecipePath = tuple[str | int, ...]


class Position(Struct, frozen=True, order=True):
    """A place in a file. Lines and columns count from 1; line 0 means the file as a whole."""

    file: str
    line: int = 0
    column: int = 0
    source_line: str = ""


class Note(Struct, frozen=True):
    """A second place or a detail that belongs to a diagnostic."""

    message: str
    position: Position | None = None


class Diagnostic(Struct, frozen=True):
    severity: Severity
    rule: str
    message: str
    position: Position | None = None
    hint: str | None = None
    notes: tuple[Note, ...] = ()


class Failure(Exception):
    """Ends a job that cannot go on. Carries all that was found so far, warnings included."""

    def __init__(self, *diagnostics: Diagnostic) -> None:
        super().__init__("; ".join(found.message for found in diagnostics))
        self.diagnostics = diagnostics


class Refusal(Exception):
    """One fault, raised by code that does not know where its input came from."""

    def __init__(self, rule: str, message: str, hint: str | None = None) -> None:
        super().__init__(message)
        self.rule, self.message, self.hint = rule, message, hint

    def at(self, position: Position | None) -> Diagnostic:
        return Diagnostic("error", self.rule, self.message, position, self.hint)


class SourceMap(Protocol):
    """Leads from what was built back to the recipe text."""

    def locate(self, path: RecipePath) -> Position | None:
        """The value at `path`, or the nearest thing round it that the recipes spell out."""

    def locate_cell(self, map_name: str, cell: tuple[int, int]) -> Position | None:
        """The character of the grid, or of the covering building's plan, that made a cell."""

    def locate_instance(self, map_name: str, cell: tuple[int, int]) -> Position | None:
        """What placed the building, prop or wall that is seen on a cell, if one is."""


def fold_repeats(diagnostics: Iterable[Diagnostic]) -> list[Diagnostic]:
    """The same words at many places become one diagnostic, which lists the others."""
    alike: dict[Diagnostic, list[Diagnostic]] = {}
    for found in diagnostics:
        alike.setdefault(replace(found, position=None), []).append(found)
    folded: list[Diagnostic] = []
    for first, *others in alike.values():
        if len(others) < MOST_REPEATS_APART:
            folded += (first, *others)
            continue
        places = (one.position and replace(one.position, source_line="") for one in others)
        notes = [Note("and here", place) for place in islice(places, MOST_REPEATS_LISTED)]
        if unlisted := len(others) - len(notes):
            notes.append(Note(f"and {unlisted:,} more"))
        message = f"{first.message} (1 of {len(others) + 1:,})"
        folded.append(replace(first, message=message, notes=(*first.notes, *notes)))
    return sorted(folded, key=lambda found: found.position or Position(""))


def did_you_mean(word: str, known: Iterable[str]) -> str | None:
    """A hint that names the nearest of `known`, if one is near."""
    from difflib import get_close_matches
    from unicodedata import normalize

    def folded(text: str) -> str:
        return normalize("NFKC", text).casefold()  # full-width letters count as plain ones

    by_folded = {folded(name): name for name in sorted(known)}
    nearest = get_close_matches(folded(word), by_folded, n=1)
    return f"did you mean '{by_folded[nearest[0]]}'?" if nearest else None


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"
