import json
import os
import subprocess
import sys
from collections import Counter
from datetime import date, timedelta
from hashlib import sha256
from itertools import groupby, pairwise

import pytest

from forge import sky
from tests.sky.yard import write_yard, yard
from tests.support import forge

LOS_ANGELES = "America/Los_Angeles"
YEAR = [date(2027, 1, 1) + timedelta(days=number) for number in range(365)]
TABLE_2027 = {
    "spring": {"clear": 53, "overcast": 22, "rain": 17},
    "summer": {"clear": 61, "overcast": 12, "rain": 13, "heavy_rain": 6},
    "autumn": {"clear": 40, "overcast": 30, "rain": 17, "heavy_rain": 4},
    "winter": {"clear": 36, "overcast": 29, "snow": 25},
}


def year_of(town, zone=LOS_ANGELES):
    return [sky.forecast_for(town.light, town.weather, zone, day) for day in YEAR]


@pytest.mark.parametrize("machine_zone", ["UTC", "Pacific/Kiritimati", "Pacific/Pago_Pago"])
def test_the_2027_table_whatever_the_machines_zone(tmp_path, machine_zone):
    words = ["--zone", LOS_ANGELES, "--from", "2027-01-01", "--days", "365", "--format", "json"]
    command = [sys.executable, "-m", "forge", "forecast", write_yard(tmp_path), *words]
    days = json.loads(subprocess.check_output(command, env=os.environ | {"TZ": machine_zone}))
    counts = {s: Counter(day["state"] for day in days if day["season"] == s) for s in TABLE_2027}
    assert counts == TABLE_2027
    assert list(days[0]) == ["date", "season", "state", "cloud_degrees"]
    assert (days[0]["date"], round(days[0]["cloud_degrees"], 2)) == ("2027-01-01", 215.16)


def test_wet_spells_of_2027():
    wet = [day.state.name in ("rain", "heavy_rain", "snow") for day in year_of(yard().town)]
    lengths = Counter(len(list(run)) for is_wet, run in groupby(wet) if is_wet)
    assert (sum(wet), lengths) == (82, {1: 50, 2: 13, 3: 2})


def test_london_agrees_on_eight_days_of_thirty():
    both = zip(year_of(yard().town), year_of(yard().town, "Europe/London"), strict=True)
    assert sum(here.state == there.state for here, there in list(both)[:30]) == 8


def test_hourly_draws_follow_their_hashes_and_fill_the_day():
    town = yard("weather: hourly").town
    seen = set()
    for day in year_of(town):
        assert (day.spells[0].from_hour, day.spells[-1].to_hour) == (0, 24)
        assert all(one.to_hour == after.from_hour for one, after in pairwise(day.spells))
        lots = [state for state in town.weather.states for _ in range(state.weights.of(day.season))]
        for number, spell in enumerate(day.spells):
            digest = sha256(f"{LOS_ANGELES}|{day.date}|{number}".encode()).digest()
            assert spell.state == lots[int(digest[:4].hex(), 16) % 100]
            hours = range(spell.state.hours[0], spell.state.hours[1] + 1)
            assert spell.to_hour == min(spell.from_hour + hours[digest[4] % len(hours)], 24)
            seen.add(spell.state.name)
    assert len(seen) == 9


def test_the_south_has_its_snow_in_july():
    snowy = {
        d.date.month
        for d in year_of(yard("light: {hemisphere: south}").town)
        if d.state.name == "snow"
    }
    assert snowy == {6, 7, 8}


def test_the_calendar_puts_days_under_their_weekdays(tmp_path):
    words = ["--zone", LOS_ANGELES, "--from", "2027-02-26", "--days", "5"]
    lines = forge("forecast", write_yard(tmp_path), *words).stdout.splitlines()
    assert lines[2] == "February 2027, winter"
    assert lines[4].index("26 ") == lines[3].index("Fri")
    assert "March 2027, spring" in lines
    assert lines[-1].startswith("Days: ")


def test_an_hourly_forecast_lists_spells(tmp_path):
    words = ["forecast", write_yard(tmp_path, "weather: hourly"), "--from", "2027-04-01"]
    for day in json.loads(forge(*words, "--format", "json").stdout):
        (noon,) = (spell for spell in day["spells"] if spell["from_hour"] <= 12 < spell["to_hour"])
        assert day["state"] == noon["state"]
    assert "Thu  1  00:00 " in forge(*words).stdout


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["--zone", "america/los_angeles"], "did you mean 'America/Los_Angeles'?"),
        (["--zone", "New York"], "did you mean 'America/New_York'?"),
        (["--zone", "../../etc"], "no time zone"),
        (["--zone", ""], "no time zone"),
        (["--from", "2027-02-29"], "is not a date"),
        (["--from", "0001-01-01"], "is not a date"),
        (["--from", "9998-12-30", "--days", "3"], "lower --days"),
    ],
)
def test_a_wrong_call_is_explained(tmp_path, words, said):
    result = forge("forecast", write_yard(tmp_path), *words)
    assert (result.exit_code, result.stdout) == (2, "")
    assert said in result.stderr
