"""The pieces that the drawn maps use, numbered in the order in which they first do."""

from functools import cached_property

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from forge.bundle.model import Layer
from forge.compiler.art.picture import Paint
from forge.compiler.kit.pieces import KIND_CODES, Piece
from forge.compiler.recipe.baked_light import BodyFields
from forge.compiler.scene.instances import Instances
from forge.compiler.scene.model import PlacedBuilding
from forge.compiler.sources.drawn.cutting import Cut, DrawnTileCutter
from forge.compiler.sources.drawn.guess import guess_instances, with_houses_by_eye
from forge.compiler.sources.drawn.houses import part_houses
from forge.compiler.sources.drawn.instances import find_instances
from forge.compiler.sources.drawn.seams import TileSeams
from forge.compiler.sources.drawn.wholes import Wholes
from forge.raster.arrays import Rows


class DrawnPieces:
    """A cutter that outlives a build has other pieces too, and has them in another order."""

    def __init__(self, cuts: list[Cut], cutter: DrawnTileCutter) -> None:
        first_id, cut_pieces = cutter.first_id, cutter.pieces
        self._cuts, self._first_id, self._cutter = cuts, first_id, cutter
        order = [piece for cut in cuts for piece in cut.ids]
        self._ids = np.zeros(first_id + len(cut_pieces), np.int32)  # by the cutter's id
        self._ids[order] = np.arange(len(order)) + first_id
        self.pieces = [
            _shifted(cut_pieces[old - first_id], new - old)
            for new, old in enumerate(order, first_id)
        ]

    def renumbered(self, layer: Layer) -> Layer:
        rows = self._ids.take(layer.rows)
        # A large map has no room for its layers twice.
        return layer if np.array_equal(rows, layer.rows) else replace(layer, rows=rows)

    @cached_property
    def seams(self) -> TileSeams:
        seams, ids = TileSeams(self._cutter.side, self._cutter.judged_seams), self._ids.tolist()
        for cut in self._cuts:
            if cut.tile:
                seams.add(cut.tile, ids)
        return seams

    def instances_on(
        self, layers: list[Layer], buildings: list[PlacedBuilding], owner: Rows, unsaid: list[int]
    ) -> Instances:
        """`unsaid` are the pieces, by the cutter's ids, of which to guess whether they stand."""
        kinds, wholes, seams = self._kinds, self._wholes, self.seams
        houses = part_houses(layers, kinds, buildings, owner, seams)
        instances = wholes.added_to(find_instances(layers, kinds, wholes, houses, seams), layers)
        is_stated = np.array([False] * self._first_id + [*map(_is_stated, self.pieces)])
        instances = with_houses_by_eye(instances, is_stated, self._cutter.side, self._paint_of)
        if not unsaid:
            return instances
        open_to_guess = np.zeros(len(kinds), np.bool_)
        open_to_guess[self._ids[unsaid]] = True
        open_to_guess &= ~wholes.is_flat
        open_to_guess[0] = False
        guessed = guess_instances(layers, open_to_guess, instances.members, seams, self._paint_of)
        return instances.and_also(guessed)

    @cached_property
    def _kinds(self) -> NDArray[np.uint8]:
        codes = [KIND_CODES[piece.kind] for piece in self.pieces]
        return np.array([KIND_CODES[None]] * self._first_id + codes, np.uint8)

    @cached_property
    def _wholes(self) -> Wholes:
        bodies = [BodyFields()] * self._first_id + [piece.traits.body for piece in self.pieces]
        return Wholes(self._kinds, bodies, self.seams)

    def _paint_of(self, piece: int) -> Paint:
        return self.pieces[piece - self._first_id].paint


def _shifted(piece: Piece, by: int) -> Piece:
    """Its frames and overlays are of the same cut, so they move as far as it does."""
    if not (by and (piece.frames or piece.lit or piece.panes)):
        return piece
    frames, lit, panes = (
        tuple(other + by for other in ids) for ids in (piece.frames, piece.lit, piece.panes)
    )
    return replace(piece, frames=frames, lit=lit, panes=panes)


def _is_stated(piece: Piece) -> bool:
    """Whether somebody has said what this very tile is, and not only what its layer holds."""
    is_named = piece.kind == "prop" and piece.traits.path[:1] == ("tilesets",)
    return is_named or piece.traits.body != BodyFields()
