"""Cuts a Tiled tile into pieces, as its layer shows it: flipped, tinted and offset."""

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from forge.compiler.art.artist import Artist
from forge.compiler.art.picture import Paint, Picture, Rgba, to_paint, to_pixels
from forge.compiler.art.sheets import refuse_oversized
from forge.compiler.kit.brushes import cut_brush
from forge.compiler.kit.cutting import Footprint, Mark, Part
from forge.compiler.kit.inherit import FullTile
from forge.compiler.kit.limits import SPACING
from forge.compiler.kit.looks import Choice, Looks
from forge.compiler.kit.pieces import Piece
from forge.compiler.recipe.kit import Art, ArtSpec, LitSpec, TileSpec
from forge.compiler.recipe.model import Recipe
from forge.compiler.recipe.report import Report
from forge.compiler.recipe.tiled import TileKind
from forge.compiler.sources.tiled.layers import NO_TINT
from forge.compiler.sources.tiled.meanings import Meaning
from forge.compiler.sources.tiled.tilesets import Tileset
from forge.diagnostics import RecipePath, Refusal

FLIP_X, FLIP_Y, FLIP_DIAGONAL = 4, 2, 1  # a gid's top three bits

_FLIP_LETTERS = {FLIP_DIAGONAL: "d", FLIP_X: "x", FLIP_Y: "y"}


class Use(Struct, frozen=True):
    """One way in which a map shows a tile."""

    tileset: Tileset
    number: int
    flips: int
    kind: TileKind
    tint: Rgba = NO_TINT
    shift_px: tuple[int, int] = (0, 0)  # what its layer's offset has beyond whole cells


