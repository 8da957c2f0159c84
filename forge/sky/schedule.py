"""A day's weather, drawn by lot from the zone's name and the date."""

from datetime import date
from hashlib import sha256

from msgspec import Struct

from forge.bundle.sky import TOTAL_WEIGHT, Light, SeasonName, State, Weather
from forge.sky.calendar import season_of
from forge.sky.clock import load_zone

_HOURS_A_DAY = 24
_NOON = 12


class Spell(Struct, frozen=True):
    """One draw: a state, from one hour of the zone's clock up to another."""

    from_hour: int
    to_hour: int
    state: State


class Forecast(Struct, frozen=True):
    date: date
    season: SeasonName
    spells: list[Spell]  # from 0 to 24
    cloud_degrees: float

    @property
    def state(self) -> State:
        """The day's state, which under an hourly schedule is that of noon."""
        return next(spell.state for spell in self.spells if spell.to_hour > _NOON)


def daily_roll(zone: str, day: date) -> int:
    return _draw(zone, day)[0]


def cloud_degrees(zone: str, day: date) -> float:
    """The clouds' heading, counter-clockwise from east."""
    return _draw(zone, day)[1] * 360 / 256


def forecast_for(light: Light, weather: Weather, zone: str, day: date) -> Forecast:
    season = season_of(light, day).name
    if weather.schedule == "daily":
        spells = [Spell(0, _HOURS_A_DAY, _state(weather, season, daily_roll(zone, day)))]
    else:
        spells, hour = [], 0
        while hour < _HOURS_A_DAY:
            roll, byte = _draw(zone, day, f"|{len(spells)}")
            state = _state(weather, season, roll)
            least, most = state.hours
            end = min(hour + least + byte % (most - least + 1), _HOURS_A_DAY)
            spells.append(Spell(hour, end, state))
            hour = end
    return Forecast(day, season, spells, cloud_degrees(zone, day))


def _draw(zone: str, day: date, suffix: str = "") -> tuple[int, int]:
    """The roll, and the digest's fifth byte."""
    digest = sha256(f"{load_zone(zone).key}|{day.isoformat()}{suffix}".encode()).digest()
    return int.from_bytes(digest[:4], "big") % TOTAL_WEIGHT, digest[4]


def _state(weather: Weather, season: SeasonName, roll: int) -> State:
    total = 0
    for state in weather.states:
        total += state.weights.of(season)
        if total > roll:
            return state
    raise ValueError(f"the weights of {season} add up to {total}, not {TOTAL_WEIGHT}")
