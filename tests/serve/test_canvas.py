"""The page draws what `forge render` draws."""

import io

import numpy as np
import pytest

from tests.baking.test_pages import crowded
from tests.baking.towns import save
from tests.rendering import rendered
from tests.serve.running import served
from tests.serve.viewer import Viewer
from tests.support import ROOT, SHARED, needs_shared, read_picture

TOLERANCE = 2


@pytest.fixture(scope="module")
def sample():
    with served(ROOT) as server:
        yield server


def assert_as_rendered(viewer, server, folder, settings, options):
    wanted = rendered(folder, *options.split())
    height, width = wanted.shape[:2]
    viewer.page.set_viewport_size({"width": max(width + 320, 900), "height": height + 140})
    drawn = viewer.open(server.address, f"zoom=1&animation=off&{settings}").picture()
    assert drawn.shape == wanted.shape
    assert np.abs(drawn.astype(int) - wanted).max() <= TOLERANCE


@pytest.mark.parametrize(
    ("settings", "options"),
    [
        ("time=12:00", "--time 12:00"),
        ("time=18:00", "--time 18:00"),
        ("time=22:00", "--time 22:00"),
        ("time=22:00&weather=heavy_rain", "--time 22:00 --weather heavy_rain"),
        ("time=06:10&season=autumn", "--time 06:10 --date 2027-10-15 --weather clear"),
        ("season=winter&weather=snow&motion=reduced", "--weather snow --reduce-motion"),
        ("map=hall-room&time=18:00&weather=rain", "--map hall-room --time 18:00 --weather rain"),
    ],
)
def test_the_sample(onlooker, sample, settings, options):
    assert_as_rendered(onlooker, sample, ROOT, settings, options)


@needs_shared
def test_the_hamlet(viewer):
    with viewer.serving(SHARED / "hamlet") as server:
        for name in server.json("/town.json")["maps"]:
            settings, options = f"map={name}&time=22:00", f"--map {name} --time 22:00"
            assert_as_rendered(viewer, server, SHARED / "hamlet", settings, options)


def test_a_veil_a_cover_and_an_overlay(viewer, project):
    project.write(
        "recipes/sky.yaml",
        """
        light: {phases: {night: {veil: {colour: 78aaeb, alpha: 0.3}}}}
        weather:
          states:
            - {name: ash, weights: 100, cover: snow, overlay: {colour: 806050, alpha: 0.4}}
        """,
    )
    with viewer.serving(project.folder) as server:
        options = "--time 23:00 --weather ash"
        assert_as_rendered(viewer, server, project.folder, "time=23:00", options)


# Not 1.25: an emulated screen, unlike a real one, is not laid out in its own pixels.
@pytest.mark.parametrize("density", [1, 2])
def test_an_art_pixel_covers_whole_screen_pixels(browser, sample, density):
    window = {"width": 901, "height": 501}
    with browser.new_page(viewport=window, device_scale_factor=density) as page:
        Viewer(page).open(sample.address, "zoom=3&animation=off").picture()
        screen = read_picture(io.BytesIO(page.screenshot()))[120:340, 50:400]
    for lines in (screen, screen.swapaxes(0, 1)):
        edges = np.flatnonzero((lines[1:] != lines[:-1]).any((1, 2)))
        assert np.gcd.reduce(np.diff(edges)) == 3 * density


def test_an_atlas_of_several_pages(viewer, tmp_path):
    folder = save(tmp_path / "paged", crowded(600, 160, sun=True, lamplight=True))
    with viewer.serving(folder) as server:
        for time in ("12:00", "22:00"):
            assert_as_rendered(viewer, server, folder, f"time={time}", f"--time {time}")
