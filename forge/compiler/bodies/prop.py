"""A prop's shape: its picture, upright on its lowest opaque row, and given a thickness."""

import numpy as np

from forge.bundle.baked_light import Shape
from forge.compiler.bodies.outline import Outline
from forge.compiler.bodies.relief import Face, Relief, make_relief, stretched
from forge.compiler.scene.instances import Indices
from forge.raster.arrays import Mask
from forge.raster.morphology import closed, column_ends, run_ends

LEAST_THICKNESS_PX = 2  # or a post's shadow would be a dotted line


def prop_relief(outline: Outline) -> Relief:
    opaque, fields = outline.opaque, outline.fields
    rows = np.flatnonzero(opaque.any(axis=1))
    foot, drawn_px = int(rows[-1]) + 1, int(rows[-1] - rows[0]) + 1
    # From the ground up. Gaps between leaves would scatter single pixels through the shadow.
    slices = closed(opaque[rows[0] : foot][::-1], max(outline.side // 8, 1), 1)
    shape = fields.shape if fields.shape and fields.shape != "flat" else _shape_by_eye(slices)
    stated_px = fields.height or drawn_px
    if shape == "box" and stated_px < drawn_px:
        return _low_box(opaque, stated_px)
    left, right = run_ends(slices)
    if shape == "round":
        north, south = _discs(left, right, drawn_px)
        back = (drawn_px - stated_px) // 3 if stated_px < drawn_px else 0  # the rest is its top
        north, south = north - back, south - back
    else:
        most = drawn_px * 2 // 5 if shape == "box" else 0
        north, south = -np.minimum(left + right + 1, most).clip(LEAST_THICKNESS_PX), 0 * left
    height = foot - 1 - np.arange(len(opaque))[:, None]
    north, south = (north + foot) * slices, (south + foot) * slices
    relief = make_relief(shape, opaque, Face.PROP, height, north, south)
    return relief if stated_px == drawn_px else stretched(relief, drawn_px, stated_px)


def _shape_by_eye(slices: Mask) -> Shape:
    """A box is nearly as wide at its foot and its top as anywhere, or widest on the ground."""
    first, last = column_ends(slices.T)
    widths, band = last - first, max(len(slices) // 14, 2)
    at_foot, at_top = widths[:band].max(), widths[-2 * band :].max()
    is_square = min(at_foot, at_top) * 4 >= widths.max() * 3
    return "box" if is_square or widths[0] * 10 >= widths.max() * 9 else "round"


def _discs(left: Indices, right: Indices, drawn_px: int) -> tuple[Indices, Indices]:
    """A disc for each run of each row, all on one axis, in rows from the foot.

    They are squashed, as an artist draws a circle on the ground.
    """
    squared = ((2 * left + 1) * (2 * right + 1)).clip(0) * 4 // 9
    # Square roots are exactly rounded on every machine.
    across = np.sqrt(squared).astype(np.intp).clip(LEAST_THICKNESS_PX, max(drawn_px * 3 // 4, 2))
    axis = -(int(across[: max(drawn_px // 10, 1)].max()) // 2)
    return axis - (across + 1) // 2, axis + across // 2


def _low_box(opaque: Mask, height_px: int) -> Relief:
    """A table or a car: all that is drawn above its front is its top."""
    top, low = column_ends(opaque)
    foot = np.where(low > 0, np.maximum(low, np.minimum(top + height_px + 2, low.max())), 0)
    above_foot = foot - 1 - np.arange(len(opaque))[:, None]
    face = np.where(above_foot < height_px, Face.PROP, Face.TOP)
    north = np.minimum(top + height_px, foot - LEAST_THICKNESS_PX) * (low > 0)
    levels = np.zeros((height_px, 1), np.intp)
    height = above_foot.clip(0, height_px)
    return make_relief("box", opaque, face, height, north + levels, foot + levels)
