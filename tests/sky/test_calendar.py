"""A game's own calendar and pace, and phases that begin at other hours in a season."""

import json
from datetime import date

import pytest

from forge import sky
from tests.sky.yard import PHONE, sky_of, write_yard, yard
from tests.support import forge

FARM = "light: {calendar: {day_minutes: 14, season_days: 28}}"
DAY = 14 * 60


@pytest.mark.parametrize(
    ("days", "named"),
    [
        (0, "1-spring-1"),
        (27, "1-spring-28"),
        (28, "1-summer-1"),
        (111, "1-winter-28"),
        (112, "2-spring-1"),
    ],
)
def test_four_seasons_of_28_days(days, named):
    town = yard(FARM).town
    now = sky.sky_at(town, "Asia/Tokyo", (days + 0.5) * DAY)
    assert (str(sky.game_date(town.light, now.date)), now.minute) == (named, 720)
    assert now.light.season.name == named.split("-")[1]


def test_clouds_keep_real_time():
    town = yard(FARM).town
    first, second = (
        sky.air_at(town, "town", sky.sky_at(town, "UTC", DAY / 2 + later, "clear"), PHONE).clouds[0]
        for later in (0, 10)
    )
    assert abs(complex(second.x - first.x, second.y - first.y)) == pytest.approx(160, abs=1)


@pytest.mark.parametrize("start", [0, -5 * DAY, 2142857 * DAY])
def test_the_next_change_always_moves_on(start):
    town, instant, phases = yard(FARM).town, start + 10, []
    while len(phases) < 8:
        instant = sky.next_change(town, "UTC", instant)
        phases.append(sky.sky_at(town, "UTC", instant).light.phase.name)
    assert phases == [name for name in ("morning", "day", "dusk", "night") for _ in range(2)]
    assert instant - start == pytest.approx(DAY * 20.5 / 24, abs=0.01)


def test_every_minute_can_be_named():
    town, day = yard(FARM).town, date(2100, 5, 5)
    instants = [sky.instant_in(town.light, "UTC", day, minute) for minute in range(0, 1440, 7)]
    assert [sky.sky_at(town, "UTC", one).minute for one in instants] == [*range(0, 1440, 7)]


def test_the_commands_take_the_calendars_dates(tmp_path):
    project = write_yard(tmp_path, FARM)
    listed = forge("forecast", project, "--from", "1-winter-28", "--days", "2", "--format", "json")
    days = [(day["year"], day["season"], day["day"]) for day in json.loads(listed.stdout)]
    assert days == [(1, "winter", 28), (2, "spring", 1)]
    assert "Year 1, spring" in forge("forecast", project).stdout
    picture = ("render", project, "-o", tmp_path / "a.png", "--date")
    assert "2-autumn-3 12:00" in forge(*picture, "2-autumn-3").stdout
    refused = forge(*picture, "1-autumn-29")
    assert (refused.exit_code, "autumn 28" in refused.output) == (2, True)


def test_a_phase_begins_at_its_seasons_hour():
    town = yard("light: {seasons: {winter: {phases: {dusk: 15:30, night: 17:00}}}}").town
    days = date(2027, 11, 30), date(2027, 12, 1)
    assert [sky_of(town, "16:00", day=day).light.phase.name for day in days] == ["day", "dusk"]
    noon = sky.instant_of("UTC", days[1], 720)
    assert sky.next_change(town, "UTC", noon) == noon + 210 * 60


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ("{seasons: {winter: {phases: {dusk: 21:00}}}}", "in winter 'night' begins at 20:00"),
        ("{seasons: {winter: {phases: {dsk: 16:00}}}}", "did you mean 'dusk'"),
        ("{calendar: {season_days: 0}}", "the year has no days"),
    ],
)
def test_a_wrong_setting(tmp_path, settings, words):
    result = forge("build", write_yard(tmp_path, f"light: {settings}"))
    assert (result.exit_code, words in result.output) == (1, True)
