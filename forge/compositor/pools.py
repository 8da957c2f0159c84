"""Pools of lamplight, added to a whole view or to a sample of it."""

import numpy as np

from forge.bundle.model import Bundle, Cell, Map, Rect
from forge.bundle.sky import Rgb
from forge.compositor.blend import brighten, product, stretched, tinted
from forge.raster.arrays import Pixels


class Pools:
    def __init__(self, bundle: Bundle, tile_map: Map) -> None:
        self._pools = tile_map.pools
        self._glow = bundle.sprite_frames("glow")[0]
        self._lights: dict[tuple[Cell, Rgb], Pixels] = {}
        boxes = np.array([(*pool.centre_px, *pool.size_px) for pool in self._pools], np.int64)
        centres, self._sizes = np.hsplit(boxes.reshape(-1, 4), 2)
        self._corners = centres - self._sizes // 2

    def add_to(self, picture: Pixels, view: Rect, step: int = 1) -> None:
        """`picture` holds every `step`th pixel of the view, each way."""
        corners = self._corners - view[:2]
        starts = np.maximum(-(-corners // step), 0)
        ends = np.minimum(-(-(corners + self._sizes) // step), picture.shape[1::-1])
        seen = np.flatnonzero((starts < ends).all(axis=1))
        spans = np.hstack((starts, ends, starts * step - corners))[seen].tolist()
        for number, (left, top, right, bottom, x, y) in zip(seen.tolist(), spans, strict=True):
            pool = self._pools[number]
            light = self._light(pool.size_px, pool.colour)[y::step, x::step]
            brighten(picture[top:bottom, left:right], light[: bottom - top, : right - left])

    def _light(self, size_px: Cell, colour: Rgb) -> Pixels:
        if (size_px, colour) not in self._lights:
            glow = tinted(stretched(self._glow, *size_px), colour)
            self._lights[size_px, colour] = product(glow[..., :3], glow[..., 3:])
        return self._lights[size_px, colour]