class Cutter:
    def __init__(self, recipe: Recipe, pieces: list[Piece], artist: Artist, report: Report) -> None:
        self._recipe, self._side = recipe, recipe.tile_size
        self._pieces, self._artist, self._report = pieces, artist, report
        self._parts: dict[Use, list[Part]] = {}

    def parts(self, use: Use, meaning: Meaning) -> list[Part]:
        if use not in self._parts:
            with self._report.refusals_at(use.tileset.position(use.number)):
                self._parts[use] = self._cut(use, meaning)
        return self._parts[use]

    def refuse_full_atlas(self) -> None:
        """Early, since each tile may make many pieces."""
        max_side = self._recipe.atlas.max_side
        if len(self._pieces) > (most := (max_side // (self._side + SPACING)) ** 2):
            message = f"the maps show over {most:,} tiles, which fill {max_side:,} pixels a side"
            hint = "raise the limit with `atlas: {max_side: 8192}` if your players' GPUs allow"
            raise Refusal("atlas-too-large", message, hint)

    def _cut(self, use: Use, meaning: Meaning) -> list[Part]:
        spec, side = meaning.spec, self._side
        own = use.tileset.picture(use.number)
        if use.tileset.source.tilerendersize != "tile" and own.size != (side, side):
            message = f"{use.tileset.called(use.number)} is scaled to the map's grid"
            hint = "set the tileset's Tile Render Size to Tile Size"
            raise Refusal("tiled-unsupported", message, hint)
        lit = self._overlays(use, meaning, own, "lit", ("dusk", "night"))
        panes = self._overlays(use, meaning, own, "panes", ("day", "dusk", "night"))
        pictures = [own, *lit, *panes]
        self._artist.equally_long([picture.paint for picture in pictures], meaning.path)
        frame = _Frame(use, own.size, side)
        refuse_oversized(max(len(picture.paint) for picture in pictures), *frame.shape)
        paint, *overlays = (frame.holding(picture.paint)[None] for picture in pictures)
        ticks = max((picture.ticks for picture in pictures), key=len)
        split = len(lit)
        looks = Looks([""], paint, ticks, Choice(), (*overlays[:split],), (*overlays[split:],))
        footprint = frame.footprint(paint[0, 0])
        for index, ramp in enumerate(spec.ramps or ()):
            if ramp not in self._recipe.ramps:
                path = (*meaning.entries["ramps"], "ramps", index)
                self._report.unknown("ramp", ramp, self._recipe.ramps, path)
        tile = TileSpec(
            kind="decor" if use.kind in ("overhang", "overhead") else use.kind,
            anchors={name: frame.pixel(*at) for name, at in (spec.anchors or {}).items()},
            pool=spec.pool,
            ramps=spec.ramps,
            band=spec.band,
            blocks=spec.blocks,
            properties=spec.properties,
        )
        name, first = _name(use, meaning), len(self._pieces)
        brush, pieces = cut_brush(name, FullTile(name, tile, {}, ()), looks, footprint, first)
        self._pieces += [_finished(piece, use, meaning) for piece in pieces]
        if use.kind in ("overhang", "overhead"):
            return [replace(p, mark="^" if use.kind == "overhead" else "_") for p in brush.parts]
        return brush.parts

    def _overlays(
        self, use: Use, meaning: Meaning, own: Picture, field: str, variants: tuple[str, ...]
    ) -> list[Picture]:
        if (stated := getattr(meaning.spec, field)) is None:
            return []
        path = (*meaning.entries[field], field)
        if field == "lit" and not isinstance(stated, LitSpec):
            return [self._draw(stated, path, use, own)] * len(variants)
        return [self._draw(getattr(stated, name), (*path, name), use, own) for name in variants]

    def _draw(self, art: Art, path: RecipePath, use: Use, own: Picture) -> Picture:
        changes, start = art if isinstance(art, ArtSpec) else ArtSpec(source=art), own
        if isinstance(changes.source, str) and changes.source.isdecimal():
            with self._report.refusals_at(path):
                start = use.tileset.picture(int(changes.source[:12]))
            art = replace(changes, source=None)
        picture = self._artist.draw(art, path, lambda _: start)
        if picture.size != own.size:
            sizes = ["{} x {}".format(*one.size) for one in (picture, own)]
            called = use.tileset.called(use.number)
            message = f"this art is {sizes[0]} pixels, and {called} is {sizes[1]}"
            hint = "draw it at the tile's size, transparent where nothing changes"
            raise self._report.error("art-size", message, path, hint)
        return picture


class _Frame:
    """The whole cells round a tile's art, which stands on its own cell's bottom left corner."""

    def __init__(self, use: Use, size: tuple[int, int], side: int) -> None:
        self._use, self._side = use, side
        self._width, self._height = size[::-1] if use.flips & FLIP_DIAGONAL else size
        offset = use.tileset.source.tileoffset
        left, top = offset.x + use.shift_px[0], offset.y + use.shift_px[1] + side - self._height
        self._home = max(-(left // side), 0), max(-(top // side), 0)
        self._left, self._top = left + self._home[0] * side, top + self._home[1] * side
        columns = max(-(-(self._left + self._width) // side), self._home[0] + 1)
        rows = max(-(-(self._top + self._height) // side), self._home[1] + 1)
        self.shape = rows * side, columns * side

    def holding(self, paint: Paint) -> Paint:
        flips = self._use.flips
        if flips & FLIP_DIAGONAL:
            paint = paint.swapaxes(1, 2)
        paint = paint[:, :: -1 if flips & FLIP_Y else 1, :: -1 if flips & FLIP_X else 1]
        if self._use.tint != NO_TINT:
            levels = to_pixels(paint) * np.array(self._use.tint, np.uint16)
            paint = to_paint(((levels + 127) // 255).astype(np.uint8))
        framed = np.zeros((len(paint), *self.shape), np.uint64)
        framed[:, self._top :, self._left :][:, : self._height, : self._width] = paint
        return framed

    def pixel(self, x: int, y: int) -> tuple[int, int]:
        """Where a pixel of the tile's art comes to lie."""
        flips = self._use.flips
        x, y = (y, x) if flips & FLIP_DIAGONAL else (x, y)
        x = self._width - 1 - x if flips & FLIP_X else x
        y = self._height - 1 - y if flips & FLIP_Y else y
        return self._left + x, self._top + y

    def footprint(self, paint: Paint) -> Footprint:
        side, kind, (home_x, home_y) = self._side, self._use.kind, self._home
        rows, columns = self.shape[0] // side, self.shape[1] // side
        drawn = np.count_nonzero(paint.reshape(rows, side, columns, side), axis=(1, 3)).tolist()

        def mark(x: int, y: int) -> Mark:
            if (x, y) == (home_x, home_y):
                return "@"
            if kind == "prop" and y < home_y:
                return "^"
            fills = drawn[y][x] * 2 > side * side
            return "#" if fills or (kind in ("ground", "water") and drawn[y][x]) else "_"

        return [[mark(x, y) for x in range(columns)] for y in range(rows)]


def _name(use: Use, meaning: Meaning) -> str:
    letters = "".join(letter for bit, letter in _FLIP_LETTERS.items() if use.flips & bit)
    words = (
        f"{use.tileset.label}#{use.number}",
        use.kind != meaning.spec.kind and f"as-{use.kind}",
        letters and f"flip-{letters}",
        use.tint != NO_TINT and f"tint-{bytes(use.tint).hex()}",
        any(use.shift_px) and "shift-{}-{}".format(*use.shift_px),
    )
    return "/".join(word for word in words if word)


def _finished(piece: Piece, use: Use, meaning: Meaning) -> Piece:
    traits = replace(piece.traits, path=meaning.path)
    if piece.kind in ("roof", "wall") and meaning.spec.band is None:
        traits = replace(traits, band=_reaches_east(piece.paint))
    kind = None if use.kind in ("overhang", "overhead") else piece.kind
    return replace(piece, traits=traits, kind=kind)


def _reaches_east(paint: Paint) -> bool:
    """Beside a sloped end a band would float. Judged after the flip, which turns the slope."""
    edge = paint[:, -(len(paint) // 8 + 1) :]
    return bool(edge.any(axis=1).sum() * 2 > len(paint))
