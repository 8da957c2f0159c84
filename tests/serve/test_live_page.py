"""The open page, while the recipes change."""

import signal
import sys

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.serve.running import BLUE, POSTER_CELL, RED, eventually, png_of, served
from tests.serve.viewer import cell_of

STILL = "animation=off&weather=overcast"
MARKUP = "<img src=x onerror=alert(1)><b id=injected>&amp;"


@pytest.fixture
def server(viewer, project):
    with viewer.serving(project.folder) as started:
        yield started


def poster_is(viewer, colour, cell=POSTER_CELL):
    """Light and cloud dim a colour, but leave its strongest channel."""
    pixel = cell_of(viewer.picture(), *cell)[4, 4, :3].astype(int)
    return pixel[np.argmax(colour[:3])] > 2 * pixel[1]


def test_an_edit_appears_and_the_view_stays(viewer, server, project):
    viewer.open(server.address, f"{STILL}&zoom=3&at=50,44&show=band&time=10:30&walker=5,5")
    viewer.page.evaluate("window.sameDocument = true")
    before, box = viewer.picture(), viewer["#town"].bounding_box()
    assert poster_is(viewer, RED) and not poster_is(viewer, RED, (0, 0))

    project.draw("P", (0, 0))
    eventually(lambda: poster_is(viewer, RED, (0, 0)))
    assert np.array_equal(viewer.picture()[8:], before[8:])
    project.write("art/poster.png", png_of(BLUE))
    eventually(lambda: poster_is(viewer, BLUE))

    assert viewer.page.evaluate("window.sameDocument")
    assert viewer["#town"].bounding_box() == box
    viewer.await_settings(zoom="3", at="50,44", show="band", time="10:30", walker="5,5")


def test_a_broken_edit_shows_and_clears(viewer, server, project):
    before = viewer.open(server.address, STILL).picture()
    project.draw("?", (3, 1))
    expect(viewer["#errors .where"]).to_have_text("error[unknown-character]town/town.yaml:8:10")
    expect(viewer["#errors mark"]).to_have_text("?")
    expect(viewer["#status"]).to_have_text("1 error")
    assert np.array_equal(viewer.picture(), before)

    viewer.page.reload()  # the last good town is the server's, not the tab's
    expect(viewer["#errors"]).to_be_visible()
    assert np.array_equal(viewer.picture(), before)

    project.draw("P", (3, 1))
    expect(viewer["#errors"]).to_be_hidden()
    expect(viewer["#status"]).to_contain_text("Live")
    assert poster_is(viewer, RED, (3, 1))


def test_the_first_town_appears_once_it_builds(viewer, project):
    with viewer.serving(project.draw("?", (3, 1)).folder) as server:
        viewer.page.goto(server.address)
        expect(viewer["#errors"]).to_contain_text("The town appears once it builds")
        project.draw(".", (3, 1))
        expect(viewer["#errors"]).to_be_hidden()
        assert poster_is(viewer, RED)


def test_findings_follow_the_edits_and_mark_every_cell(viewer, server, project):
    viewer.open(server.address, f"{STILL}&show=findings&zoom=4")
    project.draw(":", (0, 0), (13, 9))
    expect(viewer["#finding-list .lead b"]).to_have_text("1 finding")
    assert viewer.marked_cells() == {(0, 0), (13, 9)}
    viewer["#finding-list button"].press("Enter")
    expect(viewer["#inspector .title b"]).to_have_text("0, 0")
    expect(viewer.fact("Findings")).to_have_text("lone-path")


def test_the_walker_outlasts_its_cell_and_its_map(viewer, server, project):
    viewer.open(server.address, f"{STILL}&map=parlour&walker=1,1")
    project.edit("  parlour:", "  snug:")
    expect(viewer["#map"]).to_have_value("snug")
    viewer.await_settings(map="snug", walker="1,1")
    viewer.open(server.address, f"{STILL}&walker=1,1")
    project.draw("B", (0, 1), (2, 1), (1, 1))
    viewer.hover(1, 1)
    expect(viewer["#inspector .title"]).to_contain_text("blocks")
    viewer.press("ArrowRight")
    viewer.await_settings(walker="2,0")


