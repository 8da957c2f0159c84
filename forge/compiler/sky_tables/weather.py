"""The table of weather states."""

from msgspec import Struct
from msgspec.structs import astuple, replace

from forge.bundle.sky import (
    MOST_FLASHES_A_SECOND,
    SEASONS,
    TOTAL_WEIGHT,
    Air,
    Fall,
    Flash,
    State,
    Weather,
    Weights,
)
from forge.compiler.art.artist import Artist
from forge.compiler.recipe.report import Report
from forge.compiler.recipe.sky import (
    FlashSpec,
    PresetName,
    StateSpec,
    WashSpec,
    WeatherSpec,
    WeightsSpec,
)
from forge.compiler.sky_tables import vivid
from forge.compiler.sky_tables.presets import CLOUD_OPACITY, CLOUD_OPACITY_UNDER_SUN, COVERS, STATES
from forge.compiler.sky_tables.values import changed, one_of, wash
from forge.diagnostics import Note, RecipePath

_STATES = ("weather", "states")
_MOST_DENSITY = 10_000.0  # a particle on every pixel
_FEWEST_FLASHES_A_SECOND = 0.001


class WeatherEffects(Struct, frozen=True):
    """What the baked images show, which a wash or a cloud would only drown."""

    sun: bool
    wet: bool
    snow: bool


def build_weather(
    spec: WeatherSpec,
    preset: PresetName | None,
    effects: WeatherEffects,
    air: Air,
    artist: Artist,
    report: Report,
) -> Weather:
    specs = _state_specs(spec, effects, report)
    if effects.sun:
        specs = [changed(_under_the_sun(one.name), one) for one in specs]
    states = [
        _state(one, (*_STATES, index), air, artist, report) for index, one in enumerate(specs)
    ]
    _check_names(states, report)
    _check_hours(specs, report)
    if all(one.weights is not None for one in specs):
        _check_weights(states, report)
    hourly = any(one.hours for one in specs)
    flash = _flash(spec.flashes, artist, report)
    return Weather(preset, "hourly" if hourly else "daily", spec.fade_seconds, states, flash)


def _under_the_sun(name: str) -> StateSpec:
    """Cloud shadows of the usual strength would drown the cast ones."""
    return StateSpec(name, cloud_opacity=0.0 if name == "clear" else CLOUD_OPACITY_UNDER_SUN)


def _preset_states(
    preset: PresetName, is_vivid: bool, effects: WeatherEffects
) -> dict[str, StateSpec]:
    states = {state.name: state for state in STATES[preset]}
    for change in vivid.STATES[preset] if is_vivid else ():
        states[change.name] = changed(states[change.name], change)
    if is_vivid and effects.sun:
        states["clear"] = replace(states["clear"], cloud_opacity=0.0)
    painted = ["wet"] * effects.wet + ["snow"] * effects.snow
    return {
        name: replace(state, cover=None) if state.cover in painted else state
        for name, state in states.items()
    }


def _state_specs(spec: WeatherSpec, effects: WeatherEffects, report: Report) -> list[StateSpec]:
    preset = _preset_states(spec.preset or "daily", bool(spec.vivid), effects)
    if spec.states is None:
        return list(preset.values())
    known = preset if spec.preset else {}
    specs = []
    for index, entry in enumerate(spec.states):
        state = StateSpec(entry) if isinstance(entry, str) else entry
        state = changed(known.get(state.name, state), state)
        if state.weights is None:
            message = f"the state '{state.name}' has no weights"
            hint = "give it `weights`, or name the `preset` that it comes from"
            if known:
                hint = f"give it `weights`, or take one of the preset: {one_of(state.name, known)}"
            report.error("weather-weights", message, (*_STATES, index), hint)
        specs.append(state)
    return specs


