"""A slow, plain ray caster. It follows a ray from each pixel, and shares no code with the bake."""

from typing import NamedTuple

import numpy as np


class Solid(NamedTuple):
    """A body where it stands: at each height, each column is solid from `north` up to `south`."""

    whole: int
    sort: str
    left: int
    north: np.ndarray
    south: np.ndarray

    def holds(self, x, y, z):
        column = (x - self.left).clip(0, self.north.shape[1] - 1)
        return (
            (column == x - self.left) & (y >= self.north[z][column]) & (y < self.south[z][column])
        )


class Seen(NamedTuple):
    """For each pixel of the screen: the whole that shows there or -1, its ground row and height."""

    whole: np.ndarray
    row: np.ndarray
    height: np.ndarray

    @classmethod
    def flat(cls, shape):
        return cls(np.full(shape, -1), np.indices(shape)[0], np.zeros(shape, int))


def from_reliefs(standing):
    """The shapes as forge believes them. Bodies further south are drawn later."""
    side, segments = standing.side, standing.segments
    seen, solids = Seen.flat(np.multiply(standing.size[::-1], side)), []
    for n in np.argsort(segments.y, kind="stable"):
        relief, outline = standing.reliefs[standing.body[n]], standing.outlines[standing.body[n]]
        left, top, whole = segments.x[n] * side, segments.y[n] * side, segments.instance[n]
        solids.append(Solid(whole, outline.sort, left, relief.north + top, relief.south + top))
        y, x = np.nonzero(outline.opaque)
        seen.whole[top + y, left + x] = whole
        seen.row[top + y, left + x] = relief.ground_row[y, x] + top
        seen.height[top + y, left + x] = relief.height_px[y, x]
    return seen, solids


def from_recipe(town):
    """Flat-roofed houses and signs, as boxes: whole, left, right, north, south, low and high."""
    side, seen, boxes = town.side, Seen.flat(town.pixels), []

    def show(whole, left, right, rows, ground_rows, heights):
        seen.whole[rows, left:right] = whole
        seen.row[rows, left:right] = ground_rows[:, None]
        seen.height[rows, left:right] = heights[:, None]

    for whole, house in enumerate(town.houses):
        left, right = house.x * side, (house.x + house.width) * side
        high, deep = house.wall_rows * side, house.roof_rows * side
        foot = house.y * side + deep + high
        rows = np.arange(house.y * side, foot)
        heights = (foot - 1 - rows).clip(max=high)
        show(whole, left, right, rows, rows + heights, heights)
        boxes.append((whole, left, right, foot - deep, foot, 0, high))
    signs = [cell for cell, mark in town.marks.items() if mark == "P"]
    for whole, (x, y) in enumerate(signs, len(town.houses)):
        foot = (y + 1) * side
        for left, right, low, high in town.sign_boards():
            heights, across = np.arange(low, high), (x * side + left, x * side + right)
            show(whole, *across, foot - 1 - heights, heights * 0 + foot - 1, heights)
            boxes.append((whole, *across, foot - 2, foot, low, high))
    return seen, boxes


def solid_of(box, sort):
    whole, left, right, north, south, low, high = box
    filled = np.arange(high)[:, None] + np.zeros(right - left, int) >= low
    return Solid(whole, sort, left, north * filled, south * filled)


