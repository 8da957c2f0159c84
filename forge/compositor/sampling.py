"""The lit town at chosen pixels, so that a large map need never be drawn whole."""

from functools import lru_cache

import numpy as np
from msgspec.structs import replace

from forge.bundle.model import Bundle, Rect, Variant
from forge.compositor.blend import brighten
from forge.compositor.cells import Patches, TileGrid, grids_in, whole_map
from forge.compositor.lighting import Lighting
from forge.compositor.pools import Pools
from forge.compositor.scenery import paint_patches
from forge.raster.arrays import Mask, Pixels, Rows

_SAMPLES_AT_ONCE = 1 << 18


class Sampler:
    """Gives every `step`th pixel of a view, each way. It has no air, and nothing moves."""

    def __init__(self, bundle: Bundle, map_name: str) -> None:
        self._bundle, self._map = bundle, bundle.town.maps[map_name]
        self._side = bundle.town.tile_size
        self._pools = Pools(bundle, self._map)
        self._pool_light = lru_cache(maxsize=2)(self._add_up_pools)  # the same in every phase
        self._grids_by_variant: dict[Variant, list[TileGrid]] = {}
        self.whole_map = whole_map(bundle.town, map_name)

    def picture(
        self, view: Rect, step: int, lighting: Lighting, lights_on: bool, only: Mask | None = None
    ) -> Pixels:
        """Without `lights_on` it has neither overlays nor pools. It is clear outside `only`."""
        grids = [grid for grid in self._grids(lighting.variant) if lights_on or not grid.overlay]
        xs, ys = _coordinates(view, step)
        picture = np.zeros((len(ys), len(xs), 4), np.uint8)
        wanted = np.arange(len(ys) * len(xs)) if only is None else np.flatnonzero(only)
        for start in range(0, len(wanted), _SAMPLES_AT_ONCE):
            rows, columns = np.divmod(wanted[start : start + _SAMPLES_AT_ONCE], len(xs))
            samples = self._painted(xs[columns], ys[rows], grids, lighting)
            if lights_on and lighting.lamps:
                brighten(samples, self._pool_light(view, step)[rows, columns])
            picture[rows, columns] = samples
        return picture

    def near_lights(self, view: Rect, step: int, lighting: Lighting) -> Mask:
        """Whether each pixel lies in a pool, or in a cell with an overlay."""
        xs, ys = _coordinates(view, step)
        near = np.zeros((len(ys), len(xs)), np.bool_)
        if lighting.lamps:
            near |= self._pool_light(view, step).any(axis=2)
        for grid in self._grids(lighting.variant):
            if grid.overlay:
                near |= grid.ids[ys // self._side][:, xs // self._side] != 0
        return near

    def _painted(self, xs: Rows, ys: Rows, grids: list[TileGrid], lighting: Lighting) -> Pixels:
        (columns, across), (rows, down) = np.divmod(xs, self._side), np.divmod(ys, self._side)
        patches = Patches(1, np.column_stack((across, down)))
        sampled = [replace(grid, ids=grid.ids[rows, columns]) for grid in grids]
        return paint_patches(self._bundle, patches, sampled, lighting).pixels.reshape(-1, 4)

    def _add_up_pools(self, view: Rect, step: int) -> Pixels:
        xs, ys = _coordinates(view, step)
        light = np.zeros((len(ys), len(xs), 3), np.uint8)
        self._pools.add_to(light, view, step)
        return light

    def _grids(self, variant: Variant) -> list[TileGrid]:
        if variant not in self._grids_by_variant:
            grids = grids_in(self._map, variant, self.whole_map, self._side)
            self._grids_by_variant[variant] = grids
        return self._grids_by_variant[variant]


def _coordinates(view: Rect, step: int) -> tuple[Rows, Rows]:
    left, top, width, height = view
    xs = np.arange(left, left + width, step, dtype=np.int32)
    return xs, np.arange(top, top + height, step, dtype=np.int32)
