"""The images that an editor's tilesets name, each decoded once."""

from copy import copy
from pathlib import Path

import numpy as np

from forge.compiler.art.sheets import decode_image
from forge.compiler.recipe.files import ProjectFiles, read_file
from forge.compiler.recipe.report import Report
from forge.diagnostics import Position
from forge.raster.arrays import Pixels


class TilesetImages:
    def __init__(self, files: ProjectFiles, report: Report) -> None:
        self._files, self._report = files, report
        self._decoded: dict[Path, Pixels] = {}
        self._found: dict[tuple[Path, str], Path] = {}
        self._stand_in: Pixels | None = None

    def all_being(self, pixels: Pixels) -> "TilesetImages":
        other = copy(self)
        other._stand_in = pixels
        return other

    def pixels(self, folder: Path, spelled: str, named_at: Position) -> Pixels:
        """Reports a fault."""
        if self._stand_in is not None:
            return self._stand_in
        if (known := self._found.get((folder, spelled))) in self._decoded:
            return self._decoded[known]
        with self._report.refusals_at(named_at):
            file = self._files.find(folder, spelled)
        once = self._report.following("images", str(file), named_at)
        with once, self._report.refusals_at(Position(str(file))):
            return self.decoded(folder, spelled)

    def decoded(self, folder: Path, spelled: str) -> Pixels:
        """Raises `Refusal`."""
        if (folder, spelled) not in self._found:
            self._found[folder, spelled] = self._files.find(folder, spelled)
        if (file := self._found[folder, spelled]) not in self._decoded:
            decoded = decode_image(read_file(file))
            self._decoded[file] = decoded if isinstance(decoded, np.ndarray) else decoded.flatten()
        return self._decoded[file]
