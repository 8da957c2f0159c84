"""Numbers the colours of a picture."""

from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from forge.raster.joins import distinct

_Value = TypeVar("_Value", bound=np.unsignedinteger[Any])

_SLOT_BITS = 16
_SPREAD = np.uint64(0x9E3779B97F4A7C15)
_AT_ONCE = 2**15  # few enough to stay in the processor's cache


def index_values(values: NDArray[_Value]) -> tuple[NDArray[_Value], NDArray[Any]]:
    """The distinct values in order, and each one's place among them in as few bytes as will do."""
    flat = values.ravel()
    found = distinct(flat[np.append(True, flat[1:] != flat[:-1])[: len(flat)]])
    places = np.empty(len(flat), np.min_scalar_type(max(len(found) - 1, 0)))
    # A search for every pixel would take several times as long as this table of guesses.
    guesses = np.zeros(1 << _SLOT_BITS, places.dtype)
    guesses[_slots(found)] = np.arange(len(found))
    is_sure = np.array_equal(guesses[_slots(found)], np.arange(len(found)))
    for start in range(0, len(flat), _AT_ONCE):
        some, own = flat[start : start + _AT_ONCE], places[start : start + _AT_ONCE]
        guesses.take(_slots(some), out=own, mode="wrap")
        if not is_sure:
            wrong = np.flatnonzero(found.take(own) != some)
            own[wrong] = found.searchsorted(some[wrong])
    return found, places.reshape(values.shape)


def _slots(values: NDArray[Any]) -> NDArray[np.int64]:
    if values.itemsize * 8 <= _SLOT_BITS:
        return values.astype(np.int64)
    slots: NDArray[np.uint64] = values * _SPREAD
    slots >>= np.uint64(64 - _SLOT_BITS)
    return slots.view(np.int64)
