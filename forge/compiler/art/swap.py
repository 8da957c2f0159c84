"""Recolouring: colour for colour, or ramp for ramp."""

import numpy as np
from msgspec import Struct

from forge.compiler.art.picture import ALPHA_BITS, RGB_BITS, RGBA_BITS, Paint
from forge.compiler.art.ramps import NamedRamps
from forge.compiler.recipe.report import Report
from forge.diagnostics import RecipePath


class Swap(Struct, frozen=True):
    ramps: NamedRamps
    colours: dict[int, int]  # by RGBA
    by_ramp: dict[int, dict[str, int]]  # by RGB, then by the ramp that has it

    def apply(self, paint: Paint) -> Paint:
        """`paint` itself, if nothing in it changes."""
        before, _ = np.unique(paint, return_counts=True)  # without counts it imports numpy.ma
        after = np.array([self._swapped(value) for value in before.tolist()], np.uint64)
        return paint if (before == after).all() else after[before.searchsorted(paint)]

    def _swapped(self, paint: int) -> int:
        if (colour := self.colours.get(paint & int(RGBA_BITS))) is not None:
            return colour
        choices = self.by_ramp.get(paint & int(RGB_BITS))
        if not choices or not paint:
            return paint
        named = self.ramps.step_of(paint)
        target = choices.get(named.ramp) if named else next(iter(choices.values()))
        if target is None:  # the recipe says that this pixel is on another ramp
            return paint
        return target & ~int(ALPHA_BITS) | paint & int(ALPHA_BITS)


def read_swap(entries: dict[str, str], path: RecipePath, ramps: NamedRamps, report: Report) -> Swap:
    swap = Swap(ramps, {}, {})

    def read_entry(old: str) -> None:
        new, here = entries[old], (*path, old)
        if old in ramps:
            olds, news = ramps.ramp(old, here), ramps.ramp(new, here)
            if len(olds) != len(news):
                message = f"the ramp '{old}' has {len(olds)} steps, and '{new}' has {len(news)}"
                hint = "give them equally many, or swap single colours"
                raise report.error("ramp-lengths", message, here, hint)
            for before, after in zip(olds, news, strict=True):
                swap.by_ramp.setdefault(before & int(RGB_BITS), {})[old] = after
            return
        before, after = ramps.paint(old, here) & int(RGBA_BITS), ramps.paint(new, here)
        if swap.colours.setdefault(before, after) & int(RGBA_BITS) != after & int(RGBA_BITS):
            message = f"'{old}' is swapped twice, under two spellings"
            raise report.error("duplicate", message, here, "remove one of the two")

    report.each(read_entry, entries)
    return swap
