"""Brushes: a tile cut into pieces, ready to be put on cells."""

from typing import Literal

import numpy as np
from msgspec import Struct

from forge.bundle.model import Kind
from forge.compiler.art.picture import Paint
from forge.compiler.kit.inherit import FullTile
from forge.compiler.kit.looks import Choice, Looks
from forge.compiler.kit.overlays import lit_overlays, pane_overlays
from forge.compiler.kit.pieces import Piece, Traits
from forge.compiler.recipe.character_blocks import Alphabet, read_block
from forge.compiler.recipe.kit import AnimationSpec
from forge.compiler.recipe.report import Report
from forge.raster.arrays import Rows

Mark = Literal["@", "#", "^", "_", "."]
Footprint = list[list[Mark]]

DEFAULT_TICKS = 32
WATER_PHASE = (1, 2)
_MARKS: tuple[Mark, ...] = ("@", "#", "^", "_", ".")


class Part(Struct, frozen=True):
    """One cell of a tile's art."""

    dx: int
    dy: int
    mark: Mark
    ids: Rows  # piece ids, by (look, frame)


class Brush(Struct, frozen=True, eq=False):
    tile: str  # the recipes' name for it, also when a style has recoloured it
    kind: Kind
    choice: Choice
    joins: frozenset[str]  # tiles' names and `kind/...`
    phase: tuple[int, int]
    parts: list[Part]  # the first is the cell that it is put on


