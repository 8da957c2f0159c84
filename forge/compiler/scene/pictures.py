"""The instances' pictures and foot lines. Instances that are alike share one picture."""

import numpy as np
from msgspec import Struct

from forge.bundle.baked_light import Sort
from forge.compiler.kit.pieces import KIND_CODES, PieceTable
from forge.compiler.scene.instances import FENCE, SORTS, WALL, Indices, Instances, Members
from forge.compiler.scene.runs import FENCE_LIMITS, WALL_LIMITS, cut_runs
from forge.diagnostics import Refusal
from forge.raster.arrays import Mask, Rows
from forge.raster.hashing import wide_hash
from forge.raster.joins import distinct, is_among

NO_SEGMENT = -1
MAX_BODY_PX = 4096
_SLIVER = 6  # a piece with less than a sixth of its pixels opaque
_REACH = 1 << 14  # more than any coordinate, on the map or beside it


class InstancePicture(Struct, frozen=True, eq=False):
    sort: Sort
    members: tuple[tuple[int, int, int], ...]  # each piece's x, y and id, from the bottom up
    seen: Rows  # for each pixel, the opaque piece on top; 0 where there is none
    foot_px: int  # the row below its lowest opaque one
    height_cells: int = 0  # of a run
    shows_top: bool = False  # a cell of a run that goes on to the south

    @property
    def opaque(self) -> Mask:
        return self.seen.astype(np.bool_)


class Segments(Struct, frozen=True, eq=False):
    """Where pictures stand. A building or prop is one segment, and a run has one a column."""

    pictures: list[InstancePicture]
    picture: Indices
    instance: Indices
    x: Indices  # the picture's top left cell
    y: Indices
    of_member: Indices  # each of the instances' members' segment, or NO_SEGMENT


def place_pictures(instances: Instances, table: PieceTable) -> Segments:
    members = instances.members
    keys, facts = _segment_keys(instances, table)
    kept = np.flatnonzero(keys != NO_SEGMENT)
    order = kept[np.argsort(keys[kept], kind="stable")]
    starts = np.flatnonzero(np.diff(keys[order], prepend=NO_SEGMENT))
    counts = np.diff(starts, append=len(order))
    segment = np.repeat(np.arange(len(starts)), counts)
    of_member = np.full(len(keys), NO_SEGMENT, np.intp)
    of_member[order] = segment
    x, y = members.x[order].astype(np.intp), members.y[order].astype(np.intp)
    left, top = np.minimum.reduceat(x, starts), np.minimum.reduceat(y, starts)
    spelled: Indices = np.column_stack((x - left[segment], y - top[segment], members.piece[order]))
    _refuse_huge_bodies(spelled, x, y, len(table.opaque[0]))
    instance = members.instance[order[starts]].astype(np.intp)
    described = np.column_stack((instances.sort[instance], facts[order[starts]]))
    digests = np.add.reduceat(wide_hash(*spelled.T), starts) + wide_hash(*described.T)
    _, firsts, picture = np.unique(digests, return_index=True, return_inverse=True)
    pictures = [
        _picture(spelled[start : start + count], table, *described[first].tolist())
        for first, start, count in zip(firsts, starts[firsts], counts[firsts], strict=True)
    ]
    return Segments(pictures, picture, instance, left, top, of_member)


def _refuse_huge_bodies(spelled: Indices, x: Indices, y: Indices, side: int) -> None:
    spans = (spelled[:, :2].max(axis=1) + 1) * side
    if spans.max(initial=0) > MAX_BODY_PX:
        cell = [int(x[spans.argmax()]), int(y[spans.argmax()])]
        message = f"what stands at {cell} is {spans.max():,} pixels across"
        hint = f"a body has at most {MAX_BODY_PX:,} a side: make it several buildings"
        raise Refusal("too-large", message, hint)


def _segment_keys(instances: Instances, table: PieceTable) -> tuple[Indices, Indices]:
    """For each member, a number that its segment shares; and its height and whether it is top."""
    members = instances.members
    keys = members.instance.astype(np.intp) * 2 * _REACH**2
    is_sliver = table.opaque.sum(axis=(1, 2)) * _SLIVER < table.opaque[0].size
    facts = np.zeros((len(keys), 2), np.intp)
    sorts = instances.sort[members.instance]
    for sort, limits in ((WALL, WALL_LIMITS), (FENCE, FENCE_LIMITS)):
        in_run = np.flatnonzero(sorts == sort)
        wanted = _cell_keys(members.chosen(in_run))
        # What hangs on a wall makes it no larger.
        hangs = (table.kind[members.piece[in_run]] == KIND_CODES["decor"]) & (sort == WALL)
        if sort == WALL:  # a row that holds only the wall's painted shadow makes it no higher
            bulky = wanted[~hangs & ~is_sliver[members.piece[in_run]]]
            wanted = wanted + ~is_among(wanted, bulky) * _REACH**2
        cells = distinct(wanted[~hangs])
        keys[in_run] = NO_SEGMENT
        if len(cells):
            run, x, y = cells // _REACH**2, cells // _REACH % _REACH, cells % _REACH
            columns = cut_runs(run, x, y, limits)
            cell = cells.searchsorted(wanted).clip(max=len(cells) - 1)
            in_run, cell = in_run[cells[cell] == wanted], cell[cells[cell] == wanted]
            keys[in_run] = (cells - y + columns.top)[cell]
            facts[in_run] = np.column_stack((columns.height_cells, 1 - columns.is_front))[cell]
    return keys, facts


def _cell_keys(members: Members) -> Indices:
    x, y = members.x + np.intp(_REACH // 4), members.y + np.intp(_REACH // 4)
    keys: Indices = (members.instance.astype(np.intp) * 2 * _REACH + x) * _REACH + y
    return keys


def _picture(
    spelled: Indices, table: PieceTable, sort: int, height_cells: int, shows_top: int
) -> InstancePicture:
    side = table.opaque.shape[1]
    columns, rows = (spelled[:, :2].max(axis=0) + 1).tolist()
    seen = np.zeros((rows * side, columns * side), np.int32)
    members = tuple((x, y, piece) for x, y, piece in spelled.tolist())
    for x, y, piece in members:
        seen[y * side : (y + 1) * side, x * side : (x + 1) * side][table.opaque[piece]] = piece
    foot_px = int(np.flatnonzero(seen.any(axis=1)).max(initial=-1)) + 1
    return InstancePicture(SORTS[sort], members, seen, foot_px, height_cells, bool(shows_top))
