"""A sheet or one of its cells, enlarged, with the numbers that recipes know its parts by."""

from itertools import product

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from forge.diagnostics import Refusal
from forge.raster.arrays import Pixels

_LEAST_CELL_PX, _GAP_PX, _LABEL_PX, _RULER_PX = 48, 6, 12, 34
_PIXEL_PX = 42  # wide enough for six hex digits
_MOST_AREA_PX = 8192 * 8192
_PAPER, _BEHIND_ART, _INDEX_INK, _RULER_INK = "#1c1c24", "#555566", "#e8e8f0", "#f0c060"


def draw_numbered_sheet(sheet: Pixels, lefts: range, tops: range, tile_size: int) -> Pixels:
    """`lefts` and `tops` are the pixels where the columns and rows begin."""
    side = tile_size * -(-_LEAST_CELL_PX // tile_size)
    pitch_x, pitch_y = side + _GAP_PX, side + _LABEL_PX + _GAP_PX
    image, pen = _ruled_paper(len(lefts), len(tops), pitch_x, pitch_y)
    for index, (top, left) in enumerate(product(tops, lefts)):
        row, column = divmod(index, len(lefts))
        x, y = _RULER_PX + column * pitch_x, _RULER_PX + row * pitch_y
        _paste_enlarged(image, sheet[top : top + tile_size, left : left + tile_size], x, y, side)
        pen.text((x, y + side + 1), str(index), _INDEX_INK)
    return np.asarray(image)


def draw_labelled_cell(cell: Pixels) -> Pixels:
    """Each pixel is large enough to carry its colour, and below that any partial alpha."""
    image, pen = _ruled_paper(len(cell), len(cell), _PIXEL_PX, _PIXEL_PX)
    _paste_enlarged(image, cell, _RULER_PX, _RULER_PX, len(cell) * _PIXEL_PX)
    for row, column in np.argwhere(cell[..., 3]).tolist():
        red, green, blue, alpha = cell[row, column].tolist()
        label = f"{red:02x}{green:02x}{blue:02x}" + (f"\n{alpha:02x}" if alpha < 255 else "")
        is_light = alpha > 127 and 3 * red + 6 * green + blue > 1280
        at = (_RULER_PX + column * _PIXEL_PX + 3, _RULER_PX + row * _PIXEL_PX + 15)
        pen.text(at, label, "black" if is_light else "white")
    return np.asarray(image)


def _ruled_paper(
    columns: int, rows: int, pitch_x: int, pitch_y: int
) -> tuple[Image.Image, ImageDraw.ImageDraw]:
    size = (_RULER_PX + columns * pitch_x, _RULER_PX + rows * pitch_y)
    if size[0] * size[1] > _MOST_AREA_PX:
        message = f"{columns:,} columns and {rows:,} rows are too many for one picture"
        raise Refusal("too-large", message, "check --tile-size, or split the sheet")
    image = Image.new("RGBA", size, _PAPER)
    pen = ImageDraw.Draw(image)
    pen.font = ImageFont.load_default_imagefont()
    for column in range(columns):
        pen.text((_RULER_PX + column * pitch_x + 3, 18), f"x {column}", _RULER_INK)
    for row in range(rows):
        pen.text((2, _RULER_PX + row * pitch_y + 15), f"y {row}", _RULER_INK)
    return image, pen


def _paste_enlarged(image: Image.Image, cell: Pixels, x: int, y: int, side: int) -> None:
    image.paste(_BEHIND_ART, (x, y, x + side, y + side))
    enlarged = Image.fromarray(cell).resize((side, side), Image.Resampling.NEAREST)
    image.alpha_composite(enlarged, (x, y))
