"""What a build that is repeated at every save need not do again. It never changes the result."""

from pathlib import Path

import numpy as np

from forge.compiler.art.artist import Artist
from forge.compiler.kit.assemble import Kit
from forge.compiler.recipe.files import ProjectFiles
from forge.compiler.recipe.model import Recipe
from forge.compiler.recipe.parse import Parsed, parse_documents
from forge.compiler.recipe.report import Report
from forge.diagnostics import RecipePath
from forge.raster.arrays import Pixels
from forge.raster.png_write import encode_png

_KIT_SECTIONS = ("ramps", "keys", "sheets", "tiles", "styles")


class Memo:
    def __init__(self) -> None:
        self._parsed: dict[Path, tuple[bytes, Parsed]] = {}
        self._kit: tuple[object, Kit, set[RecipePath]] | None = None
        self._pngs: dict[str, tuple[Pixels, bytes]] = {}

    def parse(self, path: Path, data: bytes) -> Parsed:
        if path not in self._parsed or self._parsed[path][0] != data:
            self._parsed[path] = data, parse_documents(path, data)
        return self._parsed[path][1]

    def kit(self, recipe: Recipe, artist: Artist, files: ProjectFiles, report: Report) -> Kit:
        # `parse` gives an unchanged file as the same object, and the artist has read all sheets.
        made_from = (
            report.source.files_with(_KIT_SECTIONS),
            tuple(files.fingerprints),
            recipe.tile_size,
            recipe.atlas.max_side,
        )
        if self._kit and self._kit[0] == made_from:
            kit, used = self._kit[1:]
            artist.used |= used
        else:
            kit, used = Kit(recipe, artist, report), set(artist.used)
        # A kit with something to report is made again, so that it is reported again.
        self._kit = None if report.diagnostics else (made_from, kit, used)
        return kit.copied_for(recipe, artist, report)

    def png(self, name: str, pixels: Pixels) -> bytes:
        if name not in self._pngs or not np.array_equal(self._pngs[name][0], pixels):
            self._pngs[name] = pixels, encode_png(pixels)
        return self._pngs[name][1]
