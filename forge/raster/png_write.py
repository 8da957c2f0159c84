"""PNG files with the same bytes on every machine.

zlib's output depends on which zlib is installed; the pinned libdeflate's does not. There is no
gamma, profile, time or text chunk, since browsers shift colours by the first two.
"""

import struct

import deflate
import numpy as np

from forge.raster.arrays import Pixels
from forge.raster.indexing import index_values
from forge.raster.paletted import Paletted

SIGNATURE = b"\x89PNG\r\n\x1a\n"
_RGBA, _INDEXED = 6, 3
_LEVEL = 6  # level 9 saves a sixth of an atlas's size, and takes four times as long
_PALETTED_LEVEL = 1  # with a palette, level 6 saves a fifth at most, and takes three times as long


def encode_png(pixels: Pixels, level: int = _LEVEL) -> bytes:
    return _file(pixels, _RGBA, b"", level)


def encode_indexed_png(indices: Pixels, palette: Pixels, level: int = _LEVEL) -> bytes:
    """`indices` is (height, width), and `palette` holds up to 256 rows of RGBA."""
    return _file(indices, _INDEXED, _tables(palette), level)


def encode_paletted_png(image: Paletted) -> bytes:
    """In as few bits a pixel as its colours allow: 1, 8 or 32."""
    codes = image.draw()
    if image.colours is not None and len(image.colours) <= 2:
        colours, indices = image.colours, codes
    else:
        used, indices = index_values(codes)
        colours = used.astype(np.uint32) if image.colours is None else image.colours[used]
    palette = colours.astype("<u4").view(np.uint8).reshape(-1, 4)
    if len(palette) > 256:
        return encode_png(palette.take(indices, axis=0))
    if len(palette) > 2 or indices.shape[1] % 8:
        return encode_indexed_png(indices.view(np.uint8), palette, _PALETTED_LEVEL)
    return _file(np.packbits(indices, axis=1), _INDEXED, _tables(palette), _PALETTED_LEVEL, bits=1)


def _tables(palette: Pixels) -> bytes:
    return chunk(b"PLTE", palette[:, :3].tobytes()) + chunk(b"tRNS", palette[:, 3].tobytes())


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
