"""The recipe sections that make up a kit: ramps, sheets, art, tiles and styles."""

from typing import Annotated, Literal

from msgspec import Meta, field

from forge.bundle.model import Kind
from forge.compiler.recipe.baked_light import (
    CastsField,
    EaveField,
    HeightField,
    RoofField,
    ShapeField,
)
from forge.compiler.recipe.seasons import Nature
from forge.compiler.recipe.values import (
    Block,
    Cell,
    Character,
    Colour,
    FilePath,
    Fraction,
    Name,
    Natural,
    Offset,
    Positive,
    Properties,
    Rect,
    Size,
    Spec,
    Text,
    doc,
)

Key = dict[Character, Colour]
Legend = dict[Character, Text | list[Text]]
Swap = dict[Text, Text]
KeyField = Annotated[
    Text | Key | None, doc("Each character's colour, or the name of an entry of `keys`.")
]
PixelsField = Annotated[Block | None, doc("A character a pixel, after `|`; `.` is transparent.")]
SwapField = Annotated[Swap, doc("{colour: colour} or {ramp: ramp}; all swaps happen at once.")]
LayersField = Annotated[list[Text] | None, doc("The Aseprite layers or groups to show.")]
WalkBehindField = Annotated[
    bool | Natural | None,
    doc("Lets walkers behind a building: true, or how many cells from the top of each column."),
]


class PaletteRamp(Spec, frozen=True):
    """A ramp cut from a palette file."""

    palette: Annotated[FilePath, doc("A .gpl, JASC .pal or .hex file.")]
    steps: Annotated[
        list[Natural] | None, doc("Its colours' places, from 0, darkest first. Default: all.")
    ] = None


class SheetSpec(Spec, frozen=True):
    """An image or a drawing, cut into cells."""

    image: Annotated[FilePath | None, doc("A PNG or .aseprite file.")] = None
    key: KeyField = None
    pixels: PixelsField = None
    margin: Annotated[Natural, doc("Pixels round the image's cells.")] = 0
    spacing: Annotated[Natural, doc("Pixels between the image's cells.")] = 0
    colour_key: Annotated[Colour | None, doc("A colour that is read as transparent.")] = None
    frame: Annotated[Natural, doc("The Aseprite frame, from 0.")] = 0
    layers: LayersField = None
    author: Annotated[Text | None, doc("Who made it, for the credits file.")] = None
    licence: Annotated[Text | None, doc("Its licence, for the credits file.")] = None
    source: Annotated[Text | None, doc("Where it came from, for the credits file.")] = None
    sha256: Annotated[Text | None, doc("The image file's hash; any other file is an error.")] = None


class ArtSpec(Spec, frozen=True):
    """One source of pixels, and changes to it. With no source, the tile's own art."""

    source: Annotated["Text | ArtSpec | None", doc("Other art, to be changed.")] = field(
        default=None, name="from"
    )
    sheet: Annotated[Text | None, doc("A sheet: all of it, or the cells at `at`.")] = None
    at: Annotated[Cell | None, doc("The sheet's column and row, from 0.")] = None
    size: Annotated[Size | None, doc("Columns and rows to take. Default: [1, 1].")] = None
    tag: Annotated[Text | None, doc("An Aseprite tag that animates the sheet's cells.")] = None
    key: KeyField = None
    pixels: PixelsField = None
    cells: Annotated["list[list[Text | ArtSpec]] | None", doc("Rows of art, put together.")] = None
    frames: Annotated["list[Text | ArtSpec] | None", doc("The frames of an animation.")] = None
    flip: Annotated[Literal["x", "y", "xy"] | None, doc("Mirrors it: x is left to right.")] = None
    swap: SwapField = {}
    within: Annotated[Rect | None, doc("[x, y, w, h] in pixels: where `swap` applies.")] = None
    layers: LayersField = None


Art = Text | ArtSpec


class VariantSpec(ArtSpec, frozen=True):
    """Art, and how often it is chosen."""

    weight: Annotated[Positive, doc("How often it is chosen, against the others.")] = 1


class LitSpec(Spec, frozen=True):
    """Lit art that differs between dusk and night."""

    dusk: Annotated[Art, doc("The tile at dusk.")]
    night: Annotated[Art, doc("The tile at night.")]


class PanesSpec(Spec, frozen=True):
    """A room's window, showing the hour outside."""

    day: Annotated[Art, doc("The window in the morning and by day.")]
    dusk: Annotated[Art, doc("The window at dusk.")]
    night: Annotated[Art, doc("The window at night.")]


