"""A map's file, read and checked: its layers' cells, its tilesets and its objects."""

from pathlib import Path

import numpy as np
from msgspec import Struct

from forge.bundle.model import Rect
from forge.compiler.recipe.report import Report
from forge.compiler.recipe.tiled import TiledSpec
from forge.compiler.sources.drawn.limits import refuse_large_map, refuse_many_cells
from forge.compiler.sources.tiled import cells
from forge.compiler.sources.tiled.cells import GidPatch, Gids
from forge.compiler.sources.tiled.custom_types import CustomTypes
from forge.compiler.sources.tiled.document import TiledChunk, TiledMap
from forge.compiler.sources.tiled.layers import FlatLayer, flatten, refuse_undrawable
from forge.compiler.sources.tiled.read import read_document
from forge.compiler.sources.tiled.references import (
    ID_BITS,
    TilesetFiles,
    TilesetReference,
    look_up,
)
from forge.compiler.sources.tiled.tmx import SAVE_AGAIN
from forge.diagnostics import Position, Refusal

_RENDER_ORDERS = ("right-down", "right-up", "left-down", "left-up")


class TiledMapFile(Struct, frozen=True):
    file: Path
    spec: TiledSpec
    source: TiledMap
    area: Rect  # in Tiled's cells; only an infinite map's begins elsewhere than at 0, 0
    layers: list[FlatLayer]
    patches: list[list[GidPatch]]  # by layer
    references: list[TilesetReference]
    types: CustomTypes

    def position(self, layer: FlatLayer) -> Position:
        return Position(str(self.file), layer.source.line)

    def gids(self, index: int, shift: tuple[int, int] = (0, 0)) -> Gids:
        """A layer's cells, moved east and south by `shift`."""
        left, top, width, height = self.area
        gids = cells.paste(self.patches[index], (left - shift[0], top - shift[1], width, height))
        gids[gids & np.uint32(ID_BITS) == 0] = 0
        return gids


def open_map(
    file: Path,
    spec: TiledSpec,
    types: CustomTypes,
    tilesets: TilesetFiles,
    report: Report,
) -> TiledMapFile:
    def patches_of(layer: FlatLayer) -> list[GidPatch]:
        with report.refusals_at(Position(str(file), layer.source.line)):
            if layer.is_drawn:
                refuse_undrawable(layer)
            return [cells.decode_patch(chunk, layer.source) for chunk in chunks(layer)]

    def chunks(layer: FlatLayer) -> list[TiledChunk]:
        is_tiles = layer.source.type == "tilelayer"
        return cells.chunks_of(layer.source, source.infinite) if is_tiles else []

    with report.refusals_at(Position(str(file))):
        source = read_document(file, TiledMap)
    with report.refusals_at(Position(str(file), source.line)):
        _refuse_other_grids(source)
        layers = list(flatten(source.layers, spec.layers, types))
        if not source.infinite:
            refuse_large_map(source.width, source.height)
        refuse_many_cells(sum(c.width * c.height for one in layers for c in chunks(one)))
        patches = report.each(patches_of, layers)
        area = (0, 0, source.width, source.height)
        if source.infinite:
            area = cells.reach_of([patch for some in patches for patch in some])
            refuse_large_map(*area[2:])
        refuse_many_cells(area[2] * area[3] * sum(map(bool, patches)))
    references = tilesets.follow(source.tilesets, file)
    opened = TiledMapFile(file, spec, source, area, layers, patches, references, types)
    _report_unread_tilesets(opened, report)
    return opened


def _report_unread_tilesets(opened: TiledMapFile, report: Report) -> None:
    """One that no layer draws from leaves Tiled's picture whole, so it does not stop a build."""
    if not (unread := [one for one in opened.references if one.fault]):
        return
    drawn = (n for n, layer in enumerate(opened.layers) if layer.is_drawn and opened.patches[n])
    gids = {gid for index in drawn for gid in np.unique(opened.gids(index)).tolist() if gid}
    needed = {found[0] for gid in gids if (found := look_up(opened.references, gid))}

    def judge(reference: TilesetReference) -> None:
        if reference.fault and reference in needed:
            fault = reference.fault
            raise report.error(fault.rule, fault.message, reference.where, fault.hint)
        reference.warn_if_unread(report)

    report.each(judge, unread)


def _refuse_other_grids(source: TiledMap) -> None:
    width, height = source.tilewidth, source.tileheight
    if source.orientation != "orthogonal":
        message = f"this map is {source.orientation}, and forge reads only orthogonal maps"
        raise Refusal(
            "tiled-unsupported", message, "its shadows need square cells, seen from above"
        )
    if width != height or not 4 <= width <= 256:
        message = f"this map's cells are {width} x {height} pixels"
        raise Refusal("tiled-unsupported", message, "forge needs square cells, of 4 to 256 pixels")
    if source.renderorder not in _RENDER_ORDERS:
        message = f"this map has the render order '{source.renderorder}'"
        raise Refusal("tiled-unsupported", message, f"choose one of {', '.join(_RENDER_ORDERS)}")
    if not (source.infinite or (source.width and source.height)):
        raise Refusal("tiled-damaged", "this map has no width or no height", SAVE_AGAIN)