def test_the_walker_passes_behind_a_tree(viewer, server, project):
    project.edit("tiles: {", "tiles: {tree: {kind: prop, art: {cells: [[poster/0], [poster/0]]}}, ")
    viewer.open(server.address, f"{STILL}&walker=10,9")
    project.edit("B: bush,", "B: bush, T: tree,").draw("T", (12, 6))
    eventually(lambda: poster_is(viewer, RED, (12, 5)))
    alone = viewer.picture()
    behind = viewer.open(server.address, f"{STILL}&walker=12,5").picture()
    assert np.array_equal(cell_of(behind, 12, 5), cell_of(alone, 12, 5))
    assert not np.array_equal(cell_of(behind, 12, 4), cell_of(alone, 12, 4))  # the head shows


def test_recipe_text_stays_text(viewer, server, project):
    viewer.open(server.address, f"{STILL}&show=findings")
    project.edit("      shed:", f'      "{MARKUP}":').edit("  parlour:", f'  "{MARKUP}":')
    expect(viewer["#map option"].first).to_have_text(MARKUP)
    expect(viewer["#finding-list"]).to_contain_text(MARKUP)
    viewer.hover(9, 3)
    expect(viewer.fact("Building")).to_have_text(MARKUP)
    project.edit("style: cottage", f'style: "{MARKUP}"')
    expect(viewer["#errors .message"]).to_contain_text(MARKUP)
    expect(viewer["#errors pre"]).to_contain_text(MARKUP)
    expect(viewer["#injected, img[onerror]"]).to_have_count(0)


def test_the_page_finds_a_restarted_server(viewer, project):
    with served(project.folder) as first:
        viewer.open(first.address, STILL)
        port = first.port
    expect(viewer["#status"]).to_contain_text("Offline")
    with viewer.serving(project.write("art/poster.png", png_of(BLUE)).folder, port):
        expect(viewer["#status"]).to_contain_text("Live")
        assert poster_is(viewer, BLUE)
    viewer.complaints[:] = [said for said in viewer.complaints if "net::ERR" not in said]


def test_a_cell_names_what_is_seen_on_it_and_what_placed_its_building(viewer, server, project):
    wide = "art: {cells: [[poster/0, poster/0]]}"
    more = f"tiles: {{cart: {{kind: prop, {wide}}}, rug: {{kind: decor, {wide}}}, "
    project.edit("tiles: {", more).edit("B: bush,", "B: bush, K: cart, U: rug,")
    project.edit("plan: |\n          RRS\n          RRR\n          WDW", "plan: hut")
    project.write("recipes/plans.yaml", "plans:\n  hut: |\n    RRS\n    RRR\n    WDW\n")
    project.draw("K", (0, 0)).draw("U", (4, 0))
    eventually(lambda: b'"rug' in server.ask("/town.json").content)
    viewer.open(server.address, STILL)
    for x, seen, under in [(1, "K...U.", "...U."), (5, "U.....", ".....")]:
        viewer.hover(x, 0)
        assert viewer.text_of("Under it", project).startswith(under)
        assert viewer.text_of("Recipe", project).startswith(seen)
    viewer.hover(9, 4)
    assert viewer.text_of("Placed by", project) == "shed:"
    assert viewer.text_of("Recipe", project) == "DW"


def test_a_large_map_is_seen_whole_and_its_overview_leads_anywhere(viewer, project):
    rows = ["." * 200] * 92 + ["." * 192 + "P" * 8] * 8
    grid = "".join(f"      {row}\n" for row in rows)
    legend = "{.: lawn, P: [lawn, poster]}"
    project.write("town/moor.yaml", f"maps:\n  moor:\n    legend: {legend}\n    grid: |\n{grid}")
    with viewer.serving(project.folder) as server:
        viewer.open(server.address, f"{STILL}&map=moor")
        box = viewer["#minimap"].bounding_box()
        viewer.page.mouse.click(box["x"] + box["width"] - 4, box["y"] + box["height"] - 4)
        eventually(lambda: poster_is(viewer, RED, (-2, -2)))
        viewer.press("0")
        viewer.await_settings(zoom="0.25")
        expect(viewer["#stage"]).to_have_attribute("aria-busy", "false")
        expect(viewer["#minimap"]).to_be_hidden()
        is_red = viewer.picture()[..., :3].argmax(axis=2) == 0
        assert is_red.shape == (200, 400)
        assert is_red[-16:, -16:].all() and is_red.sum() == 16 * 16


