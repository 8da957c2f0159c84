"""A legend's brushes as tables, so that all the cells of a map are painted in a few steps."""

from itertools import accumulate, takewhile

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from forge.compiler.kit.brushes import FLOOR_KINDS, Brush
from forge.compiler.kit.model import Stack
from forge.compiler.scene.instances import Indices
from forge.raster.arrays import Mask, Rows
from forge.raster.hashing import name_seed

GROUND, OBJECTS, BUILDINGS, OVERHEAD = range(4)  # the stacks of layers


class Aim(Struct, frozen=True):
    """Where a part of a brush goes."""

    mark: str
    dx: int
    dy: int
    onto: int  # a stack of layers


class Parts(Struct, frozen=True, eq=False):
    """Those of a tier's brushes that have one aim."""

    brushes: Indices
    first: Indices  # for each, where its part's pieces begin in the tier's `ids`


class Tier(Struct, frozen=True, eq=False):
    """The brushes at one height in a legend's stacks. Each column has a value for each."""

    stacks: Indices
    brushes: list[Brush]
    neighbours: Indices  # how many choose its look: 0, 4 or 8
    first_look: Indices  # in `look_by_mask`
    look_by_mask: Indices
    varies: Mask
    seed: NDArray[np.uint32]
    first_variant: Indices  # in `weights_up_to`, which runs on from brush to brush
    weights_up_to: NDArray[np.int64]  # begins with 0
    frames: Indices
    phase: Indices  # (2, brush)
    parts: dict[Aim, Parts]
    ids: Rows  # each part's pieces, by look and frame


def tiers_of(stacks: list[Stack], in_building: bool) -> list[Tier]:
    """From the bottom up."""
    heights = range(max(map(len, stacks), default=0))
    return [_tier(stacks, height, in_building) for height in heights]


def _tier(stacks: list[Stack], height: int, in_building: bool) -> Tier:
    numbers = [number for number, stack in enumerate(stacks) if len(stack) > height]
    brushes = [stacks[number][height] for number in numbers]
    ids, count = [], 0
    aimed: dict[Aim, list[tuple[int, int]]] = {}
    for place, (number, brush) in enumerate(zip(numbers, brushes, strict=True)):
        floor = len(list(takewhile(lambda one: one.kind in FLOOR_KINDS, stacks[number])))
        own = BUILDINGS if in_building else GROUND if height < floor else OBJECTS
        for part in brush.parts:
            onto = OVERHEAD if part.mark == "^" else OBJECTS if part.mark == "_" else own
            aimed.setdefault(Aim(part.mark, part.dx, part.dy, onto), []).append((place, count))
            ids.append(part.ids.ravel())
            count += part.ids.size
    choices = [brush.choice for brush in brushes]
    return Tier(
        np.array(numbers),
        brushes,
        np.array([8 if one.edges == "block" else 4 if one.edges else 0 for one in choices]),
        np.array([0, *accumulate(len(one.look_by_mask) for one in choices)]),
        np.concatenate([one.look_by_mask for one in choices]),
        np.array([len(one.weights) > 1 for one in choices]),
        np.array([name_seed(brush.tile) for brush in brushes], np.uint32),
        np.array([0, *accumulate(len(one.weights) for one in choices)]),
        np.array([0, *accumulate(weight for one in choices for weight in one.weights)], np.int64),
        np.array([brush.parts[0].ids.shape[1] for brush in brushes]),
        np.array([brush.phase for brush in brushes]).T,
        {aim: Parts(*np.array(pairs).T) for aim, pairs in aimed.items()},
        np.concatenate(ids),
    )
