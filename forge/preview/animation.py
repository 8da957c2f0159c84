"""Frames as a GIF or an APNG that loops for ever."""

from collections.abc import Iterable
from io import BytesIO
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from PIL.PngImagePlugin import Blend

from forge.compositor.blend import enlarged
from forge.raster.arrays import Pixels

_GIF_COLOURS = 255  # the last index marks the pixels that a frame leaves as they were
_GIF_STEP_MS = 10
_SAMPLED_FRAMES = 8
_MATCHED_AT_ONCE = 16_384


def encode_apng(frames: Iterable[Pixels], seconds: float, count: int, scale: int) -> bytes:
    pictures = [np.ascontiguousarray(enlarged(frame, scale)) for frame in frames]
    opaque = all(picture[..., 3].min() == 255 for picture in pictures)
    if opaque:  # leaving out the pixels that stay makes the file a fraction of the size
        for later, earlier in pairwise(picture.view("<u4") for picture in reversed(pictures)):
            later *= later != earlier
    first, *rest = map(Image.fromarray, pictures)
    file = BytesIO()
    first.save(
        file,
        "PNG",
        save_all=True,
        append_images=rest,
        duration=_times_ms(seconds, count, 1),
        loop=0,
        blend=Blend.OP_OVER if opaque else Blend.OP_SOURCE,
        compress_level=3,
    )
    return file.getvalue()


def encode_gif(
    frames: Iterable[Pixels], seconds: float, count: int, scale: int, palette: "Palette | None"
) -> bytes:
    """One `palette` keeps still parts from shimmering; without it each frame has its own."""
    images = ((palette or Palette([frame])).image(frame, scale) for frame in frames)
    file = BytesIO()
    times = _times_ms(seconds, count, _GIF_STEP_MS)
    next(images).save(file, "GIF", save_all=True, append_images=images, duration=times, loop=0)
    return file.getvalue()


def sampled(count: int) -> range:
    """The frames from which to choose a palette for all."""
    return range(0, count, max(count // _SAMPLED_FRAMES, 1))


class Palette:
    """At most 255 colours that stand for those of some frames, with no dithering."""

    def __init__(self, frames: list[Pixels]) -> None:
        packed, counts = np.unique(np.concatenate([_packed(f) for f in frames]), return_counts=True)
        self._colours = _unpacked(packed)
        if len(packed) > _GIF_COLOURS:
            # By area alone, the lawn would take the palette from the windows and the walker.
            votes = self._colours.repeat(np.ceil(counts**0.35).astype(np.intp), axis=0)
            chosen = Image.fromarray(votes[None]).quantize(_GIF_COLOURS, kmeans=len(votes) // 50)
            self._colours = np.array(chosen.getpalette(), np.uint8).reshape(-1, 3)
        # Pillow's own matching drops each channel's two low bits, which shows on flat colours.
        self._nearest = np.zeros(1 << 24, np.uint8)  # an index plus 1, or 0 if not yet known

    def image(self, frame: Pixels, scale: int) -> Image.Image:
        packed = _packed(frame)
        new = np.unique(packed[self._nearest[packed] == 0])
        colours = self._colours.astype(np.float32)
        for start in range(0, len(new), _MATCHED_AT_ONCE):
            some = new[start : start + _MATCHED_AT_ONCE]
            # Every sum is a whole number below 2**24, so float32 is exact on any processor.
            distances = (colours**2).sum(axis=1) - 2 * (_unpacked(some) @ colours.T)
            self._nearest[some] = distances.argmin(axis=1) + 1
        image = Image.fromarray(enlarged(self._nearest[packed] - 1, scale))
        image.putpalette(self._colours.tobytes())
        return image


def _packed(frame: Pixels) -> NDArray[np.uint32]:
    """A number for each pixel's colour. Where the map is transparent it is black."""
    whole: NDArray[np.uint32] = np.ascontiguousarray(frame).view("<u4")[..., 0]
    return whole & np.uint32(0xFFFFFF)


def _unpacked(packed: NDArray[np.uint32]) -> Pixels:
    return packed.astype("<u4").view(np.uint8).reshape(-1, 4)[:, :3]


def _times_ms(seconds: float, count: int, step_ms: int) -> list[int]:
    """Each frame's time in whole steps, which add up to `seconds`."""
    ends = np.rint(np.arange(count + 1) * seconds * 1000 / count / step_ms).astype(int) * step_ms
    return list(map(int, np.diff(ends)))
