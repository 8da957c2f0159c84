import time
import zoneinfo
from datetime import UTC, date, datetime
from importlib.resources import files

import pytest

from forge import sky
from forge.sky.clock import load_zone
from tests.sky.yard import yard

LOS_ANGELES = "America/Los_Angeles"


def utc(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC).timestamp()


def changes_from(town, zone, instant, count):
    return [instant := sky.next_change(town, zone, instant) for _ in range(count)]


def test_a_server_clock_gives_the_servers_light_and_date(monkeypatch):
    server = utc("2027-07-15 15:10")  # 00:10 on the 16th in Tokyo
    device = server - 3 * 3600
    monkeypatch.setattr(time, "time", lambda: device)
    clock = sky.ServerClock("Asia/Tokyo", server, monotonic_seconds=500.0)
    town = yard().town

    now = sky.sky_at(town, clock.zone, clock.now(560.0))
    assert (now.date, now.light.phase.name, now.seconds) == (
        date(2027, 7, 16),
        "night",
        660 - 43200,
    )
    on_device = sky.sky_at(town, "Europe/London", device)
    assert (on_device.date, on_device.light.phase.name) == (date(2027, 7, 15), "day")
    assert sky.sky_at(town, clock.zone, clock.now(500 + 6 * 3600)).light.phase.name == "morning"


@pytest.mark.parametrize(
    ("zone", "day", "minute", "expected"),
    [
        (LOS_ANGELES, "2027-03-14", 119, "2027-03-14 09:59"),
        (LOS_ANGELES, "2027-03-14", 150, "2027-03-14 10:00"),  # skipped
        (LOS_ANGELES, "2027-03-14", 181, "2027-03-14 10:01"),
        (LOS_ANGELES, "2027-11-07", 90, "2027-11-07 08:30"),  # twice
        (LOS_ANGELES, "2027-11-07", 120, "2027-11-07 10:00"),
        ("America/Havana", "2023-03-12", 0, "2023-03-12 05:00"),  # a day with no midnight
        ("Australia/Lord_Howe", "2023-10-01", 135, "2023-09-30 15:30"),  # half an hour's jump
        ("Asia/Kathmandu", "2027-01-01", 0, "2026-12-31 18:15"),
        ("UTC", "1950-06-01", 60, "1950-06-01 01:00"),
    ],
)
def test_the_instant_of_a_time_on_the_clock(zone, day, minute, expected):
    assert sky.instant_of(zone, date.fromisoformat(day), minute) == utc(expected)


@pytest.mark.parametrize(
    ("midnight", "hours"),
    [("2027-03-13 08:00", 6), ("2027-03-14 08:00", 5), ("2027-11-07 07:00", 7)],
)
def test_boundaries_follow_the_clock_across_daylight_saving(midnight, hours):
    town, start = yard().town, utc(midnight)
    found = [
        (at - start) / 3600 - hours + 6 for at in changes_from(town, LOS_ANGELES, start + 5, 9)
    ]
    assert found == [6, 6.5, 9, 9.5, 17, 17.5, 20, 20.5, 24]
    dawn = start + hours * 3600
    names = [sky.light_at(town.light, LOS_ANGELES, at).phase.name for at in (dawn - 0.001, dawn)]
    assert names == ["night", "morning"]


def test_a_phase_in_the_repeated_hour_begins_once():
    light = yard("light: {phases: {morning: {from: 01:30}}}").town.light
    first = utc("2027-11-07 08:30")
    seen = [sky.light_at(light, LOS_ANGELES, first + 60 * minutes) for minutes in range(120)]
    assert {one.phase.name for one in seen} == {"morning"}
    assert [one.fade for one in seen] == [min(minutes / 30, 1) for minutes in range(120)]


def test_midnight_changes_the_date_and_season_but_not_the_phase():
    town, midnight = yard().town, utc("2027-09-01 07:00")
    before, after = (sky.sky_at(town, LOS_ANGELES, at) for at in (midnight - 0.001, midnight))
    assert (before.date, before.light.season.name) == (date(2027, 8, 31), "summer")
    assert (after.date, after.light.season.name) == (date(2027, 9, 1), "autumn")
    assert (after.light.phase.name, after.light.fade) == ("night", 1)


def test_a_fade_runs_on_past_midnight():
    town, midnight = yard("light: {phases: {night: {from: 23:50}}}").town, utc("2027-07-15 00:00")
    assert sky.light_at(town.light, "UTC", midnight + 300).fade == 0.5
    assert sky.next_change(town, "UTC", midnight + 300) == midnight + 1200


@pytest.mark.parametrize(
    ("zone", "start"),
    [
        (LOS_ANGELES, "2027-03-13 00:00"),
        (LOS_ANGELES, "2027-11-06 00:00"),
        ("America/Havana", "2023-03-11 00:00"),
        ("Pacific/Apia", "2011-12-29 00:00"),  # which went from the 29th to the 31st
    ],
)
def test_nothing_changes_before_the_next_change(zone, start):
    town = yard("weather: hourly").town

    def settled(instant):
        now = sky.sky_at(town, zone, instant)
        light, weather = now.light, now.weather
        fading = weather.fade < 1 and weather.state is not weather.before
        return now.date, light.phase.name, light.fade < 1, weather.state.name, fading

    instant = utc(start)
    for change in changes_from(town, zone, instant, 45):
        assert settled(instant) == settled((instant + change) / 2) == settled(change - 0.001)
        assert settled(change) != settled(instant)
        instant = change


def test_the_systems_zone_files_are_not_read(tmp_path):
    (tmp_path / "Asia").mkdir()
    (tmp_path / "Asia/Tokyo").write_bytes((files("tzdata") / "zoneinfo/UTC").read_bytes())
    usual = zoneinfo.TZPATH
    zoneinfo.reset_tzpath([tmp_path])
    zoneinfo.ZoneInfo.clear_cache()
    load_zone.cache_clear()
    try:
        assert sky.instant_of("Asia/Tokyo", date(2027, 1, 15), 9 * 60) == utc("2027-01-15 00:00")
    finally:
        zoneinfo.reset_tzpath(usual)
