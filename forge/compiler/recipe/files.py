"""The compiler's only way to the disk, so that it is known what a build depends on."""

import json
import os
import unicodedata
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar, cast

from forge.compiler.recipe.report import Report
from forge.diagnostics import RecipePath, Refusal, did_you_mean

Answer = TypeVar("Answer")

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
        self._answers: dict[tuple[Any, ...], object] = {}  # by a method and its arguments
        self._contents: dict[Path, int | str] = {}  # of all that was found, just before its reading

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
        return self._ask(ProjectFiles._find, folder, spelled)

    def names_in(self, folder: Path) -> list[str]:
        """Without hidden files. The build then depends on what the folder holds."""
        return self._ask(ProjectFiles._names_in, folder)

    def nearest(self, folder: Path, suffix: str) -> list[Path]:
        """The files with this ending in `folder`, or else in the nearest above it that has any.

        The search ends at a repository's root, so that every checkout finds the same.
        """
        return self._ask(ProjectFiles._nearest, folder, suffix)

    def look_again(self) -> set[Path] | None:
        """The files that hold other bytes by now. None if a path leads elsewhere, or nowhere."""
        now = ProjectFiles(self._report, set())
        for question in list(self._answers):
            with suppress(Refusal):
                now._ask(*question)
        if now._answers != self._answers:
            return None
        before, self._contents, self._listings = self._contents, now._contents, now._listings
        return {file for file, content in before.items() if self._contents[file] != content}

    def include(self, earlier: "ProjectFiles") -> None:
        """Makes the build depend on what an earlier one has read for it."""
        self._inputs |= earlier._inputs

    def _ask(self, method: Callable[..., Answer], *arguments: object) -> Answer:
        question = method, *arguments
        answer: Any = self._answers.get(question)
        if not isinstance(answer, (Path, list)):  # it is new, or was refused
            try:
                answer = self._answers[question] = method(self, *arguments)
            except Refusal as refusal:
                self._answers[question] = refusal.message, refusal.hint
                raise
        return cast(Answer, answer)

    def _find(self, folder: Path, spelled: str) -> Path:
        relative = Path(spelled.replace("\\", "/"))
        if "\0" in spelled:
            raise Refusal("missing-file", f"there is no file '{spelled}'")
        self._inputs.add((folder / relative).absolute())
        found = folder / relative.anchor
        for step in relative.parts[bool(relative.anchor) :]:
            found /= step if step == ".." else self._entry(found, step, spelled)
        self._inputs.add(found.absolute())
        if found not in self._contents:
            self._contents[found] = _content_of(found)
        return found

    def _names_in(self, folder: Path) -> list[str]:
        self._inputs.add(folder.absolute())
        return sorted(name for name in self._listing(folder) if name[0] != ".")

    def _nearest(self, folder: Path, suffix: str) -> list[Path]:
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


def _content_of(file: Path) -> int | str:
    try:
        return hash(read_file(file))
    except Refusal as refusal:
        return refusal.message


def _of_the_kind(name: str, others: Iterable[str]) -> list[str]:
    """All of them if the name's ending is unknown, since that may be the slip."""
    endings = tuple(ending for kind in _KINDS if name.lower().endswith(kind) for ending in kind)
    return [other for other in others if not endings or other.lower().endswith(endings)]
