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
    is_off_ramp: bool = False
    rivals: tuple[RampStep, ...] = ()  # two steps that disagree, if nothing says which is meant

    @property
    def in_doubt(self) -> bool:
        return self.is_off_ramp or bool(self.rivals)


class StepsDown:
    def __init__(self, ramps: NamedRamps) -> None:
        self._ramps, self._steps = ramps, ramps.steps_by_colour()
        self._known: dict[tuple[int, tuple[str, ...]], DarkerPaint] = {}

    def step_down(self, paint: int, ramps: tuple[str, ...]) -> DarkerPaint:
        darker = self._known.get((paint, ramps))
        if darker is None:
            darker = self._known[paint, ramps] = self._work_out(paint, ramps)
        return darker

    def _work_out(self, paint: int, ramps: tuple[str, ...]) -> DarkerPaint:
        alpha = paint & int(ALPHA_BITS)
        if not alpha:
            return DarkerPaint(0)
        steps = self._steps.get(paint & int(RGB_BITS))
        if steps is None:
            factors = bytes.fromhex(OFF_RAMP_FACTOR)
            channels = [(c * m + 127) // 255 for c, m in zip(to_rgba(paint), factors, strict=False)]
            return DarkerPaint(int.from_bytes(bytes(channels), "little") | alpha, is_off_ramp=True)
        below = {step: self.below(step) for step in steps if step.index}
        if len(set(below.values())) <= 1:
            return DarkerPaint(next(iter(below.values())) | alpha if below else paint)
        if meant := self._step_meant(paint, below, ramps):
            return DarkerPaint(below[meant] | alpha, meant.ramp)
        first = next(iter(below))
        second = next(step for step in below if below[step] != below[first])
        return DarkerPaint(below[first] | alpha, first.ramp, rivals=(first, second))

    def below(self, step: RampStep) -> int:
        return self._ramps.paints[step.ramp][step.index - 1] & int(RGB_BITS)

    def _step_meant(
        self, paint: int, below: dict[RampStep, int], ramps: tuple[str, ...]
    ) -> RampStep | None:
        named = self._ramps.step_of(paint)
        if named is not None and named in below:
            return named
        for ramp in ramps:
            on_ramp = [step for step in below if step.ramp == ramp]
            if len({below[step] for step in on_ramp}) == 1:
                return on_ramp[0]
        return None


class Darkener:
    """Reports the colours whose step down is in doubt."""

    def __init__(self, steps: StepsDown, report: Report) -> None:
        self.steps, self._report = steps, report
        self._reported: set[tuple[int, tuple[str, ...]]] = set()
        self._off_ramp: dict[str, RecipePath] = {}

    def darken(self, paint: int, traits: Traits) -> DarkerPaint:
        """For a colour that is really shaded, so that any doubt is reported."""
        darker = self.steps.step_down(paint, traits.ramps)
        if darker.in_doubt and (paint, traits.ramps) not in self._reported:
            self._reported.add((paint, traits.ramps))
            if darker.is_off_ramp:
                self._off_ramp.setdefault(to_hex(paint), traits.path)
            else:
                self._report_conflict(paint, darker.rivals, traits.path)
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

    def _report_conflict(self, paint: int, rivals: tuple[RampStep, ...], path: RecipePath) -> None:
        first, second = rivals
        self._report.error(
            "ramp-conflict",
            f"#{to_hex(paint)} is shaded in this tile, and the ramps '{first.ramp}' and "
            f"'{second.ramp}' give different steps below it",
            path,
            f"say which is meant: add `ramps: [{first.ramp}]` to the tile, "
            f"or write the colour as {first.ramp}/{first.index}",
            *(
                Note(
                    f"'{step.ramp}' goes down to #{to_hex(self.steps.below(step))}",
                    self._report.source.locate(("ramps", step.ramp, step.index)),
                )
                for step in rivals
            ),
        )
