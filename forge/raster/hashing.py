"""Randomness from a 32-bit hash, so that every platform and every player sees the same."""

from typing import Any, TypeVar, cast
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

Hashes = NDArray[np.uint32]
_Bits = TypeVar("_Bits", int, Hashes)

_MASK = 0xFFFFFFFF


def scramble(bits: _Bits, middle_shift: int = 15) -> _Bits:
    """Mixes one 32-bit number, or each of an array. Another shift gives another hash."""
    mixed: Any = bits  # numpy's stubs lose the unsigned type in arithmetic with plain numbers
    mixed = ((mixed ^ mixed >> 16) * 0x7FEB352D) & _MASK
    mixed = ((mixed ^ mixed >> middle_shift) * 0x846CA68B) & _MASK
    return cast(_Bits, mixed ^ mixed >> 16)


def hash32(*words: int) -> int:
    state = 0x9E3779B9
    for word in words:
        state = scramble((state + word) & _MASK)
    return state


def chance(*words: int) -> float:
    """From 0 up to, but not including, 1."""
    return hash32(*words) / 2**32


def cell_hash(name: str, x: NDArray[np.integer[Any]], y: NDArray[np.integer[Any]]) -> Hashes:
    """A number for each cell, unrelated to its neighbours' and to those of any other name."""
    return seeded_hash(np.uint32(name_seed(name)), x, y)


def name_seed(name: str) -> int:
    return crc32(name.encode())


def seeded_hash(
    seed: np.uint32 | Hashes, x: NDArray[np.integer[Any]], y: NDArray[np.integer[Any]]
) -> Hashes:
    across = x.astype(np.uint32) * np.uint32(0x9E3779B1) + seed
    both: Hashes = across ^ y.astype(np.uint32) * np.uint32(0x85EBCA77)
    return scramble(both)


def wide_hash(*columns: NDArray[np.integer[Any] | np.bool_]) -> NDArray[np.uint64]:
    """64 bits for each row, enough to tell millions apart. Sums of them tell sets apart."""
    state = np.full(np.shape(columns[0]), 0x9E3779B97F4A7C15, np.uint64)
    for column in columns:
        state += column.astype(np.uint64)
        state *= np.uint64(0xBF58476D1CE4E5B9)
        state ^= state >> np.uint64(29)
    state *= np.uint64(0x94D049BB133111EB)
    state ^= state >> np.uint64(32)
    return state
