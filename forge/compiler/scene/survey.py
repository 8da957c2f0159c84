"""Works out each cell's kind from the pieces that stand on it."""

import numpy as np

from forge.compiler.kit.pieces import KIND_CODES, PieceTable, is_any
from forge.compiler.scene.model import NO_BUILDING, Scene, Survey, filled_cells


def survey(scene: Scene, table: PieceTable, with_parts: bool = True) -> Survey:
    kind = np.zeros(scene.owner.size, np.uint8)
    deciding = np.zeros(scene.owner.size, np.int32)
    if scene.ground:  # all of the lowest layer decides
        kind = table.kind.take(scene.ground[0].ravel())
        deciding = scene.ground[0].ravel() * (kind != 0)
    upper = (one for one in scene.filled if with_parts or not scene.layers[one.depth].parts)
    ground = map(filled_cells, scene.layers[1 : len(scene.ground)])
    for cells, ids in (*ground, *((one.cells, one.pieces) for one in upper)):
        top = table.kind.take(ids)
        covers = (top != KIND_CODES["decor"]) | is_any(kind.take(cells), None, "ground", "decor")
        decides = np.flatnonzero((top != 0) & covers)
        kind[cells[decides]], deciding[cells[decides]] = top[decides], ids[decides]
    shape = scene.owner.shape
    return Survey(kind.reshape(shape), deciding.reshape(shape), scene.owner != NO_BUILDING)
