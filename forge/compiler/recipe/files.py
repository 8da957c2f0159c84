"""The compiler's only way to the disk, so that it is known what a build depends on."""

import json
import os
import unicodedata
from collections.abc import Iterable
from pathlib import Path

from forge.compiler.recipe.report import Report
from forge.diagnostics import RecipePath, Refusal, did_you_mean

MAX_FILE_BYTES = 256 * 2**20

# Pictures, tilesets and maps: a file of one kind never stands in for another's.
_KINDS = ((".png", ".aseprite", ".ase"), (".tsx", ".tsj", ".json"), (".tmx", ".tmj", ".json"))


def decode_text(data: bytes) -> str:
    """UTF-8, or whichever Unicode encoding a byte order mark names."""
    return data.decode(json.detect_encoding(data))


def read_file(file: Path, most_bytes: int = MAX_FILE_BYTES) -> bytes:
    try:
        if not file.is_file():
            raise Refusal("missing-file", f"'{file.name}' is not a file")
        if (size := file.stat().st_size) > most_bytes:
            raise Refusal(
                "file-too-large",
                f"'{file.name}' has {size:,} bytes; the limit is {most_bytes // 2**20} MiB",
                "split it into several files",
            )
        return file.read_bytes()
    except OSError as error:
        raise Refusal("unreadable-file", f"cannot read '{file.name}': {error.strerror}") from None


class ProjectFiles:
    """Finds the files that recipes name, in the same way on every system."""

    def __init__(self, report: Report, inputs: set[Path]) -> None:
        self._report = report
        self._inputs = inputs
        self._listings: dict[Path, dict[str, str]] = {}

    def read(self, path: RecipePath) -> bytes:
        """The content of the file that the recipe value at `path` names."""
        with self._report.refusals_at(path):
            return read_file(self.named_at(path))

    def read_folder(self, path: RecipePath, ending: str) -> dict[str, bytes]:
        """The files that end so, in any letter case, in the folder that the value names."""
        folder = self.named_at(path)
        with self._report.refusals_at(path):
            if not folder.is_dir():
                raise Refusal("missing-file", f"'{folder.name}' is not a folder")
            names = (name for name in self.names_in(folder) if name.lower().endswith(ending))
            return {name: read_file(self.find(folder, name)) for name in names}

    def named_at(self, path: RecipePath) -> Path:
        recipe_file, spelled = self._report.source.text_at(path)
        with self._report.refusals_at(path):
            return self.find(recipe_file.parent, spelled)

    def find(self, folder: Path, spelled: str) -> Path:
        """Follows a path from `folder`, holding each step to the letter case on the disk."""
        relative = Path(spelled.replace("\\", "/"))
        if "\0" in spelled:
            raise Refusal("missing-file", f"there is no file '{spelled}'")
        self._inputs.add((folder / relative).absolute())
        found = folder / relative.anchor
        for step in relative.parts[bool(relative.anchor) :]:
            found /= step if step == ".." else self._entry(found, step, spelled)
        self._inputs.add(found.absolute())
        return found

    def names_in(self, folder: Path) -> list[str]:
        """Without hidden files. The build then depends on what the folder holds."""
        self._inputs.add(folder.absolute())
        return sorted(name for name in self._listing(folder) if name[0] != ".")

    def nearest(self, folder: Path, suffix: str) -> list[Path]:
        """The files with this ending in `folder`, or else in the nearest above it that has any.

        The search ends at a repository's root, so that every checkout finds the same.
        """
        for _ in folder.resolve().parts:
            entries = self._listing(folder)
            if names := sorted(n for n in entries if n.endswith(suffix) and n[0] != "."):
                return [self.find(folder, name) for name in names]
            if ".git" in entries:
                break
            folder /= ".."
        return []

    def _entry(self, folder: Path, step: str, spelled: str) -> str:
        entries = self._listing(folder)
        step = unicodedata.normalize("NFC", step)
        if step in entries:
            return entries[step]
        for name in sorted(entries):
            if name.casefold() == step.casefold():
                raise Refusal(
                    "path-case",
                    f"the path says '{step}', but on the disk it is '{name}'",
                    f"write '{name}': other letter case works on a Mac or Windows, not on Linux",
                )
        raise Refusal(
            "missing-file",
            f"there is no file '{spelled}'",
            did_you_mean(step, _of_the_kind(step, entries))
            or "a path is relative to the file that names it",
        )

    def _listing(self, folder: Path) -> dict[str, str]:
        if folder not in self._listings:
            try:
                names = os.listdir(folder)  # noqa: PTH208 (only the names are wanted)
            except OSError:
                names = []
            # A Mac may store é as two characters.
            self._listings[folder] = {unicodedata.normalize("NFC", name): name for name in names}
        return self._listings[folder]


def _of_the_kind(name: str, others: Iterable[str]) -> list[str]:
    """All of them if the name's ending is unknown, since that may be the slip."""
    endings = tuple(ending for kind in _KINDS if name.lower().endswith(kind) for ending in kind)
    return [other for other in others if not endings or other.lower().endswith(endings)]
