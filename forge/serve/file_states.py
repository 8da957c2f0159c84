"""Tells whether the files that a build read are still what it read."""

import hashlib
from collections.abc import Collection, Iterable
from pathlib import Path

from msgspec import Struct


class FileState(Struct, frozen=True):
    size: int
    inode: int
    written_ns: int
    digest: bytes


FileStates = dict[Path, FileState | None]  # None for what is missing or cannot be read


def read_states(
    paths: Iterable[Path], known: FileStates, touched: Collection[Path] = ()
) -> FileStates:
    """Reads only the files that were `touched`, or look different from what is `known`.

    Both are needed: some disks send no events, and others keep time too coarsely to show a save.
    """
    return {path: _state(path, None if path in touched else known.get(path)) for path in paths}


def state_if_holding(path: Path, content: bytes) -> FileStates:
    state = _state(path, None)
    return {path: state} if _digest(state) == hashlib.sha256(content).digest() else {}


def changed_paths(before: FileStates, after: FileStates) -> set[Path]:
    """Goes by content, so that a file saved as it was starts no build."""
    return {
        path for path in before | after if _digest(before.get(path)) != _digest(after.get(path))
    }


def _digest(state: FileState | None) -> bytes | None:
    return state.digest if state else None


def _state(path: Path, known: FileState | None) -> FileState | None:
    try:
        if path.is_dir():  # of maps, which a new file joins
            names = sorted(entry.name for entry in path.iterdir() if entry.name[0] != ".")
            return FileState(len(names), 0, 0, hashlib.sha256(ascii(names).encode()).digest())
        if not path.is_file():  # reading a pipe would never end
            return None
        status = path.stat()
        looks = (status.st_size, status.st_ino, max(status.st_mtime_ns, status.st_ctime_ns))
        if known and looks == (known.size, known.inode, known.written_ns):
            return known
        with path.open("rb") as file:
            return FileState(*looks, hashlib.file_digest(file, "sha256").digest())
    except OSError:
        return None
