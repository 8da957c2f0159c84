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


@pytest.fixture(scope="session")
def built_year(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("year")).lit()
    project.add("""
        seasons: {chimneys: [winter]}
        light:
          calendar: {day_minutes: 14, season_days: 28}
          seasons: {winter: {phases: {dusk: "16:00"}}}
    """)
    return project.build().out


@pytest.fixture
def year(built_year, tmp_path):
    """The lit village with seasons, wet ground and a calendar, open for damage."""
    return Damage(shutil.copytree(built_year, tmp_path / "year"))
