"""The painted sprites that every project has, with their default parameters."""

from collections.abc import Callable

from msgspec import Struct

from forge.compiler.sprites import particles, textures
from forge.compiler.sprites.painted import SHARE, Brush, Rgba
from forge.raster.arrays import Pixels


class BuiltIn(Struct, frozen=True):
    paint: Callable[[Brush], list[Pixels]]
    brush: Brush
    parameters: tuple[str, ...] = ()  # beside size, colours and alpha
    own_image: bool = False


def colours_of(text: str) -> list[Rgba]:
    return [(red, green, blue, 255) for red, green, blue in map(bytes.fromhex, text.split())]


BUILT_IN = {
    "rain": BuiltIn(
        particles.paint_rain,
        Brush((8, 16), colours_of("9db7e0 b7cdee d6e6fa"), 200, slant=SHARE // 2),
        ("slant",),
    ),
    "splash": BuiltIn(particles.paint_splash, Brush((8, 8), colours_of("b7cdee d6e6fa"), 200)),
    "snow": BuiltIn(particles.paint_snow, Brush((8, 8), colours_of("d5e2f7 ffffff"), 255)),
    "glow": BuiltIn(
        textures.paint_glow,
        Brush((64, 64), colours_of("ffffff"), 245, steps=9),
        ("steps",),
        own_image=True,
    ),
    "cloud": BuiltIn(
        textures.paint_cloud,
        Brush((256, 256), colours_of("000018"), 110, cover=SHARE // 2, steps=4),
        ("cover", "steps", "seed"),
        own_image=True,
    ),
    "fog": BuiltIn(
        textures.paint_fog,
        Brush((128, 64), colours_of("e4ebf7 f6f7fb"), 93, steps=6),
        ("steps", "seed"),
        own_image=True,
    ),
    "smoke": BuiltIn(
        particles.paint_smoke, Brush((12, 12), colours_of("8f94b3 b9bdd0 dcdee6"), 200)
    ),
    "leaves": BuiltIn(
        particles.paint_leaves, Brush((4, 4), colours_of("d9532f ee8f34 f2c14b b0703a"), 255)
    ),
    "petals": BuiltIn(
        particles.paint_petals, Brush((3, 3), colours_of("ee8fb2 f9bbd0 ffe3ea"), 255)
    ),
    "fireflies": BuiltIn(particles.paint_disc, Brush((2, 2), colours_of("e4ff7a"), 255)),
    "walker-shadow": BuiltIn(particles.paint_disc, Brush((12, 4), colours_of("121117"), 153)),
}
