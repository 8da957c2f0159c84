"""forge forecast"""

import json
import time
from datetime import timedelta
from pathlib import Path

import click

from forge.cli.options import format_option, number_option, project_argument
from forge.cli.printing import failures_exit, say
from forge.cli.progress import progress
from forge.cli.wrong_call import LAST_DATE, parse_date, refusals_exit
from forge.diagnostics import Refusal

_MOST_DAYS = 36_600


@click.command()
@project_argument
@click.option("--zone", default="UTC", metavar="ZONE", help="An IANA time zone, as Europe/London.")
@click.option("--from", "start", metavar="YYYY-MM-DD", help="Default: today in that zone.")
@number_option("--days", 1, _MOST_DAYS, "How many.", default=14)
@format_option(["text", "json"], "A calendar, or a list for programs.")
def forecast(project: Path, zone: str, start: str | None, days: int, output_format: str) -> None:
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
        click.echo("[\n  " + ",\n  ".join(records) + "\n]")
    else:
        for line in calendar_lines(town.weather, zone, forecasts):
            say(line)
