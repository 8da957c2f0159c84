"""Pairs up the rows of two arrays, as a database joins tables."""

from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

_Indices = NDArray[np.intp]
_Key = TypeVar("_Key", bound=np.integer[Any])


def ranges(starts: _Indices, counts: _Indices) -> tuple[_Indices, _Indices]:
    """Every number of each range: which range it is in, and the number."""
    which = np.repeat(np.arange(len(counts)), counts)
    return which, (starts - np.cumsum(counts) + counts)[which] + np.arange(len(which))


def matching_pairs(left: _Indices, right: _Indices) -> tuple[_Indices, _Indices]:
    """Every i and j for which left[i] == right[j], in the order of i."""
    order = np.argsort(right, kind="stable")
    keys = right[order]
    if not len(starts := group_starts(keys)):
        return order, order
    group = keys[starts].searchsorted(left).clip(max=len(starts) - 1)
    counts = np.diff(starts, append=len(keys)).take(group) * (keys[starts].take(group) == left)
    first, second = ranges(starts.take(group), counts)
    return first, order[second]


def group_starts(keys: NDArray[np.integer[Any]]) -> _Indices:
    """Where each run of equal keys begins."""
    begins = np.ones(len(keys), np.bool_)
    begins[1:] = keys[1:] != keys[:-1]
    return np.flatnonzero(begins)


def distinct(keys: NDArray[_Key]) -> NDArray[_Key]:
    """As `np.unique`, which is slower and imports all of `numpy.ma` when first called."""
    ordered = np.sort(keys, axis=None)
    return ordered[group_starts(ordered)]


def first_of_each(keys: NDArray[np.integer[Any]]) -> tuple[_Indices, _Indices]:
    """Where each distinct key first appears, in that order, and each key's place among those."""
    order = np.argsort(keys)  # need not be stable, which would take four times as long
    starts = group_starts(keys[order])
    first = np.empty(len(keys), np.intp)
    first[order] = np.minimum.reduceat(order, starts).repeat(np.diff(starts, append=len(keys)))
    is_first = first == np.arange(len(keys))
    return np.flatnonzero(is_first), (is_first.cumsum() - 1)[first]


def is_among(keys: _Indices, others: _Indices) -> NDArray[np.bool_]:
    """As `np.isin`, which calls `np.unique`."""
    ordered = np.sort(others)
    found: NDArray[np.bool_] = ordered.searchsorted(keys) != ordered.searchsorted(keys, "right")
    return found
