"""All the ways that one tile can look: its variants or edge cases, lit and unlit."""

import operator
from functools import cache
from typing import Literal

import numpy as np
from msgspec import Struct
from msgspec.structs import replace
from numpy.typing import NDArray

from forge.compiler.art.artist import Artist
from forge.compiler.art.picture import Paint, Picture
from forge.compiler.art.sheets import Layers
from forge.compiler.art.swap import Swap
from forge.compiler.kit import edges
from forge.compiler.kit.inherit import ResolvedTile
from forge.compiler.recipe.kit import Art, EdgesSpec, LitSpec, VariantSpec
from forge.compiler.recipe.report import Report
from forge.diagnostics import RecipePath


class LookChoice(Struct, frozen=True, eq=False):
    """How a cell's look is chosen. The variants come first among the looks."""

    weights: tuple[int, ...] = (1,)
    edges: Literal["block", "sides"] | None = None
    look_by_mask: NDArray[np.intp] = np.zeros(0, np.intp)


class Looks(Struct, frozen=True):
    names: list[str]  # what each adds to the tile's name
    paint: Paint  # (looks, frames, height, width)
    ticks: tuple[int, ...]
    choice: LookChoice
    lit: tuple[Paint, ...] = ()  # dusk and night, shaped like `paint` but for their frames
    panes: tuple[Paint, ...] = ()  # day, dusk and night

    def swapped(self, swap: Swap) -> "Looks":
        """Itself, if the swap changes nothing."""
        before = (self.paint, *self.lit, *self.panes)
        after = tuple(map(swap.apply, before))
        if all(map(operator.is_, before, after)):
            return self
        split = 1 + len(self.lit)
        return replace(self, paint=after[0], lit=after[1:split], panes=after[split:])


def draw_looks(tile: ResolvedTile, side: int, artist: Artist, report: Report) -> Looks:
    @cache
    def unlit(layers: Layers) -> Looks:
        return _UnlitLooks(tile, side, artist, report, layers).looks()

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
    for entries, path in tile.swaps:
        looks = looks.swapped(artist.swap(entries, path))
    return looks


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
            add_cases = self._add_block_cases if spec.edges.block else self._add_side_cases
            names_by_mask = add_cases(spec.edges, named)
            indices = {name: n for n, name in enumerate(named)}
            look_by_mask = np.array([indices[name] for name in names_by_mask], np.intp)
            choice = LookChoice(
                choice.weights, "block" if spec.edges.block else "sides", look_by_mask
            )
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
        if edged and (edged.block is None) == (not edged.sides):
            message, hint = "`edges` has either `block` or `sides`", "give exactly one of them"
            raise self._report.error("conflicting-keys", message, self._tile.path("edges"), hint)
        if edged and edged.sides and (edged.inner or spec.variants):
            message = f"`{'inner' if edged.inner else 'variants'}` goes with `block`, not `sides`"
            raise self._report.error("conflicting-keys", message, path, "remove it")

    def _draw(self, art: Art, path: RecipePath) -> Paint:
        picture = self._artist.draw(art, path, layers=self._layers)
        width, height = picture.size
        if width % self._side or height % self._side:
            message = f"this art is {width} x {height} pixels, and a tile is {self._side} a side"
            hint = "make it a whole number of tiles, or set `tile_size`"
            raise self._report.error("art-size", message, path, hint)
        self._ticks = max(self._ticks, picture.ticks, key=len)
        return picture.paint

    def _draw_cells(self, art: Art, field: str, sizes: tuple[tuple[int, int], ...]) -> Paint:
        path = (*self._tile.path("edges"), field)
        paint = self._draw(art, path)
        size = paint.shape[2] // self._side, paint.shape[1] // self._side
        if size not in sizes:
            allowed = " or ".join(f"{across}x{down}" for across, down in sizes)
            message = f"`{field}` is {size[0]}x{size[1]} cells, and must be {allowed}"
            hint = "take it with {sheet, at, size}, or put it together with `cells`"
            raise self._report.error("art-size", message, path, hint)
        return paint

    def _add_block_cases(self, spec: EdgesSpec, named: dict[str, Paint]) -> list[str]:
        assert spec.block is not None
        side = self._side
        sizes = ((3, 3),) if spec.inner else ((3, 3), (3, 1), (1, 3))
        block, inner = self._draw_cells(spec.block, "block", sizes), None
        if spec.inner is not None:
            inner = self._draw_cells(spec.inner, "inner", ((2, 2), (1, 1)))
            block, inner = self._artist.equally_long([block, inner], self._tile.path("edges"))
        cases = edges.block_cases(block.shape[2] // side, block.shape[1] // side, inner is not None)
        names = {case: edges.block_case_name(case) for case in sorted(set(cases), reverse=True)}
        for case, name in names.items():
            if name not in named:
                named[name] = edges.compose_case(case, block, inner, side)
        return [names[case] for case in cases]

    def _add_side_cases(self, spec: EdgesSpec, named: dict[str, Paint]) -> list[str]:
        drawn: dict[int, Paint] = {}

        def draw_case(text: str) -> None:
            path, case = (*self._tile.path("edges"), "sides", text), edges.parse_sides(text)
            where = self._report.source.locate_key(path)
            if case is None:
                hint = "list some of n, e, s and w, or write none"
                raise self._report.error("bad-value", f"'{text}' names no sides", where, hint)
            if case in drawn:
                message = f"the sides '{text}' are given twice, in another order"
                raise self._report.error("duplicate", message, where, "remove one of the two")
            drawn[case] = self._draw(spec.sides[text], path)

        self._report.each(draw_case, spec.sides)
        named |= {edges.side_case_name(case): drawn[case] for case in sorted(drawn)}
        return [edges.side_case_name(case) for case in edges.side_cases(sorted(drawn))]
