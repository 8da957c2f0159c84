"""Light, weather and air as pure functions of town.json, a zone and a moment: see docs/sky.md."""

from forge.sky.air import AirFrame, CloudShadow, air_at, walker_frame
from forge.sky.calendar import GameDate, game_date, instant_in, season_date, season_of
from forge.sky.clock import ServerClock, instant_of, local_date
from forge.sky.colour import luma
from forge.sky.daylight import Daylight, light_at, light_at_minute, light_between
from forge.sky.loading import read_bundle, read_town
from forge.sky.map_light import MapLight, map_light_at
from forge.sky.moment import Sky, next_change, sky_at
from forge.sky.particles import particles_wanted
from forge.sky.point_light import PointLight, light_at_point
from forge.sky.schedule import Forecast, Spell, cloud_degrees, daily_roll, forecast_for
from forge.sky.stamp import Stamp
from forge.sky.weather import Conditions, cloud_velocity, weather_at, weather_between

__all__ = [
    "AirFrame",
    "CloudShadow",
    "Conditions",
    "Daylight",
    "Forecast",
    "GameDate",
    "MapLight",
    "PointLight",
    "ServerClock",
    "Sky",
    "Spell",
    "Stamp",
    "air_at",
    "cloud_degrees",
    "cloud_velocity",
    "daily_roll",
    "forecast_for",
    "game_date",
    "instant_in",
    "instant_of",
    "light_at",
    "light_at_minute",
    "light_at_point",
    "light_between",
    "local_date",
    "luma",
    "map_light_at",
    "next_change",
    "particles_wanted",
    "read_bundle",
    "read_town",
    "season_date",
    "season_of",
    "sky_at",
    "walker_frame",
    "weather_at",
    "weather_between",
]
