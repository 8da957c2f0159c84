"""A drawn layer may list tiles in any order, several to a cell and off the map."""

import numpy as np
import pytest

from forge.compiler.kit.cutting import Part
from forge.compiler.sources.drawn import planes
from forge.compiler.sources.drawn.model import DrawnLayer


@pytest.mark.parametrize("batch", [1, 7, 2**18])
@pytest.mark.parametrize("seed", range(3))
def test_each_cell_holds_its_pieces_in_drawing_order(monkeypatch, seed, batch):
    monkeypatch.setattr(planes, "_BATCH_PIECES", batch)
    steps = [[(0, 0, 1)], [(0, 0, 0)], [(0, 0, 2), (1, 0, 3), (0, -1, 0), (1, -1, 4)]]
    parts = [[Part(dx, dy, "_", np.array([[n]])) for dx, dy, n in some] for some in steps]
    random = np.random.default_rng(seed)
    chosen, (xs, ys) = random.integers(0, 3, 80), random.integers(-2, 6, (2, 80), np.int32)
    expected = {(x, y): [] for x in range(5) for y in range(4)}
    for which, x, y in zip(chosen, xs, ys, strict=True):
        for dx, dy, piece in steps[which]:
            if piece and (x + dx, y + dy) in expected:
                expected[x + dx, y + dy].append(piece)
    stacked = planes.stack_planes(DrawnLayer("a", None, [], chosen, xs, ys), parts, chosen, (4, 5))
    assert len(stacked) == max(map(len, expected.values())) > 1
    for (x, y), pieces in expected.items():
        assert [plane.ids[y, x] for plane in stacked if plane.ids[y, x]] == pieces
