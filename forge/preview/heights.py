"""The picture of `forge render --heights`: each body coloured by its height, and outlined."""

import numpy as np
from PIL import Image, ImageDraw

from forge.bundle.heights import HeightField
from forge.compositor.blend import enlarged
from forge.preview.lettering import text_width, write
from forge.raster.arrays import Pixels

# From the ground up, a colour for each of these heights, in cells.
_STOPS = (0, 1, 2, 3, 5, 8)
_COLOURS = (
    (60, 90, 220),
    (40, 200, 210),
    (90, 210, 70),
    (250, 220, 50),
    (245, 110, 40),
    (235, 60, 160),
)
_PAPER, _INK = (24, 22, 32, 255), (240, 238, 245, 255)
_KEY_HEIGHT, _TEXT_PX = 44, 12


def draw_heights(art: Pixels, field: HeightField, side: int, scale: int) -> Pixels:
    """The ground is grey. Tops are pale, and fronts are dark with a line at every cell's height."""
    grey = art[..., :3].sum(axis=2, dtype=np.int32)[..., None] // 3
    colour = _ramp(side)[field.height_px.clip(0, _STOPS[-1] * side)]
    on_line = (field.height_px % side == 0) & (field.height_px > 0)
    front = colour * np.where(on_line, 5, 8)[..., None] // 10
    colour = np.where(field.faces_up[..., None], (colour * 2 + 255) // 3, front)
    shown = np.where(field.body[..., None] != 0, colour * (grey + 420) // 600, grey // 3 + 30)
    opaque = np.full_like(grey, 255)
    picture = enlarged(np.dstack((shown.clip(0, 255), opaque)).astype(np.uint8), scale)
    body = field.body.repeat(scale, axis=0).repeat(scale, axis=1)
    picture[1:][body[1:] != body[:-1]] = _PAPER
    picture[:, 1:][body[:, 1:] != body[:, :-1]] = _PAPER
    return _with_key(picture, side)


def _ramp(side: int) -> np.ndarray[tuple[int, ...], np.dtype[np.int32]]:
    heights, stops = np.arange(_STOPS[-1] * side + 1), np.array(_STOPS) * side
    channels = [np.interp(heights, stops, channel) for channel in zip(*_COLOURS, strict=True)]
    return np.column_stack(channels).astype(np.int32)


def _with_key(picture: Pixels, side: int) -> Pixels:
    height, width = picture.shape[:2]
    labels = [f"{cells * side} px" for cells in _STOPS]
    step = text_width(labels[-1], _TEXT_PX) + 8
    sheet = Image.new("RGBA", (max(width, step * len(labels) + 16), height + _KEY_HEIGHT), _PAPER)
    sheet.paste(Image.fromarray(picture), (0, 0))
    draw = ImageDraw.Draw(sheet)
    for number, (label, colour) in enumerate(zip(labels, _COLOURS, strict=True)):
        left = 8 + number * step
        draw.rectangle((left, height + 8, left + step - 5, height + 19), colour)
        write(draw, (left, height + 35), label, _TEXT_PX, _INK)
    return np.asarray(sheet)
