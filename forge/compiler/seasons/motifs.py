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


class Motif(Struct, frozen=True):
    form: Form
    members: tuple[tuple[int, int, int], ...]  # each piece's x, y and id, from the bottom up
    painted: tuple[int, ...]  # the places in `members` that take their look from this picture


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

    def rank(first: int) -> tuple[bool, int]:
        """One whole tree comes before a clump of them, and before a part of one."""
        rows = pictures[first]
        return len(set(rows[:, 2].tolist())) < len(rows), -len(rows)

    motifs = []
    for first in sorted(pictures, key=rank):
        rows = pictures[first]
        if done.issuperset(rows[:, 2].tolist()):
            continue
        ids, places = np.unique(rows[:, 2], return_index=True)
        wanted = [
            n for n, piece in zip(places.tolist(), ids.tolist(), strict=True) if piece not in done
        ]
        done.update(ids.tolist())
        own = forms[form[members.instance[starts[first]]]]
        if wanted and own != "run" and rows[:, :2].max() < LARGEST_MOTIF:
            motifs.append(Motif(own, tuple(map(tuple, rows.tolist())), tuple(wanted)))
        else:
            motifs += [_with_neighbours(rows, place) for place in wanted]
    return motifs


def _with_neighbours(rows: Indices, place: int) -> Motif:
    near = np.flatnonzero((np.abs(rows[:, :2] - rows[place, :2]) <= 1).all(axis=1))
    chosen = rows[near] - (*rows[near, :2].min(axis=0), 0)
    return Motif("run", tuple(map(tuple, chosen.tolist())), (int(near.searchsorted(place)),))
