"""The kit: a brush for every tile, and a legend of brushes for every style."""

from contextlib import suppress
from copy import copy
from typing import get_args

from forge.bundle.model import Kind
from forge.compiler.art.artist import Artist
from forge.compiler.kit.brushes import Brush, Footprint, cut_brush, read_footprint
from forge.compiler.kit.inherit import FullStyle, FullTile, full_styles, full_tiles
from forge.compiler.kit.looks import Looks, draw_looks
from forge.compiler.kit.pieces import Piece, empty_piece
from forge.compiler.pack.atlas import require_room
from forge.compiler.recipe.model import Recipe
from forge.compiler.recipe.report import AlreadyReported, Report
from forge.diagnostics import Failure, RecipePath, Refusal, did_you_mean

Stack = tuple[Brush, ...]  # from the bottom up


class Kit:
    """A tile or style with a reported fault is left out, and asking for it raises."""

    def __init__(self, recipe: Recipe, artist: Artist, report: Report) -> None:
        self.pieces: list[Piece] = [empty_piece(recipe.tile_size)]
        self.tiles = full_tiles(recipe.tiles, report)
        self.styles = full_styles(recipe.styles, report)
        self._recipe, self._artist, self._report = recipe, artist, report
        self._drawn: dict[str, tuple[Looks, Footprint]] = {}
        self._brushes: dict[str, Brush] = {}
        self._legends: dict[str, dict[str, Stack]] = {}
        self._recoloured: dict[tuple[str, tuple[RecipePath, ...]], Brush] = {}
        for tile in self.tiles.values():
            with suppress(AlreadyReported):
                self._brushes[tile.name] = self._make_brush(tile)
            self._stop_if_atlas_is_full(tile)
        for style in self.styles.values():
            with suppress(AlreadyReported):
                self._legends[style.name] = self._make_legend(style)

    def copied_for(self, recipe: Recipe, artist: Artist, report: Report) -> "Kit":
        """The same brushes for another build, which may add pieces of its own."""
        kit = copy(self)
        kit.pieces = list(self.pieces)
        kit._recipe, kit._artist, kit._report = recipe, artist, report
        return kit

    def brush(self, name: str, path: RecipePath) -> Brush:
        if name not in self._recipe.tiles:
            raise self._report.unknown("tile", name, self._recipe.tiles, path)
        if name not in self._brushes:
            raise AlreadyReported
        return self._brushes[name]

    def stack(self, entry: str | list[str], path: RecipePath) -> Stack:
        """A legend's entry."""
        if isinstance(entry, str):
            return () if entry == "empty" else (self.brush(entry, path),)
        if not entry:
            hint = "name a tile, or write `empty` for a cell with nothing in it"
            raise self._report.error("missing-key", "this entry lists no tile", path, hint)
        return tuple(
            self._report.each(lambda n: self.brush(entry[n], (*path, n)), range(len(entry)))
        )

    def legend(self, style: str) -> dict[str, Stack]:
        if style not in self._legends:
            raise AlreadyReported
        return self._legends[style]

    def _make_brush(self, tile: FullTile) -> Brush:
        sound = self._check_references(tile)
        looks = draw_looks(tile, self._recipe.tile_size, self._artist, self._report)
        footprint = read_footprint(tile, looks, self._recipe.tile_size, self._report)
        if not sound:
            raise AlreadyReported
        self._drawn[tile.name] = looks, footprint
        return cut_brush(tile.name, tile, looks, footprint, self.pieces)

    def _stop_if_atlas_is_full(self, tile: FullTile) -> None:
        try:
            require_room(len(self.pieces), self._recipe.tile_size, self._recipe.atlas.max_side)
        except Refusal as refusal:
            where = self._report.source.locate(("tiles", tile.name))
            raise Failure(*self._report.diagnostics, refusal.at(where)) from None

    def _check_references(self, tile: FullTile) -> bool:
        spec, report = tile.spec, self._report
        kinds = [f"kind/{kind}" for kind in get_args(Kind)]
        for index, name in enumerate(spec.ramps or ()):
            if name not in self._recipe.ramps:
                report.unknown("ramp", name, self._recipe.ramps, (*tile.path("ramps"), index))
        for index, name in enumerate(spec.joins or ()):
            path = (*tile.path("joins"), index)
            if name.lower() in kinds or name in self._recipe.tiles:
                continue
            if "/" in name or f"kind/{name}" in kinds:
                hint = did_you_mean(f"kind/{name.rpartition('/')[2]}", kinds)
                report.error("unknown-tile", f"there is no tile or kind '{name}'", path, hint)
            else:
                report.unknown("tile", name, self._recipe.tiles, path)
        if spec.kind is None:
            hint = f"add kind: one of {', '.join(get_args(Kind))}"
            report.error("missing-key", "'kind' is missing here", ("tiles", tile.name), hint)
        return spec.kind is not None

    def _make_legend(self, style: FullStyle) -> dict[str, Stack]:
        if "." in style.legend:
            message, hint = "'.' in a plan is not part of the building", "use another character"
            raise self._report.error("reserved-name", message, style.legend["."][1], hint)

        def make_stack(key: str) -> Stack:
            entry, path = style.legend[key]
            if entry == "empty":
                message, hint = "a building's part cannot be empty", "write '.' in the plan"
                raise self._report.error("reserved-name", message, path, hint)
            return tuple(self._in_style(brush, style) for brush in self.stack(entry, path))

        keys = sorted(style.legend)
        return dict(zip(keys, self._report.each(make_stack, keys), strict=True))

    def _in_style(self, brush: Brush, style: FullStyle) -> Brush:
        if not style.swaps:
            return brush
        paths = tuple(path for _, path in style.swaps)
        if (brush.tile, paths) not in self._recoloured:
            original, footprint = self._drawn[brush.tile]
            looks = original
            for entries, path in style.swaps:
                looks = looks.swapped(self._artist.swap(entries, path))
            name, tile = f"{brush.tile}/in-{paths[-1][1]}", self.tiles[brush.tile]
            self._recoloured[brush.tile, paths] = (
                brush if looks is original else cut_brush(name, tile, looks, footprint, self.pieces)
            )
        return self._recoloured[brush.tile, paths]
