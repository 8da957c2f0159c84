"""Brushes: a tile cut into pieces, ready to be put on cells."""

from typing import get_args

from msgspec import Struct
from msgspec.structs import replace

from forge.bundle.model import MAX_MAP_SIDE, Kind
from forge.compiler.kit.cutting import Footprint, Mark, Part, TileArt, cut_art
from forge.compiler.kit.inherit import ResolvedTile
from forge.compiler.kit.looks import LookChoice, Looks
from forge.compiler.kit.own_seasons import nature_of
from forge.compiler.kit.pieces import Piece, Traits
from forge.compiler.recipe.baked_light import BodyFields
from forge.compiler.recipe.character_blocks import Alphabet, read_block
from forge.compiler.recipe.report import Report
from forge.raster.arrays import Rows

FLOOR_KINDS = ("ground", "water")
WATER_PHASE = (1, 2)
SHEET_HINT = "if it is meant to be one cell of a sheet, add `at: [column, row]` to its art"
_MARKS: tuple[Mark, ...] = get_args(Mark)


class Brush(Struct, frozen=True, eq=False):
    tile: str  # the recipes' name for it, also when a style has recoloured it
    kind: Kind
    choice: LookChoice
    joins: frozenset[str]  # tiles' names and `kind/...`
    phase: tuple[int, int]
    parts: list[Part]  # the first is the cell that it is put on
    body: BodyFields
    art: TileArt  # uncut, for a map that needs it cut another way
    footprint: Footprint
    added_rows: int = 0  # of pixels, above its art, to fill the top cells


def read_footprint(tile: ResolvedTile, looks: Looks, side: int, report: Report) -> Footprint:
    rows, columns = looks.paint.shape[2] // side, looks.paint.shape[3] // side
    if tile.spec.footprint is None:
        if rows > 1 and tile.spec.kind in FLOOR_KINDS:
            message = (
                f"the {tile.spec.kind} '{tile.name}' is {columns} x {rows} cells, "
                "and all but its bottom row is drawn over walkers"
            )
            hint = f"{SHEET_HINT}; otherwise give it a `footprint`"
            report.warning("tall-ground", message, ("tiles", tile.name), hint)
        bottom: list[Mark] = ["#"] * columns
        bottom[(columns - 1) // 2] = "@"
        overhead: list[Mark] = ["^"] * columns
        return [overhead] * (rows - 1) + [bottom]
    path = tile.path("footprint")
    alphabet = Alphabet(_MARKS, "the marks of a footprint")
    cells = read_marks(tile, alphabet, (rows, columns), report)
    if (cells == _MARKS.index("@")).sum() != 1:
        hint = "@ marks the cell where the legend's character stands"
        raise report.error("footprint", "a footprint has exactly one @", path, hint)
    return [[_MARKS[mark] for mark in row] for row in cells.tolist()]


def read_marks(
    tile: ResolvedTile, alphabet: Alphabet, shape: tuple[int, int], report: Report
) -> Rows:
    """The tile's `footprint`, which must have the art's rows and columns of cells."""
    assert tile.spec.footprint is not None
    path = tile.path("footprint")
    cells = read_block(tile.spec.footprint, alphabet, path, report, MAX_MAP_SIDE).cells
    if cells.shape != shape:
        message = "the footprint is {1} x {0} cells, and the art {3} x {2}"
        hint = "write one mark for each cell of the art"
        raise report.error("footprint", message.format(*cells.shape, *shape), path, hint)
    return cells


def cut_brush(
    name: str, tile: ResolvedTile, looks: Looks, footprint: Footprint, first_id: int
) -> tuple[Brush, list[Piece]]:
    """A brush and its pieces, whose ids count up from `first_id`."""
    spec = tile.spec
    assert spec.kind is not None and spec.kind != "building"
    art = tile_art(tile, looks, spec.kind)
    parts, pieces = cut_art(name, art, footprint, first_id)
    phase = (spec.animation and spec.animation.phase) or (
        WATER_PHASE if spec.kind == "water" else (0, 0)
    )
    joins = frozenset(
        name.lower() if "/" in name else name for name in (tile.name, *(spec.joins or ()))
    )
    body = BodyFields.of(spec)
    brush = Brush(tile.name, spec.kind, looks.choice, joins, phase, parts, body, art, footprint)
    return replace(brush, added_rows=looks.added_rows), pieces


def tile_art(tile: ResolvedTile, looks: Looks, kind: Kind) -> TileArt:
    spec = tile.spec
    traits = Traits(
        ("tiles", tile.name),
        tuple(spec.ramps or ()),
        spec.band is not False or spec.kind == "building",  # there it is the building's default
        spec.blocks,
        spec.pool,
        spec.properties,
        BodyFields.of(spec),
        nature_of(spec.seasons),
    )
    art = TileArt(
        kind,
        traits,
        looks.paint,
        looks.ticks,
        looks.lit,
        looks.panes,
        {name: (x, y + looks.added_rows) for name, (x, y) in (spec.anchors or {}).items()},
        tuple(looks.names),
        looks.in_season,
        looks.added_rows,
    )
    stated = spec.animation and spec.animation.ticks
    return replace(art, ticks=(stated,) * art.frame_count) if stated else art
