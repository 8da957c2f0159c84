"""Rules on the light and weather tables. Fades are tried on black and white, so on any art."""

import math
from collections.abc import Iterator
from itertools import combinations

from msgspec.structs import astuple, replace

from forge.bundle.clock_time import format_minute
from forge.bundle.model import TICKS_PER_SECOND, Town
from forge.bundle.sky import MINUTES_A_DAY, MOST_FLASHES_A_SECOND, Light, State
from forge.bundle.validate import repeated
from forge.check.rule import REBUILD, Finding, rule
from forge.check.subject import Subject
from forge.sky import Daylight, light_at_minute, luma, particles_wanted, weather_between
from forge.sky.colour import Rgba
from forge.sky.moment import NOON_MINUTE

_MOST_LUMA_A_MINUTE = 0.014
_MOST_LUMA_A_FRAME = 0.02
_ROUNDING = 1e-9
_BLACK_AND_WHITE = (0.0, 1.0)
_POINTS_OF_A_FADE = (0.0, 0.25, 0.5, 0.75, 1.0)


@rule("sky-tables", "error")
def sky_tables(subject: Subject) -> Iterator[Finding]:
    """Light, weather and air tables that contradict each other.

    A name is used twice or names no phase, a range runs backwards, or the schedule does not fit the
    states. A game would never show something, or show another sky than the next game does.
    """
    for fault in _contradictions(subject.town):
        yield Finding(fault, REBUILD, where=())


@rule("fade-abrupt", "error")
def fade_abrupt(subject: Subject) -> Iterator[Finding]:
    """A fade between phases that is too quick: over 1.4% of full brightness in a minute.

    Below that rate, players do not see the light change. Lengthen `light.fade_minutes`, or bring
    the phases' tints and veils closer together. Every season counts. Brightness is luma.
    """
    light = subject.town.light
    fades = []
    for index, phase in enumerate(light.phases):
        following = light.phases[(index + 1) % len(light.phases)]
        length = (following.from_minute - phase.from_minute) % MINUTES_A_DAY or MINUTES_A_DAY
        step, minute = _steepest_minute(light, phase.from_minute, min(light.fade_minutes, length))
        if step > _MOST_LUMA_A_MINUTE + _ROUNDING:
            fades.append((step, minute, index))
    for step, minute, index in sorted(fades, reverse=True):
        before, phase = light.phases[index - 1], light.phases[index]
        message = (
            f"the fade from '{before.name}' to '{phase.name}' moves {step:.2%} of day luma in the "
            f"minute before {format_minute(minute)}, and the limit is "
            f"{_MOST_LUMA_A_MINUTE:.1%}"
        )
        enough = math.ceil(step * max(light.fade_minutes, 1) / _MOST_LUMA_A_MINUTE)
        hint = f"raise `fade_minutes` to {enough}, or bring the two phases' tints closer"
        if 0 < (phase.from_minute - before.from_minute) % MINUTES_A_DAY < light.fade_minutes:
            hint = f"'{before.name}' ends before its own fade does; lengthen it"
        yield Finding(message, hint, where=("light", "fade_minutes"))


@rule("weather-abrupt", "error")
def weather_abrupt(subject: Subject) -> Iterator[Finding]:
    """A change of weather that is too quick: over 2% of full brightness in a frame.

    The whole screen would blink. Factor, cover and overlay count, between any two states that can
    be drawn, at 60 frames a second. A flash that the recipe turns on does not count.
    """
    weather = subject.town.weather
    share = 1 / max(weather.fade_seconds * TICKS_PER_SECOND, 1)  # of the fade, in one frame
    states = [state for state in weather.states if any(astuple(state.weights))]
    steps = [(_steepest_frame(a, b, share), a.name, b.name) for a, b in combinations(states, 2)]
    for step, first, second in sorted(steps, reverse=True):
        if step > _MOST_LUMA_A_FRAME + _ROUNDING:
            yield Finding(
                f"a change between '{first}' and '{second}' moves {step:.3f} luma in a frame, "
                f"and the limit is {_MOST_LUMA_A_FRAME}",
                "raise the weather's `fade_seconds`; 1 is enough for any two states",
                where=("weather", "fade_seconds"),
            )


@rule("flash-rate", "error")
def flash_rate(subject: Subject) -> Iterator[Finding]:
    """More than three flashes in a second.

    Flashing can cause seizures, and WCAG 2.3.1 sets this limit. The build refuses it too, whatever
    the rule's severity.
    """
    flash = subject.town.weather.flash
    if flash.enabled and flash.per_second > MOST_FLASHES_A_SECOND:
        yield Finding(
            f"{flash.per_second:g} flashes a second can cause seizures",
            f"set `per_second` to {MOST_FLASHES_A_SECOND} or less",
            where=("weather", "flashes", "per_second"),
        )


