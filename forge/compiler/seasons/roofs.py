"""Snow on a building's roof, and where that roof is."""

import numpy as np

from forge.compiler.seasons.caps import cap
from forge.compiler.seasons.colours import LYING, SNOW, Colours, Numbers, Shades, indexed
from forge.compiler.seasons.masks import (
    depth_below,
    filled_rows,
    is_among,
    mean_round,
    moved,
    quantile,
    region_sizes,
    rim,
    scuffs,
    smoothed,
    sum_round,
    waves,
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
    glass = shades.hued(190, 225, 90) & (shades.value > 170)
    glass &= is_among(shades.colours, shades.colours[glass & ~roof]) & roof
    if 0 < glass.sum() * 6 < roof.sum():
        roof &= ~np.logical_or.accumulate(
            sum_round(glass, side // 2, side // 8) > side // 2, axis=0
        )
    # What is nearly all one stuff is a wall, whose roof is drawn apart from it.
    return roof & bool(roof.sum() * 100 < solid.sum() * 76)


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


def roofing(shades: Shades, roof: Mask, side: int, may_hold_gables: bool) -> Mask:
    """The colours of the roof itself, as against a gable's front, a dormer or a chimney."""
    seen, front = roof & ~shades.ink, shades.solid & ~roof
    if not seen.any():
        return roof
    palette, colour = indexed(shades.colours)
    on_roof = np.bincount(colour[seen], minlength=len(palette))
    on_front = np.bincount(colour[front], minlength=len(palette))
    is_fronts = on_front * int(seen.sum()) > on_roof * int(front.sum())
    main = int((on_roof * (2 - is_fronts)).argmax())
    tones = Shades(palette)
    hue, saturation = int(tones.hue[main]), int(tones.saturation[main])
    if saturation < 40:
        alike = tones.saturation < 70
    else:
        alike = tones.hued(hue - 32, hue + 32, saturation * 2 // 5)
    is_plentiful = on_roof * 12 > seen.sum()
    is_roofing = alike | is_plentiful
    if may_hold_gables and not is_fronts[main]:
        is_roofing &= ~is_fronts
    found: Mask = is_roofing.take(colour)
    if not may_hold_gables:  # then much of another colour is another roof
        found |= region_sizes(roof & ~found) > side * side // 2
    return found


def snow_on_roof(winter: Colours, shades: Shades, roof: Mask, roofing_px: Mask, side: int) -> None:
    """The eave stays bare, so each house keeps its colour."""
    solid, luma = shades.solid, shades.luma
    reach = max(side // 16, 1)
    rows, covered = filled_rows(roof), np.zeros_like(roof)
    covered[rows] = _without_fronts(roof[rows], roofing_px[rows], shades.ink[rows], side)
    if not covered.any():
        return
    usual = quantile(luma[covered], 55)
    edge = rim(solid, reach)
    outline = edge & (luma < max(usual - 16, 150))
    outline |= rim(solid, 2 * reach) & shades.ink & ~roofing_px
    bare_rows = reach * (1 + waves(solid.shape[1], side) + 2 * (side >= 12))
    above_eave = np.arange(len(solid))[:, None] < column_ends(covered)[1] - bare_rows
    snow = smoothed(covered & above_eave, solid) & covered & ~outline
    has_edge = (outline & roof).sum() * 3 > (edge & roof).sum() * 2 and (
        quantile(luma[outline & roof], 70) < usual - 16
    )
    is_inked = (outline & shades.ink).sum() * 3 > (edge & roof).sum()
    upper = slice(rows.stop)
    tone = _tones(luma[upper], covered[upper], snow[upper], bool(has_edge), side)
    tone[edge[upper]] = 1 if is_inked else 2
    np.copyto(winter[upper], SNOW.take(tone), where=snow[upper])
    rest = roof & ~covered
    if (rest & solid & ~moved(solid, 0, 1)).any():  # a chimney, against the sky
        rest[upper] &= depth_below(rest[upper]) == depth_below(solid[upper])
        cap(winter, shades, rest, 3 * reach, side)


def _without_fronts(roof: Mask, roofing_px: Mask, ink: Mask, side: int) -> Mask:
    """Thin lines of other colours are ridges and trim, which snow covers too."""
    reach, seen = max(side // 16, 1) + 1, roof & ~ink
    fronts = roof & (9 * sum_round(seen & ~roofing_px, reach) > 5 * sum_round(seen, reach))
    fronts &= region_sizes(fronts) > side * side // 16
    if not fronts.any():
        return roof
    is_clear: Mask = sum_round(fronts, reach) == 0
    return roof & ~fronts & (roofing_px | is_clear)


def _tones(luma: Numbers, covered: Mask, snow: Mask, has_edge: bool, side: int) -> Numbers:
    """Rows of tiles are judged against their neighbours, so that shared pieces agree."""
    reach = max(side // 16, 1)
    near = mean_round(luma, covered, 3 * reach)
    grain = luma - near
    slope = near * 100 // max(quantile(near[covered], 45), 1)
    is_joint, is_deep = grain < -np.maximum(near // 8, 6), grain < -np.maximum(near // 5, 8)
    # Snow fills the joints in a row of tiles, and leaves the step from one row to the next.
    is_step = is_deep & (sum_round(is_deep, 2 * reach, 0) > 3 * reach)
    groove = is_joint + is_step * np.int8(1 if has_edge else 2)
    tone: Numbers = LYING - groove + ((grain > 2) | (slope > 118)) - (slope < 84)
    # A smooth roof is whiter than the ground round it, but for a few drifts.
    is_smooth = (grain == 0) & (luma == moved(luma, reach, reach)) & (tone <= LYING)
    tone += is_smooth & ~scuffs(luma.shape, side)
    # It lies thick, so its lower edge is in shade.
    tone[~moved(snow, 0, -2 * reach) & (tone >= LYING)] = LYING - 1
    tone[~moved(snow, 0, -reach)] = LYING - 3
    return tone
