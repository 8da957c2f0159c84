"""Exports as `forge build` and `forge check` handle them."""

import shutil

import numpy as np
import pytest
from hypothesis import given
from hypothesis.extra.numpy import array_shapes, arrays

from forge.export import export_files
from forge.export.features import obstacles
from tests.export.support import HARBOUR
from tests.support import forge


@pytest.mark.parametrize(
    ("names", "folders"),
    [
        (["tiled"], {"tiled", "phases"}),
        (["godot"], {"godot", "phases"}),
        (["atlas"], {"atlas", "phases"}),
        (["phases"], {"phases"}),
        (["premultiplied"], {"premultiplied"}),
    ],
)
def test_each_name_writes_its_folders(harbour, names, folders):
    assert {path.split("/")[0] for path in export_files(harbour.bundle, names)} == folders


def test_the_check_covers_exports(tmp_path):
    assert forge("build", HARBOUR, "--out", tmp_path).exit_code == 0
    assert forge("check", HARBOUR, "--out", tmp_path).exit_code == 0
    scene = tmp_path / "godot" / "town.tscn"
    scene.write_bytes(scene.read_bytes().replace(b"z_index = 1", b"z_index = 2"))
    result = forge("check", HARBOUR, "--out", tmp_path)
    assert result.exit_code == 1
    assert "town.tscn" in result.output


def test_an_export_that_is_turned_off_leaves_no_files(tmp_path):
    project = shutil.copytree(HARBOUR, tmp_path / "project")
    assert forge("build", project).exit_code == 0
    kit = project / "recipes" / "kit.yaml"
    kit.write_bytes(kit.read_bytes().replace(b"[tiled, godot, ", b"["))
    assert forge("build", project).exit_code == 0
    assert {path.suffix for path in (project / "out").rglob("*.*")} == {".png", ".json"}


@given(arrays(np.bool_, array_shapes(min_dims=2, max_dims=2, max_side=6)))
def test_obstacles_cover_each_blocked_cell_once(blocked):
    covered = np.zeros(blocked.shape, int)
    for found in obstacles(blocked, 1).features:
        (x, y), (width, height) = found.at_px, found.size_px
        covered[y : y + height, x : x + width] += 1
    assert (covered == blocked).all()


def test_a_solid_block_is_one_obstacle():
    (found,) = obstacles(np.pad(np.ones((3, 4), np.bool_), 1), 16).features
    assert (found.at_px, found.size_px) == ((16, 16), (64, 48))
