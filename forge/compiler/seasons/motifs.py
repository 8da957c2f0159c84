"""Chooses, for each piece that stands outdoors, one motif to be painted in: a whole tree or house.

A piece that several pictures share can have only one look in a season.
"""

from typing import Literal

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from forge.compiler.recent import Recent
from forge.compiler.scene.instances import Indices, Members
from forge.raster.hashing import wide_hash
from forge.raster.joins import group_starts, is_among, ranges

# A house is a building by the look of it. Of what is loose, nothing at all is known.
Form = Literal["building", "house", "thing", "run", "decor", "loose"]
LARGEST_MOTIF = 32  # cells a side; of more, each piece is seen with its neighbours alone
_WIDEST_HOUSE = 10  # cells; more is likely a terrace of several


class Motif(Struct, frozen=True):
    form: Form
    members: tuple[tuple[int, int, int], ...]  # each piece's x, y and id, from the bottom up
    painted: tuple[int, ...]  # the places in `members` that take their look from this picture
    is_mounted: bool = False  # on a house, so only winter touches it


def choose_motifs(
    members: Members, forms: list[Form], form: NDArray[np.uint8], done: set[int], recent: Recent
) -> list[Motif]:
    """Enough pictures for all the pieces not yet `done`. `form` is by instance."""
    if not len(members.piece):
        return []
    order = np.argsort(members.instance, kind="stable")
    starts = group_starts(members.instance.take(order))
    counts = np.diff(starts, append=len(order))
    x, y = (
        axis - np.minimum.reduceat(axis, starts).repeat(counts)
        for axis in (members.x.take(order), members.y.take(order))
    )
    piece = members.piece.take(order)
    # By their looks alone, so that moving a house repaints nothing.
    _, firsts = np.unique(np.add.reduceat(wide_hash(x, y, piece), starts), return_index=True)
    _, used = ranges(starts[firsts], counts[firsts])
    motifs = recent.call(
        _motifs_among,
        np.column_stack((x[used], y[used], piece[used])).astype(np.int32).tobytes(),
        tuple(counts[firsts].tolist()),
        tuple(forms[n] for n in form[members.instance[order[starts[firsts]]]].tolist()),
        frozenset(done.intersection(np.flatnonzero(np.bincount(piece[used])).tolist())),
    )
    done.update(motif.members[place][2] for motif in motifs for place in motif.painted)
    return motifs


def _motifs_among(
    spelled: bytes, counts: tuple[int, ...], own_forms: tuple[Form, ...], done: frozenset[int]
) -> list[Motif]:
    """`spelled` has the x, y and id of the pieces of each distinct picture in turn."""
    every = np.frombuffer(spelled, np.int32).reshape(-1, 3).astype(np.intp)
    pictures = dict(enumerate(np.split(every, np.cumsum(counts)[:-1])))

    def rank(first: int) -> tuple[bool, bool, int]:
        """One whole tree or house comes before a clump of them, and before a part of one."""
        rows = pictures[first]
        repeats = len(set(rows[:, 2].tolist())) < len(rows)
        return repeats, bool(rows[:, 0].max() >= _WIDEST_HOUSE), -len(rows)

    ranked = sorted(pictures, key=rank)
    is_tiled = [own_forms[first] in ("building", "run") for first in ranked]
    places: dict[int, list[int]] = {}
    for piece, order, place in _best_places([pictures[first] for first in ranked], is_tiled):
        if piece not in done:
            places.setdefault(ranked[order], []).append(place)
    motifs = []
    for first, wanted in places.items():
        rows, own = pictures[first], own_forms[first]
        if own == "run" or rows[:, :2].max() >= LARGEST_MOTIF:
            motifs += [_with_neighbours(rows, place) for place in wanted]
            continue
        stacked = [
            place for place in wanted if own in ("building", "house") and _tops_itself(rows, place)
        ]
        motifs += [_with_row_doubled(own, rows, place) for place in stacked]
        if rest := tuple(sorted(set(wanted) - set(stacked))):
            motifs.append(Motif(own, tuple(map(tuple, rows.tolist())), rest))
    return motifs


def _tops_itself(rows: Indices, place: int) -> bool:
    """Whether the piece lies above this place of it, and not below."""
    x, y, piece = rows[place].tolist()
    column = rows[(rows[:, 0] == x) & (rows[:, 2] == piece), 1].tolist()
    return y - 1 in column and y + 1 not in column


def _with_row_doubled(form: Form, rows: Indices, place: int) -> Motif:
    """A roof of two rows of one tile has no inner place, so it is given one."""
    y = rows[place, 1]
    upper, lower = rows[:, 1] <= y, rows[rows[:, 1] >= y] + (0, 1, 0)
    members = tuple(map(tuple, np.concatenate((rows[upper], lower)).tolist()))
    return Motif(form, members, (int(upper[:place].sum()),))


def _best_places(pictures: list[Indices], is_tiled: list[bool]) -> list[list[int]]:
    """Each piece, as they first appear, with the picture and the place in it to be painted at."""
    counts = [len(rows) for rows in pictures]
    order = np.arange(len(pictures)).repeat(counts)
    x, y, piece = np.concatenate(pictures).T
    depth = _depths(order, x, y, piece)
    # A rim's outline or cap would be a seam wherever else the piece is used.
    by_merit = np.lexsort((-depth, order, -(depth // 4) * np.array(is_tiled)[order], piece))
    starts = group_starts(piece[by_merit])
    best = by_merit[starts][np.minimum.reduceat(by_merit, starts).argsort(kind="stable")]
    place = best - group_starts(order)[order[best]]
    chosen: list[list[int]] = np.column_stack((piece[best], order[best], place)).tolist()
    return chosen


def _depths(picture: Indices, x: Indices, y: Indices, piece: Indices) -> Indices:
    """How far inside its picture each member lies. What is above it counts for most."""
    row, pieces = int(x.max()) + 2, int(piece.max()) + 1
    cell = (picture * (int(y.max()) + 3) + y) * row + x  # with room between rows and pictures
    above, left, right, far_below = is_among(cell + np.array([[-row], [-1], [1], [2 * row]]), cell)
    repeats = is_among((cell + row) * pieces + piece, cell * pieces + piece)
    depths: Indices = 8 * above + 4 * repeats + left + right + far_below
    return depths


def _with_neighbours(rows: Indices, place: int) -> Motif:
    near = np.flatnonzero((np.abs(rows[:, :2] - rows[place, :2]) <= 1).all(axis=1))
    chosen = rows[near] - (*rows[near, :2].min(axis=0), 0)
    return Motif("run", tuple(map(tuple, chosen.tolist())), (int(near.searchsorted(place)),))