def test_a_deleted_map_is_named_and_returns_with_its_file(viewer, project):
    room = "maps: {%s: {outdoors: false, legend: {.: path}, grid: '...'}}"
    project.edit("  town:", "  village:").write("town/rooms.yaml", room % "attic")
    with viewer.serving(project.folder) as server:
        viewer.open(server.address, f"{STILL}&zoom=12&at=90,70")
        expect(viewer["#map"]).to_have_value("village")
        project.write("town/more.yaml", room % "annex")
        expect(viewer["#map option"]).to_have_count(4)
        expect(viewer["#map"]).to_have_value("village")

        file = project.folder / "town/town.yaml"
        text = file.read_bytes()
        file.unlink()
        expect(viewer["#status"]).to_have_text("town/town.yaml was deleted")
        expect(viewer["#notice"]).to_contain_text("no map called village")
        viewer.await_settings(map="annex", at="12,4")
        file.write_bytes(text)
        expect(viewer["#status"]).to_contain_text("Live")
        viewer.await_settings(map="village", zoom="12", at="90,70")


def test_the_card_of_errors_closes_and_shows_code_as_code(viewer, server, project):
    viewer.open(server.address, STILL)
    project.edit("B: bush", "B: xylophone")
    expect(viewer["#errors .hint code"]).to_have_text("tiles:")
    viewer["#errors .lead button"].click()
    expect(viewer["#errors"]).to_be_hidden()
    viewer["#status"].click()
    expect(viewer["#errors"]).to_be_visible()


def test_a_finding_covers_no_part_of_the_map(viewer, server, project):
    viewer.open(server.address, f"{STILL}&show=findings")
    project.draw("B", (2, 5)).edit("band: 3", "band: 0")
    expect(viewer["#finding-list"]).to_contain_text("'bush' (prop) stands at (2, 5)")
    stage, findings = (viewer[part].bounding_box() for part in ("#stage", "#finding-list"))
    assert stage["y"] + stage["height"] <= findings["y"]
    viewer.open(server.address, STILL).hover(4, 3)
    expect(viewer.fact("No band")).to_have_text(
        "for inn: the recipes turn the band off, with band: 0"
    )


def test_seven_windows_all_follow(browser, project):
    with served(project.folder) as server, browser.new_context() as windows:
        pages = [windows.new_page() for _ in range(7)]
        for page in pages:
            page.goto(f"{server.address}#{STILL}")
        project.edit("  parlour:", "  snug:")
        for page in pages:
            expect(page.locator("#map option").first).to_have_text("snug")


def test_the_page_recovers_from_a_404(viewer, server):
    viewer.page.route("**/forge/{events,status.json}", lambda route: route.fulfill(status=404))
    viewer.page.goto(server.address)
    expect(viewer["#status"]).to_contain_text("Offline")
    viewer.page.unroute_all()
    expect(viewer["#status"]).to_contain_text("Live")
    viewer.complaints[:] = [said for said in viewer.complaints if "404" not in said]


@pytest.mark.skipif(sys.platform == "win32", reason="a process cannot be suspended by a signal")
def test_a_suspended_server_is_not_called_live(viewer, server):
    viewer.open(server.address, STILL)
    server.process.send_signal(signal.SIGSTOP)
    expect(viewer["#status"]).to_contain_text("No answer")
    server.process.send_signal(signal.SIGCONT)
    expect(viewer["#status"]).to_contain_text("Live")


def test_the_time_bar_has_the_seasons_hours(viewer, project):
    project.write("recipes/light.yaml", "light: {seasons: {winter: {phases: {dusk: '15:00'}}}}")
    with viewer.serving(project.folder) as server:
        viewer.open(server.address, STILL)["#season"].select_option("winter")
        viewer["#phases [title='dusk begins at 15:00']"].click()
        expect(viewer["#clock"]).to_have_text("15:30dusk")
        viewer["#season"].select_option("summer")
        expect(viewer["#phases [title='dusk begins at 17:00']"]).to_be_visible()
        expect(viewer["#clock"]).to_have_text("15:30day")


def test_the_overview_shows_the_season(viewer, project):
    project.write("recipes/seasons.yaml", "seasons: true")
    with viewer.serving(project.folder) as server:
        viewer.open(server.address, f"{STILL}&zoom=16")
        expect(viewer["#minimap"]).to_be_visible()
        summer = viewer.picture("#minimap-picture")
        viewer["#season"].select_option("winter")
        blue = viewer.picture("#minimap-picture")[..., 2]
        assert np.median(blue) > 200 > np.median(summer[..., 2])
