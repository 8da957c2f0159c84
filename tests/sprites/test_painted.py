import hashlib
import math

import numpy as np
import pytest
from msgspec.structs import replace

from forge.compiler.sprites.built_in import BUILT_IN

FACINGS = ("south", "west", "east", "north")


@pytest.fixture(scope="module")
def default(build):
    return build()


def alpha_of(bundle, name, frame=0):
    return bundle.sprite_frames(name)[frame][..., 3].astype(int)


def colours_in(frames):
    return {tuple(pixel) for frame in frames for pixel in frame[frame[..., 3] > 0].tolist()}


def streak_degrees(alpha):
    ys, xs = np.nonzero(alpha)
    return math.degrees(math.atan(-np.polyfit(ys, xs, 1)[0]))


@pytest.mark.parametrize(
    ("name", "width", "height", "frames", "image"),
    [
        ("rain", 8, 16, 1, "town.png"),
        ("splash", 8, 8, 3, "town.png"),
        ("snow", 8, 8, 3, "town.png"),
        ("glow", 64, 64, 1, "glow.png"),
        ("cloud", 256, 256, 1, "cloud.png"),
        ("fog", 128, 64, 1, "fog.png"),
        ("smoke", 12, 12, 3, "town.png"),
        ("leaves", 4, 4, 4, "town.png"),
        ("petals", 3, 3, 3, "town.png"),
        ("fireflies", 2, 2, 1, "town.png"),
        ("walker-shadow", 12, 4, 1, "town.png"),
    ],
)
def test_every_project_has_the_sprite(default, name, width, height, frames, image):
    painted = default.sprite_frames(name)
    assert [frame.shape for frame in painted] == [(height, width, 4)] * frames
    assert len({frame.tobytes() for frame in painted if frame.any()}) == frames
    assert default.town.sprites[name].image == image
    assert not any(frame[frame[..., 3] == 0].any() for frame in painted)


def test_rain_falls_down_and_left_with_a_bright_head(default):
    alpha = alpha_of(default, "rain")
    assert streak_degrees(alpha) == pytest.approx(26.6, abs=0.4)
    assert (alpha > 0).sum(axis=1).tolist() == [1] * 16
    assert alpha[15, 0] > alpha[0, 7] > 0


def test_a_splash_spreads_for_seven_ticks(default):
    assert default.town.air.splash_ticks == [3, 2, 2]
    widths = [np.ptp(np.nonzero(alpha_of(default, "splash", frame))[1]) for frame in range(3)]
    assert widths[0] < widths[1] < widths[2]


def test_glow_is_round_and_falls_steadily(default):
    alpha = alpha_of(default, "glow")
    assert round(alpha[32, 32] / 255, 3) == 0.961 == round(alpha.max() / 255, 3)
    assert alpha[0, 0] == 0
    assert (alpha == alpha.T).all() and (alpha == alpha[::-1]).all()
    ys, xs = np.indices(alpha.shape) - 31.5
    outwards = alpha.ravel()[np.argsort((xs**2 + ys**2).ravel())]
    assert np.diff(outwards).min() > -40 and np.diff(outwards).max() <= 0
    assert {colour[:3] for colour in colours_in(default.sprite_frames("glow"))} == {(255,) * 3}


@pytest.mark.parametrize("parameters", ["{}", "{seed: 5}", "{size: [191, 100], seed: 9}"])
def test_cloud_tiles_without_a_seam_and_covers_half(build, parameters):
    alpha = alpha_of(build(f"sprites: {{cloud: {parameters}}}"), "cloud")
    assert (alpha > 0).mean() == pytest.approx(0.5, abs=0.01)
    assert alpha.max() == 110
    for lines in (alpha, alpha.T):
        assert abs(lines[0] - lines[-1]).max() <= abs(np.diff(lines, axis=0)).max() <= 56


