"""Small results of earlier builds, so that the next redoes only what an edit has touched."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar, TypeVarTuple

Inputs = TypeVarTuple("Inputs")
Result = TypeVar("Result")


class Recent:
    """A rebuild asks for little, so what it leaves unasked is not forgotten at once."""

    def __init__(self) -> None:
        self._old: dict[Hashable, Any] = {}
        self._new: dict[Hashable, Any] = {}
        self._count = self._most_in_a_build = 0

    def age(self) -> None:
        """Between builds. It holds no more than a few times what the largest build asked for."""
        self._most_in_a_build = max(self._most_in_a_build, len(self._new) - self._count)
        if 2 * len(self._new) > 3 * self._most_in_a_build:
            self._old, self._new = self._new, {}
        self._count = len(self._new)

    def call(self, work: Callable[[*Inputs], Result], *inputs: *Inputs) -> Result:
        """`work(*inputs)`, whose arguments are hashable values."""
        found: Result | None = self.find((work, inputs))
        return self.keep((work, inputs), work(*inputs)) if found is None else found

    def find(self, key: Hashable) -> Any:
        found = self._new.get(key)
        if found is None and (found := self._old.pop(key, None)) is not None:
            self._new[key] = found
        return found

    def keep(self, key: Hashable, result: Result) -> Result:
        self._new[key] = result
        return result
