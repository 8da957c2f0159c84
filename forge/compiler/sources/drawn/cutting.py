"""Cuts a drawn tile into pieces, as its map shows it: flipped, tinted and shifted."""

import re
from functools import cached_property

import numpy as np
from msgspec import Struct
from msgspec.structs import replace
from numpy.typing import NDArray

from forge.compiler.art.artist import Artist
from forge.compiler.art.picture import Paint, Picture, to_pixels
from forge.compiler.art.second_sheets import ORIGIN, origins, places_in
from forge.compiler.art.sheets import refuse_oversized
from forge.compiler.kit.cutting import Part, TileArt, cut_art
from forge.compiler.kit.limits import require_room
from forge.compiler.kit.own_seasons import nature_of, own_seasons
from forge.compiler.kit.pieces import KIND_CODES, Piece, Traits
from forge.compiler.recipe.baked_light import BodyFields
from forge.compiler.recipe.kit import Art, ArtSpec, LitSpec
from forge.compiler.recipe.model import Recipe
from forge.compiler.recipe.report import Report
from forge.compiler.recipe.tiled import TileKind
from forge.compiler.sources.drawn.canvas import CellCanvas
from forge.compiler.sources.drawn.kinds import TileFacts
from forge.compiler.sources.drawn.model import (
    FLIP_DIAGONAL,
    FLIP_X,
    FLIP_Y,
    NO_TINT,
    DrawnTile,
    DrawnTileset,
)
from forge.compiler.sources.drawn.seams import CutTile, JudgedSeams
from forge.compiler.sources.drawn.tile_specs import MergedTileSpec, TilesetEntries
from forge.diagnostics import RecipePath, Refusal
from forge.raster.arrays import Mask

_TILE_ID = re.compile(r"[+-]?[0-9]{1,12}")  # with a sign, counted from the tile's own
_FLIP_LETTERS = {FLIP_DIAGONAL: "d", FLIP_X: "x", FLIP_Y: "y"}


class Cut(Struct, frozen=True, eq=False):
    """The pieces that one way of drawing a tile has become."""

    ids: range
    parts: list[Part] = []
    tile: CutTile | None = None


