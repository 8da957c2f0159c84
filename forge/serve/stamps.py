"""Tells whether the files that a build read are still what it read."""

import hashlib
from collections.abc import Collection, Iterable
from pathlib import Path

from msgspec import Struct


class Stamp(Struct, frozen=True):
    size: int
    inode: int
    written_ns: int
    digest: bytes


Stamps = dict[Path, Stamp | None]  # None for what is missing or cannot be read


def take_stamps(paths: Iterable[Path], known: Stamps, touched: Collection[Path] = ()) -> Stamps:
    """Reads only the files that were `touched`, or look different from what is `known`.

    Both are needed: some disks send no events, and others keep time too coarsely to show a save.
    """
    return {path: _stamp(path, None if path in touched else known.get(path)) for path in paths}


def stamp_if_holding(path: Path, content: bytes) -> Stamps:
    stamp = _stamp(path, None)
    return {path: stamp} if _digest(stamp) == hashlib.sha256(content).digest() else {}


def changed_paths(before: Stamps, after: Stamps) -> set[Path]:
    """Goes by content, so that a file saved as it was starts no build."""
    return {
        path for path in before | after if _digest(before.get(path)) != _digest(after.get(path))
    }


def _digest(stamp: Stamp | None) -> bytes | None:
    return stamp.digest if stamp else None


def _stamp(path: Path, known: Stamp | None) -> Stamp | None:
    try:
        if not path.is_file():  # reading a pipe would never end
            return None
        status = path.stat()
        looks = (status.st_size, status.st_ino, max(status.st_mtime_ns, status.st_ctime_ns))
        if known and looks == (known.size, known.inode, known.written_ns):
            return known
        with path.open("rb") as file:
            return Stamp(*looks, hashlib.file_digest(file, "sha256").digest())
    except OSError:
        return None
