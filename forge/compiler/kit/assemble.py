"""Builds the kit from the recipes' art, tiles and styles."""

from contextlib import suppress
from typing import get_args

from forge.bundle.model import Kind
from forge.compiler.art.artist import Artist
from forge.compiler.art.files import ArtFiles
from forge.compiler.kit.brushes import Brush, cut_brush, read_footprint
from forge.compiler.kit.buildings import WholeBuilding, cut_building, refuse_misplaced_fields
from forge.compiler.kit.cutting import Footprint
from forge.compiler.kit.inherit import ResolvedStyle, ResolvedTile, resolve_styles, resolve_tiles
from forge.compiler.kit.limits import require_room
from forge.compiler.kit.looks import Looks, draw_looks
from forge.compiler.kit.model import CutTiles, Kit, Stack, read_stack
from forge.compiler.kit.pieces import Piece, empty_piece
from forge.compiler.recipe.kit_recipe import KitRecipe
from forge.compiler.recipe.report import AlreadyReported, Report
from forge.compiler.recipe.source import Source
from forge.diagnostics import RecipePath, did_you_mean


def build_kit(recipe: KitRecipe, source: Source, art_files: ArtFiles) -> Kit:
    """Reads nothing but its arguments and returns its faults, so that it can be remembered."""
    report = Report(source)
    artist = Artist(recipe, art_files, report)
    artist.open_all_sheets()
    return _KitMaker(recipe, artist, report).kit()


class _KitMaker:
    def __init__(self, recipe: KitRecipe, artist: Artist, report: Report) -> None:
        self._recipe, self._artist, self._report = recipe, artist, report
        self._pieces: list[Piece] = [empty_piece(recipe.tile_size)]
        self._tiles = resolve_tiles(recipe.tiles, report)
        self._drawn: dict[str, tuple[Looks, Footprint]] = {}
        self._cut_tiles: CutTiles = dict.fromkeys(recipe.tiles)
        self._recoloured: dict[tuple[str, tuple[RecipePath, ...]], Brush] = {}

    def kit(self) -> Kit:
        recipe, report = self._recipe, self._report
        styles = resolve_styles(recipe.styles, report)
        legends = {}
        with suppress(AlreadyReported):  # a full atlas ends all cutting
            for tile in self._tiles.values():
                with suppress(AlreadyReported):
                    self._cut_tiles[tile.name] = self._cut_tile(tile)
                with report.refusals_at(("tiles", tile.name)):
                    require_room(len(self._pieces), recipe.tile_size, recipe.atlas.max_side)
            for style in styles.values():
                with suppress(AlreadyReported):
                    legends[style.name] = self._make_legend(style)
        used, columns = frozenset(self._artist.used), self._artist.sheet_columns
        return Kit(
            self._pieces, self._cut_tiles, styles, legends, used, columns, report.diagnostics
        )

    def _cut_tile(self, tile: ResolvedTile) -> Brush | WholeBuilding:
        sound, side = self._check_references(tile), self._recipe.tile_size
        if sound:
            refuse_misplaced_fields(tile, self._report)
        looks = draw_looks(tile, side, self._artist, self._report)
        if tile.spec.kind == "building":
            with self._report.refusals_at(("tiles", tile.name)):
                building, pieces = cut_building(tile, looks, side, len(self._pieces), self._report)
            self._pieces += pieces
            return building
        footprint = read_footprint(tile, looks, side, self._report)
        if not sound:
            raise AlreadyReported
        self._drawn[tile.name] = looks, footprint
        return self._cut(tile.name, tile, looks, footprint)

    def _cut(self, name: str, tile: ResolvedTile, looks: Looks, footprint: Footprint) -> Brush:
        with self._report.refusals_at(("tiles", tile.name)):
            brush, pieces = cut_brush(name, tile, looks, footprint, len(self._pieces))
        self._pieces += pieces
        return brush

    def _check_references(self, tile: ResolvedTile) -> bool:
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
            hint = f"add kind: one of {', '.join(get_args(Kind))}, building"
            report.error("missing-key", "'kind' is missing here", ("tiles", tile.name), hint)
        return spec.kind is not None

    def _make_legend(self, style: ResolvedStyle) -> dict[str, Stack]:
        if "." in style.legend:
            message, hint = "'.' in a plan is not part of the building", "use another character"
            raise self._report.error("reserved-name", message, style.legend["."][1], hint)

        def make_stack(key: str) -> Stack:
            entry, path = style.legend[key]
            if entry == "empty":
                message, hint = "a building's part cannot be empty", "write '.' in the plan"
                raise self._report.error("reserved-name", message, path, hint)
            stack = read_stack(entry, path, self._cut_tiles, self._report)
            if dual := next((b.tile for b in stack if b.choice.edges == "corners"), None):
                message = f"'{dual}' is a dual grid, whose art would reach out of the building"
                raise self._report.error("bad-value", message, path, "put it in the map's grid")
            return tuple(self._in_style(brush, style) for brush in stack)

        keys = sorted(style.legend)
        return dict(zip(keys, self._report.each(make_stack, keys), strict=True))

    def _in_style(self, brush: Brush, style: ResolvedStyle) -> Brush:
        if not style.swaps:
            return brush
        paths = tuple(path for _, path in style.swaps)
        if (brush.tile, paths) not in self._recoloured:
            original, footprint = self._drawn[brush.tile]
            looks = original
            for entries, path in style.swaps:
                looks = looks.swapped(self._artist.swap(entries, path))
            name, tile = f"{brush.tile}/in-{paths[-1][1]}", self._tiles[brush.tile]
            self._recoloured[brush.tile, paths] = (
                brush if looks is original else self._cut(name, tile, looks, footprint)
            )
        return self._recoloured[brush.tile, paths]
