"""A view's cells as stacks of tiles. Each distinct stack is painted once, however large the map."""

from collections.abc import Collection

import numpy as np
from msgspec import Struct
from numpy.lib.stride_tricks import sliding_window_view

from forge.bundle.model import Bundle, Map, Rect, Role, Town, Variant
from forge.compositor.blend import composite
from forge.raster.arrays import Pixels, Rows
from forge.sky.map_light import MapLight


class TileGrid(Struct, frozen=True):
    """A layer, or the overlays that follow one."""

    ids: Rows
    role: Role
    overlay: bool
    opacity: float = 1.0


class Patches(Struct, frozen=True):
    """Squares to paint, each inside one cell: whole cells for a picture, or pixels for a sample."""

    side: int
    offsets: Rows  # each one's (x, y) in its cell

    @classmethod
    def whole_cells(cls, count: int, side: int) -> "Patches":
        return cls(side, np.zeros((count, 2), np.int32))

    def blank(self, *channels: int) -> Pixels:
        return np.zeros((len(self.offsets), self.side, self.side, *channels), np.uint8)

    def cut(self, image: Pixels, corners: Rows, chosen: Rows) -> Pixels:
        """The chosen patches' pixels, from tiles whose top left corners in `image` are given."""
        x, y = (corners + self.offsets[chosen]).T
        windows = sliding_window_view(image, (self.side, self.side, image.shape[2]))
        return np.ascontiguousarray(windows[y, x, 0])


def whole_map(town: Town, map_name: str) -> Rect:
    columns, rows = town.maps[map_name].size
    return 0, 0, columns * town.tile_size, rows * town.tile_size


def cells_in(view: Rect, side: int) -> tuple[slice, slice]:
    """The rows and the columns that a view touches."""
    left, top, width, height = view
    return (
        slice(top // side, -(-(top + height) // side)),
        slice(left // side, -(-(left + width) // side)),
    )


def grids_in(tile_map: Map, variant: Variant, view: Rect, side: int) -> list[TileGrid]:
    """With every overlay that the map can show while `variant` is the hour outside."""
    own = tile_map.light.variant if tile_map.light else variant
    return _grids(tile_map, {} if own == "day" else {own: 1.0}, (), variant, view, side)


def grids_under(tile_map: Map, light: MapLight, view: Rect, side: int) -> list[TileGrid]:
    """With the overlays of a moment, of which some may be fading or have gone out."""
    return _grids(tile_map, light.lit, light.gone_out, light.panes, view, side)


def _grids(
    tile_map: Map,
    lit: dict[Variant, float],
    gone_out: Collection[str],
    panes: Variant,
    view: Rect,
    side: int,
) -> list[TileGrid]:
    """Cut to the cells of a view, in drawing order: each layer, then the overlays that name it."""
    rows, columns = cells_in(view, side)
    top, bottom, left, right = rows.start, rows.stop, columns.start, columns.stop
    burning = [cell for cell in tile_map.lit if cell.goes_out not in gone_out] if lit else []
    lit_seen, panes_seen = (
        [cell for cell in cells if left <= cell.at[0] < right and top <= cell.at[1] < bottom]
        for cells in (burning, tile_map.panes)
    )
    seen = [(lit_seen, *shown) for shown in lit.items()] + [(panes_seen, panes, 1.0)]
    grids = []
    for layer in tile_map.layers:
        ids = layer.rows[rows, columns]
        grids.append(TileGrid(ids, layer.role, overlay=False))
        for cells, variant, opacity in seen:
            if overlays := [cell for cell in cells if cell.layer == layer.name]:
                ids = np.zeros_like(ids)
                for cell in overlays:
                    ids[cell.at[1] - top, cell.at[0] - left] = getattr(cell, variant)
                grids.append(TileGrid(ids, layer.role, overlay=True, opacity=opacity))
    return grids


def tile_corners(town: Town) -> Rows:
    """Each tile's (x, y) in the atlas, by id."""
    return np.array([town.corner(tile_id) for tile_id in range(len(town.tiles))], np.int32)


def shaded_atlas(bundle: Bundle) -> Pixels:
    """The atlas's twin, with every colour one step down. Without one, the atlas itself."""
    return bundle.atlas_as(bundle.town.twins)


def stack_pictures(bundle: Bundle, stacks: Rows) -> Pixels:
    """An unlit picture for each row of tile ids, drawn from first to last."""
    patches = Patches.whole_cells(len(stacks), bundle.town.tile_size)
    pictures, (shown, places) = patches.blank(4), np.unique(stacks, return_inverse=True)
    corners = np.array([bundle.town.corner(n) for n in shown.tolist()], np.int32).reshape(-1, 2)
    for ids, own in zip(stacks.T, places.reshape(stacks.shape).T, strict=True):
        used = np.flatnonzero(ids).astype(np.int32)
        tiles = patches.cut(bundle.atlas, corners[own[used]], used)
        pictures[used] = composite(pictures[used], tiles)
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
