"""What the seasons do to a crown: blossom, turned leaves, and snow on its boughs."""

from zlib import crc32

import numpy as np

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
    fresh,
    frosted,
    mixed,
)
from forge.compiler.seasons.crowns import Crown
from forge.compiler.seasons.herbs import paint_turf
from forge.compiler.seasons.masks import (
    depth_below,
    lumps,
    mean_round,
    moved,
    quantile,
    region_sizes,
    rim,
    smoothed,
    waves,
)
from forge.raster.arrays import Mask
from forge.raster.hashing import cell_hash


def paint_crown(year: Colours, shades: Shades, crown: Crown, side: int, name: str) -> None:
    """Each kind of plant takes its colours from a hash of `name`."""
    leaves = crown.leaves
    usual = quantile(shades.luma[leaves], 50)
    lighter_by = shades.luma - usual
    if crown.fruit.any():
        lighter_by = np.where(crown.fruit, mean_round(lighter_by, leaves, 3), lighter_by)
    spread = quantile(lighter_by[leaves], 92) - quantile(lighter_by[leaves], 8)
    lighter_by = lighter_by * 90 // max(spread, 90)
    whole = leaves | crown.fruit
    paint_turf(year, shades, crown.turf)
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
        under = frosted(shades)
        under[crown.fruit] = under[leaves][0]
    np.copyto(year[WINTER], under, where=whole)
    _load_with_snow(year[WINTER], whole & ~edge, shades.solid, lighter_by, crown, side, name)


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
    is_laden = crown.habit == "tree"
    level = (204 + lighter_by * 7 // 8).clip(max=234)
    if is_laden:  # green shows only in the shade
        score = mean_round(lighter_by, leaves, 1)
        score += lumps(leaves.shape, max(side // 5, 2), name) // 4
        rows = np.flatnonzero(leaves.any(axis=1))
        score -= 24 * (np.arange(len(leaves))[:, None] - rows[0]) // len(rows)
        green_share = 22 if (luck >> 4) % 3 else 56
        laden = leaves & (score > quantile(score[leaves], green_share)) & ~shades.ink
        np.copyto(spring, along(blossom, level), where=laden)
    heads = _flower_heads(leaves & ~rim(leaves) & (lighter_by > -24), side, name) | crown.fruit
    np.copyto(spring, along(blossom, level - 44), where=moved(heads, 0, 1) & leaves & is_laden)
    np.copyto(spring, along(blossom, (level + 40).clip(200, 250)), where=heads)


def _flower_heads(leaves: Mask, side: int, name: str) -> Mask:
    """One somewhere in each square of a grid, so that they neither line up nor crowd."""
    unit = max(side // 16, 1)
    y, x = np.arange(len(leaves))[:, None], np.arange(leaves.shape[1])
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
    # A small gap in a broad crown's snow would stare like an eye, so it is a hollow instead.
    hollow = crown_px & ~snow & (crown.habit != "evergreen")
    if hollow.any():
        hollow &= region_sizes(hollow) <= side * side // 14
    snow |= hollow
    lit = near - quantile(near[snow], 50)
    tone = np.where(lit >= 0, LYING + 1, np.where(lit > -14, LYING, LYING - 1))
    tone = np.where(hollow, LYING - 2, tone)
    tone = np.where(moved(snow, 0, -1), tone, LYING - 2)
    np.copyto(winter, SNOW[np.where(rim(solid), LYING - 4, tone)], where=snow)
