"""The lit town at chosen pixels, so that a large map need never be drawn whole."""

from functools import lru_cache

import numpy as np
from msgspec.structs import replace

from forge.bundle.model import Bundle, Rect
from forge.compositor.baked import light_grids
from forge.compositor.blend import brighten
from forge.compositor.cells import Patches, TileGrid, grids_under, whole_map
from forge.compositor.lighting import Lighting
from forge.compositor.pools import Pools
from forge.compositor.scenery import paint_patches
from forge.raster.arrays import Mask, Pixels, Rows
from forge.sky.map_light import MapLight

_SAMPLES_AT_ONCE = 1 << 18


class Sampler:
    """Gives every `step`th pixel of a view, each way. It has no air, and nothing moves."""

    def __init__(self, bundle: Bundle, map_name: str) -> None:
        self._bundle, self._map = bundle, bundle.town.maps[map_name]
        self._side = bundle.town.tile_size
        self._pools = Pools(bundle, self._map)
        self._pool_light = lru_cache(maxsize=2)(self._add_up_pools)  # the same in every phase
        self._known_grids: dict[object, list[TileGrid]] = {}
        self.whole_map = whole_map(bundle.town, map_name)

    def picture(
        self, view: Rect, step: int, lighting: Lighting, lights_on: bool, only: Mask | None = None
    ) -> Pixels:
        """Without `lights_on` it has no overlays and no lamps. It is clear outside `only`."""
        grids = [grid for grid in self._grids(lighting.light) if lights_on or not grid.overlay]
        if not lights_on:
            lighting = replace(lighting, light=replace(lighting.light, pools=False, lamps=None))
        xs, ys = _coordinates(view, step)
        picture = np.zeros((len(ys), len(xs), 4), np.uint8)
        wanted = np.arange(len(ys) * len(xs)) if only is None else np.flatnonzero(only)
        for start in range(0, len(wanted), _SAMPLES_AT_ONCE):
            rows, columns = np.divmod(wanted[start : start + _SAMPLES_AT_ONCE], len(xs))
            samples = self._painted(xs[columns], ys[rows], grids, lighting)
            if lighting.light.pools:
                brighten(samples, self._pool_light(view, step)[rows, columns])
            picture[rows, columns] = samples
        return picture

    def near_lights(self, view: Rect, step: int, lighting: Lighting) -> Mask:
        """Whether each pixel lies in a pool, or in a cell with lamplight or an overlay."""
        xs, ys = _coordinates(view, step)
        near = np.zeros((len(ys), len(xs)), np.bool_)
        if lighting.light.pools:
            near |= self._pool_light(view, step).any(axis=2)
        if lighting.light.lamps:
            near |= self._light_grids(lighting)[-1][ys // self._side][:, xs // self._side] != 0
        for grid in self._grids(lighting.light):
            if grid.overlay:
                near |= grid.ids[ys // self._side][:, xs // self._side] != 0
        return near

    def _painted(self, xs: Rows, ys: Rows, grids: list[TileGrid], lighting: Lighting) -> Pixels:
        (columns, across), (rows, down) = np.divmod(xs, self._side), np.divmod(ys, self._side)
        patches = Patches(1, np.column_stack((across, down)))
        sampled = [replace(grid, ids=grid.ids[rows, columns]) for grid in grids]
        light_tiles = [ids[rows, columns] for ids in self._light_grids(lighting)]
        painted = paint_patches(self._bundle, patches, sampled, light_tiles, lighting)
        return painted.pixels.reshape(-1, 4)

    def _light_grids(self, lighting: Lighting) -> list[Rows]:
        return light_grids(self._map, lighting.light, self.whole_map, self._side)

    def _add_up_pools(self, view: Rect, step: int) -> Pixels:
        xs, ys = _coordinates(view, step)
        light = np.zeros((len(ys), len(xs), 3), np.uint8)
        self._pools.add_to(light, view, step)
        return light

    def _grids(self, light: MapLight) -> list[TileGrid]:
        key = (*light.lit.items(), light.gone_out, light.panes)
        if key not in self._known_grids:
            self._known_grids[key] = grids_under(self._map, light, self.whole_map, self._side)
        return self._known_grids[key]


def _coordinates(view: Rect, step: int) -> tuple[Rows, Rows]:
    left, top, width, height = view
    xs = np.arange(left, left + width, step, dtype=np.int32)
    return xs, np.arange(top, top + height, step, dtype=np.int32)
