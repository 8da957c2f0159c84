"""Works out each cell's kind from the pieces that stand on it."""

import numpy as np

from forge.compiler.kit.pieces import KIND_CODES, PieceTable, is_any
from forge.compiler.scene.model import NO_BUILDING, Scene, Survey


def survey(scene: Scene, table: PieceTable, with_parts: bool = True) -> Survey:
    kind = np.zeros(scene.owner.shape, np.uint8)
    deciding = np.zeros(scene.owner.shape, np.int32)
    for layer in scene.layers:
        if with_parts or not layer.parts:
            top = table.kind.take(layer.rows)
            if top.any():
                decor = top == KIND_CODES["decor"]
                decides = (top != 0) & (~decor | is_any(kind, None, "ground", "decor"))
                np.copyto(kind, top, where=decides)
                np.copyto(deciding, layer.rows, where=decides)
    return Survey(kind, deciding, scene.owner != NO_BUILDING)
