"""Turns art, in any of the forms that a recipe can spell it in, into pictures."""

from collections.abc import Callable
from contextlib import suppress
from copy import copy

import numpy as np

from forge.compiler.art.files import ArtFiles
from forge.compiler.art.picture import Paint, Picture, Rgba, to_paint, to_rgba
from forge.compiler.art.ramps import NamedRamps
from forge.compiler.art.second_sheets import ORIGIN, SecondSheets, origins, places_in
from forge.compiler.art.sheets import LayerChoice, Layers, Sheet, decode_image, refuse_oversized
from forge.compiler.art.swap import Swap, read_swap
from forge.compiler.recipe.character_blocks import Alphabet, read_block
from forge.compiler.recipe.kit import Art, ArtSpec, Key, SheetSpec
from forge.compiler.recipe.kit_recipe import KitRecipe
from forge.compiler.recipe.report import AlreadyReported, Report
from forge.diagnostics import RecipePath
from forge.raster.arrays import Pixels

OwnArt = Callable[[Layers], Picture]

MAX_DRAWING_SIDE = 2048


class Artist:
    """Every method reports what is wrong and then raises `AlreadyReported`."""

    def __init__(self, recipe: KitRecipe, files: ArtFiles, report: Report) -> None:
        self.ramps = NamedRamps(recipe.ramps, files, report)
        self._recipe, self._files, self._report = recipe, files, report
        self._sheets: dict[str, Sheet | None] = {}  # None: it has a fault
        self._named_keys: dict[str, tuple[Alphabet, Paint]] = {}
        self._swaps: dict[RecipePath, Swap] = {}
        self.has_seasons = recipe.seasons is not False
        self.second_sheets = SecondSheets(files, report)
        self.second_sheets.known_names.update(recipe.sheets)
        self._season: str | None = None
        self._repaints: dict[tuple[str, str], Sheet] = {}
        self.took_second_sheet = False
        self.used: set[RecipePath] = set()  # sheets and keys
        self.sheet_columns: dict[str, int] = {}  # of those that are drawn from by a cell's number

    def open_all_sheets(self) -> None:
        """Finds the faults of those that nothing is drawn from, too."""
        for name in self._recipe.sheets:
            self._opened(name)

    def include(self, earlier: "Artist") -> None:
        """Counts as used what another has drawn from, with the same recipes and files."""
        self.used |= earlier.used
        self.sheet_columns |= earlier.sheet_columns

    def in_season(self, season: str) -> "Artist":
        """Draws the same art from that season's sheets, where it has any."""
        other = copy(self)
        other._season = season
        return other

    def colour(self, text: str, path: RecipePath) -> Rgba:
        return to_rgba(self.ramps.paint(text, path))

    def swap(self, entries: dict[str, str], path: RecipePath) -> Swap:
        if path not in self._swaps:
            self._swaps[path] = read_swap(entries, path, self.ramps, self._report)
        return self._swaps[path]

    def draw(
        self, art: Art, path: RecipePath, own: OwnArt | None = None, layers: Layers = None
    ) -> Picture:
        with self._report.refusals_at(path):
            if isinstance(art, str):
                return self._from_reference(art, path, layers)
            layers = _with_layers_of(art, layers)
            return self._changed(self._from_source(art, path, own, layers), art, path)

    def _from_reference(self, text: str, path: RecipePath, layers: Layers) -> Picture:
        name, slash, part = text.partition("/")
        if not slash:
            example = text if text in self._recipe.sheets else "village"
            hint = f"write sheet/index, such as {example}/0"
            raise self._report.error("unknown-art", f"'{text}' is not art", path, hint)
        sheet = self._sheet(name, path)
        if part.isdecimal() and len(part) < 10 and not sheet.has_name(part):
            self._mind_the_fit(name, sheet)
            self.sheet_columns[name] = sheet.columns
            return sheet.by_index(int(part), layers)
        return sheet.by_name(part, layers)

    def _from_source(
        self, art: ArtSpec, path: RecipePath, own: OwnArt | None, layers: Layers
    ) -> Picture:
        self._refuse_mixed_forms(art, path)
        if art.source is not None:
            return self.draw(art.source, (*path, "from"), own, layers)
        if art.sheet is not None:
            sheet = self._sheet(art.sheet, (*path, "sheet"))
            if art.at is None and art.size is None:
                return sheet.whole(art.tag, layers)
            self._mind_the_fit(art.sheet, sheet)
            return sheet.cells(art.at or (0, 0), art.size or (1, 1), art.tag, layers)
        if art.pixels is not None:
            return Picture(self._drawing(art.key, art.pixels, path, spaced=False)[None])
        if art.frames is not None:
            frames = self._draw_all(art.frames, (*path, "frames"), own, layers)
            return self._joined(frames, 0, (*path, "frames"))
        if (cells := art.cells) is not None:
            here = (*path, "cells")
            rows = self._report.each(
                lambda y: self._joined(
                    self._draw_all(cells[y], (*here, y), own, layers), 2, (*here, y)
                ),
                range(len(cells)),
            )
            return self._joined(rows, 1, here)
        if own is None:
            message = "this art does not say where its pixels come from"
            hint = (
                "add `from`, `sheet` or `pixels`; only `lit` and `panes` start from the tile's art"
            )
            raise self._report.error("missing-key", message, path, hint)
        return own(layers)

    def _refuse_mixed_forms(self, art: ArtSpec, path: RecipePath) -> None:
        sources = {"from": art.source, "sheet": art.sheet, "pixels": art.pixels}
        sources_given = [
            key
            for key, value in [*sources.items(), ("cells", art.cells), ("frames", art.frames)]
            if value is not None
        ]
        if len(sources_given) > 1:
            message = f"this art has both `{sources_given[0]}` and `{sources_given[1]}`"
            raise self._report.error("conflicting-keys", message, path, "keep one of them")
        for key, value, needed, companion in (
            ("at", art.at, "sheet", art.sheet),
            ("size", art.size, "sheet", art.sheet),
            ("tag", art.tag, "sheet", art.sheet),
            ("key", art.key, "pixels", art.pixels),
            ("within", art.within, "swap", art.swap),
        ):
            if value is not None and not companion:
                message, hint = f"`{key}` means nothing without `{needed}`", f"add `{needed}`"
                raise self._report.error("missing-key", message, (*path, key), hint)

    def _changed(self, picture: Picture, art: ArtSpec, path: RecipePath) -> Picture:
        paint = picture.paint
        if art.flip:
            paint = paint[:, :: -1 if "y" in art.flip else 1, :: -1 if "x" in art.flip else 1]
        if art.swap and self._season != ORIGIN:
            width, height = picture.size
            x, y, across, down = art.within or (0, 0, width, height)
            if x + across > width or y + down > height:
                message = f"`within` reaches past the art, which is {width} x {height} pixels"
                hint = "it is [x, y, width, height], not two corners"
                raise self._report.error("out-of-range", message, (*path, "within"), hint)
            paint = paint.copy()
            area = paint[:, y : y + down, x : x + across]
            area[:] = self.swap(art.swap, (*path, "swap")).apply(area)
        return Picture(paint, picture.ticks)

    def _draw_all(
        self, arts: list[Art], path: RecipePath, own: OwnArt | None, layers: Layers
    ) -> list[Picture]:
        pixels_so_far = 0

        def draw_one(index: int) -> Picture:
            nonlocal pixels_so_far
            picture = self.draw(arts[index], (*path, index), own, layers)
            pixels_so_far += picture.paint.size
            refuse_oversized(1, 1, pixels_so_far)
            return picture

        return self._report.each(draw_one, range(len(arts)))

    def _joined(self, pictures: list[Picture], axis: int, path: RecipePath) -> Picture:
        """Joins in time (axis 0), downwards (1) or sideways (2)."""
        if not pictures:
            raise self._report.error("missing-key", "this list has no art", path, "list some")
        paints = [picture.paint for picture in pictures]
        if axis:
            paints = self.equally_long(paints, path)
        for index, paint in enumerate(paints):
            if any(paint.shape[n] != paints[0].shape[n] for n in (1, 2) if n != axis):
                sizes = ["{} x {}".format(*pictures[n].size) for n in (index, 0)]
                message = f"this art is {sizes[0]} pixels, and the first is {sizes[1]}"
                raise self._report.error("art-size", message, (*path, index), "make them match")
        ticks = max((picture.ticks for picture in pictures), key=len) if axis else ()
        return Picture(np.concatenate(paints, axis), ticks)

    def equally_long(self, paints: list[Paint], path: RecipePath) -> list[Paint]:
        """Repeats still pictures to go with the animated ones."""
        counts = sorted({len(paint) for paint in paints} - {1})
        if len(counts) > 1:
            message = f"art that goes together has {counts[0]} and {counts[1]} frames"
            hint = "give it all one frame, or equally many"
            raise self._report.error("frame-count", message, path, hint)
        if not counts:
            return paints
        return [np.broadcast_to(paint, (counts[0], *paint.shape[1:])) for paint in paints]

    def _drawing(self, key: str | Key | None, text: str, path: RecipePath, spaced: bool) -> Paint:
        if not isinstance(key, str):
            alphabet, paints = self._read_key(key or {}, (*path, "key"), "the key")
        elif key not in self._recipe.keys:
            raise self._report.unknown("key", key, self._recipe.keys, (*path, "key"))
        else:
            if key not in self._named_keys:
                entries = self._recipe.keys[key]
                self._named_keys[key] = self._read_key(entries, ("keys", key), f"the key '{key}'")
            alphabet, paints = self._named_keys[key]
            self.used.add(("keys", key))
        block = read_block(
            text, alphabet, (*path, "pixels"), self._report, MAX_DRAWING_SIDE, spaced
        )
        return paints[block.cells]

    def _read_key(self, key: Key, path: RecipePath, owner: str) -> tuple[Alphabet, Paint]:
        entries = {".": "00000000"} | key
        paints = self._report.each(lambda c: self.ramps.paint(entries[c], (*path, c)), entries)
        if paints[0]:
            message, hint = "'.' is always transparent", "use another character for this colour"
            raise self._report.error("reserved-name", message, (*path, "."), hint)
        return Alphabet(list(entries), owner, path), np.array(paints, np.uint64)

    def _sheet(self, name: str, path: RecipePath) -> Sheet:
        if name not in self._recipe.sheets:
            raise self._report.unknown("sheet", name, self._recipe.sheets, path)
        self.used.add(("sheets", name))
        if (sheet := self._opened(name)) is None:
            raise AlreadyReported
        if self._season is None or not self.second_sheets.has(self._season, name):
            return sheet
        self.took_second_sheet = True
        if (key := (self._season, name)) not in self._repaints:
            if self._season == ORIGIN:
                paint = origins(name, places_in(sheet.pixels))
            else:
                paint = to_paint(self.second_sheets.pixels(*key, sheet.pixels))
            self._repaints[key] = sheet.repainted(paint)
        return self._repaints[key]

    def traced_sheets(self) -> dict[str, Pixels]:
        """The recipes' sheets and the maps' tilesets, by name."""
        sheets = {name: self._sheet(name, ("sheets", name)).pixels for name in self._recipe.sheets}
        return sheets | self.second_sheets.traced

    def _opened(self, name: str) -> Sheet | None:
        if name not in self._sheets:
            self._sheets[name] = None
            with suppress(AlreadyReported):
                self._sheets[name] = self._open_sheet(name, self._recipe.sheets[name])
        return self._sheets[name]

    def _mind_the_fit(self, name: str, sheet: Sheet) -> None:
        if sheet.misfit:
            self._report.warning("sheet-size", sheet.misfit[0], ("sheets", name), sheet.misfit[1])

    def _open_sheet(self, name: str, spec: SheetSpec) -> Sheet:
        path = ("sheets", name)
        if (spec.image is None) == (spec.pixels is None):
            message, hint = "a sheet has either `image` or `pixels`", "give exactly one of them"
            raise self._report.error("conflicting-keys", message, path, hint)
        colour_key = None
        if spec.colour_key is not None:
            colour_key = self.ramps.paint(spec.colour_key, (*path, "colour_key"))
        side = self._recipe.tile_size
        with self._report.refusals_at((*path, "image")):
            if spec.pixels is not None:
                drawing = self._drawing(spec.key, spec.pixels, path, spaced=True)
                return Sheet(name, spec, drawing, side, colour_key)
            data = self._files.named_at((*path, "image")).data
            if spec.sha256 is not None:
                self._verify_hash(data, spec.sha256, (*path, "sha256"))
            decoded = decode_image(data)
        is_frame_known = spec.frame < (
            1 if isinstance(decoded, np.ndarray) else decoded.frame_count
        )
        blamed = "frame" if not is_frame_known else "image" if spec.layers is None else "layers"
        with self._report.refusals_at((*path, blamed)):
            return Sheet(name, spec, decoded, side, colour_key)

    def _verify_hash(self, data: bytes, stated: str, path: RecipePath) -> None:
        from hashlib import sha256

        if (actual := sha256(data).hexdigest()) != stated.lower():
            message = "the image is not the file that this hash was taken from"
            hint = f"restore the file or, if the change is meant, write sha256: {actual}"
            raise self._report.error("wrong-hash", message, path, hint)


def _with_layers_of(art: ArtSpec, outer: Layers) -> Layers:
    """Art that starts from the tile's own adds its layers. Any other chooses anew."""
    if art.layers is None:
        return outer
    names, choice = tuple(art.layers), outer or LayerChoice()
    if all(source is None for source in (art.source, art.sheet, art.cells, art.frames)):
        return LayerChoice(choice.only, choice.besides + names)
    return LayerChoice(names if choice.only is None else choice.only, choice.besides)
