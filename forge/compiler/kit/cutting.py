"""Cuts a tile's art into pieces, wherever the tile was defined."""

from typing import Literal

import numpy as np
from msgspec import Struct

from forge.bundle.model import Kind
from forge.compiler.art.picture import Paint
from forge.compiler.art.second_sheets import ORIGIN
from forge.compiler.kit.limits import MAX_FRAMES
from forge.compiler.kit.overlays import lit_overlays, pane_overlays
from forge.compiler.kit.pieces import Piece, Traits
from forge.diagnostics import Refusal
from forge.raster.arrays import Rows

Mark = Literal["@", "#", "^", "_", "."]
Footprint = list[list[Mark]]

DEFAULT_TICKS = 32


class TileArt(Struct, frozen=True):
    kind: Kind | None
    traits: Traits
    paint: Paint  # (looks, frames, height, width)
    ticks: tuple[int, ...] = ()  # each frame's time, if anything says
    lit: tuple[Paint, ...] = ()  # dusk and night, shaped like `paint` but for their frames
    panes: tuple[Paint, ...] = ()  # day, dusk and night
    anchors: dict[str, tuple[int, int]] = {}  # pixels of the art
    look_names: tuple[str, ...] = ("",)  # what each adds to the tile's name
    in_season: dict[str, Paint] = {}  # the artist's own, shaped like `lit`
    added_rows: int = 0  # transparent ones above the art as the recipe gives it

    @property
    def frame_count(self) -> int:
        paints = self.paint, *self.lit, *self.panes, *self.in_season.values()
        return int(max(paint.shape[1] for paint in paints))


class Part(Struct, frozen=True):
    """One cell of a tile's art."""

    dx: int
    dy: int
    mark: Mark
    ids: Rows  # piece ids, by (look, frame)


def cut_art(
    name: str, art: TileArt, footprint: Footprint, first_id: int
) -> tuple[list[Part], list[Piece]]:
    """The parts, beginning with the `@` cell, and their pieces, with ids from `first_id` up."""
    if art.frame_count > MAX_FRAMES:
        message = f"the tile '{name}' has {art.frame_count:,} frames; the limit is {MAX_FRAMES}"
        raise Refusal("too-large", message, "drop frames, and show the others for longer")
    cutter = _PieceCutter(art, footprint, first_id)
    parts = []
    for x, y, mark in cutter.marked_cells():
        cell_name = "" if mark == "@" else f"cell-{x}-{y}"
        ids = [
            cutter.cut("/".join(filter(None, (name, look_name, cell_name))), look, x, y, mark)
            for look, look_name in enumerate(art.look_names)
        ]
        parts.append(Part(x - cutter.home[0], y - cutter.home[1], mark, np.array(ids, np.int32)))
    return parts, cutter.pieces


class _PieceCutter:
    def __init__(self, art: TileArt, footprint: Footprint, first_id: int) -> None:
        self.pieces: list[Piece] = []
        self._art, self._footprint, self._first_id = art, footprint, first_id
        self._side = art.paint.shape[2] // len(footprint)
        self._is_large = len(footprint) * len(footprint[0]) > 1
        self._lit = dict(zip(("dusk", "night"), lit_overlays(art.paint, art.lit), strict=False))
        pane_names = ("pane-day", "pane-dusk", "pane-night")
        self._panes = dict(zip(pane_names, pane_overlays(art.paint, art.panes), strict=False))
        self._frame_count = count = art.frame_count
        self._ticks = art.ticks if len(art.ticks) == count else (DEFAULT_TICKS,) * count
        self.home = next((row.index("@"), y) for y, row in enumerate(footprint) if "@" in row)
        left, top = (self._side * cell for cell in self.home)
        self._anchors = tuple((name, x - left, y - top) for name, (x, y) in art.anchors.items())
        self._overlay_traits = Traits(art.traits.path)

    def marked_cells(self) -> list[tuple[int, int, Mark]]:
        cells = [
            (x, y, mark) for y, row in enumerate(self._footprint) for x, mark in enumerate(row)
        ]
        return sorted((cell for cell in cells if cell[2] != "."), key=lambda cell: cell[2] != "@")

    def cut(self, name: str, look: int, x: int, y: int, mark: Mark) -> list[int]:
        """The piece ids of one cell of one look, by frame."""
        side = self._side
        area = np.s_[look, :, y * side : (y + 1) * side, x * side : (x + 1) * side]
        art = self._art.paint[area]
        lit, panes = self._overlays_in(area, self._lit), self._overlays_in(area, self._panes)
        in_season = {season: paint[area] for season, paint in self._art.in_season.items()}
        if mark in "^_" and not (lit or panes or _is_drawn(art, in_season)):
            return [0] * self._frame_count
        moves = self._frame_count > 1 and any(
            map(_moves, (art, *in_season.values(), *lit.values(), *panes.values()))
        )
        count = self._frame_count if moves else 1
        names = [f"{name}/frame-{frame}" if frame else name for frame in range(count)]
        first = self._first_id + len(self.pieces)
        end = first + count * (1 + len(lit) + len(panes))  # each overlay's frames follow the art's
        kind = self._art.kind if mark in "@#" else None
        anchors = self._anchors if mark == "@" else ()
        for frame in range(count):
            overlay_ids = tuple(range(first + count + frame, end, count))
            self.pieces.append(
                Piece(
                    names[frame],
                    art[frame % len(art)],
                    kind,
                    self._art.traits,
                    *self._timing(first, frame, count),
                    lit=overlay_ids[: len(lit)],
                    panes=overlay_ids[len(lit) :],
                    anchors=anchors,
                    art_cell=(x, y),
                    from_home=(x - self.home[0], y - self.home[1]),
                    in_season={key: own[frame % len(own)] for key, own in in_season.items()},
                )
            )
        for suffix, paint in (lit | panes).items():
            start = self._first_id + len(self.pieces)
            for frame in range(count):
                timing = self._timing(start, frame, count)
                overlay, traits = paint[frame % len(paint)], self._overlay_traits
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
        return {} if self._is_large and not any(map(np.count_nonzero, cut.values())) else cut

    def _timing(
        self, first: int, frame: int, count: int
    ) -> tuple[tuple[int, ...], tuple[int, ...]]:
        """Each frame is a tile that plays on from itself, so a cell's phase is just its id."""
        if count == 1:
            return (), ()
        ids, ticks = tuple(range(first, first + count)), self._ticks
        return ids[frame:] + ids[:frame], ticks[frame:] + ticks[:frame]


def _is_drawn(art: Paint, in_season: dict[str, Paint]) -> bool:
    seasonal = (paint for season, paint in in_season.items() if season != ORIGIN)
    return any(map(np.count_nonzero, (art, *seasonal)))


def _moves(frames: Paint) -> bool:
    return len(frames) > 1 and bool((frames[1:] != frames[0]).any())
