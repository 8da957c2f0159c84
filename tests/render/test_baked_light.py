"""How the sun's and the lamps' light tiles show."""

from datetime import date
from itertools import pairwise

import numpy as np
import pytest
from msgspec.structs import replace
from pytest import approx

from forge import sky
from forge.compositor import scenery
from forge.compositor.cells import whole_map
from forge.compositor.full import Shot, draw_full
from forge.compositor.lighting import Lighting
from forge.compositor.sampling import Sampler
from forge.preview.plain import draw_plain
from tests.render.measures import without_air
from tests.sky import lit_yard as lit
from tests.sky.lit_yard import lit_yard
from tests.sky.yard import GLASS_LIT, LAWN, SUMMER, sky_of, yard

NIGHT, DUSK = np.array((0.5, 0.58, 0.9)), np.array((1, 0.78, 0.61))
GRASS, GRASS_SHADED = np.array(LAWN), np.array(LAWN) // 2
UNDER_FLAME = GRASS * lit.FLAME_RGB / 255 * lit.BRIGHTNESS
OPEN_CELL = (20, 20)


def draw(clock, state="clear", map_name="town", bundle=None, day=SUMMER, later=0.0, **shot):
    bundle = bundle or without_air(lit_yard())
    shot.setdefault("view", whole_map(bundle.town, map_name))
    return draw_full(bundle, Shot(map_name, **shot), sky_of(bundle.town, clock, state, day, later))


def middle(cell):
    return cell[0] * 16 + 8, cell[1] * 16 + 8


def at(picture, cell):
    x, y = middle(cell)
    return picture[y, x, :3].tolist()


def near(levels):
    return approx(list(levels), abs=0.501)


def test_at_clear_noon_shadow_is_the_twin_and_all_else_is_unchanged():
    wanted = draw_plain(yard(), "town", "day").copy()
    wanted[160:176, 160:176, :3] = wanted[160:176, 192:200, :3] = GRASS_SHADED
    assert np.array_equal(draw("12:00"), wanted)


def test_shade_has_its_own_tint_and_takes_the_season():
    autumn = draw("18:00", day=date(2027, 10, 15))
    cast = np.array((1, 0.93, 0.84))
    assert at(autumn, lit.DUSK_CELL) == near(GRASS_SHADED * lit.DUSK_SHADE * cast)
    assert at(autumn, lit.NOON_CELL) == near(GRASS * DUSK * cast)


def test_shadows_fade_from_phase_to_phase():
    halfway = draw("17:15")
    light = ((1 + DUSK) / 2 + (1 + np.array(lit.DUSK_SHADE)) / 2) / 2
    wanted = near((GRASS + GRASS_SHADED) / 2 * light)
    assert at(halfway, lit.NOON_CELL) == wanted
    assert at(halfway, lit.DUSK_CELL) == wanted


def test_weather_weakens_the_sun():
    assert at(draw("12:00", "overcast"), lit.NOON_CELL) == near((GRASS + GRASS_SHADED) / 2 * 0.9)
    assert at(draw("12:00", "rain"), lit.NOON_CELL) == near(GRASS * 13 / 16)


def test_a_cloud_leaves_a_shadow_as_it_is():
    pictures = [draw("12:00", bundle=lit_yard(), later=later) for later in range(0, 40, 4)]
    assert {tuple(at(picture, lit.NOON_CELL)) for picture in pictures} == {tuple(GRASS_SHADED)}
    assert len({tuple(at(picture, lit.DUSK_CELL)) for picture in pictures}) > 1


def test_a_patch_of_sun_brightens_a_room():
    assert at(draw("12:00", map_name="room"), lit.ROOM_CELL) == [200, 240, 80]
    assert at(draw("12:00", "rain", "room"), lit.ROOM_CELL) == list(LAWN)


def test_lamplight_multiplies_the_art_and_replaces_the_pools():
    night = draw("22:00")
    assert at(night, lit.LAMP_CELL) == near(UNDER_FLAME)
    ember = NIGHT * 0.6 + np.array(lit.EMBER_RGB) / 255 * lit.BRIGHTNESS
    assert at(night, lit.EVENING_CELL) == near(GRASS * ember)
    assert at(night, (7, 10)) == near(GRASS * NIGHT)
    assert at(night, lit.WINDOW_CELL) == list(GLASS_LIT)


def test_light_above_white_is_clamped():
    bundle = without_air(lit_yard())
    bright = replace(bundle.town, lamplight=replace(bundle.town.lamplight, brightness=2.0))
    assert at(draw("22:00", bundle=replace(bundle, town=bright)), lit.LAMP_CELL) == [200, 255, 64]


def test_lamps_come_on_gradually_and_stay_until_it_is_nearly_light():
    town = lit_yard().town
    clocks = ["16:59", "17:00", "17:15", "17:30", "05:59", "06:20", "06:27", "06:30"]
    lights = [sky.map_light_at(town, "town", sky_of(town, clock)) for clock in clocks]
    assert [sum(light.lit.values()) for light in lights] == approx([0, 0, 0.5, 1, 1, 1, 0.4, 0])
    strengths = [light.lamps.strength if light.lamps else 0 for light in lights]
    assert strengths == approx([0, 0, 0.109, 0.434, 1, 0.405, 0.076, 0], abs=0.001)
    assert at(draw("17:15"), lit.LANTERN_CELL) == approx([217, 146, 99], abs=1)


