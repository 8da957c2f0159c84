"""Wet ground, puddles and vivid weather."""

from datetime import date, timedelta
from itertools import pairwise

import numpy as np
import pytest

from forge import sky
from forge.compositor.full import Shot, draw_full
from tests.sky.yard import LANE, LAWN, ROOF, SUMMER, sky_of, yard

DRIZZLE = "weather: {states: [{name: drizzle, weights: 100, wet: 1, cloud_opacity: 0}]}\n"
HOURLY = "weather: {preset: hourly, vivid: true}"
CLAY_BELOW = (0x50, 0x28, 0x28)


def lane(settings, clock="12:00", day=SUMMER):
    bundle = yard(DRIZZLE + settings + LANE)
    now = sky_of(bundle.town, clock, "drizzle", day)
    return draw_full(bundle, Shot("lane", (0, 0, 192, 112)), now)[..., :3].astype(int)


@pytest.mark.parametrize("switch", ["wet: {puddles: 0}", "wet: {puddles: 0}\nseasons: true"])
def test_bare_ground_goes_one_step_down_and_the_rest_stays(switch):
    wet, dry = lane(switch), lane("")
    due = np.where((dry == ROOF).all(axis=2, keepdims=True), CLAY_BELOW, dry)
    due[48:64, 80:96] = ROOF  # the lamp
    assert (wet == due).all() and (wet[0] == LAWN).all()


def test_puddles_mirror_the_sky_on_bare_ground_alone():
    changed = (lane("wet: true") != lane("wet: {puddles: 0}")).any(axis=2)
    assert changed[16:96].sum() == changed.sum() > 200
    red, _, blue = lane("wet: true")[changed].mean(axis=0)
    assert blue > red


def test_puddles_catch_lamplight():
    lit, plain = (lane(f"wet: {{puddles: {n}}}\nlamplight: true", "22:00") for n in (1, 0))
    puddles = lit[(lit != plain).any(axis=2)]
    assert (puddles[:, 0] > puddles[:, 2] + 40).any() and (puddles[:, 2] > puddles[:, 0]).any()


def test_seasons_bring_it_but_not_onto_snow():
    winter = date(2027, 1, 15)
    assert (lane("seasons: true\nwet: false") == lane("")).all()
    assert (lane("seasons: true") == lane("wet: true")).all()
    assert (
        lane("seasons: true", day=winter) == lane("seasons: true\nwet: false", day=winter)
    ).all()


def test_the_ground_dries_for_a_while_after_rain():
    town = yard("wet: true").town
    days = [SUMMER + timedelta(number) for number in range(60)]
    states = {
        day: sky.forecast_for(town.light, town.weather, "UTC", day).state.name for day in days
    }
    after = next(b for a, b in pairwise(days) if (states[a], states[b]) == ("rain", "clear"))
    levels = [sky_of(town, clock, None, after).wetness for clock in ("00:00", "01:00", "03:00")]
    assert levels == pytest.approx([0.7, 0.45, 0])


def test_each_weather_looks_like_its_name():
    town = yard(HOURLY).town
    air = {
        state.name: sky.air_at(town, "town", sky_of(town, state=state.name), (0, 0, 640, 480))
        for state in town.weather.states
    }
    falling = {name: len(frame.stamps) for name, frame in air.items()}
    assert falling["storm"] > 2.5 * falling["rain"] and falling["thunder"] > 1.5 * falling["rain"]
    assert falling["blizzard"] > 4 * falling["snow"]
    assert air["cloudy"].clouds[0].opacity > 4 * air["clear"].clouds[0].opacity
    assert air["fog"].clouds == [] and {stamp.sprite for stamp in air["fog"].stamps} >= {"fog"}


def test_mist_holds_its_place_as_the_view_scrolls():
    bundle = yard(HOURLY + "\nair: {particles: {mist: {density: 0.4}}}")
    now, views = sky_of(bundle.town, state="fog"), [(0, 0, 300, 300), (40, 30, 300, 300)]
    first, second = (draw_full(bundle, Shot("town", view), now).astype(int) for view in views)
    assert np.abs(first[30:, 40:] - second[:-30, :-40]).max() <= 1


def test_the_forecast_stays_and_a_stated_figure_wins():
    usual, vivid = (yard(text).town.weather.states for text in ("weather: hourly", HOURLY))
    assert [(one.weights, one.hours) for one in usual] == [
        (one.weights, one.hours) for one in vivid
    ]
    own = "weather: {preset: hourly, states: [{name: snow, weights: 100, factor: 0.5}]}"
    (snow,) = yard(f"seasons: true\n{own}").town.weather.states
    assert (snow.factor, snow.cover) == (0.5, None)
