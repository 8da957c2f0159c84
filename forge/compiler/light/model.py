"""What the bake gives. A build without light needs this much, and imports none of the rest."""

from msgspec import Struct

from forge.bundle.baked_light import Body, Flicker, LampHours
from forge.bundle.seasons import SeasonImages
from forge.compiler.bake.lights import Features
from forge.compiler.light.tiles import LightGrid
from forge.raster.arrays import Rows
from forge.raster.paletted import Paletted


class BakedMap(Struct, frozen=True):
    features: Features  # with lamplight, they have their lights' places and hours
    bodies: list[Body] = []
    sun: dict[str, Rows] = {}
    lamplight: dict[LampHours, Rows] = {}
    flicker: list[Flicker] = []
    shaded: list[LightGrid] = []  # the shadows under each sun


class BakedLight(Struct, frozen=True):
    maps: list[BakedMap]
    images: dict[str, Paletted]
    seasons: SeasonImages = {}
