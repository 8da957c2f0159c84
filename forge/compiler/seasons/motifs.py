"""Chooses, for each piece that stands outdoors, one motif to be painted in: a whole tree or house.

A piece that several pictures share can have only one look in a season.
"""

from typing import Literal

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from forge.compiler.scene.instances import Indices, Members
from forge.raster.hashing import wide_hash
from forge.raster.joins import group_starts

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
    members: Members, forms: list[Form], form: NDArray[np.uint8], done: set[int]
) -> list[Motif]:
    """Enough pictures for all the pieces not yet `done`. `form` is by instance."""
    members = members.chosen(np.argsort(members.instance, kind="stable"))
    if not len(members.piece):
        return []
    starts = group_starts(members.instance)
    counts = np.diff(starts, append=len(members.piece))
    x, y = (
        axis - np.minimum.reduceat(axis, starts).repeat(counts)
        for axis in (members.x.astype(np.intp), members.y.astype(np.intp))
    )
    # By their looks alone, so that moving a house repaints nothing.
    _, firsts = np.unique(
        np.add.reduceat(wide_hash(x, y, members.piece), starts), return_index=True
    )
    spelled: Indices = np.column_stack((x, y, members.piece))
    pictures = {n: spelled[starts[n] : starts[n] + counts[n]] for n in firsts.tolist()}

    def rank(first: int) -> tuple[bool, bool, int]:
        """One whole tree or house comes before a clump of them, and before a part of one."""
        rows = pictures[first]
        repeats = len(set(rows[:, 2].tolist())) < len(rows)
        return repeats, bool(rows[:, 0].max() >= _WIDEST_HOUSE), -len(rows)

    ranked = sorted(pictures, key=rank)
    own_forms = {first: forms[form[members.instance[starts[first]]]] for first in ranked}
    best: dict[int, tuple[tuple[int, int, int], int, int]] = {}
    for order, first in enumerate(ranked):
        rows = pictures[first]
        if done.issuperset(rows[:, 2].tolist()):
            continue
        is_tiled = own_forms[first] in ("building", "run")
        for place, (piece, depth) in enumerate(
            zip(rows[:, 2].tolist(), _depths(rows), strict=True)
        ):
            # A rim's outline or cap would be a seam wherever else the piece is used.
            merit = depth // 4 * is_tiled, -order, depth
            if piece not in done and (piece not in best or merit > best[piece][0]):
                best[piece] = merit, first, place
    done.update(best)
    places: dict[int, list[int]] = {}
    for _, first, place in best.values():
        places.setdefault(first, []).append(place)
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
    above, below = ((rows == rows[place] + (0, step, 0)).all(axis=1).any() for step in (-1, 1))
    return bool(above and not below)


def _with_row_doubled(form: Form, rows: Indices, place: int) -> Motif:
    """A roof of two rows of one tile has no inner place, so it is given one."""
    y = rows[place, 1]
    upper, lower = rows[:, 1] <= y, rows[rows[:, 1] >= y] + (0, 1, 0)
    members = tuple(map(tuple, np.concatenate((rows[upper], lower)).tolist()))
    return Motif(form, members, (int(upper[:place].sum()),))


def _depths(rows: Indices) -> list[int]:
    """How far inside the picture each member lies. What is above it counts for most."""
    members = [(x, y, piece) for x, y, piece in rows.tolist()]
    cells, placed = {member[:2] for member in members}, set(members)
    return [
        8 * ((x, y - 1) in cells)
        + 4 * ((x, y + 1, piece) in placed)
        + ((x - 1, y) in cells)
        + ((x + 1, y) in cells)
        + ((x, y + 2) in cells)
        for x, y, piece in members
    ]


def _with_neighbours(rows: Indices, place: int) -> Motif:
    near = np.flatnonzero((np.abs(rows[:, :2] - rows[place, :2]) <= 1).all(axis=1))
    chosen = rows[near] - (*rows[near, :2].min(axis=0), 0)
    return Motif("run", tuple(map(tuple, chosen.tolist())), (int(near.searchsorted(place)),))
