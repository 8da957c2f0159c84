"""A map's layers and overlays, with no light, air or walkers."""

import numpy as np
from PIL import Image

from forge.bundle.grids import distinct_stacks
from forge.bundle.model import Bundle, Map, Pixels, Rows, Variant


def draw_plain(bundle: Bundle, map_name: str, variant: Variant) -> Pixels:
    cells, pictures = cell_pictures(bundle, id_grids(bundle.town.maps[map_name], variant))
    return tile_out(cells, pictures)


def id_grids(place: Map, variant: Variant) -> list[Rows]:
    """The grids of tile ids to draw in order: each layer, then the overlays that name it."""
    lit = [] if variant == "day" else place.lit
    grids = []
    for layer in place.layers:
        grids.append(layer.rows)
        for entries in (lit, place.panes):
            if overlays := [entry for entry in entries if entry.layer == layer.name]:
                grid = np.zeros_like(layer.rows)
                for overlay in overlays:
                    grid[overlay.at[1], overlay.at[0]] = getattr(overlay, variant)
                grids.append(grid)
    return grids


def cell_pictures(bundle: Bundle, grids: list[Rows]) -> tuple[Rows, Pixels]:
    """Paints each distinct pile of tiles once. Returns each cell's picture number, and those."""
    side = bundle.town.tile_size
    cells, stacks = distinct_stacks(grids)
    strip = Image.new("RGBA", (side, side * len(stacks)))
    for tile_ids in stacks.T.tolist():
        tiles = np.concatenate([bundle.tile_pixels(tile_id) for tile_id in tile_ids])
        strip.alpha_composite(Image.fromarray(tiles))
    return cells, np.asarray(strip).reshape(len(stacks), side, side, 4)


def tile_out(cells: Rows, pictures: Pixels) -> Pixels:
    """Lays pictures of any number of channels side by side, as `cells` numbers them."""
    rows, columns = cells.shape
    side = pictures.shape[1]
    out = np.empty((rows, side, columns, *pictures.shape[2:]), np.uint8)
    for line in range(side):
        out[:, line] = pictures[:, line][cells]
    return out.reshape(rows * side, columns * side, *pictures.shape[3:])
