"""The part of a project's recipes that art and tiles are made from."""

from msgspec import Struct

from forge.compiler.recipe.kit import Key, PaletteRamp, SheetSpec, StyleSpec, TileSpec
from forge.compiler.recipe.model import AtlasSpec, Recipe
from forge.compiler.recipe.seasons import YearSpec
from forge.compiler.recipe.source import Source


class KitRecipe(Struct, frozen=True):
    """Its fields are `Recipe`'s of the same names. Add one here, and the kit can read it."""

    tile_size: int
    atlas: AtlasSpec
    ramps: dict[str, list[str] | PaletteRamp]
    keys: dict[str, Key]
    sheets: dict[str, SheetSpec]
    tiles: dict[str, TileSpec]
    styles: dict[str, StyleSpec]
    seasons: bool | YearSpec


def kit_sections(recipe: Recipe, source: Source) -> tuple[KitRecipe, Source]:
    names = KitRecipe.__struct_fields__
    return KitRecipe(*(getattr(recipe, name) for name in names)), source.only(names)
