"""Sheets: images and drawings, and the cutting of them into cells."""

from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from forge.bundle.model import TICKS_PER_SECOND, Pixels
from forge.compiler.art.picture import Paint, Picture, to_paint
from forge.compiler.recipe.kit import SheetSpec
from forge.diagnostics import Refusal, counted, did_you_mean

if TYPE_CHECKING:
    from forge.compiler.decode.aseprite import Document

Layers = tuple[str, ...] | None
Box = tuple[int, int, int, int]  # x, y, width and height in pixels

MAX_ART_PIXELS = 2**22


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
        source: "Pixels | Paint | Document",
        tile_size: int,
        colour_key: int | None,
    ) -> None:
        self._name, self._spec, self._source = name, spec, source
        self._side, self._colour_key = tile_size, colour_key
        self._flattened: dict[tuple[int, Layers], Pixels] = {}
        self.height, self.width = self._canvas(spec.frame, None).shape[:2]
        pitch = tile_size + spec.spacing
        self.columns = max((self.width - spec.margin + spec.spacing) // pitch, 0)
        self.rows = max((self.height - spec.margin + spec.spacing) // pitch, 0)

    @cached_property
    def misfit(self) -> tuple[str, str] | None:
        """A message and a hint, if pixels are left over beside the cells."""
        if self._fits(self._spec.margin, self._spec.spacing, leniently=True):
            return None
        fitting = (
            f"it would fit with spacing: {spacing}" + (f", margin: {margin}" if margin else "")
            for margin in range(3)
            for spacing in range(5)
            if self._fits(margin, spacing, leniently=False)
        )
        return (
            f"the sheet '{self._name}' is {self.width} x {self.height} pixels, "
            f"which does not divide into cells of {self._side}",
            next(fitting, "check its `margin` and `spacing`, and the project's `tile_size`"),
        )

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
        frames = []
        for number in numbers:
            canvas = self._canvas(number, layers)
            strips = [
                np.hstack([canvas[y : y + h, x : x + w] for x, y, w, h in row]) for row in boxes
            ]
            frames.append(np.vstack(strips))
        cut = np.array(frames)
        paint = cut if cut.dtype == np.uint64 else to_paint(cut)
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
        ticks = [(document.durations_ms[n] * TICKS_PER_SECOND + 500) // 1000 for n in numbers]
        return numbers, tuple(max(tick, 1) for tick in ticks)

    def _canvas(self, frame: int, layers: Layers) -> Pixels | Paint:
        if layers is None and self._spec.layers is not None:
            layers = tuple(self._spec.layers)
        if isinstance(self._source, np.ndarray) and not frame and layers is None:
            return self._source
        if (frame, layers) not in self._flattened:
            document = self._document("frames" if frame else "layers")
            self._flattened[frame, layers] = document.flatten(frame, layers)
        return self._flattened[frame, layers]

    def _document(self, wanted: str) -> "Document":
        if isinstance(self._source, np.ndarray):
            message = f"the sheet '{self._name}' has no {wanted}"
            raise Refusal("not-aseprite", message, "only an .aseprite file has them")
        return self._source

    def _names(self) -> list[str]:
        source = self._source
        return [] if isinstance(source, np.ndarray) else [*source.slice_names, *source.tags]

    def _fits(self, margin: int, spacing: int, leniently: bool) -> bool:
        ends = {0, margin, spacing, margin + spacing} if leniently else {margin}
        pitch = self._side + spacing
        return all(
            any((length - margin - end + spacing) % pitch == 0 for end in ends)
            for length in (self.width, self.height)
        )


def decode_image(data: bytes) -> "Pixels | Document":
    from forge.bundle.png_read import decode_png
    from forge.bundle.png_write import SIGNATURE

    if not data.startswith(SIGNATURE):
        from forge.compiler.decode.aseprite import is_aseprite, read_aseprite

        if is_aseprite(data):
            return read_aseprite(data)
    return decode_png(data)
