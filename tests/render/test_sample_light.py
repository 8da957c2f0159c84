"""The sample town in its light. Each claim is also put to pictures that must fail it."""

import shutil
from functools import cache

import numpy as np
import pytest
from msgspec.structs import replace

from forge import sky
from forge.compositor.blend import tinted
from forge.compositor.cells import whole_map
from forge.compositor.full import Shot, draw_full
from forge.preview.plain import draw_plain
from forge.project import build_project
from tests.render.measures import luma, without_air
from tests.sky.yard import sky_of
from tests.support import ROOT

NIGHT_TINT = (0.5, 0.58, 0.9)


@cache
def sample():
    return build_project(ROOT).bundle


@pytest.fixture(scope="module")
def unbaked(tmp_path_factory):
    """The sample with no sun, and with added pools in place of its lamplight."""
    project = tmp_path_factory.mktemp("unbaked")
    for folder in ("recipes", "town"):
        shutil.copytree(ROOT / folder, project / folder)
    (project / "recipes/light.yaml").unlink()
    return build_project(project).bundle


def draw(bundle, clock, walker=None):
    shot = Shot("town", whole_map(bundle.town, "town"), walker)
    return draw_full(bundle, shot, sky_of(bundle.town, clock))


def untinted(bundle):
    light = bundle.town.light
    phases = [replace(phase, tint=(1, 1, 1), veil=None) for phase in light.phases]
    return replace(bundle, town=replace(bundle.town, light=replace(light, phases=phases)))


def bare_ground(bundle):
    """Cells with nothing on them, and out of every pool's reach."""
    place, side = bundle.town.maps["town"], bundle.town.tile_size
    covered = sum(layer.rows for layer in place.layers if layer.role != "ground")
    mask = (covered == 0).repeat(side, 0).repeat(side, 1)
    for pool in place.pools:
        (x, y), reach = pool.centre_px, max(pool.size_px) // 2
        mask[max(y - reach, 0) : y + reach, max(x - reach, 0) : x + reach] = False
    return mask


def kept_at_night(bundle, mask, walker=None):
    """The share of their day's luma, and of each channel, that pixels keep."""
    day, night = (draw(without_air(bundle), clock, walker)[mask] for clock in ("12:00", "22:00"))
    return luma(night).mean() / luma(day).mean(), night[:, :3].mean(0) / day[:, :3].mean(0)


def ground_is_dim(bundle):
    return 0.46 <= kept_at_night(bundle, bare_ground(bundle))[0] <= 0.69


def ground_is_blue(bundle):
    red, green, blue = kept_at_night(bundle, bare_ground(bundle))[1]
    return blue > green + 0.01 > red + 0.02


def walker_stands_out(bundle):
    bundle = without_air(bundle, pools=False)
    cell = bundle.town.maps["town"].arrival
    walker = (draw(bundle, "12:00", cell) != draw(bundle, "12:00")).any(axis=2)
    kept = kept_at_night(bundle, walker, cell)[0]
    return kept >= 0.67 and kept > kept_at_night(bundle, bare_ground(bundle))[0] + 0.01


def dusk_is_warmer(bundle):
    noon, dusk = (draw(bundle, clock)[bare_ground(bundle)].mean(0) for clock in ("12:00", "18:00"))
    return dusk[0] / dusk[2] > 1.1 * noon[0] / noon[2]


@pytest.mark.parametrize(
    "claim", [ground_is_dim, ground_is_blue, walker_stands_out, dusk_is_warmer]
)
def test_it_holds_and_an_untinted_town_fails_it(claim):
    assert claim(sample())
    assert not claim(untinted(sample()))


@pytest.mark.parametrize(("clock", "variant"), [("18:00", "dusk"), ("22:00", "night")])
def test_lit_glass_is_not_darkened(unbaked, clock, variant):
    lit = draw_plain(unbaked, "town", variant)
    town = unbaked.town
    # A haze round a flame lets the tinted ground through, so it is not glass.
    solid = unbaked.atlas * (unbaked.atlas[..., 3:] == 255)
    opaque = replace(unbaked, images=unbaked.images | {town.atlas.image: solid})
    glass = (draw_plain(opaque, "town", variant) != draw_plain(opaque, "town", "day")).any(axis=2)
    no_smoke = replace(town, air=replace(town.air, smoke=replace(town.air.smoke, puffs=0)))
    picture = draw(replace(unbaked, town=no_smoke), clock)
    assert glass.sum() > 200
    assert (picture[glass] >= lit[glass]).all()
    assert not (tinted(lit, NIGHT_TINT)[glass] >= lit[glass]).all()


def test_a_clear_summer_noon_is_the_art_wherever_there_is_no_air_or_sun(unbaked):
    art, noon = draw_plain(unbaked, "town", "day"), draw(unbaked, "12:00")
    assert np.array_equal(draw(without_air(unbaked), "12:00"), art)
    assert 0.7 < (noon == art).all(axis=2).mean() < 0.95  # the clouds are few


@pytest.mark.parametrize("clock", ["18:00", "22:00"])
def test_added_pools_never_darken(unbaked, clock):
    lit, dark = (draw(without_air(unbaked, pools=on), clock) for on in (True, False))
    assert (lit >= dark).all() and (lit > dark).any()


def test_the_noon_sun_shades_part_of_the_town_and_leaves_the_rest_as_drawn():
    art, noon = draw_plain(sample(), "town", "day"), draw(without_air(sample()), "12:00")
    shaded = (noon != art).any(axis=2)
    assert 0.05 < shaded.mean() < 0.3
    assert (luma(noon[shaded]) < luma(art[shaded])).all()


@pytest.mark.parametrize(("hour", "most"), [(17, 0.004), (20, 0.004), (6, 0.006)])
def test_the_atlas_fades_gently(hour, most):
    atlas, light = sample().atlas, sample().town.light
    mean = atlas[atlas[..., 3] > 0][:, :3].mean(axis=0)
    for season in light.seasons:
        days = [sky.light_at_minute(light, hour * 60 + n, season).day for n in range(-1, 32)]
        assert 0 < np.abs(np.diff(luma(mean * np.array(days)))).max() <= most
