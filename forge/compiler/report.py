"""Collects a phase's faults, so that the user sees them all at once."""

from collections.abc import Iterator
from contextlib import contextmanager

from forge.compiler.recipe.source import Source
from forge.diagnostics import Diagnostic, Failure, Note, Position, RecipePath, Refusal

Where = RecipePath | Position | None


class AlreadyReported(Exception):
    """Gives up on a value whose fault, or that of something it needs, is in the report."""


class Report:
    def __init__(self, source: Source) -> None:
        self.source = source
        self._found: dict[Diagnostic, None] = {}  # ordered, and says nothing twice

    def error(
        self, rule: str, message: str, where: Where, hint: str | None = None, *notes: Note
    ) -> AlreadyReported:
        """Records an error. Raise the result to give up on the value."""
        self._found[Diagnostic("error", rule, message, self._at(where), hint, notes)] = None
        return AlreadyReported()

    def warning(self, rule: str, message: str, where: Where, hint: str | None = None) -> None:
        self._found[Diagnostic("warning", rule, message, self._at(where), hint)] = None

    @contextmanager
    def refusals_at(self, where: Where) -> Iterator[None]:
        """Gives a position to a `Refusal` raised inside, and raises `AlreadyReported`."""
        try:
            yield
        except Refusal as refusal:
            raise self.error(refusal.rule, refusal.message, where, refusal.hint) from None

    @property
    def diagnostics(self) -> list[Diagnostic]:
        return sorted(self._found, key=lambda found: found.position or Position(""))

    def stop_on_errors(self) -> None:
        if any(found.severity == "error" for found in self._found):
            raise Failure(*self.diagnostics)

    def _at(self, where: Where) -> Position | None:
        return self.source.locate(where) if isinstance(where, tuple) else where
