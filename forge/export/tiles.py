"""Facts about tiles that several formats need."""

import numpy as np

from forge.bundle.model import TICKS_PER_SECOND, Bundle, Layer, LitCell, PaneCell, Variant
from forge.compositor.cells import tile_corners
from forge.raster.arrays import Rows


def milliseconds(ticks: int) -> int:
    return (ticks * 1000 + TICKS_PER_SECOND // 2) // TICKS_PER_SECOND


def grid_size(bundle: Bundle) -> tuple[int, int]:
    """The columns and rows that an engine cuts all pages into, sprites and all."""
    atlas = bundle.town.atlas
    height, width = bundle.atlas.shape[:2]
    spare, pitch = atlas.spacing - atlas.margin, bundle.town.tile_size + atlas.spacing
    return (width + spare) // pitch, (height + spare) // pitch


def grid_cells(bundle: Bundle) -> Rows:
    """Each tile's column and row in that grid, as an array of (id, 2)."""
    town = bundle.town
    return (tile_corners(town) - town.atlas.margin) // (town.tile_size + town.atlas.spacing)


def overlay_rows(
    layer: Layer, overlays: list[LitCell] | list[PaneCell], variant: Variant
) -> Rows | None:
    """The overlays that follow a layer, as a layer of their own, if there are any."""
    own = [(*cell.at, getattr(cell, variant)) for cell in overlays if cell.layer == layer.name]
    if not own:
        return None
    x, y, tile_ids = np.array(own).T
    rows = np.zeros_like(layer.rows)
    rows[y, x] = tile_ids
    return rows
