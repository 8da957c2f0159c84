"""PNG files with the same bytes on every machine.

zlib's output depends on which zlib is installed; the pinned libdeflate's does not. There is no
gamma, profile, time or text chunk, since browsers shift colours by the first two.
"""

import struct

import deflate
import numpy as np

from forge.raster.arrays import Pixels

SIGNATURE = b"\x89PNG\r\n\x1a\n"
_RGBA, _INDEXED = 6, 3
_LEVEL = 6  # level 9 saves a sixth of an atlas's size, and takes four times as long


def encode_png(pixels: Pixels, level: int = _LEVEL) -> bytes:
    return _file(pixels, _RGBA, b"", level)


def encode_indexed_png(indices: Pixels, palette: Pixels, level: int = _LEVEL) -> bytes:
    """`indices` is (height, width), and `palette` holds up to 256 rows of RGBA."""
    tables = chunk(b"PLTE", palette[:, :3].tobytes()) + chunk(b"tRNS", palette[:, 3].tobytes())
    return _file(indices, _INDEXED, tables, level)


def encode_mask_png(pixels: Pixels) -> bytes:
    """One bit a pixel: opaque black, or nothing. The width is a multiple of 8."""
    tables = chunk(b"PLTE", bytes(6)) + chunk(b"tRNS", b"\0\xff")
    return _file(
        np.packbits(pixels.view(np.uint32)[..., 0] != 0, axis=1), _INDEXED, tables, _LEVEL, bits=1
    )


def _file(samples: Pixels, colour_type: int, tables: bytes, level: int, bits: int = 8) -> bytes:
    height, width = len(samples), len(samples[0]) * 8 // bits
    scanlines = np.zeros((height, 1 + samples[0].size), np.uint8)  # each starts with filter 0
    scanlines[:, 1:] = samples.reshape(height, -1)
    return b"".join(
        (
            SIGNATURE,
            chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, bits, colour_type, 0, 0, 0)),
            tables,
            chunk(b"IDAT", bytes(deflate.zlib_compress(scanlines.data, level))),
            chunk(b"IEND", b""),
        )
    )


def chunk(name: bytes, data: bytes) -> bytes:
    body = name + data
    return struct.pack(">I", len(data)) + body + struct.pack(">I", deflate.crc32(body))
