"""The `sprites` section: parameters for the built-in sprites, or an artist's own frames."""

from typing import Annotated

from msgspec import Meta

from forge.compiler.recipe.kit import Art
from forge.compiler.recipe.values import (
    Colour,
    FilePath,
    Fraction,
    Name,
    Natural,
    Positive,
    Size,
    Spec,
    Text,
    doc,
)

_Side = Annotated[int, Meta(ge=1, le=1024)]
_Alpha = Annotated[int, Meta(ge=0, le=255)]


class SpriteSpec(Spec, frozen=True):
    """An image, art, or the parameters that a built-in sprite is painted from."""

    image: Annotated[FilePath | None, doc("A PNG or .aseprite file to use as it is.")] = None
    art: Annotated[Art | None, doc("Art to use, with its frames if it has any.")] = None
    frame_size: Annotated[
        Size | None, doc("Cuts `image` or `art` into frames of [w, h] pixels, along its rows.")
    ] = None
    animations: Annotated[
        dict[Name, list[Natural] | Art],
        doc("By name: frames counted from 0, or art whose frames are added."),
    ] = {}
    ticks: Annotated[
        Positive | list[Positive] | None,
        doc("The time of every frame, or of each, in 60ths of a second."),
    ] = None
    size: Annotated[
        tuple[_Side, _Side] | None, doc("Painted sprites: a frame's [w, h] in pixels.")
    ] = None
    colours: Annotated[list[Colour] | None, doc("Painted sprites: the colours to use.")] = None
    alpha: Annotated[_Alpha | None, doc("Painted sprites: the greatest alpha, up to 255.")] = None
    slant: Annotated[
        Annotated[float, Meta(ge=-8, le=8)] | None,
        doc("Rain: pixels to the left for each pixel down."),
    ] = None
    cover: Annotated[Fraction | None, doc("Cloud: the share of the ground in shade.")] = None
    steps: Annotated[
        Annotated[int, Meta(ge=1, le=255)] | None,
        doc("Glow, cloud and fog: how many levels of alpha there are."),
    ] = None
    seed: Annotated[Natural | None, doc("Cloud and fog: each number gives other shapes.")] = None
    parts: Annotated[
        dict[Name, list[Colour]] | None, doc("Walker: new colours by part, darkest first.")
    ] = None


SpritesSection = dict[Name, Text | SpriteSpec]