@pytest.mark.parametrize(
    ("clock", "up"), [("18:00", True), ("23:29", True), ("23:30", False), ("06:10", False)]
)
def test_bedtime_lasts_until_the_lamps_go_off(clock, up):
    picture = draw(clock)
    assert (at(picture, lit.EVENING_CELL) != at(picture, OPEN_CELL)) == up
    assert (at(picture, lit.WINDOW_CELL) == list(GLASS_LIT)) == up
    assert at(picture, lit.LANTERN_CELL) == list(GLASS_LIT)


def test_bedtime_is_a_change():
    late = sky.instant_of("UTC", SUMMER, 23 * 60)
    assert sky.next_change(lit_yard().town, "UTC", late) == late + 1800


def test_a_window_that_stays_dark_is_lit_only_in_the_plain_picture():
    bundle = without_air(lit_yard())
    street = bundle.town.maps["town"]
    street = replace(street, lit=[replace(cell, goes_out="always") for cell in street.lit])
    bundle = replace(bundle, town=replace(bundle.town, maps={"town": street}))
    assert at(draw("22:00", bundle=bundle), lit.LANTERN_CELL) != list(GLASS_LIT)
    assert np.array_equal(draw_plain(bundle, "town", "night"), draw_plain(yard(), "town", "night"))


def test_a_fire_flickers_within_the_flash_limit_and_loops():
    def fire(seconds, **shot):
        view = (*middle(lit.FIRE_CELL), 1, 1)
        return tuple(draw("22:00", later=seconds, view=view, **shot)[0, 0].tolist())

    shown = [fire(tick / 12) for tick in range(48)]
    assert len(set(shown)) == 2
    changes = [one != other for one, other in pairwise(shown)]
    assert max(sum(changes[start : start + 12]) for start in range(36)) <= 4
    assert len({fire(step / 4, reduce_motion=True) for step in range(16)}) == 1
    laps = [[fire(lap + step / 4, loop_seconds=3) for step in range(12)] for lap in (0, 3)]
    assert laps[0] == laps[1] and len(set(laps[0])) == 2


def test_a_veil_spares_lamplit_ground():
    night = draw("22:00", bundle=without_air(lit_yard(lit.VEILED)))
    assert at(night, lit.LAMP_CELL) == near(UNDER_FLAME)
    assert at(night, OPEN_CELL) != near(GRASS * NIGHT)


def test_no_sunset_season_or_bedtime_reaches_a_cave():
    for clock in ("06:10", "12:00", "17:15", "01:00"):
        cave = draw(clock, map_name="cave", day=date(2027, 10, 15))
        assert at(cave, (3, 2)) == near(GRASS * lit.CAVE_TINT)
        assert at(cave, lit.ROOM_CELL) == near(UNDER_FLAME)
        assert at(cave, (1, 0)) == at(draw(clock, map_name="room"), (1, 0))


def test_a_light_of_its_own_needs_no_baked_light():
    bundle = without_air(yard())
    street = replace(bundle.town.maps["town"], light=bundle.town.light.phases[-1])
    own = replace(bundle, town=replace(bundle.town, maps={"town": street}))
    assert np.array_equal(draw("12:00", bundle=own), draw("22:00", bundle=bundle))
    assert np.array_equal(draw_plain(own, "town", "day"), draw_plain(bundle, "town", "night"))


def test_the_light_at_a_point():
    bundle = lit_yard()

    def light(clock, x, y):
        return sky.light_at_point(bundle, "town", sky_of(bundle.town, clock), x, y)

    step = [level / 255 for level in bytes.fromhex(bundle.town.shadows.off_ramp)]
    assert light("12:00", 199.9, 165) == sky.PointLight(tuple(step), 1, 0)
    assert light("12:00", 200, 165) == light("12:00", -220, 165) == sky.PointLight((1, 1, 1), 0, 0)
    lamplit = light("22:00", *middle(lit.LAMP_CELL))
    assert (*lamplit.walker, lamplit.lamp) == approx((1.25, 1, 0.5, 1))


@pytest.mark.parametrize(("clock", "cell"), [("12:00", lit.NOON_CELL), ("22:00", lit.LAMP_CELL)])
def test_a_walker_takes_the_light_at_its_feet(clock, cell):
    bundle, (x, y) = lit_yard(), middle(cell)
    factors = sky.light_at_point(bundle, "town", sky_of(bundle.town, clock), x, y).walker
    assert factors != sky_of(bundle.town, clock).light.walker
    unlit = np.array(at(draw("12:00", walker=OPEN_CELL), OPEN_CELL))
    assert at(draw(clock, walker=cell), cell) == near(np.minimum(unlit * factors, 255))


def test_views_batches_and_samples_agree(monkeypatch):
    bundle = without_air(lit_yard())
    whole = draw("17:20", reduce_motion=True)
    monkeypatch.setattr(scenery, "_BATCH_PIXELS", 512)
    view = (165, 150, 40, 55)
    assert np.array_equal(draw("17:20", reduce_motion=True, view=view), whole[150:205, 165:205])
    lighting = Lighting.under(bundle.town, "town", sky_of(bundle.town, "17:20"))
    sampled = Sampler(bundle, "town").picture(view, 3, lighting, lights_on=True)
    assert np.array_equal(sampled, whole[150:205:3, 165:205:3])
