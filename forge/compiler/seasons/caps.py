"""Caps of snow on whatever has the sky above it. They lie inside its outline."""

import numpy as np

from forge.compiler.seasons.colours import LYING, SNOW, Colours, Shades
from forge.compiler.seasons.masks import (
    depth_below,
    filled_rows,
    moved,
    quantile,
    rim,
    sum_round,
    waves,
)
from forge.raster.arrays import Mask


def cap(winter: Colours, shades: Shades, solid: Mask, thickness: int, side: int) -> None:
    unit, rows = max(side // 16, 1), filled_rows(solid)
    winter, ink, solid = winter[rows], shades.ink[rows], solid[rows]
    # A dark outline stays, or the cap would be lost against the snow behind it.
    below_sky = depth_below(solid)
    outline = solid & ink & (below_sky < 2 * unit)
    outline &= below_sky == depth_below(outline)
    inside = solid & ~outline
    depth, room = depth_below(inside), depth_below(inside[::-1])[::-1]
    tops = inside & (depth == 0)
    # Snow slides off a steep side, where no top lies beside another.
    ledge = tops & (sum_round(tops, 1) > 1) & (sum_round(tops, 2, 1) > 2)
    deepest = np.minimum(
        thickness + (waves(solid.shape[1], side) - 1) * (thickness > 2), (depth + room + 2) // 2
    )
    snow = inside & (depth < deepest) & ~(ink & rim(solid))
    y, x = np.nonzero(snow)
    snow[y, x] = ledge[y - depth[y, x], x]
    is_thick = moved(snow, 0, 1)
    tone = np.where(is_thick & ~moved(snow, 0, -1), LYING - 1, LYING + 1)
    bare_top = ~moved(solid, 0, 1) & moved(snow, 0, -1) & moved(snow, 0, -2)
    np.copyto(winter, SNOW.take(np.where(bare_top, LYING - 2, tone)), where=snow)


def dust(winter: Colours, shades: Shades, solid: Mask, side: int) -> None:
    """On the posts and stones within a picture, whose tops are lit and lie below a dark line."""
    unit, luma = max(side // 16, 1), shades.luma
    is_lit = solid & (luma >= quantile(luma[solid], 70))
    tops = is_lit & moved(solid, 0, unit) & (luma > moved(luma, 0, unit) + 36)
    tops &= sum_round(tops, 1) > 1
    np.copyto(winter, SNOW[LYING - 1], where=moved(tops, 0, unit) & is_lit)
    np.copyto(winter, SNOW[LYING + 1], where=tops)
