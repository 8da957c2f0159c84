"""The lit town at chosen pixels, so that a large map is never drawn whole."""

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from forge.bundle.model import Bundle, Map, Variant
from forge.raster.arrays import Mask, Rows
from forge.sky import Daylight

Coordinates = NDArray[np.int64]
Colours = NDArray[np.float32]  # (..., 3), from 0 to 255

_SAMPLES_AT_ONCE = 1 << 20


class Lattice(Struct, frozen=True):
    """Pixels of a map, `step` apart."""

    left: int
    top: int
    columns: int
    rows: int
    step: int

    def pixels(self) -> tuple[Coordinates, Coordinates]:
        """Their x and their y, as a row and a column that broadcast together."""
        xs = self.left + self.step * np.arange(self.columns)
        return xs[None, :], (self.top + self.step * np.arange(self.rows))[:, None]


class Sampler:
    def __init__(self, bundle: Bundle, place: Map) -> None:
        self._bundle, self._place, self._side = bundle, place, bundle.town.tile_size
        self._corners = np.array([tile.at for tile in bundle.town.tiles]).T
        self._overlays: dict[Variant, dict[str, Rows]] = {}
        self.size_px = place.size[0] * self._side, place.size[1] * self._side
        rectangles = [(*pool.centre_px, *pool.size_px) for pool in place.pools]
        self.pool_sizes = np.array(rectangles, np.int64).reshape(-1, 4)[:, 2:]
        self.pool_centres = np.array(rectangles, np.int64).reshape(-1, 4)[:, :2]
        self._pool_colours = np.array([pool.colour for pool in place.pools], np.float32)

    def lattice(self, step: int) -> Lattice:
        return Lattice(0, 0, -(-self.size_px[0] // step), -(-self.size_px[1] // step), step)

    def picture(self, xs: Coordinates, ys: Coordinates, light: Daylight, lit: bool) -> Colours:
        """The tinted layers, with the phase's overlays if `lit`. No pools."""
        xs, ys = np.broadcast_arrays(xs, ys)
        cells = (ys // self._side * self._place.size[0] + xs // self._side).ravel()
        across, down = (xs % self._side).ravel(), (ys % self._side).ravel()
        overlays = self._overlay_grids(light.phase.variant) if lit else {}
        scale = np.array(light.day, np.float32) * (1 - light.veil[3])
        veil = np.array(light.veil[:3], np.float32) * (255 * light.veil[3])
        picture = np.zeros((len(cells), 3), np.float32)
        for layer in self._place.layers:
            for grid in (layer.rows, overlays.get(layer.name)):
                if grid is not None:
                    ids = grid.take(cells)
                    used = np.flatnonzero(ids)
                    left, top = self._corners[:, ids[used]]
                    rgba = self._bundle.atlas[top + down[used], left + across[used]]
                    rgb = rgba[..., :3] * scale + veil if grid is layer.rows else rgba[..., :3]
                    picture[used] += (rgb - picture[used]) * (rgba[..., 3:] / np.float32(255))
        return picture.reshape(*xs.shape, 3)

    def overlaid(self, xs: Coordinates, ys: Coordinates, variant: Variant) -> Mask:
        """Whether each pixel lies in a cell with an overlay."""
        cells = np.zeros(self._place.blocked.shape, np.bool_)
        for grid in self._overlay_grids(variant).values():
            cells |= grid != 0
        return cells[ys // self._side, xs // self._side]

    def pool_light(self, lattice: Lattice) -> Colours:
        light = np.zeros((lattice.rows, lattice.columns, 3), np.float32)
        frame = self._bundle.sprite_frames("glow")[0].astype(np.float32)
        glow = frame[..., :3] * frame[..., 3:] / 255
        starts = self.pool_centres - self.pool_sizes // 2 - (lattice.left, lattice.top)
        span = np.array((lattice.columns, lattice.rows)) * lattice.step
        near = ((starts < span) & (starts + self.pool_sizes > 0)).all(axis=1)
        for size in set(map(tuple, self.pool_sizes[near].tolist())):
            pools = np.flatnonzero(near & (self.pool_sizes == size).all(axis=1))
            samples = len(pools) * (size[0] // lattice.step + 1) * (size[1] // lattice.step + 1)
            for some in np.array_split(pools, min(samples // _SAMPLES_AT_ONCE + 1, len(pools))):
                columns, us = _covered(starts[some, 0], size[0], lattice.columns, lattice.step)
                rows, vs = _covered(starts[some, 1], size[1], lattice.rows, lattice.step)
                pool, row, column = np.nonzero((vs >= 0)[:, :, None] & (us >= 0)[:, None, :])
                u = (2 * us[pool, column] + 1) * glow.shape[1] // (2 * size[0])
                v = (2 * vs[pool, row] + 1) * glow.shape[0] // (2 * size[1])
                added = glow[v, u] * self._pool_colours[some[pool]]
                np.add.at(light, (rows[pool, row], columns[pool, column]), added)
        return light

    def _overlay_grids(self, variant: Variant) -> dict[str, Rows]:
        if variant not in self._overlays:
            grids = self._overlays[variant] = {}
            for entries in (self._place.panes, [] if variant == "day" else self._place.lit):
                for entry in entries:
                    if entry.layer not in grids:
                        grids[entry.layer] = np.zeros(self._place.blocked.shape, np.int32)
                    grids[entry.layer][entry.at[::-1]] = getattr(entry, variant)
        return self._overlays[variant]


def _covered(
    starts: Coordinates, length: int, count: int, step: int
) -> tuple[Coordinates, Coordinates]:
    """For each pool, the lattice's lines from its start, and how far into it each lies, or -1."""
    lines = np.maximum(-(-starts // step), 0)[:, None] + np.arange(min(-(-length // step), count))
    depths = lines * step - starts[:, None]
    return lines, np.where((depths < length) & (lines < count), depths, -1)
