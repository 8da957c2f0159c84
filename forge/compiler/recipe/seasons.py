"""The recipe section `seasons`."""

from typing import Annotated, Literal

from forge.bundle.seasons import PaintedSeason
from forge.bundle.sky import SeasonName
from forge.compiler.recipe.values import FilePath, Spec, Text, doc

Nature = Literal["evergreen", "leaves", "grass", "lifeless"]


class SeasonArtSpec(Spec, frozen=True):
    """How the art changes in one season."""

    paint: Annotated[bool, doc("False if forge adds nothing to what the recipes give.")] = True
    swap: Annotated[
        dict[Text, Text], doc("{colour: colour} or {ramp: ramp}, for all that is outdoors.")
    ] = {}
    sheets: Annotated[
        dict[Text, FilePath], doc("By a sheet's or tileset's name: an image of the same layout.")
    ] = {}


class YearSpec(Spec, frozen=True):
    """How the art changes through the year. Summer is the art as drawn."""

    spring: Annotated[SeasonArtSpec, doc("Fresh greens and blossom.")] = SeasonArtSpec()
    autumn: Annotated[SeasonArtSpec, doc("Turned leaves and dry grass.")] = SeasonArtSpec()
    winter: Annotated[SeasonArtSpec, doc("Snow and ice.")] = SeasonArtSpec()
    folder: Annotated[
        FilePath | None, doc("Holds sheets of the same layout, named such as village-winter.png.")
    ] = None
    chimneys: Annotated[
        list[SeasonName] | None, doc("The seasons in which chimneys smoke. Default: all.")
    ] = None

    def of(self, season: PaintedSeason) -> SeasonArtSpec:
        spec: SeasonArtSpec = getattr(self, season)
        return spec


def year_spec(section: bool | YearSpec) -> YearSpec | None:
    return YearSpec() if section is True else section or None


SeasonsSection = Annotated[
    bool | YearSpec, doc("Gives the art a spring, an autumn and a winter: true, or its settings.")
]
