"""Which body is seen at each pixel, a cell at a time."""

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from forge.bundle.model import Layer
from forge.compiler.bodies.relief import Levels, Relief
from forge.compiler.kit.pieces import PieceTable, is_any
from forge.compiler.scene.instances import OFF_MAP, Indices
from forge.compiler.scene.model import Filled
from forge.compiler.scene.pictures import Segments
from forge.raster.areas import Marks
from forge.raster.bits import Bits, hash_rows, pack_bits, unpack_bits
from forge.raster.hashing import wide_hash
from forge.raster.joins import first_of_each, group_starts, ranges
from forge.raster.stacks import ranked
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
    layers: list[Layer], table: PieceTable, segments: Segments, body: Indices, reliefs: list[Relief]
) -> Surfaces:
    side, (height, width) = table.opaque.shape[1], layers[0].rows.shape
    shown = segments.members.layer != OFF_MAP
    members, segment = segments.members.chosen(shown), segments.of_member[shown]
    cell = members.y.astype(np.intp) * width + members.x
    cells, slot = ranked(cell, width * height)
    opaque, is_floor = table.once(_opaque_bits), is_any(table.kind, "ground", "water")
    covered = np.zeros((len(cells), opaque.shape[1]), np.uint64)
    seen = opaque.take(members.piece, axis=0)
    for depth, layer in reversed(list(enumerate(layers))):
        if len(here := np.flatnonzero(members.layer == depth)):
            own, above = seen.take(here, axis=0), covered.take(slot[here], axis=0)
            seen[here], covered[slot[here]] = own & ~above, own | above
        if layer.role != "ground":  # a bridge hides the wall that it crosses
            ids = layer.rows.take(cells)
            if len(floored := np.flatnonzero(is_floor.take(ids))):
                covered[floored] |= opaque[ids[floored]]

    keys = slot * len(segments.x) + segment
    order = np.argsort(keys, kind="stable")
    starts = group_starts(keys[order])
    seen = np.bitwise_or.reduceat(seen.take(order, axis=0), starts)
    visible = seen.any(axis=1)
    first = order[starts][visible]
    segment = segment[first]
    patches, hashes, patch_of = _distinct_patches(reliefs, table)
    sizes = np.array([relief.face.shape for relief in reliefs], np.intp).reshape(-1, 2) // side
    counts, own = sizes.prod(axis=1), body[segment]
    x, y = members.x[first] - segments.x[segment], members.y[first] - segments.y[segment]
    patch = patch_of[(counts.cumsum() - counts)[own] + y * sizes[own, 1] + x]
    return Surfaces(cell[first], segment, seen[visible], patch, patches, hashes)


def surface_marks(
    size: tuple[int, int], filled: list[Filled], table: PieceTable, segments: Segments
) -> Marks:
    """For each cell: whose pieces lie on it, in which layers, and which floors."""
    width, height = size
    shapes, is_floor = table.once(_shape_hashes), is_any(table.kind, "ground", "water")
    members, marks = segments.members, np.zeros(height * width + 1, np.uint64)
    cell = np.where(members.layer == OFF_MAP, -1, members.y * np.intp(width) + members.x)
    own = segments.name.take(segments.of_member) + shapes.take(members.piece)
    np.add.at(marks, cell, wide_hash(own, members.layer))
    for layer in filled:
        if len(floors := np.flatnonzero(is_floor.take(layer.pieces))):
            depths = np.full(len(floors), layer.depth)
            marks[layer.cells[floors]] += wide_hash(shapes[layer.pieces[floors]], depths)
    return marks[:-1].reshape(height, width)


def _opaque_bits(table: PieceTable) -> Bits:
    return pack_bits(table.opaque.reshape(len(table.opaque), -1))


def _shape_hashes(table: PieceTable) -> NDArray[np.uint64]:
    return hash_rows(table.once(_opaque_bits))


def _distinct_patches(
    reliefs: list[Relief], table: PieceTable
) -> tuple[Levels, NDArray[np.uint64], Indices]:
    """With their hashes, and which of them each cell of each relief is."""
    none = np.zeros((0, 3, table.opaque[0].size), np.int16), np.zeros(0, np.uint64)
    cut = (table.once(_cut_patches, relief) for relief in reliefs)
    patches, hashes = map(np.concatenate, zip(none, *cut, strict=True))
    first, patch = first_of_each(hashes)
    return patches[first], hashes[first], patch


def _cut_patches(relief: Relief, table: PieceTable) -> tuple[Levels, NDArray[np.uint64]]:
    side = table.opaque.shape[1]
    drop = relief.ground_row - np.arange(len(relief.face), dtype=np.int16)[:, None]
    planes = relief.face, relief.height_px, drop
    patches = np.stack([cut_cells(plane, side) for plane in planes], axis=1)
    words = np.zeros((len(patches), -(-3 * side * side // 4) * 4), np.int16)
    words[:, : 3 * side * side] = patches.reshape(len(patches), 3 * side * side)
    return patches, hash_rows(words.view("<u8"))
