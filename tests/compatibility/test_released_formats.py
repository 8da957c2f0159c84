"""Each folder here is a project with the lock and the bundle that its release wrote.

They stand for files that users have stored. Never edit or rebuild them.
"""

import json
import shutil
from datetime import date
from pathlib import Path

import numpy as np
import pytest

from forge import sky
from tests.support import forge

pytestmark = pytest.mark.parametrize(
    "stored",
    sorted(Path(__file__).parent.glob("format-*")),
    ids=lambda path: path.name,
    scope="module",
)

# What forge works out from the art, and the files that hold it. A release may improve these.
GENERATED_FOR_A_MAP = ("bodies", "sun", "lamplight", "flicker", "wet", "feet", "seasons", "files")


@pytest.fixture(scope="module")
def rebuilt(stored, tmp_path_factory):
    project = shutil.copytree(stored, tmp_path_factory.mktemp("rebuilt") / "project")
    result = forge("build", project)
    assert result.exit_code == 0, result.output
    return project


def promised(project):
    """town.json with its maps' files. Of what may change, only the keys are left."""

    def read(name):
        return json.loads((project / "out" / name).read_bytes()) | {"checksums": None}

    town = read("town.json")
    town["maps"] |= {name: read(file) for name, file in town.get("map_files", {}).items()}
    for record in town["maps"].values():
        record |= {key: None for key in GENERATED_FOR_A_MAP if key in record}
    if "seasons" in town:  # a season has light images only where its outlines differ
        town |= {"files": None, "seasons": dict.fromkeys(town["seasons"])}
    return town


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

    def phase_at(minute):
        day = sky.season_date(town.light, "summer")
        instant = sky.instant_in(town.light, "America/Los_Angeles", day, minute)
        return sky.sky_at(town, "America/Los_Angeles", instant).light.phase

    assert [phase_at(minute).name for minute in (18 * 60, 19 * 60)] == ["day", "dusk"]


def test_every_stored_map_opens_with_its_light(stored):
    bundle = sky.read_bundle(stored / "out")
    town, maps = bundle.town, promised(stored)["maps"]
    noon = sky.sky_at(
        town, "UTC", sky.instant_in(town.light, "UTC", date(2027, 1, 1), 720), "clear"
    )

    assert list(town.maps) == list(maps)
    for name, record in maps.items():
        assert town.maps[name].blocked.tolist() == [
            [cell == "1" for cell in row] for row in record["blocked"]
        ]
        assert (sky.map_light_at(town, name, noon).sun is not None) == ("sun" in record)
        assert min(sky.light_at_point(bundle, name, noon, 12, 12).walker) > 0


def test_the_stored_recipes_build_the_same_town(stored, rebuilt):
    assert_kept(promised(stored), promised(rebuilt))
    result = forge("check", rebuilt, "--strict")
    assert result.exit_code == 0, result.output


def test_the_stored_recipes_draw_the_same_tiles(stored, rebuilt):
    old, new = (sky.read_bundle(root / "out") for root in (stored, rebuilt))

    for number, tile in enumerate(old.town.tiles):
        assert np.array_equal(old.tile_pixels(number), new.tile_pixels(number)), tile.name
    if not (old.town.sun or old.town.lamplight or old.town.seasons):
        assert forge("diff", stored / "out", rebuilt / "out").exit_code == 0


def test_the_stored_lock_keeps_its_ids_when_a_tile_is_added(stored, tmp_path):
    project = shutil.copytree(stored, tmp_path / "project")
    (project / "recipes/new.yaml").write_bytes(b"tiles: {acorn: {like: lawn}}")
    assert forge("build", project).exit_code == 0
    old, new = (promised(root)["tiles"] for root in (stored, project))

    assert_kept(old, new[:-1])
    assert new[-1]["name"] == "acorn"
