"""Pictures of one size side by side, each under its label."""

import math

import numpy as np
from PIL import Image, ImageDraw

from forge.preview.lettering import text_width, write
from forge.raster.arrays import Pixels

_BACKGROUND = (24, 21, 36, 255)
_INK = (232, 226, 240, 255)


def draw_phase_sheet(panels: dict[str, Pixels]) -> Pixels:
    height, width = next(iter(panels.values())).shape[:2]
    text_px = min(max(width // 28, 11), 32)
    gap, heading = text_px // 2, text_px * 2
    # Tall pictures go in one row; wide ones would make too thin a strip.
    columns = len(panels) if width <= height else math.ceil(math.sqrt(len(panels)))
    rows = math.ceil(len(panels) / columns)
    column_px = max(width, *(text_width(label, text_px) for label in panels)) + gap
    sheet = Image.new(
        "RGBA", (columns * column_px + gap, rows * (height + heading) + gap), _BACKGROUND
    )
    draw = ImageDraw.Draw(sheet)
    for number, (label, picture) in enumerate(panels.items()):
        x = number % columns * column_px + gap
        y = number // columns * (height + heading) + heading
        write(draw, (x, y - text_px * 5 // 8), label, text_px, _INK)
        sheet.alpha_composite(Image.fromarray(picture), (x, y))
    return np.asarray(sheet)
