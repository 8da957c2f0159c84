"""Flowers, tufts, crops and creepers: how to tell them, and what the seasons do to them."""

import numpy as np

from forge.compiler.seasons.colours import (
    AUTUMN,
    LYING,
    SNOW,
    SPRING,
    TURNED,
    WINTER,
    WITHERED,
    Colours,
    Numbers,
    Shades,
    along,
    dry,
    fresh,
    frosted,
    mixed,
)
from forge.compiler.seasons.masks import (
    depth_below,
    is_among,
    moved,
    quantile,
    region_sizes,
    rim,
    waves,
)
from forge.raster.arrays import Mask
from forge.raster.morphology import closed, opened

_WOOD_HUES = 15, 45


def is_herb(shades: Shades, solid: Mask, side: int, lies_flat: bool, moves: bool) -> bool:
    """Flowers, tufts and crops: small or spindly, and green or gaily coloured."""
    height, width = int(solid.any(axis=1).sum()), int(solid.any(axis=0).sum())
    area, coloured = int(solid.sum()), solid & ~shades.ink
    is_vivid = (shades.saturation > 80) & (shades.value > 140)
    gay = coloured & is_vivid & ~shades.green & ~shades.hued(*_WOOD_HUES)
    is_green = bool((shades.green & solid).sum() * 6 > coloured.sum())
    is_gay = bool(gay.sum() * 6 > coloured.sum())
    is_spindly = bool(rim(solid).sum() * 2 > area)
    if is_green and is_spindly:
        return height <= 2 * side
    is_patch = (shades.green & solid).sum() * 50 > area * 49 and height > side
    if is_patch and quantile(shades.luma[solid], 95) - quantile(shades.luma[solid], 5) < 30:
        return True  # of grass: it has no trunk, and no shade
    if (moves or lies_flat) and height <= side and _is_posy(shades, coloured, side):
        return True
    if moves and not is_green and (gay & (shades.value > 200)).sum() * 6 < area:
        return False
    largest = int(region_sizes(solid).max())
    if largest * 4 < min(side * side // (1 if is_gay else 4), area * 3) and (is_gay or lies_flat):
        return True  # scattered heads, or pebbles
    if height > side or (moves and not is_green):
        return False
    if _is_flower(shades, coloured):
        return True
    cover = area * 100 // (side * max(side, width))
    if is_green:
        return cover < (60 if lies_flat else 40) or (is_gay and gay.sum() * 3 > coloured.sum())
    return is_gay and cover < 50 and (lies_flat or is_spindly or _stands_on_nothing(solid))


def _is_posy(shades: Shades, coloured: Mask, side: int) -> bool:
    """Several vivid heads, where a flame or a cat is one."""
    is_deep = (shades.saturation > 130) & ~shades.hued(*_WOOD_HUES)
    is_vivid = np.where(shades.value > 215, shades.saturation > 50, is_deep)
    heads = coloured & is_vivid & ~shades.green & (shades.value > 140)
    count = int(heads.sum())
    is_sparse = coloured.sum() * 2 < side * side
    return bool(
        is_sparse and count * 4 > coloured.sum() and region_sizes(heads).max() * 10 <= count * 7
    )


def _is_flower(shades: Shades, coloured: Mask) -> bool:
    """A vivid head on a green stem."""
    stem = np.nonzero(coloured & shades.green)[0]
    is_vivid = (shades.saturation > 130) & (shades.value > 160)
    head = np.nonzero(coloured & is_vivid & ~shades.green)[0]
    is_both = len(stem) * 12 > coloured.sum() and len(head) * 3 > coloured.sum()
    return bool(is_both and stem.sum() * len(head) > head.sum() * len(stem))


def _stands_on_nothing(solid: Mask) -> bool:
    """A cluster of flower heads is lopsided, as a pot or a letter box is not."""
    shown = solid[:, solid.any(axis=0)]
    return bool((shown != shown[:, ::-1]).sum() * 2 > shown.sum())


def paint_herb(year: Colours, shades: Shades, solid: Mask, side: int, lies_flat: bool) -> None:
    """Snow buries it, unless it is a tall stalk."""
    green = shades.green & solid
    is_stalk = solid.any(axis=1).sum() > side and green.any() and solid.sum() < 2 * side * side
    np.copyto(year[SPRING], fresh(shades), where=green)
    np.copyto(year[AUTUMN], mixed(dry(shades), along(TURNED[0], shades.luma - 8), 96), where=green)
    lighter_by = shades.luma - quantile(shades.luma[solid], 65)
    if lies_flat or not is_stalk:
        winter = SNOW[_mound(solid, lighter_by, max(side // 16, 1))]
    else:
        stalks = along(WITHERED, 120 + lighter_by // 2)
        winter = np.where(depth_below(solid) < max(side // 8, 1), SNOW[LYING + 1], stalks)
    np.copyto(year[WINTER], winter, where=solid)


def _mound(solid: Mask, lighter_by: Numbers, unit: int) -> Numbers:
    """Lit from above and shaded below. With its outline it would be the flower's ghost."""
    tone = np.where(lighter_by < -36, LYING - 1, LYING + (lighter_by > -12))
    tone[~moved(solid, 0, unit)] = LYING + 1
    tone[~moved(solid, -unit, 0)] = LYING - 1
    tone[~moved(solid, 0, -unit)] = LYING - 2
    return tone


def paint_climber(year: Colours, shades: Shades, side: int) -> None:
    """Leaves and flowers against a wall, perhaps in a box."""
    green = shades.green
    np.copyto(year[SPRING], fresh(shades), where=green)
    np.copyto(year[AUTUMN], along(TURNED[2], shades.luma), where=green)
    lowest = np.flatnonzero(green.sum(axis=1) * 3 >= green.sum(axis=1).max())[-1]
    plant = green | (shades.solid & ~shades.ink & (np.arange(side)[:, None] <= lowest))
    plant |= shades.hued(280, 355) & (shades.value > 170)  # blooms that hang below the leaves
    under = frosted(shades)
    is_top = (depth_below(plant) < max(side // 8, 1)) | ~green
    snow = SNOW[np.where(moved(plant & is_top, 0, -1), LYING + 1, LYING - 1)]
    np.copyto(year[WINTER], np.where(is_top, snow, under), where=plant)


def find_bed(shades: Shades, side: int) -> Mask:
    """A hedge or a bed along the foot of a house: a long, mottled green that is nowhere above."""
    bed, foot = np.zeros_like(shades.solid), Shades(shades.colours[-side:])
    if foot.green.any():
        leaves = foot.green & ~is_among(foot.colours, shades.colours[:-side])
        leaves &= opened(closed(leaves.max(axis=0), side // 4, 0), side * 3 // 2, 0)
        mottles = leaves[:, 1:] & leaves[:, :-1] & (foot.colours[:, 1:] != foot.colours[:, :-1])
        if mottles.sum() * 10 > leaves.sum():
            bed[-side:] = closed(closed(leaves, side // 2, 0), side // 2, 1) & foot.solid
    return bed


def bury_bed(winter: Colours, shades: Shades, bed: Mask, side: int) -> None:
    if bed.any():
        bed = bed & (winter == shades.colours)  # a strip of lawn has its snow already
        is_top = (depth_below(bed) < side // 4 + waves(bed.shape[1], side)) | ~shades.green
        snow = SNOW[np.where(moved(bed & is_top, 0, -1), LYING + 1, LYING - 2)]
        np.copyto(winter, np.where(is_top, snow, frosted(shades)), where=bed)


def paint_turf(year: Colours, shades: Shades, turf: Mask) -> None:
    if turf.any():
        snow = SNOW[(LYING - (150 - shades.luma) // 28).clip(LYING - 3, LYING)]
        np.copyto(year, np.array([fresh(shades), dry(shades), snow]), where=turf)
