"""Replaces a set of files together: all of them or none, and each one whole."""

import errno
import os
import shutil
import signal
import stat
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

STAGING_FOLDER = ".forge-staging"
LAST_DRAFT = "last"  # the draft of the file that is replaced last

_IGNORE_FILE = ".gitignore"
_STOPPING = [number for number in signal.Signals if number.name in ("SIGINT", "SIGTERM", "SIGHUP")]
_RETRY_WAITS_S = (0.01, 0.03, 0.1, 0.3, 0.6)


def swap_in(contents: dict[Path, bytes], to_remove: list[Path], staging: Path) -> None:
    """Raises an `OSError` that names the path at fault, with every file as it was before.

    All new content reaches the disk in the new folder `staging` first. Only renames follow, in the
    order of `contents`, and they are undone if one fails.
    """
    paths = list(contents)
    drafts = {path: staging / f"new-{n}" for n, path in enumerate(paths[:-1])}
    drafts |= dict.fromkeys(paths[-1:], staging / LAST_DRAFT)
    with uninterrupted(), _staging_folder(staging), ExitStack() as undo:
        copies = {}
        for n, path in enumerate(paths):
            with _blaming(path):
                if path.is_dir():
                    raise IsADirectoryError(errno.EISDIR, "a folder has this name")
                _write_durably(drafts[path], contents[path])
                if path != paths[-1] and path.is_file():  # nothing can fail after the last
                    copies[path] = shutil.copy2(path, staging / f"old-{n}")
        # Removing comes first: on a Mac, a new name may be an old one in other letter case.
        for n, path in enumerate(to_remove):
            with _blaming(path):
                _rename(path, staging / f"gone-{n}")
            undo.callback(_rename, staging / f"gone-{n}", path)
        for path in paths:
            make_folders(path.parent, undo)
            with _blaming(path):
                _rename(drafts[path], path)
            if path in copies:
                undo.callback(_rename, Path(copies[path]), path)
            else:
                undo.callback(path.unlink)
        undo.pop_all()


def make_folders(folder: Path, undo: ExitStack) -> None:
    """Makes the folder and those above it, and has `undo` remove the ones that were missing."""
    for step in (*reversed(folder.parents), folder):
        if not step.is_dir():
            step.mkdir(exist_ok=True)
            undo.callback(remove_if_empty, step)


def remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()


def clear_staging(staging: Path) -> None:
    """What cannot be removed now stays hidden from git, and goes with the next build."""
    with suppress(OSError):
        if not staging.is_symlink():
            for file in sorted(staging.iterdir(), key=lambda file: file.name == _IGNORE_FILE):
                _remove(file)
            staging.rmdir()


def spare_staging(beside: Path) -> Path:
    """A staging folder of its own, which needs no lock."""
    return beside.with_name(f"{STAGING_FOLDER}-{os.urandom(4).hex()}")


def _remove(file: Path) -> None:
    """Windows will not delete a read-only file, and the copy of one is read-only too."""
    try:
        file.unlink()
    except PermissionError:
        file.chmod(stat.S_IREAD | stat.S_IWRITE)
        file.unlink()


@contextmanager
def _staging_folder(staging: Path) -> Iterator[None]:
    try:
        with _blaming(staging.parent):
            staging.mkdir(exist_ok=True)
            # A kill leaves the folder behind, and the output folder is committed.
            (staging / _IGNORE_FILE).write_bytes(b"*\n")
        yield
    finally:
        clear_staging(staging)


def _write_durably(path: Path, content: bytes) -> None:
    with path.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


def _rename(source: Path, target: Path) -> None:
    """Windows refuses while a file is open, and virus scanners open new ones for a moment."""
    for wait_s in _RETRY_WAITS_S:
        with suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(wait_s)
    source.replace(target)


@contextmanager
def _blaming(path: Path) -> Iterator[None]:
    """A draft's name would mean nothing to the user."""
    try:
        yield
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Holds back Ctrl-C, a closed terminal and a polite kill until the block has run."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    held: list[int] = []
    before = {n: signal.signal(n, lambda got, _: held.append(got)) for n in _STOPPING}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
        for got in held:
            signal.raise_signal(got)
