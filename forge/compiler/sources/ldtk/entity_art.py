"""Draws the tiles of those entities that the recipe gives a kind, as LDtk fits them."""

from collections.abc import Collection
from typing import Any

import numpy as np
from msgspec import json
from numpy.typing import NDArray

from forge.compiler.art.picture import Paint, Picture
from forge.compiler.art.sheets import refuse_oversized
from forge.compiler.recipe.ldtk import LdtkSpec
from forge.compiler.recipe.tiled import TiledTileSpec, TileKind
from forge.compiler.sources.drawn.model import (
    NO_TINT,
    DrawnLayer,
    DrawnTile,
    DrawnTileset,
    LeftOut,
)
from forge.compiler.sources.drawn.names import tileset_label
from forge.compiler.sources.drawn.placing import layer_of, place_tile
from forge.compiler.sources.ldtk.document import LdtkEntity, LdtkEntityDef, LdtkLayer
from forge.compiler.sources.ldtk.project import OpenedProject
from forge.compiler.sources.ldtk.tilesets import LdtkTileset
from forge.diagnostics import Position, RecipePath


class EntityPicture(DrawnTileset):
    """One entity's art at one size, as a tileset of one tile."""

    editor = "ldtk"

    def __init__(
        self, label: str, paint: Paint, stated: tuple[TiledTileSpec, RecipePath], where: Position
    ) -> None:
        self.name, self.label, self.stated = label, label, stated
        self._paint, self._where = paint, where

    def grid(self) -> tuple[int, int]:
        return 0, 0

    def listed(self) -> Collection[int]:
        return (0,)

    def has(self, number: int) -> bool:
        return number == 0

    def picture(self, number: int) -> Picture:
        return Picture(self._paint[None])

    def class_and_properties(self, number: int) -> tuple[str, dict[str, Any]]:
        return (self.stated and self.stated[0].kind) or "", {}

    def position(self, number: int | None = None) -> Position:
        return self._where

    def called(self, number: int) -> str:
        return f"the art '{self.name}'"


class EntityArtist:
    def __init__(self, labels: set[str]) -> None:
        self._labels = labels
        self._pictures: dict[tuple[object, ...], EntityPicture] = {}

    def layer(
        self,
        layer: LdtkLayer,
        kind: TileKind | None,
        spec: LdtkSpec,
        path: RecipePath,
        project: OpenedProject,
        side: int,
    ) -> tuple[DrawnLayer, list[LeftOut]]:
        """What stands further south is drawn later."""
        placed, left_out = [], []
        for entity in layer.entity_instances:
            name, stated = entity.identifier, spec.entities.get(entity.identifier, kind)
            tileset = entity.tile and project.tilesets.get(entity.tile.tileset_uid or 0)
            if stated == "data" or not tileset or tileset.source.embed_atlas:
                continue
            if stated is None:
                hint = f"write `entities: {{{name}: prop}}` to draw it, or `data` if the game does"
                called = f"the picture of the entity '{name}'"
                left_out.append(LeftOut("entity picture", called, project.where, hint))
                continue
            full = stated if isinstance(stated, TiledTileSpec) else TiledTileSpec(kind=stated)
            definition = project.entities.get(name) or LdtkEntityDef(identifier=name)
            art = self._picture(entity, definition, tileset, (full, (*path, "entities", name)))
            width, height = size = art.picture(0).size
            x = entity.px[0] + layer.offset_x + (0.5 - entity.pivot[0]) * width
            y = entity.px[1] + layer.offset_y + (0.5 - entity.pivot[1]) * height
            tile = DrawnTile(art, 0, tint=(*NO_TINT[:3], int(layer.opacity * 255 + 0.5)))
            placed.append((y + height / 2, place_tile(tile, (x, y), size, 0, side)))
        placed.sort(key=lambda one: one[0])
        return layer_of(layer.identifier, kind, [one for _, one in placed]), left_out

    def _picture(
        self,
        entity: LdtkEntity,
        definition: LdtkEntityDef,
        tileset: LdtkTileset,
        stated: tuple[TiledTileSpec, RecipePath],
    ) -> EntityPicture:
        assert entity.tile
        box, size, name = entity.tile.box, (entity.width, entity.height), entity.identifier
        key = (tileset, name, box, size, json.encode(stated[0]))
        if key not in self._pictures:
            paint = tileset.region(box, f"the tile of the entity '{name}'")
            paint = _fitted(paint, (size[0] or box[2], size[1] or box[3]), definition)
            label = f"{name}-{tileset.number_under(*box[:2])}-{paint.shape[1]}x{len(paint)}"
            label = tileset_label(label, self._labels)
            self._pictures[key] = EntityPicture(label, paint, stated, tileset.position())
        return self._pictures[key]


def _fitted(paint: Paint, size: tuple[int, int], definition: LdtkEntityDef) -> Paint:
    """With no smoothing."""
    mode, (height, width), (across, down) = definition.tile_render_mode, paint.shape, size
    if mode == "FullSizeUncropped":
        return paint
    if mode == "FullSizeCropped":
        return paint[:down, :across]
    refuse_oversized(1, down, across)
    if mode in ("Repeat", "NineSlice"):
        borders = definition.nine_slice_borders if mode == "NineSlice" else []
        up, right, below, left = borders if len(borders) == 4 else (0, 0, 0, 0)
        xs, ys = _sliced(across, width, left, right), _sliced(down, height, up, below)
    elif mode == "Stretch":
        xs, ys = _scaled(across, width, across), _scaled(down, height, down)
    else:
        by_width = (across * height < down * width) == (mode == "FitInside")
        own, wanted = (width, across) if by_width else (height, down)
        xs = _scaled(min(across, max(width * wanted // own, 1)), own, wanted)
        ys = _scaled(min(down, max(height * wanted // own, 1)), own, wanted)
    return paint.take(ys, axis=0, mode="clip").take(xs, axis=1, mode="clip")


def _scaled(count: int, own: int, wanted: int) -> NDArray[np.intp]:
    return (2 * np.arange(count) + 1) * own // (2 * wanted)


def _sliced(count: int, own: int, first: int, last: int) -> NDArray[np.intp]:
    """The two borders stay, and what lies between them repeats."""
    px = np.arange(count)
    middle = first + (px - first) % max(own - first - last, 1)
    return np.select([px < first, px >= count - last], [px, px + own - count], middle)
