"""Brings an output folder up to date without ever leaving a file half written."""

import os
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath, PureWindowsPath
from zlib import crc32

from msgspec import DecodeError, Struct, json

from forge.bundle.model import TOWN_FILE
from forge.diagnostics import Diagnostic, Failure

_STAGING_SUFFIX = ".forge-new"


class Changes(Struct, frozen=True):
    written: list[str]
    removed: list[str]


class _Listing(Struct):
    files: list[str] = []


def write_output(folder: Path, files: dict[str, bytes]) -> Changes:
    """Writes the files that differ, and removes those that the last build wrote and this did not.

    All new content reaches the disk under other names first, so a full disk or a failure leaves the
    old output whole. Only renames follow, town.json last.
    """
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with _one_writer(folder):
            return _update(folder, files)
    except OSError as error:
        raise _cannot_write(error, folder) from None


def write_file(path: Path, content: bytes) -> None:
    """One file, replaced whole or not at all."""
    try:
        if not _holds(path, content):
            _swap_in({path: content}, [])
    except OSError as error:
        raise _cannot_write(error, path) from None


def _update(folder: Path, files: dict[str, bytes]) -> Changes:
    for name in files:
        if not _is_inside(folder, name):
            message = f"'{name}' would lie outside the output folder '{folder}'"
            hint = "remove the link that leads out of it"
            raise Failure(Diagnostic("error", "cannot-write", message, None, hint))
    names = sorted(files, key=lambda name: (name == TOWN_FILE, name))
    changed = [name for name in names if not _holds(folder / name, files[name])]
    earlier = _written_earlier(folder) if TOWN_FILE in changed else []
    gone = [name for name in earlier if name not in files and (folder / name).is_file()]
    for parent in {(folder / name).parent for name in (*names, *earlier)}:
        for leftover in parent.glob(f".*{_STAGING_SUFFIX}"):  # of a build that was killed
            leftover.unlink()
    _swap_in({folder / name: files[name] for name in changed}, [folder / name for name in gone])
    for name in gone:
        for emptied in PurePosixPath(name).parents[:-1]:
            with suppress(OSError):
                (folder / emptied).rmdir()
    return Changes(changed, gone)


def _swap_in(contents: dict[Path, bytes], to_remove: list[Path]) -> None:
    staged = {path: path.with_name(f".{path.name}{_STAGING_SUFFIX}") for path in contents}
    try:
        for path, content in contents.items():
            if path.is_dir():
                raise IsADirectoryError(0, "a folder has this name", str(path))
            path.parent.mkdir(parents=True, exist_ok=True)
            with staged[path].open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
        with _uninterrupted():
            # Removing comes first: on a Mac, a new name may be an old one in other letter case.
            for path in to_remove:
                path.unlink()
            for path, new in staged.items():
                new.replace(path)
    finally:
        for new in staged.values():
            with suppress(OSError):
                new.unlink()


def _holds(path: Path, content: bytes) -> bool:
    return path.is_file() and path.stat().st_size == len(content) and path.read_bytes() == content


def _written_earlier(folder: Path) -> list[str]:
    try:
        listing = json.decode((folder / TOWN_FILE).read_bytes(), type=_Listing)
    except (OSError, DecodeError, UnicodeDecodeError, RecursionError):
        return []
    return sorted({name for name in listing.files if _is_inside(folder, name)})


def _is_inside(folder: Path, name: str) -> bool:
    spelled = PureWindowsPath(name)  # which knows both separators, and drives
    if "\0" in name or spelled.anchor or ".." in spelled.parts or not spelled.parts:
        return False
    return len(spelled.parts) == 1 or (folder / name).parent.resolve().is_relative_to(
        folder.resolve()
    )


@contextmanager
def _one_writer(folder: Path) -> Iterator[None]:
    """Makes a second build of the same folder wait. The lock lies outside it, to keep it clean."""
    from tempfile import gettempdir

    from fasteners import InterProcessLock

    identity = folder.stat()
    key = crc32(
        f"{identity.st_dev} {identity.st_ino} {Path('~').expanduser()}".encode(errors="replace")
    )
    with InterProcessLock(Path(gettempdir()) / f"forge-{key:08x}.lock"):
        yield


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Holds back Ctrl-C and a polite kill until the block has run."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    held: list[int] = []
    numbers = (signal.SIGINT, signal.SIGTERM)
    handlers = [signal.signal(number, lambda got, _: held.append(got)) for number in numbers]
    try:
        yield
    finally:
        for number, handler in zip(numbers, handlers, strict=True):
            signal.signal(number, handler)
        for got in held:
            signal.raise_signal(got)


def _cannot_write(error: OSError, path: Path) -> Failure:
    name = str(error.filename2 or error.filename or path).removesuffix(_STAGING_SUFFIX)
    reason = "a file has this name" if isinstance(error, FileExistsError) else error.strerror
    hint = "see that the disk has room, that you may write there, and that no program holds it open"
    return Failure(
        Diagnostic("error", "cannot-write", f"cannot write '{name}': {reason}", None, hint)
    )
