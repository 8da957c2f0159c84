"""Tilesets: which tiles they have, and each one's pixels."""

import os
from collections.abc import Iterable
from pathlib import Path

import numpy as np
from msgspec import json
from msgspec.structs import replace

from forge.bundle.model import TICKS_PER_SECOND
from forge.compiler.art.picture import Paint, Picture, from_hex, to_paint
from forge.compiler.art.sheets import decode_image, refuse_oversized
from forge.compiler.recipe.files import ProjectFiles, read_file
from forge.compiler.recipe.report import Report
from forge.compiler.sources.tiled import document
from forge.compiler.sources.tiled.read import read_document
from forge.compiler.sources.tiled.tmx import SAVE_AGAIN
from forge.diagnostics import Position, Refusal
from forge.raster.arrays import Pixels

MAX_FRAMES = 256

_RESERVED = str.maketrans("+/", "--")


class Tileset:
    """Images are opened when a tile is asked for, so one that no map shows may be missing."""

    def __init__(self, label: str, source: document.Tileset, file: Path, shelf: "Shelf") -> None:
        self.label, self.name, self.source = label, source.name, source
        self._file, self._shelf = file, shelf
        tiles = source.tiles
        self.tiles = dict(tiles) if isinstance(tiles, dict) else {tile.id: tile for tile in tiles}
        for number, values in source.tileproperties.items():
            self.tiles[number] = replace(self.tile(number), properties=values)
        # forge's own export, whose pixels hold their shadows already.
        self.is_baked = self.tile(0).values == {"name": "empty", "collides": True}

    def tile(self, number: int) -> document.Tile:
        return self.tiles.get(number) or document.Tile()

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
        """The tile with its animation."""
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

    def called(self, number: int) -> str:
        return f"tile {number} of the tileset '{self.name}'"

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
        return self._shelf.image(self._file.parent, spelled, self.position(number))


class Shelf:
    """The project's tilesets. Maps that hold equal copies of one share its tiles."""

    def __init__(self, taken: Iterable[str], files: ProjectFiles, report: Report) -> None:
        """`taken` are the names of the recipes' own tiles."""
        self.tilesets: dict[bytes, Tileset] = {}
        self._labels = {name.rpartition("#")[0] for name in taken}
        self._files, self._report = files, report
        self._images: dict[tuple[Path, str], Pixels] = {}

    def open(self, source: document.Tileset, file: Path) -> Tileset:
        """`source` is the entry in the map at `file`."""
        if source.source is not None:
            with self._report.refusals_at(Position(str(file), source.line)):
                file = self._files.find(file.parent, source.source)
            with self._report.refusals_at(Position(str(file))):
                source = read_document(file, document.Tileset)
        key = _identity(source, file.parent)
        if key not in self.tilesets:
            label = free_name(source.name.translate(_RESERVED) or "tileset", self._labels)
            self.tilesets[key] = Tileset(label, source, file, self)
        return self.tilesets[key]

    def image(self, folder: Path, spelled: str, named_at: Position) -> Pixels:
        if (folder, spelled) not in self._images:
            with self._report.refusals_at(named_at):
                if not spelled:
                    message = "this image is embedded in the file, or has no name"
                    raise Refusal("tiled-unsupported", message, "keep it in a PNG file of its own")
                file = self._files.find(folder, spelled)
            once = self._report.following("images", str(file), named_at)
            with once, self._report.refusals_at(Position(str(file))):
                decoded = decode_image(read_file(file))
                pixels = decoded if isinstance(decoded, np.ndarray) else decoded.flatten()
            self._images[folder, spelled] = pixels
        return self._images[folder, spelled]


def free_name(name: str, taken: set[str]) -> str:
    """`name`, or `name~2` and so on. Adds it to `taken`."""
    free, count = name, 1
    while free in taken:
        count += 1
        free = f"{name}~{count}"
    taken.add(free)
    return free


def _identity(source: document.Tileset, folder: Path) -> bytes:
    def whole(image: str | None) -> str | None:
        return image and os.path.normpath(folder.absolute() / image)

    listed = source.tiles.items() if isinstance(source.tiles, dict) else enumerate(source.tiles)
    tiles = {n: replace(tile, line=0, image=whole(tile.image)) for n, tile in listed}
    return json.encode(replace(source, line=0, firstgid=1, image=whole(source.image), tiles=tiles))
