"""What every source of maps offers."""

from typing import Protocol

from msgspec import Struct

from forge.compiler.art.artist import Artist
from forge.compiler.kit.model import Kit
from forge.compiler.kit.pieces import Piece
from forge.compiler.recipe.model import Recipe
from forge.compiler.scene.model import Scene


class LaidOutMaps(Struct, frozen=True):
    scenes: list[Scene]
    pieces: list[Piece]


class MapSource(Protocol):
    @property
    def tile_size(self) -> int | None:
        """What the maps' own files say, if they have any."""

    def lay_out(self, recipe: Recipe, kit: Kit, artist: Artist, first_id: int) -> LaidOutMaps:
        """Its scenes, and the pieces that it cut for them, whose ids begin at `first_id`.

        A map with a reported fault is left out.
        """
