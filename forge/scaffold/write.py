"""Writes a new project, whole, and never over anything."""

import os
import shutil
from contextlib import ExitStack
from pathlib import Path

from forge.diagnostics import Diagnostic, Failure
from forge.disk.guard import named
from forge.disk.swap import STAGING_FOLDER, make_folders, spare_staging, swap_in, uninterrupted
from forge.scaffold.starters import PROJECT_FOLDERS


def write_project(folder: Path, files: dict[str, bytes], optional: dict[Path, bytes]) -> list[Path]:
    """Writes all of `files` or none. Returns the `optional` ones that were there already."""
    try:
        refuse_to_mix(folder, files)
        kept = [path for path in optional if os.path.lexists(path)]
        contents = {path: optional[path] for path in optional if path not in kept}
        contents |= {folder / name: content for name, content in files.items()}
        with uninterrupted(), ExitStack() as undo:
            if folder.is_dir():
                swap_in(contents, [], folder / STAGING_FOLDER)
            else:
                _write_new_folder(folder, contents, undo)
            undo.pop_all()
    except OSError as error:
        message = f"cannot write '{folder}': {error.strerror}"
        hint = "name a folder that you can write to"
        raise Failure(Diagnostic("error", "cannot-write", message, None, hint)) from None
    return kept


def refuse_to_mix(folder: Path, files: dict[str, bytes]) -> None:
    in_the_way = {folder / name for name in files if os.path.lexists(folder / name)}
    # A build reads these in any letter case.
    for entry in folder.glob("*"):
        if entry.name.lower() in PROJECT_FOLDERS:
            in_the_way |= {p for p in entry.rglob("*") if p.suffix.lower() in (".yaml", ".yml")}
    if os.path.lexists(folder / STAGING_FOLDER):  # an init was killed, and this one finishes it
        same = {folder / name for name in files if _holds(folder / name, files[name])}
        in_the_way -= same
    if in_the_way:
        message = f"'{folder}' already holds a project's files: {named(in_the_way)}"
        hint = "nothing was written; name a new folder"
        raise Failure(Diagnostic("error", "would-overwrite", message, None, hint))


def _holds(path: Path, content: bytes) -> bool:
    return path.is_file() and path.read_bytes() == content


def _write_new_folder(folder: Path, contents: dict[Path, bytes], undo: ExitStack) -> None:
    """The folder gets its name last, so that not even a kill leaves a part of it."""
    make_folders(folder.parent, undo)
    draft = spare_staging(folder)
    draft.mkdir()
    undo.callback(shutil.rmtree, draft, ignore_errors=True)
    inside = {path for path in contents if folder in path.parents}
    drafts = {draft / p.relative_to(folder) if p in inside else p: contents[p] for p in contents}
    for path in contents.keys() - inside:
        make_folders(path.parent, undo)
        undo.callback(path.unlink, missing_ok=True)
    swap_in(drafts, [], draft / STAGING_FOLDER)
    draft.rename(folder)
