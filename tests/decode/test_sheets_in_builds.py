"""Sheets as docs/art-files.md describes them, from the file to the built atlas."""

import hashlib
import json
import struct
import tracemalloc
import zlib

import numpy as np
import pytest

from forge.raster.png_write import encode_png
from tests.decode import aseprite_writer as ase
from tests.support import SHARED, forge, needs_shared, read_picture, write_project

SIDE = 8
LAWN_ROWS = r"aaaaaaaa\n" * SIDE
RED, GREEN, BLUE, GOLD = (200, 0, 0, 255), (0, 200, 0, 255), (0, 0, 200, 255), (255, 200, 0, 255)


def block(colour, width=SIDE, height=SIDE):
    return np.full((height, width, 4), colour, np.uint8)


def noise(width, height):
    pixels = np.random.default_rng(7).integers(256, size=(height, width, 4), dtype=np.uint8)
    pixels[..., 3] = 255
    return pixels


def build(folder, data, art, sheet="", tile="", more="", name="art.bin"):
    """One cell of lawn with the tile `thing` on it."""
    kit = f"""
        tile_size: {SIDE}
        sheets:
          art: {{image: ../{name}, {sheet}}}
        tiles:
          lawn: {{kind: ground, art: {{key: {{a: "102030"}}, pixels: "{LAWN_ROWS}"}}}}
          thing: {{kind: decor, art: {art}, {tile}}}
        {more}
    """
    town = "maps:\n  town:\n    ground: lawn\n    legend: {t: thing}\n    grid: |\n      t\n"
    write_project(folder, {"recipes/kit.yaml": kit, "town/town.yaml": town, name: data})
    return forge("build", folder)


def built(folder, *arguments, **options):
    result = build(folder, *arguments, **options)
    assert result.exit_code == 0, result.output
    return json.loads((folder / "out" / "town.json").read_text(encoding="utf-8"))


def tile_pixels(folder, tile):
    x, y = tile["at"]
    return read_picture(folder / "out" / "town.png")[y : y + SIDE, x : x + SIDE]


def thing_of(town):
    return next(tile for tile in town["tiles"] if tile["name"] == "thing")


def thing(folder, *arguments, **options):
    return tile_pixels(folder, thing_of(built(folder, *arguments, **options)))


def error(folder, *arguments, **options):
    result = build(folder, *arguments, **options)
    assert result.exit_code == 1, result.output
    assert not (folder / "out" / "town.json").exists()
    return result.stderr


@pytest.mark.parametrize(
    ("art", "step_y", "step_x"),
    [
        ("art/5", 1, 1),
        ("{sheet: art, at: [2, 1]}", 1, 1),
        ("{sheet: art, at: [2, 1], flip: x}", 1, -1),
        ("{from: art/5, flip: y}", -1, 1),
        ("{from: art/5, flip: XY}", -1, -1),
    ],
)
def test_a_cell_by_number_or_place_past_margin_and_spacing(tmp_path, art, step_y, step_x):
    sheet = noise(2 * 2 + 3 * SIDE + 2, 2 * 2 + 2 * SIDE + 1)
    found = thing(tmp_path, encode_png(sheet), art, "margin: 2, spacing: 1")
    assert np.array_equal(found, sheet[11:19, 20:28][::step_y, ::step_x])


def test_flipping_several_cells_moves_them_too(tmp_path):
    sheet, art = noise(2 * SIDE + 1, SIDE), "{sheet: art, at: [0, 0], size: [2, 1], flip: x}"
    built(tmp_path, encode_png(sheet), art, "spacing: 1", 'footprint: "@."')
    assert forge("render", tmp_path, "--plain", "-o", tmp_path / "seen.png").exit_code == 0
    assert np.array_equal(read_picture(tmp_path / "seen.png"), sheet[:, :SIDE:-1])


def test_a_colour_key_and_transparent_pixels_become_all_zero(tmp_path):
    sheet = block(RED)
    sheet[0, :4] = [(255, 0, 255, 255), (255, 0, 254, 255), (9, 9, 9, 0), (9, 9, 9, 128)]
    found = thing(tmp_path, encode_png(sheet), "art/0", "colour_key: FF00FF")
    assert found[0, :4].tolist() == [[0] * 4, [255, 0, 254, 255], [0] * 4, [9, 9, 9, 128]]


