"""Trees, bushes and flowers: how to tell them, and what the seasons do to them."""

from typing import Literal
from zlib import crc32

import numpy as np
from msgspec import Struct

from forge.compiler.seasons.colours import (
    AUTUMN,
    BLOSSOMS,
    FRESH,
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
    snow_tone,
)
from forge.compiler.seasons.masks import (
    depth_below,
    is_among,
    lumps,
    mean_round,
    moved,
    quantile,
    region_sizes,
    rim,
    smoothed,
    sum_round,
    waves,
)
from forge.raster.arrays import Mask
from forge.raster.hashing import cell_hash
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
    # Stripes and windows give away a parasol or a van.
    pale = upper & ~leaves & ((shades.saturation < 70) | shades.hued(185, 250))
    is_green = bool((leaves & upper).sum() * 2 >= upper.sum())
    if is_green and not nature and pale.sum() * 5 > upper.sum():
        return None
    if not is_green:
        leaves = _other_leaves(shades, upper) & solid
        if not nature and not _is_tree_in_colour(shades, solid, leaves, upper, side):
            return None
    low = np.arange(len(solid))[:, None] >= top + height * 3 // 4
    turf = shades.green & solid & low & ~is_among(shades.colours, shades.colours[solid & ~low])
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
    return bool(
        len(widths) * 4 >= side * 5
        and widest * 2 > side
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
    is_cone = taper < (44 if is_dark else 38) and height * 5 >= widest * 6
    return bool(is_cone or (is_dark and (is_slim_and_blue or has_tiers)))


def paint_crown(year: Colours, shades: Shades, crown: Crown, side: int, name: str) -> None:
    """Each kind of plant takes its colours from a hash of `name`."""
    leaves = crown.leaves
    usual = quantile(shades.luma[leaves], 50)
    lighter_by = np.where(crown.fruit, 0, shades.luma - usual)
    spread = quantile(lighter_by[leaves], 92) - quantile(lighter_by[leaves], 8)
    lighter_by = lighter_by * 90 // max(spread, 90)
    whole = leaves | crown.fruit
    _paint_turf(year, shades, crown.turf)
    edge = rim(shades.solid) & (lighter_by < -12)
    if crown.habit == "evergreen":
        spring = mixed(shades.colours, fresh(shades), (128 + 4 * lighter_by).clip(32, 256))
        np.copyto(year[SPRING], spring, where=leaves)
    else:
        _blossom(year[SPRING], shades, crown, lighter_by, side, name)
        if crown.colour != "turned":
            _turn(year[AUTUMN], leaves, lighter_by + (usual - 110) // 4, side, name)
    if crown.habit == "tree" or crown.colour != "green":
        under = along(WITHERED, 104 + max(usual - 120, 0) + lighter_by)
    else:
        under = np.where(crown.fruit, frosted(shades)[leaves][0], frosted(shades))
    np.copyto(year[WINTER], under, where=whole)
    _load_with_snow(year[WINTER], whole & ~edge, shades.solid, lighter_by, crown, side, name)


def _paint_turf(year: Colours, shades: Shades, turf: Mask) -> None:
    if turf.any():
        snow = SNOW[(LYING - (170 - shades.luma) // 28).clip(LYING - 3, LYING)]
        np.copyto(year, np.array([fresh(shades), dry(shades), snow]), where=turf)


def _turn(autumn: Colours, leaves: Mask, lighter_by: Numbers, side: int, name: str) -> None:
    """Along one warm ramp, with patches of the next."""
    which = crc32(name.encode()) % len(TURNED)
    other = which + 1 if which + 1 < len(TURNED) else which - 1
    patches = lumps(leaves.shape, max(side // 4, 2), name) + 3 * (other - which) * lighter_by < -64
    level = (160 + lighter_by).clip(max=222)
    turned = np.where(
        patches, *(along(TURNED[n], level - 12 * (n + which)) for n in (other, which))
    )
    np.copyto(autumn, turned, where=leaves)


def _blossom(
    spring: Colours, shades: Shades, crown: Crown, lighter_by: Numbers, side: int, name: str
) -> None:
    leaves = crown.leaves
    if crown.colour == "blossom":
        return
    green = fresh(shades) if crown.colour == "green" else along(FRESH, 140 + lighter_by)
    np.copyto(spring, green, where=leaves)
    luck = crc32(name.encode()) >> 8
    blossom = BLOSSOMS[luck % len(BLOSSOMS)]
    is_laden = crown.habit == "tree" and (luck >> 4) % 3 != 0
    level = (190 + lighter_by * 7 // 8).clip(max=232)
    if is_laden:  # green shows only in the shade
        score = lumps(leaves.shape, max(side // 5, 2), name) // 4 + mean_round(
            lighter_by, leaves, 1
        )
        rows = np.flatnonzero(leaves.any(axis=1))
        score -= 24 * (np.arange(len(leaves))[:, None] - rows[0]) // len(rows)
        laden = leaves & (score > quantile(score[leaves], 22)) & ~shades.ink
        np.copyto(spring, along(blossom, level), where=laden)
    heads = _flower_heads(leaves & ~rim(leaves) & (lighter_by > -24), side, name) | crown.fruit
    np.copyto(spring, along(blossom, level - 44), where=moved(heads, 0, 1) & leaves & is_laden)
    np.copyto(spring, along(blossom, (level + 40).clip(200, 250)), where=heads)


def _flower_heads(leaves: Mask, side: int, name: str) -> Mask:
    """One somewhere in each square of a grid, so that they neither line up nor crowd."""
    unit = max(side // 16, 1)
    y, x = np.ogrid[: len(leaves), : leaves.shape[1]]
    (row, down), (column, across) = divmod(y // unit, 5), divmod(x // unit + y // unit // 5 * 2, 5)
    luck = cell_hash(name, column, row).astype(np.int32)
    east, south = across - (luck & 255) % 3, down - (luck >> 8 & 255) % 3
    is_full = (luck >> 16 & 1) == 0
    heads: Mask = (east >= 0) & (east < 2) & (south >= 0) & (south < 1 + is_full)
    return heads & leaves


def _load_with_snow(
    winter: Colours,
    crown_px: Mask,
    solid: Mask,
    lighter_by: Numbers,
    crown: Crown,
    side: int,
    name: str,
) -> None:
    """Snow lies where the artist put the light, which is on top of each bough."""
    if not crown_px.any():
        return
    near = mean_round(lighter_by, crown_px, 1)
    relief = near + lighter_by - 2 * mean_round(lighter_by, crown_px, max(side // 4, 2))
    depth = depth_below(solid)
    rows = np.flatnonzero(crown_px.any(axis=1))
    y = np.arange(len(solid), dtype=np.int32)[:, None] - int(rows[0])
    score = relief + near // 2 - 44 * y // len(rows) + 40 * (depth <= max(side // 6, 1))
    score += lumps(solid.shape, max(side // 4, 2), name) // 10
    if quantile(np.abs(relief[crown_px]), 70) < 24:  # flat art has no boughs, so it is given some
        tier = max(side * 3 // 8, 3)
        score -= (y + waves(solid.shape[1], side // 2 or 1)) % tier * 40 // tier
    snow = score > quantile(score[crown_px], 38 if crown.habit == "tree" else 52)
    snow = smoothed(snow, crown_px) | (snow & crown_px & moved(snow, 1, 0) & moved(snow, -1, 0))
    lit = near - quantile(near[snow], 50)
    tone = np.where(lit >= 0, LYING + 1, np.where(lit > -14, LYING, LYING - 1))
    tone = np.where(moved(snow, 0, -1), tone, LYING - 2)
    np.copyto(winter, SNOW[np.where(rim(solid), LYING - 3, tone)], where=snow)


def is_herb(shades: Shades, solid: Mask, side: int, lies_flat: bool, moves: bool) -> bool:
    """Flowers, tufts and crops: small or spindly, and green or gaily coloured."""
    height, width = int(solid.any(axis=1).sum()), int(solid.any(axis=0).sum())
    area, coloured = int(solid.sum()), solid & ~shades.ink
    gay = (
        coloured
        & ~shades.green
        & ~shades.hued(15, 45)
        & (shades.saturation > 80)
        & (shades.value > 140)
    )
    is_green, is_gay = (
        bool(mask.sum() * 6 > coloured.sum()) for mask in (shades.green & solid, gay)
    )
    is_spindly = bool(rim(solid).sum() * 2 > area)
    if is_green and is_spindly:
        return height <= 2 * side
    if is_gay and region_sizes(solid).max() * 4 < min(side * side, area * 3):
        return True  # scattered heads
    if height > side or (moves and not is_green):
        return False
    cover = area * 100 // (side * max(side, width))
    if is_green:
        return cover < (60 if lies_flat else 40) or (is_gay and gay.sum() * 3 > coloured.sum())
    return is_gay and cover < 50 and (lies_flat or is_spindly or _stands_on_nothing(solid))


def _stands_on_nothing(solid: Mask) -> bool:
    """A cluster of flower heads is lopsided, as a pot or a letter box is not."""
    shown = solid[:, solid.any(axis=0)]
    return bool((shown != shown[:, ::-1]).sum() * 2 > shown.sum())


def paint_herb(year: Colours, shades: Shades, solid: Mask, side: int, is_low: bool) -> None:
    green = shades.green & solid
    np.copyto(year[SPRING], fresh(shades), where=green)
    np.copyto(year[AUTUMN], mixed(dry(shades), along(TURNED[0], shades.luma - 8), 96), where=green)
    lighter_by = shades.luma - quantile(shades.luma[solid], 65)
    if is_low:
        winter = SNOW[snow_tone(lighter_by * 2 // 3).clip(LYING - 3)]
    else:
        stalks = along(WITHERED, 120 + lighter_by // 2)
        winter = np.where(depth_below(solid) < max(side // 8, 1), SNOW[LYING + 1], stalks)
    np.copyto(year[WINTER], winter, where=solid)


def paint_climber(year: Colours, shades: Shades, side: int) -> None:
    """Leaves and flowers against a wall, perhaps in a box."""
    green = shades.green
    np.copyto(year[SPRING], fresh(shades), where=green)
    np.copyto(year[AUTUMN], along(TURNED[2], shades.luma), where=green)
    lowest = np.flatnonzero(green.sum(axis=1) * 3 >= green.sum(axis=1).max())[-1]
    plant = green | (shades.solid & ~shades.ink & (np.arange(side)[:, None] <= lowest))
    under = frosted(shades)
    is_top = (depth_below(plant) < max(side // 8, 1)) | ~green
    snow = SNOW[np.where(moved(plant & is_top, 0, -1), LYING + 1, LYING - 1)]
    np.copyto(year[WINTER], np.where(is_top, snow, under), where=plant)
