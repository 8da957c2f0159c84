"""The weather at an instant, with its fade."""

import math

from msgspec import Struct

from forge.bundle.sky import Air, Light, State, Weather, Weights
from forge.diagnostics import Refusal, did_you_mean
from forge.sky.calendar import Reading, read_clock
from forge.sky.clock import ONE_DAY, instant_of
from forge.sky.colour import Rgba, fade_after, mix, mix_washes, rgba
from forge.sky.schedule import forecast_for

NO_WEATHER = State(
    "clear", Weights(0, 0, 0, 0), (24, 24), 1.0, None, 1.0, None, 0.0, {}, False, [], ""
)


class Conditions(Struct, frozen=True):
    state: State
    before: State
    fade: float  # from `before` at 0 to `state` at 1
    factor: float
    overlay: Rgba
    cover: Rgba
    cloud_opacity: float


def weather_between(before: State, state: State, fade: float) -> Conditions:
    overlays = rgba(before.overlay, before.intensity), rgba(state.overlay, state.intensity)
    return Conditions(
        state=state,
        before=before,
        fade=fade,
        factor=mix(before.factor, state.factor, fade),
        overlay=mix_washes(*overlays, fade),
        cover=mix_washes(rgba(before.cover), rgba(state.cover), fade),
        cloud_opacity=mix(before.cloud_opacity, state.cloud_opacity, fade),
    )


def weather_at(light: Light, weather: Weather, zone: str, instant: float) -> Conditions:
    clock = read_clock(light, zone, instant)
    listed = changes(light, weather, zone, clock)
    *_, (_, before), (start, state) = (change for change in listed if change[0] <= clock.instant)
    elapsed = (clock.instant - start) / clock.pace
    return weather_between(before, state, fade_after(elapsed, weather.fade_seconds))


def changes(light: Light, weather: Weather, zone: str, clock: Reading) -> list[tuple[int, State]]:
    """When each spell of the clock's day begins, after those of the day before."""
    starts: dict[int, State] = {}  # a spell that daylight saving skips gives way to the next
    for on in (clock.date - ONE_DAY, clock.date):
        for spell in forecast_for(light, weather, zone, on).spells:
            starts[instant_of(clock.zone, on, spell.from_hour * 60)] = spell.state
    starts.setdefault(min(starts) - 1, starts[min(starts)])  # the zone may skip a whole date
    return sorted(starts.items())


def state_named(weather: Weather, name: str) -> State:
    states = {state.name: state for state in weather.states}
    if name not in states:
        hint = did_you_mean(name, states) or f"this project has: {', '.join(states)}"
        raise Refusal("unknown-state", f"there is no weather called '{name}'", hint)
    return states[name]


def cloud_velocity(air: Air, degrees: float) -> tuple[float, float]:
    """Pixels a second, east and south."""
    heading = math.radians(degrees)
    return air.clouds.speed_px * math.cos(heading), -air.clouds.speed_px * math.sin(heading)
