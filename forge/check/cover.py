"""Which pixels of a map show flat ground, and which may show something that stands."""

from collections.abc import Callable
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from forge.bundle.baked_light import Body
from forge.bundle.model import Bundle, Map, Rect
from forge.check.stencils import Numbers, Strip, boxes_over, strips
from forge.compositor.cells import tile_corners
from forge.raster.arrays import Mask, Pixels, Rows
from forge.raster.bits import Bits, pack_bits

_SOLID_ALPHA = 255  # a body is surely drawn there
_PIXELS_AT_ONCE = 2**20
_STRIPS_KEPT = 8


def tile_pictures(image: Pixels, corners: Rows, side: int) -> Pixels:
    """(tile, pixel, channel), for the tiles whose top left pixels are given."""
    squares = np.lib.stride_tricks.sliding_window_view(image.view(np.uint32)[..., 0], (side, side))
    chosen = np.ascontiguousarray(squares[corners[:, 1], corners[:, 0]])
    return chosen.view(np.uint8).reshape(len(corners), side * side, 4)


def tile_bits(image: Pixels, corners: Rows, side: int, chosen: Callable[[Pixels], Mask]) -> Bits:
    count = max(_PIXELS_AT_ONCE // side**2, 1)
    batches = (corners[start : start + count] for start in range(0, len(corners), count))
    return np.concatenate([pack_bits(chosen(tile_pictures(image, c, side))) for c in batches])


def light_corners(image: Pixels, side: int) -> Rows:
    down, across = np.indices((image.shape[0] // side, image.shape[1] // side), np.int32) * side
    return np.column_stack((across.ravel(), down.ravel()))


def light_masks(image: Pixels, side: int) -> Bits:
    """The pixels that each light tile covers."""
    return tile_bits(image, light_corners(image, side), side, lambda tiles: tiles[..., 3] != 0)


class TileMasks:
    """By tile id."""

    def __init__(self, bundle: Bundle) -> None:
        town, art = bundle.town, (bundle.atlas, tile_corners(bundle.town), bundle.town.tile_size)
        self.drawn = tile_bits(*art, lambda tiles: tiles[..., 3] != 0)
        self.solid = tile_bits(*art, lambda tiles: tiles[..., 3] >= _SOLID_ALPHA)
        # A body has one outline, so it may be that of any of its frames.
        for number, tile in enumerate(town.tiles):
            if tile.animation:
                self.drawn[number] = np.bitwise_or.reduce(self.drawn[tile.animation.frames])
                self.solid[number] = np.bitwise_and.reduce(self.solid[tile.animation.frames])
        floors = np.array([tile.kind in ("ground", "water") for tile in town.tiles])
        said = [tile.stands for tile in town.tiles]
        self.may_stand = np.where([one is None for one in said], ~floors, list(map(bool, said)))


class Cover:
    def __init__(self, tile_map: Map, side: int, masks: TileMasks) -> None:
        self._map, self._side, self._masks = tile_map, side, masks
        self.strips = strips(tile_map.size, side)
        self.standing = lru_cache(_STRIPS_KEPT)(self._standing)
        self.bodies = [(body, np.array(body.at, np.intp)) for body in tile_map.bodies]

    def boxes(self, area_of: Callable[[Body], Rect | None]) -> Numbers:
        """An area of each body, wherever it stands, as edges in pixels of the map."""
        boxes: list[Numbers] = [np.zeros((0, 4), np.intp)]
        for body, at in self.bodies:
            if area := area_of(body):
                x, y, width, height = area
                edges = np.array([x, y, x + width, y + height], np.intp)
                boxes.append(np.tile(at * self._side, 2) + edges)
        return np.concatenate(boxes)

    def cells(self, area_of: Callable[[Body], Rect | None]) -> NDArray[np.int32]:
        """How many of those areas touch each cell."""
        return boxes_over(self._map.size, self._side, self.boxes(area_of))

    @cached_property
    def pictured(self) -> Mask:
        return self.cells(lambda body: body.picture_px) > 0

    def _standing(self, strip: Strip) -> Bits:
        """Every pixel that a body shows, and some near it. All the others are flat."""
        bits, cells = strip.blank(), np.flatnonzero(strip.cut(self.pictured))
        for layer in self._map.layers:
            ids = strip.cut(layer.rows)[cells]
            stands = (ids != 0) & (self._masks.may_stand[ids] | layer.parts)
            bits[cells[stands]] |= self._masks.drawn[ids[stands]]
        return bits
