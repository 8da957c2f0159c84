"""The section `wet`, laid over its defaults."""

from forge.bundle.sky import SEASONS, State, Weather
from forge.bundle.wet import WET_FILE, Wet
from forge.compiler.recipe.model import Recipe
from forge.compiler.recipe.seasons import year_spec
from forge.compiler.recipe.sky import StateSpec, WeatherSpec, WetSpec

_RAIN, _DOWNPOUR = 0.7, 1.0
_DOWNPOUR_DENSITY = 12.0


def wet_spec(recipe: Recipe) -> WetSpec | None:
    wanted = recipe.seasons is not False if recipe.wet is None else recipe.wet
    return WetSpec() if wanted is True else wanted or None


def has_painted_snow(recipe: Recipe) -> bool:
    return bool((year := year_spec(recipe.seasons)) and (year.winter.paint or year.winter.sheets))


def build_wet(recipe: Recipe, weather: Weather) -> Wet | None:
    if not (spec := wet_spec(recipe)):
        return None
    listed = recipe.weather.states if isinstance(recipe.weather, WeatherSpec) else None
    stated = {one.name: one.wet for one in listed or () if isinstance(one, StateSpec)}
    shares = {
        state.name: _usual_wetness(state) if (own := stated.get(state.name)) is None else own
        for state in weather.states
    }
    seasons = [name for name in SEASONS if name != "winter" or not has_painted_snow(recipe)]
    return Wet(WET_FILE, shares, seasons, spec.soak_minutes, spec.dry_minutes, spec.sky)


def _usual_wetness(state: State) -> float:
    falls = [state.particles[name] for name in ("rain", "driving-rain") if name in state.particles]
    if not (density := sum(fall.density for fall in falls)):
        return 0.0
    return _DOWNPOUR if density >= _DOWNPOUR_DENSITY else _RAIN
