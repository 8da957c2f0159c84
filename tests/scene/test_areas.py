"""Boxes of cells, held against a plain count of each cell."""

import numpy as np
import pytest

from forge.raster.areas import CellBoxes


@pytest.mark.parametrize("seed", range(10))
def test_boxes_spread_sum_and_touch_as_cell_by_cell(seed):
    dice, (width, height) = np.random.default_rng(seed), (9, 7)
    left, top = dice.integers(-6, 12, (2, 30))
    boxes = CellBoxes(left, top, left + dice.integers(0, 8, 30), top + dice.integers(0, 8, 30))
    y, x = np.indices((height, width))[..., None]
    covers = (x >= boxes.left) & (x <= boxes.right) & (y >= boxes.top) & (y <= boxes.bottom)
    hashes = dice.integers(0, 2**64, 30, np.uint64)
    marks = dice.integers(0, 2**64, (height, width), np.uint64)
    area = dice.random((height, width)) < [0, 0.03, 0.2, 1][seed % 4]

    assert np.array_equal(boxes.spread(hashes, (width, height)), (covers * hashes).sum(axis=2))
    assert np.array_equal(boxes.sums(marks), (covers * marks[..., None]).sum(axis=(0, 1)))
    assert np.array_equal(boxes.touch(area), covers[area].any(axis=0))
    assert np.array_equal(boxes.area((width, height)), covers.any(axis=2))
