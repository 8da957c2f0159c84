"""The painted sprites that every project has, with their default parameters."""

from collections.abc import Callable

from msgspec import Struct

from forge.compiler.sprites import particles, textures
from forge.compiler.sprites.painted import SHARE, PainterSettings, Rgba
from forge.raster.arrays import Pixels


class BuiltInSprite(Struct, frozen=True):
    paint: Callable[[PainterSettings], list[Pixels]]
    settings: PainterSettings
    parameters: tuple[str, ...] = ()  # beside size, colours and alpha
    own_image: bool = False


def colours_of(text: str) -> list[Rgba]:
    return [(red, green, blue, 255) for red, green, blue in map(bytes.fromhex, text.split())]


BUILT_IN = {
    "rain": BuiltInSprite(
        particles.paint_rain,
        PainterSettings((8, 16), colours_of("9db7e0 b7cdee d6e6fa"), 200, slant=SHARE // 2),
        ("slant",),
    ),
    "splash": BuiltInSprite(
        particles.paint_splash, PainterSettings((8, 8), colours_of("b7cdee d6e6fa"), 200)
    ),
    "snow": BuiltInSprite(
        particles.paint_snow, PainterSettings((8, 8), colours_of("d5e2f7 ffffff"), 255)
    ),
    "glow": BuiltInSprite(
        textures.paint_glow,
        PainterSettings((64, 64), colours_of("ffffff"), 245, steps=9),
        ("steps",),
        own_image=True,
    ),
    "cloud": BuiltInSprite(
        textures.paint_cloud,
        PainterSettings((256, 256), colours_of("000018"), 110, cover=SHARE // 2, steps=4),
        ("cover", "steps", "seed"),
        own_image=True,
    ),
    "fog": BuiltInSprite(
        textures.paint_fog,
        PainterSettings((128, 64), colours_of("e4ebf7 f6f7fb"), 93, steps=6),
        ("steps", "seed"),
        own_image=True,
    ),
    "smoke": BuiltInSprite(
        particles.paint_smoke, PainterSettings((12, 12), colours_of("8f94b3 b9bdd0 dcdee6"), 200)
    ),
    "leaves": BuiltInSprite(
        particles.paint_leaves,
        PainterSettings((4, 4), colours_of("d9532f ee8f34 f2c14b b0703a"), 255),
    ),
    "petals": BuiltInSprite(
        particles.paint_petals, PainterSettings((3, 3), colours_of("ee8fb2 f9bbd0 ffe3ea"), 255)
    ),
    "fireflies": BuiltInSprite(
        particles.paint_disc, PainterSettings((2, 2), colours_of("e4ff7a"), 255)
    ),
    "walker-shadow": BuiltInSprite(
        particles.paint_disc, PainterSettings((12, 4), colours_of("121117"), 153)
    ),
}

# Painted only for the projects that name them, as vivid weather does.
ON_REQUEST = {
    "driving-rain": BuiltInSprite(
        particles.paint_rain,
        PainterSettings((16, 16), colours_of("9db7e0 b7cdee d6e6fa"), 220, slant=SHARE),
        ("slant",),
    ),
    "driving-snow": BuiltInSprite(
        particles.paint_rain,
        PainterSettings((12, 4), colours_of("ffffff"), 255, slant=SHARE * 3),
        ("slant",),
    ),
}
