"""What the light of a moment does to art. `baked` adds what varies from pixel to pixel."""

import numpy as np
from msgspec import Struct

from forge.bundle.model import Town
from forge.compositor.blend import levels_of, tinted, wash
from forge.raster.arrays import Pixels
from forge.sky import Daylight, Sky
from forge.sky.colour import NO_WASH, Rgba
from forge.sky.map_light import MapLight, map_light_at, unbaked_light


class Lighting(Struct, frozen=True):
    light: MapLight
    cover: Rgba = NO_WASH  # wet or snow, on the ground

    @classmethod
    def in_clear_weather(cls, light: Daylight) -> "Lighting":
        """On no map in particular, so with neither sun nor lamplight."""
        return cls(unbaked_light(light))

    @classmethod
    def under(
        cls,
        town: Town,
        map_name: str,
        sky: Sky,
        reduce_motion: bool = True,
        loop_seconds: float | None = None,
    ) -> "Lighting":
        cover = sky.weather.cover if town.maps[map_name].outdoors else NO_WASH
        return cls(map_light_at(town, map_name, sky, reduce_motion, loop_seconds), cover)

    def on_tiles(self, pixels: Pixels) -> Pixels:
        return tinted(pixels, self.light.tint)

    def on_figure(self, pixels: Pixels) -> Pixels:
        return tinted(pixels, self.light.walker)

    def lay_veil(self, picture: Pixels, spared: Pixels) -> None:
        wash(picture, self.light.veil, spared)

    def on_atlas(self, atlas: Pixels) -> Pixels:
        """Tint and veil in one step. Alpha stays, so these tiles add up to the lit picture."""
        # Only products and sums, which IEEE 754 makes the same on every machine.
        alpha = self.light.veil[3]
        levels = np.arange(256.0)[:, None] * self.light.tint * (1 - alpha)
        table = (levels + levels_of(self.light.veil)[:3] * alpha + 0.5).astype(np.uint8)
        lit = atlas.copy()
        lit[..., :3] = table[atlas[..., :3], np.arange(3)] * (atlas[..., 3:] > 0)
        return lit
