"""The shadow under a building's roof."""

import numpy as np

from forge.compiler.kit.pieces import is_any
from forge.compiler.scene.model import Scene, Survey
from forge.raster.arrays import Mask


def eave_cells(scene: Scene, cells: Survey) -> Mask:
    roof = is_any(cells.kind, "roof")
    shaded = np.zeros_like(roof)
    shaded[1:] = roof[:-1] & (scene.owner[1:] == scene.owner[:-1])
    # A building that is one picture has its eave painted.
    is_planned = np.array([one.record.tile is None for one in scene.buildings] + [False])
    shaded &= ~roof
    shaded[shaded] = is_planned[scene.owner[shaded]]
    return shaded
