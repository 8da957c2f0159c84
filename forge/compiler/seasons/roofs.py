"""Snow on a building's roof, round its chimneys and gables."""

import numpy as np

from forge.compiler.seasons.caps import cap
from forge.compiler.seasons.colours import LYING, SNOW, Colours, Numbers, Shades, indexed
from forge.compiler.seasons.masks import (
    depth_below,
    filled_rows,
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
from forge.raster.morphology import closed, column_ends, opened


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
        # Doors and shutters may be painted to match the roof, but a gable is like the walls.
        is_trim = on_front[alike & ~tones.ink].sum() * 8 < front.sum()
        is_roofing &= ~is_fronts | alike & is_trim
    joints = np.bincount(colour[roof & shades.ink], minlength=len(palette))
    is_roofing |= joints * 6 > roof.sum()
    found: Mask = is_roofing.take(colour)
    if not may_hold_gables:  # then much of another colour is another roof
        found |= region_sizes(roof & ~found) > side * side // 2
    return found


def snow_on_roof(
    winter: Colours, shades: Shades, roof: Mask, roofing_px: Mask, side: int, is_one_tile: bool
) -> None:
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
    outline |= _outlined(shades, roof, roofing_px, usual, side)
    eaves = column_ends(covered)[1]
    # On a gable's slope, waves would be blots.
    is_level = sum(np.abs(np.roll(eaves, step * reach) - eaves) for step in (-2, 2)) <= reach
    bare_rows = reach * (1 + (side >= 12) + is_level * (waves(solid.shape[1], side) + (side >= 12)))
    above_eave = np.arange(len(solid))[:, None] < eaves - bare_rows
    snow = smoothed(covered & above_eave, solid) & covered & ~outline
    has_edge = (outline & roof).sum() * 3 > (edge & roof).sum() * 2 and (
        quantile(luma[outline & roof], 70) < usual - 16
    )
    is_inked = (outline & shades.ink).sum() * 3 > (edge & roof).sum()
    upper = slice(rows.stop)
    tone = _tones(luma[upper], covered[upper], snow[upper], bool(has_edge), side)
    if is_one_tile:
        snow[upper] &= ~_part_in_courses(tone, luma[upper], covered[upper], side)
    tone[edge[upper]] = 1 if is_inked else 2
    np.copyto(winter[upper], SNOW.take(tone), where=snow[upper])
    rest = roof & ~covered
    if (rest & ~moved(solid, 0, 1)).any():  # a chimney, against the sky
        rest[upper] &= depth_below(rest[upper]) == depth_below(solid[upper])
        cap(winter, shades, rest, 3 * reach, side)


def _outlined(shades: Shades, roof: Mask, roofing_px: Mask, usual: int, side: int) -> Mask:
    """The ink round a chimney or a dormer stays, unless the roof's tiles are drawn in it too."""
    reach = max(side // 16, 1)
    ink = roof & shades.ink & (shades.luma < usual - 40)
    is_inner = ~rim(shades.solid, 2 * reach)
    if not 0 < (ink & is_inner).sum() * 12 < roof.sum():
        return ink & ~is_inner & ~roofing_px
    ink &= opened(ink, reach, 0) & opened(ink, reach, 1) | ~roofing_px  # bold, or of another hue
    if ink.any():
        ink &= region_sizes(ink) >= side
    # Between two upright lines is a chimney's face, below its cap.
    face = closed(opened(ink & is_inner, side // 3, 0), side * 5 // 8, 1)
    return ink | face & moved(face, 0, 3 * reach)


def _without_fronts(roof: Mask, roofing_px: Mask, ink: Mask, side: int) -> Mask:
    """Thin lines of other colours are ridges and trim, which snow covers too."""
    reach, seen = max(side // 16, 1) + 1, roof & ~ink
    fronts = roof & (9 * sum_round(seen & ~roofing_px, reach) > 5 * sum_round(seen, reach))
    fronts &= region_sizes(fronts) > side * side // 16
    if not fronts.any():
        return roof
    # Snow comes right up to a chimney, and leaves what a front has of the roof's colours.
    others = roof & ~roofing_px & (sum_round(fronts, reach) > 0)
    return roof & ~others & ~(closed(others, side // 4, 1) & closed(others, side // 4, 0))


def _part_in_courses(tone: Numbers, luma: Numbers, covered: Mask, side: int) -> Mask:
    """A tile that is both ridge and eave can have no rim, so the roof shows between its courses.

    Returns the bare pixels, and shades the snow above them. They are the same in every cell.
    """
    reach, rows = max(side // 16, 1), np.arange(len(luma))
    course = side // 2 if side % 2 == 0 and side >= 12 else side
    light, area = np.zeros((2, course), np.int64)
    np.add.at(light, rows % course, (luma * covered).sum(axis=1))
    np.add.at(area, rows % course, covered.sum(axis=1))
    darkest = course - 1 - int((light // np.maximum(area, 1))[::-1].argmin())
    above = ((darkest - rows) % course)[:, None] // reach
    bare_rows = (waves(luma.shape[1], side) + 2) // 2
    bare_rows = np.where(rows[:, None] // course % 2, bare_rows, np.roll(bare_rows, side // 3))
    tone[above == bare_rows] = LYING - 2
    bare: Mask = above < bare_rows
    return bare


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
