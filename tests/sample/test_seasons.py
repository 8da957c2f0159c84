import numpy as np
import pytest

from forge.compositor.cells import tile_corners

BLOSSOM = (0xFB, 0xCF, 0xD2, 0xFF)


def art_of(sample, name, season):
    """All the pixels of a recipe's tile."""
    town = sample.bundle.town
    atlas = sample.bundle.atlas_as(town.seasons.get(season, {}))
    own = tile_corners(town)[[tile.recipe_name == name for tile in town.tiles]]
    return np.array([atlas[y : y + 16, x : x + 16] for x, y in own]).reshape(-1, 4)


def opaque_px(sample, name, season):
    return (art_of(sample, name, season)[:, 3] == 255).sum()


@pytest.mark.parametrize("tree", ["oak", "maple", "beech", "cherry", "apple", "willow"])
def test_a_broadleaved_tree_is_bare_in_winter(sample, tree):
    assert 0 < opaque_px(sample, tree, "winter") < 0.6 * opaque_px(sample, tree, "summer")


@pytest.mark.parametrize("tree", ["cherry", "apple"])
def test_a_fruit_tree_blossoms_in_spring_alone(sample, tree):
    year = ("spring", "summer", "autumn", "winter")
    in_flower = [one for one in year if (art_of(sample, tree, one) == BLOSSOM).all(axis=1).any()]
    assert in_flower == ["spring"]


def test_nothing_that_blocks_the_way_vanishes(sample, town):
    props = {tile.recipe_name for tile in town.tiles if tile.kind == "prop"}
    assert {"pumpkin", "sunflowers"} <= props
    for season in town.seasons:
        assert [name for name in props if not opaque_px(sample, name, season)] == []


def test_the_light_is_baked_anew_for_winter_alone(town):
    relit = [season for season, images in town.seasons.items() if town.sun.image in images]
    assert relit == ["winter"]


def test_no_bloom_hangs_from_the_terrace_in_winter(sample):
    summer, winter = (art_of(sample, "creeper", one).astype(int) for one in ("summer", "winter"))
    assert (summer[:, 0] > summer[:, 1] + 40).any() and (winter[:, 0] <= winter[:, 1] + 40).all()
