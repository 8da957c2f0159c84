"""Tells from its bytes alone whether a picture is just as forge wrote it."""

import struct
import zlib
from contextlib import suppress

import deflate

from forge.raster.png_write import SIGNATURE, chunk

_LEVELS = {b"\x78\x01": 1, b"\x78\x5e": 3, b"\x78\x9c": 6}  # forge's, by their stream's header
_MOST_RAW_BYTES = 2**31
_PNG_END = chunk(b"IEND", b"")
_GIF_END = b";"


def is_own_picture(data: bytes) -> bool:
    """False once another program has saved it, even with the same pixels."""
    return _is_sealed(data) or _compresses_alike(data)


def sealed(animation: bytes) -> bytes:
    """A GIF or APNG with a last comment that holds its checksum, since Pillow encodes those."""
    end = _PNG_END if animation.startswith(SIGNATURE) else _GIF_END
    body = animation.removesuffix(end)
    return body + _seal(body, end) + end


def _seal(body: bytes, end: bytes) -> bytes:
    text = b"forge %08x" % zlib.crc32(body)
    if end == _PNG_END:
        return chunk(b"tEXt", b"Software\0" + text)
    return b"\x21\xfe" + bytes([len(text)]) + text + b"\0"


def _is_sealed(data: bytes) -> bool:
    end = _PNG_END if data.startswith(SIGNATURE) else _GIF_END
    body = data[: -len(_seal(b"", end) + end)]
    return data[len(body) :] == _seal(body, end) + end


def _compresses_alike(data: bytes) -> bool:
    """A still needs no seal: its few chunks and the pinned compressor's bytes are forge's mark."""
    if not data.startswith(SIGNATURE) or not data.endswith(_PNG_END):
        return False
    with suppress(struct.error, zlib.error, KeyError):
        at = len(SIGNATURE)
        for expected in (b"IHDR", b"PLTE", b"tRNS"):
            length, name = struct.unpack_from(">I4s", data, at)
            at += 12 + length if name == expected else 0
        stream = data[at + 8 : -4 - len(_PNG_END)]
        if data[at : -len(_PNG_END)] == chunk(b"IDAT", stream):
            level = _LEVELS[stream[:2]]
            raw = zlib.decompressobj().decompress(stream, _MOST_RAW_BYTES)
            return bytes(deflate.zlib_compress(raw, level)) == stream
    return False
