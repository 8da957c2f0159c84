"""forge forecast"""

import json
import time
from datetime import timedelta
from pathlib import Path
from typing import Annotated, Literal

import typer

from forge.cli.options import Project, number, option
from forge.cli.printing import failures_exit, say
from forge.cli.progress import progress
from forge.cli.wrong_call import LAST_DATE, parse_day, refusals_exit
from forge.diagnostics import Refusal

_MOST_DAYS = 36_600


def forecast(
    project: Project = Path(),
    zone: Annotated[str, option("--zone", "ZONE", "An IANA time zone, as Europe/London.")] = "UTC",
    start: Annotated[
        str | None, option("--from", "YYYY-MM-DD", "Default: today in that zone.")
    ] = None,
    days: Annotated[int, number("--days", 1, _MOST_DAYS, "How many.")] = 14,
    output_format: Annotated[
        Literal["text", "json"], option("--format", None, "A calendar, or a list for programs.")
    ] = "text",
) -> None:
    """List the weather that every player in a time zone will see."""
    from forge.cli.forecast_text import calendar_lines, forecast_record
    from forge.compiler.pipeline import compile_project
    from forge.sky import forecast_for, game_date, local_date
    from forge.sky.calendar import FIRST_DAY, last_day

    with refusals_exit():
        today = local_date(zone, time.time())
    with failures_exit(), progress("Building"):
        town = compile_project(project, set(), False).town
    light = town.light
    first, last = (FIRST_DAY, last_day(light)) if light.calendar else (today, LAST_DATE)
    with refusals_exit():
        first = first if start is None else parse_day(start, "--from", light)
        if (last - first).days < days - 1:
            message = f"the forecast would run past {game_date(light, last) or last}"
            raise Refusal("bad-date", message, "lower --days")
    dates = (first + timedelta(days=number) for number in range(days))
    forecasts = [forecast_for(town.light, town.weather, zone, day) for day in dates]
    if output_format == "json":
        records = (json.dumps(forecast_record(town, day)) for day in forecasts)
        typer.echo("[\n  " + ",\n  ".join(records) + "\n]")
    else:
        for line in calendar_lines(town, zone, forecasts):
            say(line)
