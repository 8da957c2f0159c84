"""The true pixels of any valid PNG file.

Pillow undoes the filters and the interlacing. Its own reader is passed over: it misreads grey
with transparency and 16-bit grey, refuses large text chunks, and pads short pixel data in silence.
"""

import struct
import zlib

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from forge.diagnostics import Refusal, counted
from forge.raster.arrays import Pixels
from forge.raster.png_write import SIGNATURE

MAX_IMAGE_SIDE = 8192

_GREY, _RGB, _INDEXED, _GREY_ALPHA, _RGBA = 0, 2, 3, 4, 6
_CHANNELS = {_GREY: 1, _RGB: 3, _INDEXED: 1, _GREY_ALPHA: 2, _RGBA: 4}
# (colour type, bit depth): Pillow's mode and raw mode. "P" leaves small samples unscaled, and
# ";16B" keeps the high byte of each colour sample.
_MODES = {
    **{(kind, depth): ("P", f"P;{depth}") for kind in (_GREY, _INDEXED) for depth in (1, 2, 4)},
    (_GREY, 8): ("P", "P"),
    (_GREY, 16): ("I;16", "I;16B"),
    (_INDEXED, 8): ("P", "P"),
    (_RGB, 8): ("RGB", "RGB"),
    (_RGB, 16): ("RGB", "RGB;16B"),
    (_GREY_ALPHA, 8): ("RGBA", "LA"),
    (_GREY_ALPHA, 16): ("RGBA", "LA;16B"),
    (_RGBA, 8): ("RGBA", "RGBA"),
    (_RGBA, 16): ("RGBA", "RGBA;16B"),
}
# Each pass of an interlaced image: its first x and y, and its steps in x and y.
_ADAM7 = (
    (0, 0, 8, 8),
    (4, 0, 8, 8),
    (0, 4, 4, 8),
    (2, 0, 4, 4),
    (0, 2, 2, 4),
    (1, 0, 2, 2),
    (0, 1, 1, 2),
)
_INFLATE_STEP = 1 << 14  # deflate expands about 1,000 times at most
_EXPORT = "export it from your editor as a PNG; renaming a file does not convert it"
_FETCH = "export or download the image again"
# What people have instead of a PNG: the offset and bytes that tell it, its name, and the cure.
_OTHER_FILES = (
    (0, b"version https://git-lfs", "a Git LFS pointer", "run `git lfs pull` to fetch the image"),
    (0, SIGNATURE, "a PNG image", "end its name in .png"),
    (0, b"\x89PNG", "one whose line ends were converted", "add `*.png binary` to .gitattributes"),
    (0, b"\xff\xd8\xff", "a JPEG image", _EXPORT),
    (0, b"GIF8", "a GIF image", _EXPORT),
    (0, b"BM", "a BMP image", _EXPORT),
    (8, b"WEBP", "a WebP image", _EXPORT),
    (0, b"II*\0", "a TIFF image", _EXPORT),
    (0, b"MM\0*", "a TIFF image", _EXPORT),
    (0, b"8BPS", "a Photoshop document", _EXPORT),
    (0, b"gimp xcf", "a GIMP document", _EXPORT),
    (4, b"\xe0\xa5", "an Aseprite file", "end its name in .aseprite"),
    (0, b"PK\3\4", "a ZIP archive", "unpack it, or export a PNG from the editor that wrote it"),
    (0, b"<", "a web page or SVG drawing", "download the image itself, or export a PNG"),
)


class _Header(Struct, frozen=True):
    width: int
    height: int
    depth: int
    colour_type: int
    compression: int
    filtering: int
    interlace: int


def decode_png(data: bytes, max_side: int = MAX_IMAGE_SIDE) -> Pixels:
    """RGBA with 8 bits a sample. Gamma and colour profiles are ignored, as in pixel editors."""
    if not data.startswith(SIGNATURE):
        raise (
            truncated_image(len(data))
            if SIGNATURE.startswith(data)
            else wrong_format(data, "a PNG")
        )
    header = _read_header(data, max_side)
    chunks = _read_chunks(data)
    stream, transparency = chunks.get(b"IDAT", b""), chunks.get(b"tRNS", b"")
    _check_stream(stream, header)
    mode, raw_mode = _MODES[header.colour_type, header.depth]
    samples = _unfilter(stream, header, mode, raw_mode)
    if header.colour_type == _INDEXED:
        return _look_up(samples, chunks.get(b"PLTE", b""), transparency)
    if header.colour_type == _GREY:
        return _grey_table(header.depth, transparency)[samples]
    if header.colour_type == _RGB:
        return _add_alpha(samples, stream, header, transparency)
    return samples.astype(np.uint8)


def check_image_size(
    width: int, height: int, max_side: int = MAX_IMAGE_SIDE, what: str = "the image"
) -> None:
    if max(width, height) > max_side:
        raise Refusal(
            "image-too-large",
            f"{what} is {width:,} x {height:,} pixels, "
            f"and the limit is {max_side:,} x {max_side:,}",
            "split it into several sheets",
        )


def truncated_image(size: int) -> Refusal:
    state = f"truncated after {counted(size, 'byte')}" if size else "an empty file"
    return Refusal("image-truncated", f"the image is {state}", _FETCH)


def damaged_image(cause: str) -> Refusal:
    return Refusal("image-damaged", f"the image is damaged: {cause}", _FETCH)


