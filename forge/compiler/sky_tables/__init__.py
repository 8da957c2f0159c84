"""The sections `light`, `weather` and `air`, laid over their defaults: the tables of town.json."""

from forge.bundle.sky import Air, Light, Weather
from forge.compiler.art.artist import Artist
from forge.compiler.recipe.model import Recipe
from forge.compiler.recipe.sky import WeatherSpec
from forge.compiler.report import Report
from forge.compiler.sky_tables.air import build_air
from forge.compiler.sky_tables.light import build_light
from forge.compiler.sky_tables.weather import build_weather


def build_sky(recipe: Recipe, artist: Artist, report: Report) -> tuple[Light, Weather, Air]:
    """Faults go to `report`, and the tables are then only good for finding more of them."""
    weather = recipe.weather
    if not isinstance(weather, WeatherSpec):
        weather = WeatherSpec(preset=weather)
    light = build_light(recipe.light, artist, report)
    air = build_air(recipe.air, weather.preset or "daily", light, report)
    return light, build_weather(weather, air, artist, report), air
