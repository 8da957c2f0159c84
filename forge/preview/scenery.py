"""The tinted tiles of a view, with their untinted overlays, the ground's cover and the walker."""

import numpy as np
from msgspec import Struct

from forge.bundle.model import Bundle, Cell, Rect, Town
from forge.preview.blend import lay_over, levels_of, meeting, mixed, tinted
from forge.preview.cells import composite, sheets_in, tile_out, tile_pictures
from forge.raster.arrays import Mask, Pixels, Rows
from forge.raster.stacks import distinct_stacks
from forge.sky import Sky, walker_frame
from forge.sky.beat import Beat, frame_at


class Scenery(Struct, frozen=True):
    pixels: Pixels
    glass: Pixels  # one channel: how much of each pixel is a lit overlay or a pane, up to 255


class _Figure(Struct, frozen=True):
    pixels: Pixels
    x: int
    y: int


def draw_scenery(
    bundle: Bundle, map_name: str, sky: Sky, view: Rect, walker: Cell | None, beat: Beat
) -> Scenery:
    town, place = bundle.town, bundle.town.maps[map_name]
    side, light = town.tile_size, sky.place_light(place.outdoors)
    sheets = sheets_in(place, sky.light.phase.variant, view, side)
    grids = [sheet.ids for sheet in sheets]
    figures = _walker(bundle, sky, walker, beat) if walker else []
    marks, pieces = _cut_into_cells(figures, view, grids[0].shape, side)
    cells, piles = distinct_stacks([*grids, marks])
    painted = Scenery(
        np.zeros((len(piles), side, side, 4), np.uint8),
        np.zeros((len(piles), side, side), np.uint8),
    )

    def paint_sheets(start: int, end: int) -> None:
        for sheet, ids in zip(sheets[start:end], piles.T[start:end], strict=True):
            tiles = tile_pictures(bundle, _showing(town, ids[ids > 0], beat))
            _paint(
                painted, ids > 0, tiles if sheet.overlay else tinted(tiles, light), sheet.overlay
            )

    roles = [sheet.role for sheet in sheets]
    overhead = roles.index("overhead") if "overhead" in roles else len(roles)
    objects = roles.index("object") if "object" in roles[:overhead] else overhead
    paint_sheets(0, objects)
    if place.outdoors and sky.weather.cover[3]:
        cover = tinted(levels_of(sky.weather.cover)[None], light)
        lay_over(painted.pixels, cover, cover[:, 3])
    paint_sheets(objects, overhead)
    marked = piles[:, -1] > 0
    for figure_pieces in pieces:
        _paint(painted, marked, figure_pieces[piles[marked, -1] - 1], overlay=False)
    paint_sheets(overhead, len(sheets))
    return Scenery(tile_out(cells, painted.pixels, view), tile_out(cells, painted.glass, view))


def _paint(piles: Scenery, chosen: Mask, above: Pixels, overlay: bool) -> None:
    piles.pixels[chosen] = composite(piles.pixels[chosen], above)
    glass = np.array([255 if overlay else 0], np.uint8)
    piles.glass[chosen] = mixed(piles.glass[chosen], glass, above[..., 3])


def _showing(town: Town, ids: Rows, beat: Beat) -> Rows:
    """Animated tiles' ids, moved on to the frame of the moment."""
    shown = ids.tolist()
    for index, tile_id in enumerate(shown):
        if moving := town.tiles[tile_id].animation:
            shown[index] = moving.frames[frame_at(moving.ticks, beat.tick(sum(moving.ticks))) or 0]
    return np.array(shown, np.int32)


def _walker(bundle: Bundle, sky: Sky, cell: Cell, beat: Beat) -> list[_Figure]:
    side = bundle.town.tile_size
    middle, feet = cell[0] * side + side // 2, (cell[1] + 1) * side - side // 8
    frame = walker_frame(bundle.town, "idle-south", beat.seconds, beat.loop_seconds)
    shadow, body = bundle.sprite_frames("walker-shadow")[0], bundle.sprite_frames("walker")[frame]
    return [
        _Figure(tinted(pixels, sky.light.walker), middle - pixels.shape[1] // 2, top)
        for pixels, top in ((shadow, feet - shadow.shape[0] // 2), (body, feet - body.shape[0]))
    ]


def _cut_into_cells(
    figures: list[_Figure], view: Rect, shape: tuple[int, ...], side: int
) -> tuple[Rows, list[Pixels]]:
    """Numbers the view's cells that figures reach, from 1, and gives each figure's part in each."""
    left, top = view[0] // side * side, view[1] // side * side
    marks = np.zeros(shape, np.int32)
    for figure in figures:
        x, y = figure.x - left, figure.y - top
        height, width = figure.pixels.shape[:2]
        rows = slice(max(y // side, 0), max(-(-(y + height) // side), 0))
        marks[rows, max(x // side, 0) : max(-(-(x + width) // side), 0)] = 1
    reached = np.argwhere(marks).tolist()
    pieces = [np.zeros((len(reached), side, side, 4), np.uint8) for _ in figures]
    for number, (row, column) in enumerate(reached):
        marks[row, column] = number + 1
        cell = (left + column * side, top + row * side, side, side)
        for figure, parts in zip(figures, pieces, strict=True):
            part, pixels = meeting(parts[number], cell, figure.pixels, figure.x, figure.y)
            part[:] = pixels
    return marks, pieces
