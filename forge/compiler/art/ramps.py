"""The project's ramps, and colours spelled by them."""

from contextlib import suppress

from msgspec import Struct

from forge.compiler.art.files import ArtFiles
from forge.compiler.art.picture import STEP_SHIFT, from_hex, to_hex
from forge.compiler.recipe.kit import PaletteRamp
from forge.compiler.recipe.report import AlreadyReported, Report
from forge.diagnostics import RecipePath, counted, did_you_mean

_RGB, _RGBA = 0xFFFFFF, 0xFFFFFFFF


class RampStep(Struct, frozen=True):
    ramp: str
    index: int


class NamedRamps:
    def __init__(
        self, specs: dict[str, list[str] | PaletteRamp], files: ArtFiles, report: Report
    ) -> None:
        self.paints: dict[str, list[int]] = {}  # each carries the number of its own step
        self._steps: list[RampStep | None] = [None]
        self._specs, self._files, self._report = specs, files, report
        for name in specs:
            with suppress(AlreadyReported):
                self.ramp(name, ("ramps", name))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, NamedRamps) and self.paints == other.paints

    def __contains__(self, name: str) -> bool:
        return name in self._specs

    def as_hex(self) -> dict[str, list[str]]:
        return {name: [to_hex(paint) for paint in self.paints[name]] for name in self._specs}

    def step_of(self, paint: int) -> RampStep | None:
        """The step that the recipe named for this pixel, if it named one."""
        return self._steps[paint >> STEP_SHIFT]

    def paint(self, text: str, path: RecipePath) -> int:
        """A colour in any of its spellings."""
        name, slash, digits = text.rpartition("/")
        if not slash or not digits.isdecimal():
            digits = text.removeprefix("#")
            if len(digits) in (6, 8) and not digits.strip("0123456789abcdefABCDEF"):
                return from_hex(digits)
            hint = did_you_mean(text, self._specs) or "write rrggbb, rrggbbaa or ramp/step"
            raise self._report.error("bad-colour", f"'{text}' is not a colour", path, hint)
        paints = self.ramp(name, path)
        if len(digits) > 9 or int(digits) >= len(paints):
            message = f"the ramp '{name}' has no step {digits}"
            hint = f"its steps are 0 to {len(paints) - 1}, darkest first"
            raise self._report.error("unknown-step", message, path, hint)
        return paints[int(digits)]

    def ramp(self, name: str, path: RecipePath) -> list[int]:
        if name in self.paints:
            return self.paints[name]
        if name not in self._specs:
            raise self._report.unknown("ramp", name, self._specs, path)
        with self._report.following("ramps", name, path):
            paints = []
            for index, colour in enumerate(self._colours(name)):
                paints.append(colour & _RGBA | len(self._steps) << STEP_SHIFT if colour else 0)
                self._steps.append(RampStep(name, index))
        self.paints[name] = paints
        return paints

    def steps_by_colour(self) -> dict[int, list[RampStep]]:
        """For each RGB, every step that has it, in the order of the ramps' names."""
        steps: dict[int, list[RampStep]] = {}
        for name in self._specs:
            for index, paint in enumerate(self.paints[name]):
                steps.setdefault(paint & _RGB, []).append(RampStep(name, index))
        return steps

    def _colours(self, name: str) -> list[int]:
        spec, path = self._specs[name], ("ramps", name)
        if isinstance(spec, PaletteRamp):
            colours = self._cut_from_palette(spec, path)
        else:
            colours = self._report.each(
                lambda index: self.paint(spec[index], (*path, index)), range(len(spec))
            )
        if not colours:
            message = f"the ramp '{name}' has no colours"
            raise self._report.error("empty-ramp", message, path, "list them, darkest first")
        return colours

    def _cut_from_palette(self, spec: PaletteRamp, path: RecipePath) -> list[int]:
        from forge.compiler.decode.palette_files import read_palette

        named = (*path, "palette")
        with self._report.refusals_at(named):
            file = self._files.named_at(named)
            palette = read_palette(file.data, file.suffix)
        steps = range(len(palette)) if spec.steps is None else spec.steps
        for index, step in enumerate(steps):
            if step >= len(palette):
                message = f"the palette has {counted(len(palette), 'colour')}, so no colour {step}"
                hint = f"they count from 0 to {len(palette) - 1}"
                raise self._report.error("unknown-step", message, (*path, "steps", index), hint)
        return [from_hex(bytes(palette[step]).hex()) for step in steps]
