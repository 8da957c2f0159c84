"""What stands on a map, as wholes: each building, prop, and run of wall or fence.

A large map has a hundred thousand, so they are held as columns and not as objects.
"""

from typing import get_args

import numpy as np
from msgspec import Struct
from msgspec.structs import replace
from numpy.typing import NDArray

from forge.bundle.baked_light import Sort
from forge.bundle.model import Cell

Indices = NDArray[np.intp]

# A fence is any prop that joins its neighbours, so a hedge is one too.
SORTS: tuple[Sort, ...] = get_args(Sort)
BUILDING, PROP, WALL, FENCE = range(len(SORTS))

NO_INSTANCE = -1
OFF_MAP = -1


class Members(Struct, frozen=True):
    """The pieces that belong to instances, from the bottom up within each cell."""

    instance: NDArray[np.int32]
    piece: NDArray[np.int32]
    x: NDArray[np.int16]
    y: NDArray[np.int16]
    layer: NDArray[np.int16]  # OFF_MAP for art that the map's edge cuts off

    def chosen(self, which: NDArray[np.bool_] | Indices) -> "Members":
        if which.dtype == np.bool_ and which.all():
            return self
        places = np.flatnonzero(which) if which.dtype == np.bool_ else which  # once for all five
        return Members(*(getattr(self, column).take(places) for column in self.__struct_fields__))


class Instances(Struct, frozen=True):
    sort: NDArray[np.uint8]  # places in SORTS
    home: NDArray[np.int32]  # as y * width + x: a prop's character, or else any cell of it
    members: Members

    def topmost_at(self, cell: Cell) -> int:
        members = self.members
        here = np.flatnonzero((members.x == cell[0]) & (members.y == cell[1]))
        if not len(here):
            return NO_INSTANCE
        return int(members.instance[here[members.layer[here].argmax()]])

    def and_also(self, more: "Instances") -> "Instances":
        renumbered = replace(more.members, instance=more.members.instance + len(self.sort))
        members = join_members([self.members, renumbered])
        return Instances(
            np.concatenate((self.sort, more.sort)),
            np.concatenate((self.home, more.home)),
            members.chosen(np.argsort(members.layer, kind="stable")),
        )


def join_members(batches: list[Members]) -> Members:
    types = np.int32, np.int32, np.int16, np.int16, np.int16
    columns = (
        np.concatenate([np.zeros(0, kind), *(getattr(one, name) for one in batches)], dtype=kind)
        for name, kind in zip(Members.__struct_fields__, types, strict=True)
    )
    return Members(*columns)