def cottage(glow=GOLD):
    """Two cells wide. The wall is red, green and blue in turn; the rest is the same throughout."""
    first = [
        ase.layer("wall"),
        ase.layer("snow", visible=False),
        ase.layer("lights", visible=False),
        ase.tags(("flicker", 0, 2, 2)),
        ase.named_slice("door", {0: (3, 0, SIDE, SIDE)}),
        ase.cel(0, block(RED, 2 * SIDE)),
        ase.cel(1, block((250, 250, 250, 255), 2 * SIDE, 1)),
        ase.cel(2, block(glow, 2, 2), at=(4, 4)),
    ]
    later = [
        [ase.cel(0, block(colour, 2 * SIDE)), ase.linked_cel(2, 0, at=(4, 4))]
        for colour in (GREEN, BLUE)
    ]
    return ase.sprite((2 * SIDE, SIDE), first, *later, durations=[200] * 3)


def test_frames_count_from_0(tmp_path):
    assert (thing(tmp_path, cottage(), "art/0") == RED).all()
    assert (thing(tmp_path, cottage(), "art/1", "frame: 2") == BLUE).all()


def test_layers_and_slices(tmp_path):
    expected = block(RED)
    expected[4:6, 1:3] = GOLD
    assert np.array_equal(
        thing(tmp_path, cottage(), "art/door", "layers: [lights, wall]"), expected
    )


def test_a_tag_plays_in_its_direction_at_its_own_speed(tmp_path):
    town = built(tmp_path, cottage(), "{sheet: art, at: [1, 0], tag: flicker}")
    animation = thing_of(town)["animation"]
    shown = [tuple(tile_pixels(tmp_path, town["tiles"][n])[0, 0]) for n in animation["frames"]]
    assert shown == [RED, GREEN, BLUE, GREEN]
    assert animation["ticks"] == [12] * 4


@pytest.mark.parametrize("layers", ["[lights]", "[wall, lights]"])
@pytest.mark.parametrize(("glow", "seen"), [(GOLD, GOLD), ((0, 200, 0, 51), (160, 40, 0, 255))])
def test_lit_windows_on_a_layer_look_as_in_the_editor(tmp_path, layers, glow, seen):
    town = built(tmp_path, cottage(glow), "art/0", tile=f"lit: {{layers: {layers}}}")
    [lit] = town["maps"]["town"]["lit"]
    assert np.count_nonzero(tile_pixels(tmp_path, town["tiles"][lit["night"]])[..., 3]) == 4
    picture = tmp_path / "night.png"
    assert forge("render", tmp_path, "--plain", "--time", "22:00", "-o", picture).exit_code == 0
    expected = block(RED)
    expected[4:6, 4:6] = seen
    assert np.array_equal(read_picture(picture), expected)


@pytest.mark.parametrize(
    ("sheet", "art"),
    [
        ("", "art/0"),
        ("layers: [glass, bar]", "art/0"),
        ("layers: [bar]", "{from: art/0, layers: [glass, bar]}"),
    ],
)
def test_a_lit_layer_keeps_its_blend_mode_and_its_place_under_other_layers(tmp_path, sheet, art):
    layers = [ase.layer("glass"), ase.layer("lights", visible=False, mode=16), ase.layer("bar")]
    cels = [ase.cel(0, block(BLUE)), ase.cel(1, block(RED)), ase.cel(2, block(GREEN, height=1))]
    data = ase.sprite((SIDE, SIDE), layers + cels)
    town = built(tmp_path, data, art, sheet, "lit: {layers: [lights]}")
    expected = block((200, 0, 200, 255))
    expected[0] = 0
    overlay = town["tiles"][town["maps"]["town"]["lit"][0]["night"]]
    assert np.array_equal(tile_pixels(tmp_path, overlay), expected)