class DrawnTileCutter:
    """Cuts each tile once for all maps."""

    def __init__(self, recipe: Recipe, first_id: int, artist: Artist, report: Report) -> None:
        self.pieces: list[Piece] = []  # from `first_id` on
        self._recipe, self.side = recipe, recipe.tile_size
        self.artist, self._report = artist, report
        self._facts: dict[DrawnTile, TileFacts] = {}
        self._cuts: dict[tuple[DrawnTile, TileKind], Cut] = {}
        self._numbered: dict[DrawnTileset, DrawnTileset] = {}  # each pixel shows its place
        self.first_id = first_id
        self.judged_seams: JudgedSeams = {}
        self._kinds, self._overhead = bytearray(first_id), bytearray(first_id)

    def facts(self, tile: DrawnTile, entries: TilesetEntries) -> TileFacts:
        if tile not in self._facts:
            with self._report.refusals_at(tile.tileset.position(tile.number)):
                paint = tile.tileset.picture(tile.number).paint
            rows = paint[0].T if tile.flips & FLIP_DIAGONAL else paint[0]
            is_open_below = not rows[0 if tile.flips & FLIP_Y else -1].all()
            cover = -(-100 * int(np.count_nonzero(paint)) // paint.size)
            self._facts[tile] = TileFacts(entries.of(tile.number), cover, is_open_below)
        return self._facts[tile]

    def cut(self, tile: DrawnTile, kind: TileKind, merged: MergedTileSpec) -> Cut:
        if (tile, kind) not in self._cuts:
            with self._report.refusals_at(tile.tileset.position(tile.number)):
                self._cuts[tile, kind] = self._cut(tile, kind, merged)
        require_room(self._next_id, self.side, self._recipe.atlas.max_side)
        return self._cuts[tile, kind]

    @cached_property
    def blocker(self) -> Cut:
        """An unseen prop, which is made when a map first needs it."""
        paint = np.zeros((self.side, self.side), np.uint64)
        return Cut(self._add([Piece("collision#0/unseen", paint, "prop", Traits(("maps",)))]))

    def kinds(self) -> NDArray[np.uint8]:
        """KIND_CODES by piece id, for the pieces cut here."""
        return np.array(self._kinds, np.uint8)

    def overhead(self) -> Mask:
        """By piece id."""
        return np.array(self._overhead, np.uint8).view(np.bool_)

    @property
    def _next_id(self) -> int:
        return len(self._kinds)

    def _add(self, pieces: list[Piece]) -> range:
        self.pieces += pieces
        self._kinds.extend(KIND_CODES[piece.kind] for piece in pieces)
        self._overhead += bytes(len(pieces))
        return range(self._next_id - len(pieces), self._next_id)

    def _cut(self, tile: DrawnTile, kind: TileKind, merged: MergedTileSpec) -> Cut:
        spec, own = merged.spec, tile.tileset.picture(tile.number)
        lit = self._overlays(tile, merged, own, "lit", ("dusk", "night"))
        panes = self._overlays(tile, merged, own, "panes", ("day", "dusk", "night"))
        pictures = [own, *lit, *panes]
        self.artist.equally_long([picture.paint for picture in pictures], merged.path)
        canvas = CellCanvas(tile, own.size, self.side)
        refuse_oversized(max(len(picture.paint) for picture in pictures), *canvas.shape)
        paint, *overlays = (canvas.holding(picture.paint)[None] for picture in pictures)
        for index, ramp in enumerate(spec.ramps or ()):
            if ramp not in self._recipe.ramps:
                path = (*merged.entries["ramps"], "ramps", index)
                self._report.unknown("ramp", ramp, self._recipe.ramps, path)
        ramps, band = tuple(spec.ramps or ()), spec.band is not False
        art = TileArt(
            kind=None
            if kind == "overhang" or kind == "overhead"
            else "roof"
            if kind == "building"
            else kind,
            traits=Traits(
                merged.path,
                ramps,
                band,
                spec.blocks,
                spec.pool,
                spec.properties,
                BodyFields.of(spec),
                nature_of(spec.seasons),
            ),
            paint=paint,
            ticks=max((picture.ticks for picture in pictures), key=len),
            lit=tuple(overlays[: len(lit)]),
            panes=tuple(overlays[len(lit) :]),
            anchors={name: canvas.pixel(*at) for name, at in (spec.anchors or {}).items()},
            in_season={
                season: canvas.holding(other)[None]
                for season, other in self._in_season(tile, merged, own).items()
            },
        )
        name, footprint = _name(tile, kind, merged), canvas.footprint(paint[0, 0], kind)
        parts, pieces = cut_art(name, art, footprint, self._next_id)
        ids = self._add([*map(_with_band_by_shape, pieces)] if spec.band is None else pieces)
        cells = [(part.dx, part.dy, int(part.ids[0, 0])) for part in parts]
        for part, (_, _, piece) in zip(parts, cells, strict=True):
            self._overhead[piece] = piece != 0 and (part.mark == "^" or kind == "overhead")
        return Cut(ids, parts, CutTile(tile, canvas.flipped(own.paint)[0], cells))

    def _overlays(
        self,
        tile: DrawnTile,
        merged: MergedTileSpec,
        own: Picture,
        field: str,
        variants: tuple[str, ...],
    ) -> list[Picture]:
        if (stated := getattr(merged.spec, field)) is None:
            return []
        path = (*merged.entries[field], field)
        if field == "lit" and not isinstance(stated, LitSpec):
            return [self._draw(stated, path, tile, own)] * len(variants)
        return [self._draw(getattr(stated, name), (*path, name), tile, own) for name in variants]

    def _in_season(self, tile: DrawnTile, merged: MergedTileSpec, own: Picture) -> dict[str, Paint]:
        def draw(art: Art, path: RecipePath) -> Paint:
            paint = self._draw(art, path, tile, own).paint
            self.artist.equally_long([own.paint, paint], path)
            return paint

        if not self.artist.has_seasons:
            return {}
        path = (*merged.entries.get("seasons", ()), "seasons")
        paints = own_seasons(merged.spec.seasons, path, own.paint, draw)
        tileset, seconds = tile.tileset, self.artist.second_sheets
        for season in seconds.seasons:
            if season in paints or not seconds.has(season, tileset.name):
                continue
            if season != ORIGIN:
                sheet = seconds.pixels(season, tileset.name, tileset.sheet())
                paints[season] = tileset.repainted(sheet).picture(tile.number).paint
            elif (summer := tileset.sheet()) is not None and tile.tint == NO_TINT:
                if tileset not in self._numbered:
                    seconds.traced[tileset.name] = summer
                    self._numbered[tileset] = tileset.repainted(to_pixels(places_in(summer)))
                places = self._numbered[tileset].picture(tile.number).paint
                paints[season] = origins(tileset.name, places)
        return paints

    def _draw(self, art: Art, path: RecipePath, tile: DrawnTile, own: Picture) -> Picture:
        changes, start = art if isinstance(art, ArtSpec) else ArtSpec(source=art), own
        if isinstance(changes.source, str) and _TILE_ID.fullmatch(changes.source):
            number = int(changes.source) + tile.number * (changes.source[0] in "+-")
            with self._report.refusals_at(path):
                if number < 0:
                    raise Refusal("unknown-tile", f"there is no {tile.tileset.called(number)}")
                start = tile.tileset.picture(number)
            art = replace(changes, source=None)
        picture = self.artist.draw(art, path, lambda _: start)
        if picture.size != own.size:
            sizes = ["{} x {}".format(*one.size) for one in (picture, own)]
            called = tile.tileset.called(tile.number)
            message = f"this art is {sizes[0]} pixels, and {called} is {sizes[1]}"
            hint = "draw it at the tile's size, transparent where nothing changes"
            raise self._report.error("art-size", message, path, hint)
        return picture


def _name(tile: DrawnTile, kind: TileKind, merged: MergedTileSpec) -> str:
    letters = "".join(letter for bit, letter in _FLIP_LETTERS.items() if tile.flips & bit)
    words = (
        f"{tile.tileset.label}#{tile.number}",
        kind != merged.spec.kind and f"as-{kind}",
        letters and f"flip-{letters}",
        tile.tint != NO_TINT and f"tint-{bytes(tile.tint).hex()}",
        tile.is_whole and "whole",
        tile.warp and tile.warp.name,
        any(tile.shift_px) and "shift-{}-{}".format(*tile.shift_px),
    )
    return "/".join(word for word in words if word)


def _with_band_by_shape(piece: Piece) -> Piece:
    if piece.kind not in ("roof", "wall"):
        return piece
    return replace(piece, traits=replace(piece.traits, band=_reaches_east(piece.paint)))


def _reaches_east(paint: Paint) -> bool:
    """Beside a sloped end a band would float. Judged after the flip, which turns the slope."""
    edge = paint[:, -(len(paint) // 8 + 1) :]
    return bool(edge.any(axis=1).sum() * 2 > len(paint))
