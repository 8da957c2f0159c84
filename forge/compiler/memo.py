"""Remembers what steps returned, so that a build at every save repeats only what changed."""

from collections.abc import Callable, Hashable
from functools import cache, partial
from itertools import chain, compress, starmap
from operator import is_not
from typing import Any, Generic, TypeVar, TypeVarTuple

import numpy as np
from msgspec import Struct
from msgspec.structs import astuple
from numpy.typing import NDArray

from forge.compiler.recent import Recent
from forge.raster.areas import Marks
from forge.raster.arrays import Mask

Inputs = TypeVarTuple("Inputs")
Item = TypeVar("Item")
Result = TypeVar("Result")


class Earlier(Struct, Generic[Result], frozen=True, eq=False):
    """What a step made of a map last time."""

    result: Result
    stale: Mask  # the cells whose marks have changed since; there is at least one


class Memo:
    """A step's arguments are its key, so a step is a plain function of values.

    Nobody changes an argument or a result afterwards.
    """

    def __init__(self, lasts: bool = True) -> None:
        """One that does not last serves a single build, and spares the memory of its steps."""
        self._lasts = lasts
        self._last: dict[Hashable, tuple[tuple[object, ...], Any]] = {}
        self._revised: dict[Hashable, tuple[object, Callable[[], Marks], Any]] = {}
        self.recent = Recent()  # for steps that have thousands of small results
        self.kept: dict[type, Any] = {}  # what brings itself up to date, or says it cannot

    def call(
        self, step: Callable[[*Inputs], Result], *inputs: *Inputs, about: Hashable = None
    ) -> Result:
        """`step(*inputs)`. One result is kept for each step and thing that it is `about`."""
        last = self._last.get((step, about))
        result: Result = last[1] if last and _same(last[0], inputs) else step(*inputs)
        if self._lasts:
            self._last[step, about] = inputs, result
        return result

    def later(
        self, step: Callable[[*Inputs], Result], *inputs: *Inputs, about: Hashable = None
    ) -> Callable[[], Result]:
        """As `call`, but left to whoever first asks for the result, such as another thread."""
        return self.call(_once, step, inputs, about=(step, about))

    def by_rows(
        self, work: Callable[[NDArray[Any]], list[Item]], grid: NDArray[Any], about: Hashable
    ) -> list[Item]:
        """`work(grid)`, which gives an item for each row that depends on that row alone."""
        items: list[Item]
        (before,), items = self._last.get((work, about), ((None,), []))
        if isinstance(before, np.ndarray) and (before.shape, before.dtype) == (
            grid.shape,
            grid.dtype,
        ):
            if before is not grid and len(stale := np.flatnonzero((before != grid).any(axis=1))):
                items = list(items)
                for row, item in zip(stale.tolist(), work(grid[stale]), strict=True):
                    items[row] = item
        else:
            items = work(grid)
        if self._lasts:
            self._last[work, about] = (grid,), items
        return items

    def revise(
        self,
        about: Hashable,
        step: Callable[[Earlier[Result] | None], Result],
        settings: object,
        marks: Callable[[], Marks],
    ) -> Result:
        """For a step that can do part of a map again. Given None, it does all of it.

        Between them, `settings` and `marks` stand for all that it reads. A first build has nothing
        to compare the marks with, and so never works them out.
        """
        last, marks = self._revised.get(about), cache(marks)
        if last is None or not _same(last[0], settings) or last[1]().shape != marks().shape:
            result = step(None)
        elif (stale := last[1]() != marks()).any():
            result = step(Earlier(last[2], stale))
        else:
            result = last[2]
        if self._lasts:
            self._revised[about] = settings, marks, result
        return result


def _once(step: Callable[..., Result], inputs: tuple[object, ...]) -> Callable[[], Result]:
    return cache(partial(step, *inputs))


def spliced(
    old: list[Item], new: list[Item], rows: slice, row: Callable[[Item], int]
) -> list[Item]:
    """The new items of some rows among the old ones of the others.

    Both lists run from north to south. They may do so only roughly where they agree.
    """

    def cut(items: list[Item], at: int) -> int:
        return next((number for number, item in enumerate(items) if row(item) >= at), len(items))

    fresh = new[cut(new, rows.start) : cut(new, rows.stop)]
    return [*old[: cut(old, rows.start)], *fresh, *old[cut(old, rows.stop) :]]


def _same(before: Any, now: Any) -> bool:
    """As `==`, which cannot look into what holds arrays."""
    if before is now:
        return True
    if type(before) is not type(now):
        return False
    if isinstance(now, np.ndarray):
        return before.shape == now.shape and bool((before == now).all())
    if isinstance(now, Struct) and now.__struct_config__.eq:
        before, now = astuple(before), astuple(now)
    elif isinstance(now, dict):
        before, now = [*before, *before.values()], [*now, *now.values()]
    if isinstance(now, (list, tuple)) and not {int, str}.issuperset(map(type, chain(before, now))):
        others = compress(zip(before, now, strict=True), map(is_not, before, now))
        return len(before) == len(now) and all(starmap(_same, others))
    return bool(before == now)
