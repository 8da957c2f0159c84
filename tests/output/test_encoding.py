"""The quick ways to write grids, lists and images give what the plain ways would."""

import io
import json

import numpy as np
import pytest
from PIL import Image

from forge.bundle.encode import grid_lines
from forge.project import build_project
from forge.raster.indexing import index_values
from forge.raster.paletted import Paletted
from forge.raster.png_write import encode_paletted_png
from tests.light.towns import House, Town
from tests.support import write_project


@pytest.mark.parametrize("highest", [0, 9, 511, 512, 999, 1000, 2**18 - 1, 2**18, 2**31 - 1, -5])
def test_a_grid_is_spelled_as_json_spells_it(highest):
    grid = np.random.default_rng(1).integers(0, max(highest, 1), (5, 40), np.int32)
    grid[1], grid[2, :4] = 0, [highest, 0, min(10, abs(highest)), highest]

    expected = [json.dumps(row, separators=(",", ":")).encode() for row in grid.tolist()]
    assert grid_lines(grid) == expected


@pytest.mark.parametrize("text", ['a, "\\/", b', '", "/", "', "/", "\\/", "],\n["])
def test_no_text_of_the_user_is_taken_for_the_end_of_an_entry(tmp_path, text):
    properties = {"notes": [text, "/", text] * 20}
    houses = [House(x, 1, 2, 1, 1, {"properties": properties}) for x in (1, 5)]
    town = Town(houses=houses, recipe={"properties": properties})

    written = build_project(write_project(tmp_path, town.files())).files["town.json"]

    found = json.loads(written)
    assert found["properties"] == properties
    assert [one["properties"] for one in found["maps"]["town"]["buildings"].values()] == [
        properties
    ] * 2
    assert written.count(b'\n        "house-') == 2


@pytest.mark.parametrize("count", [0, 1, 2, 255, 257, 70_000])
@pytest.mark.parametrize("kind", [np.uint16, np.uint32, np.uint64])
def test_values_are_numbered_as_a_sort_would(count, kind):
    dice = np.random.default_rng(count)
    values = dice.integers(0, np.iinfo(kind).max, count, kind).repeat(dice.integers(1, 4, count))

    found, places = index_values(values)

    expected, inverse = np.unique(values, return_inverse=True)
    assert np.array_equal(found, expected) and np.array_equal(places, inverse)


@pytest.mark.parametrize(
    ("count", "width", "bits", "mode"),
    [(1, 16, 1, "P"), (2, 16, 1, "P"), (2, 11, 8, "P"), (256, 16, 8, "P"), (257, 16, 8, "RGBA")],
)
def test_an_image_takes_as_few_bits_as_its_colours_allow(count, width, bits, mode):
    colours = np.random.default_rng(count).integers(0, 2**32, count, np.uint32)
    image = Paletted(lambda: np.resize(colours, (30, width)))

    file = encode_paletted_png(image)

    read = Image.open(io.BytesIO(file))
    assert (file[24], read.mode) == (bits, mode)
    assert np.array_equal(read.convert("RGBA"), image.pixels)
