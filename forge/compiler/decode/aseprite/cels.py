"""A cel's packed pixels or tiles, as RGBA."""

import zlib

import numpy as np
from numpy.typing import NDArray

from forge.compiler.decode.aseprite.model import (
    GREY,
    RGBA,
    AsepriteLayer,
    AsepriteSprite,
    AsepriteTileset,
    CelImage,
)
from forge.diagnostics import Refusal
from forge.raster.arrays import Pixels
from forge.raster.png_read import check_image_size, damaged_image

_CONVERT = "convert it to an ordinary layer in Aseprite, or export a PNG"


def unpacked_area_px(sprite: AsepriteSprite, layer: AsepriteLayer, image: CelImage) -> int:
    """How many pixels `cel_pixels` would unpack. Refuses a cel above the image limit."""
    width, height, tileset_area = image.width, image.height, 0
    if image.tile_bits:
        tileset = _tileset_of(sprite, layer)
        width, height = width * tileset.width_px, height * tileset.height_px
        tileset_area = tileset.count * tileset.width_px * tileset.height_px
    check_image_size(width, height, what=f"layer '{layer.name}'")
    return width * height + tileset_area


def cel_pixels(
    sprite: AsepriteSprite, layer: AsepriteLayer, image: CelImage, palette: Pixels
) -> Pixels:
    if image.tile_bits:
        samples = _lay_tiles(sprite, layer, image)
    else:
        shape = (image.height, image.width, sprite.depth // 8)
        samples = _unpack(image.data, shape, layer, image.compressed)
    if sprite.depth == RGBA:
        return samples
    if sprite.depth == GREY:
        return samples.take([0, 0, 0, 1], axis=2)
    colours = palette.copy()
    if not layer.is_background:
        colours[sprite.transparent_index] = 0
    return colours[samples[..., 0]]


def _unpack(
    data: bytes, shape: tuple[int, ...], layer: AsepriteLayer, compressed: bool = True
) -> NDArray[np.uint8]:
    size = int(np.prod(shape))
    damage = damaged_image(f"the pixels of layer '{layer.name}' cannot be unpacked")
    if compressed:
        try:  # one byte over, so that a stream of the right size is read to its checksum
            data = zlib.decompressobj().decompress(data, size + 1)
        except zlib.error:
            raise damage from None
    if len(data) != size:
        raise damage
    return np.frombuffer(data, np.uint8).reshape(shape)


def _tileset_of(sprite: AsepriteSprite, layer: AsepriteLayer) -> AsepriteTileset:
    if layer.tileset is None or layer.tileset not in sprite.tilesets:
        raise damaged_image(f"the tileset of layer '{layer.name}' is missing")
    return sprite.tilesets[layer.tileset]


def _lay_tiles(sprite: AsepriteSprite, layer: AsepriteLayer, image: CelImage) -> NDArray[np.uint8]:
    tileset, bits = _tileset_of(sprite, layer), image.tile_bits
    assert bits
    if tileset.data is None:
        message = f"layer '{layer.name}' takes its tiles from another file"
        raise Refusal("aseprite-tilemap", message, _CONVERT)
    tile_shape = (tileset.height_px, tileset.width_px, sprite.depth // 8)
    tiles = _unpack(tileset.data, (tileset.count, *tile_shape), layer)
    packed = _unpack(image.data, (image.height, image.width, bits.size // 8), layer)
    entries = packed.view(f"<u{bits.size // 8}")[..., 0].astype(np.uint32)
    numbers = (entries & bits.tile) // (bits.tile & -bits.tile)
    drawn = (numbers < tileset.count) & (numbers >= int(tileset.zero_is_empty))
    empty = 0 if sprite.depth in (RGBA, GREY) else sprite.transparent_index
    cells = np.full((image.height, image.width, *tile_shape), empty, np.uint8)
    cells[drawn] = tiles[numbers[drawn]]
    if (turned := drawn & (entries & bits.flip_diagonal > 0)).any():
        if tileset.width_px != tileset.height_px:
            message = f"layer '{layer.name}' turns tiles that are not square"
            raise Refusal("aseprite-tilemap", message, _CONVERT)
        cells[turned] = cells[turned].swapaxes(1, 2)
    for mask, axis in ((bits.flip_y, 1), (bits.flip_x, 2)):
        flipped = entries & mask > 0
        cells[flipped] = np.flip(cells[flipped], axis)
    return cells.swapaxes(1, 2).reshape(image.height * tileset.height_px, -1, tile_shape[2])
