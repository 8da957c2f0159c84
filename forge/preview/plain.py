"""A map's layers and overlays, with no light, air or walkers."""

import numpy as np
from PIL import Image

from forge.bundle.model import Bundle, Rect, Variant
from forge.compositor.cells import grids_in, stack_pictures, tile_out, whole_map
from forge.raster.arrays import Pixels, Rows
from forge.raster.stacks import distinct_stacks


def draw_plain(bundle: Bundle, map_name: str, variant: Variant, view: Rect | None = None) -> Pixels:
    view = view or whole_map(bundle.town, map_name)
    return tile_out(*_painted_cells(bundle, map_name, variant, view), view)


def draw_plain_indexed(
    bundle: Bundle, map_name: str, variant: Variant, view: Rect
) -> tuple[Pixels, Pixels | None]:
    """Indices and their palette, a quarter of the size; or RGBA and None past 256 colours."""
    cells, pictures = _painted_cells(bundle, map_name, variant, view)
    counts = Image.fromarray(pictures.reshape(len(pictures), -1, 4)).getcolors(256)
    if counts is None:
        return tile_out(cells, pictures, view), None
    packed = np.sort(np.array([colour for _, colour in counts], np.uint8).view("<u4")[:, 0])
    indices = packed.searchsorted(pictures.view("<u4")[..., 0]).astype(np.uint8)
    return tile_out(cells, indices, view), packed.view(np.uint8).reshape(-1, 4)


def _painted_cells(
    bundle: Bundle, map_name: str, variant: Variant, view: Rect
) -> tuple[Rows, Pixels]:
    """Each cell's picture number, and those pictures."""
    side = bundle.town.tile_size
    grids = grids_in(bundle.town.maps[map_name], variant, view, side)
    cells, stacks = distinct_stacks([grid.ids for grid in grids])
    return cells, stack_pictures(bundle, stacks)
