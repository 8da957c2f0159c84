"""The records of town.json that hold the sun and the lamplight.

Both are grids of light tiles. Light tile n of an image that is `columns` tiles wide lies at
(n % columns, n // columns) times the tile size, with no margin. Tile 0 is empty.
"""

from typing import Annotated, Literal

from msgspec import Meta

from forge.bundle.sky import MINUTES_A_DAY, Rgb, Share
from forge.bundle.values import AtCell, Cell, Count, Record, Rect

SUN_FILE = "sun.png"
SHADED_FILE = "town-shaded.png"
LAMPLIGHT_FILE = "lamplight.png"
MAX_SHADOW_SLOPE = 4  # pixels of shadow for each pixel of height
MAX_HEIGHT_PX = 1024
MAX_REACH_PX = 1024  # a pool's width or height, with lamplight
LAMP_BANDS = 4
MAX_IMAGE_SIDE = 16384

_FEWEST_COLUMNS = 16

Slope = Annotated[float, Meta(ge=-MAX_SHADOW_SLOPE, le=MAX_SHADOW_SLOPE)]
Gain = Annotated[float, Meta(ge=0, le=2)]
Height = Annotated[int, Meta(ge=0, le=MAX_HEIGHT_PX)]
Sort = Literal["building", "prop", "wall", "fence"]
Shape = Literal["pitched", "box", "round", "thin"]
LampHours = Literal["evening", "night"]
GoesOut = Annotated[
    Literal["bedtime", "always"] | None,
    Meta(description="With lamplight: it is dark after bedtime, or always. Absent: lit all night."),
]


class SunPhase(Record, frozen=True):
    vector: Annotated[
        tuple[Slope, Slope],
        Meta(description="How far east and south a shadow reaches for each pixel of height."),
    ]
    shade: Annotated[Rgb, Meta(description="Takes the place of the phase's tint in shadow.")]
    patch: Annotated[
        tuple[Gain, Gain, Gain], Meta(description="Takes its place in a room's patch of sun.")
    ]


class Sun(Record, frozen=True):
    image: Annotated[
        str, Meta(description="Light tiles: opaque in shadow, or in a room's patch of sun.")
    ]
    shaded: Annotated[
        dict[str, str],
        Meta(description="For each atlas image, its twin with every colour one step down."),
    ]
    phases: Annotated[dict[str, SunPhase], Meta(description="The phases that have a sun.")]
    weather: Annotated[
        dict[str, Share], Meta(description="How much of the sun shows, by the weather's state.")
    ]


class Lamplight(Record, frozen=True):
    image: Annotated[
        str, Meta(description="Light tiles: a light's colour times its band's share, or nothing.")
    ]
    brightness: Annotated[Gain, Meta(description="What the tiles' colours are multiplied by.")]
    bedtime_minute: Annotated[
        Annotated[int, Meta(ge=0, lt=MINUTES_A_DAY)] | None,
        Meta(description="When `evening` gives way to `night`, in minutes after 00:00."),
    ] = None


class Flicker(Record, frozen=True):
    """A cell's light tiles while its fires burn low."""

    at: AtCell
    evening: Annotated[Count, Meta(description="The light tile until bedtime.")]
    night: Annotated[Count, Meta(description="The light tile after bedtime.")]


class Body(Record, frozen=True):
    """What forge takes something that stands to be. Rectangles are in pixels from its cell."""

    sort: Annotated[Sort, Meta(description="A run of wall or fence has a body for each column.")]
    shape: Annotated[Shape, Meta(description="How it fills the space behind its picture.")]
    height_px: Annotated[Height, Meta(description="Its highest point.")]
    picture_px: Annotated[Rect, Meta(description="The bounds of its opaque pixels.")]
    ground_px: Annotated[Rect, Meta(description="The bounds of the ground that it stands over.")]
    foot_px: Annotated[Rect, Meta(description="Ground that it fills, up to `foot_height_px`.")]
    foot_height_px: Annotated[Height, Meta(description="How far up it is solid over its foot.")]
    at: Annotated[list[Cell], Meta(description="Its picture's top left cell, wherever it stands.")]
    casts: Annotated[bool, Meta(description="False if it casts no shadow.")] = True


def light_image_size(count: int, side: int) -> tuple[int, int]:
    """The rows and columns of an image of so many light tiles."""
    columns = _FEWEST_COLUMNS
    while count > columns * columns and 2 * columns * side <= MAX_IMAGE_SIDE:
        columns *= 2
    return -(-count // columns), columns
