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
from forge.cli.wrong_call import LAST_DATE, parse_date, refusals_exit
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
    from forge.sky import forecast_for, local_date

    with refusals_exit():
        today = local_date(zone, time.time())
        first = today if start is None else parse_date(start, "--from")
        if (LAST_DATE - first).days < days - 1:
            raise Refusal("bad-date", f"the forecast would run past {LAST_DATE}", "lower --days")
    with failures_exit(), progress("Building"):
        town = compile_project(project, set(), False).bundle.town
    dates = (first + timedelta(days=number) for number in range(days))
    forecasts = [forecast_for(town.light, town.weather, zone, day) for day in dates]
    if output_format == "json":
        records = (json.dumps(forecast_record(town.weather, day)) for day in forecasts)
        typer.echo("[\n  " + ",\n  ".join(records) + "\n]")
    else:
        for line in calendar_lines(town.weather, zone, forecasts):
            say(line)
