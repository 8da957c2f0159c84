"""Recolouring: colour for colour, or ramp for ramp."""

import numpy as np
from msgspec import Struct

from forge.compiler.art.picture import ALPHA_BITS, RGB_BITS, RGBA_BITS, Paint
from forge.compiler.art.ramps import NamedRamps
from forge.compiler.recipe.report import Report
from forge.diagnostics import RecipePath
from forge.raster.joins import distinct

_RGB, _ALPHA, _RGBA = int(RGB_BITS), int(ALPHA_BITS), int(RGBA_BITS)


class Swap(Struct, frozen=True):
    ramps: NamedRamps
    colours: dict[int, int]  # by RGBA
    by_ramp: dict[int, dict[str, int]]  # by RGB, then by the ramp that has it

    def apply(self, paint: Paint) -> Paint:
        """`paint` itself, if nothing in it changes."""
        before = distinct(paint)
        after = [self._swapped(value) for value in before.tolist()]
        if after == before.tolist():
            return paint
        return np.array(after, np.uint64).take(before.searchsorted(paint))

    def _swapped(self, paint: int) -> int:
        if (colour := self.colours.get(paint & _RGBA)) is not None:
            return colour
        choices = self.by_ramp.get(paint & _RGB)
        if not choices or not paint:
            return paint
        named = self.ramps.step_of(paint)
        target = choices.get(named.ramp) if named else next(iter(choices.values()))
        if target is None:  # the recipe says that this pixel is on another ramp
            return paint
        return target & ~_ALPHA | paint & _ALPHA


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
                swap.by_ramp.setdefault(before & _RGB, {})[old] = after
            return
        before, after = ramps.paint(old, here) & _RGBA, ramps.paint(new, here)
        if swap.colours.setdefault(before, after) & _RGBA != after & _RGBA:
            message = f"'{old}' is swapped twice, under two spellings"
            raise report.error("duplicate", message, here, "remove one of the two")

    report.each(read_entry, entries)
    return swap
