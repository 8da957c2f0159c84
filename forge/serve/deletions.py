"""Notices recipe files that have gone. A build cannot: it reads whichever files there are."""

from pathlib import Path

from forge.diagnostics import Diagnostic, Position

_HINT = "put it back, if that was not meant; otherwise the next good save clears this"


class Deletions:
    def __init__(self, project: Path) -> None:
        self._project, self._folder = project, project.absolute()
        self._known: dict[Path, bytes] = {}

    def notice(self, digests: dict[Path, bytes], built: bool) -> list[Diagnostic]:
        """`digests` are those of the recipe files that there are now."""
        arrived = {digests[path] for path in digests.keys() - self._known.keys()}
        gone = {
            path: digest
            for path, digest in self._known.items()
            if path not in digests and digest not in arrived  # or it was only renamed
        }
        # While the build fails, a file that has gone may be why.
        self._known = digests if built else digests | gone
        if gone and not self._folder.is_dir():
            return [_warning(f"the project's folder '{self._folder.name}' was deleted", None)]
        names = sorted(path.relative_to(self._folder) for path in gone)
        return [
            _warning(f"{name.as_posix()} was deleted", Position(str(self._project / name)))
            for name in names
        ]


def _warning(message: str, position: Position | None) -> Diagnostic:
    return Diagnostic("warning", "deleted-file", message, position, _HINT)
