"""Phase atlases, premultiplied copies and the texture atlas."""

import json

import numpy as np
import pygame
import pytest
from msgspec.structs import replace

from forge.bundle.model import Bundle
from forge.bundle.sky import Phase, Wash
from forge.export.phases import phase_atlases
from forge.export.premultiplied import premultiply
from forge.preview.plain import draw_plain
from tests.export.support import assert_same, at_tick, in_phase, python_of
from tests.support import read_picture


def swapped(bundle, atlas):
    return Bundle(bundle.town, bundle.images | {"town.png": atlas})


def with_phase(bundle, phase):
    town = replace(bundle.town, light=replace(bundle.town.light, phases=[phase]))
    atlases = phase_atlases({"summer": replace(bundle, town=town)})
    return swapped(bundle, atlases[f"phases/{phase.name}.png"])


@pytest.mark.parametrize("phase", ["morning", "day", "dusk", "night"])
def test_swapping_the_atlas_turns_day_into_the_phase(exported, phase):
    bundle = swapped(exported.bundle, read_picture(exported.out / "phases" / f"{phase}.png"))
    for name in bundle.town.maps:
        assert_same(draw_plain(bundle, name, "day"), in_phase(exported.bundle, name, phase))


def test_every_frame_of_an_animation_is_lit(harbour):
    night = swapped(harbour.bundle, read_picture(harbour.out / "phases" / "night.png"))
    expected = in_phase(at_tick(harbour.bundle, 15), "town", "night")
    assert_same(draw_plain(at_tick(night, 15), "town", "day"), expected)


def test_a_phase_of_ones_own_with_a_veil(harbour):
    phase = Phase("eclipse", 0, (0.5, 1, 0), "night", True, Wash("ff0080", 0.25))
    picture = draw_plain(with_phase(harbour.bundle, phase), "town", "day")
    assert picture[0, 0].tolist() == [97, 120, 32, 255]  # the lawn, 58a04c
    assert picture[41, 59].tolist() == [0xFF, 0xE0, 0x70, 255]  # the lamp's glass


def test_walkers_take_half_the_tint_and_rain_none(harbour):
    night = swapped(harbour.bundle, read_picture(harbour.out / "phases" / "night.png"))
    assert_same(night.sprite_frames("rain")[0], harbour.bundle.sprite_frames("rain")[0])
    expected = harbour.bundle.sprite_frames("walker")[0] * (0.75, 0.79, 0.95, 1)
    assert_same(night.sprite_frames("walker")[0], expected, slack=0.501)


@pytest.mark.parametrize("path", ["phases/night.png", "godot/town.png", "godot/phases/dusk.png"])
def test_edges_stay_extruded_and_clear_pixels_zero(harbour, path):
    atlas = read_picture(harbour.out / path)
    assert not atlas[atlas[..., 3] == 0].any()
    for x, y in (tile.at for tile in harbour.bundle.town.tiles):
        padded = np.pad(atlas[y : y + 8, x : x + 8], ((1, 1), (1, 1), (0, 0)), "edge")
        assert_same(atlas[y - 1 : y + 9, x - 1 : x + 9], padded)


def test_premultiplying_rounds_to_the_nearest():
    pixels = np.array([[[255, 128, 1, 128], [9, 9, 9, 0], [7, 8, 9, 255]]], np.uint8)
    assert premultiply(pixels).tolist() == [[[128, 64, 1, 128], [0, 0, 0, 0], [7, 8, 9, 255]]]


def test_premultiplied_copies_blend_like_the_straight_images(harbour):
    def on_grey(path, flags):
        image = pygame.image.load(path)
        screen = pygame.Surface(image.get_size(), pygame.SRCALPHA)
        screen.fill("grey50")
        screen.blit(image, special_flags=flags)
        return pygame.surfarray.array3d(screen)

    town = json.loads((harbour.out / "town.json").read_bytes())
    folder = harbour.out / town["atlas"]["premultiplied"]
    for name in [*harbour.bundle.images, "phases/night.png"]:
        blended = on_grey(folder / name, pygame.BLEND_PREMULTIPLIED)
        assert_same(blended, on_grey(harbour.out / name, 0), slack=2)
    assert (read_picture(folder / "town.png") != harbour.bundle.atlas).any()


def test_the_texture_atlas_names_every_tile_and_sprite(exported, tmp_path):
    folder, bundle = exported.alone("atlas", tmp_path), exported.bundle
    atlas = json.loads((folder / "atlas.json").read_bytes())
    image = read_picture(folder / atlas["meta"]["image"])

    def cut(name):
        x, y, width, height = atlas["frames"][name]["frame"].values()
        return image[y : y + height, x : x + width]

    for tile_id, tile in enumerate(bundle.town.tiles):
        assert_same(cut(tile.name), bundle.tile_pixels(tile_id))
    for name, sprite in bundle.town.sprites.items():
        if file := atlas["meta"]["textures"].get(name):
            assert_same(read_picture(folder / file), bundle.images[sprite.image])
        else:
            found = [cut(frame) for frame in atlas["animations"][f"/{name}"]]
            assert np.array_equal(found, bundle.sprite_frames(name))


@pytest.mark.parametrize(("variant", "tick"), [("day", 0), ("dusk", 15), ("night", 45)])
def test_the_renderer_in_the_docs_needs_only_the_bundle(exported, variant, tick):
    draw_map = python_of("any-engine.md")["draw_map"]
    for name in exported.bundle.town.maps:
        expected = draw_plain(at_tick(exported.bundle, tick), name, variant)
        assert_same(np.array(draw_map(exported.out, name, variant, tick)), expected)
