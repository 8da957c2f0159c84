"""An image of few colours, which is drawn only when its pixels or its file are asked for."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from forge.raster.arrays import Pixels

Codes = NDArray[np.unsignedinteger[Any]]


class Paletted(Struct, frozen=True, eq=False, dict=True):
    draw: Callable[[], Codes]  # a code for each pixel
    colours: NDArray[np.uint32] | None = None  # by code; without them a code is its own RGBA

    @cached_property
    def pixels(self) -> Pixels:
        codes = self.draw()
        colours = codes if self.colours is None else self.colours[codes]
        return np.ascontiguousarray(colours, "<u4").view(np.uint8).reshape(*codes.shape, 4)


Image = Pixels | Paletted


def paletted(pixels: Pixels) -> Paletted:
    return Paletted(lambda: np.ascontiguousarray(pixels).view("<u4")[..., 0])


def pixels_by_name(images: dict[str, Image]) -> dict[str, Pixels]:
    return {name: one.pixels if isinstance(one, Paletted) else one for name, one in images.items()}
