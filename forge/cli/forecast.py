"""`forge forecast`."""

import json
import time
from datetime import timedelta
from enum import StrEnum
from typing import Annotated

import typer

from forge.cli.options import HERE, ProjectArgument
from forge.cli.printing import failures_exit, say
from forge.cli.progress import progress
from forge.cli.wrong_call import LAST_DATE, parse_date, refusals_exit
from forge.diagnostics import Refusal

_MOST_DAYS = 36_600


class Format(StrEnum):
    text = "text"
    json = "json"


def forecast(
    project: ProjectArgument = HERE,
    zone: Annotated[
        str,
        typer.Option("--zone", metavar="ZONE", help="An IANA time zone, such as Europe/London."),
    ] = "UTC",
    start: Annotated[
        str | None,
        typer.Option("--from", metavar="YYYY-MM-DD", help="Default: today in that zone."),
    ] = None,
    days: Annotated[int, typer.Option(min=1, max=_MOST_DAYS, metavar="N", help="How many.")] = 14,
    output_format: Annotated[
        Format, typer.Option("--format", help="A calendar, or a list for programs.")
    ] = Format.text,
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
    if output_format == Format.json:
        records = (json.dumps(forecast_record(town.weather, day)) for day in forecasts)
        typer.echo("[\n  " + ",\n  ".join(records) + "\n]")
    else:
        for line in calendar_lines(town.weather, zone, forecasts):
            say(line)
