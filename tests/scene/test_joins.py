"""The quick set operations give what numpy's own do."""

import numpy as np
import pytest

from forge.raster.joins import distinct, is_among


@pytest.mark.parametrize("count", [0, 1, 200])
def test_distinct_and_is_among_agree_with_numpy(count):
    random = np.random.default_rng(1)
    keys, others = random.integers(-40, 40, 100) << 40, random.integers(-30, 30, (count, 2)) << 40
    assert distinct(others).tolist() == np.unique(others).tolist()
    assert is_among(keys, others[:, 0]).tolist() == np.isin(keys, others[:, 0]).tolist()
