"""A forecast as a calendar for people and as records for programs."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from forge.bundle.clock_time import format_minute
from forge.bundle.sky import Weather
from forge.diagnostics import counted
from forge.sky import Forecast, Spell

_WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")


def forecast_record(weather: Weather, day: Forecast) -> dict[str, object]:
    record: dict[str, object] = {
        "date": day.date.isoformat(),
        "season": day.season,
        "state": day.state.name,
        "cloud_degrees": day.cloud_degrees,
    }
    if weather.schedule == "hourly":
        record["spells"] = [
            {"from_hour": spell.from_hour, "to_hour": spell.to_hour, "state": spell.state.name}
            for spell in day.spells
        ]
    return record


def calendar_lines(weather: Weather, zone: str, days: list[Forecast]) -> Iterator[str]:
    yield f"{zone}: {counted(len(days), 'day')} from {days[0].date}"
    hourly = weather.schedule == "hourly"
    width = max(len(state.name) for state in weather.states)
    for _, grouped in groupby(days, key=lambda day: (day.date.year, day.date.month)):
        month = list(grouped)
        yield ""
        yield f"{month[0].date:%B} {month[0].date.year}, {month[0].season}"
        yield from _hourly_rows(month) if hourly else _weeks(month, width)
    totals: Counter[str] = Counter()
    for spell in (spell for day in days for spell in day.spells):
        totals[spell.state.name] += spell.to_hour - spell.from_hour if hourly else 1
    listed = [
        f"{state.name} {totals[state.name]:,}" for state in weather.states if totals[state.name]
    ]
    yield ""
    yield f"{'Hours' if hourly else 'Days'}: {', '.join(listed)}"


def _weeks(month: list[Forecast], width: int) -> Iterator[str]:
    cells = [""] * month[0].date.weekday() + [f"{day.date.day:2} {day.state.name}" for day in month]
    rows = [_WEEKDAYS, *(cells[start : start + 7] for start in range(0, len(cells), 7))]
    for row in rows:
        yield " ".join(cell.ljust(width + 3) for cell in row).rstrip()


def _hourly_rows(month: list[Forecast]) -> Iterator[str]:
    for day in month:
        runs = [next(same) for _, same in groupby(day.spells, key=lambda spell: spell.state.name)]
        yield f"{_WEEKDAYS[day.date.weekday()]} {day.date.day:2}  {'  '.join(map(_spell, runs))}"


def _spell(spell: Spell) -> str:
    return f"{format_minute(spell.from_hour * 60)} {spell.state.name}"
