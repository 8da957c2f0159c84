"""Cell-sized masks as rows of 64-bit words, so that a whole cell is combined in a few steps."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from forge.raster.arrays import Mask
from forge.raster.hashing import wide_hash

Bits = NDArray[np.uint64]  # (masks, words)

_WORDS_AT_ONCE = 2**14  # few enough to stay in the processor's cache


def pack_bits(masks: Mask) -> Bits:
    """`masks` has a row of pixels for each mask."""
    packed = np.zeros((len(masks), -(-masks.shape[1] // 64) * 8), np.uint8)
    packed[:, : -(-masks.shape[1] // 8)] = np.packbits(masks, axis=1)
    return packed.view("<u8")


def unpack_bits(bits: Bits, pixel_count: int) -> Mask:
    octets = np.ascontiguousarray(bits).view(np.uint8)
    return np.unpackbits(octets, axis=1, count=pixel_count).view(np.bool_)


@cache
def _factors(count: int) -> NDArray[np.uint64]:
    return wide_hash(np.arange(count)) | np.uint64(1)


def hash_rows(rows: Bits) -> NDArray[np.uint64]:
    """0 for a row of zeros."""
    factors = _factors(rows.shape[1])
    totals = np.empty(len(rows), np.uint64)
    for start in range(0, len(rows), count := max(_WORDS_AT_ONCE // len(factors), 1)):
        mixed = rows[start : start + count] * factors
        mixed ^= mixed >> np.uint64(31)
        mixed *= factors
        mixed ^= mixed >> np.uint64(29)
        np.einsum("ij->i", mixed, out=totals[start : start + count])  # quicker than sum
    return totals
