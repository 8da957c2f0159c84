"""Pictures of chosen cells, with and without their shadows."""

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray
from PIL import Image

from forge.bundle.grids import distinct_stacks
from forge.bundle.model import Bundle, Mask, Pixels, Rows


class ShadowEffect(Struct, frozen=True):
    """Each distinct pile of tiles is drawn once."""

    piles: Rows  # for each cell, its pile's number
    drawn: Mask  # by pile: the pixels that are not transparent
    changed: Mask  # by pile: the pixels that its shadows change


def shadow_effect(bundle: Bundle, cells_by_layer: list[Rows]) -> ShadowEffect:
    piles, stacks = distinct_stacks(cells_by_layer)
    bases = [n if tile.base is None else tile.base for n, tile in enumerate(bundle.town.tiles)]
    shaded, unshaded = _draw(bundle, stacks), _draw(bundle, np.array(bases, np.int32)[stacks])
    changed = np.logical_or.reduce(shaded != unshaded, axis=3)
    return ShadowEffect(piles, shaded[..., 3] != 0, changed)


def _draw(bundle: Bundle, stacks: NDArray[np.int32]) -> Pixels:
    side = bundle.town.tile_size
    strip = Image.new("RGBA", (side, side * len(stacks)))
    for tile_ids in stacks.T.tolist():
        if any(tile_ids):
            tiles = np.concatenate([bundle.tile_pixels(tile_id) for tile_id in tile_ids])
            strip.alpha_composite(Image.fromarray(tiles))
    return np.asarray(strip).reshape(len(stacks), side, side, 4)
