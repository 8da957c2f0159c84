"""The most that each light can reach, and how much of that no wall hides from it."""

from itertools import compress

import numpy as np

from forge.bundle.model import Cell, Pool
from forge.check.cover import Cover, TileMasks
from forge.check.geometry import KIND, Geometry
from forge.check.stencils import Numbers, Stencil, Stencils, blocks_touched
from forge.raster.arrays import Mask
from forge.raster.joins import matching_pairs

Box = tuple[int, int, int, int]  # left, top, right and bottom

_GRAZE_PX = 2  # a ray goes from pixel to pixel, so it may cut a corner by this much
_BLOCK_CELLS = 8


def ground_box(pool: Pool) -> Box:
    (x, y), (width, depth) = pool.centre_px, pool.size_px
    return x - width // 2, y - depth // 2, x - width // 2 + width, y - depth // 2 + depth


class Reaches:
    """Lights that are alike, with the same walls round them, are worked out once."""

    def __init__(self, geometry: Geometry, cover: Cover, masks: TileMasks) -> None:
        side, pools = geometry.town.tile_size, geometry.tile_map.pools
        boxes = np.array([ground_box(pool) for pool in pools], np.intp).reshape(-1, 4)
        lights = np.array([pool.from_px for pool in pools], np.intp).reshape(-1, 3)
        self._cells = lights[:, :2] // side
        walls = _walls(geometry, cover, masks) + np.array([1, 1, -1, -1]) * _GRAZE_PX
        walls = walls[(walls[:, 2:] > walls[:, :2]).all(axis=1)]
        pool, wall = _overlaps(geometry, boxes, walls)
        origins = np.tile(self._cells * side, 2)
        near: list[list[Box]] = [[] for _ in pools]
        for number, box in zip(pool.tolist(), (walls[wall] - origins[pool]).tolist(), strict=True):
            near[number].append(tuple(box))
        self._known: dict[object, Stencil] = {}
        self._in_reach: list[Stencil] = []
        self._in_sight: list[Stencil] = []
        for box, (x, y, height), around in zip(
            map(tuple, (boxes - origins).tolist()), lights.tolist(), near, strict=True
        ):
            left, top, right, bottom = box
            self._in_reach.append(
                self._stencil((left, top - height, right, bottom), (0, 0), (), side)
            )
            self._in_sight.append(self._stencil(box, (x % side, y % side), tuple(around), side))

    def stencils(self, chosen: list[bool]) -> tuple[Stencils, Stencils]:
        """For some of the map's pools: their reach, and the ground in their sight."""
        return self._laid(self._in_reach, chosen), self._laid(self._in_sight, chosen)

    def _laid(self, stencils: list[Stencil], chosen: list[bool]) -> Stencils:
        pools: dict[Stencil, list[int]] = {}
        for number, stencil in compress(enumerate(stencils), chosen):
            pools.setdefault(stencil, []).append(number)
        return Stencils([(stencil, self._cells[numbers]) for stencil, numbers in pools.items()])

    def _stencil(self, box: Box, light: Cell, walls: tuple[Box, ...], side: int) -> Stencil:
        if (key := (box, light, walls)) not in self._known:
            self._known[key] = Stencil.of(_in_sight(box, light, walls), box[0], box[1], side)
        return self._known[key]


def _walls(geometry: Geometry, cover: Cover, masks: TileMasks) -> Numbers:
    """Ground that no light crosses: buildings' feet, and the cells of a room's walls."""
    feet = cover.boxes(lambda body: body.foot_px if body.sort == "building" else None)
    if geometry.tile_map.outdoors:
        return feet
    walled = (geometry.kinds == KIND["wall"]) & masks.solid.any(axis=1).take(geometry.deciders)
    walled &= cover.cells(lambda body: body.picture_px if body.sort == "wall" else None) > 0
    walled &= cover.cells(lambda body: body.picture_px if body.sort == "prop" else None) == 0
    runs = np.concatenate((_runs(walled), _runs(walled.T)[:, [1, 0, 3, 2]]))
    return np.concatenate((feet, runs * geometry.town.tile_size))


def _runs(cells: Mask) -> Numbers:
    """Each stretch of a row, as a box."""
    y, x = np.nonzero(np.diff(cells, axis=1, prepend=False, append=False))
    return np.column_stack((x[::2], y[::2], x[1::2], y[::2] + 1))


def _overlaps(geometry: Geometry, boxes: Numbers, walls: Numbers) -> tuple[Numbers, Numbers]:
    width, height = geometry.tile_map.size
    size = width // _BLOCK_CELLS + 1, height // _BLOCK_CELLS + 1
    block_px = _BLOCK_CELLS * geometry.town.tile_size
    (box, its), (wall, theirs) = (blocks_touched(size, block_px, some) for some in (boxes, walls))
    first, second = matching_pairs(its, theirs)
    box, wall = box[first], wall[second]
    meet = ((boxes[box, :2] < walls[wall, 2:]) & (walls[wall, :2] < boxes[box, 2:])).all(axis=1)
    span = max(len(walls), 1)
    return np.divmod(np.unique(box[meet] * span + wall[meet]), span)


def _in_sight(box: Box, light: Cell, walls: tuple[Box, ...]) -> Mask:
    """The pixels of a box whose line to the light meets no wall."""
    x, y = light
    dx, dy = np.arange(box[0], box[2]) - x, np.arange(box[1], box[3])[:, None] - y
    seen = np.ones((len(dy), len(dx)), np.bool_)
    for left, top, right, bottom in walls:
        west, north, east, south = left - x, top - y, right - 1 - x, bottom - 1 - y
        if west <= _GRAZE_PX and north <= _GRAZE_PX and min(east, south) >= -_GRAZE_PX:
            continue  # a torch on this very wall
        # A line misses a box if it passes beside it along an axis, or leaves it all on one hand.
        meets = (np.maximum(dx, 0) >= west) & (np.minimum(dx, 0) <= east)
        meets = meets & (np.maximum(dy, 0) >= north) & (np.minimum(dy, 0) <= south)
        across, down = (dx * north, dx * south), (dy * west, dy * east)
        meets &= np.maximum(*across) >= np.minimum(*down)
        seen &= ~(meets & (np.minimum(*across) <= np.maximum(*down)))
    return seen
