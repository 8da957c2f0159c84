"""All the ways that one tile can look: its variants or edge cases, lit and unlit."""

import operator
from collections.abc import Callable

import numpy as np
from msgspec import Struct
from msgspec.structs import replace
from numpy.typing import NDArray

from forge.compiler.art.artist import Artist
from forge.compiler.art.picture import Paint, Picture
from forge.compiler.art.second_sheets import ORIGIN
from forge.compiler.art.sheets import Layers
from forge.compiler.art.swap import Swap
from forge.compiler.kit.edge_cases import ChosenBy, EdgeCases
from forge.compiler.kit.inherit import ResolvedTile
from forge.compiler.kit.own_seasons import own_seasons
from forge.compiler.recipe.kit import Art, LitSpec, VariantSpec
from forge.compiler.recipe.report import Report
from forge.diagnostics import RecipePath

_SPRITE_KINDS = ("building", "prop", "decor")


class LookChoice(Struct, frozen=True, eq=False):
    """How a cell's look is chosen. The variants come first among the looks."""

    weights: tuple[int, ...] = (1,)
    edges: ChosenBy | None = None
    look_by_mask: NDArray[np.intp] = np.zeros(0, np.intp)  # on a dual grid, by corners


class Looks(Struct, frozen=True):
    names: list[str]  # what each adds to the tile's name
    paint: Paint  # (looks, frames, height, width)
    ticks: tuple[int, ...]
    choice: LookChoice
    lit: tuple[Paint, ...] = ()  # dusk and night, shaped like `paint` but for their frames
    panes: tuple[Paint, ...] = ()  # day, dusk and night
    added_rows: int = 0  # transparent ones above the art, which fill its top cells
    in_season: dict[str, Paint] = {}  # the artist's own, shaped like `lit`

    def swapped(self, swap: Swap) -> "Looks":
        """Itself, if the swap changes nothing."""
        origin = self.in_season.get(ORIGIN)
        return self.changed(lambda paint: paint if paint is origin else swap.apply(paint))

    def changed(self, change: Callable[[Paint], Paint]) -> "Looks":
        before = (self.paint, *self.lit, *self.panes, *self.in_season.values())
        after = tuple(map(change, before))
        if all(map(operator.is_, before, after)):
            return self
        rest = iter(after[1:])
        lit, panes = (tuple(next(rest) for _ in paints) for paints in (self.lit, self.panes))
        in_season = dict(zip(self.in_season, rest, strict=True))
        return replace(self, paint=after[0], lit=lit, panes=panes, in_season=in_season)


def draw_looks(tile: ResolvedTile, side: int, artist: Artist, report: Report) -> Looks:
    by_layers: dict[Layers, Looks] = {}

    def unlit(layers: Layers) -> Looks:
        if layers not in by_layers:
            by_layers[layers] = _UnlitLooks(tile, side, artist, report, layers).looks()
        return by_layers[layers]

    def overlay_art(source: tuple[Art, RecipePath]) -> Paint:
        art, path = source
        pictures = [
            artist.draw(art, path, lambda layers, n=n: Picture(unlit(layers).paint[n]))  # type: ignore[misc]
            for n in range(len(looks.names))
        ]
        height, width = looks.paint.shape[2:]
        if pictures[0].size != (width, height):
            message = "this art is {} x {} pixels, and the tile's is {} x {}"
            hint = "draw it at the tile's size, transparent where nothing changes"
            raise report.error(
                "art-size", message.format(*pictures[0].size, width, height), path, hint
            )
        artist.equally_long([looks.paint[0], pictures[0].paint], path)
        overlay_ticks.append(pictures[0].ticks)
        return np.array([picture.paint for picture in pictures])

    looks = unlit(None)
    overlay_ticks: list[tuple[int, ...]] = []
    lit, panes = _lit_sources(tile), _pane_sources(tile)
    if lit or panes:
        drawn = report.each(overlay_art, lit + panes)
        artist.equally_long([paint[0] for paint in drawn], (lit + panes)[-1][1])
        ticks = max([looks.ticks, *overlay_ticks], key=len)
        looks = replace(
            looks, ticks=ticks, lit=tuple(drawn[: len(lit)]), panes=tuple(drawn[len(lit) :])
        )
    if artist.has_seasons:
        own = own_seasons(
            tile.spec.seasons, tile.path("seasons"), looks.paint, lambda *art: overlay_art(art)
        )
        for season in (one for one in artist.second_sheets.seasons if one not in own):
            seasonal = artist.in_season(season)
            paint = _UnlitLooks(tile, side, seasonal, report, None).looks().paint
            own |= {season: paint} if seasonal.took_second_sheet else {}
        looks = replace(looks, in_season=own, ticks=max([looks.ticks, *overlay_ticks], key=len))
    for entries, path in tile.swaps:
        looks = looks.swapped(artist.swap(entries, path))
    return _filled_out(looks, side)


