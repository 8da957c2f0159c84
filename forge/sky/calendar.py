"""A game's own calendar and pace. Its days are counted as dates from 1970-01-01, on UTC's clock."""

from datetime import date, timedelta

from msgspec import Struct

from forge.bundle.sky import MINUTES_A_DAY, SEASONS, Light, Season, SeasonName
from forge.sky.clock import instant_of, load_zone, local_date, local_minute

FIRST_DAY = date(1970, 1, 1)
_DAY_SECONDS = MINUTES_A_DAY * 60
_MOST_DAYS = 2_000_000  # then the count starts again, so that no date passes the year 9999
_GREGORIAN_CYCLE_DAYS = 146_097
_USUAL_YEAR, _USUAL_DAY = 2027, 15


class Reading(Struct, frozen=True):
    """The town's clock at an instant."""

    zone: str  # whose wall clock it is
    instant: float  # in the town's own seconds
    pace: float  # how many of those pass in a real one

    @property
    def date(self) -> date:
        return local_date(self.zone, self.instant)

    @property
    def minute(self) -> int:
        return local_minute(self.zone, self.instant)


class GameDate(Struct, frozen=True):
    year: int  # from 1
    season: SeasonName
    day: int  # of the season, from 1

    def __str__(self) -> str:
        return f"{self.year}-{self.season}-{self.day}"


def read_clock(light: Light, zone: str, instant: float) -> Reading:
    if not (calendar := light.calendar):
        return Reading(zone, instant, 1.0)
    load_zone(zone)  # it still seeds the lots
    cycle = (last_day(light) - FIRST_DAY).days + 1
    own = instant * _DAY_SECONDS / calendar.day_seconds % (cycle * _DAY_SECONDS)
    return Reading("UTC", own, _DAY_SECONDS / calendar.day_seconds)


def instant_in(light: Light, zone: str, day: date, minute: int = 0) -> float:
    """The instant at which the town's clock reads `minute` after 00:00 on `day`."""
    if not (calendar := light.calendar):
        return instant_of(zone, day, minute)
    # A hair late, or rounding could leave it in the minute before.
    return ((day - FIRST_DAY).days + minute / MINUTES_A_DAY + 1e-8) * calendar.day_seconds


def last_day(light: Light) -> date:
    """After it, a game's calendar shows its first day again."""
    year = sum(season_days(light)) or _GREGORIAN_CYCLE_DAYS
    return FIRST_DAY + timedelta(days=_MOST_DAYS // year * year - 1)


def season_days(light: Light) -> list[int]:
    """From spring on. Empty if the seasons go by the months."""
    return light.calendar.season_days if light.calendar else []


def game_date(light: Light, day: date) -> GameDate | None:
    """None if the seasons go by the months."""
    if not (lengths := season_days(light)):
        return None
    year, left = divmod((day - FIRST_DAY).days, sum(lengths))
    number = sum(left >= sum(lengths[:end]) for end in (1, 2, 3))
    return GameDate(year + 1, SEASONS[number], left - sum(lengths[:number]) + 1)


def date_of(light: Light, named: GameDate) -> date:
    lengths = season_days(light)
    before = (named.year - 1) * sum(lengths) + sum(lengths[: SEASONS.index(named.season)])
    return FIRST_DAY + timedelta(days=before + named.day - 1)


def season_named(light: Light, name: SeasonName) -> Season:
    return next(season for season in light.seasons if season.name == name)


def season_of(light: Light, day: date) -> Season:
    if named := game_date(light, day):
        return season_named(light, named.season)
    return next(season for season in light.seasons if day.month in season.months)


def season_date(light: Light, name: SeasonName) -> date | None:
    """A fixed day in the middle of a season. None if it has no days."""
    if lengths := season_days(light):
        length = lengths[SEASONS.index(name)]
        return date_of(light, GameDate(1, name, length // 2 + 1)) if length else None
    months = season_named(light, name).months
    return date(_USUAL_YEAR, months[len(months) // 2], _USUAL_DAY) if months else None
