"""A forecast as a calendar for people and as records for programs."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from msgspec import Struct

from forge.bundle.clock_time import format_minute
from forge.bundle.model import Town
from forge.diagnostics import counted
from forge.sky import Forecast, GameDate, Spell, game_date

_WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")


class _Entry(Struct, frozen=True):
    heading: str
    number: int
    weekday: int
    forecast: Forecast


def _entry(day: Forecast, named: GameDate | None) -> _Entry:
    if named:  # each season of a game begins on a Monday
        return _Entry(f"Year {named.year}, {named.season}", named.day, (named.day - 1) % 7, day)
    heading = f"{day.date:%B} {day.date.year}, {day.season}"
    return _Entry(heading, day.date.day, day.date.weekday(), day)


def forecast_record(town: Town, day: Forecast) -> dict[str, object]:
    record: dict[str, object] = {
        "date": day.date.isoformat(),
        "season": day.season,
        "state": day.state.name,
        "cloud_degrees": day.cloud_degrees,
    }
    if named := game_date(town.light, day.date):
        record |= {"year": named.year, "day": named.day}
    if town.weather.schedule == "hourly":
        record["spells"] = [
            {"from_hour": spell.from_hour, "to_hour": spell.to_hour, "state": spell.state.name}
            for spell in day.spells
        ]
    return record


def calendar_lines(town: Town, zone: str, days: list[Forecast]) -> Iterator[str]:
    weather, pages = town.weather, [_entry(day, game_date(town.light, day.date)) for day in days]
    first = game_date(town.light, days[0].date) or days[0].date
    yield f"{zone}: {counted(len(days), 'day')} from {first}"
    hourly = weather.schedule == "hourly"
    width = max(len(state.name) for state in weather.states)
    for heading, grouped in groupby(pages, key=lambda entry: entry.heading):
        month = list(grouped)
        yield ""
        yield heading
        yield from _hourly_rows(month) if hourly else _weeks(month, width)
    totals: Counter[str] = Counter()
    for spell in (spell for day in days for spell in day.spells):
        totals[spell.state.name] += spell.to_hour - spell.from_hour if hourly else 1
    listed = [
        f"{state.name} {totals[state.name]:,}" for state in weather.states if totals[state.name]
    ]
    yield ""
    yield f"{'Hours' if hourly else 'Days'}: {', '.join(listed)}"


def _weeks(month: list[_Entry], width: int) -> Iterator[str]:
    cells = [""] * month[0].weekday + [f"{day.number:2} {day.forecast.state.name}" for day in month]
    rows = [_WEEKDAYS, *(cells[start : start + 7] for start in range(0, len(cells), 7))]
    for row in rows:
        yield " ".join(cell.ljust(width + 3) for cell in row).rstrip()


def _hourly_rows(month: list[_Entry]) -> Iterator[str]:
    for day in month:
        spells = day.forecast.spells
        runs = [next(same) for _, same in groupby(spells, key=lambda spell: spell.state.name)]
        yield f"{_WEEKDAYS[day.weekday]} {day.number:2}  {'  '.join(map(_spell, runs))}"


def _spell(spell: Spell) -> str:
    return f"{format_minute(spell.from_hour * 60)} {spell.state.name}"
