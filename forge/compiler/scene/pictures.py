"""The instances' pictures and foot lines. Instances that are alike share one picture."""

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from forge.bundle.baked_light import Sort
from forge.compiler.kit.pieces import KIND_CODES, PieceTable
from forge.compiler.scene.instances import FENCE, SORTS, WALL, Indices, Instances, Members
from forge.compiler.scene.runs import FENCE_LIMITS, WALL_LIMITS, cut_runs
from forge.diagnostics import Refusal
from forge.raster.arrays import Mask
from forge.raster.hashing import wide_hash
from forge.raster.joins import distinct, first_of_each, group_starts, is_among, ranges
from forge.raster.stacks import ranked
from forge.raster.tiling import join_cells

NO_SEGMENT = -1
MAX_BODY_PX = 4096
_SLIVER = 6  # a piece with less than a sixth of its pixels opaque
_REACH = 1 << 14  # more than any coordinate, on the map or beside it

_Cells = NDArray[np.int16]


class Spelling(Struct, frozen=True):
    """What a picture is made of."""

    members: bytes  # each piece's x, y and id, from the bottom up
    sort: int
    height_cells: int
    shows_top: int


class InstancePicture(Struct, frozen=True, eq=False):
    spelling: Spelling
    sort: Sort
    members: tuple[tuple[int, int, int], ...]  # each piece's x, y and id, from the bottom up
    pieces: frozenset[int]
    opaque: Mask
    foot_px: int  # the row below its lowest opaque one
    height_cells: int = 0  # of a run
    shows_top: bool = False  # a cell of a run that goes on to the south


class Segments(Struct, frozen=True, eq=False):
    """Where pictures stand. A building or prop is one segment, and a run has one a column."""

    pictures: list[InstancePicture]
    picture: Indices
    instance: Indices
    name: NDArray[np.uint64]  # a hash of where it and its instance are, which other edits leave be
    x: Indices  # the picture's top left cell
    y: Indices
    members: Members  # those that the pictures are made of, in the instances' order
    of_member: Indices  # each one's segment

    def chosen(self, which: Mask) -> "Segments":
        kept, shown = np.flatnonzero(which), np.flatnonzero(which.take(self.of_member))
        pictures, picture = ranked(self.picture[kept], len(self.pictures))
        return Segments(
            [self.pictures[number] for number in pictures.tolist()],
            picture,
            self.instance[kept],
            self.name[kept],
            self.x[kept],
            self.y[kept],
            self.members.chosen(shown),
            kept.searchsorted(self.of_member[shown]),
        )


def place_pictures(instances: Instances, table: PieceTable) -> Segments:
    members, (keys, in_runs, facts) = instances.members, _segment_keys(instances, table)
    if not (kept := keys != NO_SEGMENT).all():
        members, keys, in_runs = members.chosen(kept), keys[kept], (kept.cumsum() - 1)[in_runs]
    order = np.argsort(keys, kind="stable")
    starts = group_starts(keys[order])
    counts = np.diff(starts, append=len(order))
    of_member = np.empty(len(keys), np.intp)
    of_member[order] = np.arange(len(starts)).repeat(counts)
    x, y, piece = members.x.take(order), members.y.take(order), members.piece.take(order)
    left, top = np.minimum.reduceat(x, starts), np.minimum.reduceat(y, starts)
    dx, dy = x - left.repeat(counts), y - top.repeat(counts)
    _refuse_huge_bodies(np.maximum(dx, dy), x, y, len(table.opaque[0]))
    instance = members.instance[order[starts]].astype(np.intp)
    described = np.zeros((3, len(starts)), np.intp)
    described[0], described[1:, of_member[in_runs]] = instances.sort[instance], facts
    place = np.arange(len(order)) - starts.repeat(counts)
    digests = wide_hash(piece, (place * _REACH + dx) * _REACH + dy)
    firsts, picture = first_of_each(np.add.reduceat(digests, starts) + wide_hash(*described))
    _, used = ranges(starts[firsts], counts[firsts])
    spelled = np.column_stack((dx[used], dy[used], piece[used])).astype(np.int32)
    ends = counts[firsts].cumsum().tolist()
    pictures = [
        table.once(picture_of, Spelling(spelled[start:end].tobytes(), *own))
        for start, end, own in zip([0, *ends], ends, described[:, firsts].T.tolist(), strict=False)
    ]
    name = wide_hash(instances.home[instance], described[0], left, top)
    corners = left.astype(np.intp), top.astype(np.intp)
    return Segments(pictures, picture, instance, name, *corners, members, of_member)


