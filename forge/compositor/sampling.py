"""The lit town at chosen pixels, so that a large map need never be drawn whole."""

import numpy as np
from msgspec.structs import replace

from forge.bundle.model import Bundle, Rect, Variant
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
        self._grids_by_variant: dict[Variant, list[TileGrid]] = {}
        self.whole_map = whole_map(bundle.town, map_name)

    def picture(self, view: Rect, step: int, lighting: Lighting, lights_on: bool) -> Pixels:
        """Without `lights_on` it has neither overlays nor pools."""
        grids = [grid for grid in self._grids(lighting.variant) if lights_on or not grid.overlay]
        xs, ys = _coordinates(view, step)
        bands = np.array_split(ys, len(xs) * len(ys) // _SAMPLES_AT_ONCE + 1)
        picture = np.concatenate([self._painted(xs, band, grids, lighting) for band in bands])
        if lights_on and lighting.lamps:
            self._pools.add_to(picture, view, step)
        return picture

    def near_lights(self, view: Rect, step: int, lighting: Lighting) -> Mask:
        """Whether each pixel lies in a pool, or in a cell with an overlay."""
        xs, ys = _coordinates(view, step)
        added = np.zeros((len(ys), len(xs), 3), np.uint8)
        if lighting.lamps:
            self._pools.add_to(added, view, step)
        near = np.asarray(added.any(axis=2))
        for grid in self._grids(lighting.variant):
            if grid.overlay:
                near |= grid.ids[ys // self._side][:, xs // self._side] != 0
        return near

    def _painted(self, xs: Rows, ys: Rows, grids: list[TileGrid], lighting: Lighting) -> Pixels:
        (columns, across), (rows, down) = np.divmod(xs, self._side), np.divmod(ys, self._side)
        offsets = np.dstack(np.meshgrid(across, down)).reshape(-1, 2)
        sampled = [replace(grid, ids=grid.ids[rows][:, columns].ravel()) for grid in grids]
        painted = paint_patches(self._bundle, Patches(1, offsets), sampled, lighting)
        return painted.pixels.reshape(len(ys), len(xs), 4)

    def _grids(self, variant: Variant) -> list[TileGrid]:
        if variant not in self._grids_by_variant:
            grids = grids_in(self._map, variant, self.whole_map, self._side)
            self._grids_by_variant[variant] = grids
        return self._grids_by_variant[variant]


def _coordinates(view: Rect, step: int) -> tuple[Rows, Rows]:
    left, top, width, height = view
    xs = np.arange(left, left + width, step, dtype=np.int32)
    return xs, np.arange(top, top + height, step, dtype=np.int32)
