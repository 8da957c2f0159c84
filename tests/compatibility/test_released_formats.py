"""Each folder here is a project with the lock and the bundle that its release wrote.

They stand for files that users have stored. Never edit or rebuild them.
"""

import json
import shutil
from datetime import date
from pathlib import Path

import pytest

from forge import sky
from tests.support import forge

pytestmark = pytest.mark.parametrize(
    "stored", sorted(Path(__file__).parent.glob("format-*")), ids=lambda path: path.name
)


@pytest.fixture
def rebuilt(stored, tmp_path):
    project = shutil.copytree(stored, tmp_path / "project")
    assert forge("build", project).exit_code == 0
    return project


def assert_kept(old, new, path="town.json"):
    """Later releases may add keys, but may change none."""
    if isinstance(old, dict):
        for key in old:
            assert key in new, f"{path}.{key} is gone"
            assert_kept(old[key], new[key], f"{path}.{key}")
    elif isinstance(old, list):
        assert len(old) == len(new), path
        for index, pair in enumerate(zip(old, new, strict=True)):
            assert_kept(*pair, f"{path}[{index}]")
    else:
        assert old == new, path


def test_the_stored_bundle_passes_the_check(stored):
    result = forge("check", "--bundle", stored / "out")
    assert result.exit_code == 0, result.output


def test_the_stored_bundle_has_its_sky(stored):
    town = sky.read_town(stored / "out")
    zone = "America/Los_Angeles"

    def phase_at(minute):
        return sky.sky_at(town, zone, sky.instant_of(zone, date(2027, 1, 1), minute)).light.phase

    assert [phase_at(minute).name for minute in (18 * 60, 19 * 60)] == ["day", "dusk"]


def test_the_stored_recipes_build_the_same_town(stored, rebuilt):
    old, new = (json.loads((root / "out/town.json").read_bytes()) for root in (stored, rebuilt))
    del old["checksums"]  # of the exports' bytes, which may be spelled anew

    assert_kept(old, new)
    assert forge("diff", stored / "out", rebuilt / "out").exit_code == 0
    assert forge("check", rebuilt).exit_code == 0


def test_the_stored_lock_keeps_its_ids_when_a_tile_is_added(stored, rebuilt):
    (rebuilt / "recipes/new.yaml").write_bytes(b"tiles: {acorn: {like: lawn}}")
    assert forge("build", rebuilt).exit_code == 0
    old, new = (json.loads((root / "out/town.json").read_bytes()) for root in (stored, rebuilt))

    assert_kept(old["tiles"], new["tiles"][:-1])
    assert new["tiles"][-1]["name"] == "acorn"
