"""The chunks of an Aseprite file, as docs/ase-file-specs.md in Aseprite's repository has them."""

import struct
from collections.abc import Iterator

import numpy as np

from forge.compiler.decode.aseprite.model import (
    GREY,
    INDEXED,
    RGBA,
    AsepriteFrame,
    AsepriteLayer,
    AsepriteSprite,
    AsepriteTileset,
    Cel,
    CelImage,
    Slice,
    Tag,
    TileBits,
)
from forge.diagnostics import Refusal
from forge.raster.arrays import Pixels
from forge.raster.png_read import check_image_size, damaged_image, truncated_image, wrong_format

_HEADER_BYTES, _FRAME_MARK = 128, 0xF1FA
_OLD_PALETTE, _OLD_6_BIT_PALETTE, _PALETTE = 0x0004, 0x0011, 0x2019
_LAYER, _CEL, _TAGS, _SLICE, _TILESET = 0x2004, 0x2005, 0x2018, 0x2022, 0x2023
_GROUP_LAYER, _TILEMAP_LAYER = 1, 2
_RAW_CEL, _LINKED_CEL, _TILEMAP_CEL = 0, 1, 3
_MAX_GROUP_DEPTH = 32


class _ByteReader:
    def __init__(self, data: memoryview) -> None:
        self._data, self._offset = data, 0

    def take(self, size: int) -> memoryview:
        if not 0 <= size <= self.remaining:
            raise damaged_image("one of its parts is shorter than it says")
        self._offset += size
        return self._data[self._offset - size : self._offset]

    def numbers(self, layout: str) -> tuple[int, ...]:
        return struct.unpack(f"<{layout}", self.take(struct.calcsize(f"<{layout}")))

    def text(self) -> str:
        return str(self.take(*self.numbers("H")), "utf-8", "replace")

    @property
    def remaining(self) -> int:
        return len(self._data) - self._offset


def is_aseprite(data: bytes) -> bool:
    return data[4:6] == b"\xe0\xa5"


def parse_sprite(data: bytes) -> AsepriteSprite:
    if not is_aseprite(data):
        raise truncated_image(len(data)) if len(data) < 6 else wrong_format(data, "an Aseprite")
    if len(data) < _HEADER_BYTES:
        raise truncated_image(len(data))
    file = _ByteReader(memoryview(data))
    frame_count, width, height, depth, flags, speed_ms, transparent = file.numbers("6x4HIH8xB99x")
    check_image_size(width, height)
    if not (width and height and frame_count) or depth not in (RGBA, GREY, INDEXED):
        raise damaged_image("its header is unreadable")
    sprite = AsepriteSprite(width, height, depth, transparent, bool(flags & 2), [], [], {}, [], [])
    palette, has_new_palette = np.zeros((256, 4), np.uint8), False
    for _ in range(frame_count):
        if file.remaining < 4 or (size := file.numbers("I")[0] - 4) > file.remaining:
            raise truncated_image(len(data))
        frame = _ByteReader(file.take(size))
        mark, old_chunk_count, duration_ms, chunk_count = frame.numbers("3H2xI")
        if mark != _FRAME_MARK:
            raise damaged_image(f"frame {len(sprite.frames)} is not where it should be")
        cels: dict[int, Cel] = {}
        for kind, chunk in _chunks(frame, chunk_count or old_chunk_count):
            if kind == _PALETTE:
                palette, has_new_palette = _read_palette(chunk, palette), True
            elif kind in (_OLD_PALETTE, _OLD_6_BIT_PALETTE) and not has_new_palette:
                palette = _read_old_palette(chunk, palette, kind == _OLD_6_BIT_PALETTE)
            elif kind == _LAYER:
                sprite.layers.append(_read_layer(chunk, sprite, has_opacity=bool(flags & 1)))
            elif kind == _CEL:
                cels |= _read_cel(chunk, sprite)
            elif kind == _TAGS:
                sprite.tags.extend(_read_tags(chunk))
            elif kind == _SLICE:
                sprite.slices.append(_read_slice(chunk))
            elif kind == _TILESET:
                sprite.tilesets.update(_read_tileset(chunk))
        sprite.frames.append(AsepriteFrame(duration_ms or speed_ms, cels, palette))
    return sprite


def _chunks(frame: _ByteReader, count: int) -> Iterator[tuple[int, _ByteReader]]:
    for _ in range(count):
        size, kind = frame.numbers("IH")
        yield kind, _ByteReader(frame.take(size - 6))


def _read_palette(chunk: _ByteReader, before: Pixels) -> Pixels:
    palette = before.copy()
    first, last = chunk.numbers("4x2I8x")
    for index in range(first, min(last + 1, len(palette))):
        flags, *colour = chunk.numbers("H4B")
        palette[index] = colour
        if flags & 1:
            chunk.text()
    return palette


