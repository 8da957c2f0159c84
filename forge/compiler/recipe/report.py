"""Collects a phase's faults, so that the user sees them all at once."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import TypeVar

from forge.compiler.recipe.source import Source
from forge.diagnostics import Diagnostic, Failure, Note, Position, RecipePath, Refusal, did_you_mean

T = TypeVar("T")
U = TypeVar("U")

Where = RecipePath | Position | None

MAX_REFERENCE_CHAIN = 64
_MOST_SUGGESTIONS = 40  # finding the nearest name is slow, and no more than this are read


class AlreadyReported(Exception):
    """Gives up on a value whose fault, or that of something it needs, is in the report."""


class Report:
    def __init__(self, source: Source) -> None:
        self.source = source
        self._found: dict[Diagnostic, None] = {}  # ordered, and says nothing twice
        self.warned_maps: dict[Diagnostic, str] = {}  # so that one map's can be silenced
        self._listeners: list[dict[Diagnostic, None]] = []
        self._following: list[tuple[str, str]] = []
        self._failed: set[tuple[str, str]] = set()

    def error(
        self, rule: str, message: str, where: Where, hint: str | None = None, *notes: Note
    ) -> AlreadyReported:
        """Records an error. Raise the result to give up on the value."""
        self.include([Diagnostic("error", rule, message, self._at(where), hint, notes)])
        return AlreadyReported()

    def warning(self, rule: str, message: str, where: Where, hint: str | None = None) -> None:
        found = Diagnostic("warning", rule, message, self._at(where), hint)
        self.include([found])
        if isinstance(where, tuple) and where[:1] == ("maps",) and where[1:]:
            self.warned_maps[found] = str(where[1])

    def notice(self, rule: str, message: str, where: Where, hint: str | None = None) -> None:
        self.include([Diagnostic("notice", rule, message, self._at(where), hint)])

    def include(self, diagnostics: Iterable[Diagnostic]) -> None:
        """Takes over what a step with a report of its own has found."""
        new = dict.fromkeys(diagnostics)
        for found in (self._found, *self._listeners):
            found |= new

    @contextmanager
    def listening(self) -> Iterator[dict[Diagnostic, None]]:
        """Collects all that is said inside, even if it has been said before."""
        self._listeners.append({})
        try:
            yield self._listeners[-1]
        finally:
            self._listeners.pop()

    def unknown(self, noun: str, name: str, known: Iterable[str], where: Where) -> AlreadyReported:
        near = did_you_mean(name, known) if len(self._found) < _MOST_SUGGESTIONS else None
        hint = near or f"define it under `{noun}s:`"
        return self.error(f"unknown-{noun}", f"there is no {noun} '{name}'", where, hint)

    def each(self, work: Callable[[T], U], items: Iterable[T]) -> list[U]:
        """Does the work on every item, so that all faults are found, before giving up on any."""
        results, tried = [], 0
        for item in items:
            tried += 1
            with suppress(AlreadyReported):
                results.append(work(item))
        if len(results) < tried:
            raise AlreadyReported
        return results

    @contextmanager
    def following(self, section: str, name: str, where: Where) -> Iterator[None]:
        """Wraps the resolving of a named entry, to catch cycles and not to fail at it twice."""
        entry = (section, name)
        if entry in self._failed:
            raise AlreadyReported
        if entry in self._following:
            ring = [other for _, other in self._following[self._following.index(entry) :]]
            message = f"these {section} refer to each other: {' -> '.join([*ring, name])}"
            raise self.error("cycle", message, where, "give one of them values of its own")
        if len(self._following) >= MAX_REFERENCE_CHAIN:
            message = f"more than {MAX_REFERENCE_CHAIN} {section} refer to each other in a chain"
            raise self.error("too-deep", message, where, "refer to the first of them directly")
        self._following.append(entry)
        try:
            yield
        except AlreadyReported:
            self._failed.add(entry)
            raise
        finally:
            self._following.pop()

    @contextmanager
    def refusals_at(self, where: Where) -> Iterator[None]:
        """Gives a position to a `Refusal` raised inside, and raises `AlreadyReported`."""
        try:
            yield
        except Refusal as refusal:
            raise self.error(refusal.rule, refusal.message, where, refusal.hint) from None

    @contextmanager
    def failing_at(self, where: Where) -> Iterator[None]:
        """Gives a position to a `Refusal` raised inside, and ends the build."""
        try:
            yield
        except Refusal as refusal:
            raise Failure(*self.diagnostics, refusal.at(self._at(where))) from None

    @property
    def diagnostics(self) -> list[Diagnostic]:
        return sorted(self._found, key=lambda found: found.position or Position(""))

    def stop_on_errors(self) -> None:
        if any(found.severity == "error" for found in self._found):
            raise Failure(*self.diagnostics)

    def _at(self, where: Where) -> Position | None:
        return self.source.locate(where) if isinstance(where, tuple) else where
