"""Which body is seen at each pixel, a cell at a time."""

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from forge.compiler.bodies.relief import Levels, Relief
from forge.compiler.kit.pieces import PieceTable, is_any
from forge.compiler.scene.instances import OFF_MAP, Indices
from forge.compiler.scene.model import Scene
from forge.compiler.scene.pictures import NO_SEGMENT, Segments
from forge.raster.bits import Bits, hash_rows, pack_bits, unpack_bits
from forge.raster.joins import group_starts, ranges
from forge.raster.tiling import cut_cells

FACE, HEIGHT, DROP = range(3)  # a drop is how many rows further south a pixel's ground lies


class Surfaces(Struct, frozen=True, eq=False):
    """A row for each body that shows in a cell, in the order of the cells. The rest is ground."""

    cell: Indices  # y * width + x
    segment: Indices
    seen: Bits
    patch: Indices  # its place in `patches`
    patches: Levels  # the distinct cells of all reliefs: (patch, FACE to DROP, pixel)
    patch_hashes: NDArray[np.uint64]

    def rows_of(self, cells: Indices) -> tuple[Indices, Indices]:
        """The rows for some cells: which of `cells` each is in, and its number."""
        starts = self.cell.searchsorted(cells)
        return ranges(starts, self.cell.searchsorted(cells, "right") - starts)

    def paint(self, cells: Indices) -> Levels:
        """(cell, FACE to DROP, pixel)."""
        which, rows = self.rows_of(cells)
        painted = np.zeros((len(cells), *self.patches.shape[1:]), np.int16)
        seen = unpack_bits(self.seen[rows], self.patches.shape[2])
        starts = group_starts(which)
        shown = self.patches[self.patch[rows]] * seen[:, None]
        painted[which[starts]] = np.add.reduceat(shown, starts, dtype=np.int16)
        return painted


def find_surfaces(
    scene: Scene, table: PieceTable, segments: Segments, body: Indices, reliefs: list[Relief]
) -> Surfaces:
    side, width = table.opaque.shape[1], scene.size[0]
    members = scene.instances.members
    shown = (members.layer != OFF_MAP) & (segments.of_member != NO_SEGMENT)
    members, segment = members.chosen(shown), segments.of_member[shown]
    cell = members.y.astype(np.intp) * width + members.x
    cells, slot = np.unique(cell, return_inverse=True)
    opaque = pack_bits(table.opaque.reshape(len(table.opaque), -1))
    is_floor = is_any(table.kind, "ground", "water")
    covered = np.zeros((len(cells), opaque.shape[1]), np.uint64)
    seen = opaque[members.piece]
    for depth, layer in reversed(list(enumerate(scene.layers))):
        here = np.flatnonzero(members.layer == depth)
        seen[here] &= ~covered[slot[here]]
        covered[slot[here]] |= seen[here]
        if layer.role != "ground":  # a bridge hides the wall that it crosses
            ids = layer.rows.ravel()[cells]
            floored = np.flatnonzero(is_floor[ids])
            covered[floored] |= opaque[ids[floored]]

    keys = slot * len(segments.x) + segment
    order = np.argsort(keys, kind="stable")
    starts = group_starts(keys[order])
    seen = np.bitwise_or.reduceat(seen[order], starts)
    visible = seen.any(axis=1)
    first = order[starts][visible]
    segment = segment[first]
    patches, hashes, patch_of = _cut_patches(reliefs, side)
    sizes = np.array([relief.face.shape for relief in reliefs], np.intp).reshape(-1, 2) // side
    counts, own = sizes.prod(axis=1), body[segment]
    x, y = members.x[first] - segments.x[segment], members.y[first] - segments.y[segment]
    patch = patch_of[(counts.cumsum() - counts)[own] + y * sizes[own, 1] + x]
    return Surfaces(cell[first], segment, seen[visible], patch, patches, hashes)


def _cut_patches(reliefs: list[Relief], side: int) -> tuple[Levels, NDArray[np.uint64], Indices]:
    """The distinct cells, their hashes, and which of them each cell of each relief is."""
    cut = [np.zeros((0, 3, side * side), np.int16)]
    for relief in reliefs:
        drop = relief.ground_row - np.arange(len(relief.face), dtype=np.int16)[:, None]
        planes = relief.face, relief.height_px, drop
        cut.append(np.stack([cut_cells(plane, side) for plane in planes], axis=1))
    patches = np.concatenate(cut)
    words = np.zeros((len(patches), -(-3 * side * side // 4) * 4), np.int16)
    words[:, : 3 * side * side] = patches.reshape(len(patches), 3 * side * side)
    hashes, first, patch = np.unique(hash_rows(words.view("<u8")), True, True)
    return patches[first], hashes, patch
