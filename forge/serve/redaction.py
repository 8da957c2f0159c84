"""Names files as the page does: from the project's folder, so that no machine's path shows."""

import os
from pathlib import Path

from msgspec.structs import replace

from forge.diagnostics import Diagnostic, Note, Position


class Redactor:
    def __init__(self, project: Path, quote_source: bool = True) -> None:
        """A copy that is shared quotes no recipe line: it may hold a path or a private comment."""
        self._quote_source = quote_source
        self._start = Path.cwd()  # asked once, since it may be deleted
        self._root = Path(os.path.normpath(project.absolute()))
        self.project_name = _encodable(self._root.name)

    def file(self, name: str) -> str:
        """A file outside the project goes by its name alone."""
        path = Path(os.path.normpath(self._start / name))
        inside = path.is_relative_to(self._root)
        return _encodable(path.relative_to(self._root).as_posix() if inside else path.name)

    def position(self, position: Position | None) -> Position | None:
        if position is None:
            return None
        line = position.source_line if self._quote_source else ""
        return replace(position, file=self.file(position.file), source_line=line)

    def diagnostic(self, found: Diagnostic) -> Diagnostic:
        notes = [
            Note(self._text(note.message), self.position(note.position)) for note in found.notes
        ]
        return replace(
            found,
            message=self._text(found.message),
            position=self.position(found.position),
            hint=found.hint and self._text(found.hint),
            notes=tuple(notes),
        )

    def _text(self, text: str) -> str:
        return _encodable(text.replace(f"{self._root}{os.sep}", ""))


def _encodable(text: str) -> str:
    """A file's name need not be Unicode, and JSON must."""
    return text.encode(errors="replace").decode()
