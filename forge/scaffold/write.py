"""Writes a new project, and never over anything."""

import os
from contextlib import ExitStack
from pathlib import Path

from forge.diagnostics import Diagnostic, Failure, Note
from forge.disk.swap import make_folders
from forge.scaffold.starters import PROJECT_FOLDERS

_MOST_NAMED = 5


def write_project(folder: Path, files: dict[str, bytes], optional: dict[str, bytes]) -> list[str]:
    """Writes all of `files` or none. Returns the `optional` ones that were there already."""
    try:
        _refuse_to_mix(folder, files)
        kept = [name for name in optional if os.path.lexists(folder / name)]
        with ExitStack() as undo:
            for name, content in (files | optional).items():
                if name not in kept:
                    path = folder / name
                    make_folders(path.parent, undo)
                    with path.open("xb") as file:
                        undo.callback(path.unlink)
                        file.write(content)
            undo.pop_all()
    except OSError as error:
        message = f"cannot write '{error.filename or folder}': {error.strerror}"
        hint = "name a folder that you can write to"
        raise Failure(Diagnostic("error", "cannot-write", message, None, hint)) from None
    return kept


def _refuse_to_mix(folder: Path, files: dict[str, bytes]) -> None:
    in_the_way = {folder / name for name in files if os.path.lexists(folder / name)}
    # A build reads these in any letter case.
    for entry in folder.glob("*"):
        if entry.name.lower() in PROJECT_FOLDERS:
            in_the_way |= {p for p in entry.rglob("*") if p.suffix.lower() in (".yaml", ".yml")}
    if in_the_way:
        notes = tuple(Note(f"{path} is there") for path in sorted(in_the_way)[:_MOST_NAMED])
        message = f"'{folder}' already holds a project's files; nothing was written"
        hint = "name a new folder"
        raise Failure(Diagnostic("error", "would-overwrite", message, None, hint, notes))
