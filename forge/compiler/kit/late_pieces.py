"""Pieces that are cut only when a map calls for them, since a tile has too many to cut them all."""

from collections.abc import Callable

from msgspec.structs import replace

from forge.compiler.art.picture import Paint
from forge.compiler.kit.cutting import Footprint, Part, TileArt, cut_art
from forge.compiler.kit.pieces import Piece


class LatePieces:
    def __init__(self, first_id: int) -> None:
        self.pieces: list[Piece] = []
        self._first_id = first_id
        self._parts: dict[str, list[Part]] = {}

    def cut(self, name: str, draw: Callable[[], tuple[TileArt, Footprint]]) -> list[Part]:
        """The name stands for the art, which is drawn and cut once."""
        if name not in self._parts:
            self._parts[name], pieces = cut_art(name, *draw(), self._first_id + len(self.pieces))
            self.pieces += pieces
        return self._parts[name]

    def drop_kind(self, part: Part) -> None:
        for index in (part.ids - self._first_id).ravel().tolist():
            self.pieces[index] = replace(self.pieces[index], kind=None)


def redrawn(art: TileArt, change: Callable[[Paint], Paint]) -> TileArt:
    """Art of one look, made from the tile's looks; its lit art and panes are made alike."""
    return replace(
        art,
        paint=change(art.paint),
        lit=tuple(map(change, art.lit)),
        panes=tuple(map(change, art.panes)),
        in_season={season: change(paint) for season, paint in art.in_season.items()},
        look_names=("",),
    )
