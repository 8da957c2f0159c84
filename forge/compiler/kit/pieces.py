"""Pieces: the cell-sized pictures that become the bundle's tiles."""

from collections.abc import Callable, Hashable
from functools import cached_property
from typing import Any, TypeVar, TypeVarTuple, get_args

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from forge.bundle.model import Kind, Shade
from forge.compiler.art.picture import OPAQUE, Paint
from forge.compiler.recipe.baked_light import BodyFields
from forge.compiler.recipe.kit import PoolSpec
from forge.compiler.recipe.seasons import Nature
from forge.diagnostics import RecipePath

Inputs = TypeVarTuple("Inputs")
Result = TypeVar("Result")

KIND_CODES: dict[Kind | None, int] = {kind: n for n, kind in enumerate((None, *get_args(Kind)))}


class Traits(Struct, frozen=True):
    """What all the pieces of one tile share."""

    path: RecipePath = ()
    ramps: tuple[str, ...] = ()
    band: bool = True
    blocks: bool | None = None
    pool: PoolSpec | None = None
    properties: dict[str, Any] = {}
    body: BodyFields = BodyFields()
    nature: Nature | None = None


class Piece(Struct, frozen=True):
    name: str
    paint: Paint  # (side, side)
    kind: Kind | None = None  # none on overlays and overhanging art
    traits: Traits = Traits()
    frames: tuple[int, ...] = ()  # piece ids, beginning with its own
    ticks: tuple[int, ...] = ()
    lit: tuple[int, ...] = ()  # the overlays for dusk and night
    panes: tuple[int, ...] = ()  # the overlays for day, dusk and night
    anchors: tuple[tuple[str, int, int], ...] = ()  # a name, and pixels from its top left
    art_cell: tuple[int, int] = (0, 0)  # its column and row in its tile's art
    from_home: tuple[int, int] = (0, 0)  # in cells, from where the tile is put
    in_season: dict[str, Paint] = {}  # what the artist gives in place of `paint`
    base: int | None = None
    shades: tuple[Shade, ...] = ()
    ramps_followed: dict[str, list[str]] = {}


class PieceTable(Struct, frozen=True, eq=False, dict=True):
    """Pieces' facts as arrays, to be indexed by whole grids of piece ids."""

    pieces: list[Piece]
    kind: NDArray[np.uint8]
    stops_band: NDArray[np.bool_]
    has_features: NDArray[np.bool_]  # overlays or anchors
    opaque: NDArray[np.bool_]  # (pieces, side, side)

    @cached_property
    def paints(self) -> Paint:
        return np.array([piece.paint for piece in self.pieces])

    @cached_property
    def colours(self) -> NDArray[np.uint32]:
        """The paints without their ramps."""
        return self.paints.astype(np.uint32)

    @cached_property
    def panes(self) -> list[int]:
        return [one for piece in self.pieces for one in piece.panes]

    @cached_property
    def overlays(self) -> frozenset[int]:
        """The ids of the lit overlays and the panes."""
        return frozenset(one for piece in self.pieces for one in piece.lit).union(self.panes)

    def once(self, work: Callable[[*Inputs, "PieceTable"], Result], *inputs: *Inputs) -> Result:
        """`work(*inputs, table)`, kept as long as the table, which an edit of a map leaves be."""
        if (key := (work, inputs)) not in self._worked_out:
            self._worked_out[key] = work(*inputs, self)
        result: Result = self._worked_out[key]
        return result

    @cached_property
    def _worked_out(self) -> dict[Hashable, Any]:
        return {}


def empty_piece(side: int) -> Piece:
    return Piece("empty", np.zeros((side, side), np.uint64))


def tabulate(pieces: list[Piece]) -> PieceTable:
    return PieceTable(
        pieces,
        np.array([KIND_CODES[piece.kind] for piece in pieces], np.uint8),
        np.array([bool(piece.kind and not piece.traits.band) for piece in pieces]),
        np.array([bool(piece.lit or piece.panes or piece.anchors) for piece in pieces]),
        alphas(pieces) >= OPAQUE,
    )


def alphas(pieces: list[Piece]) -> NDArray[np.uint8]:
    """Shaped (pieces, side, side)."""
    return np.array([piece.paint for piece in pieces], "<u4").view(np.uint8)[..., 3::4]


def is_any(kinds: NDArray[np.uint8], *wanted: Kind | None) -> NDArray[np.bool_]:
    found: NDArray[np.bool_] = kinds == KIND_CODES[wanted[0]]
    for kind in wanted[1:]:
        found |= kinds == KIND_CODES[kind]
    return found
