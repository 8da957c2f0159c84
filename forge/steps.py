"""Lets long work say how far it is. Whoever shows that listens; otherwise it costs nothing."""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple, TypeVar

Item = TypeVar("Item")


class Step(NamedTuple):
    label: str
    done: int = 0
    total: int | None = None
    unit: str = ""  # what is counted, in the plural


_listener: ContextVar[Callable[[Step], None]] = ContextVar("listener", default=lambda _: None)


@contextmanager
def reported_to(listener: Callable[[Step], None]) -> Iterator[None]:
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)


def begin(label: str) -> None:
    """A step that has nothing to count."""
    _listener.get()(Step(label))


def counting(label: str, items: Collection[Item], unit: str = "maps") -> Iterator[Item]:
    tell, total = _listener.get(), len(items)
    for done, item in enumerate(items):
        tell(Step(label, done, total, unit))
        yield item
    tell(Step(label, total, total, unit))
