"""What the recipes say about levels that are drawn in LDtk."""

from typing import Annotated, Literal

from forge.compiler.recipe.tiled import Join, LayerKind, MarkSpec, TiledTileSpec, TileKind
from forge.compiler.recipe.values import FilePath, Name, Spec, Text, doc


class LdtkSpec(Spec, frozen=True):
    """A level of an LDtk project, or all its levels."""

    project: Annotated[FilePath, doc("The .ldtk file.")] = ""
    level: Annotated[Text | None, doc("The level. Without it, each level is a map.")] = None
    world: Annotated[Text | None, doc("The world to look in, if there are several.")] = None
    layers: Annotated[dict[Text, LayerKind], doc("By a layer's name: the kind of its art.")] = {}
    entities: Annotated[
        dict[Text, Literal[TileKind, "data"] | TiledTileSpec],
        doc("By an entity's name: what its art is drawn as, or `data` to leave it to the game."),
    ] = {}
    background: Annotated[
        Literal["image", "all", "none"], doc("What lies under the layers: `all` adds the colour.")
    ] = "image"
    buildings: Annotated[dict[Name, MarkSpec], doc("Marked buildings, by name.")] = {}
    join: Annotated[
        Join, doc("Which joined walls, windows, doors and roofs make a building unmarked.")
    ] = "roofed"
