"""Tells a house by its outline, and its roof from its front, where no kinds say so."""

import numpy as np

from forge.compiler.seasons.colours import Numbers, Shades, indexed
from forge.compiler.seasons.masks import (
    is_among,
    moved,
    quantile,
    rim,
    sum_round,
)
from forge.raster.arrays import Mask
from forge.raster.morphology import column_ends, opened

_STOREYS = 32


def is_house(solid: Mask, side: int, is_likely: bool) -> bool:
    """Large, boxy and broad at its foot."""
    first, last = column_ends(solid.T)
    widths = (last - first)[last > 0]
    widest, height = int(widths.max()), len(widths)
    is_domed = widest * 2 <= side * 5 and widths[: max(side // 8, 1)].max() * 4 < widest * 3
    is_large = min(widest, height) * 16 >= side * 30 and not is_domed
    at_foot = int(widths[-max(height // 3, 1) :].max())
    is_upright = np.bincount(widths).max() * 4 >= height  # a fountain or a rock is round
    is_boxy = solid.sum() * 5 >= widest * height * 3 and at_foot * 4 >= widest * 3
    return bool(is_upright and (is_likely or (is_large and is_boxy)))


def has_walls(shades: Shades, solid: Mask) -> bool:
    """A green roof has walls beneath it, where a thicket has more leaves, or trunks and gaps."""
    rows = np.flatnonzero(solid.any(axis=1))
    low = rows[len(rows) * 3 // 4 :]
    walls = (solid & ~shades.green)[low].sum()
    return bool(
        walls * 5 > len(low) * solid.any(axis=0).sum() * 2 and walls * 3 > solid[low].sum() * 2
    )


def roof_by_eye(shades: Shades, side: int) -> Mask:
    """All above the line, column by column, that best parts the colours into two sets."""
    solid = shades.solid
    _, colour = indexed(shades.colours & np.uint32(0xF8F8F8))
    count, y = int(colour.max()) + 1, np.arange(len(solid))[:, None]
    top, low = column_ends(solid)
    storey = (y - top) * _STOREYS // np.maximum(low - top, 1)  # so that wings and gables agree
    in_rows = np.bincount(
        (storey * count + colour)[solid & ~rim(solid)], minlength=_STOREYS * count
    )
    above = in_rows.reshape(-1, count).cumsum(axis=0)
    below = above[-1] - above
    sizes = above.sum(axis=1, keepdims=True), below.sum(axis=1, keepdims=True)
    upper, lower = (
        4096 * n // np.maximum(m, 1) for n, m in zip((above, below), sizes, strict=True)
    )
    share = (100 * sizes[0] // max(int(above[-1].sum()), 1))[:, 0]
    apart = np.abs(upper - lower).sum(axis=1) * share * (110 - share)
    eave = int((apart * ((share >= 12) & (share <= 80))).argmax())
    leaning = 64 * (upper[eave] - lower[eave]) // np.maximum(upper[eave] + lower[eave], 1)
    votes = sum_round(leaning[colour] * solid, max(side // 8, 1), 0).cumsum(axis=0)
    eaves = opened(votes.argmax(axis=0), side * 3 // 4, 0)
    least = np.minimum(quantile((eaves - top)[low > 0], 60) * 2 // 3, (low - top) // 2)
    most = top + (low - top) * (eave + _STOREYS // 5) // _STOREYS
    roof: Mask = solid & (y <= np.minimum(np.maximum(eaves, top + least), most))
    roof = _down_to_its_eave(shades, roof, side)
    # Nothing below a window is roof. Glass is a blue that the front has too.
    glass = shades.hued(190, 225, 104) & (shades.value > 170)
    glass &= is_among(shades.colours, shades.colours[glass & ~roof]) & roof
    if 0 < glass.sum() * 6 < roof.sum():
        roof &= ~np.logical_or.accumulate(
            sum_round(glass, side // 2, side // 8) > side // 2, axis=0
        )
    # What is nearly all one stuff is a wall, whose roof is drawn apart from it.
    if roof.sum() * 100 >= solid.sum() * 76:
        return np.zeros_like(roof)
    roof = _above_its_outline(roof, shades.ink, side)
    return _down_its_verges(_with_level_eaves(roof, solid, side), solid, colour, side)


def _down_to_its_eave(shades: Shades, roof: Mask, side: int) -> Mask:
    """A roof does not end while its pattern goes on, though the front be of the same wood."""
    colours, reach = shades.colours, max(side // 2, 1)
    repeats = [(colours == moved(colours, 0, step)) & shades.solid for step in range(2, reach + 1)]
    if not repeats:
        return roof
    alike = max(repeats, key=lambda same: np.count_nonzero(same & roof))
    goes_on = 4 * sum_round(alike, reach, 0) > 3 * sum_round(shades.solid, reach, 0)
    ends = np.logical_or.accumulate(shades.solid & ~roof & ~goes_on, axis=0)
    eaves = opened(column_ends(shades.solid & ~ends)[1], side * 3 // 4, 0)
    longer: Mask = roof | shades.solid & (np.arange(len(roof))[:, None] < eaves)
    return longer if longer.sum() * 100 < shades.solid.sum() * 72 else roof


def _above_its_outline(roof: Mask, ink: Mask, side: int) -> Mask:
    """A long line of ink near its lower edge is that edge, though the wall be of its colour."""
    lines = opened(ink & roof, side * 3 // 2, 1) & moved(roof, 0, side // 2)
    if not 0 < lines.sum() < 3 * max(side // 16, 1) * roof.shape[1]:
        return roof
    lines &= ~moved(roof, 0, -side * 5 // 4)
    return roof & (lines | ~np.logical_or.accumulate(lines, axis=0))


def _with_level_eaves(roof: Mask, solid: Mask, side: int) -> Mask:
    """Columns of one height and foot are one wing, so snow runs down no blank strip of its wall."""
    top, low = column_ends(solid)
    wing, eaves = top * (len(solid) + 1) + low, column_ends(roof)[1]
    order = np.lexsort((eaves, wing))
    first, last = (wing[order].searchsorted(wing, end) for end in ("left", "right"))
    usual = eaves[order][(first + last) // 2]
    eaves = np.minimum(eaves, usual + side // 16)
    eaves[1:-1] = opened(np.pad(eaves, side, mode="edge"), side // 2, 0)[side + 1 : -side - 1]
    level: Mask = roof & (np.arange(len(roof))[:, None] < eaves)
    return level


def _down_its_verges(roof: Mask, solid: Mask, colour: Numbers, side: int) -> Mask:
    """It ends above the wall's colours. Under a sloping skyline its own run on down a gable."""
    on_roof, on_front = (
        np.bincount(colour[part], minlength=colour.max() + 1) for part in (roof, solid & ~roof)
    )
    is_walls = (on_front > 6 * on_roof) & (on_front * 16 > on_front.sum())
    roof = roof & np.logical_or.accumulate((roof & ~is_walls.take(colour))[::-1], axis=0)[::-1]
    top, step = column_ends(solid)[0], max(side // 8, 1)
    slopes = (top != np.roll(top, step)) | (top != np.roll(top, -step))
    slopes = opened(slopes & roof.any(axis=0), side * 5 // 8, 0)
    is_own = (on_roof > 2 * on_front) & (on_roof * 32 > roof.sum())
    ends = np.logical_or.accumulate(solid & ~roof & ~is_own.take(colour), axis=0)
    longer: Mask = roof | solid & ~ends & slopes
    return longer
