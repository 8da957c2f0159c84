"""Writes bodies down for town.json, where the checker holds the light against them."""

from typing import cast

import numpy as np

from forge.bundle.baked_light import Body
from forge.bundle.model import Cell, Rect
from forge.compiler.bodies.outline import Outline
from forge.compiler.bodies.relief import Relief
from forge.compiler.bodies.standing import Standing
from forge.compiler.recent import Recent
from forge.raster.hashing import wide_hash
from forge.raster.morphology import run_ends

_SPAN = 1 << 15  # more than any coordinate, on the map or beside it


def body_records(standing: Standing, recent: Recent) -> list[Body]:
    """In the order in which each first stands on the map."""
    segments, count = standing.segments, len(standing.outlines)
    first, places = np.full(count, _SPAN**2), np.zeros(count, np.uint64)
    cell = (segments.y + _SPAN // 4) * _SPAN + segments.x
    np.minimum.at(first, standing.body, cell)
    np.add.at(places, standing.body, wide_hash(cell))

    def record(body: int) -> Body:
        outline, relief = standing.outlines[body], standing.reliefs[body]
        if (known := recent.find(key := (Body, outline, int(places[body])))) is None:
            own = np.flatnonzero(standing.body == body)
            own = own[cell[own].argsort(kind="stable")]
            at = list(zip(segments.x[own].tolist(), segments.y[own].tolist(), strict=True))
            known = recent.keep(key, _record(outline, relief, at))
        return cast(Body, known)

    order = np.lexsort((standing.digests, first)).tolist()
    return [record(body) for body in order if len(standing.reliefs[body].north)]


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
