"""Cell-sized masks as rows of 64-bit words, so that a whole cell is combined in a few steps."""

import numpy as np
from numpy.typing import NDArray

from forge.raster.arrays import Mask
from forge.raster.hashing import wide_hash

Bits = NDArray[np.uint64]  # (masks, words)


def pack_bits(masks: Mask) -> Bits:
    """`masks` has a row of pixels for each mask."""
    packed = np.zeros((len(masks), -(-masks.shape[1] // 64) * 8), np.uint8)
    packed[:, : -(-masks.shape[1] // 8)] = np.packbits(masks, axis=1)
    return packed.view("<u8")


def unpack_bits(bits: Bits, pixel_count: int) -> Mask:
    octets = np.ascontiguousarray(bits).view(np.uint8)
    return np.unpackbits(octets, axis=1, count=pixel_count).view(np.bool_)


def hash_rows(rows: Bits) -> NDArray[np.uint64]:
    """0 for a row of zeros."""
    factors = wide_hash(np.arange(rows.shape[1])) | np.uint64(1)
    mixed = rows * factors
    mixed ^= mixed >> np.uint64(31)
    mixed *= factors
    total: NDArray[np.uint64] = (mixed ^ mixed >> np.uint64(29)).sum(axis=1, dtype=np.uint64)
    return total
