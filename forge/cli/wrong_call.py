"""Options that turn out to be wrong once they are read or the project is known: exit code 2."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import date

from forge.bundle.sky import SEASONS, Light
from forge.cli.printing import print_diagnostics
from forge.diagnostics import Refusal

# A day's sky depends on the days on both sides of it.
FIRST_DATE, LAST_DATE = date(2, 1, 1), date(9998, 12, 31)


@contextmanager
def refusals_exit() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        print_diagnostics([refusal.at(None)])
        raise SystemExit(2) from None


def parse_date(text: str, option: str) -> date:
    if found := re.fullmatch(r"([0-9]{4})-([0-9]{1,2})-([0-9]{1,2})", text.strip()):
        with suppress(ValueError):
            day = date(int(found[1]), int(found[2]), int(found[3]))
            if FIRST_DATE <= day <= LAST_DATE:
                return day
    hint = f"write a day of the calendar as YYYY-MM-DD, from {FIRST_DATE} to {LAST_DATE}"
    raise Refusal("bad-date", f"{option} '{text}' is not a date", hint)


def parse_day(text: str, option: str, light: Light) -> date:
    """A date, or on a game's own calendar one such as 1-winter-5."""
    from forge.sky.calendar import GameDate, date_of, game_date, last_day, season_days

    if not (lengths := season_days(light)):
        return parse_date(text, option)
    found = re.fullmatch(r"([0-9]{1,7})-([a-z]+)-([0-9]{1,4})", text.strip().lower())
    last = game_date(light, last_day(light))
    for season, length in zip(SEASONS, lengths, strict=True):
        if last and found and found[2] == season:
            named = GameDate(int(found[1]), season, int(found[3]))
            if 1 <= named.year <= last.year and 1 <= named.day <= length:
                return date_of(light, named)
    days = ", ".join(f"{season} {length}" for season, length in zip(SEASONS, lengths, strict=True))
    hint = f"write YEAR-SEASON-DAY, such as {game_date(light, date(1970, 1, 1))}; days: {days}"
    raise Refusal("bad-date", f"{option} '{text}' is not on this project's calendar", hint)


def parse_numbers(text: str, option: str, form: str) -> list[int]:
    """`form` is what the help shows, such as X,Y."""
    parts = re.split(r"\s*[,x]\s*|\s+", text.strip().strip("[]"))
    if len(parts) != len(form.split(",")) or not all(re.fullmatch("[0-9]{1,9}", p) for p in parts):
        raise Refusal(
            "bad-option", f"{option} '{text}' is not {form}", "give whole numbers, from 0"
        )
    return [int(part) for part in parts]
