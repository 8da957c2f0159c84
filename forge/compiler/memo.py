"""Remembers what steps returned, so that a build at every save repeats only what changed."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar, TypeVarTuple

import numpy as np

from forge.compiler.recent import Recent

Inputs = TypeVarTuple("Inputs")
Result = TypeVar("Result")


class Memo:
    """A step's arguments are its key, so a step is a plain function of values.

    Nobody changes an argument or a result afterwards.
    """

    def __init__(self) -> None:
        self._last: dict[Hashable, tuple[tuple[object, ...], Any]] = {}
        self._recent = Recent()
        self.kept: dict[
            type, Any
        ] = {}  # by class: what brings itself up to date, or says it cannot

    def call(
        self, step: Callable[[*Inputs], Result], *inputs: *Inputs, about: Hashable = None
    ) -> Result:
        """`step(*inputs)`. One result is kept for each step and thing that it is `about`."""
        last = self._last.get((step, about))
        if last is None or not all(map(_same, last[0], inputs)):
            last = self._last[step, about] = inputs, step(*inputs)
        result: Result = last[1]
        return result

    def start_recent(self) -> Recent:
        """For steps that have thousands of small results. Called once a build."""
        self._recent = Recent(self._recent)
        return self._recent


def _same(before: Any, now: Any) -> bool:
    if before is now:
        return True
    return np.array_equal(before, now) if isinstance(now, np.ndarray) else bool(before == now)
