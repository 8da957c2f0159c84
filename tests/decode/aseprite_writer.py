"""Writes small .aseprite files, so that each rule of the format has a fixture of our own."""

import struct
import zlib

import numpy as np

FLIP_X, FLIP_Y, FLIP_DIAGONAL = 1 << 31, 1 << 30, 1 << 29


def sprite(size, *frames, depth=32, flags=1, transparent=0, durations=None):
    """Each frame is a list of chunks."""
    body = b""
    for chunks, duration in zip(frames, durations or [100] * len(frames), strict=True):
        content = b"".join(chunks)
        count = len(chunks)
        body += struct.pack("<I3H2xI", 16 + len(content), 0xF1FA, count, duration, count) + content
    fields = (128 + len(body), 0xA5E0, len(frames), *size, depth, flags, 100, transparent)
    return struct.pack("<I5HIH8xB99x", *fields) + body


def layer(name, level=0, *, visible=True, flags=0, mode=0, opacity=255, kind=0, tileset=None):
    kind, tail = (kind, b"") if tileset is None else (2, struct.pack("<I", tileset))
    fields = struct.pack("<3H4xHB3x", flags | visible, kind, level, mode, opacity)
    return chunk(0x2004, fields + text(name) + tail)


def group(name, level=0, **options):
    return layer(name, level, kind=1, **options)


def cel(layer_index, pixels, *, raw=False, size=None, **place):
    samples = np.array(pixels, np.uint8)
    data = samples.tobytes() if raw else zlib.compress(samples.tobytes())
    size = struct.pack("<2H", *(size or samples.shape[1::-1]))
    return _cel(layer_index, 0 if raw else 2, size + data, **place)


def linked_cel(layer_index, frame, **place):
    return _cel(layer_index, 1, struct.pack("<H", frame), **place)


def tilemap_cel(layer_index, rows, **place):
    entries = np.array(rows, "<u4")
    masks = (FLIP_DIAGONAL - 1, FLIP_X, FLIP_Y, FLIP_DIAGONAL)
    fields = struct.pack("<3H4I10x", *entries.shape[::-1], 32, *masks)
    return _cel(layer_index, 3, fields + zlib.compress(entries.tobytes()), **place)


def tileset(number, tiles, flags=6):
    samples = np.array(tiles, np.uint8)
    count, height, width = samples.shape[:3]
    packed = zlib.compress(samples.tobytes())
    tail = bytes(8 if flags & 1 else 0)
    tail += struct.pack("<I", len(packed)) + packed if flags & 2 else b""
    fields = struct.pack("<3I2H16x", number, flags, count, width, height)
    return chunk(0x2023, fields + text("tiles") + tail)


def palette(colours, first=0):
    fields = struct.pack("<3I8x", first + len(colours), first, first + len(colours) - 1)
    entries = (struct.pack("<H4B", 1, *colour) + text("named") for colour in colours)
    return chunk(0x2019, fields + b"".join(entries))


def old_palette(colours, kind=0x0004):
    return chunk(kind, struct.pack("<H2B", 1, 0, len(colours)) + np.uint8(colours).tobytes())


def tags(*entries):
    """Each is (name, first frame, last frame, direction)."""
    body = b"".join(struct.pack("<2HB12x", *fields) + text(name) for name, *fields in entries)
    return chunk(0x2018, struct.pack("<H8x", len(entries)) + body)


def named_slice(name, rects):
    """`rects` is {frame: (x, y, w, h)}. Every key also gets a centre and a pivot."""
    keys = b"".join(struct.pack("<I2i2I24x", frame, *rect) for frame, rect in rects.items())
    return chunk(0x2022, struct.pack("<2I4x", len(rects), 3) + text(name) + keys)


def chunk(kind, content):
    return struct.pack("<IH", 6 + len(content), kind) + content


def text(words):
    return struct.pack("<H", len(words.encode())) + words.encode()


def _cel(layer_index, kind, content, at=(0, 0), opacity=255, z=0):
    return chunk(0x2005, struct.pack("<H2hBHh5x", layer_index, *at, opacity, kind, z) + content)
