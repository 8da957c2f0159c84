"""Tilesets: which tiles they have, and each one's pixels."""

import os
from collections.abc import Collection
from copy import copy
from pathlib import Path, PureWindowsPath
from typing import Any

import numpy as np
from msgspec import json
from msgspec.structs import replace

from forge.bundle.game_data import Entity
from forge.bundle.model import HELD_TICKS, TICKS_PER_SECOND
from forge.compiler.art.picture import Paint, Picture, from_hex, to_paint
from forge.compiler.art.sheets import refuse_oversized
from forge.compiler.kit.limits import MAX_FRAMES
from forge.compiler.recipe.files import ProjectFiles
from forge.compiler.recipe.report import Report
from forge.compiler.sources.drawn.images import TilesetImages
from forge.compiler.sources.drawn.model import DrawnTileset
from forge.compiler.sources.drawn.names import tileset_label
from forge.compiler.sources.drawn.pictures import PictureTileset
from forge.compiler.sources.tiled.custom_types import CustomTypes
from forge.compiler.sources.tiled.document import TiledLayer, TiledShapes, TiledTile, TiledTileset
from forge.compiler.sources.tiled.references import TilesetFiles, TilesetReference
from forge.compiler.sources.tiled.shapes import as_shape
from forge.compiler.sources.tiled.tmx import SAVE_AGAIN
from forge.diagnostics import Position, Refusal, counted
from forge.raster.arrays import Pixels

_UNLISTED = TiledTile()


