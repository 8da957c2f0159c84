"""The page's controls, on a town that does not change."""

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.serve.running import eventually
from tests.serve.viewer import cell_of
from tests.support import read_picture

BAND = {(4, 2), (4, 3), (4, 4), (11, 3)}


@pytest.fixture
def show(viewer, steady_server):
    return lambda settings="": viewer.open(steady_server.address, f"animation=off&{settings}")


def test_the_walker_enters_a_room_and_comes_back(show):
    viewer = show("walker=2,6")
    outside = viewer.picture().shape
    viewer.press("ArrowUp", "ArrowUp")
    viewer.await_settings(map="parlour", walker="2,2")
    expect(viewer["#map"]).to_have_value("parlour")
    assert viewer.picture().shape == (4 * 8, 5 * 8, 4)
    viewer.press("ArrowDown")
    viewer.await_settings(map="town", walker="2,5")
    assert viewer.picture().shape == outside


def test_the_walker_stops_at_a_wall_and_at_the_edge(show):
    viewer = show("walker=3,6")
    viewer.press("ArrowDown")
    viewer.picture()
    viewer.page.keyboard.down("ArrowLeft")
    viewer.await_settings(walker="0,6")
    viewer.press("ArrowUp")
    viewer.await_settings(walker="0,5")


def test_hovering_explains_a_cell(show, steady_project):
    viewer = show()
    for cell, shaded, recipe_text in [
        ((4, 4), "ground band: 3 px east of inn", ":......B.."),
        ((2, 3), "eave: 3 px below the roof of inn", "WW"),
        ((3, 8), "wall foot: 3 px south of the wall at 3, 7", ".....*...P."),
    ]:
        viewer.hover(*cell)
        expect(viewer.fact("Shaded")).to_have_text(shaded)
        assert viewer.text_of("Recipe", steady_project) == recipe_text
    viewer.hover(11, 4)
    expect(viewer.fact("No band")).to_contain_text("shed: the cell east of it is prop")
    expect(viewer["#inspector li"]).to_contain_text(["bush", "lawn"])
    expect(viewer["#inspector li"].last).to_contain_text("recipes/kit.yaml:")


def test_a_click_pins_a_cell(show):
    viewer = show()
    viewer.page.mouse.click(*viewer.spot(4, 4))
    viewer.page.mouse.move(*viewer.spot(9, 7), steps=4)
    viewer.picture()
    expect(viewer["#inspector .title b"]).to_have_text("4, 4")
    viewer["#inspector .heading button"].click()
    viewer.hover(9, 6)


def test_a_phone_shows_the_inspector_and_the_status(viewer, show):
    viewer.page.set_viewport_size({"width": 400, "height": 700})
    show().hover(4, 4)
    expect(viewer.fact("Recipe")).to_be_in_viewport()
    expect(viewer["#status"]).to_be_in_viewport(ratio=1)
    assert viewer["#status"].bounding_box()["width"] > 80


def test_the_search_goes_to_buildings_and_tiles(show):
    viewer = show()
    for text, found in [("SHE", "9, 3"), ("lamp", "10, 7"), ("room window", "2, 0")]:
        viewer.press("/", *text, "Enter")
        expect(viewer["#inspector .title b"]).to_have_text(found)
    expect(viewer["#map"]).to_have_value("parlour")
    viewer.press("a", "/", *"pond")
    viewer["#matches li"].first.click()
    expect(viewer["#inspector .title b"]).to_have_text("pond")
    viewer.await_settings(view="atlas")


def test_a_visit_to_a_room_keeps_the_walker_and_back_returns(show):
    viewer = show("walker=5,5&zoom=3")
    viewer["#map"].select_option("parlour")
    viewer.await_settings(map="parlour", walker=None)
    viewer["#map"].select_option("town")
    viewer.await_settings(map="town", walker="5,5", zoom="3")
    for name in ("parlour", "town"):
        viewer.page.go_back()
        expect(viewer["#map"]).to_have_value(name)
    viewer.await_settings(walker="5,5", zoom="3")


