"""The band on the ground east of each row of each building."""

import numpy as np

from forge.compiler.kit.pieces import KIND_CODES, PieceTable
from forge.compiler.scene.model import Scene, Survey
from forge.raster.arrays import Mask


def band_cells(scene: Scene, cells: Survey, table: PieceTable) -> Mask:
    casting = [building for building in scene.buildings if building.record.band]
    ends = np.concatenate([np.zeros((0, 2), np.intp), *(one.plan.row_ends for one in casting)])
    corners = np.array([one.record.at for one in casting], np.intp).reshape(-1, 2)
    xs, ys = (ends + corners.repeat([len(one.plan.row_ends) for one in casting], axis=0)).T
    casts = xs + 1 < scene.size[0]
    for layer in scene.layers:
        if layer.parts:
            casts &= ~table.stops_band[layer.rows[ys, xs]]
    shaded = np.zeros_like(cells.built)
    shaded[ys[casts], xs[casts] + 1] = True
    shaded &= (cells.kind == KIND_CODES["ground"]) & ~cells.built
    return shaded
