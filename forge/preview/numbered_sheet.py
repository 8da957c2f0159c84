"""A sheet's cells, enlarged and set apart, with the numbers that recipes know them by."""

from itertools import product

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from forge.bundle.model import Pixels
from forge.diagnostics import Refusal

_LEAST_CELL_PX, _GAP_PX, _LABEL_PX, _RULER_PX = 48, 6, 12, 28
_MOST_AREA_PX = 8192 * 8192
_PAPER, _BEHIND_ART, _INDEX_INK, _RULER_INK = "#1c1c24", "#555566", "#e8e8f0", "#f0c060"


def draw_numbered_sheet(sheet: Pixels, lefts: range, tops: range, tile_size: int) -> Pixels:
    """`lefts` and `tops` are the pixels where the columns and rows begin."""
    if not tops or not lefts:
        message = f"the image is smaller than one cell of {tile_size} x {tile_size} pixels"
        raise Refusal("sheet-size", message, "set --tile-size and --margin to the sheet's own")
    side = tile_size * -(-_LEAST_CELL_PX // tile_size)
    pitch_x, pitch_y = side + _GAP_PX, side + _LABEL_PX + _GAP_PX
    size = (_RULER_PX + len(lefts) * pitch_x, _RULER_PX + len(tops) * pitch_y)
    if size[0] * size[1] > _MOST_AREA_PX:
        message = f"{len(lefts) * len(tops):,} cells are too many for one picture"
        raise Refusal("sheet-size", message, "check --tile-size, or split the sheet")
    image = Image.new("RGBA", size, _PAPER)
    pen = ImageDraw.Draw(image)
    pen.font = ImageFont.load_default_imagefont()
    for column in range(len(lefts)):
        pen.text((_RULER_PX + column * pitch_x, 9), f"x {column}", _RULER_INK)
    for row in range(len(tops)):
        pen.text((2, _RULER_PX + row * pitch_y + side // 2 - 5), f"y {row}", _RULER_INK)
    for index, (top, left) in enumerate(product(tops, lefts)):
        row, column = divmod(index, len(lefts))
        x, y = _RULER_PX + column * pitch_x, _RULER_PX + row * pitch_y
        cell = Image.fromarray(sheet[top : top + tile_size, left : left + tile_size])
        image.paste(_BEHIND_ART, (x, y, x + side, y + side))
        image.alpha_composite(cell.resize((side, side), Image.Resampling.NEAREST), (x, y))
        pen.text((x, y + side + 1), str(index), _INDEX_INK)
    return np.asarray(image)
