import numpy as np
import pytest
from PIL import Image, ImageDraw

from forge.preview import lettering
from forge.preview.swatches import sprite_cards, tile_cards
from forge.project import build_project
from forge.raster.png_write import encode_png
from tests.support import forge, read_picture, write_project

PROJECT = """
    tile_size: 4
    ramps: {grey: ["303030", "505050", "707070"]}
    sheets: {noise: {image: noise.png}}
    tiles:
      芝生: {kind: ground, art: {key: {a: grey/2}, pixels: "aaaa\\naaaa\\naaaa\\naaaa\\n"}}
      wall: {like: 芝生, kind: wall, lit: {swap: {grey/2: ffee88}}}
      window:
        like: 芝生
        kind: window
        panes:
          day: {swap: {grey/2: "0000f1"}}
          dusk: {swap: {grey/2: "0000f2"}}
          night: {swap: {grey/2: "0000f3"}}
      pond: {kind: water, art: {frames: [noise/0, noise/1]}}
      large: {kind: prop, art: {sheet: noise, at: [0, 0], size: SIZE}, footprint: "FOOTPRINT"}
    styles: {plain: {legend: {W: wall}}}
    maps:
      town:
        ground: 芝生
        legend: {".": 芝生, N: window, "~": pond, L: large}
        grid: |
          N.......~
          .........
          .........
          .....L...
          .........
          .........
        buildings: {hut: {style: plain, at: [0, 4], plan: W}}
"""
NOISE = np.random.default_rng(2).integers(1, 256, (12, 12, 4), np.uint8) | np.uint8([0, 0, 0, 255])


def project_in(folder, footprint="^^ @#"):
    rows = footprint.split()
    text = PROJECT.replace("SIZE", str([len(rows[0]), len(rows)]))
    text = text.replace("FOOTPRINT", "".join(f"{row}\\n" for row in rows))
    return write_project(folder, {"town/town.yaml": text, "town/noise.png": encode_png(NOISE)})


@pytest.fixture(scope="module")
def bundle(tmp_path_factory):
    return build_project(project_in(tmp_path_factory.mktemp("sheet"))).bundle


def test_every_tile_has_a_card_with_its_variants(bundle):
    cards = {card.title: card for card in tile_cards(bundle)}
    shown = {
        title: (card.section, [swatch.caption + swatch.variant for swatch in card.swatches])
        for title, card in cards.items()
    }
    assert shown == {
        "芝生": ("ground", ["", "+band", "+foot"]),
        "wall": ("wall", ["", "dusk", "night"]),
        "window": ("window", ["", "day", "dusk", "night"]),
        "pond": ("water", ["", "frame-1"]),
        "large": ("prop", [""]),
    }
    assert cards["芝生"].swatches[1].pixels[3, :, 0].tolist() == [0x50, 0x70, 0x70, 0x70]
    assert cards["wall"].swatches[2].pixels[0, 0].tolist() == [0xFF, 0xEE, 0x88, 255]
    assert [swatch.pixels[0, 0, 2] for swatch in cards["window"].swatches[1:]] == [241, 242, 243]


@pytest.mark.parametrize("footprint", ["#@", "@#", "# @", "@ #", "^^ @#", "^^^ ^^^ _@_", "#@# ###"])
def test_large_art_is_put_back_together(tmp_path, footprint):
    cards = tile_cards(build_project(project_in(tmp_path, footprint)).bundle)
    (swatch,) = next(card for card in cards if card.title == "large").swatches
    rows = footprint.split()
    assert np.array_equal(swatch.pixels, NOISE[: 4 * len(rows), : 4 * len(rows[0])])


def test_every_frame_of_every_sprite_is_shown(bundle):
    counts = {card.title: len(card.swatches) for card in sprite_cards(bundle)}
    assert counts == {name: len(sprite.frames) for name, sprite in bundle.town.sprites.items()}


def test_the_command_shows_every_colour_of_every_tile(bundle, tmp_path):
    assert forge("render", project_in(tmp_path), "--sheet", "-o", tmp_path / "a.png").exit_code == 0
    tiles = np.array([bundle.tile_pixels(n) for n in range(len(bundle.town.tiles))])
    wanted = tiles[tiles[..., 3] == 255].view(np.uint32)
    assert np.isin(wanted, read_picture(tmp_path / "a.png").view(np.uint32)).all()


@pytest.mark.parametrize("has_system_fonts", [True, False])
def test_labels_in_any_script_are_told_apart(monkeypatch, has_system_fonts):
    if not has_system_fonts:
        monkeypatch.setattr(lettering, "_system_fonts", lambda size_px: [])
    lettering._font_with.cache_clear()
    names = [
        "oak",
        "木",
        "草",
        "дуб",
        "бук",
        "عشب",
        "घास",
        "🌳",
        "🌲",
        "\u200b",
        "a\nb",
        "a b",
        "é",
    ]
    pictures = set()
    for name in names:
        image = Image.new("RGBA", (400, 30))
        lettering.write(ImageDraw.Draw(image), (4, 20), name, 14, (255, 255, 255, 255))
        assert 4 < image.getbbox()[2] <= 6 + lettering.text_width(name, 14)
        pictures.add(image.tobytes())
    lettering._font_with.cache_clear()
    assert len(pictures) == len(names)
