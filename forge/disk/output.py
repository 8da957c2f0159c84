"""Brings an output folder, or one file, up to date without ever leaving a file half written."""

import os
from collections.abc import Collection
from contextlib import ExitStack, suppress
from pathlib import Path, PurePosixPath, PureWindowsPath
from zlib import crc32

from msgspec import DecodeError, Struct, json

from forge.bundle.model import TOWN_FILE
from forge.diagnostics import Diagnostic, Failure, Refusal
from forge.disk.folder_lock import one_writer
from forge.disk.swap import LAST_DRAFT, clear_staging, make_folders, remove_if_empty, swap_in

STAGING_FOLDER = ".forge-staging"


class Changes(Struct, frozen=True):
    written: list[str]
    removed: list[str]


class _Listing(Struct):
    checksums: dict[str, str] = {}


def checksum(content: bytes) -> str:
    return f"{crc32(content):08x}"


def write_output(folder: Path, files: dict[str, bytes], inputs: Collection[Path] = ()) -> Changes:
    """Writes the files that differ, and removes those that the last build wrote and this did not.

    town.json is replaced last, and `inputs` are never touched. A `Failure` changes nothing.
    """
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with one_writer(folder):
            return _update(folder, files, inputs)
    except OSError as error:
        raise Failure(_cannot_write(error, folder).at(None)) from None
    except UnicodeEncodeError as error:
        message = f"cannot write '{error.object}': file names are in {error.encoding} here"
        hint = "use a UTF-8 locale, or set PYTHONUTF8=1"
        raise Failure(Diagnostic("error", "cannot-write", message, None, hint)) from None
    except Refusal as refusal:
        raise Failure(refusal.at(None)) from None


def write_file(path: Path, content: bytes, inputs: Collection[Path] = ()) -> None:
    """Replaces one file whole, or raises `Refusal`. A link is written through, not replaced."""
    target = Path(os.path.realpath(path))
    try:
        if not _holds(target, content):
            _refuse_to_overwrite([path], inputs)
            with ExitStack() as undo:
                make_folders(target.parent, undo)
                # A folder of its own, so that it needs no lock.
                staging = target.with_name(f"{STAGING_FOLDER}-{os.urandom(4).hex()}")
                swap_in({target: content}, [], staging)
                undo.pop_all()
    except OSError as error:
        raise _cannot_write(error, path) from None


def _update(folder: Path, files: dict[str, bytes], inputs: Collection[Path]) -> Changes:
    for name in (*files, f"{STAGING_FOLDER}/{LAST_DRAFT}"):
        if not _is_inside(folder, name):
            message = f"'{name}' would lie outside the output folder '{folder}'"
            raise Refusal("cannot-write", message, "remove the link that leads out of it")
    staging = folder / STAGING_FOLDER
    differing = {name for name in files if not _holds(folder / name, files[name])}
    # A build that was killed may have written files that only its draft of town.json lists.
    listings = [staging / LAST_DRAFT, *([folder / TOWN_FILE] if TOWN_FILE in differing else [])]
    gone = sorted({name for listing in listings for name in _outdated(folder, listing, files)})
    read = _among(inputs, [folder / name for name in gone])
    gone = [name for name in gone if folder / name not in read]
    # Where letter case is ignored, removing 'Inn.png' takes an up-to-date 'inn.png' with it.
    leaving = {name.upper().casefold() for name in gone}
    differing |= {name for name in files if name.upper().casefold() in leaving}
    changed = sorted(differing, key=lambda name: (name == TOWN_FILE, name))

    _refuse_to_overwrite([folder / name for name in changed], inputs)
    clear_staging(staging)
    if changed or gone:
        contents = {folder / name: files[name] for name in changed}
        swap_in(contents, [folder / name for name in gone], staging)
    for name in gone:
        for emptied in PurePosixPath(name).parents[:-1]:
            remove_if_empty(folder / emptied)
    return Changes(changed, gone)


def _holds(path: Path, content: bytes) -> bool:
    return path.is_file() and path.stat().st_size == len(content) and path.read_bytes() == content


def _outdated(folder: Path, listing: Path, wanted: Collection[str]) -> list[str]:
    """A name in a list proves nothing: a file goes only if it holds the bytes that forge wrote."""
    try:
        checksums = json.decode(listing.read_bytes(), type=_Listing).checksums
    except (OSError, DecodeError, UnicodeDecodeError, RecursionError):
        return []
    names = []
    for name, expected in checksums.items():
        with suppress(OSError):
            path = folder / name
            is_spare = name not in wanted and _is_inside(folder, name) and path.is_file()
            if is_spare and checksum(path.read_bytes()) == expected:
                names.append(name)
    return names


def _is_inside(folder: Path, name: str) -> bool:
    spelled = PureWindowsPath(name)  # which knows both separators, and drives
    if "\0" in name or spelled.anchor or ".." in spelled.parts or "/".join(spelled.parts) != name:
        return False
    return "/" not in name or Path(os.path.realpath((folder / name).parent)).is_relative_to(
        os.path.realpath(folder)
    )


def _refuse_to_overwrite(paths: list[Path], inputs: Collection[Path]) -> None:
    if read := _among(inputs, paths):
        message = f"'{read[0]}' would be overwritten, and it is one of the files that forge reads"
        raise Refusal("cannot-write", message, "choose another place for the output")


def _among(inputs: Collection[Path], paths: list[Path]) -> list[Path]:
    """Compares the files and not their names, which links and letter case can disguise."""
    identities = {_identity(path) for path in (inputs if paths else ())} - {None}
    return [path for path in paths if _identity(path) in identities]


def _identity(path: Path) -> tuple[int, int | str] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_dev, status.st_ino or os.path.realpath(path)  # some drives number no file


def _cannot_write(error: OSError, path: Path) -> Refusal:
    reason = "a file has this name" if isinstance(error, FileExistsError) else error.strerror
    hint = "see that the disk has room, that you may write there, and that no program holds it open"
    return Refusal("cannot-write", f"cannot write '{error.filename or path}': {reason}", hint)
