"""Draws the looks of a tile with `edges`, from whichever form its art is given in."""

from collections.abc import Callable
from typing import Literal

import numpy as np
from msgspec.structs import replace

from forge.compiler.art.artist import Artist
from forge.compiler.art.picture import Paint
from forge.compiler.kit import edges
from forge.compiler.kit.inherit import ResolvedTile
from forge.compiler.kit.layouts import ALL_CORNERS, AutotileLayout, read_layout
from forge.compiler.recipe.kit import Art, EdgesSpec
from forge.compiler.recipe.report import Report
from forge.diagnostics import RecipePath

ChosenBy = Literal["block", "sides", "corners"]
Size = tuple[int, int]

_SIZE_HINT = "take it with {sheet, at, size}, or put it together with `cells`"


class EdgeCases:
    def __init__(
        self,
        tile: ResolvedTile,
        side: int,
        draw: Callable[[Art, RecipePath], Paint],
        artist: Artist,
        report: Report,
    ) -> None:
        self._tile, self._side, self._draw = tile, side, draw
        self._artist, self._report = artist, report
        self._path = tile.path("edges")

    def add_to(self, named: dict[str, Paint]) -> tuple[ChosenBy, list[str]]:
        """Adds the looks that variants do not replace, and names the look for each mask."""
        spec = self._tile.spec.edges
        assert spec is not None
        self._refuse_wrong_fields(spec)
        if spec.sides:
            return "sides", self._add_side_cases(spec, named)
        if spec.block is not None:
            return "block", self._add_block_cases(spec.block, spec.inner, named)
        key, text = ("layout", spec.layout) if spec.layout else ("corners", spec.corners)
        assert text and spec.art is not None
        layout = read_layout(text, key == "corners", (*self._path, key), self._report)
        art = self._draw_laid_out(spec.art, layout)
        if layout.by_corners:
            return "corners", self._add_corner_cases(art, layout, named)
        rows, columns = (pixels // self._side for pixels in art.shape[1:])
        if layout.numbers:
            source, has_notches = edges.from_pieces(layout.cells(columns)), True
        else:
            source, has_notches = edges.from_box(rows - 2), rows > 2
        return "block", self._add_cases(edges.block_cases(3, 3, has_notches), art, source, named)

    def _refuse_wrong_fields(self, spec: EdgesSpec) -> None:
        forms = [key for key in ("block", "sides", "layout", "corners") if getattr(spec, key)]
        if len(forms) != 1:
            message = "`edges` has one of `block`, `sides`, `layout` and `corners`"
            hint = "give exactly one of them"
            raise self._report.error("conflicting-keys", message, self._path, hint)
        (form,), is_laid_out = forms, bool(spec.layout or spec.corners)
        for key, is_astray, companion in (
            ("inner", spec.inner and form != "block", "block"),
            ("variants", self._tile.spec.variants and form == "sides", "block"),
            ("art", spec.art and not is_laid_out, "layout"),
        ):
            if is_astray:
                message = f"`{key}` goes with `{companion}`, not `{form}`"
                path = ("tiles", self._tile.name)
                raise self._report.error("conflicting-keys", message, path, "remove it")
        if is_laid_out and spec.art is None:
            hint = f"add `art` beside `{form}`, such as art: {{sheet: village, at: [0, 0]}}"
            raise self._report.error("missing-key", "these edges have no art", self._path, hint)

    def _draw_cells(self, art: Art, field: str, sizes: tuple[Size, ...]) -> Paint:
        path = (*self._path, field)
        paint = self._draw(art, path)
        size = paint.shape[2] // self._side, paint.shape[1] // self._side
        if size not in sizes:
            allowed = " or ".join(f"{across}x{down}" for across, down in sizes)
            message = f"`{field}` is {size[0]}x{size[1]} cells, and must be {allowed}"
            raise self._report.error("art-size", message, path, _SIZE_HINT)
        return paint

    def _draw_laid_out(self, art: Art, layout: AutotileLayout) -> Paint:
        if layout.size:
            return self._draw_cells(_sized(art, layout.size), "art", (layout.size,))
        paint = self._draw(art, path := (*self._path, "art"))
        rows, columns = (pixels // self._side for pixels in paint.shape[1:])
        if not 0 <= rows * columns - len(layout.numbers) < columns:
            message = (
                f"`art` is {columns}x{rows} cells, and must hold {len(layout.numbers)} "
                "along its rows, such as 8x6"
            )
            raise self._report.error("art-size", message, path, _SIZE_HINT)
        return paint

    def _add_block_cases(self, block: Art, inner: Art | None, named: dict[str, Paint]) -> list[str]:
        side, inner_side = self._side, 0
        art = self._draw_cells(block, "block", ((3, 3),) if inner else ((3, 3), (3, 1), (1, 3)))
        rows, columns = (pixels // side for pixels in art.shape[1:])
        if inner is not None:
            notches = self._draw_cells(inner, "inner", ((2, 2), (1, 1)))
            inner_side = notches.shape[1] // side
            notches = np.pad(notches, ((0, 0), (0, (rows - inner_side) * side), (0, 0)))
            art = np.concatenate(self._artist.equally_long([art, notches], self._path), axis=2)
        cases = edges.block_cases(columns, rows, inner is not None)
        return self._add_cases(cases, art, edges.from_block(columns, rows, inner_side), named)

    def _add_cases(
        self,
        cases: tuple[int, ...],
        art: Paint,
        source: edges.QuarterSource,
        named: dict[str, Paint],
    ) -> list[str]:
        names = {case: edges.block_case_name(case) for case in sorted(set(cases), reverse=True)}
        wanted = tuple(case for case, name in names.items() if name not in named)
        paints = edges.compose_cases(wanted, art, self._side, source)
        named |= {names[case]: paint for case, paint in zip(wanted, paints, strict=True)}
        return [names[case] for case in cases]

    def _add_corner_cases(
        self, art: Paint, layout: AutotileLayout, named: dict[str, Paint]
    ) -> list[str]:
        if self._tile.spec.kind not in ("ground", "water", None):
            message = f"a dual grid is for ground and water, and this is a {self._tile.spec.kind}"
            raise self._report.error("bad-value", message, self._path, "use another layout")
        side, cells = self._side, layout.cells(art.shape[2] // self._side)
        pieces = {
            f"corners-{corners}": art[:, y * side : (y + 1) * side, x * side : (x + 1) * side]
            for corners, (x, y) in sorted(cells.items())
            if corners
        }
        middle = np.roll(pieces[f"corners-{ALL_CORNERS}"], side // 2, axis=(1, 2))
        named |= ({} if named else {"": middle}) | pieces
        return ["", *pieces]  # with no corner, nothing is drawn

    def _add_side_cases(self, spec: EdgesSpec, named: dict[str, Paint]) -> list[str]:
        drawn: dict[int, Paint] = {}

        def draw_case(text: str) -> None:
            path, case = (*self._path, "sides", text), edges.parse_sides(text)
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


def _sized(art: Art, size: Size) -> Art:
    """A layout knows its size, so `at` is enough."""
    if isinstance(art, str):
        return art
    return replace(
        art,
        size=art.size or (size if art.at else None),
        source=art.source and _sized(art.source, size),
        frames=art.frames and [_sized(frame, size) for frame in art.frames],
    )
