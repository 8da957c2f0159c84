import shutil

import pytest

from tests.check.village import Damage, Project


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """The village's output, which no test may change."""
    return Project(tmp_path_factory.mktemp("village")).build().out


@pytest.fixture(scope="session")
def built_lit(tmp_path_factory):
    return Project(tmp_path_factory.mktemp("lit")).lit().build().out


@pytest.fixture
def lit(built_lit, tmp_path):
    """The village with sun and lamplight, open for damage."""
    return Damage(shutil.copytree(built_lit, tmp_path / "lit"))


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path / "village")


@pytest.fixture
def damage(built, tmp_path):
    return Damage(shutil.copytree(built, tmp_path / "bundle"))
