"""What lies under a level's layers: its colour, and its image."""

import math
from pathlib import PurePosixPath

import numpy as np
from numpy.typing import NDArray

from forge.compiler.recipe.ldtk import LdtkSpec
from forge.compiler.sources.drawn.images import TilesetImages
from forge.compiler.sources.drawn.model import DrawnLayer
from forge.compiler.sources.drawn.names import tileset_label
from forge.compiler.sources.drawn.pictures import PictureTileset
from forge.compiler.sources.ldtk.document import LdtkLevel
from forge.compiler.sources.ldtk.project import OpenedProject
from forge.diagnostics import Refusal
from forge.raster.arrays import Pixels

MAX_SCALED_PIXELS = 2**26


class Backgrounds:
    """Levels that show a picture alike share its tiles."""

    def __init__(self, labels: set[str], images: TilesetImages) -> None:
        self._labels, self._images = labels, images
        self._tilesets: dict[tuple[object, ...], PictureTileset] = {}

    def layers(
        self,
        level: LdtkLevel,
        spec: LdtkSpec,
        project: OpenedProject,
        shape: tuple[int, int],
        side: int,
    ) -> list[DrawnLayer]:
        def layer(name: str, stem: str, pixels: Pixels, at: tuple[int, int], repeats: bool) -> None:
            if (key := (stem, pixels.shape, pixels.tobytes())) not in self._tilesets:
                label = tileset_label(stem, self._labels)
                self._tilesets[key] = PictureTileset("ldtk", label, pixels, side, project.where)
            both = repeats, repeats
            layers.append(self._tilesets[key].layer(name, "ground", shape, at, repeats=both))

        layers: list[DrawnLayer] = []
        if spec.background == "all" and level.bg_colour:
            pixel = np.array([[[*bytes.fromhex(level.bg_colour[1:]), 255]]], np.uint8)
            layer("background-colour", f"colour-{level.bg_colour[1:]}", pixel, (0, 0), True)
        if spec.background != "none" and level.bg_rel_path:
            image = self._images.pixels(project.file.parent, level.bg_rel_path, project.where)
            pixels, at = _placed(image, level)
            stem = PurePosixPath(level.bg_rel_path.replace("\\", "/")).stem
            if pixels.size:
                layer("background", stem, pixels, at, level.bg_pos == "Repeat")
        return layers


def _placed(image: Pixels, level: LdtkLevel) -> tuple[Pixels, tuple[int, int]]:
    """Cropped and scaled as the level says, with no smoothing, and its top left corner."""
    if (place := level.bg_place) is None:
        return image, (0, 0)
    (x, y, width, height), (across, down) = place.crop_rect, place.scale
    size = min(round(width * across), level.px_wid), min(round(height * down), level.px_hei)
    if (count := math.prod(max(px, 1) for px in size)) > MAX_SCALED_PIXELS:
        message = f"the background has {count:,} pixels; the limit is {MAX_SCALED_PIXELS:,}"
        raise Refusal("too-large", message, "write `background: none`, and draw it in the game")
    xs, ys = _taken(x, size[0], across, image.shape[1]), _taken(y, size[1], down, len(image))
    left, top = place.top_left_px
    return image[np.ix_(ys, xs)], (int(left), int(top))


def _taken(start: float, count: int, scale: float, length: int) -> NDArray[np.intp]:
    """The image's columns or rows under the middle of each pixel."""
    return (start + (np.arange(count) + 0.5) / scale).clip(0, length - 1).astype(np.intp)