@rule("noon-tinted", "warning")
def noon_tinted(subject: Subject) -> Iterator[Finding]:
    """A noon that is not neutral.

    With a tint or a veil at 12:00 there is no hour at which the art shows as it was drawn. The
    seasons' casts do not count.
    """
    light = subject.town.light
    noon = _uncast_light(light, NOON_MINUTE)
    tinted = min(noon.day) < 1 - 0.5 / 255
    if tinted or noon.veil[3]:
        what = f"the tint {', '.join(f'{c:.3g}' for c in noon.day)}" if tinted else "a veil"
        yield Finding(
            f"noon lies in the phase '{noon.phase.name}' and has {what}",
            "use `tint: [1, 1, 1]` and no veil at noon, and put the mood in the art",
            where=("light", "phases", noon.phase.name, "tint" if tinted else "veil"),
        )


@rule("particle-budget", "warning")
def particle_budget(subject: Subject) -> Iterator[Finding]:
    """Weather of your own that asks for more particles than their budget, in `air.view`.

    The count is cut to the budget, so a downpour may look no heavier than a shower. The presets'
    states are meant to be cut on a large view, and are not reported.
    """
    air, weather = subject.town.air, subject.town.weather
    view = f"a view of {air.view_px[0]} x {air.view_px[1]}"
    for name, kind in sorted(air.particles.items()):
        hint = f"ask for fewer, or raise `budget` under `air.particles.{name}`"
        over = f"'{name}' particles in {view}, and the budget is {kind.budget:,}"
        if kind.count > kind.budget:
            where = ("air", "particles", name, "count")
            yield Finding(f"`count` asks for {kind.count:,} {over}", hint, where=where, topic=name)
            continue
        for index, state in enumerate(weather.states if weather.preset is None else ()):
            wanted = particles_wanted(kind, state.particles.get(name), air.view_px)
            if wanted > kind.budget:
                message = f"'{state.name}' asks for {wanted:,} {over}"
                path = ("weather", "states", index, "particles", name)
                yield Finding(message, hint, where=path, topic=name)


def _contradictions(town: Town) -> Iterator[str]:
    air, weather = town.air, town.weather
    phases = [phase.name for phase in town.light.phases]
    for noun, names in (("phases", phases), ("states", [state.name for state in weather.states])):
        yield from (f"two {noun} are named '{name}'" for name in repeated(names))
    shown_in = {"clouds": air.clouds.phases, "fog": air.fog.phases}
    for name, kind in air.particles.items():
        shown_in[f"particles.{name}"] = kind.phases
        for key in ("speed_px", "degrees", "alpha"):
            least, most = getattr(kind, key)
            if least > most:
                yield f"`air.particles.{name}` has its `{key}` backwards"
    for key, names in shown_in.items():
        yield from (f"`air.{key}` names the missing phase '{n}'" for n in names if n not in phases)
    if weather.schedule == "daily" and any(state.hours != (24, 24) for state in weather.states):
        yield "the weather's schedule is daily, but a state lasts less than a day"


def _uncast_light(light: Light, minute: int) -> Daylight:
    usual = replace(light.seasons[0], cast=(1.0, 1.0, 1.0), from_minutes={})
    return light_at_minute(light, minute, usual)


def _under(wash: Rgba, level: float) -> float:
    return level * (1 - wash[3]) + luma(wash[:3]) * wash[3]


def _steepest_minute(light: Light, start: int, fade_minutes: int) -> tuple[float, int]:
    """The largest step of luma from a boundary to its fade's end, and the minute it ends on."""
    minutes = [m % MINUTES_A_DAY for m in range(start - 1, start + fade_minutes + 1)]
    lights = [_uncast_light(light, minute) for minute in minutes]
    courses = [[_under(now.veil, art) for now in lights] for art in _BLACK_AND_WHITE]
    for red, green, blue in {season.cast for season in light.seasons}:
        courses.append([luma((n.day[0] * red, n.day[1] * green, n.day[2] * blue)) for n in lights])
    steps = [(abs(one[n] - one[n - 1]), n) for one in courses for n in range(1, len(minutes))]
    step, index = max(steps, key=lambda found: (round(found[0], 9), -found[1]))
    return step, minutes[index]


def _steepest_frame(before: State, after: State, share: float) -> float:
    steps = []
    for point in _POINTS_OF_A_FADE:
        start = point * (1 - share)
        frames = [weather_between(before, after, fade) for fade in (start, start + share)]
        for art in _BLACK_AND_WHITE:
            first, second = (_under(f.overlay, _under(f.cover, art) * f.factor) for f in frames)
            steps.append(abs(second - first))
    return max(steps)
