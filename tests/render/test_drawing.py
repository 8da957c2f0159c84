from datetime import date
from itertools import pairwise

import numpy as np
import pytest
from msgspec.structs import replace
from pytest import approx

from forge import sky
from forge.compositor.blend import composite, mixed
from forge.compositor.cells import whole_map
from forge.compositor.full import Shot, draw_full
from forge.preview.plain import draw_plain, draw_plain_indexed
from tests.render.measures import luma, without_air
from tests.sky.yard import CROWN, GLASS_LIT, LAWN, PHONE, ROOF, sky_of, yard

FAR_LAWN, ON_ROOF, ON_WINDOW = (350, 300), (70, 40), (88, 56)  # as [y, x]


def draw(bundle, clock="12:00", state="clear", map_name="town", later=0.0, **shot):
    shot.setdefault("view", whole_map(bundle.town, map_name))
    return draw_full(bundle, Shot(map_name, **shot), sky_of(bundle.town, clock, state, later=later))


def colour(picture, at):
    return tuple(picture[at][:3].tolist())


def test_night_tints_the_town_but_not_its_lights():
    night = draw(without_air(yard(), pools=False), "22:00")
    assert colour(night, FAR_LAWN) == (50, 93, 72)
    assert colour(night, ON_WINDOW) == GLASS_LIT


def test_a_room_follows_the_clock_and_takes_no_weather():
    bundle = yard("weather: hourly")
    room = draw(bundle, "22:00", "blizzard", "room")
    assert np.array_equal(room, draw(bundle, "22:00", "clear", "room"))
    assert (colour(room, (40, 40)), colour(room, (8, 24))) == ((50, 93, 72), (0x20, 0x28, 0x50))
    assert colour(draw(bundle, "07:00", "clear", "room"), (8, 24)) == (0xA0, 0xD0, 0xFF)


def test_a_pool_adds_its_colour_round_its_lamp():
    dark, lit = (draw(without_air(yard(), pools=on), "22:00").astype(int) for on in (False, True))
    added = (lit - dark)[124:180, 92:148, :3]
    assert added.min() == 0 and not added[0, 0].any()
    alpha = yard().sprite_frames("glow")[0][32, 44, 3]  # under the pool's column 38
    assert added[28, 38] == approx(np.array([0.7, 0.52, 0.24]) * alpha, abs=1)
    assert (lit != dark)[200:].sum() == 0


def test_cover_lies_on_the_ground_alone_and_takes_the_light():
    bundle = without_air(yard("weather: {states: [{name: drift, weights: 100, cover: snow}]}"))
    noon = draw(bundle, state="drift")
    assert (colour(noon, FAR_LAWN), colour(noon, ON_ROOF)) == ((131, 179, 115), ROOF)
    assert colour(draw(bundle, "22:00", "drift"), FAR_LAWN) == approx((65.5, 103.8, 103.5), abs=1)


def test_an_overlay_covers_everything():
    foggy = draw(without_air(yard("weather: hourly")), state="fog")
    for at, art in ((FAR_LAWN, LAWN), (ON_ROOF, ROOF)):
        expected = np.array(art) * 0.65 + np.array([0xDD, 0xDD, 0xEE]) * 0.35
        assert colour(foggy, at) == approx(expected, abs=1)


def test_a_veil_turns_green_to_orange_and_spares_glass():
    settings = "light: {phases: {dusk: {veil: {colour: ff9646, alpha: 150/255}}}}"
    dusk = draw(without_air(yard(settings), pools=False), "18:00")
    assert (colour(dusk, FAR_LAWN), colour(dusk, ON_WINDOW)) == ((191, 140, 61), GLASS_LIT)


@pytest.mark.parametrize(("state", "deepest"), [("clear", 0.763), ("overcast", 0.655)])
def test_the_deepest_cloud_shadow(state, deepest):
    shaded, bare = (draw(bundle, state=state)[100:] for bundle in (yard(), without_air(yard())))
    assert (shaded[..., 1] / bare[..., 1]).min() == approx(deepest, abs=0.01)


def test_clouds_never_dim_lit_glass():
    for later in range(0, 24, 2):
        picture = draw(yard(), "18:00", "overcast", later=later, view=(48, 80, 16, 16))
        assert (picture[..., :3] >= GLASS_LIT).all()


