"""What a build knew before it packed, for tools that lead from the picture back to the recipes."""

from msgspec import Struct

from forge.compiler.kit.model import Kit
from forge.compiler.kit.pieces import Piece
from forge.compiler.recipe.model import Recipe
from forge.compiler.recipe.source import Source
from forge.compiler.scene.model import Scene


class Workings(Struct, frozen=True, eq=False):
    recipe: Recipe
    source: Source
    kit: Kit
    pieces: list[Piece]  # by the ids that the scenes hold
    scenes: dict[str, Scene]
