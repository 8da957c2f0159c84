import numpy as np
import pytest

from forge.raster.png_write import encode_png
from tests.support import forge, read_picture, write_project


def sheet_file(folder, margin, spacing):
    """Three columns and two rows of 8-pixel cells, whose red is their number. Gaps are blue."""
    pitch = 8 + spacing
    pixels = np.zeros((2 * margin + 2 * pitch - spacing, 2 * margin + 3 * pitch - spacing, 4), "u1")
    pixels[:] = (0, 0, 255, 255)
    for index in range(6):
        top, left = margin + index // 3 * pitch, margin + index % 3 * pitch
        pixels[top : top + 8, left : left + 8] = (index, 200, 0, 255)
    return write_project(folder, {"art.png": encode_png(pixels)}) / "art.png"


@pytest.mark.parametrize(("margin", "spacing"), [(0, 0), (0, 1), (1, 2)])
def test_cells_are_drawn_whole_in_the_order_of_their_numbers(tmp_path, margin, spacing):
    options = ["--tile-size", 8, "--margin", margin, "--spacing", spacing]
    result = forge(
        "sheet", sheet_file(tmp_path, margin, spacing), *options, "-o", tmp_path / "c.png"
    )
    assert (result.exit_code, result.stderr) == (0, "")
    assert "3 columns and 2 rows" in result.stdout
    pixels = read_picture(tmp_path / "c.png").reshape(-1, 4)
    numbers = pixels[(pixels[:, 1:] == (200, 0, 255)).all(axis=1), 0].tolist()
    assert list(dict.fromkeys(numbers)) == list(range(6))
    assert len(numbers) == 6 * 48 * 48
    assert not (pixels == (0, 0, 255, 255)).all(axis=1).any()


def test_forgotten_spacing_is_pointed_out(tmp_path):
    result = forge("sheet", sheet_file(tmp_path, 0, 1), "--tile-size", 8, "-o", tmp_path / "c.png")
    assert result.exit_code == 0
    assert "they fit with --margin 0 --spacing 1" in result.stderr


def test_an_image_smaller_than_a_cell_is_a_wrong_call(tmp_path):
    result = forge("sheet", sheet_file(tmp_path, 0, 0), "--tile-size", 32, "-o", tmp_path / "c.png")
    assert result.exit_code == 2
    assert "smaller than one cell of 32 x 32 pixels" in result.stderr


def test_one_cell_is_drawn_alone(tmp_path):
    call = ["sheet", sheet_file(tmp_path, 1, 2), "--tile-size", 8, "--margin", 1, "--spacing", 2]
    assert forge(*call, "--cell", 4, "-o", tmp_path / "c.png").exit_code == 0
    pixels = read_picture(tmp_path / "c.png").reshape(-1, 4)
    assert set(pixels[(pixels[:, 1:] == (200, 0, 255)).all(axis=1), 0].tolist()) == {4}
    result = forge(*call, "--cell", 6, "-o", tmp_path / "c.png")
    assert result.exit_code == 2
    assert "the sheet has 6 cells, so no cell 6" in result.stderr
