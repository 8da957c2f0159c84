"""The recipe section `maps`: towns, rooms and their buildings."""

from typing import Annotated

from msgspec import Meta

from forge.bundle.model import Expect
from forge.compiler.recipe.baked_light import CastsField, EaveField, HeightField, RoofField
from forge.compiler.recipe.entities import CollisionField, EntitySpec
from forge.compiler.recipe.kit import Legend, WalkBehindField
from forge.compiler.recipe.ldtk import LdtkSpec
from forge.compiler.recipe.sky import MapLightSpec
from forge.compiler.recipe.tiled import TiledSpec
from forge.compiler.recipe.values import (
    Block,
    Cell,
    FilePath,
    Name,
    Offset,
    Properties,
    Rect,
    Spec,
    Text,
    doc,
)

_EDITORS = ("tiled", "ldtk")

Pixel = Annotated[int, Meta(ge=-(2**20), le=2**20)]
Arrive = Annotated[Cell | None, doc("The cell where the walker lands on that map.")]


class BuildingSpec(Spec, frozen=True):
    """A plan that is spelled in a style, or a tile of kind building, put on a map."""

    at: Annotated[tuple[Offset, Offset], doc("The top left cell of its plan or its art.")]
    style: Annotated[Text | None, doc("The style that its plan is spelled in.")] = None
    plan: Annotated[
        Block | None, doc("Rows of the style's characters, or the name of one of `plans`.")
    ] = None
    tile: Annotated[Text | None, doc("A tile of kind building, instead of a style and plan.")] = (
        None
    )
    to: Annotated[Text | None, doc("The map that its doors lead to.")] = None
    arrive: Arrive = None
    band: Annotated[bool | None, doc("Whether it casts a band. Default: if it has a plan.")] = None
    walk_behind: WalkBehindField = None
    height: HeightField = None
    roof: RoofField = None
    eave: EaveField = None
    casts: CastsField = None
    properties: Properties = {}


class PropSpec(Spec, frozen=True):
    """A prop or decor that stands off the grid."""

    tile: Annotated[Text, doc("A tile of kind prop or decor.")]
    at_px: Annotated[tuple[Pixel, Pixel], doc("The top left of its art, in pixels of the map.")]


class ExitSpec(Spec, frozen=True):
    """A cell that leads to a map."""

    at: Annotated[Cell, doc("The cell to step on.")]
    to: Annotated[Text, doc("The map that it leads to.")]
    arrive: Arrive = None


class MapSpec(Spec, frozen=True):
    """A town or a room."""

    legend: Annotated[Legend, doc("A character: a tile, or tiles from the bottom up.")] = {}
    grid: Annotated[Block | None, doc("The map, a character a cell, after `|`.")] = None
    ground: Annotated[Text | None, doc("What stands under all but ground and water.")] = None
    tiled: Annotated[
        FilePath | TiledSpec | None, doc("A .tmx, .tmj or .world file, or a folder of maps.")
    ] = None
    ldtk: Annotated[
        FilePath | LdtkSpec | None, doc("A level of an .ldtk project, or all its levels.")
    ] = None
    buildings: Annotated[dict[Name, BuildingSpec], doc("The map's buildings, by name.")] = {}
    props: Annotated[list[PropSpec], doc("Props and decor that are placed by pixel.")] = []
    outdoors: Annotated[bool, doc("False for a room, which takes no weather.")] = True
    light: Annotated[
        Text | MapLightSpec | None, doc("A light to keep at every hour: a phase's name, or a tint.")
    ] = None
    arrival: Annotated[Cell | None, doc("The cell where a walker starts.")] = None
    exits: Annotated[list[ExitSpec] | None, doc("Cells that lead to other maps.")] = None
    places: Annotated[
        dict[Name, Cell | Rect], doc("Named cells [x, y] or areas [x, y, w, h].")
    ] = {}
    fog: Annotated[list[Cell], doc("Cells where morning fog gathers.")] = []
    fireflies: Annotated[list[Rect], doc("Areas [x, y, w, h] where fireflies fly.")] = []
    entities: Annotated[dict[Name, EntitySpec], doc("Things for the game, by name.")] = {}
    collision: CollisionField = None
    expect: Annotated[Expect, doc("Counts that `forge check` holds the map to.")] = Expect()
    properties: Properties = {}

    @property
    def editor(self) -> str | None:
        """The key that names its file, if it is drawn in an editor."""
        return next((key for key in _EDITORS if getattr(self, key) is not None), None)
