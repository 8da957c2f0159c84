"""The heights behind a map's light. They stay at home: town.json has only the bodies' bounds."""

from collections.abc import Callable

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from forge.bundle.values import Rect
from forge.raster.arrays import Mask, Rows


class HeightField(Struct, frozen=True):
    """A value for each pixel of a view."""

    height_px: NDArray[np.int16]
    faces_up: Mask  # a roof or a top, and not a front
    body: Rows  # a number for each whole that stands; 0 on the ground


HeightSource = Callable[[str, Rect], HeightField]  # from a map's name and a view, in pixels
