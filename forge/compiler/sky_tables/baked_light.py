"""The sections `sun` and `lamplight`, and the maps' own lights, laid over their defaults."""

from contextlib import suppress

from forge.bundle.baked_light import (
    LAMPLIGHT_FILE,
    MAX_REACH_PX,
    SHADED_FILE,
    SUN_FILE,
    Lamplight,
    Sun,
    SunPhase,
)
from forge.bundle.clock_time import parse_minute
from forge.bundle.model import ATLAS_FILE
from forge.bundle.sky import Light, Phase, Rgb, State, Weather
from forge.compiler.art.artist import Artist
from forge.compiler.recipe.baked_light import LamplightSpec, SunPhaseSpec
from forge.compiler.recipe.model import Recipe
from forge.compiler.recipe.report import AlreadyReported, Report
from forge.compiler.recipe.sky import StateSpec, WeatherSpec
from forge.compiler.sky_tables.values import one_of, wash

_NOON, _MORNING, _DUSK = (0.4, 0.22), (0.9, 0.32), (1.2, 0.4)
_COOL = (0.89, 0.89, 0.94)  # shade beside a fully warm sun, for a tint of luma 1
_PATCH = (1.38, 1.3, 1.14)
_SUN_IN_WEATHER = {"clear": 1.0, "cloudy": 0.75, "overcast": 0.3, "snow": 0.3, "fog": 0.0}


def build_sun(recipe: Recipe, light: Light, weather: Weather, report: Report) -> Sun | None:
    if recipe.sun is False:
        return None
    return Sun(
        SUN_FILE,
        {ATLAS_FILE: SHADED_FILE},
        _sun_phases(recipe, light, report),
        _sun_in_weather(recipe, weather),
    )


def _sun_phases(recipe: Recipe, light: Light, report: Report) -> dict[str, SunPhase]:
    stated = recipe.sun if isinstance(recipe.sun, dict) else {}
    names = [phase.name for phase in light.phases]
    for name in (name for name in stated if name not in names):
        where = report.source.locate_key(("sun", name))
        report.error("unknown-phase", f"there is no phase '{name}'", where, one_of(name, names))
    phases = {}
    for phase in light.phases:
        spec = stated.get(phase.name, SunPhaseSpec())
        spec = SunPhaseSpec(spec) if isinstance(spec, tuple) else spec
        if isinstance(spec, SunPhaseSpec) and (vector := spec.vector or _usual_vector(phase)):
            red, green, blue = (round(a * b, 3) for a, b in zip(phase.tint, _PATCH, strict=True))
            phases[phase.name] = SunPhase(
                vector, spec.shade or _cool(phase.tint), (red, green, blue)
            )
    return phases


def _usual_vector(phase: Phase) -> tuple[float, float] | None:
    if phase.variant != "day":
        return _DUSK if phase.variant == "dusk" else None
    return _NOON if phase.name == "day" or 9 * 60 <= phase.from_minute < 15 * 60 else _MORNING


def _cool(tint: Rgb) -> Rgb:
    """The warmer the sun, the more its shadows are lit by the blue of the sky alone."""
    luma = 0.299 * tint[0] + 0.587 * tint[1] + 0.114 * tint[2]
    warmth = min(max((tint[0] - tint[2]) * 2.5, 0.0), 1.0)
    red, green, blue = (
        round(min(own + (luma * cool - own) * warmth, 1.0), 3)
        for own, cool in zip(tint, _COOL, strict=True)
    )
    return red, green, blue


def _sun_in_weather(recipe: Recipe, weather: Weather) -> dict[str, float]:
    listed = recipe.weather.states if isinstance(recipe.weather, WeatherSpec) else None
    stated = {one.name: one.sun for one in listed or () if isinstance(one, StateSpec)}
    return {
        state.name: _usual_sun(state) if (own := stated.get(state.name)) is None else own
        for state in weather.states
    }


def _usual_sun(state: State) -> float:
    if state.name in _SUN_IN_WEATHER:
        return _SUN_IN_WEATHER[state.name]
    if state.particles.keys() & {"rain", "snow", "driving-rain", "driving-snow"}:
        return 0.0
    veiled = state.overlay.alpha * state.intensity if state.overlay else 0.0
    return round(max(1 - 4 * (1 - state.factor) - 3 * veiled, 0.0), 2)


def lamplight_spec(recipe: Recipe) -> LamplightSpec | None:
    if isinstance(recipe.lamplight, bool):
        return LamplightSpec() if recipe.lamplight else None
    return recipe.lamplight


def build_lamplight(recipe: Recipe, report: Report) -> Lamplight | None:
    if (spec := lamplight_spec(recipe)) is None:
        return None
    _refuse_wide_pools(recipe, report)
    bedtime = None
    if spec.bedtime != "none":
        with suppress(AlreadyReported), report.refusals_at(("lamplight", "bedtime")):
            bedtime = parse_minute(spec.bedtime)
    return Lamplight(LAMPLIGHT_FILE, spec.brightness, bedtime)


def _refuse_wide_pools(recipe: Recipe, report: Report) -> None:
    sizes: dict[tuple[str, ...], tuple[int, int] | None] = {
        ("light", name): getattr(recipe.light, name).size_px
        for name in ("lamp_pool", "window_pool")
    }
    sizes |= {("tiles", name, "pool"): t.pool.size for name, t in recipe.tiles.items() if t.pool}
    sizes |= {
        ("tilesets", name, ids, "pool"): entry.pool.size
        for name, entries in recipe.tilesets.items()
        for ids, entry in entries.items()
        if not isinstance(entry, str) and entry.pool
    }
    for path, size in sizes.items():
        if size and max(size) > MAX_REACH_PX:
            message = f"with lamplight a pool is at most {MAX_REACH_PX:,} pixels a side"
            hint = "use several lamps, or give the map a `light` of its own"
            report.error("out-of-range", message, (*path, "size"), hint)


def map_lights(recipe: Recipe, light: Light, artist: Artist, report: Report) -> dict[str, Phase]:
    """By the name of each map that has a light of its own."""
    phases, lights = {phase.name: phase for phase in light.phases}, {}
    for name, spec in recipe.maps.items():
        own, path = spec.light, ("maps", name, "light")
        if isinstance(own, str) and own in phases:
            lights[name] = phases[own]
        elif isinstance(own, str):
            report.error("unknown-phase", f"there is no phase '{own}'", path, one_of(own, phases))
        elif own is not None:
            veil = wash(own.veil, (*path, "veil"), artist) if own.veil else None
            lights[name] = Phase(
                "own", 0, own.tint, "night" if own.lamps else "day", own.lamps, veil
            )
    return lights
