import math
from datetime import date
from itertools import groupby, pairwise

import pytest
from pytest import approx

from forge import sky
from forge.sky.stamp import overlaps
from tests.sky.yard import PHONE, SUMMER, sky_of, yard

WHOLE = (0, 0, 384, 384)
SPRING, AUTUMN = date(2027, 4, 15), date(2027, 10, 15)
FLASHING = "weather: {preset: hourly, flashes: {per_second: 3}}"


def stamps(sprite, now, town=None, view=PHONE, **options):
    air = sky.air_at(town or yard().town, "town", now, view, **options)
    return [stamp for stamp in air.stamps if stamp.sprite == sprite]


def steps(state, seconds=1, town=None):
    return [sky_of(town or yard().town, state=state, later=n / 120) for n in range(120 * seconds)]


@pytest.mark.parametrize(
    ("state", "reduced", "count"),
    [("rain", False, 15), ("heavy_rain", False, 37), ("rain", True, 5), ("heavy_rain", True, 12)],
)
def test_every_frame_has_its_drops_at_whole_pixels(state, reduced, count):
    for now in steps(state):
        drops = stamps("rain", now, view=(33, 7, 165, 358), reduce_motion=reduced)
        assert len(drops) == count
        assert all(type(drop.x) is int and type(drop.y) is int for drop in drops)


@pytest.mark.parametrize(("reduced", "speed"), [(False, 868), (True, 434)])
def test_rain_falls_down_and_left(reduced, speed):
    frames = [stamps("rain", now, reduce_motion=reduced)[0] for now in steps("rain", 3)]
    moves = [(b.x - a.x, b.y - a.y) for a, b in pairwise(frames)]
    moves = [move for move in moves if math.hypot(*move) < 10]  # the rest wrap, or start anew
    east, south = (120 * sum(axis) / len(moves) for axis in zip(*moves, strict=True))
    assert len(moves) > 330
    assert math.hypot(east, south) == approx(speed, rel=0.01)
    assert math.degrees(math.atan2(-east, south)) == approx(26.6, abs=0.5)


def test_a_splash_lasts_three_two_and_two_ticks_where_its_drop_landed():
    town = yard("air: {particles: {rain: {budget: 1}}}").town
    history = [
        (stamps("rain", now, town), stamps("splash", now, town)) for now in steps("rain", 3, town)
    ]
    landed = [(was, now) for was, now in pairwise(history) if now[1] and not was[1]]
    assert len(landed) >= 5
    for ((drop,), _), (_, (splash,)) in landed:
        assert (drop.x - splash.x) % 165 <= 4 and (splash.y - drop.y - 4) % 358 <= 7
    runs = [
        (frame, len(list(run)))
        for frame, run in groupby(s[0].frame if s else None for _, s in history)
    ]
    assert {run for run in runs[4:-4] if run[0] is not None} == {(0, 6), (1, 4), (2, 4)}


def test_splashes_keep_off_the_house():
    house = (32, 48, 64, 48)
    near = [
        s
        for now in steps("heavy_rain", 6)[::7]
        for s in stamps("splash", now, view=(16, 32, 96, 80))
    ]
    assert len(near) > 30
    assert not [s for s in near if overlaps((s.x, s.y, 8, 8), house)]


@pytest.mark.parametrize(
    ("sprite", "clock", "day", "count"),
    [
        ("leaves", "12:00", AUTUMN, 14),
        ("leaves", "20:15", AUTUMN, 7),
        ("leaves", "22:00", AUTUMN, 0),
        ("leaves", "12:00", SPRING, 0),
        ("petals", "12:00", SPRING, 14),
        ("petals", "22:00", SPRING, 0),
        ("fireflies", "22:00", SUMMER, 10),
        ("fireflies", "18:00", SUMMER, 0),
        ("fog", "07:00", SUMMER, 1),
        ("fog", "12:00", SUMMER, 0),
        ("smoke", "12:00", SUMMER, 3),
        ("rain", "12:00", SUMMER, 0),
    ],
)
def test_what_is_in_the_air(sprite, clock, day, count):
    assert len(stamps(sprite, sky_of(yard().town, clock, day=day))) == count


