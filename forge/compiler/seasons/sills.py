"""Snow on the ledge under a window's glass.

It goes a piece at a time: the wall below a window is shared with walls that have none.
"""

import numpy as np

from forge.compiler.seasons.colours import LYING, SNOW, Colours, Shades
from forge.raster.arrays import Mask
from forge.raster.morphology import closed, opened

_PALE_LUMA = 186  # snow does not show against anything lighter


def find_glass(shades: Shades, lit: Mask) -> Mask:
    """In a stack of pieces. A light may fall on the frame too, so what is blue in it counts."""
    blue = shades.hued(182, 232, 56)
    area, blue_area = (one.sum(axis=(1, 2), keepdims=True) for one in (lit, lit & blue))
    # A stripe or a blue wall goes right across.
    by_eye = blue & (shades.value > 160) & (blue.sum(axis=2, keepdims=True) * 8 <= lit.shape[2] * 7)
    glass: Mask = np.where(area == 0, by_eye, lit & (blue | (blue_area * 3 < area)))
    return glass


def snow_on_sills(winter: Colours, shades: Shades, glass: Mask) -> Colours:
    """All are stacks of pieces."""
    side = glass.shape[1]
    unit, colours = max(side // 16, 1), shades.colours
    panes = closed(glass, 2 * unit, 2)  # with the bars between them
    lowest = panes & (panes[:, ::-1].cumsum(axis=1)[:, ::-1] == 1)
    rail = opened(_lowered(lowest & _lowered(panes, unit), 1), 3 * unit - 1, 2)
    is_dark = shades.solid & (shades.luma < _PALE_LUMA)
    is_borne = _lowered(is_dark, -unit) | _lowered(is_dark, -2 * unit)
    # Glass that is set straight into the wall has no ledge.
    changes = np.zeros_like(rail)
    changes[:, :-1] = colours[:, :-1] != colours[:, 1:]
    has_ledge = np.logical_or.reduce([_lowered(changes, -rows) for rows in range(3 * unit)])
    fit = rail & is_borne & has_ledge & (winter == colours)
    rail &= fit.sum(axis=2, keepdims=True) * 4 > rail.sum(axis=2, keepdims=True) * 3
    for _ in range(unit):
        rail[..., 1:] |= rail[..., :-1]
        rail[..., :-1] |= rail[..., 1:]
    snow = np.logical_or.reduce([_lowered(rail, rows) for rows in range(unit)])
    # A sill with room for it holds a second row, which is in shade.
    shaded = _lowered(snow, unit) & ~shades.ink & _lowered(is_dark, -unit)
    shaded &= shaded.sum(axis=2, keepdims=True) * 4 > _lowered(snow, unit).sum(2, keepdims=True) * 3
    shaded &= has_ledge
    shown = (colours >= 0xFF000000) & ~glass
    return np.where(
        shown & snow, SNOW[LYING + 1], np.where(shown & shaded, SNOW[LYING - 2], winter)
    )


def _lowered(stack: Mask, rows: int) -> Mask:
    result, kept = np.zeros_like(stack), max(stack.shape[1] - abs(rows), 0)
    result[:, max(rows, 0) :][:, :kept] = stack[:, max(-rows, 0) :][:, :kept]
    return result