def _state(spec: StateSpec, path: RecipePath, air: Air, artist: Artist, report: Report) -> State:
    weights = spec.weights or 0
    by_season = astuple(weights) if isinstance(weights, WeightsSpec) else [weights] * len(SEASONS)
    cover = COVERS.get(spec.cover) if isinstance(spec.cover, str) else spec.cover
    overlay = spec.overlay if isinstance(spec.overlay, WashSpec) else None
    return State(
        name=spec.name,
        weights=Weights(*by_season),
        hours=spec.hours or (24, 24),
        factor=1.0 if spec.factor is None else spec.factor,
        overlay=wash(overlay, (*path, "overlay"), artist) if overlay else None,
        intensity=1.0 if spec.intensity is None else spec.intensity,
        cover=wash(cover, (*path, "cover"), artist) if cover else None,
        cloud_opacity=CLOUD_OPACITY if spec.cloud_opacity is None else spec.cloud_opacity,
        particles=_falls(spec, path, air, report),
        flash=bool(spec.flash),
        tags=spec.tags or [],
        forecast=spec.forecast or f"Tomorrow: {spec.name.replace('_', ' ')}.",
    )


def _falls(spec: StateSpec, path: RecipePath, air: Air, report: Report) -> dict[str, Fall]:
    falls = {}
    for name, fall in sorted((spec.particles or {}).items()):
        if name not in air.particles:
            message = f"`air` has no particles called '{name}'"
            hint = one_of(name, air.particles)
            report.error("unknown-particles", message, (*path, "particles", name), hint)
            continue
        density = air.particles[name].density if fall.density is None else fall.density
        falls[name] = Fall(min(density * fall.times, _MOST_DENSITY), fall.speed)
    return falls


def _check_names(states: list[State], report: Report) -> None:
    names = [state.name for state in states]
    for index, name in enumerate(names):
        if (first := names.index(name)) < index:
            note = Note("first listed here", report.source.locate((*_STATES, first)))
            message = f"the state '{name}' is listed twice"
            report.error("duplicate-state", message, (*_STATES, index), "rename one", note)


def _check_hours(specs: list[StateSpec], report: Report) -> None:
    timed = next((spec.name for spec in specs if spec.hours), None)
    for index, spec in enumerate(specs):
        if spec.hours and spec.hours[0] > spec.hours[1]:
            message = (
                f"'{spec.name}' lasts at least {spec.hours[0]} hours but at most {spec.hours[1]}"
            )
            report.error(
                "weather-hours", message, (*_STATES, index, "hours"), "write [least, most]"
            )
        elif timed and not spec.hours and spec.weights is not None:
            message = f"'{spec.name}' has no `hours`, but '{timed}' has"
            hint = "give every state `hours: [least, most]`, or none for one state a day"
            report.error("weather-hours", message, (*_STATES, index), hint)


def _check_weights(states: list[State], report: Report) -> None:
    seasons_by_terms: dict[tuple[int, ...], list[str]] = {}
    for season in SEASONS:
        terms = tuple(state.weights.of(season) for state in states)
        seasons_by_terms.setdefault(terms, []).append(season)
    for terms, seasons in seasons_by_terms.items():
        if sum(terms) != TOTAL_WEIGHT:
            listed = [
                f"{s.name} {weight}" for s, weight in zip(states, terms, strict=True) if weight
            ]
            message = (
                f"the weights add up to {sum(terms)} in {', '.join(seasons)}, not {TOTAL_WEIGHT}"
            )
            hint = f"they are {' + '.join(listed)}" if listed else "give a state a weight there"
            report.error("weather-weights", message, _STATES, hint)


def _flash(setting: bool | FlashSpec, artist: Artist, report: Report) -> Flash:
    spec = setting if isinstance(setting, FlashSpec) else FlashSpec()
    path = ("weather", "flashes")
    if spec.per_second > MOST_FLASHES_A_SECOND:
        message = f"{spec.per_second:g} flashes a second can cause seizures"
        hint = f"WCAG 2.3.1 allows at most {MOST_FLASHES_A_SECOND} in any second"
        report.error("flash-rate", message, (*path, "per_second"), hint)
    elif spec.per_second < _FEWEST_FLASHES_A_SECOND:
        message = f"`per_second` is below {_FEWEST_FLASHES_A_SECOND}"
        report.error(
            "flash-rate", message, (*path, "per_second"), "for none, write `flashes: false`"
        )
    light = wash(WashSpec(spec.colour, spec.alpha), path, artist)
    return Flash(setting is not False, spec.per_second, spec.seconds, light.colour, light.alpha)
