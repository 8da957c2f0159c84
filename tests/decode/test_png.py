import io
import random
import struct
import zlib

import numpy as np
import png
import pytest
from PIL import Image

from forge.diagnostics import Refusal
from forge.raster.png_read import decode_png
from forge.raster.png_write import SIGNATURE
from tests.support import SHARED, needs_shared


def by_pypng(data):
    """From pypng's raw samples: its own conversions apply sBIT, which editors ignore."""
    width, height, rows, info = png.Reader(bytes=data).read()
    samples = np.array([list(row) for row in rows]).reshape(height, width, info["planes"])
    if info["planes"] == 1 and not info["greyscale"]:
        return np.array([(*colour, 255)[:4] for colour in info["palette"]])[samples[..., 0]]
    depth = info["bitdepth"]
    scaled = samples >> 8 if depth == 16 else samples * 255 // (2**depth - 1)
    pixels = np.full((height, width, 4), 255)
    pixels[..., :3] = scaled[..., :1] if info["greyscale"] else scaled[..., :3]
    if info["alpha"]:
        pixels[..., 3] = scaled[..., -1]
    if "transparent" in info:
        pixels[(samples == info["transparent"]).all(axis=2), 3] = 0
    return pixels


def written(rows, width, **options):
    file = io.BytesIO()
    png.Writer(width, len(rows), **options).write(file, rows)
    return file.getvalue()


def chunk(name, content):
    return struct.pack(">I", len(content)) + name + content + zlib.crc32(name + content).to_bytes(4)


def assembled(width, height, scanlines, colour_type=0, between=b""):
    header = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, colour_type, 0, 0, 0))
    pixels = chunk(b"IDAT", zlib.compress(scanlines))
    return SIGNATURE + header + between + pixels + chunk(b"IEND", b"")


def refusal(data, **options):
    with pytest.raises(Refusal) as caught:
        decode_png(data, **options)
    assert caught.value.hint
    return f"{caught.value.rule}: {caught.value.message}"


@needs_shared
def test_all_of_pngsuite_matches_an_independent_decoder():
    paths = sorted((SHARED / "samples" / "pngsuite").glob("*.png"))
    assert len(paths) > 150
    for path in paths:
        data = path.read_bytes()
        assert np.array_equal(decode_png(data), by_pypng(data)), path.name


FORMATS = [("grey", depth) for depth in (1, 2, 4, 8, 16)]
FORMATS += [("indexed", depth) for depth in (1, 2, 4, 8)]
FORMATS += [(kind, depth) for kind in ("grey+alpha", "rgb", "rgb+alpha") for depth in (8, 16)]


@pytest.mark.parametrize("interlace", [False, True])
@pytest.mark.parametrize(("kind", "depth"), FORMATS)
def test_every_pixel_format_with_transparency(kind, depth, interlace):
    chance = np.random.default_rng(depth)
    planes = (3 if "rgb" in kind else 1) + ("alpha" in kind)
    for width, height in ((1, 1), (3, 2), (13, 9)):
        rows = chance.integers(2**depth, size=(height, width * planes)).tolist()
        options = {"greyscale": "grey" in kind, "alpha": "alpha" in kind}
        if kind == "indexed":
            options["palette"] = chance.integers(256, size=(2**depth, 4)).tolist()
        elif "alpha" not in kind:
            options["transparent"] = tuple(rows[0][:planes])
        data = written(rows, width, bitdepth=depth, interlace=interlace, **options)
        pixels = decode_png(data)
        assert pixels.dtype == np.uint8
        assert pixels.flags.writeable
        assert np.array_equal(pixels, by_pypng(data))


def test_a_16_bit_transparent_colour_must_match_in_its_low_bytes_too():
    key = (0x1234, 0x5678, 0x9ABC)
    data = written([[*key, 0x1235, *key[1:]]], 2, greyscale=False, bitdepth=16, transparent=key)
    assert decode_png(data).tolist() == [[[0x12, 0x56, 0x9A, 0], [0x12, 0x56, 0x9A, 255]]]


def test_gamma_profiles_large_text_and_trailing_bytes_are_ignored():
    extras = chunk(b"gAMA", (10000).to_bytes(4)) + chunk(b"iCCP", b"broken")
    extras += chunk(b"zTXt", b"Comment\0\0" + zlib.compress(bytes(3_000_000)))
    data = assembled(1, 1, b"\0\x80", between=extras) + b"\n"
    assert decode_png(data).tolist() == [[[128, 128, 128, 255]]]


def test_a_file_cut_anywhere_is_truncated():
    data = assembled(2, 2, b"\0ab\0cd")
    assert all(refusal(data[:size]).startswith("image-truncated") for size in range(len(data)))


def test_size_is_judged_from_the_header_alone():
    assert refusal(assembled(8193, 2, b"")[:33]) == (
        "image-too-large: the image is 8,193 x 2 pixels, and the limit is 8,192 x 8,192"
    )
    wide = assembled(8193, 1, bytes(8194))
    assert decode_png(wide, max_side=8193).shape == (1, 8193, 4)
    assert decode_png(assembled(8192, 1, bytes(8193))).shape == (1, 8192, 4)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (assembled(2, 2, b"\0ab"), "it holds fewer pixels than its size needs"),
        (assembled(2, 1, b"\7ab"), "its pixels cannot be unpacked"),
        (assembled(0, 1, b"\0"), "its size is 0 x 1 pixels"),
        (assembled(1, 1, b"\0\1", 3, chunk(b"PLTE", b"abc")), "it uses colour 1 of a palette of 1"),
        (assembled(1, 1, b"\0a", 5), "its header names a pixel format that PNG does not have"),
        (assembled(1, 1, b"\0a").replace(b"IDATx", b"IDATy"), "its IDAT chunk fails its checksum"),
        (assembled(1, 1, b"\0a", 0, chunk(b"NEWS", b"")), "it has an unexpected NEWS chunk"),
    ],
    ids=range(7),
)
def test_damage_is_named(data, cause):
    assert refusal(data) == f"image-damaged: the image is damaged: {cause}"


@pytest.mark.parametrize("kind", ["JPEG", "GIF", "BMP", "WebP", "TIFF"])
def test_other_image_formats_are_named(kind):
    file = io.BytesIO()
    Image.new("RGB", (4, 4)).save(file, kind)
    assert refusal(file.getvalue()).endswith(f"but a {kind} image")


def test_files_spoilt_on_their_way_are_named():
    assert "Git LFS pointer" in refusal(b"version https://git-lfs.github.com/spec/v1\noid sha256:")
    assert "web page" in refusal(b"\n\n<!DOCTYPE html>")
    assert "line ends" in refusal(assembled(1, 1, b"\0a").replace(b"\r\n", b"\n"))


def test_a_changed_byte_is_refused_or_harmless():
    data = written([[0, 1, 2], [2, 1, 0]], 3, palette=[(1, 2, 3), (4, 5, 6), (7, 8, 9)], gamma=1)
    chance, refused = random.Random(1), 0
    for _ in range(1000):
        changed = bytearray(data)
        changed[chance.randrange(len(data))] = chance.randrange(256)
        try:
            assert np.array_equal(decode_png(bytes(changed)), decode_png(data))
        except Refusal:
            refused += 1
    assert refused > 500
