"""Sheets: images and drawings, and the cutting of them into cells."""

from copy import copy
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from forge.bundle.model import TICKS_PER_SECOND
from forge.compiler.art.picture import RGBA_BITS, Paint, Picture, to_paint, to_pixels
from forge.compiler.art.sheet_grid import SheetGrid
from forge.compiler.recipe.kit import SheetSpec
from forge.diagnostics import Refusal, counted, did_you_mean
from forge.raster.arrays import Pixels

if TYPE_CHECKING:
    from forge.compiler.decode.aseprite import AsepriteDocument

Box = tuple[int, int, int, int]  # x, y, width and height in pixels

MAX_ART_PIXELS = 2**22
_MOST_KEPT_PIXELS = 2**25  # of an Aseprite file's flattened frames
_MOST_TAG_PIXELS = 2**28  # each of a tag's frames is drawn whole, however little is cut from it


class LayerChoice(Struct, frozen=True):
    only: tuple[str, ...] | None = None  # None: the sheet's own
    besides: tuple[str, ...] = ()


Layers = LayerChoice | None


def refuse_oversized(frames: int, height: int, width: int) -> None:
    if frames * height * width > MAX_ART_PIXELS:
        message = (
            f"this art has {frames * height * width:,} pixels; the limit is {MAX_ART_PIXELS:,}"
        )
        raise Refusal("too-large", message, "take a part of the sheet with `at` and `size`")


