"""What the light of a moment does to art. No other code tints or veils it."""

import numpy as np
from msgspec import Struct

from forge.bundle.model import Variant
from forge.bundle.sky import Rgb
from forge.compositor.blend import levels_of, tinted, wash
from forge.raster.arrays import Pixels
from forge.sky import Daylight, Sky
from forge.sky.colour import NO_WASH, Rgba


class Lighting(Struct, frozen=True):
    tint: Rgb
    figure_tint: Rgb
    veil: Rgba
    variant: Variant  # of the overlays that show
    lamps: bool
    cover: Rgba = NO_WASH  # wet or snow, on the ground

    @classmethod
    def in_clear_weather(cls, light: Daylight) -> "Lighting":
        return cls(light.day, light.walker, light.veil, light.phase.variant, light.phase.lamps)

    @classmethod
    def under(cls, sky: Sky, outdoors: bool) -> "Lighting":
        light, cover = sky.light, sky.weather.cover if outdoors else NO_WASH
        tint = sky.place_light(outdoors)
        return cls(tint, light.walker, light.veil, light.phase.variant, light.phase.lamps, cover)

    def on_tiles(self, pixels: Pixels) -> Pixels:
        return tinted(pixels, self.tint)

    def on_figure(self, pixels: Pixels) -> Pixels:
        return tinted(pixels, self.figure_tint)

    def lay_veil(self, picture: Pixels, glass: Pixels) -> None:
        wash(picture, self.veil, spared=glass)

    def on_atlas(self, atlas: Pixels) -> Pixels:
        """Tint and veil in one step. Alpha stays, so these tiles add up to the lit picture."""
        # Only products and sums, which IEEE 754 makes the same on every machine.
        alpha = self.veil[3]
        levels = np.arange(256.0)[:, None] * self.tint * (1 - alpha)
        table = (levels + levels_of(self.veil)[:3] * alpha + 0.5).astype(np.uint8)
        lit = atlas.copy()
        lit[..., :3] = table[atlas[..., :3], np.arange(3)] * (atlas[..., 3:] > 0)
        return lit
