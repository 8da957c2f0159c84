import pytest

from tests.godot.support import find_godot
from tests.support import forge


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    """The sample and the starter, not yet built."""
    find_godot()
    folder = tmp_path_factory.mktemp("godot") / "my town"
    assert forge("init", folder, "--game", "godot").exit_code == 0
    return folder
