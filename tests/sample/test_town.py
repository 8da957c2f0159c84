import hashlib
import shutil
from collections import Counter

import numpy as np
import pytest

from forge.preview.plain import draw_plain
from forge.project import build_project
from tests.support import ROOT, forge

# Changes with any edit to the sample or the output's spelling. The failure shows the new value.
GOLDEN = "ac4343f3ec94d338dc7ec269d820eabf9997b48ac922ce1fa4928d6a6431b54b"


@pytest.fixture
def place(town):
    return town.maps["town"]


@pytest.fixture
def copy(tmp_path):
    for folder in ("recipes", "town"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    return tmp_path


def edit(project, old, new):
    path = project / "town/town.yaml"
    text = path.read_text(encoding="utf-8")
    assert text.count(old) == 1
    path.write_text(text.replace(old, new), encoding="utf-8")


def top_tile(town, x, y):
    """Of those with a kind: overhanging art has none."""
    tiles = [town.tiles[layer.rows[y, x]] for layer in town.maps["town"].layers]
    return [tile for tile in tiles if tile.kind][-1]


def changed_cells(before, after):
    ys, xs = np.nonzero((before != after).any(axis=2))
    return set(zip((xs // 16).tolist(), (ys // 16).tolist(), strict=True))


def test_the_output_has_its_golden_hash(sample):
    digest = hashlib.sha256()
    for name, content in sorted(sample.files.items()):
        digest.update(name.encode() + content)
    assert digest.hexdigest() == GOLDEN


def test_seven_buildings_with_39_rows_cast_33_cells_of_band(town, place):
    assert (place.size, place.arrival) == ((40, 30), (19, 13))
    assert len(place.buildings) == 7
    assert sum(len(building.plan) for building in place.buildings.values()) == 39
    beneath = Counter(top_tile(town, *cell.at).recipe_name for cell in place.shadows)
    assert beneath == {"lawn": 28, "path": 5}


def test_the_band_changes_2112_pixels(place, copy):
    def drawn(widths):
        (copy / "town/shadows.yaml").write_text(f"shadows: {widths}")
        return draw_plain(build_project(copy).bundle, "town", "day")

    # Without the walls' feet, which share a corner with two cells of the band.
    unshaded, shaded = drawn("{wall_foot: 0, band: 0}"), drawn("{wall_foot: 0}")

    assert changed_cells(unshaded, shaded) == {cell.at for cell in place.shadows}
    assert (unshaded != shaded).any(axis=2).sum() == 2112


def test_the_named_houses_cast_their_planned_bands(town, place):
    def band(name):
        return [cell.at for cell in place.shadows if cell.building == name]

    assert [(x, top_tile(town, x, y).recipe_name) for x, y in band("house-dawn")] == [
        (18, "path")
    ] * 5
    assert {(14, 3), (14, 4)} <= set(band("house-moss"))
    assert top_tile(town, 14, 5).kind == "prop"
    assert top_tile(town, 32, 25).recipe_name == "flower-bed"
    assert (32, 25) not in band("house-mine")


def test_the_lights_and_chimneys_are_as_planned(place):
    assert {(21, 5), (23, 5)} <= {cell.at for cell in place.lit}
    assert Counter(pool.source for pool in place.pools) == {"window": 17, "lamp": 7}
    assert len(place.chimneys) == 6
    assert place.fog == [(5, 24), (9, 26), (4, 27)]


def test_one_edited_cell_changes_only_itself_and_its_neighbours(sample, copy):
    edit(copy, "..bb....*..B", "..bb....:..B")
    before = draw_plain(sample.bundle, "town", "day")
    after = draw_plain(build_project(copy).bundle, "town", "day")

    changed = changed_cells(before, after)
    assert {(36, 19), (36, 18)} <= changed
    assert all(abs(x - 36) <= 1 and abs(y - 19) <= 1 for x, y in changed)


def test_a_barrel_in_the_band_breaks_the_pin_and_the_message_says_where(copy):
    edit(copy, ",)ddddD~.:........:`", ",)ddddD~.:........a`")
    forge("build", copy)
    result = forge("check", copy)

    assert result.exit_code == 1
    assert "shadow_cells: 33" in result.output
    assert "shadow_cells: 32" in result.output
    assert "barrel" in result.output and "house-dawn" in result.output
