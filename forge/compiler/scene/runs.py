"""Cuts runs of wall and fence into columns, and works out how high each is."""

import numpy as np
from msgspec import Struct

from forge.compiler.scene.instances import Indices

_LEAST_STRETCH = 4  # cells from west to east that make a wall's face, however tall it is


class RunLimits(Struct, frozen=True):
    pillar: int  # a column of up to so many cells is all front, whatever lies beside it
    highest: int
    mass: int  # the height of a run that is thicker than `highest`


WALL_LIMITS, FENCE_LIMITS = RunLimits(3, 6, 2), RunLimits(1, 2, 2)


class Columns(Struct, frozen=True):
    """A value for each cell of the runs."""

    top: Indices  # the row at which its segment begins
    height_cells: Indices
    is_front: Indices  # 0 where the run goes on to the south, so that its top is seen


def cut_runs(run: Indices, x: Indices, y: Indices, limits: RunLimits) -> Columns:
    """The cells are distinct, and sorted by run, then x, then y.

    A run from west to east shows its front, and is as high as its column of cells. A run from
    north to south shows its top, cell by cell, and ends in a front as high as the rest of it.
    """
    column, length = _stretches(run, x, y)
    by_row = np.lexsort((x, y, run))
    width = np.empty_like(length)
    width[by_row] = _stretches(run[by_row], y[by_row], x[by_row])[1]
    starts = np.flatnonzero(np.diff(column, prepend=-1))
    above_foot = length - 1 - (np.arange(len(y)) - starts[column])
    is_narrow = width < np.minimum(length, _LEAST_STRETCH)
    faced = np.minimum.reduceat(np.where(is_narrow, above_foot, length), starts)
    lengths = length[starts]
    # Too thick to be all front, it is a mass seen from above, such as the rock round a cave.
    is_mass = np.isin(run[starts], run[starts][faced > limits.highest])
    # An end that stands free is as high as the run's tallest face.
    tallest = np.zeros(int(run.max()) + 1, np.intp)
    np.maximum.at(tallest, run[starts], faced * (faced == lengths))
    faced = np.where(faced > 0, faced, np.minimum(tallest[run[starts]], lengths))
    heights = np.where(lengths <= limits.pillar, lengths, faced).clip(1, limits.highest)
    height = np.where(is_mass, np.minimum(lengths, limits.mass), heights)[column]
    is_front = above_foot < height
    return Columns(np.where(is_front, y + above_foot - height + 1, y), height, is_front * 1)


def _stretches(run: Indices, line: Indices, along: Indices) -> tuple[Indices, Indices]:
    """Each cell's unbroken stretch along its line, and the length of that."""
    goes_on = (np.diff(run) == 0) & (np.diff(line) == 0) & (np.diff(along) == 1)
    stretch = np.concatenate(([0], np.cumsum(~goes_on)))
    return stretch, np.bincount(stretch)[stretch]
