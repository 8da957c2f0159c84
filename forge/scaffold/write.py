"""Writes a new project, and never over anything."""

import os
from contextlib import suppress
from pathlib import Path

from forge.diagnostics import Diagnostic, Failure, Note
from forge.scaffold.starters import PROJECT_FOLDERS

_MOST_NAMED = 5


def write_project(folder: Path, files: dict[str, bytes], optional: dict[str, bytes]) -> list[str]:
    """Writes all of `files` or none. Returns the `optional` ones that were there already."""
    written: list[Path] = []
    try:
        _refuse_to_mix(folder, files)
        kept = [name for name in optional if os.path.lexists(folder / name)]
        for name, content in (files | optional).items():
            if name not in kept:
                path = folder / name
                path.parent.mkdir(parents=True, exist_ok=True)
                with path.open("xb") as file:
                    written.append(path)
                    file.write(content)
    except OSError as error:
        for path in written:
            with suppress(OSError):
                path.unlink()
        message = f"cannot write '{error.filename or folder}': {error.strerror}"
        hint = "name a folder that you can write to"
        raise Failure(Diagnostic("error", "cannot-write", message, None, hint)) from None
    return kept


def _refuse_to_mix(folder: Path, files: dict[str, bytes]) -> None:
    in_the_way = {folder / name for name in files if os.path.lexists(folder / name)}
    for name in PROJECT_FOLDERS:
        in_the_way |= {p for p in (folder / name).rglob("*") if p.suffix in (".yaml", ".yml")}
    if in_the_way:
        notes = tuple(Note(f"{path} is there") for path in sorted(in_the_way)[:_MOST_NAMED])
        message = f"'{folder}' already holds a project's files; nothing was written"
        hint = "name a new folder"
        raise Failure(Diagnostic("error", "would-overwrite", message, None, hint, notes))