def test_a_long_tag_on_a_large_canvas_is_refused_before_it_is_drawn(tmp_path):
    data = ase.sprite((1024, 1024), [ase.tags(("long", 0, 299, 0))], *[[]] * 299)
    stderr = error(tmp_path, data, "{sheet: art, at: [0, 0], tag: long}")
    assert "the tag's frames hold 314,572,800 pixels" in stderr


@pytest.mark.parametrize(
    ("sheet", "art", "texts"),
    [
        ("frame: 3", "art/0", ["kit.yaml:3:", "there is no frame 3"]),
        ("frame: 3, layers: [wall]", "art/0", ["kit.yaml:3:35:", "there is no frame 3"]),
        ("layers: [wal]", "art/0", ["kit.yaml:3:", "no layer 'wal'", "did you mean 'wall'?"]),
        ("", "art/dor", ["kit.yaml:6:", "did you mean 'door'?"]),
        ("", "{sheet: art, tag: fliker}", ["kit.yaml:6:", "did you mean 'flicker'?"]),
        ("", "art/2", ["kit.yaml:6:", "no cell 2"]),
    ],
)
def test_what_the_file_lacks_is_an_error_at_its_line(tmp_path, sheet, art, texts):
    stderr = error(tmp_path, cottage(), art, sheet)
    assert [text for text in texts if text not in stderr] == [], stderr


def test_a_blend_mode_that_is_not_reproduced_names_its_layer(tmp_path):
    data = ase.sprite((SIDE, SIDE), [ase.layer("tint", mode=13), ase.cel(0, block(RED))])
    assert "layer 'tint' has the blend mode Saturation" in error(tmp_path, data, "art/0")


@needs_shared
def test_a_real_aseprite_file_reaches_the_atlas(tmp_path):
    path = SHARED / "samples" / "aseprite-asefile" / "tilemap.aseprite"
    expected = read_picture(path.with_suffix(".png"))[8:16, 16:24]
    expected[expected[..., 3] == 0] = 0
    assert expected.any()
    assert np.array_equal(thing(tmp_path, path.read_bytes(), "art/6"), expected)


def test_credits_are_written_and_the_hash_is_held(tmp_path):
    data = encode_png(block(RED))
    digest = hashlib.sha256(data).hexdigest()
    facts = f"author: Zoë, licence: CC0, source: 'https://example.org/a', sha256: {digest.upper()}"
    assert "error[wrong-hash]" in error(tmp_path, encode_png(block(BLUE)), "art/0", facts)
    built(tmp_path, data, "art/0", facts)
    credits = (tmp_path / "out" / "CREDITS.txt").read_text(encoding="utf-8")
    assert all(fact in credits for fact in ("Zoë", "CC0", "https://example.org/a", digest))


def test_a_ramp_is_cut_from_a_palette_file(tmp_path):
    write_project(tmp_path, {"colours.hex": "ffffff\nc80000\n640010\n"})
    ramps = "ramps: {brick: {palette: ../colours.hex, steps: [2, 1]}}"
    art = "{from: art/0, swap: {brick/1: brick/0}}"
    assert (thing(tmp_path, encode_png(block(RED)), art, more=ramps) == (100, 0, 16, 255)).all()


def oversized_png():
    data = bytearray(encode_png(block(RED)))
    struct.pack_into(">II", data, 16, 30_000, 30_000)
    struct.pack_into(">I", data, 29, zlib.crc32(data[12:29]))
    return bytes(data)


@pytest.mark.parametrize(
    ("data", "rule"),
    [
        (oversized_png(), "image-too-large"),
        (ase.sprite((30_000, 30_000), []), "image-too-large"),
        (encode_png(noise(SIDE, SIDE))[:99], "image-truncated"),
        (cottage()[:200], "image-truncated"),
        (b"", "image-truncated"),
        (b"version https://git-lfs.github.com/spec/v1\n", "image-format"),
    ],
    ids=range(6),
)
def test_a_bad_image_is_an_error_at_its_path_and_takes_little_memory(tmp_path, data, rule):
    tracemalloc.start()
    try:
        assert f"kit.yaml:3:16: error[{rule}]" in error(tmp_path, data, "art/0")
        assert tracemalloc.get_traced_memory()[1] < 50_000_000
    finally:
        tracemalloc.stop()
