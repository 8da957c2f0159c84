"""An image of few colours, whose pixels are spelled out only if someone asks for them."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import Any

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from forge.raster.arrays import Pixels
from forge.raster.joins import distinct, group_starts

# Each pixel's place in a palette, and that palette's colours as little-endian RGBA numbers.
Indexed = tuple[NDArray[np.unsignedinteger[Any]], NDArray[np.uint32]]

MASK_PALETTE = np.array([0, 0xFF000000], np.uint32)  # nothing, and opaque black


class Paletted(Struct, frozen=True, eq=False, dict=True):
    index: Callable[[], Indexed]

    @cached_property
    def pixels(self) -> Pixels:
        indices, palette = self.index()
        return palette.astype("<u4")[indices].view(np.uint8).reshape(*indices.shape, 4)


Image = Pixels | Paletted


def pixels_by_name(images: dict[str, Image]) -> dict[str, Pixels]:
    return {name: one.pixels if isinstance(one, Paletted) else one for name, one in images.items()}


def paletted(pixels: Pixels) -> Paletted:
    return Paletted(partial(index_runs, np.ascontiguousarray(pixels).view("<u4")[..., 0]))


def index_runs(values: NDArray[np.unsignedinteger[Any]]) -> Indexed:
    """The values themselves are the palette. Quick where they lie in flat runs, as light does."""
    flat = values.ravel()
    starts = group_starts(flat)
    used = distinct(flat[starts])
    indices = used.searchsorted(flat[starts]).astype(np.min_scalar_type(len(used) - 1))
    lengths = np.diff(starts, append=len(flat))
    return indices.repeat(lengths).reshape(values.shape), used.astype(np.uint32)
