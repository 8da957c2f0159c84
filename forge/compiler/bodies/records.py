"""Writes bodies down for town.json, where the checker holds the light against them."""

import numpy as np

from forge.bundle.baked_light import Body
from forge.bundle.model import Cell, Rect
from forge.compiler.bodies.outline import Outline
from forge.compiler.bodies.relief import Relief
from forge.compiler.bodies.standing import Standing
from forge.raster.morphology import run_ends


def body_records(standing: Standing) -> list[Body]:
    """In the order in which each first stands on the map."""
    segments = standing.segments
    order = np.lexsort((standing.digests[standing.body], segments.x, segments.y))
    cells: dict[int, list[Cell]] = {}
    columns = standing.body, segments.x, segments.y
    for body, x, y in zip(*(column[order].tolist() for column in columns), strict=True):
        cells.setdefault(body, []).append((x, y))
    return [
        _record(standing.outlines[body], standing.reliefs[body], at)
        for body, at in cells.items()
        if len(standing.reliefs[body].north)
    ]


def _record(outline: Outline, relief: Relief, at: list[Cell]) -> Body:
    columns, rows = (np.flatnonzero(outline.opaque.any(axis=n)).tolist() for n in (0, 1))
    picture = columns[0], rows[0], columns[-1] + 1 - columns[0], rows[-1] + 1 - rows[0]
    extents = len(relief.north), picture, relief.ground_bounds, *_foot(relief)
    return Body(outline.sort, relief.shape, *extents, at, outline.fields.casts is not False)


def _foot(relief: Relief) -> tuple[Rect, int]:
    """A large rectangle inside its lowest slice, and how far up that stays solid."""
    north, south = relief.north[0], relief.south[0]
    depths = south - north
    deepest = int(depths.argmax())
    margin = int(depths[deepest]) // 8
    first, last = int(north[deepest]) + margin, int(south[deepest]) - margin
    if last <= first:
        return (0, 0, 0, 0), 0
    holds = (relief.north <= first) & (relief.south >= last)
    left, right = (int(ends[0, deepest]) for ends in run_ends(holds[:1]))
    columns = slice(deepest - left, deepest + right + 1)
    first, last = int(north[columns].max()), int(south[columns].min())
    whole = ((relief.north <= first) & (relief.south >= last))[:, columns].all(axis=1)
    height = int(np.logical_and.accumulate(whole).sum())
    return (columns.start, first, left + right + 1, last - first), height
