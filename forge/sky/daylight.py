"""The phase, its fade and the season's cast."""

from collections.abc import Collection
from datetime import date

from msgspec import Struct

from forge.bundle.sky import MINUTES_A_DAY, Light, Phase, Rgb, Season
from forge.sky.calendar import read_clock, season_of
from forge.sky.clock import ONE_DAY, instant_of
from forge.sky.colour import Rgba, fade_after, mix, mix_washes, rgba


class Daylight(Struct, frozen=True):
    phase: Phase
    before: Phase
    fade: float  # from `before` at 0 to `phase` at 1
    season: Season
    day: Rgb
    walker: Rgb
    veil: Rgba

    def presence(self, phases: Collection[str]) -> float:
        """How much shows of something that belongs to `phases`: it fades with the light."""
        return mix(float(self.before.name in phases), float(self.phase.name in phases), self.fade)


def light_between(
    light: Light, before: Phase, phase: Phase, fade: float, season: Season
) -> Daylight:
    red, green, blue = (mix(before.tint[i], phase.tint[i], fade) * season.cast[i] for i in range(3))
    share = light.walker_share
    walker = (mix(1, red, share), mix(1, green, share), mix(1, blue, share))
    veil = mix_washes(rgba(before.veil), rgba(phase.veil), fade)
    return Daylight(phase, before, fade, season, (red, green, blue), walker, veil)


def light_at_minute(light: Light, minute: float, season: Season) -> Daylight:
    """The light on a day of 24 hours, with no zone."""
    elapsed = [(minute - phase.from_minute) % MINUTES_A_DAY for phase in light.phases_in(season)]
    index = elapsed.index(min(elapsed))
    return _after_boundary(light, index, elapsed[index], season)


def light_at(light: Light, zone: str, instant: float) -> Daylight:
    clock = read_clock(light, zone, instant)
    day, now = clock.date, clock.instant
    start, index = max(found for found in boundaries(light, clock.zone, day) if found[0] <= now)
    return _after_boundary(light, index, (now - start) / 60, season_of(light, day))


def boundaries(light: Light, zone: str, day: date) -> list[tuple[int, int]]:
    """The instant and number of each phase that begins on `day` or the day before."""
    return [
        (instant_of(zone, on, phase.from_minute), index)
        for on in (day - ONE_DAY, day)
        for index, phase in enumerate(light.phases_in(season_of(light, on)))
    ]


def _after_boundary(light: Light, index: int, minutes: float, season: Season) -> Daylight:
    fade = fade_after(minutes, light.fade_minutes)
    phases = light.phases_in(season)
    return light_between(light, phases[index - 1], phases[index], fade, season)
