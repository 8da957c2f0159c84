import numpy as np
import pytest

from forge.preview.grid_overlay import BAND_INK, BLOCKED_INK, OPTED_OUT_INK, draw_grid
from forge.project import build_project
from tests.support import forge, read_picture, write_project

PROJECT = """
    tile_size: 8
    ramps: {grey: ["303030", "505050", "707070"]}
    tiles:
      lawn: {kind: ground, art: {key: {a: grey/2}, pixels: "BLOCK"}}
      rock: {like: lawn, kind: prop}
      wall: {like: lawn, kind: wall}
      slope: {like: lawn, kind: roof, band: false}
    styles:
      plain: {legend: {W: wall, S: slope}}
    maps:
      town:
        ground: lawn
        legend: {".": lawn, o: rock}
        grid: |
          .........
          .........
          .........
          ....o....
          .........
          .........
        buildings:
          house: {style: plain, at: [2, 1], plan: "W.\\nWW\\nWW\\nWS\\n"}
          shed: {style: plain, at: [6, 1], plan: W, band: false}
          gate: {style: plain, at: [8, 3], plan: W}
""".replace("BLOCK", "aaaaaaaa\\n" * 8)


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    return write_project(tmp_path_factory.mktemp("grid"), {"town/town.yaml": PROJECT})


@pytest.fixture(scope="module")
def bundle(project):
    return build_project(project).bundle


def blank(width, height):
    return np.full((height, width, 4), (112, 112, 112, 255), np.uint8)


def cells_inked(picture, ink, scale, origin=(0, 0)):
    ys, xs = np.nonzero((picture == ink).all(axis=2))
    return set(zip((xs // scale + origin[0]) // 8, (ys // scale + origin[1]) // 8, strict=True))


@pytest.mark.parametrize("scale", [1, 2])
def test_each_row_is_marked_by_what_became_of_its_band(bundle, scale):
    picture = draw_grid(blank(72 * scale, 48 * scale), bundle, "town", scale, (0, 0))
    assert cells_inked(picture, BAND_INK, scale) == {(3, 1), (4, 2)}
    assert cells_inked(picture, BLOCKED_INK, scale) == {(4, 3), (8, 3)}
    assert cells_inked(picture, OPTED_OUT_INK, scale) == {(4, 4), (7, 1)}


def test_marks_follow_a_view_that_begins_inside_a_cell(bundle):
    before = blank(60, 45)
    picture = draw_grid(before, bundle, "town", 3, (27, 19))
    assert cells_inked(picture, BAND_INK, 3, (27, 19)) == {(4, 2)}
    assert cells_inked(picture, BLOCKED_INK, 3, (27, 19)) == {(4, 3)}
    assert np.array_equal(before, blank(60, 45))


def test_every_column_and_row_has_its_own_number(bundle):
    picture = draw_grid(blank(72 * 6, 48 * 6), bundle, "town", 6, (0, 0))
    corners = [(x, 0) for x in range(9)] + [(0, y) for y in range(1, 6)]
    labels = [picture[y * 48 : y * 48 + 13, x * 48 : x * 48 + 9] for x, y in corners]
    assert all(label[..., 0].max() > 180 for label in labels)
    assert len({label.tobytes() for label in labels}) == 9  # row n reads as column n does


def test_a_view_of_one_pixel(bundle):
    assert draw_grid(blank(1, 1), bundle, "town", 1, (71, 47)).shape == (1, 1, 4)


def test_the_command_draws_it(project, tmp_path):
    assert forge("render", project, "--plain", "--grid", "-o", tmp_path / "a.png").exit_code == 0
    assert cells_inked(read_picture(tmp_path / "a.png"), BAND_INK, 1) == {(3, 1), (4, 2)}
