"""Builds a project again whenever a file that it reads changes."""

import gc
import os
import time
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing, suppress
from pathlib import Path

import watchfiles
from msgspec import Struct

from forge.compiler.memo import Memo
from forge.compiler.pack.lock import LOCK_FILE
from forge.compiler.recipe.load import RECIPE_FOLDERS, recipe_files
from forge.diagnostics import Diagnostic, Failure
from forge.project import Build, build_project
from forge.serve.stamps import Stamps, changed_paths, stamp_if_holding, take_stamps

_QUIET_MS = 5  # a save's events come closer together than this
_LONGEST_BURST_MS = 100
_POLL_MS = 250  # for disks that send no events, and saves made before the watch began
_MID_SAVE_SECONDS = 0.15  # how long an editor may take to put a file back


class Rebuild(Struct, frozen=True):
    outcome: Build | Failure
    seconds: float


def rebuilds(project: Path, lock: bool = False) -> Iterator[Rebuild]:
    """Builds at once, then after every change, until Ctrl-C is pressed.

    Raises `Failure` if the folder holds no project, which is no edit that a save would mend.
    """
    stamps = take_stamps((path.absolute() for path in recipe_files(project)), {})
    memo = Memo()
    with closing(_Alarm()) as alarm:
        while True:
            rebuild, stamps = _build(project, lock, stamps, memo)
            if isinstance(rebuild.outcome, Failure):
                time.sleep(_MID_SAVE_SECONDS)  # a half-written file is not worth a message
                if changed_paths(stamps, later := _restamp(project, stamps)):
                    stamps = later
                    continue
            yield rebuild
            if isinstance(rebuild.outcome, Build) and (text := rebuild.outcome.lock_text):
                # The lock is an input, but writing what this build asked for changes nothing.
                stamps |= stamp_if_holding((project / LOCK_FILE).absolute(), text.encode())
            gc.collect()  # now, while nobody waits: an old build's recipes may be large
            stamps = _await_change(project, stamps, alarm)


def _build(project: Path, lock: bool, before: Stamps, memo: Memo) -> tuple[Rebuild, Stamps]:
    """Also returns the stamps of all that the build read, as they were when it began."""
    inputs: set[Path] = set()
    began_ns, began = time.time_ns(), time.perf_counter()
    outcome: Build | Failure
    try:
        outcome = build_project(project, inputs, lock, memo)
    except Failure as failure:
        outcome = failure
    except Exception as fault:  # the next save may well build, so the watch goes on
        hint = "this is a fault in forge; `forge build` prints the traceback to report"
        outcome = Failure(Diagnostic("error", "internal", repr(fault), hint=hint))
    rebuild = Rebuild(outcome, time.perf_counter() - began)

    read = {path.absolute() for path in inputs}
    stamps = {path: before.get(path) for path in _recipe_files(project)}
    stamps |= {path: before[path] for path in read & before.keys()}
    for path, stamp in take_stamps(read - stamps.keys(), {}).items():
        saved_meanwhile = stamp and began_ns <= stamp.written_ns <= time.time_ns()
        stamps[path] = None if saved_meanwhile else stamp
    return rebuild, stamps


def _await_change(project: Path, stamps: Stamps, alarm: "_Alarm") -> Stamps:
    while True:
        touched = alarm.wait(_folders_to_watch(project, stamps))
        later = _restamp(project, stamps, touched)
        if changed := changed_paths(stamps, later):
            if all((stamp := later.get(path)) and stamp.size for path in changed):
                return later
            # Gone or empty: most likely an editor that is about to write it again.
            time.sleep(_MID_SAVE_SECONDS)
            return _restamp(project, later)
        stamps = later


def _restamp(project: Path, stamps: Stamps, touched: Iterable[Path] = ()) -> Stamps:
    return take_stamps(stamps.keys() | _recipe_files(project), stamps, set(touched))


def _recipe_files(project: Path) -> set[Path]:
    try:
        return {path.absolute() for path in recipe_files(project)}
    except Failure:  # the build says why
        return set()


def _folders_to_watch(project: Path, files: Iterable[Path]) -> dict[Path, int]:
    """Folders outlive the files that editors replace. The inode tells when one is replaced too."""
    wanted = {project.absolute() / top for top in ("", *RECIPE_FOLDERS)}
    for file in files:
        wanted |= {file.parent, Path(os.path.realpath(file)).parent}
    folders = {}
    for folder in wanted:
        with suppress(OSError):
            folders[folder] = folder.stat().st_ino
    return folders


class _Alarm:
    """Wakes the loop when something happens in a set of folders. Stamps decide what it means."""

    def __init__(self) -> None:
        self._folders: dict[Path, int] = {}
        self._events: Generator[set[tuple[watchfiles.Change, str]], None, None] | None = None

    def wait(self, folders: dict[Path, int]) -> set[Path]:
        """The paths that events named; none if it is merely time to look again."""
        if self._events is None or folders != self._folders:
            self.close()
            self._folders = folders
            self._events = watchfiles.watch(
                *folders,
                watch_filter=None,
                debounce=_LONGEST_BURST_MS,
                step=_QUIET_MS,
                rust_timeout=_POLL_MS,
                yield_on_timeout=True,
                recursive=False,
            )
        try:
            return {Path(name) for _, name in next(self._events, set())}
        except (OSError, RuntimeError):  # a folder went away, or the system has no watches left
            self.close()
            time.sleep(_POLL_MS / 1000)
            return set()

    def close(self) -> None:
        if self._events is not None:
            self._events.close()
        self._events = None
