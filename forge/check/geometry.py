"""A map's geometry: each cell's kind and building, and the shadows that these call for."""

from collections.abc import Iterator
from typing import get_args

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from forge.bundle.model import Cell, Kind, Map, Town
from forge.raster.arrays import Mask, Rows

Bits = NDArray[np.uint8]

KINDS: tuple[Kind | None, ...] = (None, *get_args(Kind))
KIND = {kind: code for code, kind in enumerate(KINDS)}
FOOT, EAVE, BAND = 1, 2, 4
NOBODY = -1


class RowEnd(Struct, frozen=True):
    """The cell east of the easternmost cell of a building's row. It may lie off the map."""

    building: str
    cell: Cell


class Geometry(Struct, frozen=True):
    name: str
    tile_map: Map
    town: Town
    tile_kinds: Bits  # by tile id, as places in KINDS
    kinds: Bits  # by cell
    deciders: Rows  # the tile that gives each cell its kind
    building_names: list[str]
    owners: Rows  # places in building_names, or NOBODY
    overlaps: list[tuple[Cell, str, str]]
    row_ends: list[RowEnd]
    opted_out: Mask  # cells east of a row that casts no band by choice
    due: Bits  # the shadows that each cell must carry

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.tile_map.size[0] and 0 <= cell[1] < self.tile_map.size[1]

    def kind_at(self, cell: Cell) -> Kind | None:
        return KINDS[int(self.kinds[cell[1], cell[0]])] if self.holds(cell) else None

    def owner_at(self, cell: Cell) -> str | None:
        owner = int(self.owners[cell[1], cell[0]]) if self.holds(cell) else NOBODY
        return None if owner == NOBODY else self.building_names[owner]

    def tile_at(self, cell: Cell) -> str:
        return self.town.tiles[int(self.deciders[cell[1], cell[0]])].recipe_name

    def describe(self, cell: Cell) -> str:
        """What stands at a cell, for a message."""
        if not self.holds(cell):
            return "nothing: it is off the map"
        if self.tile_map.closed and self.tile_map.closed[cell[1]][cell[0]] == "1":
            return "the map's collision data"
        if not (kind := self.kind_at(cell)):
            return "no tile"
        owner = self.owner_at(cell)
        return f"'{self.tile_at(cell)}' ({kind})" + (f" of building '{owner}'" if owner else "")

    def spot(self, cell: Cell) -> str:
        return f"({cell[0]}, {cell[1]}) of map '{self.name}'"


def cells_of(mask: Mask) -> Iterator[Cell]:
    ys, xs = np.nonzero(mask)
    return zip(xs.tolist(), ys.tolist(), strict=True)


def is_kind(kinds: Bits, *wanted: Kind | None) -> Mask:
    return np.array([kind in wanted for kind in KINDS]).take(kinds)


def town_geometry(town: Town) -> dict[str, Geometry]:
    tile_kinds = np.array([KIND[tile.kind] for tile in town.tiles], np.uint8)
    return {name: _map_geometry(town, name, tile_kinds) for name in sorted(town.maps)}


def _map_geometry(town: Town, name: str, tile_kinds: Bits) -> Geometry:
    tile_map = town.maps[name]
    kinds, deciders = cell_kinds(tile_kinds, tile_map)
    names = sorted(tile_map.buildings)
    owners, overlaps, row_ends = _buildings(tile_map, names)
    ends = np.zeros((tile_map.size[1], tile_map.size[0] + 1), np.bool_)
    for end in row_ends:
        ends[end.cell[1], end.cell[0]] = True
    ends = ends[:, :-1]
    opted_out = _opted_out(town, tile_map, names, owners, ends)
    widths = {FOOT: town.shadows.wall_foot, EAVE: town.shadows.eave, BAND: town.shadows.band}
    turned_on = sum(shadow for shadow, width in widths.items() if width)
    due = _shadows_due(kinds, owners, ends & ~opted_out) & np.uint8(turned_on)
    if painted := [n for n, name in enumerate(names) if tile_map.buildings[name].tile is not None]:
        due[np.isin(owners, painted)] &= ~np.uint8(EAVE)
    return Geometry(
        name,
        tile_map,
        town,
        tile_kinds,
        kinds,
        deciders,
        names,
        owners,
        overlaps,
        row_ends,
        opted_out,
        due,
    )


def cell_kinds(tile_kinds: Bits, tile_map: Map, with_parts: bool = True) -> tuple[Bits, Rows]:
    """With the tile that gives each cell its kind."""
    kinds = np.zeros(tile_map.blocked.shape, np.uint8)
    deciders = np.zeros(tile_map.blocked.shape, np.int32)
    for layer in (layer for layer in tile_map.layers if with_parts or not layer.parts):
        above = tile_kinds.take(layer.rows)
        decides = (above != 0) & ((above != KIND["decor"]) | (kinds <= KIND["ground"]))
        np.copyto(kinds, above, where=decides)
        np.copyto(deciders, layer.rows, where=decides)
    return kinds, deciders


def _buildings(
    tile_map: Map, names: list[str]
) -> tuple[Rows, list[tuple[Cell, str, str]], list[RowEnd]]:
    width, height = tile_map.size
    offsets_by_plan: dict[tuple[str, ...], NDArray[np.int64]] = {}
    owners = np.full(width * height, NOBODY, np.int32)
    overlaps, row_ends = [], []
    for number, name in enumerate(names):
        (x, y), plan = tile_map.buildings[name].at, tuple(tile_map.buildings[name].plan)
        if plan not in offsets_by_plan:
            offsets_by_plan[plan] = _offsets(plan, width)
        cells = offsets_by_plan[plan] + (y * width + x)
        if owners[cells].max(initial=NOBODY) != NOBODY:
            shared = int(cells[owners[cells].argmax()])
            overlaps.append(((shared % width, shared // width), names[owners[shared]], name))
        owners[cells] = number
        for down, row in enumerate(plan):
            if length := len(row.rstrip(".")):
                row_ends.append(RowEnd(name, (x + length, y + down)))
    return owners.reshape(height, width), overlaps, row_ends


def _offsets(plan: tuple[str, ...], map_width: int) -> NDArray[np.int64]:
    parts = [(x, y) for y, row in enumerate(plan) for x, mark in enumerate(row) if mark != "."]
    return np.array([y * map_width + x for x, y in parts], np.int64)


def _opted_out(town: Town, tile_map: Map, names: list[str], owners: Rows, ends: Mask) -> Mask:
    ys, xs = np.nonzero(ends)
    casts = np.array([tile_map.buildings[name].band for name in names], np.bool_)[
        owners[ys, xs - 1]
    ]
    tile_casts = np.array([tile.band or tile.kind is None for tile in town.tiles])
    for layer in tile_map.layers:
        if layer.parts:
            casts &= tile_casts[layer.rows[ys, xs - 1]]
    opted_out = np.zeros_like(ends)
    opted_out[ys, xs] = ~casts
    return opted_out


def _shadows_due(kinds: Bits, owners: Rows, casting_ends: Mask) -> Bits:
    free, roofs = owners == NOBODY, kinds == KIND["roof"]
    walls = is_kind(kinds, "wall", "window", "door")
    due = np.zeros_like(kinds)
    due[1:][walls[:-1] & free[:-1] & free[1:] & ~walls[1:]] |= FOOT
    due[1:][roofs[:-1] & ~roofs[1:] & ~free[1:] & (owners[:-1] == owners[1:])] |= EAVE
    due[casting_ends & free & (kinds == KIND["ground"])] |= BAND
    return due
