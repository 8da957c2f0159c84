"""Images for engines that blend premultiplied alpha, such as MonoGame."""

import numpy as np

from forge.raster.arrays import Pixels


def premultiply(pixels: Pixels) -> Pixels:
    out = pixels.copy()
    out[..., :3] = (pixels[..., :3].astype(np.uint16) * pixels[..., 3:] + 127) // 255
    return out
