"""Decodes a tile layer's cells, and finds how far an infinite map reaches."""

import base64
import zlib

import msgspec
import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from forge.bundle.model import Rect
from forge.compiler.sources.drawn.limits import refuse_large_map
from forge.compiler.sources.tiled.document import Gid, TiledChunk, TiledLayer
from forge.compiler.sources.tiled.tmx import SAVE_AGAIN
from forge.diagnostics import Refusal, counted

Gids = NDArray[np.uint32]

_CHUNK_SIDE = 16  # Tiled grows an infinite map by this much, whatever its file's chunks are


class GidPatch(Struct, frozen=True):
    x: int
    y: int
    gids: Gids  # (height, width)


def chunks_of(layer: TiledLayer, infinite: bool) -> list[TiledChunk]:
    if layer.chunks or (infinite and not (layer.data and str(layer.data).strip())):
        return layer.chunks
    return [TiledChunk(0, 0, layer.width, layer.height, layer.data or [])]


def decode_patch(chunk: TiledChunk, layer: TiledLayer) -> GidPatch:
    refuse_large_map(chunk.width, chunk.height)
    count = chunk.width * chunk.height
    try:
        gids = _decode(chunk.data, layer, count)
    except (ValueError, zlib.error, msgspec.DecodeError) as error:
        message = f"the cells of the layer '{layer.name}' cannot be read: {error}"
        raise Refusal("tiled-damaged", message, SAVE_AGAIN) from None
    if len(gids) != count:
        held = "more" if len(gids) > count else counted(len(gids), "cell")
        message = (
            f"the layer '{layer.name}' needs {chunk.width} x {chunk.height} cells, and has {held}"
        )
        raise Refusal("tiled-damaged", message, SAVE_AGAIN)
    x, y = chunk.x + int(layer.x), chunk.y + int(layer.y)
    return GidPatch(x, y, gids.reshape(chunk.height, chunk.width))


def _decode(data: str | list[int], layer: TiledLayer, count: int) -> Gids:
    if isinstance(data, list):
        return np.array(data, np.uint32)
    if layer.encoding == "csv":
        listed = f"[{data.strip().removesuffix(',')}]"
        return np.array(msgspec.json.decode(listed, type=list[Gid]), np.uint32)
    if layer.encoding != "base64" or layer.compression not in ("", "zlib", "gzip", "zstd"):
        coding = layer.compression if layer.encoding == "base64" else layer.encoding
        message = f"the layer '{layer.name}' is stored as '{coding}'"
        hint = "choose another Tile Layer Format in the map's properties"
        raise Refusal("tiled-unsupported", message, hint)
    # One cell more than is due shows that there are too many, without unpacking a bomb.
    return np.frombuffer(_unpack(base64.b64decode(data), layer.compression, 4 * count + 4), "<u4")


def _unpack(packed: bytes, compression: str, most_bytes: int) -> bytes:
    if compression == "zstd":
        import zstandard

        try:
            return zstandard.ZstdDecompressor().stream_reader(packed).read(most_bytes)
        except zstandard.ZstdError as error:
            raise ValueError(str(error)) from None
    if compression:
        return zlib.decompressobj(zlib.MAX_WBITS | 32).decompress(packed, most_bytes)
    return packed


def reach_of(patches: list[GidPatch]) -> Rect:
    """The cells that Tiled draws of an infinite map: whole chunks round all its tiles."""
    corners = []
    for patch in patches:
        xs, ys = (np.flatnonzero(patch.gids.any(axis=axis)) for axis in (0, 1))
        if len(xs):
            corners += [(patch.x + xs[n], patch.y + ys[n]) for n in (0, -1)]
    if not corners:
        return 0, 0, 1, 1
    chunks = np.array(corners) // _CHUNK_SIDE
    left, top = (chunks.min(axis=0) * _CHUNK_SIDE).tolist()
    right, bottom = ((chunks.max(axis=0) + 1) * _CHUNK_SIDE).tolist()
    return left, top, right - left, bottom - top


def paste(patches: list[GidPatch], area: Rect) -> Gids:
    left, top, width, height = area
    gids = np.zeros((height, width), np.uint32)
    for patch in patches:
        x, y = patch.x - left, patch.y - top
        part = patch.gids[max(-y, 0) : max(height - y, 0), max(-x, 0) : max(width - x, 0)]
        gids[max(y, 0) :, max(x, 0) :][: part.shape[0], : part.shape[1]] = part
    return gids
