"""A view's cells as piles of tiles. Each distinct pile is painted once, however large the map."""

import numpy as np
from msgspec import Struct
from numpy.lib.stride_tricks import sliding_window_view
from PIL import Image

from forge.bundle.model import Bundle, Map, Rect, Role, Town, Variant
from forge.raster.arrays import Pixels, Rows


class Sheet(Struct, frozen=True):
    """A layer, or the overlays that follow one, cut to the cells of a view."""

    ids: Rows
    role: Role
    overlay: bool


def whole_map(town: Town, map_name: str) -> Rect:
    columns, rows = town.maps[map_name].size
    return 0, 0, columns * town.tile_size, rows * town.tile_size


def sheets_in(place: Map, variant: Variant, view: Rect, side: int) -> list[Sheet]:
    """In drawing order: each layer, then the overlays that name it."""
    left, top = view[0] // side, view[1] // side
    right, bottom = -(-(view[0] + view[2]) // side), -(-(view[1] + view[3]) // side)
    seen = [
        [cell for cell in cells if left <= cell.at[0] < right and top <= cell.at[1] < bottom]
        for cells in ([] if variant == "day" else place.lit, place.panes)
    ]
    sheets = []
    for layer in place.layers:
        ids = layer.rows[top:bottom, left:right]
        sheets.append(Sheet(ids, layer.role, overlay=False))
        for cells in seen:
            if overlays := [cell for cell in cells if cell.layer == layer.name]:
                ids = np.zeros_like(ids)
                for cell in overlays:
                    ids[cell.at[1] - top, cell.at[0] - left] = getattr(cell, variant)
                sheets.append(Sheet(ids, layer.role, overlay=True))
    return sheets


def tile_pictures(bundle: Bundle, ids: Rows) -> Pixels:
    side, tiles = bundle.town.tile_size, bundle.town.tiles
    corners = np.array([tiles[tile_id].at for tile_id in ids.tolist()], np.intp).reshape(-1, 2)
    windows = sliding_window_view(bundle.atlas, (side, side, 4))
    return np.ascontiguousarray(windows[corners[:, 1], corners[:, 0], 0])


def composite(beneath: Pixels, above: Pixels) -> Pixels:
    """Source-over, for pictures or lists of pictures of one shape."""
    if not beneath.size:
        return beneath
    strips = (Image.fromarray(part.reshape(-1, *beneath.shape[-2:])) for part in (beneath, above))
    return np.asarray(Image.alpha_composite(*strips)).reshape(beneath.shape)


def pile_pictures(bundle: Bundle, piles: Rows) -> Pixels:
    """A picture for each row of tile ids, drawn from first to last."""
    side = bundle.town.tile_size
    pictures = np.zeros((len(piles), side, side, 4), np.uint8)
    for ids in piles.T:
        used = np.flatnonzero(ids)
        pictures[used] = composite(pictures[used], tile_pictures(bundle, ids[used]))
    return pictures


def tile_out(cells: Rows, pictures: Pixels, view: Rect) -> Pixels:
    """Lays pictures of any number of channels out as `cells` numbers them, cut to the view."""
    rows, columns = cells.shape
    count, side = pictures.shape[:2]
    lines = pictures.reshape(count * side, -1)
    numbers = cells[:, None, :] * side + np.arange(side, dtype=np.int32)[:, None]
    shape = rows * side, columns * side, *pictures.shape[3:]
    picture: Pixels = lines.take(numbers, axis=0).reshape(shape)
    return picture[view[1] % side :, view[0] % side :][: view[3], : view[2]]
