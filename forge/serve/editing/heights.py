"""What forge believes of a map's heights, as a picture to lay over it."""

import numpy as np

from forge.bundle.values import Rect
from forge.diagnostics import Refusal
from forge.preview.heights import draw_heights
from forge.project import Build
from forge.raster.png_write import encode_png
from forge.serve.editing.edit import Question

_MOST_PIXELS = 2**24


class ShowHeights(Question, frozen=True):
    view: Rect

    def answer(self, build: Build) -> bytes:
        """A PNG that is transparent on the ground."""
        side, (left, top, width, height) = build.town.tile_size, self.view
        columns, rows = self.scene(build).size
        width, height = min(width, columns * side - left), min(height, rows * side - top)
        if min(left, top) < 0 or min(width, height) < 1 or width * height > _MOST_PIXELS:
            raise Refusal("too-large", "heights cannot be shown for this view", "zoom in")
        field = build.heights(self.map, (left, top, width, height))
        blank = np.full((height, width, 4), 160, np.uint8)
        picture = draw_heights(blank, field, side, 1)[:height, :width].copy()
        picture[field.body == 0] = 0
        return encode_png(picture)
