"""A project's tilesets: which tiles they have, each one's pixels, and what is said of it."""

from collections.abc import Collection
from copy import copy
from pathlib import Path
from typing import Any, get_args

import numpy as np

from forge.compiler.art.picture import Paint, Picture, to_paint
from forge.compiler.art.sheets import refuse_oversized
from forge.compiler.recipe.nodes import Mapping
from forge.compiler.recipe.parse import parse_documents
from forge.compiler.recipe.report import Report
from forge.compiler.recipe.tiled import TileKind
from forge.compiler.recipe.typed import read_typed
from forge.compiler.sources.drawn.images import TilesetImages
from forge.compiler.sources.drawn.model import DrawnTileset
from forge.compiler.sources.ldtk.document import LdtkTilesetDef
from forge.diagnostics import Position, Refusal
from forge.raster.arrays import Pixels

# The more particular first, since a window is often tagged as a wall too.
_KINDS_BY_RANK: list[TileKind] = sorted(
    get_args(TileKind), key=lambda kind: (kind not in ("window", "door"), kind == "ground")
)


class LdtkTileset(DrawnTileset):
    """Its image is opened when a tile is asked for, so one that no level shows may be missing."""

    editor = "ldtk"

    def __init__(
        self, source: LdtkTilesetDef, label: str, file: Path, images: TilesetImages, report: Report
    ) -> None:
        self.source, self.name, self.label = source, source.identifier, label
        self._file, self._images, self._report = file, images, report
        self._pitch = source.tile_grid_size + source.spacing
        self._custom_data = {entry.tile_id: entry.data for entry in source.custom_data}
        self._tags: dict[int, list[str]] = {}
        for tag in source.enum_tags:
            for number in tag.tile_ids:
                self._tags.setdefault(number, []).append(tag.enum_value_id)

    def grid(self) -> tuple[int, int]:
        """As the project was saved, for its ids count so. LDtk counts a part of a tile as one."""
        source = self.source
        inner = (max(px - 2 * source.padding, 0) for px in (source.px_wid, source.px_hei))
        columns, rows = (-(-px // self._pitch) for px in inner)
        return columns, rows

    def sheet(self) -> Pixels | None:
        if not self.source.rel_path:
            return None
        return self._images.pixels(self._file.parent, self.source.rel_path, self.position())

    def repainted(self, sheet: Pixels) -> DrawnTileset:
        other = copy(self)
        other._images = self._images.all_being(sheet)
        return other

    def listed(self) -> Collection[int]:
        return ()

    def has(self, number: int) -> bool:
        columns, rows = self.grid()
        return number < columns * rows

    def number_under(self, x: int, y: int) -> int:
        column, row = (max(px - self.source.padding, 0) // self._pitch for px in (x, y))
        return row * self.grid()[0] + column

    def number_at(self, x: int, y: int) -> int | None:
        """The tile whose top left pixel this is."""
        number = self.number_under(x, y)
        return number if self.has(number) and self._corner(number) == (x, y) else None

    def _corner(self, number: int) -> tuple[int, int]:
        row, column = divmod(number, self.grid()[0])
        return self.source.padding + column * self._pitch, self.source.padding + row * self._pitch

    def picture(self, number: int) -> Picture:
        if not self.has(number):
            hint = "`forge render --sheet` shows the ids, which count from 0"
            raise Refusal("unknown-tile", f"there is no {self.called(number)}", hint)
        side = self.source.tile_grid_size
        return Picture(self.region((*self._corner(number), side, side), self.called(number))[None])

    def region(self, box: tuple[int, int, int, int], called: str) -> Paint:
        """Transparent where it reaches past the image."""
        x, y, width, height = box
        refuse_oversized(1, height, width)
        if self.source.embed_atlas:
            message = f"the tileset '{self.name}' is LDtk's own icons, which are in no file"
            hint = "paint with a tileset of your own, or give the layer the kind `ignore`"
            raise self._report.error("ldtk-unsupported", message, self.position(), hint)
        if not self.source.rel_path:
            message, hint = f"the tileset '{self.name}' has no image", "pick one in LDtk"
            raise self._report.error("missing-file", message, self.position(), hint)
        image = self._images.pixels(self._file.parent, self.source.rel_path, self.position())
        if not (pixels := image[y : y + height, x : x + width]).size:
            message = f"{called} lies outside its image, of {image.shape[1]} x {len(image)} pixels"
            raise Refusal("unknown-tile", message, "restore the image, or erase the tile in LDtk")
        missing = (0, height - pixels.shape[0]), (0, width - pixels.shape[1])
        return np.pad(to_paint(pixels), missing)

    def class_and_properties(self, number: int) -> tuple[str, dict[str, Any]]:
        tags = self._tags.get(number, [])
        properties = _read_custom_data(self._custom_data.get(number, ""))
        return _kind_among(tags) or "", ({"tags": tags} if tags else {}) | properties

    def tagged(self) -> dict[str, list[int]]:
        return {tag.enum_value_id: tag.tile_ids for tag in self.source.enum_tags}

    def position(self, number: int | None = None) -> Position:
        return Position(str(self._file))


def _kind_among(tags: list[str]) -> TileKind | None:
    words = {tag.lower() for tag in tags}
    return next((kind for kind in _KINDS_BY_RANK if kind in words), None)


def _read_custom_data(text: str) -> dict[str, Any]:
    """Keys and values, as JSON or YAML, are properties. Any other text is the property `data`."""
    if not text.strip():
        return {}
    documents, faults = parse_documents(Path("data"), text.encode())
    if not faults and len(documents) == 1 and isinstance(documents[0], Mapping):
        properties, faults = read_typed(documents[0], dict[str, Any])
        if not faults:
            return properties
    return {"data": text}
