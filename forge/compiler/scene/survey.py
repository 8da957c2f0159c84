"""Works out each cell's kind from the pieces that stand on it."""

import numpy as np

from forge.compiler.kit.pieces import KIND_CODES, PieceTable, is_any
from forge.compiler.scene.model import NO_BUILDING, Scene, Survey, filled_cells


def survey(scene: Scene, table: PieceTable, with_parts: bool = True) -> Survey:
    kind = np.zeros(scene.owner.size, np.uint8)
    deciding = np.zeros(scene.owner.size, np.int32)
    for layer in (layer for layer in scene.layers if with_parts or not layer.parts):
        if not deciding.any():  # the lowest layer is usually full, and all of it decides
            kind = table.kind.take(layer.rows.ravel())
            deciding = layer.rows.ravel() * (kind != 0)
            continue
        cells, ids = filled_cells(layer)
        top = table.kind.take(ids)
        covers = (top != KIND_CODES["decor"]) | is_any(kind.take(cells), None, "ground", "decor")
        decides = np.flatnonzero((top != 0) & covers)
        kind[cells[decides]], deciding[cells[decides]] = top[decides], ids[decides]
    shape = scene.owner.shape
    return Survey(kind.reshape(shape), deciding.reshape(shape), scene.owner != NO_BUILDING)
