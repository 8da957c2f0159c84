"""The sections `light`, `weather` and `air`, laid over their defaults: the tables of town.json."""

from msgspec import Struct
from msgspec.structs import replace

from forge.bundle.baked_light import Lamplight, Sun
from forge.bundle.sky import Air, Light, Phase, Weather
from forge.bundle.wet import Wet
from forge.compiler.art.artist import Artist
from forge.compiler.recipe.model import Recipe
from forge.compiler.recipe.report import Report
from forge.compiler.recipe.seasons import year_spec
from forge.compiler.recipe.sky import WeatherSpec
from forge.compiler.recipe.sprites import SpriteSpec, SpritesSection
from forge.compiler.sky_tables import vivid
from forge.compiler.sky_tables.air import build_air
from forge.compiler.sky_tables.baked_light import build_lamplight, build_sun, map_lights
from forge.compiler.sky_tables.light import build_light
from forge.compiler.sky_tables.values import changed
from forge.compiler.sky_tables.weather import WeatherEffects, build_weather
from forge.compiler.sky_tables.wet import build_wet, has_painted_snow, wet_spec
from forge.compiler.sprites.built_in import BUILT_IN

# Upright, as that preset's rain falls; longer and stronger, since it is drawn at 0.3 to 0.6 alpha.
_HOURLY_RAIN = SpriteSpec(size=(8, 24), colours=["d6e6fa", "ffffff"], alpha=255, slant=0.0)


class SkyTables(Struct, frozen=True):
    light: Light
    weather: Weather
    air: Air
    sun: Sun | None
    lamplight: Lamplight | None
    wet: Wet | None
    own_lights: dict[str, Phase]  # by map


def build_sky(recipe: Recipe, artist: Artist, report: Report) -> SkyTables:
    """Faults go to `report`, and the tables are then only good for finding more of them."""
    weather = _weather(recipe)
    preset = weather.preset or "daily"
    light = build_light(recipe, artist, report)
    sprites = [*BUILT_IN, *sprites_for_weather(recipe)]
    air = build_air(recipe.air, preset, bool(weather.vivid), light, sprites, report)
    if year := year_spec(recipe.seasons):
        air = replace(air, smoke=replace(air.smoke, seasons=year.chimneys))
    unchanged = weather.states is None and not recipe.air.particles
    effects = WeatherEffects(
        recipe.sun is not False, wet_spec(recipe) is not None, has_painted_snow(recipe)
    )
    named = preset if unchanged else None
    states = build_weather(weather, named, effects, air, artist, report)
    return SkyTables(
        light,
        states,
        air,
        build_sun(recipe, light, states, report),
        build_lamplight(recipe, report),
        build_wet(recipe, states),
        map_lights(recipe, light, artist, report),
    )


def sprites_for_weather(recipe: Recipe) -> SpritesSection:
    """The `sprites` section, with the preset's own painted streaks."""
    section, weather = recipe.sprites or {}, _weather(recipe)
    if weather.vivid and weather.preset == "hourly":
        section = {name: SpriteSpec() for name in vivid.SPRITES} | section
    rain = section.get("rain", SpriteSpec())
    if not isinstance(rain, SpriteSpec) or rain.image or rain.art or rain.animations:
        return section
    usual = _HOURLY_RAIN if weather.preset == "hourly" else SpriteSpec()
    return section | {"rain": changed(usual, rain)}


def _weather(recipe: Recipe) -> WeatherSpec:
    section = recipe.weather
    spec = section if isinstance(section, WeatherSpec) else WeatherSpec(preset=section)
    return replace(spec, vivid=recipe.seasons is not False) if spec.vivid is None else spec
