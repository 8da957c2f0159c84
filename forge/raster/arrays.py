"""The array types that every package shares."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[np.uint8]  # (height, width, 4), straight alpha
# Not NDArray, whose element type msgspec cannot see from numpy 2.5 on.
Rows = np.ndarray[tuple[Any, ...], np.dtype[np.int32]]  # (height, width) of tile ids
Mask = np.ndarray[tuple[Any, ...], np.dtype[np.bool_]]  # the same shape; 0s and 1s in town.json
