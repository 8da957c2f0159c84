"""Which cells a shape covers."""

import math
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from forge.bundle.game_data import Entity
from forge.raster.arrays import Mask

Points = NDArray[np.float64]  # an x and a y a row
Cells = tuple[NDArray[np.intp], NDArray[np.intp]]  # the ys and the xs
Bounds = tuple[int, int, int, int]  # left, top, right and bottom, in cells

_ARC_STEPS = 8  # of a quarter circle
_MOST_SAMPLES = 2**20


def cos_and_sin(degrees: float) -> tuple[float, float]:
    """Rounded, since systems differ in the last digits."""
    angle = math.radians(degrees % 360)
    return round(math.cos(angle) * 2**24) / 2**24, round(math.sin(angle) * 2**24) / 2**24


def outline(entity: Entity) -> Points:
    """Its corners, turned, in pixels. Curves become many corners."""
    width, height = entity.size_px
    if entity.shape in ("polygon", "polyline"):
        corners = entity.points_px
    elif entity.shape == "ellipse":
        corners = _rounded(width, height, width / 2, height / 2)
    elif entity.shape == "capsule":
        corners = _rounded(width, height, min(width, height) / 2, min(width, height) / 2)
    else:
        corners = [(0, 0), (width, 0), (width, height), (0, height)]
    x, y = (np.array(corners, np.float64).reshape(-1, 2) - entity.pivot_px).T
    cos, sin = cos_and_sin(entity.rotation)
    turned: Points = np.column_stack((x * cos - y * sin, x * sin + y * cos))
    return turned + entity.pivot_px + entity.at_px


def cells_under(corners: Points, is_line: bool, bounds: Bounds) -> Cells:
    """`corners` count in cells. Only cells within `bounds` are given.

    An area takes the cells that it fills more than half as much as its fullest. So a wide one takes
    those that it mostly covers, and a thin wall or a trunk still takes some.
    """
    nothing = np.zeros(0, np.intp)
    if not len(corners):
        return nothing, nothing
    low = np.maximum(np.floor(corners.min(axis=0)), bounds[:2]).astype(np.intp)
    across, down = (np.minimum(np.ceil(corners.max(axis=0)), bounds[2:]) - low).astype(int).tolist()
    if min(across, down) <= 0:
        return nothing, nothing
    taken = (_crossed if is_line else _filled)(corners - low, across, down)
    ys, xs = np.nonzero(taken)
    return ys + low[1], xs + low[0]


def _filled(corners: Points, across: int, down: int) -> Mask:
    fine = max(min(math.isqrt(_MOST_SAMPLES // (across * down)), 16), 1)
    crossings = np.zeros((down * fine, across * fine + 1), np.bool_)
    ends = (corners * fine).tolist()
    for (x0, y0), (x1, y1) in zip(ends, ends[1:] + ends[:1], strict=True):
        first, end = (min(max(math.ceil(y - 0.5), 0), down * fine) for y in sorted((y0, y1)))
        if first < end:
            rows = np.arange(first, end)
            xs = np.ceil(x0 + (rows + 0.5 - y0) * (x1 - x0) / (y1 - y0) - 0.5)
            crossings[rows, xs.clip(0, across * fine).astype(np.intp)] ^= True
    inside = np.logical_xor.accumulate(crossings[:, :-1], axis=1)
    counts = inside.reshape(down, fine, across, fine).sum(axis=(1, 3), dtype=np.uint16)
    taken: Mask = counts * 2 > counts.max()
    return taken


def _crossed(corners: Points, across: int, down: int) -> Mask:
    """A line along the edge between two cells crosses neither."""
    taken = np.zeros((down, across), np.bool_)
    for start, end in pairwise(corners):
        count = min(int(np.abs(end - start).max() * 16) + 1, _MOST_SAMPLES)
        points = start + (end - start) * ((np.arange(count) + 0.5) / count)[:, None]
        inside = ((points > 0) & (points < (across, down)) & (points % 1 != 0)).all(axis=1)
        xs, ys = points[inside].astype(np.intp).T
        taken[ys, xs] = True
    return taken


def _rounded(width: float, height: float, rx: float, ry: float) -> list[tuple[float, float]]:
    centres = (width - rx, height - ry), (rx, height - ry), (rx, ry), (width - rx, ry)
    return [
        (x + rx * cos, y + ry * sin)
        for quarter, (x, y) in enumerate(centres)
        for step in range(_ARC_STEPS + 1)
        for cos, sin in [cos_and_sin(90 * (quarter + step / _ARC_STEPS))]
    ]