def _refuse_huge_bodies(furthest: _Cells, x: _Cells, y: _Cells, side: int) -> None:
    if (span := (int(furthest.max(initial=0)) + 1) * side) > MAX_BODY_PX:
        cell = [int(x[furthest.argmax()]), int(y[furthest.argmax()])]
        message = f"what stands at {cell} is {span:,} pixels across"
        hint = f"a body has at most {MAX_BODY_PX:,} a side: make it several buildings"
        raise Refusal("too-large", message, hint)


def _segment_keys(instances: Instances, table: PieceTable) -> tuple[Indices, Indices, Indices]:
    """For each member, a number that its segment shares.

    Also the members of runs, and for each of those its height and whether it shows its top.
    """
    members = instances.members
    keys = members.instance * np.intp(2 * _REACH**2)
    in_runs, facts = [np.zeros(0, np.intp)], [np.zeros((2, 0), np.intp)]
    sorts = instances.sort.take(members.instance)
    for sort, limits in ((WALL, WALL_LIMITS), (FENCE, FENCE_LIMITS)):
        in_run = np.flatnonzero(sorts == sort)
        wanted = _cell_keys(members.chosen(in_run))
        # What hangs on a wall makes it no larger.
        hangs = (table.kind[members.piece[in_run]] == KIND_CODES["decor"]) & (sort == WALL)
        if sort == WALL:  # a row that holds only the wall's painted shadow makes it no higher
            bulky = wanted[~hangs & ~table.once(_slivers)[members.piece[in_run]]]
            wanted = wanted + ~is_among(wanted, bulky) * _REACH**2
        cells = distinct(wanted[~hangs])
        keys[in_run] = NO_SEGMENT
        if len(cells):
            run, x, y = cells // _REACH**2, cells // _REACH % _REACH, cells % _REACH
            columns = cut_runs(run, x, y, limits)
            cell = cells.searchsorted(wanted).clip(max=len(cells) - 1)
            in_run, cell = in_run[cells[cell] == wanted], cell[cells[cell] == wanted]
            keys[in_run] = (cells - y + columns.top)[cell]
            in_runs.append(in_run)
            facts.append(np.array((columns.height_cells[cell], 1 - columns.is_front[cell])))
    return keys, np.concatenate(in_runs), np.concatenate(facts, axis=1)


def _slivers(table: PieceTable) -> Mask:
    slivers: Mask = table.opaque.sum(axis=(1, 2)) * _SLIVER < table.opaque[0].size
    return slivers


def _cell_keys(members: Members) -> Indices:
    x, y = members.x + np.intp(_REACH // 4), members.y + np.intp(_REACH // 4)
    keys: Indices = (members.instance.astype(np.intp) * 2 * _REACH + x) * _REACH + y
    return keys


def picture_of(spelling: Spelling, table: PieceTable) -> InstancePicture:
    side = table.opaque.shape[1]
    xs, ys, pieces = np.frombuffer(spelling.members, np.int32).reshape(-1, 3).T.tolist()
    members = tuple(zip(xs, ys, pieces, strict=True))
    cells = np.zeros((max(ys) + 1, max(xs) + 1, side, side), np.bool_)
    for x, y, piece in members:
        cells[y, x] |= table.opaque[piece]
    opaque = join_cells(cells.reshape(-1, side * side), max(xs) + 1, side)
    foot_px = int(np.flatnonzero(opaque.any(axis=1)).max(initial=-1)) + 1
    run = spelling.height_cells, bool(spelling.shows_top)
    sort = SORTS[spelling.sort]
    return InstancePicture(spelling, sort, members, frozenset(pieces), opaque, foot_px, *run)
