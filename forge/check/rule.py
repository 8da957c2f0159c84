"""What a rule is, and what it reports."""

from collections.abc import Callable, Iterable
from inspect import cleandoc

from msgspec import Struct

from forge.bundle.model import Cell
from forge.check.subject import Subject
from forge.diagnostics import Position, RecipePath, Severity


class Detail(Struct, frozen=True):
    """A line under a finding, about a cell of the finding's map."""

    message: str
    cell: Cell | None = None
    standing: bool = False  # it is about what stands there, wherever that was placed


class Finding(Struct, frozen=True):
    message: str
    hint: str
    map: str | None = None
    cell: Cell | None = None
    where: RecipePath | Position | None = None  # default: the cell, or else the map
    buildings: tuple[str, ...] = ()  # those concerned, beside the one at the cell
    details: tuple[Detail, ...] = ()
    topic: str = ""  # a rule's findings on one map and topic fold into one entry


Finder = Callable[[Subject], Iterable[Finding]]


class Rule(Struct, frozen=True):
    id: str
    severity: Severity
    reason: str  # a line that says what is found, then why it matters
    find: Finder | None = None  # None for a rule that the build or the reader applies

    @property
    def title(self) -> str:
        return self.reason.partition("\n")[0]


def rule(rule_id: str, severity: Severity) -> Callable[[Finder], Rule]:
    """Makes a rule of a generator. Its docstring is the rule's documentation."""
    return lambda find: Rule(rule_id, severity, cleandoc(find.__doc__ or ""), find)


REBUILD = "run `forge build`: the bundle was changed after it was built"
