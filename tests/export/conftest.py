from functools import cache

import pytest

from tests.export.support import HARBOUR, PROJECTS, export_all


@pytest.fixture(scope="session")
def export_once(tmp_path_factory):
    return cache(lambda project: export_all(project, tmp_path_factory.mktemp("out")))


@pytest.fixture(params=PROJECTS)
def exported(request, export_once):
    return export_once(request.param)


@pytest.fixture
def harbour(export_once):
    return export_once(HARBOUR)
