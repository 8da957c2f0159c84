"""Pictures of chosen cells, with and without their shadows."""

import numpy as np
from msgspec import Struct

from forge.bundle.model import Bundle
from forge.compositor.cells import stack_pictures
from forge.raster.arrays import Mask, Rows
from forge.raster.stacks import distinct_stacks


class ShadowEffect(Struct, frozen=True):
    """Each distinct stack of tiles is drawn once."""

    stack_numbers: Rows  # by cell
    drawn: Mask  # by stack: the pixels that are not transparent
    changed: Mask  # by stack: the pixels that its shadows change


def shadow_effect(bundle: Bundle, cells_by_layer: list[Rows]) -> ShadowEffect:
    numbers, stacks = distinct_stacks(cells_by_layer)
    tiles = bundle.town.tiles
    bases = np.array([tiles[n].base or n for n in stacks.ravel().tolist()], np.int32)
    shaded = unshaded = stack_pictures(bundle, stacks)
    if (bases != stacks.ravel()).any():
        unshaded = stack_pictures(bundle, bases.reshape(stacks.shape))
    changed = (shaded.view(np.uint32) != unshaded.view(np.uint32))[..., 0]
    return ShadowEffect(numbers, shaded[..., 3] != 0, changed)
