import pytest

from tests.browser import NO_GPU, chromium
from tests.serve.running import served, village
from tests.serve.viewer import Viewer


@pytest.fixture(scope="module")
def browser():
    with chromium(NO_GPU) as started:
        yield started


@pytest.fixture
def viewer(browser):
    """Anything on the console fails the test."""
    opened = Viewer(browser.new_page(viewport={"width": 1000, "height": 640}))
    yield opened
    opened.page.close()
    assert opened.complaints == []


@pytest.fixture(scope="module")
def _lasting_viewer(browser):
    with browser.new_page() as page:
        yield Viewer(page)


@pytest.fixture
def onlooker(_lasting_viewer):
    """A `viewer` whose window serves many tests, and so takes no mouse, keys or emulation."""
    _lasting_viewer.complaints.clear()
    yield _lasting_viewer
    _lasting_viewer.page.goto("about:blank")
    assert _lasting_viewer.complaints == []


@pytest.fixture
def project(tmp_path):
    return village(tmp_path / "village")


@pytest.fixture
def server(project):
    with served(project.folder) as started:
        yield started


@pytest.fixture(scope="session")
def steady_project(tmp_path_factory):
    """For the tests that edit nothing."""
    return village(tmp_path_factory.mktemp("steady") / "village").build()


@pytest.fixture(scope="session")
def steady_server(steady_project):
    with served(steady_project.folder) as started:
        yield started
