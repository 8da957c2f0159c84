"""Brings an output folder, or one file, up to date without ever leaving a file half written."""

import os
import stat
from collections.abc import Callable, Collection, Mapping
from contextlib import ExitStack, suppress
from pathlib import Path, PurePosixPath, PureWindowsPath

from msgspec import Struct

from forge.bundle.map_files import is_map_file
from forge.bundle.model import TOWN_FILE
from forge.diagnostics import Diagnostic, Failure, Refusal
from forge.disk.folder_lock import one_writer
from forge.disk.guard import among, guard
from forge.disk.ledger import Ledger, checksum, is_own_map_file, read_listing
from forge.disk.swap import (
    LAST_DRAFT,
    STAGING_FOLDER,
    clear_staging,
    make_folders,
    remove_if_empty,
    spare_staging,
    swap_in,
)


class Update(Struct, frozen=True):
    written: list[str]
    removed: list[str]


def write_output(
    folder: Path,
    files: dict[str, bytes],
    inputs: Collection[Path] = (),
    recorded: Mapping[str, str] = {},
    first: Callable[[], None] = lambda: None,
) -> Update:
    """Writes the files that differ, and removes those that the last build wrote and this did not.

    town.json is replaced last, and `inputs` are never touched. A `Failure` changes nothing.
    `recorded` has the checksums of earlier files that town.json does not list. `first` runs once
    nothing is in the way, before any file changes.
    """
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with one_writer(folder):
            return _update(folder, files, inputs, recorded, first)
    except OSError as error:
        raise Failure(_cannot_write(error, folder).at(None)) from None
    except UnicodeEncodeError as error:
        message = f"cannot write '{error.object}': file names are in {error.encoding} here"
        hint = "use a UTF-8 locale, or set PYTHONUTF8=1"
        raise Failure(Diagnostic("error", "cannot-write", message, None, hint)) from None
    except Refusal as refusal:
        raise Failure(refusal.at(None)) from None


def write_file(
    path: Path, content: bytes, is_own: Callable[[Path], bool], inputs: Collection[Path] = ()
) -> None:
    """Replaces one file whole, or raises `Refusal`. A link is written through, not replaced."""
    target = Path(os.path.realpath(path))
    try:
        if not _holds(target, content):
            guard([path], is_own, inputs)
            with ExitStack() as undo:
                make_folders(target.parent, undo)
                swap_in({target: content}, [], spare_staging(target))
                undo.pop_all()
    except OSError as error:
        raise _cannot_write(error, path) from None


def _update(
    folder: Path,
    files: dict[str, bytes],
    inputs: Collection[Path],
    recorded: Mapping[str, str],
    first: Callable[[], None],
) -> Update:
    for name in (*files, f"{STAGING_FOLDER}/{LAST_DRAFT}"):
        if not _is_inside(folder, name):
            message = f"'{name}' would lie outside the output folder '{folder}'"
            raise Refusal("cannot-write", message, "remove the link that leads out of it")
    staging = folder / STAGING_FOLDER
    differing = {name for name in files if not _holds(folder / name, files[name])}
    gone = _left_over(folder, files, differing, recorded)
    read = among(inputs, [folder / name for name in gone])
    gone = [name for name in gone if folder / name not in read]
    # Where letter case is ignored, removing 'Inn.png' takes an up-to-date 'inn.png' with it.
    leaving = {name.upper().casefold() for name in gone}
    differing |= {name for name in files if name.upper().casefold() in leaving}
    # A map's file comes before the files that only it lists, in case the build is killed.
    changed = sorted(differing, key=lambda name: (name == TOWN_FILE, not is_map_file(name), name))

    ledger = Ledger(folder, files)

    def is_own(path: Path) -> bool:
        name = path.relative_to(folder).as_posix()
        if name in recorded and _has_checksum(path, recorded[name]):
            return True
        return bool(among([folder / name for name in gone], [path])) or ledger.owns(name)

    guard(
        [folder / name for name in changed if not _holds(folder / name, files[name])],
        is_own,
        inputs,
        folder,
    )
    first()
    clear_staging(staging)
    if changed or gone:
        contents = {folder / name: files[name] for name in changed}
        swap_in(contents, [folder / name for name in gone], staging)
    for name in gone:
        for emptied in PurePosixPath(name).parents[:-1]:
            remove_if_empty(folder / emptied)
    return Update(changed, gone)


def _left_over(
    folder: Path, wanted: Collection[str], differing: set[str], recorded: Mapping[str, str]
) -> list[str]:
    """What earlier builds wrote and this one does not. A map's file follows those that it lists."""
    # A build that was killed may have written files that only its draft of town.json lists.
    towns = [f"{STAGING_FOLDER}/{LAST_DRAFT}", *({TOWN_FILE} & differing)]
    listings = [read_listing(folder / name) for name in towns]
    listed = {name for listing in listings for name in listing.map_files.values()}
    spare = (name for name in listed if name not in wanted and _is_inside(folder, name))
    gone_maps = sorted(name for name in spare if is_own_map_file(folder / name))
    listings += [read_listing(folder / n) for n in (*gone_maps, *filter(is_map_file, differing))]
    records = [recorded, *(listing.checksums for listing in listings)]
    outdated = {name for record in records for name in _outdated(folder, record, wanted)}
    return [*sorted(outdated - {*gone_maps}), *gone_maps]


def _holds(path: Path, content: bytes) -> bool:
    return path.is_file() and path.stat().st_size == len(content) and path.read_bytes() == content


def _outdated(folder: Path, checksums: Mapping[str, str], wanted: Collection[str]) -> list[str]:
    """A name in a list proves nothing: a file goes only if it holds the bytes that forge wrote."""
    spare = (name for name in checksums if name not in wanted and _is_inside(folder, name))
    return [name for name in spare if _has_checksum(folder / name, checksums[name])]


def _has_checksum(path: Path, expected: str) -> bool:
    with suppress(OSError):
        return path.is_file() and checksum(path.read_bytes()) == expected
    return False


def _is_inside(folder: Path, name: str) -> bool:
    spelled = PureWindowsPath(name)  # which knows both separators, and drives
    if "\0" in name or spelled.anchor or ".." in spelled.parts or "/".join(spelled.parts) != name:
        return False
    return "/" not in name or Path(os.path.realpath((folder / name).parent)).is_relative_to(
        os.path.realpath(folder)
    )


def _cannot_write(error: OSError, path: Path) -> Refusal:
    reason = "a file has this name" if isinstance(error, FileExistsError) else error.strerror
    hint = "see that the disk has room, that you may write there, and that no program holds it open"
    if isinstance(error, PermissionError) and _is_read_only(Path(error.filename or path)):
        hint = "the file is read-only: make it writable, or check it out if you use Perforce"
    return Refusal("cannot-write", f"cannot write '{error.filename or path}': {reason}", hint)


def _is_read_only(path: Path) -> bool:
    with suppress(OSError):
        return path.is_file() and not path.stat().st_mode & stat.S_IWRITE
    return False
