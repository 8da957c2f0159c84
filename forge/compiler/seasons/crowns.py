"""Tells a tree or a bush by its colours and its outline, and finds its leaves."""

from typing import Literal

import numpy as np
from msgspec import Struct

from forge.compiler.seasons.colours import (
    Shades,
)
from forge.compiler.seasons.masks import (
    is_among,
    quantile,
    region_sizes,
    rim,
    sum_round,
)
from forge.raster.arrays import Mask
from forge.raster.morphology import column_ends

Drawn = Literal["green", "blossom", "turned"]


class Crown(Struct, frozen=True):
    leaves: Mask
    fruit: Mask  # or flowers, among the leaves
    habit: Literal["evergreen", "tree", "bush"]
    colour: Drawn
    turf: Mask  # grass round its foot, usually in its painted shadow


def find_crown(shades: Shades, solid: Mask, side: int, nature: str | None) -> Crown | None:
    """`nature` is what the recipe says that it is, if it says."""
    rows = np.flatnonzero(solid.any(axis=1))
    top, height = int(rows[0]), int(rows[-1] - rows[0]) + 1
    upper = solid & ~shades.ink
    upper[top + max(height * 3 // 5, 1) :] = False
    if not upper.any():
        return None
    leaves = (shades.green | (shades.hued(174, 186) & (shades.luma < 150))) & solid
    # An olive crown is yellow where it is lit.
    if (shades.hued(58, 66) & upper).sum() * 4 >= upper.sum():
        leaves |= shades.hued(50, 58, 150) & solid
    # Stripes and windows give away a parasol or a van.
    pale = upper & ~leaves & ((shades.saturation < 70) | shades.hued(185, 250))
    is_green = bool((leaves & upper).sum() * 2 >= upper.sum())
    if is_green and not nature and pale.sum() * 5 > upper.sum():
        return None
    if is_green and not nature and _is_tent(solid, leaves, side):
        return None
    if not is_green:
        leaves = _other_leaves(shades, upper) & solid
        if not nature and not _is_tree_in_colour(shades, solid, leaves, upper, side):
            return None
    low = np.arange(len(solid))[:, None] >= top + height * 3 // 4
    turf = shades.green & solid & low & ~is_among(shades.colours, shades.colours[solid & ~low])
    turf |= shades.green & solid & (np.arange(len(solid))[:, None] > _waist(solid))
    turf &= height > side and is_green
    leaves &= ~turf
    # The deepest shade between leaves is often blue.
    reach = max(side // 8, 1)
    among = 2 * sum_round(leaves, reach) > sum_round(solid & ~shades.ink, reach)
    leaves |= among & solid & shades.hued(174, 230) & (shades.luma < 90)
    others = solid & ~leaves & ~turf & ~shades.ink
    others[top + height * 7 // 8 :] = False
    is_gay = (shades.value > 150) | (shades.saturation > 140)
    fruit = others & (region_sizes(solid & ~leaves & ~shades.ink) <= side * side // 14)
    fruit &= (sum_round(fruit & is_gay, 1) > 0) & (sum_round(leaves, reach) > 2 * reach)
    if nature == "evergreen" or (not nature and is_green and _is_conifer(shades, leaves, side)):
        return Crown(leaves, fruit, "evergreen", "green", turf)
    is_pink = (leaves & _is_pink(shades)).sum() * 2 > leaves.sum()
    colour: Drawn = "green" if is_green else "blossom" if is_pink else "turned"
    return Crown(leaves, fruit, "tree" if height > side else "bush", colour, turf)


def _is_tent(solid: Mask, green: Mask, side: int) -> bool:
    """Peaked, and green right down to a foot that is its widest part."""
    rows = np.flatnonzero(solid.any(axis=1))
    widths, band = solid.sum(axis=1)[rows], max(len(rows) // 8, 1)
    is_peaked = len(rows) > side and widths[:band].max() * 2 < widths.max()
    return bool(
        is_peaked
        and green[rows[-band:]].sum(axis=1)[(band - 1) // 2 :].max() * 4 >= widths.max() * 3
    )


def _waist(solid: Mask) -> int:
    """The narrow row between a crown and the shadow that is painted beneath it, if there is one."""
    widths, rows = solid.sum(axis=1), np.flatnonzero(solid.any(axis=1))
    beneath, widest = np.maximum.accumulate(widths[::-1])[::-1], widths.max()
    pinch = (beneath - widths) * (beneath * 5 <= widest * 4) * (widths * 3 > widest)
    pinch[: rows[len(rows) // 2]] = 0
    return int(pinch.argmax()) if pinch.max() * 8 > widest else len(solid)


def _is_pink(shades: Shades) -> Mask:
    return shades.hued(270, 355, 20) | (shades.hued(355, 22, 20) & (shades.luma > 150))


def _other_leaves(shades: Shades, upper: Mask) -> Mask:
    """A crown that is drawn in blossom or in autumn, without its trunk."""
    hue = quantile((shades.hue[upper] + 90) % 360, 50) - 90
    alike = shades.hued(hue - 55, hue + 35, 20) & ~shades.ink
    widths = alike.sum(axis=1)
    crown = alike.copy()
    crown[np.flatnonzero(widths * 2 >= widths.max())[-1] + 1 :] = False
    is_crowns = is_among(shades.colours, shades.colours[crown])
    return is_crowns & (sum_round(crown, 0, len(alike) // 10) > 0)


def _is_tree_in_colour(shades: Shades, solid: Mask, leaves: Mask, upper: Mask, side: int) -> bool:
    first, last = column_ends(solid.T)
    widths = (last - first)[last > 0]
    widest, band = int(widths.max()), max(len(widths) // 8, 1)
    gay = (_is_pink(shades) | shades.hued(355, 58, 140)) & (shades.value > 170)
    gay |= shades.hued(46, 58, 140)
    return bool(
        len(widths) * 8 >= side * 13
        and widest * 2 > side
        and rim(solid).sum() * 3 < solid.sum()
        and widths[-2 * band :].min() * 3 <= widest * 2
        and widths[:band].min() * 3 <= widest * 2
        and (leaves & upper).sum() * 10 >= upper.sum() * 9
        and (gay & upper).sum() * 2 >= upper.sum()
    )


def _is_conifer(shades: Shades, leaves: Mask, side: int) -> bool:
    """A cone, a spire or tiers of boughs. A bright one is more likely a poplar."""
    first, last = column_ends(leaves.T)
    widths = (last - first)[last > 0]
    widest, height = int(widths.max()), len(widths)
    if height <= side:
        return False
    taper = int(widths[: height * 2 // 5].sum()) * 100 // (height * 2 // 5 * widest)
    is_dark = quantile(shades.luma[leaves], 50) < 105
    is_slim = height >= widest * 2
    is_slim_and_blue = is_slim and quantile(shades.hue[leaves & ~shades.ink], 30) >= 112
    rising, falling = np.maximum.accumulate(widths), np.maximum.accumulate(widths[::-1])[::-1]
    boughs = np.minimum(rising, falling)
    has_tiers = ((boughs * 5 >= widest * 4) & ((boughs - widths) * 7 > widest)).any()
    is_cone = taper < 38 and height * 10 >= widest * 9
    is_cone |= taper < 50 and is_dark and height * 7 >= widest * 8
    return bool(is_cone or (is_dark and (is_slim_and_blue or has_tiers)))
