"""Where tiles lie in Godot's copy of the atlas.

Godot plays a tile's frames from the cells to its right, and those cells cannot be tiles too. So
each animated tile gets a strip of its own below the atlas. All other tiles keep their place.
"""

from math import isqrt

import numpy as np
from msgspec import Struct

from forge.bundle.model import Bundle
from forge.export.tiles import grid_cells, grid_size
from forge.raster.arrays import Pixels, Rows


class AtlasLayout(Struct, frozen=True):
    columns: int
    rows: int
    cells: Rows  # each tile's column and row
    strips: dict[int, list[int]]  # the frames of each tile that has a strip
    page_rows: int

    @property
    def page_count(self) -> int:
        return -(-self.rows // self.page_rows)

    @property
    def sources(self) -> Rows:
        """Each tile's page, which is its source in the TileSet, and its column and row there."""
        pages, rows = np.divmod(self.cells[:, 1], self.page_rows)
        return np.column_stack((pages, self.cells[:, 0], rows))


def lay_out(bundle: Bundle) -> AtlasLayout:
    strips = _strips(bundle)
    lengths = [len(frames) for frames in strips.values()]
    columns, rows = grid_size(bundle)
    columns = max(columns, isqrt(sum(lengths)), *lengths)
    cells = grid_cells(bundle)
    column = columns
    for tile_id, length in zip(strips, lengths, strict=True):
        if column + length > columns:
            column, rows = 0, rows + 1
        cells[tile_id] = column, rows - 1
        column += length
    return AtlasLayout(columns, rows, cells, strips, bundle.town.atlas.rows or rows)


def _strips(bundle: Bundle) -> dict[int, list[int]]:
    """Every animation from its first frame, and from each later one that a map begins on."""
    town = bundle.town
    strips = {
        tile_id: tile.animation.frames for tile_id, tile in enumerate(town.tiles) if tile.animation
    }
    if not strips or town.map_files:  # there, no map's scene may depend on what another shows
        return strips
    used = np.zeros(len(town.tiles), np.bool_)
    for tile_map in town.maps.values():
        for layer in tile_map.layers:
            used[layer.rows] = True
        used[[tile_id for cell in tile_map.lit for tile_id in (cell.dusk, cell.night)]] = True
        used[[each for cell in tile_map.panes for each in (cell.day, cell.dusk, cell.night)]] = True
    return {
        tile_id: frames
        for tile_id, frames in strips.items()
        if used[tile_id] or tile_id == min(frames)
    }


def with_strips(image: Pixels, bundle: Bundle, layout: AtlasLayout) -> Pixels:
    """`image` is the atlas or one of its phases."""
    town = bundle.town
    pitch, margin = town.tile_size + town.atlas.spacing, town.atlas.margin
    height, width = image.shape[:2]
    out = np.zeros(
        (max(height, layout.rows * pitch), max(width, layout.columns * pitch), 4), np.uint8
    )
    out[:height, :width] = image
    for tile_id, frames in layout.strips.items():
        left, top = (layout.cells[tile_id] * pitch).tolist()
        corners = [(x - margin, y - margin) for x, y in map(town.corner, frames)]
        strip = np.hstack([image[y : y + pitch, x : x + pitch] for x, y in corners])
        out[top : top + pitch, left : left + strip.shape[1]] = strip
    return out
