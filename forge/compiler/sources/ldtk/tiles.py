"""Puts art that LDtk places by the pixel on the map's cells."""

import numpy as np
from numpy.typing import NDArray

from forge.compiler.recipe.tiled import TileKind
from forge.compiler.sources.drawn.model import FLIP_X, FLIP_Y, NO_TINT, DrawnLayer, DrawnTile
from forge.compiler.sources.ldtk.document import LdtkLayer, LdtkLayerDef
from forge.compiler.sources.ldtk.tilesets import LdtkTileset
from forge.diagnostics import Refusal

_FLIPS = (0, FLIP_X, FLIP_Y, FLIP_X | FLIP_Y)


def tile_layer(
    layer: LdtkLayer,
    definition: LdtkLayerDef,
    kind: TileKind | None,
    tileset: LdtkTileset,
    side: int,
    level_name: str,
) -> DrawnLayer:
    placed = layer.auto_layer_tiles + layer.grid_tiles
    rows = [(*t.px, *t.src, t.f, int(t.a * layer.opacity * 255 + 0.5)) for t in placed]
    table, size = np.array(rows, np.int64), tileset.source.tile_grid_size
    spare = layer.grid_size - size if layer.type == "Tiles" else 0
    left = table[:, 0] + layer.offset_x + int(spare * definition.tile_pivot_x)
    top = table[:, 1] + layer.offset_y + int(spare * definition.tile_pivot_y)
    # A tile's cell holds the middle of its bottom left part, or of all of a small tile.
    inset = min(size, side) // 2
    xs, ys = (left + inset) // side, (top + size - max(inset, 1)) // side
    table[:, 0], table[:, 1] = left - xs * side, top + size - (ys + 1) * side
    distinct, indices = _distinct_rows(table)
    tiles = []
    for index, (dx, dy, x, y, flip, alpha) in enumerate(distinct.tolist()):
        if (number := tileset.number_at(x, y)) is None:
            cell = [px // layer.grid_size for px in placed[int((indices == index).argmax())].px]
            message = (
                f"the layer '{layer.identifier}' of '{level_name}' shows a tile at {cell} from "
                f"pixel {x}, {y} of the tileset '{tileset.name}', where none begins"
            )
            raise Refusal("unknown-tile", message, "erase it in LDtk, or restore the tileset")
        tiles.append(DrawnTile(tileset, number, _FLIPS[flip], (*NO_TINT[:3], alpha), (dx, dy)))
    return DrawnLayer(layer.identifier, kind, tiles, indices, xs.astype("i4"), ys.astype("i4"))


def _distinct_rows(table: NDArray[np.int64]) -> tuple[NDArray[np.int64], NDArray[np.intp]]:
    """In the order of the sheet, so that an edit of the map renumbers few tiles."""
    order = np.lexsort(table.T[[0, 1, 5, 4, 2, 3]])
    is_new = np.append(True, (np.diff(table[order], axis=0) != 0).any(axis=1))
    indices = np.empty(len(table), np.intp)
    indices[order] = is_new.cumsum() - 1
    return table[order[is_new]], indices