def test_snow_brings_winter_until_a_season_is_chosen(show):
    viewer = show()
    viewer["#weather"].select_option("snow")
    expect(viewer["#season"]).to_have_value("winter")
    viewer["#season"].select_option("summer")
    viewer.await_settings(season="summer", weather="snow")
    expect(viewer["#season"]).to_have_value("summer")


def test_the_arrows_walk_after_any_control_was_clicked(show):
    viewer = show("walker=3,6")
    for x, control in enumerate(["#time", "#view :checked", "#shadows"], 4):
        viewer[control].click()
        viewer.press("ArrowRight")
        viewer.await_settings(walker=f"{x},6", view=None)


def test_a_pinch_zooms(show):
    viewer = show("zoom=2")
    touch = viewer.page.context.new_cdp_session(viewer.page)
    for step, reach in [("Start", 40), ("Move", 60), ("Move", 80), ("End", None)]:
        points = [{"x": 300 + way * reach, "y": 300} for way in (-1, 1)] if reach else []
        touch.send("Input.dispatchTouchEvent", {"type": f"touch{step}", "touchPoints": points})
    viewer.await_settings(zoom="4")


def test_the_clouds_stand_while_the_day_plays_without_animation(show):
    viewer = show("time=10:00&weather=clear")
    before = viewer.picture()
    viewer.press("Space")
    eventually(lambda: viewer["#clock-time"].inner_text() > "10:10")
    assert np.array_equal(viewer.picture(), before)


def test_cells_are_inspected_from_the_keyboard(show):
    viewer = show("walker=2,5")
    viewer.press("Shift+ArrowUp", "Shift+ArrowUp")
    expect(viewer.fact("Door")).to_have_text("to parlour")
    viewer.press("Escape")
    expect(viewer.fact("Buildings")).to_have_text("2")


