"""Writes the picture that -o names, for every command that draws one."""

import os
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from forge.diagnostics import Failure
from forge.disk.authorship import is_own_picture, sealed
from forge.disk.output import write_file


def save_picture(
    file: Path, data: bytes, sources: Collection[Path] = (), animated: bool = False
) -> None:
    """Raises `Refusal` unless the file is new, or an earlier picture that nothing builds from."""

    def is_own(path: Path) -> bool:
        earlier = path.read_bytes()
        return earlier == data or is_own_picture(earlier)

    write_file(file, sealed(data) if animated else data, is_own, sources)


def sources_near(file: Path) -> set[Path]:
    """For a command that names no project: what the ones round `file` and round here read."""
    sources: set[Path] = set()
    if os.path.lexists(file):
        from forge.project import build_project, project_round

        for project in {project_round(file.parent), project_round(Path())}:
            with suppress(Failure):  # it still tells what it read
                if project:
                    build_project(project, sources)
    return sources
