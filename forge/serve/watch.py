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
from forge.serve.file_states import FileStates, changed_paths, read_states, state_if_holding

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
    states = read_states((path.absolute() for path in recipe_files(project)), {})
    memo = Memo()
    with closing(_Alarm()) as alarm:
        while True:
            rebuild, states = _build(project, lock, states, memo)
            if isinstance(rebuild.outcome, Failure):
                time.sleep(_MID_SAVE_SECONDS)  # a half-written file is not worth a message
                if changed_paths(states, later := _look_again(project, states)):
                    states = later
                    continue
            yield rebuild
            if isinstance(rebuild.outcome, Build) and (text := rebuild.outcome.lock_text):
                # The lock is an input, but writing what this build asked for changes nothing.
                states |= state_if_holding((project / LOCK_FILE).absolute(), text.encode())
            gc.collect()  # now, while nobody waits: an old build's recipes may be large
            states = _await_change(project, states, alarm)


def _build(project: Path, lock: bool, before: FileStates, memo: Memo) -> tuple[Rebuild, FileStates]:
    """Also returns the states of all that the build read, as they were when it began."""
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
    states = {path: before.get(path) for path in _recipe_files(project)}
    states |= {path: before[path] for path in read & before.keys()}
    for path, state in read_states(read - states.keys(), {}).items():
        saved_meanwhile = state and began_ns <= state.written_ns <= time.time_ns()
        states[path] = None if saved_meanwhile else state
    return rebuild, states


def _await_change(project: Path, states: FileStates, alarm: "_Alarm") -> FileStates:
    while True:
        touched = alarm.wait(_folders_to_watch(project, states))
        later = _look_again(project, states, touched)
        if changed := changed_paths(states, later):
            if all((state := later.get(path)) and state.size for path in changed):
                return later
            # Gone or empty: most likely an editor that is about to write it again.
            time.sleep(_MID_SAVE_SECONDS)
            return _look_again(project, later)
        states = later


def _look_again(project: Path, states: FileStates, touched: Iterable[Path] = ()) -> FileStates:
    return read_states(states.keys() | _recipe_files(project), states, set(touched))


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
    """Wakes the loop when something happens in some folders. File states say what it means."""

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
