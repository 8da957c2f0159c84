"""What forge believes of each pixel of a view, for `forge render --heights`."""

import numpy as np

from forge.bundle.heights import HeightField
from forge.bundle.model import Rect
from forge.compiler.bodies.relief import Face
from forge.compiler.bodies.standing import Standing
from forge.compiler.bodies.surfaces import FACE, HEIGHT
from forge.raster.bits import unpack_bits
from forge.raster.tiling import cells_under, view_of


def height_field(standing: Standing, view: Rect) -> HeightField:
    side, surfaces = standing.side, standing.surfaces
    cells = cells_under(view, side, standing.size[0])
    painted = surfaces.paint(cells)
    which, rows = surfaces.rows_of(cells)
    row, pixel = np.nonzero(unpack_bits(surfaces.seen[rows], side * side))
    body = np.zeros((len(cells), side * side), np.int32)
    body[which[row], pixel] = standing.segments.instance[surfaces.segment[rows[row]]] + 1
    heights, faces = (view_of(painted[:, plane], view, side) for plane in (HEIGHT, FACE))
    return HeightField(heights, faces >= Face.TOP, view_of(body, view, side))
