"""Moves colours one step down their ramps."""

from msgspec import Struct

from forge.compiler.art.picture import ALPHA_BITS, RGB_BITS, to_hex, to_rgba
from forge.compiler.art.ramps import NamedRamps, RampStep
from forge.compiler.kit.pieces import Traits
from forge.compiler.recipe.report import Report
from forge.diagnostics import Note, RecipePath, counted

OFF_RAMP_FACTOR = "bfc7e0"
_MOST_COLOURS_NAMED = 12


class DarkerPaint(Struct, frozen=True):
    paint: int
    ramp: str | None = None  # the ramp that was followed, if ramps disagree on this colour


class Darkener:
    def __init__(self, ramps: NamedRamps, report: Report) -> None:
        self._ramps, self._report = ramps, report
        self._steps = ramps.steps_by_colour()
        self._known: dict[tuple[int, tuple[str, ...]], DarkerPaint] = {}
        self._off_ramp: dict[str, RecipePath] = {}

    def darken(self, paint: int, traits: Traits) -> DarkerPaint:
        darker = self._known.get((paint, traits.ramps))
        if darker is None:
            darker = self._known[paint, traits.ramps] = self._work_out(paint, traits)
        return darker

    def warn_of_colours_on_no_ramp(self) -> None:
        if not self._off_ramp:
            return
        colours = sorted(self._off_ramp)
        named = ", ".join(f"#{colour}" for colour in colours[:_MOST_COLOURS_NAMED])
        if len(colours) > _MOST_COLOURS_NAMED:
            named += f" and {len(colours) - _MOST_COLOURS_NAMED:,} more"
        self._report.warning(
            "off-ramp",
            f"{counted(len(colours), 'shaded colour')} on no ramp, "
            f"multiplied by {OFF_RAMP_FACTOR} instead: {named}",
            self._off_ramp[colours[0]],
            "add them to `ramps:`; `forge palette IMAGE` prints ramps for a whole sheet",
        )

    def _work_out(self, paint: int, traits: Traits) -> DarkerPaint:
        alpha = paint & int(ALPHA_BITS)
        if not alpha:
            return DarkerPaint(0)
        steps = self._steps.get(paint & int(RGB_BITS))
        if steps is None:
            self._off_ramp.setdefault(to_hex(paint), traits.path)
            factors = bytes.fromhex(OFF_RAMP_FACTOR)
            channels = [(c * m + 127) // 255 for c, m in zip(to_rgba(paint), factors, strict=False)]
            return DarkerPaint(int.from_bytes(bytes(channels), "little") | alpha)
        below = {
            step: self._ramps.paints[step.ramp][step.index - 1] & int(RGB_BITS)
            for step in steps
            if step.index
        }
        if len(set(below.values())) <= 1:
            return DarkerPaint(next(iter(below.values())) | alpha if below else paint)
        meant = self._step_meant(paint, below, traits)
        return DarkerPaint(below[meant] | alpha, meant.ramp)

    def _step_meant(self, paint: int, below: dict[RampStep, int], traits: Traits) -> RampStep:
        named = self._ramps.step_of(paint)
        if named is not None and named in below:
            return named
        for ramp in traits.ramps:
            on_ramp = [step for step in below if step.ramp == ramp]
            if len({below[step] for step in on_ramp}) == 1:
                return on_ramp[0]
        first = next(iter(below))
        second = next(step for step in below if below[step] != below[first])
        self._report.error(
            "ramp-conflict",
            f"#{to_hex(paint)} is shaded in this tile, and the ramps '{first.ramp}' and "
            f"'{second.ramp}' give different steps below it",
            traits.path,
            f"say which is meant: add `ramps: [{first.ramp}]` to the tile, "
            f"or write the colour as {first.ramp}/{first.index}",
            *(
                Note(
                    f"'{step.ramp}' goes down to #{to_hex(below[step])}",
                    self._report.source.locate(("ramps", step.ramp, step.index)),
                )
                for step in (first, second)
            ),
        )
        return first
