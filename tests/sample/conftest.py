import pytest

from forge.project import build_project
from tests.support import ROOT


@pytest.fixture(scope="session")
def sample():
    return build_project(ROOT)


@pytest.fixture
def town(sample):
    return sample.bundle.town
