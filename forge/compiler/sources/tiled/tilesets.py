"""Tilesets: which tiles they have, and each one's pixels."""

import os
from collections.abc import Collection
from pathlib import Path
from typing import Any

import numpy as np
from msgspec import json
from msgspec.structs import replace

from forge.bundle.model import TICKS_PER_SECOND
from forge.compiler.art.picture import Paint, Picture, from_hex, to_paint
from forge.compiler.art.sheets import refuse_oversized
from forge.compiler.recipe.files import ProjectFiles
from forge.compiler.recipe.report import Report
from forge.compiler.sources.drawn.images import TilesetImages
from forge.compiler.sources.drawn.model import DrawnTileset
from forge.compiler.sources.drawn.names import tileset_label
from forge.compiler.sources.tiled.document import TiledTile, TiledTileset
from forge.compiler.sources.tiled.read import read_document
from forge.compiler.sources.tiled.tmx import SAVE_AGAIN
from forge.diagnostics import Position, Refusal
from forge.raster.arrays import Pixels

MAX_FRAMES = 256


class OpenedTileset(DrawnTileset):
    """Images are opened when a tile is asked for, so one that no map shows may be missing."""

    editor = "tiled"

    def __init__(
        self, label: str, source: TiledTileset, file: Path, images: TilesetImages, report: Report
    ) -> None:
        self.label, self.name, self.source = label, source.name, source
        self._file, self._images, self._report = file, images, report
        tiles = source.tiles
        self.tiles = dict(tiles) if isinstance(tiles, dict) else {tile.id: tile for tile in tiles}
        for number, values in source.tileproperties.items():
            self.tiles[number] = replace(self.tile(number), properties=values)
        self.is_baked = self.tile(0).values == {"name": "empty", "collides": True}

    def tile(self, number: int) -> TiledTile:
        return self.tiles.get(number) or TiledTile()

    def listed(self) -> Collection[int]:
        return self.tiles

    def class_and_properties(self, number: int) -> tuple[str, dict[str, Any]]:
        return self.tile(number).class_word, self.tile(number).values

    def position(self, number: int | None = None) -> Position:
        line = 0 if number is None else self.tile(number).line
        return Position(str(self._file), line or self.source.line)

    def grid(self) -> tuple[int, int]:
        """Columns and rows, from the image as Tiled takes them, whatever the file states."""
        source = self.source
        if source.image is None or not (source.tilewidth and source.tileheight):
            return 0, 0
        height, width = self._image(source.image, None).shape[:2]
        spare = source.spacing - source.margin
        return (
            max((width + spare) // (source.tilewidth + source.spacing), 0),
            max((height + spare) // (source.tileheight + source.spacing), 0),
        )

    def has(self, number: int) -> bool:
        columns, rows = self.grid()
        return number < columns * rows or self.tile(number).image is not None

    def picture(self, number: int) -> Picture:
        frames = self.tile(number).animation
        if not frames:
            return Picture(self._still(number)[None])
        if len(frames) > MAX_FRAMES:
            message = f"{self.called(number)} has {len(frames):,} frames; the limit is {MAX_FRAMES}"
            raise Refusal("too-large", message, "remove frames in Tiled's animation editor")
        refuse_oversized(len(frames), *self._still(frames[0].tileid).shape)
        stills = [self._still(frame.tileid) for frame in frames]
        if len({still.shape for still in stills}) > 1:
            message = f"the frames of {self.called(number)} differ in size"
            raise Refusal("tiled-unsupported", message, "give their images one size")
        ticks = ((frame.duration * TICKS_PER_SECOND + 500) // 1000 for frame in frames)
        return Picture(np.array(stills), tuple(max(tick, 1) for tick in ticks))

    def _still(self, number: int) -> Paint:
        source, tile = self.source, self.tile(number)
        if not self.has(number):
            hint = "`forge sheet IMAGE` shows the ids, which count from 0"
            raise Refusal("unknown-tile", f"there is no {self.called(number)}", hint)
        if tile.image is not None:
            pixels = self._image(tile.image, number)[tile.y :, tile.x :]
            pixels = pixels[: tile.height or None, : tile.width or None]
        else:
            row, column = divmod(number, self.grid()[0])
            x = source.margin + column * (source.tilewidth + source.spacing)
            y = source.margin + row * (source.tileheight + source.spacing)
            pixels = self._image(source.image or "", None)
            pixels = pixels[y : y + source.tileheight, x : x + source.tilewidth]
        if not pixels.size:
            message = f"{self.called(number)} lies outside its image"
            raise Refusal("tiled-damaged", message, SAVE_AGAIN)
        refuse_oversized(1, *pixels.shape[:2])
        paint = to_paint(pixels)
        if source.transparentcolor and tile.image is None:
            paint[paint == from_hex(source.transparentcolor[-6:])] = 0
        return paint

    def _image(self, spelled: str, number: int | None) -> Pixels:
        if not spelled:
            message = "this image is embedded in the file, or has no name"
            hint = "keep it in a PNG file of its own"
            raise self._report.error("tiled-unsupported", message, self.position(number), hint)
        return self._images.pixels(self._file.parent, spelled, self.position(number))


class ProjectTilesets:
    """The project's tilesets. Maps that hold equal copies of one share its tiles."""

    def __init__(
        self, labels: set[str], images: TilesetImages, files: ProjectFiles, report: Report
    ) -> None:
        self._opened: dict[bytes, OpenedTileset] = {}
        self._labels, self._images, self._files, self._report = labels, images, files, report

    def open(self, source: TiledTileset, file: Path) -> OpenedTileset:
        """`source` is the entry in the map at `file`."""
        if source.source is not None:
            with self._report.refusals_at(Position(str(file), source.line)):
                file = self._files.find(file.parent, source.source)
            with self._report.refusals_at(Position(str(file))):
                source = read_document(file, TiledTileset)
        key = _identity(source, file.parent)
        if key not in self._opened:
            label = tileset_label(source.name, self._labels)
            self._opened[key] = OpenedTileset(label, source, file, self._images, self._report)
        return self._opened[key]


def _identity(source: TiledTileset, folder: Path) -> bytes:
    def whole(image: str | None) -> str | None:
        return image and os.path.normpath(folder.absolute() / image)

    listed = source.tiles.items() if isinstance(source.tiles, dict) else enumerate(source.tiles)
    tiles = {n: replace(tile, line=0, image=whole(tile.image)) for n, tile in listed}
    return json.encode(replace(source, line=0, firstgid=1, image=whole(source.image), tiles=tiles))
