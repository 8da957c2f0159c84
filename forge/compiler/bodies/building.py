"""A building's shape: a front as high as its walls, under a roof as deep as it is drawn."""

from itertools import groupby

import numpy as np

from forge.compiler.bodies.outline import Outline
from forge.compiler.bodies.relief import Face, Relief, make_relief, stretched
from forge.compiler.scene.instances import Indices
from forge.raster.morphology import column_ends, opened


def building_relief(outline: Outline) -> Relief:
    opaque, side, fields = outline.opaque, outline.side, outline.fields
    top, low = column_ends(opaque)
    has_both = outline.roof_cells.any() and outline.wall_cells.any()
    by_cells = has_both and fields.eave is None
    eave, foot = (_eaves_by_cells if by_cells else _eaves_by_eye)(outline, top, low)
    eave = np.maximum(eave, np.where(low > eave, top, 0))  # a wall that no roof is drawn above
    front = (foot - eave).clip(1)
    drawn = np.where(low > 0, eave - top, 0).clip(0)  # the roof's rows
    depth, pitch = np.zeros_like(drawn), np.zeros_like(drawn)
    for wing in _wings(eave, foot):
        rows = np.sort(drawn[wing][low[wing] > 0])
        usual = int(rows[len(rows) // 4]) if len(rows) else 0
        depth[wing] = np.minimum(drawn[wing], usual)
        is_tower = front[wing][0] > 2 * usual
        if fields.roof == "pitched" or (fields.roof is None and not is_tower):
            pitch[wing] = depth[wing] * 3 // 8

    # What is drawn above the roof's usual top is higher, not further back: a gable if it is
    # wide, and else a chimney on the ridge.
    extra = drawn - depth
    gable = np.minimum(opened(extra, side * 3 // 4, 0), depth // 2)
    pitch = (pitch - gable.max() // 2).clip(0, depth // 2 - gable)
    chimney = (extra - gable).clip(0, depth // 2 - gable - pitch)
    depth = np.maximum(depth, max(side // 4, 1))

    level = np.arange((front + gable + pitch + chimney).max())[:, None]
    risen = (level - front - gable + 1).clip(0)
    ridge = (depth - max(side // 4, 2)).clip(0) // 2
    inset = np.minimum(risen * depth // (2 * pitch + 1), ridge)
    lowest = np.where(low > eave, 0, front - 2)  # an eave hangs in the air
    solid = (low > 0) & (level >= lowest) & (risen <= pitch + chimney)
    north, south = foot - depth + inset, np.where(solid, foot - inset, -(2**14))

    y = np.arange(len(opaque))[:, None]
    up = (eave - 1 - y - gable).clip(0)
    slope = np.minimum(up * 2 * pitch // (depth + 2 * pitch), (depth - up).clip(0) * 3)
    on_roof = front + np.minimum(eave - 1 - y, gable) + np.minimum(slope, pitch)
    height = np.where(y < eave, on_roof, (foot - 1 - y).clip(0))
    face = np.where(y < eave, Face.ROOF, Face.WALL)
    relief = make_relief("pitched" if pitch.any() else "box", opaque, face, height, north, south)
    tallest = int(front[low > 0].max())
    return stretched(relief, tallest, fields.height) if fields.height else relief


def _eaves_by_cells(outline: Outline, top: Indices, low: Indices) -> tuple[Indices, Indices]:
    """For each column of pixels, the row where its front begins and the row below its foot."""
    side, walls = outline.side, outline.wall_cells.sum(axis=0)
    bottom = column_ends(outline.roof_cells | outline.wall_cells)[1]
    eave, foot = ((bottom - walls) * side).repeat(side), (bottom * side).repeat(side)
    for wing in _wings(eave, foot):
        # The median, since steps and posts stand out before the wall.
        if len(feet := np.sort(low[wing][low[wing] > eave[wing]])):
            foot[wing] = feet[len(feet) // 2]
    # A roof that hangs over the walls' ends belongs to the nearest of them.
    walled = np.flatnonzero(walls)
    nearest = walled[np.abs(np.arange(len(walls))[:, None] - walled).argmin(axis=1)]
    beside = nearest.repeat(side) * side
    eave = np.where(bottom.repeat(side) > 0, eave, eave[beside])
    return eave, np.where(walls.repeat(side) > 0, foot, eave + foot[beside] - eave[beside])


def _eaves_by_eye(outline: Outline, top: Indices, low: Indices) -> tuple[Indices, Indices]:
    """For a building whose cells do not say where its roof ends."""
    shown = low > 0
    highest, foot = int(top[shown].min()), int(np.sort(low[shown])[shown.sum() * 2 // 3])
    eave = outline.fields.eave
    if eave is None:
        eave = highest + min((foot - highest) * 11 // 20, int(shown.sum()) * 3 // 4)
    return np.full_like(top, min(eave, foot - 1)), np.full_like(top, foot)


def _wings(eave: Indices, foot: Indices) -> list[slice]:
    """The stretches of columns that have one eave and one foot."""
    wings, start = [], 0
    for _, columns in groupby(zip(eave.tolist(), foot.tolist(), strict=True)):
        wings.append(slice(start, start := start + len(list(columns))))
    return wings
