"""The one rule of every command that writes: it replaces nothing but its own earlier work."""

import os
from collections.abc import Callable, Collection, Iterable
from pathlib import Path

from forge.bundle.model import TOWN_FILE
from forge.diagnostics import Refusal
from forge.disk.ledger import Ledger

_MOST_NAMED = 10


def guard(
    paths: Iterable[Path],
    is_own: Callable[[Path], bool],
    sources: Collection[Path] = (),
    bundle: Path | None = None,
) -> None:
    """Raises `Refusal`, naming the files in the way, unless all of `paths` may be written.

    `sources` are what the project reads. `bundle` is the output folder that is being built.
    """
    paths = list(paths)
    if read := among(sources, paths):
        message = f"{named(read)} would be overwritten, and the project reads {_them(read)}"
        raise Refusal("cannot-write", message, "choose another place for the output")
    refuse_bundle_parts(_bundle_parts(paths, bundle))
    if foreign := [path for path in paths if _has_content(path) and not is_own(path)]:
        them = _them(foreign)
        message = f"{named(foreign)} would be overwritten, and forge did not write {them}"
        hint = f"choose another place for the output, or move or delete {them} first"
        raise Refusal("cannot-write", message, hint)


def refuse_bundle_parts(parts: list[Path]) -> None:
    if parts:
        message = f"{named(parts)} {'is' if len(parts) == 1 else 'are'} part of a bundle"
        raise Refusal("bad-option", message, "choose another place for the output")


def named(paths: Collection[Path]) -> str:
    names = [f"'{path}'" for path in sorted(paths)[:_MOST_NAMED]]
    if len(paths) > _MOST_NAMED:
        names.append(f"{len(paths) - _MOST_NAMED:,} more")
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))


def among(sources: Collection[Path], paths: list[Path]) -> list[Path]:
    """Compares the files and not their names, which links and letter case can disguise."""
    identities = {_identity(path) for path in (sources if paths else ())} - {None}
    return [path for path in paths if _identity(path) in identities]


def _identity(path: Path) -> tuple[int, int | str] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_dev, status.st_ino or os.path.realpath(path)  # some drives number no file


def _bundle_parts(paths: list[Path], own_folder: Path | None) -> list[Path]:
    """Those that the town.json of a folder above them lists."""
    real = {path: Path(os.path.realpath(path)) for path in paths}
    above = {folder for path in real.values() for folder in path.parents}
    above -= {Path(os.path.realpath(own_folder))} if own_folder else set()
    ledgers = {folder: Ledger(folder) for folder in above if os.path.lexists(folder / TOWN_FILE)}
    return [
        path
        for path in paths
        if any(
            ledger.lists(real[path].relative_to(folder).as_posix())
            for folder, ledger in ledgers.items()
            if folder in real[path].parents
        )
    ]


def _has_content(path: Path) -> bool:
    """An empty file, as mktemp makes, loses nothing. The writer itself refuses a folder."""
    if path.is_file():
        return path.stat().st_size > 0
    return os.path.lexists(path) and not path.is_dir()


def _them(paths: list[Path]) -> str:
    return "it" if len(paths) == 1 else "them"
