import os
import shutil

import pytest

from tests.godot.support import find_godot
from tests.support import forge, write_project

# Mesa, drawing in software, takes longer to optimise a shader than these few frames take to draw.
os.environ.setdefault("GALLIVM_PERF", "nopt")


@pytest.fixture(scope="session")
def starter(tmp_path_factory):
    """The sample and the starter, built with a file for each map."""
    find_godot()
    folder = tmp_path_factory.mktemp("starter")
    assert forge("init", folder, "--game", "godot").exit_code == 0
    write_project(folder, {"recipes/files.yaml": "map_files: true"})
    assert forge("build", folder).exit_code == 0
    return folder


@pytest.fixture(scope="module")
def project(starter, tmp_path_factory):
    """A copy of it."""
    return shutil.copytree(starter, tmp_path_factory.mktemp("godot") / "my town")
