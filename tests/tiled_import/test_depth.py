"""Foot lines of tile objects, which stand anywhere and need not block."""

import numpy as np
import pytest

from forge.bundle.feet import foot_lines
from forge.project import build_project
from tests.tiled_import.support import PLAIN, SIDE, objects, png, write
from tests.tiled_import.test_objects import FILES, thing, town

SOLID = FILES | {"things.png": png(np.full((20, 36, 4), 255, np.uint8))}


def lines_of(folder, *things):
    """What each tile above the lawn sorts by."""
    write(folder, town(objects(*things, draworder="index")), PLAIN + "\ndepth: true", SOLID)
    tile_map = build_project(folder).bundle.town.maps["village"]
    lines = foot_lines(tile_map, slice(0, 8), slice(0, 10), SIDE)
    return np.concatenate([lines[one.name][one.rows != 0] for one in tile_map.layers[1:]])


@pytest.mark.parametrize("foot", range(4 * SIDE, 5 * SIDE))
def test_a_walker_is_never_before_a_trunk_and_behind_its_crown(tmp_path, foot):
    lines = lines_of(tmp_path, thing(19, foot))
    own_row = (foot + SIDE // 2) // SIDE - 1
    roots = (own_row + 1) * SIDE + 1  # in the cell below, where no walker of its own row reaches
    (line,) = set(lines.tolist()) - {roots}
    assert (own_row - 1) * SIDE < line <= own_row * SIDE + 1


def test_what_is_drawn_over_a_crown_does_not_hide_a_walker_south_of_it(tmp_path):
    lines = lines_of(tmp_path, thing(16, 5 * SIDE), thing(16, 3 * SIDE + 6))
    assert lines.max() <= 4 * SIDE + 1