class Sheet:
    """Every method raises `Refusal` for what the sheet does not have."""

    def __init__(
        self,
        name: str,
        spec: SheetSpec,
        source: "Pixels | Paint | AsepriteDocument",
        tile_size: int,
        colour_key: int | None,
    ) -> None:
        self._name, self._spec, self._source = name, spec, source
        self._side, self._colour_key = tile_size, colour_key
        self._flattened: dict[tuple[int, Layers], Pixels] = {}
        self._repaint: Paint | None = None
        self._repainted: dict[tuple[int, Layers], Paint] = {}
        self.height, self.width = self._canvas(spec.frame, None).shape[:2]
        self._grid = SheetGrid(tile_size, spec.margin, spec.spacing)
        self.columns = len(self._grid.starts(self.width))
        self.rows = len(self._grid.starts(self.height))

    @cached_property
    def misfit(self) -> tuple[str, str] | None:
        """A message and a hint, if pixels are left over beside the cells."""
        if self._grid.fits(self.width, self.height):
            return None
        hint = "check its `margin` and `spacing`, and the project's `tile_size`"
        if other := self._grid.refitted(self.width, self.height):
            margin = f", margin: {other.margin}" if other.margin or self._spec.margin else ""
            hint = f"it would fit with spacing: {other.spacing}{margin}"
        return (
            f"the sheet '{self._name}' is {self.width} x {self.height} pixels, "
            f"which does not divide into cells of {self._side}",
            hint,
        )

    @property
    def pixels(self) -> Pixels:
        return to_pixels(_as_paint(self._canvas(self._spec.frame, None)))

    def repainted(self, paint: Paint) -> "Sheet":
        """The same cells, slices and tags of another picture."""
        other = copy(self)
        other._repaint, other._repainted = paint, {}
        return other

    def by_index(self, index: int, layers: Layers) -> Picture:
        count = self.columns * self.rows
        if index >= count:
            raise Refusal(
                "past-sheet-end",
                f"the sheet '{self._name}' has {counted(count, 'cell')}, so no cell {index}",
                f"its {self.columns} x {self.rows} cells count from 0 to {count - 1}; "
                "`forge sheet` draws them numbered"
                if count
                else f"it is smaller than one cell of {self._side} pixels",
            )
        return self.cells((index % self.columns, index // self.columns), (1, 1), None, layers)

    def has_name(self, name: str) -> bool:
        return name in self._names()

    def by_name(self, name: str, layers: Layers) -> Picture:
        """An Aseprite slice, or else a tag."""
        if not self.has_name(name):
            raise Refusal(
                "unknown-art",
                f"the sheet '{self._name}' has no cell, slice or tag '{name}'",
                did_you_mean(name, self._names())
                or f"write {self._name}/INDEX, or {{sheet: {self._name}, at: [column, row]}}",
            )
        document = self._document("slices")
        if name in document.slice_names:
            return self._cut([[document.slice_rect(name, self._spec.frame)]], None, layers)
        return self.whole(name, layers)

    def whole(self, tag: str | None, layers: Layers) -> Picture:
        if self._spec.margin or self._spec.spacing:
            return self.cells((0, 0), (max(self.columns, 1), max(self.rows, 1)), tag, layers)
        return self._cut([[(0, 0, self.width, self.height)]], tag, layers)

    def cells(
        self, at: tuple[int, int], size: tuple[int, int], tag: str | None, layers: Layers
    ) -> Picture:
        (column, row), (across, down) = at, size
        if column + across > self.columns or row + down > self.rows:
            raise Refusal(
                "past-sheet-end",
                f"the sheet '{self._name}' has {self.columns} x {self.rows} cells, "
                f"so none at [{column + across - 1}, {row + down - 1}]",
                "columns and rows count from 0",
            )
        side, margin, pitch = self._side, self._spec.margin, self._side + self._spec.spacing
        refuse_oversized(1, down * side, across * side)
        if not self._spec.spacing:
            box = (margin + column * side, margin + row * side, across * side, down * side)
            return self._cut([[box]], tag, layers)
        boxes = [
            [
                (margin + x * pitch, margin + y * pitch, side, side)
                for x in range(column, column + across)
            ]
            for y in range(row, row + down)
        ]
        return self._cut(boxes, tag, layers)

    def _cut(self, boxes: list[list[Box]], tag: str | None, layers: Layers) -> Picture:
        numbers, ticks = self._frames(tag)
        refuse_oversized(len(numbers), len(boxes) * boxes[0][0][3], len(boxes[0]) * boxes[0][0][2])
        canvases = (self._shown(number, layers) for number in numbers)
        cut = np.array([_joined(canvas, boxes) for canvas in canvases])
        paint = _as_paint(cut)
        if self._colour_key is not None:
            paint[paint & 0xFFFFFF == self._colour_key & 0xFFFFFF] = 0
        return Picture(paint, ticks)

    def _frames(self, tag: str | None) -> tuple[list[int], tuple[int, ...]]:
        if tag is None:
            return [self._spec.frame], ()
        document = self._document("tags")
        if tag not in document.tags:
            hint = did_you_mean(tag, document.tags) or "tag its frames in Aseprite"
            raise Refusal("unknown-art", f"the sheet '{self._name}' has no tag '{tag}'", hint)
        numbers = document.tags[tag]
        if (pixels := len(numbers) * self.width * self.height) > _MOST_TAG_PIXELS:
            message = f"the tag's frames hold {pixels:,} pixels; the limit is {_MOST_TAG_PIXELS:,}"
            raise Refusal("too-large", message, "move the animation to a file of its own")
        ticks = [(document.durations_ms[n] * TICKS_PER_SECOND + 500) // 1000 for n in numbers]
        return numbers, tuple(max(tick, 1) for tick in ticks)

    def _shown(self, frame: int, layers: Layers) -> Pixels | Paint:
        """A repaint shows wherever this frame is like the one that it was made for."""
        if self._repaint is None:
            return self._canvas(frame, layers)
        if (frame, layers) not in self._repainted:
            own, first = (
                _as_paint(self._canvas(*which))
                for which in ((frame, layers), (self._spec.frame, None))
            )
            # A pixel that keeps its colour keeps its ramp too.
            changed = (own == first) & (self._repaint != first & RGBA_BITS)
            self._repainted = {(frame, layers): np.where(changed, self._repaint, own)}
        return self._repainted[frame, layers]

    def _canvas(self, frame: int, layers: Layers) -> Pixels | Paint:
        choice = layers or LayerChoice()
        only = self._spec.layers if choice.only is None else choice.only
        if isinstance(self._source, np.ndarray) and not (frame or choice.besides) and only is None:
            return self._source
        if (frame, choice) not in self._flattened:
            canvas = self._document("frames" if frame else "layers").flatten(
                frame, only, choice.besides
            )
            if len(self._flattened) * canvas[..., 0].size > _MOST_KEPT_PIXELS:
                self._flattened.clear()
            self._flattened[frame, choice] = canvas
        return self._flattened[frame, choice]

    def _document(self, wanted: str) -> "AsepriteDocument":
        if isinstance(self._source, np.ndarray):
            message = f"the sheet '{self._name}' has no {wanted}"
            raise Refusal("not-aseprite", message, "only an .aseprite file has them")
        return self._source

    def _names(self) -> list[str]:
        source = self._source
        return [] if isinstance(source, np.ndarray) else [*source.slice_names, *source.tags]


def _joined(canvas: Pixels | Paint, boxes: list[list[Box]]) -> Pixels | Paint:
    rows = [[canvas[y : y + h, x : x + w] for x, y, w, h in row] for row in boxes]
    return np.concatenate([np.concatenate(row, axis=1) for row in rows])


def _as_paint(canvas: NDArray[Any]) -> Paint:
    return canvas if canvas.dtype == np.uint64 else to_paint(canvas)


def decode_image(data: bytes) -> "Pixels | AsepriteDocument":
    from forge.raster.png_read import decode_png
    from forge.raster.png_write import SIGNATURE

    if not data.startswith(SIGNATURE):
        from forge.compiler.decode.aseprite import is_aseprite, read_aseprite

        if is_aseprite(data):
            return read_aseprite(data)
    return decode_png(data)
