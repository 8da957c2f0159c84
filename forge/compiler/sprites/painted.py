"""What goes into a sprite's painter, and what comes out."""

from msgspec import Struct

from forge.raster.arrays import Pixels

Rgba = tuple[int, int, int, int]
SHARE = 1024  # stands for 1 in fixed-point figures


class PainterSettings(Struct, frozen=True):
    """A built-in sprite's parameters. One that its painter does not read is 0."""

    size: tuple[int, int]
    colours: list[Rgba]
    alpha: int
    slant: int = 0  # of SHARE
    cover: int = 0  # of SHARE
    steps: int = 0
    seed: int = 0


class PaintedSprite(Struct, frozen=True):
    frames: list[Pixels]
    own_image: bool = False  # a texture that repeats or stretches cannot lie in the atlas
    animations: dict[str, list[int]] = {}
    ticks: list[int] = []