def _filled_out(looks: Looks, side: int) -> Looks:
    """A sprite of any size stands in the bottom left corner of whole cells."""
    above, beside = (-pixels % side for pixels in looks.paint.shape[2:])
    if not (above or beside):
        return looks

    margins = (0, 0), (0, 0), (above, 0), (0, beside)
    return replace(looks.changed(lambda paint: np.pad(paint, margins)), added_rows=above)


def _lit_sources(tile: ResolvedTile) -> list[tuple[Art, RecipePath]]:
    lit, path = tile.spec.lit, tile.path("lit")
    if isinstance(lit, LitSpec):
        return [(lit.dusk, (*path, "dusk")), (lit.night, (*path, "night"))]
    return [] if lit is None else [(lit, path), (lit, path)]


def _pane_sources(tile: ResolvedTile) -> list[tuple[Art, RecipePath]]:
    panes, path = tile.spec.panes, tile.path("panes")
    variants = ("day", "dusk", "night") if panes else ()
    return [(getattr(panes, variant), (*path, variant)) for variant in variants]


class _UnlitLooks:
    """A tile's unlit looks, with one choice of Aseprite layers."""

    def __init__(
        self, tile: ResolvedTile, side: int, artist: Artist, report: Report, layers: Layers
    ) -> None:
        self._tile, self._side, self._layers = tile, side, layers
        self._artist, self._report = artist, report
        self._ticks: tuple[int, ...] = ()

    def looks(self) -> Looks:
        spec = self._tile.spec
        self._refuse_wrong_fields()
        named: dict[str, Paint] = {}
        choice = LookChoice()
        if spec.art is not None:
            named[""] = self._draw(spec.art, self._tile.path("art"))
        if variants := spec.variants:
            path = self._tile.path("variants")
            drawn = self._report.each(
                lambda n: self._draw(variants[n], (*path, n)), range(len(variants))
            )
            named = {f"variant-{n}" if n else "": paint for n, paint in enumerate(drawn)}
            choice = LookChoice(
                tuple(v.weight if isinstance(v, VariantSpec) else 1 for v in variants)
            )
        if spec.edges is not None:
            cases = EdgeCases(self._tile, self._side, self._draw, self._artist, self._report)
            chosen_by, names_by_mask = cases.add_to(named)
            indices = {name: n for n, name in enumerate(named)}
            look_by_mask = np.array([indices[name] for name in names_by_mask], np.intp)
            choice = LookChoice(choice.weights, chosen_by, look_by_mask)
        path = ("tiles", self._tile.name)
        if len({paint.shape[1:] for paint in named.values()}) > 1:
            message, hint = "this tile's variants and edges differ in size", "make them all alike"
            raise self._report.error("art-size", message, path, hint)
        paints = self._artist.equally_long(list(named.values()), path)
        return Looks(list(named), np.array(paints), self._ticks, choice)

    def _refuse_wrong_fields(self) -> None:
        spec, path = self._tile.spec, ("tiles", self._tile.name)
        edged = spec.edges
        if spec.art is None and not spec.variants and edged is None:
            hint = "add `art`, such as art: village/0"
            raise self._report.error("missing-key", "this tile has no art", path, hint)
        if spec.art is not None and (spec.variants or edged):
            message = f"this tile has both `art` and `{'edges' if edged else 'variants'}`"
            raise self._report.error("conflicting-keys", message, path, "keep one of them")

    def _draw(self, art: Art, path: RecipePath) -> Paint:
        picture = self._artist.draw(art, path, layers=self._layers)
        width, height = picture.size
        spec = self._tile.spec
        # A drawing that is a row short is a slip. A bought sprite has the size that it has.
        is_drawing = not isinstance(art, str) and art.pixels is not None
        is_sprite = spec.kind in _SPRITE_KINDS and not (spec.edges or is_drawing)
        if (width % self._side or height % self._side) and not is_sprite:
            message = f"this art is {width} x {height} pixels, and a tile is {self._side} a side"
            hint = "make it a whole number of tiles, or set `tile_size`"
            raise self._report.error("art-size", message, path, hint)
        self._ticks = max(self._ticks, picture.ticks, key=len)
        return picture.paint
