"""A picture of ramps: each is a named strip of its steps, darkest on the left."""

from math import ceil, isqrt

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from forge.palette.colours import as_hex, luma
from forge.palette.ramps import Ramp
from forge.raster.arrays import Pixels

_STEP_WIDTH_PX, _STEP_HEIGHT_PX, _ROW_PX, _NAME_PX, _GAP_PX = 52, 24, 28, 76, 12
_PAPER, _INK = "#1c1c24", "#e8e8f0"
_ZOOM = 2


def draw_swatch(ramps: list[Ramp]) -> Pixels:
    rows = max(3 * isqrt(len(ramps)), 1)
    rows = ceil(len(ramps) / ceil(len(ramps) / rows))
    columns = [ramps[start : start + rows] for start in range(0, len(ramps), rows)]
    widths = [
        _NAME_PX + max(len(ramp.steps) for ramp in column) * _STEP_WIDTH_PX + _GAP_PX
        for column in columns
    ]
    size = (_GAP_PX + sum(widths), 2 * _GAP_PX + rows * _ROW_PX + _GAP_PX)
    image = Image.new("RGBA", size, _PAPER)
    pen = ImageDraw.Draw(image)
    pen.font = ImageFont.load_default_imagefont()
    for number, column in enumerate(columns):
        for row, ramp in enumerate(column):
            _draw_ramp(pen, ramp, _GAP_PX + sum(widths[:number]), _GAP_PX + row * _ROW_PX)
    pen.text((_GAP_PX, _GAP_PX + rows * _ROW_PX + 4), "+ is added: not in the art", _INK)
    return np.asarray(image).repeat(_ZOOM, axis=0).repeat(_ZOOM, axis=1)


def _draw_ramp(pen: ImageDraw.ImageDraw, ramp: Ramp, x: int, y: int) -> None:
    pen.text((x, y + 7), ramp.name, _INK)
    for index, step in enumerate(ramp.steps):
        left = x + _NAME_PX + index * _STEP_WIDTH_PX
        pen.rectangle((left, y, left + _STEP_WIDTH_PX - 1, y + _STEP_HEIGHT_PX - 1), step)
        label = ("+" if ramp.added and index == 0 else " ") + as_hex(step)
        pen.text((left + 3, y + 7), label, "black" if luma(step) > 128 else "white")