def sun_on_solids(seen, solids, vector):
    """What is in shadow, and the same with each body's gaps of one pixel filled."""
    slopes = [round(slope * 1000) for slope in vector]
    steps = max(-(-max(map(abs, slopes)) // 1000), 1)  # so that a ray skips no pixel

    def thrown(fine):
        return [(2 * fine * slope + 1000 * steps) // (2000 * steps) for slope in slopes]

    east, south = thrown(seen.height * steps)
    lands_x, lands_y = np.arange(seen.row.shape[1]) + east, seen.row + south
    exact, filled = np.zeros((2, *seen.row.shape), bool)
    around = np.mgrid[-1:2, -1:2].reshape(2, 3, 3, 1)
    for solid in solids:
        far_x, far_y = thrown(len(solid.north) * steps)
        real = solid.south > solid.north
        near = (seen.whole != solid.whole) & (seen.height < len(solid.north))
        near &= lands_x >= solid.left + min(far_x, 0)
        near &= lands_x < solid.left + real.shape[1] + max(far_x, 0)
        near &= lands_y >= solid.north[real].min() + min(far_y, 0)
        near &= lands_y < solid.south[real].max() + max(far_y, 0)
        x, y, height = lands_x[near] + around[1], lands_y[near] + around[0], seen.height[near]
        hit = np.zeros(x.shape, bool)
        for z in range(len(solid.north)):
            for back_x, back_y in {tuple(thrown(z * steps + n)) for n in range(steps + 1)}:
                hit |= solid.holds(x - back_x, y - back_y, z) & (z >= height)
        in_column = hit[1] | (hit[0] & hit[2])
        exact[near] |= hit[1, 1]
        filled[near] |= in_column[1] | (in_column[0] & in_column[2])
    return exact, filled


def sun_on_boxes(seen, boxes, vector):
    """With no rounding: what is surely in shadow, and what may be. Between them lies the rim."""
    x, y, z = np.arange(seen.row.shape[1]) + 0.5 + 0 * seen.row, seen.row + 0.5, seen.height

    def hit(box, x, y, wider, lower):
        whole, left, right, north, south, low, high = box
        enter, leave = np.maximum(low + lower - z, 0), high - lower - z
        for start, slope, *edges in ((x, vector[0], left, right), (y, vector[1], north, south)):
            ends = [(start - edge) / (slope or 1e-9) for edge in np.add(edges, (-wider, wider))]
            enter = np.maximum(enter, np.minimum(*ends))
            leave = np.minimum(leave, np.maximum(*ends))
        return (enter <= leave) & (seen.whole != whole)

    surely, maybe = np.zeros((2, *z.shape), bool)
    for box in boxes:
        surely |= np.all([hit(box, x + a, y + b, 0, 1) for a in (-1, 1) for b in (-1, 1)], axis=0)
        maybe |= hit(box, x, y, 1, 0)
    return surely, maybe


def lamp_on_ground(shape, solids, light):
    """The ground that surely sees a light, that a wall surely hides, and that anything does."""
    y, x = np.indices(shape)
    most, walls, anything = np.zeros((3, *shape))
    for solid in solids:
        rows = slice(max(solid.north.min(), 0), solid.south.max())
        area = rows, slice(solid.left, solid.left + solid.north.shape[1])
        filled = np.array([solid.holds(x[area], y[area], z) for z in range(len(solid.north))])
        # No light passes over a house, however low it is.
        endless = 999 if solid.sort == "building" else 1
        upright, top = np.zeros((2, *shape))
        upright[area] = np.logical_and.accumulate(filled).sum(axis=0) * endless
        top[area] = filled.any(axis=0) * len(filled) * endless
        most, anything = np.maximum(most, top), np.maximum(anything, upright)
        walls = np.maximum(walls, upright * (solid.sort in ("building", "wall")))
    most, walls, anything = _near(most, np.max), _near(walls, np.min), _near(anything, np.min)
    clear, walled, hidden = np.ones(shape, bool), np.zeros(shape, bool), np.zeros(shape, bool)
    for share in np.linspace(0, 1, 160):
        at = tuple(
            np.rint(a + (b - a) * share).astype(int) for a, b in ((light[1], y), (light[0], x))
        )
        height = light[2] * (1 - share)
        clear &= most[at] <= max(height - 2, 0)
        walled |= walls[at] > height + 2
        hidden |= anything[at] > height + 2
    return clear, walled, hidden


def _near(field, choose):
    """The least or the most within a pixel or two, which is how far rounding moves a ray."""
    reach = 2 if choose is np.max else 1
    squares = np.lib.stride_tricks.sliding_window_view(np.pad(field, reach), (2 * reach + 1,) * 2)
    return choose(squares, axis=(2, 3))
