"""A body's shape: where each pixel of its picture lies, and what space it fills."""

from enum import IntEnum
from functools import cached_property

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from forge.bundle.baked_light import MAX_HEIGHT_PX, Shape
from forge.bundle.model import Rect
from forge.compiler.scene.instances import Indices
from forge.raster.arrays import Mask

Levels = NDArray[np.int16]


class Face(IntEnum):
    GROUND = 0
    WALL = 1  # flat, and facing south
    PROP = 2  # facing south, but with sides that light can reach
    TOP = 3
    ROOF = 4


class Relief(Struct, frozen=True, eq=False, dict=True):
    """Rows and columns are the picture's. Ground rows may lie outside it. Equal only to itself."""

    shape: Shape
    face: NDArray[np.uint8]  # for each pixel; GROUND where the picture is not opaque
    height_px: Levels  # for each pixel
    ground_row: Levels  # for each pixel, the row that it stands over
    # For each height and column, it is solid from ground row `north` up to `south`.
    north: Levels
    south: Levels

    @property
    def solid(self) -> Mask:
        return self.south > self.north

    @cached_property
    def ground_bounds(self) -> Rect:
        solid = self.solid
        if not solid.any():
            return 0, 0, 0, 0
        columns = np.flatnonzero(solid.any(axis=0)).tolist()
        north, south = int(self.north[solid].min()), int(self.south[solid].max())
        return columns[0], north, columns[-1] + 1 - columns[0], south - north

    @cached_property
    def displacement_px(self) -> int:
        """What is said to be lower or higher than it is drawn is seen off its true place."""
        rows = np.arange(len(self.face), dtype=np.int16)[:, None]
        return int(np.abs(self.ground_row - rows - self.height_px).max(initial=0))

    def extent(self, side: int) -> tuple[int, int, int, int]:
        """The first and last column and row of the cells of its picture and its ground."""
        (rows, columns), (_, north, _, depth) = self.face.shape, self.ground_bounds
        return 0, min(north, 0) // side, columns // side - 1, (max(rows, north + depth) - 1) // side


def make_relief(
    shape: Shape,
    opaque: Mask,
    face: Indices | Face,
    height: Indices,
    north: Indices,
    south: Indices,
) -> Relief:
    """From the pixels' faces and heights as they are drawn."""
    heights = np.asarray(height, np.int16) * opaque
    north, south = np.broadcast_arrays(north[:MAX_HEIGHT_PX], south[:MAX_HEIGHT_PX])
    solid = south > north
    levels = int(np.flatnonzero(solid.any(axis=1)).max(initial=-1)) + 1
    return Relief(
        shape,
        np.asarray(face, np.uint8) * opaque,  # GROUND is 0
        np.minimum(np.maximum(heights, 0), MAX_HEIGHT_PX),
        np.arange(len(opaque), dtype=np.int16)[:, None] + heights,
        north[:levels].astype(np.int16) * solid[:levels],
        south[:levels].astype(np.int16) * solid[:levels],
    )


def stretched(relief: Relief, drawn_px: int, stated_px: int) -> Relief:
    """Makes its lowest `drawn_px` as high as stated, and lifts or lowers the rest with them."""
    above = np.arange(drawn_px, len(relief.north))
    lower = (2 * np.arange(stated_px) + 1) * min(drawn_px, len(relief.north)) // (2 * stated_px)
    levels = np.concatenate((lower, above))[:MAX_HEIGHT_PX]
    drawn = relief.height_px.astype(np.intp)
    height = np.minimum(drawn, drawn_px) * stated_px // drawn_px + (drawn - drawn_px).clip(0)
    return Relief(
        relief.shape,
        relief.face,
        height.clip(0, MAX_HEIGHT_PX).astype(np.int16),
        relief.ground_row,
        relief.north[levels],
        relief.south[levels],
    )
