"""Tiles in their light, with their untinted overlays, the ground's cover and any figures."""

from collections.abc import Sequence

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from forge.bundle.model import Bundle, Map, Rect, Town
from forge.compositor.blend import composite, lay_over, levels_of, mixed
from forge.compositor.cells import Patches, TileGrid, grids_in, tile_corners, tile_out
from forge.compositor.figures import Figure, cut_into_cells
from forge.compositor.lighting import Lighting
from forge.raster.arrays import Pixels, Rows
from forge.raster.stacks import distinct_stacks
from forge.sky.beat import Beat


class Scenery(Struct, frozen=True):
    """One picture, or one for each patch."""

    pixels: Pixels
    glass: Pixels  # one channel: how much of each pixel is a lit overlay or a pane, up to 255


class FigurePart(Struct, frozen=True):
    """A figure, cut into the patches that it reaches."""

    patches: Rows
    pixels: Pixels


def draw_scenery(
    bundle: Bundle, tile_map: Map, view: Rect, lighting: Lighting, figures: list[Figure], beat: Beat
) -> Scenery:
    side = bundle.town.tile_size
    grids = grids_in(tile_map, lighting.variant, view, side)
    back_to_front = sorted(figures, key=lambda figure: figure.foot_y)
    marks, pieces = cut_into_cells(back_to_front, view, grids[0].ids.shape, side)
    # Cells share a picture if they agree in all of these, so whatever varies by cell belongs here.
    cells, stacks = distinct_stacks([*(grid.ids for grid in grids), marks])
    *ids, stack_marks = stacks.T
    marked = np.flatnonzero(stack_marks).astype(np.int32)
    painted = paint_patches(
        bundle,
        Patches.whole_cells(len(stacks), side),
        [
            replace(grid, ids=_frames_showing(bundle.town, own, beat))
            for grid, own in zip(grids, ids, strict=True)
        ],
        lighting,
        [FigurePart(marked, piece[stack_marks[marked] - 1]) for piece in pieces],
    )
    return Scenery(tile_out(cells, painted.pixels, view), tile_out(cells, painted.glass, view))


def paint_patches(
    bundle: Bundle,
    patches: Patches,
    grids: list[TileGrid],
    lighting: Lighting,
    figures: Sequence[FigurePart] = (),
) -> Scenery:
    """Each of `grids` holds a tile id for each patch."""
    painted, corners = Scenery(patches.blank(4), patches.blank()), tile_corners(bundle.town)

    def paint_grids(start: int, end: int) -> None:
        for grid in grids[start:end]:
            used = np.flatnonzero(grid.ids).astype(np.int32)
            tiles = patches.cut(bundle.atlas, corners[grid.ids[used]], used)
            _paint(painted, used, tiles if grid.overlay else lighting.on_tiles(tiles), grid.overlay)

    roles = [grid.role for grid in grids]
    overhead = roles.index("overhead") if "overhead" in roles else len(roles)
    objects = roles.index("object") if "object" in roles[:overhead] else overhead
    paint_grids(0, objects)
    if lighting.cover[3]:
        cover = lighting.on_tiles(levels_of(lighting.cover)[None])
        lay_over(painted.pixels, cover, cover[:, 3])
    paint_grids(objects, overhead)
    for figure in figures:
        _paint(painted, figure.patches, lighting.on_figure(figure.pixels), overlay=False)
    paint_grids(overhead, len(grids))
    lighting.lay_veil(painted.pixels, painted.glass)
    return painted


def _paint(painted: Scenery, chosen: Rows, above: Pixels, overlay: bool) -> None:
    painted.pixels[chosen] = composite(painted.pixels[chosen], above)
    glass = np.array([255 if overlay else 0], np.uint8)
    painted.glass[chosen] = mixed(painted.glass[chosen], glass, above[..., 3])


def _frames_showing(town: Town, ids: Rows, beat: Beat) -> Rows:
    """Animated tiles' ids, moved on to the frame of the moment."""
    shown = ids.tolist()
    for index, tile_id in enumerate(shown):
        if moving := town.tiles[tile_id].animation:
            shown[index] = moving.frames[beat.tile_frame(moving.ticks)]
    return np.array(shown, np.int32)
