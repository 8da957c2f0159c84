"""The shadow at the foot of a grid's walls."""

import numpy as np

from forge.compiler.kit.pieces import is_any
from forge.compiler.scene.model import Survey
from forge.raster.arrays import Mask


def wall_foot_cells(cells: Survey) -> Mask:
    upright = is_any(cells.kind, "wall", "window", "door")
    shaded = np.zeros_like(upright)
    shaded[1:] = (upright & ~cells.built)[:-1]
    return shaded & ~upright & ~cells.built
