"""Rules that hold the files on disk against a fresh build."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

from forge.bundle.model import TOWN_FILE
from forge.bundle.read import MAX_IMAGE_SIDE, clear_hidden_colours, decode_json
from forge.check.rule import Finding, rule
from forge.check.subject import OutputFile, Subject
from forge.diagnostics import Position, Refusal, counted
from forge.raster.png_read import decode_png

GODOT_SETTINGS = ".png.import"  # Godot adds lines of its own to these

_BUILD = "run `forge build`, and commit what it writes"


def beside_disk(path: Path, built: bytes) -> OutputFile:
    return OutputFile(path.as_posix(), built, contents_of(path))


def contents_of(path: Path) -> bytes | None:
    try:
        return path.read_bytes() if path.is_file() else None
    except OSError:
        return None


@rule("out-missing", "error")
def out_missing(subject: Subject) -> Iterator[Finding]:
    """A file that the recipes make, and that the output folder lacks.

    Games load the committed output, not the recipes.
    """
    files = subject.recipes.files
    missing = [file.path for file in files if file.on_disk is None]
    if missing and len(missing) == len(files):
        main = min((path for path in missing if Path(path).name == TOWN_FILE), key=len)
        message = f"{main} is missing, and so is all the rest of the output"
        yield Finding(message, f"{_BUILD}; if it lies elsewhere, give --out", where=Position(main))
        return
    for path in missing:
        yield Finding(f"{path} is missing or unreadable", _BUILD, where=Position(path))


@rule("out-stale", "error")
def out_stale(subject: Subject) -> Iterator[Finding]:
    """A file in the output folder that differs from what the recipes make now.

    Someone changed a recipe and did not build, or changed the output itself. The message says
    whether pixels, data or only compression differ. The build gives the same bytes on every
    machine, so a difference in compression means that another program saved the file.
    """
    for file in subject.recipes.files:
        if file.on_disk is not None and file.on_disk != file.built:
            if file.path.endswith(GODOT_SETTINGS) and _keeps_lines(file.on_disk, file.built):
                continue
            compare = _png_difference if file.path.endswith(".png") else _text_difference
            message = f"{file.path} is stale: {compare(file.on_disk, file.built)}"
            yield Finding(message, _BUILD, where=Position(file.path))


@rule("lock-stale", "error")
def lock_stale(subject: Subject) -> Iterator[Finding]:
    """A `forge.lock` that differs from what a build would write.

    A tile that is not in the lock file may get another id in a later build, which breaks saved
    games and code that hold ids.
    """
    lock = subject.recipes.lock
    if lock and _without_comments(lock.on_disk or b"") != _without_comments(lock.built):
        yield Finding(f"{lock.path} is stale", _BUILD, where=Position(lock.path))


def _keeps_lines(on_disk: bytes, built: bytes) -> bool:
    return set(built.splitlines()) <= set(on_disk.splitlines())


def _without_comments(lock: bytes) -> list[bytes]:
    """They hold no id, and releases differ in those that they write."""
    return [line for line in lock.splitlines() if not line.startswith(b"#")]


def _png_difference(on_disk: bytes, built: bytes) -> str:
    try:
        old = clear_hidden_colours(decode_png(on_disk, MAX_IMAGE_SIDE))
    except Refusal as refusal:
        return refusal.message
    new = decode_png(built, MAX_IMAGE_SIDE)
    if old.shape != new.shape:
        sizes = (f"{image.shape[1]} x {image.shape[0]}" for image in (old, new))
        return "pixels differ (it is {}, and the recipes make {})".format(*sizes)
    changed = np.argwhere((old != new).any(axis=2))
    if not len(changed):
        return "only compression differs"
    y, x = changed[0].tolist()
    return f"pixels differ ({counted(len(changed), 'pixel')}, the first at ({x}, {y}))"


def _text_difference(on_disk: bytes, built: bytes) -> str:
    old_lines, new_lines = on_disk.splitlines(), built.splitlines()
    if old_lines == new_lines:
        return "only line ends differ (mark the folder `-text` in .gitattributes)"
    try:
        path = _first_difference(decode_json(on_disk), decode_json(built))
    except Refusal:
        pairs = enumerate(zip([*old_lines, None], [*new_lines, None], strict=False), 1)
        return f"data differ, first on line {next(n for n, (old, new) in pairs if old != new)}"
    if path is None:
        return "only the spelling of its JSON differs"
    return f"data differ, first at ${path}"


def _first_difference(old: Any, new: Any) -> str | None:
    if old == new:
        return None
    if isinstance(old, dict) and isinstance(new, dict):
        key = next(k for k in (*new, *old) if k not in old or k not in new or old[k] != new[k])
        return f".{key}{_first_difference(old.get(key), new.get(key)) or ''}"
    if isinstance(old, list) and isinstance(new, list):
        for index, pair in enumerate(zip(old, new, strict=False)):
            if (rest := _first_difference(*pair)) is not None:
                return f"[{index}]{rest}"
    return ""
