"""What the recipes say about maps and tilesets that are drawn in Tiled."""

from typing import Annotated, Literal

from forge.bundle.model import Kind
from forge.compiler.recipe.baked_light import (
    CastsField,
    EaveField,
    HeightField,
    RoofField,
    ShapeField,
)
from forge.compiler.recipe.kit import (
    Art,
    LitSpec,
    PanesSpec,
    PoolSpec,
    SeasonsField,
    WalkBehindField,
)
from forge.compiler.recipe.values import (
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

# Beside the kinds: art that leaves its cell's kind alone, in its layer or over walkers,
# and a whole house in one tile.
TileKind = Literal[Kind, "overhang", "overhead", "building"]
LayerKind = Literal[TileKind, "collision", "ignore"]
Join = Literal["roofed", "all", "none"]


class TiledTileSpec(Spec, frozen=True):
    """What tiles of a Tiled tileset are. As art, a number is a tile of the same tileset."""

    kind: Annotated[TileKind | None, doc("What they are: decides shadows and what blocks.")] = None
    lit: Annotated[Art | LitSpec | None, doc("Art with the lights on, or {dusk, night}.")] = None
    panes: Annotated[PanesSpec | None, doc("A room's window: {day, dusk, night}.")] = None
    anchors: Annotated[
        dict[Name, tuple[Offset, Offset]] | None, doc("Named pixels, such as `lamp` or `chimney`.")
    ] = None
    pool: Annotated[PoolSpec | None, doc("The size and colour of their pools of light.")] = None
    ramps: Annotated[list[Text] | None, doc("The ramps that they are shaded along.")] = None
    band: Annotated[bool | None, doc("False for sloped roof ends, which cast no band.")] = None
    blocks: Annotated[bool | None, doc("Whether they block, in spite of their kind.")] = None
    height: HeightField = None
    shape: ShapeField = None
    roof: RoofField = None
    eave: EaveField = None
    casts: CastsField = None
    seasons: SeasonsField = None
    properties: Properties = {}


TilesetSpec = dict[Text, TileKind | TiledTileSpec]  # by ids, such as `5, 10-14, block 2-118`
TilesetsSection = Annotated[
    dict[Text, TilesetSpec], doc("By a Tiled tileset's name: what its tiles are, by their ids.")
]


class MarkSpec(Spec, frozen=True):
    """A building of a Tiled map."""

    area: Annotated[
        Cell | Rect, doc("The rectangle [x, y, w, h] round it, or any cell [x, y] of it.")
    ]
    to: Annotated[Text | None, doc("The map that its doors lead to.")] = None
    arrive: Annotated[Cell | None, doc("The cell where the walker lands on that map.")] = None
    band: Annotated[bool, doc("False if it casts no band.")] = True
    walk_behind: WalkBehindField = None
    height: HeightField = None
    roof: RoofField = None
    eave: EaveField = None
    casts: CastsField = None
    properties: Properties = {}


class TiledSpec(Spec, frozen=True):
    """A map that is drawn in Tiled."""

    map: Annotated[FilePath, doc("The .tmx, .tmj or .world file, or a folder of maps.")] = ""
    layers: Annotated[
        dict[Text, LayerKind], doc("By a layer's or group's name: the kind of its tiles.")
    ] = {}
    buildings: Annotated[dict[Name, MarkSpec], doc("Marked buildings, by name.")] = {}
    join: Annotated[
        Join, doc("Which joined walls, windows, doors and roofs make a building unmarked.")
    ] = "roofed"
    project: Annotated[
        FilePath | None, doc("The .tiled-project with its classes, if not the nearest above it.")
    ] = None
