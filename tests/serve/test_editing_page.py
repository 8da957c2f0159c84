"""Editing with the mouse. The main flows run in Firefox too."""

from contextlib import contextmanager

import numpy as np
import pytest

from tests.browser import firefox
from tests.check.village import Project
from tests.editing.hamlet import GLASS_PX, write_hamlet
from tests.serve.designer import ChromiumDesigner, FirefoxDesigner
from tests.serve.running import eventually, served
from tests.support import forge, read_picture

in_both_browsers = pytest.mark.parametrize("designer", ["chromium", "firefox"], indirect=True)


@pytest.fixture(scope="module")
def firefox_session(tmp_path_factory):
    with firefox(tmp_path_factory.mktemp("profile")) as session:
        yield session


@pytest.fixture
def designer(request):
    if getattr(request, "param", None) == "firefox":
        return FirefoxDesigner(request.getfixturevalue("firefox_session"))
    page = request.getfixturevalue("viewer").page
    page.set_viewport_size({"width": 1300, "height": 720})
    return ChromiumDesigner(page)


@contextmanager
def editing(designer, folder, settings=""):
    with served(folder, 0, "--edit") as server:
        designer.open(server.address, settings)
        yield server
        designer.go("about:blank")


def middle(x, y):
    return x * 8 + 4, y * 8 + 4


def town_of(server):
    return server.json("/town.json")["maps"]["town"]


@in_both_browsers
def test_a_town_is_painted_rearranged_and_undone(designer, tmp_path):
    file = Project(tmp_path).folder / "town/town.yaml"
    before = file.read_text("utf-8")
    with editing(designer, tmp_path) as server:
        first = designer.picture()
        for label in ("Paint", "pond"):
            designer.click(label)
        designer.drag(middle(0, 0), middle(3, 0))
        assert "      ~~~~..........\n" in file.read_text("utf-8")
        designer.click("Move")
        designer.drag(middle(9, 3), middle(8, 2), middle(7, 2))
        assert "at: [6, 1]" in file.read_text("utf-8")
        designer.sees("#pins", "shadow_cells4 5")
        designer.click("Accept all")
        assert "shadow_cells: 5" in file.read_text("utf-8")
        designer.drag(middle(10, 7))
        designer.press("Delete")
        designer.settle()
        assert [pool["source"] for pool in town_of(server)["pools"]] == ["window"]
        assert not np.array_equal(designer.picture(), first)
        for _ in range(4):
            designer.click("Undo")
        assert file.read_text("utf-8") == before
        assert np.array_equal(designer.picture(), first)


@in_both_browsers
def test_a_bare_tiled_map_is_lit_with_the_mouse(designer, tmp_path):
    folder = write_hamlet(tmp_path / "hamlet")
    with editing(designer, folder) as server:
        designer.click("Accept: Turn on")
        designer.click("Reject: Windows")
        designer.click("Accept all 4")
        assert server.json("/town.json")["maps"]["village"]["lit"][0]["at"] == [10, 5]
        designer.click("Glass")
        designer.sees("#clock-phase", "night")
        designer.drag(GLASS_PX)
        assert len(server.json("/town.json")["maps"]["village"]["lit"]) == 5
        designer.open(server.address, "time=22:00&weather=clear&walker=5,7")
        shown = designer.picture()
    options = "--time", "22:00", "--weather", "clear", "--scale", 1, "-o", tmp_path / "night.png"
    assert forge("render", folder, *options).exit_code == 0
    difference = np.abs(shown.astype(int) - read_picture(tmp_path / "night.png"))
    assert difference[:32].max() <= 2  # the walker is further south


def test_rectangle_fill_and_pick(designer, project):
    with editing(designer, project.folder):
        for label in ("Paint", "Pick"):
            designer.click(label)
        designer.drag(middle(1, 7))
        designer.sees(".chosen", "lawn, wall")
        designer.click("Rectangle")
        designer.drag(middle(11, 1), middle(13, 0), middle(15, 0))
        for label in ("Fill", "pond"):
            designer.click(label)
        designer.drag(middle(12, 1))
    assert (project.folder / "town/town.yaml").read_text("utf-8").count("...........~~~\n") == 2


def test_things_are_added_and_named_and_the_sun_is_dragged(designer, project):
    with editing(designer, project.write("recipes/sun.yaml", "sun: true").folder) as server:
        for label, cell in (("shed", (6, 2)), ("lamp", (0, 9)), ("Entity", (5, 9))):
            designer.click("Add")
            designer.click(label)
            designer.drag(middle(*cell))
        designer.click("Move")
        designer.drag(middle(5, 9), middle(6, 9))
        designer.page.get_by_label("Name").fill("guard")
        designer.press("Enter")
        designer.sees(".chosen", "guard")
        town = town_of(server)
        assert town["buildings"]["cottage"]["at"] == [5, 0]
        assert [0, 9] in [pool["at"] for pool in town["pools"]]
        assert [(one["id"], one["at_px"]) for one in town["entities"]] == [("guard", [52, 76])]

        designer.click("Sun")
        designer.page.locator(".dial").click(position={"x": 150, "y": 75})
        designer.settle()
        assert server.json("/town.json")["sun"]["phases"]["day"]["vector"] == [-1, 0.5]
        designer.press("Control+z")
        eventually(lambda: (project.folder / "recipes/sun.yaml").read_bytes() == b"sun: true")


def test_a_selection_gets_its_height(designer, project):
    with editing(designer, project.folder):
        designer.click("Label")
        designer.drag(middle(2, 2))
        designer.sees(".chosen", "inn")
        designer.page.get_by_label("Height in pixels").fill("30")
        designer.press("Enter")
        designer.settle()
    assert "to: parlour\n        height: 30\n" in (project.folder / "town/town.yaml").read_text(
        "utf-8"
    )


def test_a_refusal_is_shown_and_a_later_save_is_kept(designer, project):
    file = project.folder / "town/town.yaml"
    with editing(designer, project.folder) as server:
        designer.click("Move")
        designer.drag(middle(9, 3), middle(3, 3))
        designer.sees("#notice", "the building 'shed' covers 'inn'")
        designer.drag(middle(9, 3), middle(9, 2))
        project.edit("arrival: [6, 6]", "arrival: [7, 6]")
        saved = file.read_bytes()
        eventually(lambda: town_of(server)["arrival"] == [7, 6])
        designer.click("Undo")
        designer.sees("#notice", "town.yaml has changed on disk")
    assert file.read_bytes() == saved
