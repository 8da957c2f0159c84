"""Phaser and PixiJS in Chromium, running the code of their docs pages."""

import base64
import io
from pathlib import Path
from urllib.parse import unquote, urlsplit

import numpy as np
import pytest

from forge.export.names import file_stems
from tests.browser import GPU_FOR_WEBGL_ONLY, chromium, node_module
from tests.export.support import FLAG, QUAY, assert_phase, assert_same, by_day, code_of
from tests.support import read_picture

PHASERS = pytest.mark.parametrize("phaser", ["phaser3", "phaser"])
PIXI_PROBE = """
async function start(name) {
  Object.assign(window, await loadTown(), { app: new PIXI.Application(), now: 0 });
  const [width, height] = town.maps[name].size.map((cells) => cells * town.tile_size);
  await app.init({ width, height, backgroundAlpha: 0, autoStart: false, preference: "webgl" });
  Object.assign(PIXI.Ticker.shared, { autoStart: false, minFPS: 0.1 }).stop();
  app.stage.addChild(createMap(town, sheet, name));
  PIXI.Ticker.shared.lastTime = 0;
}
function advance(ms) {
  PIXI.Ticker.shared.update((now += ms));
  app.render();
  return app.canvas.toDataURL();
}
"""


@pytest.fixture(scope="module")
def window():
    """A page, and the list of its warnings and errors."""
    complaints = []
    with chromium(GPU_FOR_WEBGL_ONLY) as browser:
        page = browser.new_page()
        page.on("pageerror", lambda error: complaints.append(error.message))
        page.on(
            "console",
            lambda said: said.type in ("warning", "error") and complaints.append(said.text),
        )
        yield page, complaints


@pytest.fixture
def open_game(window):
    """Opens a page on a folder, with no server. A warning or an error fails the test."""
    page, complaints = window
    complaints.clear()

    def open_on(folder, library, code):
        def answer(route):
            if path := unquote(urlsplit(route.request.url).path)[1:]:
                route.fulfill(path=folder / path)
            else:
                route.fulfill(body="<!doctype html><body>", content_type="text/html")

        page.unroute_all()
        page.route("**/*", answer)
        page.goto("http://localhost/")
        page.add_script_tag(path=node_module(library))
        page.add_script_tag(content=code)
        return page

    yield open_on
    page.goto("about:blank")
    assert [text for text in complaints if "GPU stall" not in text] == []


def advance(page, ms=0):
    address = page.evaluate("advance", ms)
    return read_picture(io.BytesIO(base64.b64decode(address.partition(",")[2])))


def start_phaser(open_game, phaser, exported, name):
    probe = Path(__file__).with_name("phaser_probe.js").read_text(encoding="utf-8")
    code = code_of("phaser-export.md", "js") + probe
    page = open_game(exported.out, f"{phaser}/dist/phaser.min.js", code)
    town = exported.bundle.town
    size = [cells * town.tile_size for cells in town.maps[name].size]
    page.evaluate("given => start(...given)", [file_stems(town.maps)[name], *size])
    return page


def start_pixi(open_game, exported, name):
    code = code_of("pixijs-export.md", "js") + PIXI_PROBE
    page = open_game(exported.out, "pixi.js/dist/pixi.min.js", code)
    page.evaluate("start", name)
    return page


def town_and_a_room(exported):
    maps = exported.bundle.town.maps
    return ["town", next(name for name, place in maps.items() if place.panes)]


@PHASERS
def test_phaser_draws_day_and_night_and_knows_what_blocks(open_game, phaser, exported):
    for name in town_and_a_room(exported):
        page = start_phaser(open_game, phaser, exported, name)
        assert_same(advance(page), by_day(exported.bundle, name))
        page.evaluate("showPhase(scene, tileset, 'night')")
        assert_phase(advance(page), exported.bundle, name, "night")
        collides = page.evaluate("collision.layer.data.map(row => row.map(tile => tile.collides))")
        assert collides == exported.bundle.town.maps[name].blocked.tolist()


@PHASERS
def test_phaser_animates_collides_and_finds_things_by_name(open_game, phaser, harbour):
    page = start_phaser(open_game, phaser, harbour, "town")
    assert_same(advance(page, 800), by_day(harbour.bundle, "town", 48))

    assert page.evaluate("walkEast(44, 36)") == 72  # the water's edge
    assert page.evaluate("walkEast(44, 28)") > 96  # over the bridge
    assert page.evaluate("map.getObjectLayer('places').objects.map(o => o.name)") == [QUAY, "well"]

    before = advance(page)
    page.evaluate("name => { scene.add.image(0, 0, 'town', name).setOrigin(0) }", FLAG)
    flag = harbour.bundle.tile_pixels([t.name for t in harbour.bundle.town.tiles].index(FLAG))
    assert_same(advance(page)[:8, :8], np.where(flag[..., 3:], flag, before[:8, :8]))

    page.evaluate("() => { window.brazier = scene.add.sprite(0, 0).play('brazier') }")
    shown = []
    for ms in (200, 100, 250):
        advance(page, ms)
        shown.append(page.evaluate("brazier.frame.name"))
    assert shown == ["brazier", "brazier/frame-1", "brazier"]
    assert page.evaluate("scene.anims.get('/walker/walk-south').frames.length") == 4


@PHASERS
def test_phaser_shows_one_phases_light(open_game, phaser, lit):
    page = start_phaser(open_game, phaser, lit, "town")
    plain, grids = by_day(lit.bundle, "town"), lit.bundle.town.maps["town"].sun
    assert_same(advance(page), plain)
    page.evaluate("loadLight(scene, map)")
    for phase in ("day", "morning"):
        page.evaluate("phase => showLight(map, phase)", phase)
        darker = (advance(page) < plain).any(axis=2)[4::16, 4::16]
        assert np.array_equal(darker, grids[phase] != 0)

    # A game that creates every layer with the one tileset shows no light, and nothing amiss.
    page.evaluate("""() => {
        scene.children.removeAll();
        const all = scene.make.tilemap({ key: "town" });
        const tiles = all.addTilesetImage("town", "tiles");
        all.layers.forEach((_, index) => all.createLayer(index, tiles));
    }""")
    assert_same(advance(page), plain)


@PHASERS
def test_phaser_loads_a_second_map(open_game, phaser, harbour):
    maps = harbour.bundle.town.maps
    _, room = town_and_a_room(harbour)
    page = start_phaser(open_game, phaser, harbour, "town")
    size = tuple(page.evaluate("sizeThroughDoor", file_stems(maps)[room]))
    assert size == maps[room].size != maps["town"].size


def test_pixi_draws_day_and_night(open_game, exported):
    for name in town_and_a_room(exported):
        page = start_pixi(open_game, exported, name)
        assert_same(advance(page), by_day(exported.bundle, name))
        page.evaluate("showPhase(sheet, 'night')")
        assert_phase(advance(page), exported.bundle, name, "night")


def test_pixi_animates(open_game, harbour):
    page = start_pixi(open_game, harbour, "town")
    assert_same(advance(page, 800), by_day(harbour.bundle, "town", 48))
    walked = page.evaluate("""() => {
        const walker = tileSprite(sheet, "/walker/walk-south");
        advance(150);
        const { x, y, width, height } = walker.texture.frame;
        return [x, y, width, height];
    }""")
    walker = harbour.bundle.town.sprites["walker"]
    assert tuple(walked) == walker.frames[walker.animations["walk-south"][2]]