def read_footprint(tile: FullTile, looks: Looks, side: int, report: Report) -> Footprint:
    rows, columns = looks.paint.shape[2] // side, looks.paint.shape[3] // side
    if tile.spec.footprint is None:
        bottom: list[Mark] = ["#"] * columns
        bottom[(columns - 1) // 2] = "@"
        overhead: list[Mark] = ["^"] * columns
        return [overhead] * (rows - 1) + [bottom]
    path = tile.path("footprint")
    alphabet = Alphabet(_MARKS, "the marks of a footprint")
    cells = read_block(tile.spec.footprint, alphabet, path, report, 4096).cells
    if cells.shape != (rows, columns):
        message = "the footprint is {1} x {0} cells, and the art {2} x {3}"
        hint = "write one mark for each cell of the art"
        raise report.error("footprint", message.format(*cells.shape, columns, rows), path, hint)
    if (cells == _MARKS.index("@")).sum() != 1:
        hint = "@ marks the cell where the legend's character stands"
        raise report.error("footprint", "a footprint has exactly one @", path, hint)
    return [[_MARKS[mark] for mark in row] for row in cells.tolist()]


def cut_brush(
    name: str, tile: FullTile, looks: Looks, footprint: Footprint, first_id: int
) -> tuple[Brush, list[Piece]]:
    """A brush and its pieces, whose ids count up from `first_id`."""
    spec = tile.spec
    assert spec.kind is not None
    cutter = _PieceCutter(tile, looks, footprint, first_id)
    parts = []
    for x, y, mark in cutter.marked_cells():
        cell_name = "" if mark == "@" else f"cell-{x}-{y}"
        ids = [
            cutter.cut("/".join(filter(None, (name, look_name, cell_name))), look, x, y, mark)
            for look, look_name in enumerate(looks.names)
        ]
        parts.append(Part(x - cutter.home[0], y - cutter.home[1], mark, np.array(ids, np.int32)))
    phase = (spec.animation and spec.animation.phase) or (
        WATER_PHASE if spec.kind == "water" else (0, 0)
    )
    joins = frozenset(
        name.lower() if "/" in name else name for name in (tile.name, *(spec.joins or ()))
    )
    return Brush(tile.name, spec.kind, looks.choice, joins, phase, parts), cutter.pieces


class _PieceCutter:
    def __init__(self, tile: FullTile, looks: Looks, footprint: Footprint, first_id: int) -> None:
        spec = tile.spec
        self.pieces: list[Piece] = []
        self._spec, self._paint, self._first_id = spec, looks.paint, first_id
        self._footprint = footprint
        self._side = looks.paint.shape[2] // len(footprint)
        self._is_large = len(footprint) * len(footprint[0]) > 1
        self._lit = dict(zip(("dusk", "night"), lit_overlays(looks.paint, looks.lit), strict=False))
        pane_names = ("pane-day", "pane-dusk", "pane-night")
        self._panes = dict(zip(pane_names, pane_overlays(looks.paint, looks.panes), strict=False))
        self._frame_count = max(paint.shape[1] for paint in (looks.paint, *looks.lit, *looks.panes))
        stated = (spec.animation or AnimationSpec()).ticks
        timed_by_art = stated is None and len(looks.ticks) == self._frame_count
        self._ticks = (
            looks.ticks if timed_by_art else (stated or DEFAULT_TICKS,) * self._frame_count
        )
        self._traits = Traits(
            ("tiles", tile.name),
            tuple(spec.ramps or ()),
            spec.band is not False,
            spec.blocks,
            spec.pool,
            spec.properties,
        )
        self.home = next((row.index("@"), y) for y, row in enumerate(footprint) if "@" in row)

    def marked_cells(self) -> list[tuple[int, int, Mark]]:
        cells = [
            (x, y, mark) for y, row in enumerate(self._footprint) for x, mark in enumerate(row)
        ]
        return sorted((cell for cell in cells if cell[2] != "."), key=lambda cell: cell[2] != "@")

    def cut(self, name: str, look: int, x: int, y: int, mark: Mark) -> list[int]:
        """The piece ids of one cell of one look, by frame."""
        side = self._side
        area = np.s_[look, :, y * side : (y + 1) * side, x * side : (x + 1) * side]
        art = self._paint[area]
        lit, panes = self._overlays_in(area, self._lit), self._overlays_in(area, self._panes)
        if mark in "^_" and not (lit or panes or art.any()):
            return [0] * self._frame_count
        moves = self._frame_count > 1 and any(map(_moves, (art, *lit.values(), *panes.values())))
        count = self._frame_count if moves else 1
        names = [f"{name}/frame-{frame}" if frame else name for frame in range(count)]
        first = self._first_id + len(self.pieces)
        overlay_firsts = [first + count * (1 + n) for n in range(len(lit) + len(panes))]
        kind = self._spec.kind if mark in "@#" else None
        anchors = self._anchors() if mark == "@" and self._spec.anchors else ()
        for frame in range(count):
            overlay_ids = tuple(start + frame for start in overlay_firsts)
            self.pieces.append(
                Piece(
                    names[frame],
                    art[frame % len(art)],
                    kind,
                    self._traits,
                    *self._timing(first, frame, count),
                    lit=overlay_ids[: len(lit)],
                    panes=overlay_ids[len(lit) :],
                    anchors=anchors,
                )
            )
        traits = Traits(self._traits.path)
        for start, (suffix, paint) in zip(overlay_firsts, (lit | panes).items(), strict=True):
            for frame in range(count):
                timing = self._timing(start, frame, count)
                overlay = paint[frame % len(paint)]
                self.pieces.append(
                    Piece(f"{names[frame]}+{suffix}", overlay, None, traits, *timing)
                )
        return [first + frame % count for frame in range(self._frame_count)]

    def _overlays_in(
        self, area: tuple[int | slice, ...], overlays: dict[str, Paint]
    ) -> dict[str, Paint]:
        if not overlays:
            return overlays
        cut = {suffix: paint[area] for suffix, paint in overlays.items()}
        # Of large art, only the cells with something to show are lit.
        return {} if self._is_large and not any(paint.any() for paint in cut.values()) else cut

    def _timing(
        self, first: int, frame: int, count: int
    ) -> tuple[tuple[int, ...], tuple[int, ...]]:
        """Each frame is a tile that plays on from itself, so a cell's phase is just its id."""
        if count == 1:
            return (), ()
        ids, ticks = tuple(range(first, first + count)), self._ticks
        return ids[frame:] + ids[:frame], ticks[frame:] + ticks[:frame]

    def _anchors(self) -> tuple[tuple[str, int, int], ...]:
        left, top = (self._side * cell for cell in self.home)
        anchors = self._spec.anchors or {}
        return tuple((name, x - left, y - top) for name, (x, y) in anchors.items())


def _moves(frames: Paint) -> bool:
    return len(frames) > 1 and bool((frames[1:] != frames[0]).any())
