"""Pictures of chosen cells, with and without their shadows."""

import numpy as np
from msgspec import Struct
from PIL import Image

from forge.bundle.model import Bundle
from forge.raster.arrays import Mask, Pixels, Rows
from forge.raster.stacks import distinct_stacks


class ShadowEffect(Struct, frozen=True):
    """Each distinct pile of tiles is drawn once."""

    piles: Rows  # for each cell, its pile's number
    drawn: Mask  # by pile: the pixels that are not transparent
    changed: Mask  # by pile: the pixels that its shadows change


def shadow_effect(bundle: Bundle, cells_by_layer: list[Rows]) -> ShadowEffect:
    piles, stacks = distinct_stacks(cells_by_layer)
    tiles, shaded_ids = bundle.town.tiles, stacks.tolist()
    base_ids = [[tiles[n].base or n for n in stack] for stack in shaded_ids]
    shaded, unshaded = _draw(bundle, shaded_ids), _draw(bundle, base_ids)
    changed = (shaded.view(np.uint32) != unshaded.view(np.uint32))[..., 0]
    return ShadowEffect(piles, shaded[..., 3] != 0, changed)


def _draw(bundle: Bundle, stacks: list[list[int]]) -> Pixels:
    side = bundle.town.tile_size
    strip = Image.new("RGBA", (side, side * len(stacks)))
    for tile_ids in zip(*stacks, strict=True):
        if any(tile_ids):
            tiles = np.concatenate([bundle.tile_pixels(tile_id) for tile_id in tile_ids])
            strip.alpha_composite(Image.fromarray(tiles))
    return np.asarray(strip).reshape(len(stacks), side, side, 4)
