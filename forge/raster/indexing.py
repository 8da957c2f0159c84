"""Numbers the colours of a picture."""

from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from forge.raster.joins import distinct

_Value = TypeVar("_Value", bound=np.unsignedinteger[Any])

_FEW = 2**13
_SAMPLE_STEP = 23
_SLOT_BITS = 16
_SPREAD = np.uint64(0x9E3779B97F4A7C15)
_AT_ONCE = 2**18  # each step makes a second thread wait for the interpreter, so they are long


def index_values(values: NDArray[_Value]) -> tuple[NDArray[_Value], NDArray[Any]]:
    """The distinct values in order, and each one's place among them in as few bytes as will do."""
    flat = values.ravel()
    if len(flat) < _FEW:
        found = distinct(flat)
        return found, found.searchsorted(values).astype(_narrowest(len(found)))
    # A table of guesses from a sample is several times quicker than sorting and searching all.
    common = distinct(flat[::_SAMPLE_STEP])
    guesses = np.zeros(1 << _SLOT_BITS, np.intp)
    guesses[_slots(common)] = np.arange(len(common))
    places, missed = np.empty(len(flat), _narrowest(len(common))), [np.zeros(0, np.intp)]
    for start in range(0, len(flat), _AT_ONCE):
        some = flat[start : start + _AT_ONCE]
        places[start : start + _AT_ONCE] = guessed = guesses.take(_slots(some))
        missed.append(np.flatnonzero(common.take(guessed) != some) + start)
    rare = np.concatenate(missed)
    found = distinct(np.concatenate((common, flat[rare])))
    if len(found) > len(common):
        places = found.searchsorted(common).astype(_narrowest(len(found))).take(places)
    places[rare] = found.searchsorted(flat[rare])
    return found, places.reshape(values.shape)


def _narrowest(count: int) -> np.dtype[Any]:
    return np.min_scalar_type(max(count - 1, 0))


def _slots(values: NDArray[Any]) -> NDArray[np.int64]:
    if values.itemsize * 8 <= _SLOT_BITS:
        return values.astype(np.int64)
    slots: NDArray[np.uint64] = values * _SPREAD
    slots >>= np.uint64(64 - _SLOT_BITS)
    return slots.view(np.int64)
