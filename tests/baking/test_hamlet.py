import numpy as np
import pytest

from forge.project import build_project
from tests.support import SHARED, forge, needs_shared, read_picture

pytestmark = needs_shared
HAMLET = SHARED / "hamlet"


@pytest.mark.parametrize("map_name", ["town", "inn-parlour"])
@pytest.mark.parametrize(
    ("time", "variant"), [("12:00", "day"), ("18:00", "dusk"), ("22:00", "night")]
)
def test_matches_its_pictures(tmp_path, map_name, time, variant):
    forge("render", HAMLET, "--plain", "--map", map_name, "--time", time, "-o", tmp_path / "a.png")

    expected = read_picture(HAMLET / "expected" / f"{map_name}-{variant}.png")
    assert np.array_equal(read_picture(tmp_path / "a.png"), expected)


def test_has_its_eight_band_cells():
    band = {cell.at for cell in build_project(HAMLET).bundle.town.maps["town"].shadows}

    assert band == {(5, 1), (6, 2), (6, 3), (6, 4), (6, 5), (8, 9), (16, 3), (21, 10)}


def test_passes_the_check(tmp_path):
    forge("build", HAMLET, "--out", tmp_path)

    assert forge("check", HAMLET, "--out", tmp_path).exit_code == 0
