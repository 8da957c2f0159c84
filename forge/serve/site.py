"""Every file that a browser may ask for: the page, one build's bundle, and notes on that build."""

from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

from msgspec import Struct, json

from forge.bundle.model import Cell
from forge.diagnostics import Diagnostic
from forge.project import Build
from forge.serve.origins import ROWS_A_FILE, row_origins, tile_origins
from forge.serve.redaction import Redactor
from forge.serve.things import things_in_rows

STATUS_FILE = "forge/status.json"
INDEX_FILE = "index.html"

_FOLDERS = {
    "forge": Path(__file__).with_name("page"),
    "forge/web": Path(__file__).parents[1] / "runtime" / "web",
}
_PAGE_SUFFIXES = (".html", ".css", ".js", ".svg")


class History(Struct, frozen=True):
    """What Undo and Redo would do."""

    undo: str | None = None
    redo: str | None = None


class Status(Struct, frozen=True):
    project: str
    live: bool  # false in a static copy
    build: str | None = None  # changes with each good build
    build_ms: int = 0
    errors: list[Diagnostic] = []  # the first few, if the latest build failed
    error_count: int = 0
    deletions: list[Diagnostic] = []
    history: History | None = None  # only where the page may edit


class PageFinding(Struct, frozen=True):
    diagnostic: Diagnostic
    map: str | None
    cells: tuple[Cell, ...]


def page_files() -> dict[str, bytes]:
    files = {
        f"{route}/{path.relative_to(folder).as_posix()}": path.read_bytes()
        for route, folder in _FOLDERS.items()
        for path in sorted(folder.rglob("*"))
        if path.suffix in _PAGE_SUFFIXES
    }
    files[INDEX_FILE] = files.pop(f"forge/{INDEX_FILE}")
    return files


class SiteFiles:
    """The notes are worked out when they are first asked for, so that they never delay the town."""

    def __init__(self, redactor: Redactor, build: Build) -> None:
        self._files = build.files
        town, source = build.town, build.source_map
        notes: dict[str, Callable[[], object]] = {
            "findings": partial(_findings, build, redactor),
            "origins/tiles": partial(tile_origins, town, source, redactor),
        }
        # By number, because a map's name may not suit a file.
        for number, name in enumerate(sorted(town.maps, key=lambda name: name.encode("utf-16-be"))):
            for row in range(0, town.maps[name].size[1], ROWS_A_FILE):
                notes[f"origins/{number}-{row}"] = partial(
                    row_origins, town, name, row, source, redactor
                )
                notes[f"origins/things-{number}-{row}"] = partial(
                    things_in_rows, build, name, row, redactor
                )
        self._notes = {f"forge/{name}.json": cache(work) for name, work in notes.items()}

    @property
    def paths(self) -> list[str]:
        return [*self._files, *self._notes]

    def read(self, path: str) -> bytes | None:
        return json.encode(self._notes[path]()) if path in self._notes else self._files.get(path)


def _findings(build: Build, redactor: Redactor) -> list[PageFinding]:
    from forge.check.run import run_checks
    from forge.check.subject import Recipes, Subject

    subject = Subject(build.bundle, Recipes(build.facts, files=[], lock=None))
    return [
        PageFinding(redactor.diagnostic(entry.diagnostic), entry.map, entry.cells)
        for entry in run_checks(subject, build.source_map, build.warnings)
    ]