def test_fireflies_breathe_inside_their_rectangle():
    moments = [sky_of(yard().town, "22:00", later=n / 3) for n in range(90)]
    flies = [fly for now in moments for fly in stamps("fireflies", now)]
    assert all(16 <= fly.x <= 78 and 224 <= fly.y <= 270 and fly.added for fly in flies)
    assert min(fly.alpha for fly in flies) < 0.05 < 0.95 < max(fly.alpha for fly in flies)


def test_smoke_is_last_and_changes_frame_every_forty_ticks():
    town = yard().town
    airs = [sky.air_at(town, "town", now, PHONE) for now in steps("rain", 4)[::2]]
    assert {air.stamps[-1].sprite for air in airs} == {"smoke"}
    assert [air.stamps[-3].frame for air in airs] == [tick // 40 % 3 for tick in range(240)]


def test_the_walkers_frames():
    town = yard().town
    runs = town.sprites["walker"].animations
    for tick in range(100):
        assert sky.walker_frame(town, "walk-east", tick / 60) == runs["walk-east"][tick // 4 % 4]
        assert sky.walker_frame(town, "idle-west", tick / 60) == runs["idle-west"][tick // 24 % 2]


@pytest.mark.parametrize(("clock", "day"), [("07:00", AUTUMN), ("22:00", SUMMER)])
def test_reduce_motion_stills_the_air(clock, day):
    town = yard().town
    first, later = (sky_of(town, clock, day=day, later=seconds) for seconds in (0, 3.3))
    still = sky.air_at(town, "town", first, WHOLE, reduce_motion=True)
    assert len(still.stamps) > 10
    assert still == sky.air_at(town, "town", later, WHOLE, reduce_motion=True)
    assert sky.air_at(town, "town", first, WHOLE) != sky.air_at(town, "town", later, WHOLE)


def test_counts_stop_at_the_budget():
    town = yard("weather: hourly").town
    assert len(stamps("rain", sky_of(town, state="storm"), town)) == 185
    assert len(stamps("rain", sky_of(town, state="storm"), town, (0, 0, 640, 480))) == 200
    assert len(stamps("snow", sky_of(town, state="blizzard"), town, WHOLE)) == 150
    assert len(stamps("rain", sky_of(town, state="storm"), town, (0, 0, 1280, 480))) == 400


def test_snow_holds_its_place_while_the_view_scrolls():
    now = sky_of(yard().town, state="snow")
    here, there = (set(stamps("snow", now, view=(x, 0, 165, 358))) for x in (0, 20))
    assert {flake for flake in here if flake.x >= 20} <= there
    assert here != there


@pytest.mark.parametrize(
    ("settings", "state", "reduced", "count"),
    [
        ("weather: hourly", "thunder", False, 0),
        (FLASHING, "thunder", False, 6),
        (FLASHING, "storm", False, 6),
        (FLASHING, "rain", False, 0),
        (FLASHING, "thunder", True, 0),
    ],
)
def test_flashes_in_two_seconds(settings, state, reduced, count):
    town = yard(settings).town
    alphas = [
        sky.air_at(town, "town", now, (0, 0, 8, 8), reduced).flash[3]
        for now in steps(state, 2, town)
    ]
    assert sum(after > before for before, after in pairwise(alphas)) == count


def test_a_room_has_no_air():
    town = yard(FLASHING).town
    air = sky.air_at(
        town, "room", sky_of(town, state="storm", day=AUTUMN, later=0.2), (0, 0, 64, 48)
    )
    assert (air.clouds, air.stamps, air.flash[3]) == ([], [], 0)


def test_clouds_leave_with_the_light():
    town = yard().town
    for clock, state, opacity in [
        ("12:00", "clear", 0.55),
        ("12:00", "overcast", 0.8),
        ("20:15", "clear", 0.275),
    ]:
        (cloud,) = sky.air_at(town, "town", sky_of(town, clock, state), PHONE).clouds
        assert cloud.opacity == approx(opacity)
    assert sky.air_at(town, "town", sky_of(town, "22:00"), PHONE).clouds == []