def test_overlays_mark_their_cells(show, steady_server):
    viewer = show()
    assert viewer.marked_cells() == set()
    viewer.press("b")
    assert viewer.marked_cells() == BAND
    viewer.press("b", "x")
    assert viewer.marked_cells() == {(11, 2), (11, 4)}
    viewer.press("x", "c")
    rows = steady_server.json("/town.json")["maps"]["town"]["blocked"]
    blocked = {(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "1"}
    assert viewer.marked_cells() == blocked | {(2, 4)}  # and the inn's door
    viewer.press("c", "g")
    assert viewer.picture("#marks").any()


def test_shadows_switch_off(show):
    viewer = show()
    baked = viewer.picture()
    viewer.press("s")
    changed = {(x // 8, y // 8) for y, x in np.argwhere((viewer.picture() != baked).any(2))}
    eaves = {(1, 3), (2, 3), (3, 3), (8, 4), (9, 4), (10, 4)}
    assert changed == BAND | eaves | {(1, 8), (2, 8), (3, 8)}


def test_the_atlas(show, steady_project):
    viewer = show("view=atlas&zoom=1")
    atlas, shown = read_picture(steady_project.out / "town.png"), viewer.picture()
    solid = atlas[..., 3] == 255
    assert np.array_equal(shown[: len(atlas), : atlas.shape[1]][solid], atlas[solid])
    viewer.press("ArrowRight", "ArrowRight")
    expect(viewer["#inspector .title"]).to_contain_text("id 1 ")
    viewer.press("a")
    viewer.await_settings(view=None)


def test_the_address_brings_the_view_back(show):
    viewer = show("zoom=8")
    viewer["#season"].select_option("winter")
    viewer["#weather"].select_option("snow")
    viewer["#time"].fill("1290")
    viewer["#grid"].check()
    viewer["#shadows"].uncheck()
    viewer.page.mouse.move(300, 300)
    viewer.page.mouse.down()
    viewer.page.mouse.move(220, 260)
    viewer.page.mouse.up()
    viewer.await_settings(season="winter", weather="snow", time="21:30", show="grid", shadows="off")
    viewer.press("+")
    settings, picture = viewer.await_settings(zoom="12"), viewer.picture()
    viewer.page.reload()
    expect(viewer["#clock"]).to_have_text("21:30night")
    assert np.array_equal(viewer.picture(), picture)
    assert viewer.settings() == settings


def test_dragging_pans_and_the_wheel_zooms_about_the_pointer(show):
    viewer = show("zoom=4&at=56,40")
    mouse = viewer.page.mouse
    mouse.move(300, 300)
    mouse.down()
    mouse.move(260, 320)
    mouse.up()
    viewer.await_settings(at="66,35")
    viewer.hover(2, 2)
    mouse.wheel(0, -100)
    assert viewer.await_settings(zoom="6")["at"] != "66,35"
    expect(viewer["#inspector .title b"]).to_have_text("2, 2")


def test_a_senseless_address_shows_the_usual_view(show):
    usual = show().picture()
    senseless = "map=constructor&time=25:61&season=%&weather=x&walker=-1&zoom=NaN&at=,&show=y"
    assert np.array_equal(show(senseless).picture(), usual)


def test_shortcuts(show):
    viewer = show()
    viewer.press("n", "w", ".", ".", ",", "r", "f", "p", "m")
    viewer.await_settings(
        season="autumn", time="12:15", motion="reduced", show="findings", map="parlour"
    )
    assert viewer.settings().keys() & {"weather", "animation"} == {"weather"}
    viewer.press("?")
    expect(viewer["#help"]).to_be_visible()
    viewer.press("Escape")
    expect(viewer["#help"]).to_be_hidden()


def test_tab_reaches_every_control(show):
    viewer = show()
    reached = set()
    for _ in range(30):
        viewer.press("Tab")
        reached.add(viewer.page.evaluate("document.activeElement.id"))
    controls = viewer[":is(button, input, select)[id]:visible"].evaluate_all(
        "all => all.map(e => e.id)"
    )
    assert len(controls) > 15
    assert set(controls) <= reached


def test_the_day_plays_into_the_night(show):
    viewer = show("time=19:50")
    viewer.press("Space")
    expect(viewer["#clock-phase"]).to_have_text("night")
    viewer.press("Space")
    expect(viewer["#play"]).to_have_attribute("aria-pressed", "false")
    assert np.array_equal(viewer.picture(), viewer.picture())
    assert cell_of(viewer.picture(), 1, 4)[4, 4, 0] == 255  # the inn's window


def test_rain_falls_while_the_clock_stands(viewer, steady_server):
    first = viewer.open(steady_server.address, "weather=rain&time=23:00").picture()
    eventually(lambda: not np.array_equal(viewer.picture(), first))
    expect(viewer["#clock-time"]).to_have_text("23:00")


def test_reduce_motion_follows_the_system_until_it_is_set(viewer, show):
    viewer.page.emulate_media(reduced_motion="reduce")
    switch = show()["#reduce-motion"]
    expect(switch).to_be_checked()
    viewer.page.emulate_media(reduced_motion="no-preference")
    expect(switch).not_to_be_checked()
    viewer.press("r")
    viewer.await_settings(motion="reduced")
    expect(switch).to_be_checked()


@pytest.mark.parametrize("width", [320, 700])
def test_a_narrow_window_does_not_scroll_sideways(viewer, show, width):
    viewer.page.set_viewport_size({"width": width, "height": 800})
    show("show=findings&zoom=2").hover(4, 4)
    assert viewer.page.evaluate("document.documentElement.scrollWidth") == width


def test_the_page_needs_no_network(show, steady_server):
    viewer = show("show=findings")
    expect(viewer["#finding-list"]).to_contain_text("No findings")
    asked = viewer.page.evaluate("performance.getEntriesByType('resource').map(({name}) => name)")
    assert f"{steady_server.address}town.json" in asked
    assert [url for url in asked if not url.startswith(steady_server.address)] == []
