"""The sun's and the lamps' light tiles, and the light that they give each pixel."""

from collections.abc import Callable

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from forge.bundle.model import Bundle, Map, Rect
from forge.bundle.sky import Rgb
from forge.compositor.cells import Patches, cells_in
from forge.raster.arrays import Mask, Pixels, Rows
from forge.sky.map_light import MapLight

Shares = NDArray[np.float64]

_WET_SHADE = 0.2  # the twin is one step for both, so a shadow on wet ground is darker by this


def light_grids(tile_map: Map, light: MapLight, view: Rect, side: int) -> list[Rows]:
    """Cut to a view: one for each of the sun's shares, the wet ground's, and the lamps'."""
    rows, columns = cells_in(view, side)
    grids = [tile_map.sun[phase][rows, columns] for phase in light.sun.shares] if light.sun else []
    if light.wet and tile_map.wet is not None:
        grids.append(tile_map.wet[rows, columns])
    if lamps := light.lamps:
        ids = tile_map.lamplight[lamps.hours][rows, columns].copy()
        for cell in tile_map.flicker if lamps.low else ():
            x, y = cell.at[0] - columns.start, cell.at[1] - rows.start
            if 0 <= x < ids.shape[1] and 0 <= y < ids.shape[0]:
                ids[y, x] = getattr(cell, lamps.hours)
        grids.append(ids)
    return grids


class WetField(Struct, frozen=True):
    """What rain does to each pixel of the ground in some patches."""

    damp: Shares  # how much of the art comes from the twin atlas
    mirror: Shares  # how much of it gives way to the sky
    raised: Mask  # where the ground is drawn on a layer of objects
    sky: Rgb


class LightField(Struct, frozen=True):
    """The light on each pixel of some patches."""

    factors: Shares  # what the art is multiplied by: red, green and blue along the first axis
    shade: Shares | None  # how much of the art comes from the twin atlas
    lamp: Shares | None  # how much of the light is lamplight
    wet: WetField | None = None

    @classmethod
    def of(
        cls, bundle: Bundle, light: MapLight, patches: Patches, grids: list[Rows]
    ) -> "LightField":
        """`grids` are those of `light_grids`, with a light tile for each patch."""
        town = bundle.town
        shape = (len(patches.offsets), patches.side, patches.side)
        factors = np.empty((3, *shape))
        factors[:] = np.reshape(light.tint, (3, 1, 1, 1))
        shade = lamp = None
        if town.sun and light.sun:
            share = np.zeros(shape)
            for weight, ids in zip(light.sun.shares.values(), grids, strict=False):
                share += (_cut(bundle, town.sun.image, patches, ids)[..., 3] > 0) * weight
            factors *= 1 - share
            factors += np.reshape(light.sun.tint, (3, 1, 1, 1)) * share
            shade = share if light.sun.shaded else None
        if town.lamplight and (lamps := light.lamps):
            tiles = _cut(bundle, town.lamplight.image, patches, grids[-1])
            colour = np.ascontiguousarray(np.moveaxis(tiles, 3, 0)[:3]) * (tiles[..., 3] > 0)
            lamp = colour.max(axis=0) * (lamps.strength / 255)
            factors *= 1 - lamp
            factors += colour * (lamps.brightness * lamps.strength / 255)
        if not (town.wet and (wet := light.wet)):
            return cls(factors, shade, lamp)
        tiles = _cut(
            bundle, town.wet.image, patches, grids[len(light.sun.shares) if light.sun else 0]
        )
        puddle = tiles[..., 1] / 255 > 1 - wet.level
        damp = np.where(puddle, 1.0, (tiles[..., 3] > 0) * wet.damp)
        mirror, raised = tiles[..., 2] / 255 * puddle, tiles[..., 0] > 0
        return cls(factors, shade, lamp, WetField(damp, mirror, raised, wet.sky))

    def on_tiles(
        self, art: Pixels, chosen: Rows, twin: Callable[[], Pixels], is_ground: bool
    ) -> Pixels:
        """As `on`, with what rain does."""
        if not ((wet := self.wet) and (is_ground or wet.raised[chosen].any())):
            return self.on(art, chosen, twin)
        shade, lamp = (0.0 if own is None else own[chosen] for own in (self.shade, self.lamp))
        damp, mirror, darker, lit = wet.damp[chosen], wet.mirror[chosen], twin(), art.copy()
        if not is_ground:
            damp, mirror = damp * wet.raised[chosen], mirror * wet.raised[chosen]
        step, dimmed = np.maximum(shade, damp), 1 - _WET_SHADE * np.minimum(shade, damp)
        for channel, (factors, sky) in enumerate(zip(self.factors, wet.sky, strict=True)):
            levels = art[..., channel].astype(np.float64)
            levels = (levels + (darker[..., channel] - levels) * step) * dimmed
            levels += ((sky + (1 - sky) * lamp) * 255 - levels) * mirror
            lit[..., channel] = np.minimum(levels * factors[chosen] + 0.5, 255)
        return lit

    def on(self, art: Pixels, chosen: Rows, twin: Callable[[], Pixels] | None = None) -> Pixels:
        """`art` holds the chosen patches' pixels, and `twin` gives them one step down."""
        lit = art.copy()
        shaded = (self.shade[chosen], twin()) if twin and self.shade is not None else None
        for channel, factors in enumerate(self.factors):
            levels = art[..., channel].astype(np.float64)
            if shaded:
                levels += (shaded[1][..., channel] - levels) * shaded[0]
            levels *= factors[chosen]
            levels += 0.5
            lit[..., channel] = np.minimum(levels, 255, out=levels)
        return lit


def light_tile_pictures(bundle: Bundle, image_name: str) -> Pixels:
    """All of an image's light tiles, by id."""
    image, side = bundle.images[image_name], bundle.town.tile_size
    count = (image.shape[0] // side) * (image.shape[1] // side)
    return _cut(
        bundle, image_name, Patches.whole_cells(count, side), np.arange(count, dtype=np.int32)
    )


def _cut(bundle: Bundle, image_name: str, patches: Patches, ids: Rows) -> Pixels:
    image, side = bundle.images[image_name], bundle.town.tile_size
    down, across = np.divmod(ids, image.shape[1] // side)
    everyone = np.arange(len(ids), dtype=np.int32)
    return patches.cut(image, np.column_stack((across, down)) * side, everyone)
