"""Every export loads an atlas of several pages, with an animation that runs over two."""

import base64
import json
import re

import numpy as np
import pytest
from PIL import Image

from forge.preview.plain import draw_plain
from tests.baking.test_pages import crowded
from tests.baking.towns import save
from tests.export.support import (
    assert_same,
    at_tick,
    by_day,
    code_of,
    export_all,
    in_phase,
    python_of,
)
from tests.export.test_browser_engines import PHASERS, PIXI_PROBE, advance, open_game, window
from tests.export.test_godot import nodes
from tests.export.test_tiled import rasterize
from tests.support import read_picture

__all__ = ["open_game", "window"]


@pytest.fixture(scope="module")
def paged(tmp_path_factory):
    folder = tmp_path_factory.mktemp("paged")
    exported = export_all(save(folder, crowded(508, 160, sun=True)), folder / "out")
    tiles = exported.bundle.town.tiles
    fire = next(tile for tile in tiles if tile.name == "fire")
    assert [tiles[frame].page for frame in fire.animation.frames] == [1, 1, 2, 2]
    return exported


@pytest.mark.parametrize("extension", ["tmx", "tmj"])
def test_tiled_by_day_and_with_the_nights_pages(paged, tmp_path, extension):
    folder = paged.alone("tiled", tmp_path)
    assert_same(rasterize(folder / f"town.{extension}"), by_day(paged.bundle, "town"))
    for night in folder.glob("phases/night*.png"):
        night.replace(folder / night.name.replace("night", "town"))
    assert_same(rasterize(folder / f"town.{extension}"), in_phase(paged.bundle, "town", "night"))


def test_an_animations_frames_share_a_tileset(paged):
    tilesets = json.loads((paged.out / "tiled/town.tmj").read_bytes())["tilesets"]
    (holder,) = [one for one in tilesets if any("animation" in t for t in one.get("tiles", ()))]
    frames = next(tile for tile in holder["tiles"] if "animation" in tile)["animation"]
    image = read_picture(paged.out / "tiled" / holder["image"])
    spots = (divmod(frame["tileid"], holder["columns"]) for frame in frames)
    assert [image[y * 10 + 1, x * 10 + 1, 0] for y, x in spots] == [0x30, 0x50, 0x70, 0x90]


def test_godot_has_a_source_for_each_page(paged):
    folder, picture = paged.out / "godot", Image.new("RGBA", (64, 32))
    tile_set = (folder / "town.tres").read_text("utf-8")
    files = re.findall(r'type="Texture2D" path="(.+?)"', tile_set)
    sources = tile_set.split("[sub_resource")[1:]
    for node in nodes(folder / "town.tscn").values():
        if "tile_map_data" in node and "day" in node.get("metadata/variant", "day"):
            records = np.frombuffer(base64.b64decode(node["tile_map_data"].split('"')[1]), "<u2")
            for x, y, source, column, row, _ in records[1:].reshape(-1, 6).tolist():
                assert f"\n{column}:{row}/0 = 0" in sources[source]
                page = read_picture(folder / files[source])[row * 10 + 1 :, column * 10 + 1 :]
                picture.alpha_composite(Image.fromarray(page[:8, :8]), (x * 8, y * 8))
    assert_same(np.array(picture), by_day(paged.bundle, "town"))


def test_premultiplied_copies_and_the_renderer_in_the_docs(paged):
    assert all((paged.out / "premultiplied" / name).is_file() for name in paged.bundle.images)
    drawn = python_of("any-engine.md")["draw_map"](paged.out, "town", "night", 25)
    assert_same(np.array(drawn), draw_plain(at_tick(paged.bundle, 25), "town", "night"))


@PHASERS
def test_phaser(open_game, phaser, paged):
    page = open_game(paged.out, f"{phaser}/dist/phaser.min.js", code_of("exports.md", "js"))
    page.evaluate("""() => new Promise((resolve) => new Phaser.Game({
        type: Phaser.WEBGL, width: 64, height: 32, pixelArt: true, banner: false,
        audio: { noAudio: true }, render: { preserveDrawingBuffer: true },
        scene: {
            preload() { this.load.tilemapTiledJSON("town", "tiled/town.tmj"); },
            async create() {
                await createPagedMap(this, "town");
                window.advance = () => this.game.canvas.toDataURL();
                this.game.events.once("postrender", () => resolve(void this.game.loop.stop()));
            },
        },
    }))""")
    shown, expected = advance(page), by_day(paged.bundle, "town").copy()
    expected[16:24, 40:48] = shown[16:24, 40:48]  # Phaser 4 has begun to play the fire
    assert_same(shown, expected)
    assert shown[16, 40, 0] in (0x30, 0x50, 0x70, 0x90)


def test_pixi(open_game, paged):
    usual = code_of("pixijs-export.md", "js").replace(
        "tileSprite(sheet, town", "fromPages(sheet, town"
    )
    glue = "const fromPages = (sheet, name) => tileSprite(sheetWith(sheet, name), name);"
    code = "\n".join((usual, code_of("exports.md", "js"), glue, PIXI_PROBE))
    page = open_game(paged.out, "pixi.js/dist/pixi.min.js", code)
    page.evaluate("start", "town")
    assert_same(advance(page), by_day(paged.bundle, "town"))
    assert_same(advance(page, 420), by_day(paged.bundle, "town", 25))