def test_clouds_deepest_shade(default):
    deepest = alpha_of(default, "cloud").max() / 255
    assert [round(1 - deepest * opacity, 3) for opacity in (0.55, 0.8)] == [0.763, 0.655]


@pytest.mark.parametrize("cover", [0, 0.2, 0.85, 1])
def test_cover_is_the_share_in_shade(build, cover):
    alpha = alpha_of(build(f"sprites: {{cloud: {{cover: {cover}}}}}"), "cloud")
    assert (alpha > 0).mean() == pytest.approx(cover, abs=0.01 if 0 < cover < 1 else 0)


@pytest.mark.parametrize("seed", range(4))
def test_fog_thins_to_nothing_at_its_edge(build, seed):
    alpha = alpha_of(build(f"sprites: {{fog: {{seed: {seed}}}}}"), "fog")
    assert alpha.max() == 93
    assert alpha.sum() == alpha[1:-1, 1:-1].sum()


def test_the_walkers_shadow_is_forty_pixels_of_one_tone(default):
    assert colours_in(default.sprite_frames("walker-shadow")) == {(18, 17, 23, 153)}
    assert (alpha_of(default, "walker-shadow") > 0).sum(axis=1).tolist() == [8, 12, 12, 8]


def test_the_walker_walks_and_stands_every_way(default):
    frames, runs = default.sprite_frames("walker"), default.town.sprites["walker"].animations
    assert {frame.shape for frame in frames} == {(24, 16, 4)}
    assert all(frame[-1].any() for frame in frames)
    assert len({frames[runs[f"idle-{way}"][0]].tobytes() for way in FACINGS}) == 4
    for way in FACINGS:
        walk, idle = ([frames[n].tobytes() for n in runs[f"{do}-{way}"]] for do in ("walk", "idle"))
        assert (len(walk), len(set(walk)), len(idle), len(set(idle))) == (4, 3, 2, 2)


def test_parts_recolour_the_walker_and_nothing_else(build, default):
    dressed = build("sprites: {walker: {parts: {coat: [red/0, red/1, red/2]}}}")
    before, after = (colours_in(each.sprite_frames("walker")) for each in (default, dressed))
    assert after - before == {(64, 0, 0, 255), (128, 0, 0, 255), (192, 0, 0, 255)}
    assert len(before - after) == 3


def test_parameters_change_the_painting(build, default):
    bundle = build("""
        sprites:
          rain: {size: [24, 24], slant: -1, colours: [red/2], alpha: 100}
          leaves: {colours: [red/1, "00ff0080"]}
          glow: {steps: 3}
          fog: {seed: 1}
    """)
    assert streak_degrees(alpha_of(bundle, "rain")) == pytest.approx(-45)
    assert max(colours_in(bundle.sprite_frames("rain"))) == (192, 0, 0, 100)
    leaves = [max(colours_in([leaf])) for leaf in bundle.sprite_frames("leaves")]
    assert leaves == [(128, 0, 0, 255), (0, 255, 0, 128)]
    assert len(colours_in(bundle.sprite_frames("glow"))) == 3
    assert (alpha_of(bundle, "fog") != alpha_of(default, "fog")).any()


@pytest.mark.parametrize("name", BUILT_IN)
@pytest.mark.parametrize("size", [(1, 1), (2, 2), (1, 9), (9, 1), (5, 7), (33, 32), (1024, 6)])
def test_every_frame_shows_something_at_any_size(name, size):
    frames = BUILT_IN[name].paint(replace(BUILT_IN[name].settings, size=size))
    assert {frame.shape for frame in frames} == {(size[1], size[0], 4)}
    assert all(frame.any() for frame in frames) or min(size) < 3


def test_the_default_pixels_are_the_same_on_every_machine(default):
    frames = [frame for name in sorted(BUILT_IN) for frame in default.sprite_frames(name)]
    digest = hashlib.sha256(b"".join(frame.tobytes() for frame in frames)).hexdigest()
    assert digest[:16] == "cc26ee239e6165da"
