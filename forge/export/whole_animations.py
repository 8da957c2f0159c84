"""Keeps each animation on one page, for formats whose frames must share an image."""

import numpy as np
from msgspec.structs import replace

from forge.bundle.model import Bundle
from forge.bundle.pages import cut_pages
from forge.diagnostics import Diagnostic, Failure
from forge.export.tiles import grid_size


def with_whole_animations(bundle: Bundle) -> Bundle:
    """Those that run over two pages are copied to the atlas's end. All other tiles stay."""
    town, atlas = bundle.town, bundle.town.atlas
    animations = {tuple(sorted({*tile.animation.frames})) for tile in town.tiles if tile.animation}
    split = sorted(ids for ids in animations if len({town.tiles[n].page for n in ids}) > 1)
    if not split:
        return bundle
    (columns, rows), pitch = grid_size(bundle), town.tile_size + atlas.spacing
    on_a_page, free = columns * atlas.rows, columns * rows
    slots: dict[int, int] = {}
    for frames in split:
        if len(frames) > on_a_page:
            name = town.tiles[frames[0]].recipe_name
            message = f"the {len(frames)} frames of '{name}' must share a page of {on_a_page} tiles"
            hint = "raise `atlas: {max_side: ...}`, or leave out the exports `tiled` and `atlas`"
            raise Failure(Diagnostic("error", "atlas-too-large", message, hint=hint))
        if free % on_a_page + len(frames) > on_a_page:
            free += -free % on_a_page
        slots |= {frame: free + n for n, frame in enumerate(frames)}
        free += len(frames)
    pixels = np.pad(bundle.atlas, ((0, (-(-free // columns) - rows) * pitch), (0, 0), (0, 0)))
    tiles = list(town.tiles)
    for tile_id, slot in slots.items():
        left, top = (px - atlas.margin for px in town.corner(tile_id))
        y, x = (n * pitch for n in divmod(slot, columns))
        pixels[y : y + pitch, x : x + pitch] = pixels[top : top + pitch, left : left + pitch]
        page, y = divmod(y, town.page_height)
        tiles[tile_id] = replace(tiles[tile_id], at=(x + atlas.margin, y + atlas.margin), page=page)
    pages = cut_pages(pixels, town.page_height, atlas.image)
    moved = replace(town, tiles=tiles, atlas=replace(atlas, pages=list(pages)))
    return Bundle(moved, bundle.images | pages)
