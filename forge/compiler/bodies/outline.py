"""All that decides a body's shape. Houses that differ only in colour have one outline."""

from hashlib import blake2b

import numpy as np
from msgspec import Struct
from msgspec.structs import astuple

from forge.bundle.baked_light import Sort
from forge.compiler.kit.pieces import PieceTable
from forge.compiler.recipe.baked_light import BodyFields
from forge.compiler.scene.pictures import InstancePicture
from forge.diagnostics import RecipePath
from forge.raster.arrays import Mask


class Outline(Struct, frozen=True, eq=False):
    digest: int  # of all the other fields
    sort: Sort
    fields: BodyFields
    side: int
    opaque: Mask
    glass: Mask  # a room's panes
    roof_cells: Mask
    wall_cells: Mask  # windows and doors too
    height_cells: int  # of a run
    shows_top: bool
    is_capped: bool  # a room's wall whose highest cell is its top, seen from above

    def __hash__(self) -> int:
        return self.digest

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Outline) and other.digest == self.digest


def top_tiles(pictures: list[InstancePicture], table: PieceTable) -> set[RecipePath]:
    """The tiles that walls show where they are seen from above."""
    tops = (picture for picture in pictures if picture.sort == "wall" and picture.shows_top)
    return {table.pieces[picture.members[0][2]].traits.path for picture in tops}


def outline_of(
    picture: InstancePicture,
    fields: BodyFields | None,
    tops: frozenset[RecipePath],
    table: PieceTable,
) -> Outline:
    """`fields` are a building's. Other bodies take theirs from their tiles, the lowest first."""
    side, opaque = table.opaque.shape[1], picture.opaque
    roof, wall = np.zeros((2, len(opaque) // side, opaque.shape[1] // side), np.bool_)
    glass = np.zeros_like(opaque)
    stated = {fields: None} if fields else {}
    for x, y, piece_id in picture.members:
        piece = table.pieces[piece_id]
        if piece.kind in ("roof", "wall", "window", "door"):
            roof[y, x], wall[y, x] = piece.kind == "roof", piece.kind != "roof"
        if piece.panes:
            glass[y * side :, x * side :][:side, :side] |= table.opaque[piece.panes[0]]
        if fields is None:
            stated[piece.traits.body] = None
    merged = (
        next((value for value in values if value is not None), None)
        for values in zip(*map(astuple, stated), strict=True)
    )
    facts = picture.sort, BodyFields(*merged), side
    as_top = [y for _, y, piece in picture.members if table.pieces[piece].traits.path in tops]
    run = picture.height_cells, picture.shows_top, picture.height_cells > 1 and set(as_top) == {0}
    digest = blake2b(repr((facts, run, opaque.shape)).encode(), digest_size=8)
    for mask in (opaque, glass, roof, wall):
        digest.update(np.packbits(mask).data)
    return Outline(int.from_bytes(digest.digest()) >> 1, *facts, opaque, glass, roof, wall, *run)