class OpenedTileset(DrawnTileset):
    """Images are opened when a tile is asked for, so one that no map shows may be missing."""

    editor = "tiled"

    def __init__(
        self,
        label: str,
        reference: TilesetReference,
        values: dict[int, dict[str, Any]],
        images: TilesetImages,
        report: Report,
    ) -> None:
        """`values` are its tiles' properties."""
        self.label, self.name, self.source = label, reference.source.name, reference.source
        self.tiles, self._values = reference.tiles, values
        self._file, self._images, self._report = reference.file, images, report
        self._sheet: Pixels | None = None
        self.is_baked = values.get(0) == {"name": "empty", "collides": True}

    def tile(self, number: int) -> TiledTile:
        return self.tiles.get(number, _UNLISTED)

    def listed(self) -> Collection[int]:
        return self.tiles

    def class_and_properties(self, number: int) -> tuple[str, dict[str, Any]]:
        return self.tile(number).class_word, dict(self._values.get(number, {}))

    def collision_shapes(self, number: int) -> list[Entity]:
        shapes = self.tile(number).objectgroup
        return [as_shape(thing, thing) for thing in shapes.objects] if shapes else []

    def position(self, number: int | None = None) -> Position:
        line = 0 if number is None else self.tile(number).line
        return Position(str(self._file), line or self.source.line)

    def grid(self) -> tuple[int, int]:
        """Columns and rows, from the image as Tiled takes them, whatever the file states."""
        source = self.source
        sheet = self.sheet() if source.tilewidth and source.tileheight else None
        return (0, 0) if sheet is None else _grid_of(source, sheet.shape[1], len(sheet))

    def sheet(self) -> Pixels | None:
        if self._sheet is None and self.source.image is not None:
            self._sheet = self._image(self.source.image, None)
        return self._sheet

    def repainted(self, sheet: Pixels) -> DrawnTileset:
        other = copy(self)
        other._images, other._sheet = self._images.all_being(sheet), None
        return other

    def warn_if_resized(self, reference: TilesetReference) -> None:
        """Ids count along the rows, so another width gives all but the first row other art."""
        saved, columns = reference.source, self.grid()[0]
        if not columns:
            return
        old_columns, old_rows = _grid_of(saved, saved.imagewidth, saved.imageheight)
        old_columns = old_columns or saved.columns
        old_count = old_columns * old_rows or saved.tilecount or old_columns + 1
        if old_columns > 0 and old_columns != columns and old_count > min(old_columns, columns):
            self._report.warning(
                "sheet-columns",
                f"the tileset '{self.name}' was saved with {counted(old_columns, 'column')}, and "
                f"its image now has {columns}, so its ids below the first row show other art",
                reference.where,
                "open its maps in Tiled, let it adjust the tiles, and save all; "
                "then mend the ids under `tilesets`",
            )

    def has(self, number: int) -> bool:
        columns, rows = self.grid()
        return number < columns * rows or self.tile(number).image is not None

    def fault_of(self, number: int) -> Refusal | None:
        """What would keep the tile from being drawn. Nothing is reported."""
        numbers = {number, *(frame.tileid for frame in self.tile(number).animation)}
        try:
            for image in sorted({self.tile(n).image or self.source.image or "" for n in numbers}):
                if not image:
                    raise Refusal("unknown-tile", f"{self.called(number)} has no image file")
                self._images.decoded(self._file.parent, image)
            self.picture(number)
        except Refusal as refusal:
            return refusal
        return None

    def picture(self, number: int) -> Picture:
        frames = self.tile(number).animation
        if not frames:
            return Picture(self._still(number)[None])
        if len(frames) > MAX_FRAMES:
            message = f"{self.called(number)} has {len(frames):,} frames; the limit is {MAX_FRAMES}"
            raise Refusal("too-large", message, "remove frames in Tiled's animation editor")
        refuse_oversized(len(frames), *self._still(frames[0].tileid).shape)
        # Tiled stops on a frame of 0 ms, so those after it only repeat it.
        stop = next((n for n, frame in enumerate(frames) if not frame.duration), len(frames))
        frames = [frames[min(n, stop)] for n in range(len(frames))]
        stills = [self._still(frame.tileid) for frame in frames]
        if len({still.shape for still in stills}) > 1:
            message = f"the frames of {self.called(number)} differ in size"
            raise Refusal("tiled-unsupported", message, "give their images one size")
        ticks = [max((frame.duration * TICKS_PER_SECOND + 500) // 1000, 1) for frame in frames]
        if stop < len(frames):
            ticks[-1] = HELD_TICKS
        return Picture(np.array(stills), tuple(ticks))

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
            assert self._sheet is not None  # since it has a grid
            pixels = self._sheet[y : y + source.tileheight, x : x + source.tilewidth]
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
        self.files = TilesetFiles(files)
        self._by_file: dict[tuple[Path, CustomTypes], OpenedTileset] = {}
        self._opened: dict[bytes, OpenedTileset] = {}
        self._pictures: dict[tuple[str, str], PictureTileset] = {}
        self._labels, self._images, self._report = labels, images, report

    def open(self, reference: TilesetReference, types: CustomTypes) -> OpenedTileset:
        if reference.is_embedded:
            return self._by_content(reference, types)
        if (key := (reference.file, types)) not in self._by_file:
            self._by_file[key] = self._by_content(reference, types)
        return self._by_file[key]

    def _by_content(self, reference: TilesetReference, types: CustomTypes) -> OpenedTileset:
        with self._report.refusals_at(reference.where):
            values = {n: types.values({"tile"}, tile) for n, tile in reference.tiles.items()}
        key = _identity(reference, values)
        if key not in self._opened:
            label = tileset_label(reference.source.name, self._labels)
            self._opened[key] = OpenedTileset(label, reference, values, self._images, self._report)
        return self._opened[key]

    def picture(
        self, map_file: Path, layer: TiledLayer, side: int, where: Position
    ) -> PictureTileset:
        """An image layer's image."""
        spelled, key_colour = layer.image or "", layer.transparentcolor[-6:]
        key = os.path.normpath(map_file.parent.absolute() / spelled), key_colour
        if key not in self._pictures:
            pixels = self._images.pixels(map_file.parent, spelled, where)
            if key_colour:
                pixels = pixels * (to_paint(pixels) != from_hex(key_colour))[..., None]
            label = tileset_label(PureWindowsPath(spelled).stem, self._labels)
            self._pictures[key] = PictureTileset("tiled", label, pixels, side, where)
        return self._pictures[key]


def _grid_of(source: TiledTileset, width: int, height: int) -> tuple[int, int]:
    spare = source.spacing - source.margin
    return (
        max((width + spare) // (source.tilewidth + source.spacing), 0),
        max((height + spare) // (source.tileheight + source.spacing), 0),
    )


def _identity(reference: TilesetReference, values: dict[int, dict[str, Any]]) -> bytes:
    """Without what differs between copies that make the same pieces."""

    def whole(image: str | None) -> str | None:
        return image and os.path.normpath(reference.file.parent.absolute() / image)

    def shapes(tile: TiledTile) -> TiledShapes | None:
        group = tile.objectgroup
        return group and TiledShapes([replace(one, line=0) for one in group.objects])

    unsaid: dict[str, Any] = {"line": 0, "imagewidth": 0, "imageheight": 0}
    tiles = {
        n: replace(
            tile, image=whole(tile.image), properties=values[n], objectgroup=shapes(tile), **unsaid
        )
        for n, tile in reference.tiles.items()
    }
    unsaid |= {"firstgid": 1, "columns": 0, "tilecount": 0, "objectalignment": ""}
    source = reference.source
    return json.encode(replace(source, image=whole(source.image), tiles=tiles, **unsaid))
