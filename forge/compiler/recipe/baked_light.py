"""The recipe sections `sun` and `lamplight`, and the fields that correct what stands."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from forge.bundle.baked_light import MAX_HEIGHT_PX, Gain, Slope
from forge.bundle.sky import Rgb, Share
from forge.compiler.recipe.values import Name, Spec, Text, doc

HeightField = Annotated[
    Annotated[int, Meta(ge=1, le=MAX_HEIGHT_PX)] | None,
    doc("How high it stands, in pixels; of a building, its front. Default: as it is drawn."),
]
TileShape = Literal["round", "box", "thin", "flat"]
ShapeField = Annotated[
    TileShape | None, doc("How it fills the space behind its picture. `flat` lies on the ground.")
]
RoofField = Annotated[
    Literal["pitched", "flat"] | None, doc("Its roof. Default: pitched, unless it is a tower.")
]
EaveField = Annotated[
    Annotated[int, Meta(ge=0, le=2**16)] | None,
    doc(
        "The row of its picture, in pixels from the top, where the roof ends and the front begins."
    ),
]
CastsField = Annotated[
    bool | None, doc("False if it casts no shadow. A building stops lamplight all the same.")
]


class BodyFields(Struct, frozen=True):
    """What a tile or a building says of its body."""

    height: int | None = None
    shape: TileShape | None = None
    casts: bool | None = None
    eave: int | None = None
    roof: Literal["pitched", "flat"] | None = None

    @classmethod
    def of(cls, spec: Spec) -> "BodyFields":
        return cls(*[getattr(spec, name, None) for name in cls.__struct_fields__])

    @property
    def raises_decor(self) -> bool:
        return self.shape != "flat" and (self.height, self.shape) != (None, None)


class SunPhaseSpec(Spec, frozen=True):
    """The sun in one phase."""

    vector: Annotated[
        tuple[Slope, Slope] | None,
        doc("How far east and south a shadow reaches for each pixel of height."),
    ] = None
    shade: Annotated[Rgb | None, doc("Takes the place of the phase's tint in shadow.")] = None


SunSection = Annotated[
    bool | dict[Name, Literal["none"] | tuple[Slope, Slope] | SunPhaseSpec],
    doc("Casts shadows from all that stands: true, or by phase, such as {day: [0.4, 0.22]}."),
]


class LamplightSpec(Spec, frozen=True):
    """Light from lamps and windows, which walls stop."""

    brightness: Annotated[Gain, doc("What the art is multiplied by in the brightest band.")] = 1.25
    dark_windows: Annotated[Share, doc("The share of windows that stay dark.")] = 0.15
    bedtime: Annotated[Text, doc("When more windows go out, as HH:MM, or `none`.")] = "23:00"
    dark_after_bedtime: Annotated[Share, doc("The share that is dark after bedtime.")] = 0.65


LamplightSection = Annotated[
    bool | LamplightSpec, doc("Lights the art from lamps and windows: true, or its settings.")
]
