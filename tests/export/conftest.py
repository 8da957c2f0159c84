from functools import cache

import pytest

from forge.export import export_files
from tests.export.support import HARBOUR, PROJECTS, Exported, export_all
from tests.sky.lit_yard import lit_yard
from tests.support import write_project


@pytest.fixture(scope="session")
def export_once(tmp_path_factory):
    return cache(lambda project: export_all(project, tmp_path_factory.mktemp("out")))


@pytest.fixture(params=PROJECTS)
def exported(request, export_once):
    return export_once(request.param)


@pytest.fixture
def harbour(export_once):
    return export_once(HARBOUR)


@pytest.fixture(scope="session")
def lit(tmp_path_factory):
    """The yard whose light tiles are laid by hand."""
    files = export_files(lit_yard(), ["tiled", "godot", "atlas", "premultiplied"])
    return Exported(lit_yard(), write_project(tmp_path_factory.mktemp("lit"), files))