@pytest.mark.parametrize("day", [date(2027, 7, 15), date(2027, 7, 16), date(2027, 1, 1)])
def test_clouds_move_80_pixels_in_5_seconds(day):
    bundle, shot = yard(), Shot("town", (100, 110, 256, 256))
    pictures = [draw_full(bundle, shot, sky_of(bundle.town, day=day, later=t)) for t in (0, 5)]
    first, later = (np.fft.fft2(luma(picture)) for picture in pictures)
    match = np.fft.ifft2(later * first.conj()).real
    south, east = (
        (place + 128) % 256 - 128 for place in np.unravel_index(match.argmax(), match.shape)
    )
    assert np.hypot(east, south) == approx(80, abs=1)
    assert np.degrees(np.arctan2(-south, east)) % 360 == approx(
        sky.cloud_degrees("UTC", day), abs=1
    )


def test_the_walker_goes_behind_a_crown_and_takes_walker_light():
    bundle = without_air(yard())
    behind = draw(bundle, walker=(23, 15))
    assert (behind[240:256, 368:, :3] == CROWN).all()
    day, night, rain = (
        draw(bundle, *when, walker=(12, 20)) for when in ([], ["22:00"], ["12:00", "rain"])
    )
    body = (325, 200)
    assert colour(day, body) != LAWN and colour(rain, body) == colour(day, body)
    assert colour(night, body) == approx(day[body][:3] * (0.75, 0.79, 0.95), abs=0.5)


def test_water_moves_on_every_32_ticks_and_neighbours_differ():
    bundle, pond = without_air(yard()), (32, 192, 32, 16)
    for tick in range(0, 200, 8):
        picture = draw(bundle, later=tick / 60, view=pond)
        shallow = [colour(picture, (8, x)) == (0x40, 0x80, 0xD0) for x in (8, 24)]
        assert shallow == [(tick // 32 + x + 2 * 12) % 3 == 1 for x in (2, 3)]


@pytest.mark.parametrize(
    "view", [(0, 0, 1, 1), (37, 61, 90, 120), (83, 318, 7, 30), (300, 300, 84, 84)]
)
def test_a_view_is_that_part_of_the_whole(view):
    x, y, width, height = view
    part = np.s_[y : y + height, x : x + width]
    whole = draw(yard(), "20:10", walker=(5, 20))
    assert np.array_equal(draw(yard(), "20:10", walker=(5, 20), view=view), whole[part])
    indices, palette = draw_plain_indexed(yard(), "town", "night", view)
    assert np.array_equal(palette[indices], draw_plain(yard(), "town", "night")[part])


@pytest.mark.parametrize(
    ("settings", "clock", "state"),
    [("", "07:00", "rain"), ("", "22:00", "snow"), ("weather: hourly", "12:00", "storm")],
)
@pytest.mark.parametrize("seconds", [3, 8])
def test_a_loop_closes_without_a_jump(settings, clock, state, seconds):
    bundle = yard(settings)
    shot, now = (
        Shot("town", PHONE, (5, 20), loop_seconds=seconds),
        sky_of(bundle.town, clock, state),
    )
    first, middle, again = (
        draw_full(bundle, shot, replace(now, seconds=t)) for t in (0, 1, seconds)
    )
    assert np.array_equal(first, again) and not np.array_equal(first, middle)
    small = replace(shot, view=(200, 200, 100, 100))
    dry = sky_of(bundle.town)
    before, after = (draw_full(bundle, small, replace(dry, seconds=t)) for t in (-0.001, 0))
    assert np.abs(before.astype(int) - after).max() <= 1


def test_rain_arrives_in_one_second_and_never_by_a_jump():
    bundle = yard("light: {phases: {morning: none, dusk: none, night: none}}")
    town, shot = bundle.town, Shot("town", PHONE)
    days = [
        sky.forecast_for(town.light, town.weather, "UTC", date(2027, 4, n)) for n in range(1, 31)
    ]
    wet = next(b for a, b in pairwise(days) if (a.state.name, b.state.name) == ("clear", "rain"))
    midnight = sky.instant_of("UTC", wet.date)
    skies = [sky.sky_at(town, "UTC", midnight + frame / 120) for frame in range(-1, 125)]
    factors = [now.weather.factor for now in skies[1:]]
    assert factors[0] == 1 and factors[119] > 13 / 16 and set(factors[120:]) == {13 / 16}
    assert np.allclose(np.diff(factors[:121]), -3 / 16 / 120)
    means = [luma(draw_full(bundle, shot, now)).mean() for now in skies]
    assert np.abs(np.diff(means)).max() <= 0.02 < means[0] - means[-1]


def test_tiles_are_composited_as_the_docs_say():
    random = np.random.default_rng(5)
    beneath, above = random.integers(0, 256, (2, 256, 256, 4), np.uint8)
    beneath[..., 3] = 255
    expected = mixed(beneath[..., :3], above[..., :3], above[..., 3:])
    assert np.array_equal(composite(beneath, above)[..., :3], expected)