class TileSeasonsSpec(Spec, frozen=True):
    """A tile through the year. A season takes art, `absent`, or `summer` for no change."""

    nature: Annotated[Nature | None, doc("What it is, where forge takes it for another.")] = None
    spring: Annotated[Art | None, doc("The tile in spring.")] = None
    autumn: Annotated[Art | None, doc("The tile in autumn.")] = None
    winter: Annotated[Art | None, doc("The tile in winter.")] = None


SeasonsField = Annotated[
    bool | Nature | TileSeasonsSpec | None,
    doc("With seasons: false if it never changes; what it is; or its own art in a season."),
]


class EdgesSpec(Spec, frozen=True):
    """Art that is chosen from a cell's neighbours."""

    block: Annotated[Art | None, doc("3x3 cells: corners, sides and a middle. Or 3x1, 1x3.")] = None
    inner: Annotated[
        Art | None, doc("Inner corners: 2x2 cells round a hole, or one cell with four notches.")
    ] = None
    sides: Annotated[
        dict[str, Art], doc("Art by the sides that join, such as `ew`, `nes` or `none`.")
    ] = {}
    layout: Annotated[
        Block | None,
        doc("How `art` is laid out: a name such as `godot`, or a table of neighbours' masks."),
    ] = None
    corners: Annotated[
        Block | None, doc("For a dual grid: a table of the corners that each cell of `art` fills.")
    ] = None
    art: Annotated[Art | None, doc("The autotile's cells, for `layout` or `corners`.")] = None


class AnimationSpec(Spec, frozen=True):
    """How art with frames moves."""

    ticks: Annotated[Positive | None, doc("A frame's time, in 60ths of a second.")] = None
    phase: Annotated[
        tuple[Offset, Offset] | None, doc("Frames to run ahead for each cell east and south.")
    ] = None


class PoolSpec(Spec, frozen=True):
    """A pool of light, where it differs from the default."""

    size: Annotated[
        tuple[Annotated[int, Meta(ge=1, le=2048)], Annotated[int, Meta(ge=1, le=2048)]] | None,
        doc("Width and height, in pixels."),
    ] = None
    colour: Annotated[
        tuple[Fraction, Fraction, Fraction] | None, doc("Red, green and blue, from 0 to 1.")
    ] = None
    flicker: Annotated[
        bool | None, doc("With lamplight: whether it flickers. Default: if its art moves.")
    ] = None


class TileSpec(Spec, frozen=True):
    """A kind, art, and how it behaves. Fields that are not given come from `like`."""

    kind: Annotated[
        Literal[Kind, "building"] | None, doc("What it is: decides shadows and what blocks.")
    ] = None
    art: Annotated[Art | None, doc("What it looks like, such as `sheet/12`.")] = None
    variants: Annotated[
        list[Text | VariantSpec] | None, doc("Art to choose from by a hash of the cell.")
    ] = None
    edges: Annotated[EdgesSpec | None, doc("Art chosen from the neighbours.")] = None
    joins: Annotated[
        list[Text] | None, doc("Other tiles, or kinds as `kind/wall`, that its edges join.")
    ] = None
    footprint: Annotated[
        Block | None, doc("For large art: @ its cell, # more of it, ^ overhead, _ on the ground.")
    ] = None
    door: Annotated[
        Cell | Rect | None, doc("Of a building: its door's cell [x, y], or cells [x, y, w, h].")
    ] = None
    walk_behind: WalkBehindField = None
    animation: Annotated[AnimationSpec | None, doc("How art with frames moves.")] = None
    lit: Annotated[Art | LitSpec | None, doc("Art with its lights on, or {dusk, night}.")] = None
    panes: Annotated[PanesSpec | None, doc("A room's window by day, at dusk and at night.")] = None
    anchors: Annotated[
        dict[Name, tuple[Offset, Offset]] | None,
        doc("Named pixels of the art. `lamp` centres a pool of light, and `chimney` smokes."),
    ] = None
    pool: Annotated[PoolSpec | None, doc("Its pool, where it differs from the default.")] = None
    ramps: Annotated[
        list[Text] | None, doc("The ramps to shade along where ramps share a colour.")
    ] = None
    band: Annotated[bool | None, doc("False if a row that ends in it casts no band.")] = None
    blocks: Annotated[bool | None, doc("Overrides whether its kind blocks the way.")] = None
    height: HeightField = None
    shape: ShapeField = None
    roof: RoofField = None
    eave: EaveField = None
    casts: CastsField = None
    seasons: SeasonsField = None
    like: Annotated[Text | None, doc("A tile to take all other fields from.")] = None
    swap: SwapField = {}
    properties: Properties = {}


class StyleSpec(Spec, frozen=True):
    """The parts that a building's plan is spelled in."""

    legend: Annotated[Legend, doc("A character: a tile, or tiles from the bottom up.")] = {}
    like: Annotated[Text | None, doc("A style whose legend this one adds to.")] = None
    swap: SwapField = {}
