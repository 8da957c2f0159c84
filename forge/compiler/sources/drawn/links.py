"""Links the tiles of a drawn map that are one drawing."""

import numpy as np
from msgspec import Struct

from forge.bundle.model import Layer
from forge.compiler.scene.instances import NO_INSTANCE, Indices, Members, join_members
from forge.compiler.sources.drawn.seams import Seam, TileSeams
from forge.raster.arrays import Mask
from forge.raster.joins import matching_pairs

_SPAN = 1 << 14


class Links(Struct, frozen=True):
    """Pairs of placed tiles whose art meets."""

    first: Indices
    second: Indices
    seam: Indices
    downwards: Mask  # whether the second lies south of the first, and not east
    cell: Indices  # a number for the first's cell, 1 more than that of the cell to its west
    alike: Mask  # whether both are of one group


def pieces_on(layers: list[Layer], wanted: Mask) -> Members:
    """As members of no instance yet. `wanted` is by piece id."""
    batches = []
    for depth, layer in enumerate(layers if wanted.any() else ()):
        y, x = (axis.astype(np.int16) for axis in np.nonzero(wanted.take(layer.rows)))
        nobody, depths = np.full(len(x), NO_INSTANCE, np.int32), np.full(len(x), depth, np.int16)
        batches.append(Members(nobody, layer.rows[y, x], x, y, depths))
    return join_members(batches)


def link_tiles(pieces: Members, group: Indices, seams: TileSeams) -> tuple[Indices, Links]:
    """Each piece's placed tile, and the links. Pieces of a negative group need none among them."""
    ids, which = np.unique(pieces.piece, return_inverse=True)
    origins = np.array([seams.origins[piece] for piece in ids.tolist()], np.intp).reshape(-1, 3)
    tile, dx, dy = origins[which].T
    cell = (pieces.y - dy + _SPAN // 4) * _SPAN + pieces.x - dx + _SPAN // 4
    tiles = len(seams.tiles)
    _, sample, placed = np.unique(cell * tiles + tile, return_index=True, return_inverse=True)
    cell, tile, group = cell[sample], tile[sample], group[sample]
    found = []
    for step in (1, _SPAN):
        first, second = matching_pairs(cell + step, cell)
        wanted = (group[first] >= 0) | (group[second] >= 0)
        first, second = first[wanted], second[wanted]
        pairs, pair = np.unique(tile[first] * tiles + tile[second], return_inverse=True)
        judged = [seams.between(n // tiles, n % tiles, step > 1) for n in pairs.tolist()]
        seam = np.array(judged, np.intp)[pair]
        meets = seam != Seam.APART
        found.append((first[meets], second[meets], seam[meets]))
    first, second, seam = (np.concatenate(column) for column in zip(*found, strict=True))
    return placed, Links(
        first,
        second,
        seam,
        cell[second] - cell[first] > 1,
        cell[first],
        group[first] == group[second],
    )