def wrong_format(data: bytes, expected: str) -> Refusal:
    """Says what a file is instead of `expected`, such as "a PNG"."""
    for offset, mark, what, cure in _OTHER_FILES:
        if data.startswith(mark, offset) or data[:64].lstrip().startswith(mark, offset):
            return Refusal("image-format", f"this is not {expected} file but {what}", cure)
    return Refusal("image-format", f"this is not {expected} file", _EXPORT)


def _read_header(data: bytes, max_side: int) -> _Header:
    if len(data) < 33:
        raise truncated_image(len(data))
    if data[12:16] == b"CgBI":
        raise Refusal("image-format", "the file is Apple's variant of PNG, from an app", _EXPORT)
    if data[8:16] != b"\0\0\0\x0dIHDR" or zlib.crc32(data[12:29]) != int.from_bytes(data[29:33]):
        raise damaged_image("its header is unreadable")
    header = _Header(*struct.unpack_from(">IIBBBBB", data, 16))
    check_image_size(header.width, header.height, max_side)
    if not header.width or not header.height:
        raise damaged_image(f"its size is {header.width} x {header.height} pixels")
    known_methods = header.compression == header.filtering == 0 and header.interlace < 2
    if (header.colour_type, header.depth) not in _MODES or not known_methods:
        raise damaged_image("its header names a pixel format that PNG does not have")
    return header


def _read_chunks(data: bytes) -> dict[bytes, bytes]:
    """The chunks that decide pixels, with those of one name joined."""
    found: dict[bytes, bytearray] = {name: bytearray() for name in (b"PLTE", b"tRNS", b"IDAT")}
    view, start = memoryview(data), len(SIGNATURE)
    while (name := data[start + 4 : start + 8]) != b"IEND":
        end = start + 8 + int.from_bytes(view[start : start + 4])
        if end + 4 > len(data):
            raise truncated_image(len(data))
        if not name.isalpha():
            raise damaged_image(f"no chunk starts at byte {start:,}")
        if name in found:
            if zlib.crc32(view[start + 4 : end]) != int.from_bytes(view[end : end + 4]):
                raise damaged_image(f"its {name.decode()} chunk fails its checksum")
            found[name] += view[start + 8 : end]
        elif name[:1].isupper() and start > len(SIGNATURE):  # a capital marks it as essential
            raise damaged_image(f"it has an unexpected {name.decode()} chunk")
        start = end + 4
    if start + 12 > len(data):
        raise truncated_image(len(data))
    return {name: bytes(content) for name, content in found.items()}


def _check_stream(stream: bytes, header: _Header) -> None:
    bits = header.depth * _CHANNELS[header.colour_type]
    missing = 0
    for x, y, step_x, step_y in _ADAM7 if header.interlace else ((0, 0, 1, 1),):
        if columns := len(range(x, header.width, step_x)):
            missing += (1 + (columns * bits + 7) // 8) * len(range(y, header.height, step_y))
    inflater = zlib.decompressobj()
    for start in range(0, len(stream), _INFLATE_STEP):
        try:
            missing -= len(inflater.decompress(stream[start : start + _INFLATE_STEP]))
        except zlib.error:
            raise damaged_image("its pixels cannot be unpacked") from None
        if missing <= 0:
            return
    raise damaged_image("it holds fewer pixels than its size needs")


def _unfilter(
    stream: bytes, header: _Header, mode: str, raw_mode: str
) -> NDArray[np.uint8 | np.uint16]:
    from PIL import Image  # slow to import, and a project may have no image

    size = (header.width, header.height)
    try:
        return np.asarray(Image.frombytes(mode, size, stream, "zip", raw_mode, header.interlace))
    except ValueError:
        raise damaged_image("its pixels cannot be unpacked") from None


def _look_up(indices: NDArray[np.uint8 | np.uint16], colours: bytes, alphas: bytes) -> Pixels:
    count, highest = len(colours) // 3, int(indices.max())
    if highest >= count:
        raise damaged_image(f"it uses colour {highest} of a palette of {count}")
    table = np.full((count, 4), 255, np.uint8)
    table[:, :3] = np.frombuffer(colours, np.uint8, count * 3).reshape(count, 3)
    table[: len(alphas), 3] = list(alphas[:count])
    return table[indices]


def _grey_table(depth: int, transparency: bytes) -> Pixels:
    levels = np.arange(1 << depth)
    table = np.full((len(levels), 4), 255, np.uint8)
    table[:, :3] = (levels >> 8 if depth == 16 else levels * 255 // levels[-1])[:, None]
    if len(transparency) == 2:
        table[int.from_bytes(transparency) % len(levels), 3] = 0
    return table


def _add_alpha(
    colours: NDArray[np.uint8 | np.uint16], stream: bytes, header: _Header, transparency: bytes
) -> Pixels:
    pixels = np.full((header.height, header.width, 4), 255, np.uint8)
    pixels[..., :3] = colours
    if len(transparency) == 6:
        high, low = np.frombuffer(transparency, np.uint8).reshape(3, 2).T
        if header.depth == 16:  # all 16 bits must match; reading them backwards gives the low bytes
            low_bytes = _unfilter(stream, header, "RGB", "RGB;16L")
            pixels[((colours == high) & (low_bytes == low)).all(axis=2), 3] = 0
        else:
            pixels[(colours == low).all(axis=2), 3] = 0
    return pixels
