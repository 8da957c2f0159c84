from datetime import date

import numpy as np
import pytest
from pytest import approx

from forge import sky
from tests.sky.yard import sky_of, yard


@pytest.mark.parametrize(
    ("clock", "name", "luma", "variant", "lamps"),
    [
        ("08:59", "morning", 0.961, "day", False),
        ("16:59", "day", 1.0, "day", False),
        ("19:59", "dusk", 0.826, "dusk", True),
        ("05:59", "night", 0.593, "night", True),
    ],
)
def test_the_default_phases(clock, name, luma, variant, lamps):
    light = sky_of(yard().town, clock).light
    assert (light.phase.name, light.phase.variant, light.phase.lamps) == (name, variant, lamps)
    assert sky.luma(light.day) == approx(luma, abs=0.0005)
    assert light.veil[3] == 0


def test_the_darkest_light_is_an_autumn_night():
    light = yard().town.light
    every = [sky.light_at_minute(light, m, s).day for m in range(1440) for s in light.seasons]
    assert min(every, key=sky.luma) == approx((0.5, 0.539, 0.756), abs=0.0005)


@pytest.mark.parametrize("index", range(4))
def test_a_fade_is_monotonic_and_ends_on_the_tint(index):
    light = yard().town.light
    before, phase = light.phases[index - 1], light.phases[index]
    clock = f"{phase.from_minute // 60}:00"
    days = [sky_of(yard().town, clock, later=60 * minutes).light.day for minutes in range(32)]
    assert (days[0], days[30], days[31]) == (before.tint, phase.tint, phase.tint)
    step = (np.array(phase.tint) - before.tint) / 30
    assert np.allclose(np.diff(days[:31], axis=0), step)


def test_weather_dims_the_town_but_not_walkers_or_rooms():
    night = sky_of(yard().town, "22:00", "rain")
    assert night.light.walker == approx((0.75, 0.79, 0.95))
    assert night.place_light() == approx([13 / 16 * value for value in (0.5, 0.58, 0.9)])
    assert night.place_light(outdoors=False) == (0.5, 0.58, 0.9)


def test_seasons_by_month():
    names = [
        sky.season_of(yard().town.light, date(2027, month, 1)).name[:2] for month in range(1, 13)
    ]
    assert " ".join(names) == "wi wi sp sp sp su su su au au au wi"


def test_overlay_and_cover_fade_without_passing_through_black():
    states = {state.name: state for state in yard("weather: hourly").town.weather.states}
    half = sky.weather_between(states["clear"], states["snow"], 0.5)
    assert half.cover == approx((1, 1, 1, 0.1))
    assert half.overlay == approx((0xCC / 255, 0xDD / 255, 0xEE / 255, 0.04))


def test_the_clouds_heading_turns_counter_clockwise_with_y_down():
    assert sky.cloud_velocity(yard().town.air, 90) == approx((0, -16))
    assert sky.cloud_velocity(yard().town.air, 180) == approx((-16, 0))