def _read_old_palette(chunk: _ByteReader, before: Pixels, six_bits: bool) -> Pixels:
    palette, end = before.copy(), 0
    for _ in range(*chunk.numbers("H")):
        skipped, count = chunk.numbers("2B")
        start, end = end + skipped, end + skipped + (count or 256)
        if end > len(palette):
            raise damaged_image("its palette has more than 256 colours")
        colours = np.frombuffer(chunk.take(3 * (end - start)), np.uint8).reshape(-1, 3)
        palette[start:end, :3] = colours << 2 | colours >> 4 if six_bits else colours
        palette[start:end, 3] = 255
    return palette


def _read_layer(chunk: _ByteReader, sprite: AsepriteSprite, has_opacity: bool) -> AsepriteLayer:
    flags, kind, level, blend_mode, opacity = chunk.numbers("3H4xHB3x")
    name = chunk.text()
    if kind > _TILEMAP_LAYER:
        raise _too_new(f"layer '{name}'")
    if level > _MAX_GROUP_DEPTH:
        message = f"layer '{name}' lies in {level} groups, and the limit is {_MAX_GROUP_DEPTH}"
        raise Refusal("image-too-large", message, "move it out of some of them")
    parent = len(sprite.layers) - 1 if sprite.layers else None
    while parent is not None and len(sprite.layers[parent].path) > level:
        parent = sprite.layers[parent].parent
    groups = () if parent is None else sprite.layers[parent].path
    if len(groups) != level or (parent is not None and not sprite.layers[parent].is_group):
        raise damaged_image(f"layer '{name}' lies in a group that is missing")
    is_background = bool(flags & 8)
    blends = sprite.blends_groups if kind == _GROUP_LAYER else not is_background
    return AsepriteLayer(
        path=(*groups, name),
        parent=parent,
        is_group=kind == _GROUP_LAYER,
        is_background=is_background,
        is_reference=bool(flags & 64),
        visible=bool(flags & 1),
        blend_mode=blend_mode if blends else 0,
        opacity=opacity if blends and has_opacity else 255,
        tileset=chunk.numbers("I")[0] if kind == _TILEMAP_LAYER else None,
    )


def _read_cel(chunk: _ByteReader, sprite: AsepriteSprite) -> dict[int, Cel]:
    """The cel by its layer, or nothing if it is empty."""
    layer, x, y, opacity, kind, z_index = chunk.numbers("H2hBHh5x")
    if layer >= len(sprite.layers) or sprite.layers[layer].is_group:
        raise damaged_image(f"frame {len(sprite.frames)} draws on a layer that is missing")
    if kind > _TILEMAP_CEL:
        raise _too_new(f"a cel of layer '{sprite.layers[layer].name}'")
    if kind == _LINKED_CEL:
        (source,) = chunk.numbers("H")
        if source >= len(sprite.frames):
            raise damaged_image(f"frame {len(sprite.frames)} links to a frame that is not earlier")
        linked = sprite.frames[source].cels.get(layer)
        return {layer: Cel(x, y, opacity, z_index, linked.image)} if linked else {}
    width, height = chunk.numbers("2H")
    tile_bits = TileBits(*chunk.numbers("H4I10x")) if kind == _TILEMAP_CEL else None
    if tile_bits and (tile_bits.size not in (8, 16, 32) or not tile_bits.tile):
        raise _too_new(f"a tilemap of layer '{sprite.layers[layer].name}'")
    image = CelImage(width, height, bytes(chunk.take(chunk.remaining)), kind != _RAW_CEL, tile_bits)
    return {layer: Cel(x, y, opacity, z_index, image)} if width and height else {}


def _read_tags(chunk: _ByteReader) -> Iterator[Tag]:
    for _ in range(*chunk.numbers("H8x")):
        first, last, direction = chunk.numbers("2HB12x")
        yield Tag(chunk.text(), first, last, direction in (1, 3), direction in (2, 3))


def _read_slice(chunk: _ByteReader) -> Slice:
    count, flags = chunk.numbers("2I4x")
    found = Slice(chunk.text(), {})
    centre_and_pivot_bytes = (16 if flags & 1 else 0) + (8 if flags & 2 else 0)
    for _ in range(count):
        frame, x, y, width, height = chunk.numbers(f"I2i2I{centre_and_pivot_bytes}x")
        found.rects[frame] = (x, y, width, height)
    return found


def _read_tileset(chunk: _ByteReader) -> dict[int, AsepriteTileset]:
    number, flags, count, width, height = chunk.numbers("3I2H16x")
    chunk.text()
    chunk.take(8 if flags & 1 else 0)  # where another file holds it
    if not width or not height:
        raise damaged_image(f"its tiles are {width} x {height} pixels")
    data = bytes(chunk.take(*chunk.numbers("I"))) if flags & 2 else None
    return {number: AsepriteTileset(count, width, height, bool(flags & 4), data)}


def _too_new(what: str) -> Refusal:
    message = f"{what} is of a kind that forge does not know"
    return Refusal("image-format", message, "export the sprite as a PNG, or upgrade forge")
