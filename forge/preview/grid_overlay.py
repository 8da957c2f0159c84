"""A designer's overlay: coordinates, the ground band, and the rows that have none."""

from collections.abc import Iterator
from itertools import count

import numpy as np
from msgspec import Struct
from PIL import Image, ImageDraw

from forge.bundle.model import Bundle, Cell, Map, Town
from forge.preview.lettering import Ink, text_width, write
from forge.raster.arrays import Pixels

BAND_INK: Ink = (64, 240, 255, 255)
BLOCKED_INK: Ink = (255, 56, 96, 255)
OPTED_OUT_INK: Ink = (255, 214, 64, 255)
_TEXT_INK: Ink = (255, 255, 255, 255)
_BACKING_INK: Ink = (16, 12, 28, 190)
_LINE_INK: Ink = (16, 12, 28, 56)
_FIFTH_LINE_INK: Ink = (16, 12, 28, 130)

Box = tuple[int, int, int, int]  # left, top, right and bottom, all inside it


class _View(Struct, frozen=True):
    """Where a map's cells lie in the picture."""

    cell_px: int
    corner_px: Cell  # of cell (0, 0)
    columns: range
    rows: range

    def box(self, x: int, y: int) -> Box:
        left, top = self.corner_px[0] + x * self.cell_px, self.corner_px[1] + y * self.cell_px
        return left, top, left + self.cell_px - 1, top + self.cell_px - 1

    @property
    def text_px(self) -> int:
        return min(max(self.cell_px * 2 // 7, 9), 18)


def draw_grid(
    picture: Pixels, bundle: Bundle, map_name: str, scale: int = 1, origin_px: Cell = (0, 0)
) -> Pixels:
    """Draws on a copy of `picture`, which shows the map from `origin_px` on, enlarged by `scale`.

    `origin_px` is in pixels of the map, before scaling.
    """
    tile_map = bundle.town.maps[map_name]
    side = bundle.town.tile_size
    size = picture.shape[1], picture.shape[0]
    columns, rows = (
        range(max(start // side, 0), min(-(-(start * scale + length) // (side * scale)), cells))
        for start, length, cells in zip(origin_px, size, tile_map.size, strict=True)
    )
    view = _View(side * scale, (-origin_px[0] * scale, -origin_px[1] * scale), columns, rows)
    marks = {BAND_INK: [band.at for band in tile_map.shadows], BLOCKED_INK: [], OPTED_OUT_INK: []}
    for cell, opted_out in _rows_without_band(bundle.town, tile_map):
        marks[OPTED_OUT_INK if opted_out else BLOCKED_INK].append(cell)

    overlay = Image.new("RGBA", size)
    draw = ImageDraw.Draw(overlay)
    if columns and rows:
        _draw_lines(draw, view)
        _draw_coordinates(draw, view)
    for ink, cells in marks.items():
        for x, y in cells:
            _draw_mark(draw, view.box(x, y), ink, on_map=x < tile_map.size[0])
    _draw_key(draw, view.text_px, size, marks)
    overlay = Image.alpha_composite(Image.fromarray(picture).convert("RGBA"), overlay)
    return np.array(overlay)[..., : picture.shape[2]]


def _rows_without_band(town: Town, tile_map: Map) -> Iterator[tuple[Cell, bool]]:
    """The cell east of each such row of a building, and whether a recipe asked for no band."""
    banded = {band.at for band in tile_map.shadows}
    part_layers = [layer.rows for layer in tile_map.layers if layer.parts]
    for building in tile_map.buildings.values():
        for y, row in enumerate(building.plan, building.at[1]):
            x = building.at[0] + len(row.rstrip("."))
            if x > building.at[0] and (x, y) not in banded:
                casts = all(town.tiles[rows[y, x - 1]].band for rows in part_layers)
                yield (x, y), not (building.band and casts)


def _draw_lines(draw: ImageDraw.ImageDraw, view: _View) -> None:
    left, top, _, _ = view.box(view.columns[0], view.rows[0])
    _, _, right, bottom = view.box(view.columns[-1], view.rows[-1])
    for every, ink in ((1, _LINE_INK), (5, _FIFTH_LINE_INK)):
        for x in _multiples(view.columns, every):
            draw.line((view.box(x, 0)[0], top, view.box(x, 0)[0], bottom), ink)
        for y in _multiples(view.rows, every):
            draw.line((left, view.box(0, y)[1], right, view.box(0, y)[1]), ink)


def _draw_coordinates(draw: ImageDraw.ImageDraw, view: _View) -> None:
    """Numbers along the top and the left, and `x,y` at intervals for those who zoom in."""
    text_px = view.text_px
    label_width = text_width("0" * len(str(max(view.columns[-1], view.rows[-1]))), text_px) + 3
    every = next(step for step in _round_numbers() if step * view.cell_px >= label_width)
    left, top = (max(edge, 0) for edge in view.box(view.columns[0], view.rows[0])[:2])
    for x in _multiples(view.columns, every):
        if view.box(x, 0)[0] >= left + label_width or (x, view.rows[0]) == (0, 0):
            _draw_label(draw, view.box(x, 0)[0], top, str(x), text_px)
    for y in _multiples(view.rows, every):
        if view.box(0, y)[1] >= top + text_px:
            _draw_label(draw, left, view.box(0, y)[1], str(y), text_px)
    # Text is slow to draw, so a large map gets about 30 by 30 of these.
    least = max(10 * label_width // view.cell_px, max(len(view.columns), len(view.rows)) // 30, 5)
    every = next(step for step in _round_numbers() if step >= least)
    for y in _multiples(view.rows[2:], every):
        for x in _multiples(view.columns[2:], every):
            _draw_label(draw, *view.box(x, y)[:2], f"{x},{y}", text_px)


def _draw_mark(draw: ImageDraw.ImageDraw, box: Box, ink: Ink, on_map: bool = True) -> None:
    """A band is a frame, a blocked row a crossed one, and a row that opts out a bar."""
    left, top, right, bottom = box
    stroke = max((right - left + 1) // 16, 1)
    if not on_map:
        draw.rectangle((left - 3 * stroke, top, left - 1, bottom), ink)
    elif ink == OPTED_OUT_INK:
        draw.rectangle((left, top, left + 2 * stroke - 1, bottom), ink)
    else:
        draw.rectangle(box, outline=ink, width=stroke)
        if ink == BLOCKED_INK:
            draw.line(box, ink, stroke)
            draw.line((left, bottom, right, top), ink, stroke)


def _draw_key(
    draw: ImageDraw.ImageDraw, text_px: int, size: Cell, marks: dict[Ink, list[Cell]]
) -> None:
    """Says what the marks mean, and counts them, if the bottom right corner has room."""
    meanings = {BAND_INK: "band", BLOCKED_INK: "blocked", OPTED_OUT_INK: "band: false"}
    entries = {ink: f"{len(cells):,} {meanings[ink]}" for ink, cells in marks.items() if cells}
    widths = [text_width(text, text_px) + 5 * text_px // 2 for text in entries.values()]
    x, top = size[0] - sum(widths), size[1] - text_px - 8
    if not entries or x < size[0] // 3 or top < 8 * text_px:
        return
    draw.rectangle((x - text_px // 2, top, *size), _BACKING_INK)
    for (ink, text), width in zip(entries.items(), widths, strict=True):
        _draw_mark(draw, (x, top + 4, x + text_px - 1, top + text_px + 3), ink)
        write(draw, (x + 3 * text_px // 2, top + text_px + 2), text, text_px, _TEXT_INK)
        x += width


def _draw_label(draw: ImageDraw.ImageDraw, left: int, top: int, text: str, text_px: int) -> None:
    draw.rectangle((left, top, left + text_width(text, text_px) + 2, top + text_px), _BACKING_INK)
    write(draw, (left + 1, top + text_px * 9 // 10), text, text_px, _TEXT_INK)


def _multiples(span: range, step: int) -> range:
    return span[-span.start % step :: step]


def _round_numbers() -> Iterator[int]:
    return (first * 10**power for power in count() for first in (1, 2, 5))
