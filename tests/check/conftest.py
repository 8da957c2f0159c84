import shutil

import pytest

from tests.check.village import Damage, Project


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """The village's output, which no test may change."""
    return Project(tmp_path_factory.mktemp("village")).build().out


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path / "village")


@pytest.fixture
def damage(built, tmp_path):
    return Damage(shutil.copytree(built, tmp_path / "bundle"))
