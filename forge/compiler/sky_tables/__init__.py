"""The sections `light`, `weather` and `air`, laid over their defaults: the tables of town.json."""

from msgspec.structs import replace

from forge.bundle.sky import Air, Light, Weather
from forge.compiler.art.artist import Artist
from forge.compiler.recipe.model import Recipe
from forge.compiler.recipe.report import Report
from forge.compiler.recipe.seasons import year_spec
from forge.compiler.recipe.sky import WeatherSpec
from forge.compiler.recipe.sprites import SpriteSpec, SpritesSection
from forge.compiler.sky_tables.air import build_air
from forge.compiler.sky_tables.light import build_light
from forge.compiler.sky_tables.values import changed
from forge.compiler.sky_tables.weather import build_weather
from forge.compiler.sprites.built_in import BUILT_IN

# Upright, as that preset's rain falls; longer and stronger, since it is drawn at 0.3 to 0.6 alpha.
_HOURLY_RAIN = SpriteSpec(size=(8, 24), colours=["d6e6fa", "ffffff"], alpha=255, slant=0.0)


def build_sky(recipe: Recipe, artist: Artist, report: Report) -> tuple[Light, Weather, Air]:
    """Faults go to `report`, and the tables are then only good for finding more of them."""
    weather = _weather(recipe)
    preset = weather.preset or "daily"
    light = build_light(recipe, artist, report)
    air = build_air(recipe.air, preset, light, [*BUILT_IN, *(recipe.sprites or {})], report)
    if year := year_spec(recipe.seasons):
        air = replace(air, smoke=replace(air.smoke, seasons=year.chimneys))
    unchanged = weather.states is None and not recipe.air.particles
    named, has_sun = preset if unchanged else None, recipe.sun is not False
    return light, build_weather(weather, named, has_sun, air, artist, report), air


def sprites_for_weather(recipe: Recipe) -> SpritesSection:
    """The `sprites` section, with the preset's own painted streak."""
    section = recipe.sprites or {}
    rain = section.get("rain", SpriteSpec())
    if not isinstance(rain, SpriteSpec) or rain.image or rain.art or rain.animations:
        return section
    usual = _HOURLY_RAIN if _weather(recipe).preset == "hourly" else SpriteSpec()
    return section | {"rain": changed(usual, rain)}


def _weather(recipe: Recipe) -> WeatherSpec:
    section = recipe.weather
    return section if isinstance(section, WeatherSpec) else WeatherSpec(preset=section)
