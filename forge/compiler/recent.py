"""Small results of the last build, so that the next redoes only what an edit has touched."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar, TypeVarTuple

Inputs = TypeVarTuple("Inputs")
Result = TypeVar("Result")


class Recent:
    """Keeps what one build asks for. Whatever it does not ask for again is forgotten."""

    def __init__(self, before: "Recent | None" = None) -> None:
        self._old: dict[Hashable, Any] = before._new if before else {}
        self._new: dict[Hashable, Any] = {}

    def call(self, work: Callable[[*Inputs], Result], *inputs: *Inputs) -> Result:
        """`work(*inputs)`, whose arguments are hashable values."""
        found: Result | None = self.find((work, inputs))
        return self.keep((work, inputs), work(*inputs)) if found is None else found

    def find(self, key: Hashable) -> Any:
        if key not in self._new and key in self._old:
            self._new[key] = self._old.pop(key)
        return self._new.get(key)

    def keep(self, key: Hashable, result: Result) -> Result:
        self._new[key] = result
        return result
