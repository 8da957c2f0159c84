"""The whole sky at an instant, and when it next changes."""

from datetime import date
from itertools import pairwise

from msgspec import Struct

from forge.bundle.model import Town
from forge.bundle.sky import Rgb
from forge.sky.calendar import read_clock
from forge.sky.clock import ONE_DAY, instant_of
from forge.sky.daylight import Daylight, boundaries, light_at
from forge.sky.schedule import cloud_degrees
from forge.sky.weather import Conditions, changes, state_named, weather_at, weather_between
from forge.sky.wetness import wetness_at, wetness_in

NOON_MINUTE = 12 * 60
_HAIR_SECONDS = 0.001  # on a game's calendar, rounding must not leave a change still to come


class Sky(Struct, frozen=True):
    date: date
    seconds: float  # real ones, since the date's noon: all that moves is a function of this
    light: Daylight
    weather: Conditions
    cloud_degrees: float
    minute: int | None = None  # on the zone's clock; with None it is never past bedtime
    wetness: float = 0.0  # of the ground, up to 1

    def place_light(self, outdoors: bool = True) -> Rgb:
        red, green, blue = self.light.day
        factor = self.weather.factor if outdoors else 1.0
        return red * factor, green * factor, blue * factor


def sky_at(town: Town, zone: str, instant: float, state: str | None = None) -> Sky:
    """`state` names a weather to show instead of the one that is drawn by lot."""
    clock = read_clock(town.light, zone, instant)
    day = clock.date
    if state is None:
        weather = weather_at(town.light, town.weather, zone, instant)
        wetness = wetness_at(town, zone, clock)
    else:
        chosen = state_named(town.weather, state)
        weather = weather_between(chosen, chosen, 1.0)
        wetness = wetness_in(town, state)
    seconds = (clock.instant - instant_of(clock.zone, day, NOON_MINUTE)) / clock.pace
    light = light_at(town.light, zone, instant)
    return Sky(day, seconds, light, weather, cloud_degrees(zone, day), clock.minute, wetness)


def next_change(town: Town, zone: str, instant: float) -> float:
    """The next boundary of a phase or of the weather, end of a fade, bedtime or midnight."""
    clock = read_clock(town.light, zone, instant)
    day = clock.date
    coming: list[float] = [instant_of(clock.zone, day + ONE_DAY)]
    for start, _ in boundaries(town.light, clock.zone, day):
        coming += [start, start + town.light.fade_minutes * 60]
    if town.lamplight and town.lamplight.bedtime_minute is not None:
        coming.append(instant_of(clock.zone, day, town.lamplight.bedtime_minute))
    listed = changes(town.light, town.weather, zone, clock)
    for (_, before), (start, state) in pairwise(listed):
        if state is not before:
            coming += [start, start + town.weather.fade_seconds * clock.pace]
    soonest = min(change for change in coming if change > clock.instant)
    if town.light.calendar:
        return instant + (soonest - clock.instant) / clock.pace + _HAIR_SECONDS
    return soonest
