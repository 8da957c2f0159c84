"""Builds a project again whenever a file that it reads changes."""

import gc
import math
import os
import time
from collections.abc import Generator, Iterable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from threading import Lock

import watchfiles
from msgspec import Struct
from msgspec.structs import replace

from forge.compiler.memo import Memo
from forge.compiler.pack.lock import LOCK_FILE
from forge.compiler.recipe.load import RECIPE_FOLDERS, recipe_files
from forge.diagnostics import Diagnostic, Failure
from forge.project import Build, build_project
from forge.serve.deletions import Deletions
from forge.serve.file_states import FileStates, changed_paths, read_states, state_if_holding

_QUIET_MS = 5  # a save's events come closer together than this
_LONGEST_BURST_MS = 100
_POLL_MS = 250  # for disks that send no events, and saves made before the watch began
_MID_SAVE_SECONDS = 0.15  # how long an editor may take to put a file back
_REST_SECONDS = 3  # saves come in runs, and none should wait for the garbage collector


class Rebuild(Struct, frozen=True):
    outcome: Build | Failure
    seconds: float
    deletions: list[Diagnostic] = []


class Watch:
    """One thread runs `rebuilds`. Others may build in its place, while it is `paused`."""

    def __init__(self, project: Path, lock: bool = False) -> None:
        """Raises `Failure` if the folder holds no project, which no save would mend."""
        self._project, self._lock, self._start = project, lock, Path.cwd()
        self._folder = project.absolute()
        self._states = read_states((path.absolute() for path in recipe_files(project)), {})
        self._memo, self._deletions = Memo(), Deletions(project)
        self._turn = Lock()

    def rebuilds(self) -> Iterator[Rebuild]:
        """Builds at once, then after every change, until Ctrl-C is pressed."""
        with closing(_Alarm()) as alarm:
            with self._turn:
                yield from self._rebuild()
            collect_at = time.monotonic() + _REST_SECONDS
            while True:
                touched = alarm.wait(_folders_to_watch(self._folder, self._states))
                with self._turn:
                    if self._catch_up(touched):
                        yield from self._rebuild()
                        collect_at = time.monotonic() + _REST_SECONDS
                    elif time.monotonic() > collect_at:
                        gc.collect()  # a failed build's traceback holds all that it had made
                        collect_at = math.inf

    @contextmanager
    def paused(self) -> Iterator[None]:
        with self._turn:
            yield

    def changed_files(self, suspects: Iterable[Path] = ()) -> set[Path]:
        """Those that no longer hold what the latest build read."""
        return changed_paths(self._states, self._look_again(suspects))

    def try_drafts(self, drafts: Mapping[Path, bytes]) -> Rebuild:
        """Builds as if these recipe files held these bytes."""
        return self._build(set(), drafts)

    def accept(self, path: Path, content: bytes) -> None:
        """Takes a file for built, so that writing it starts no build."""
        self._states = self._states | state_if_holding(path.absolute(), content)

    def _rebuild(self) -> Iterator[Rebuild]:
        while True:
            inputs: set[Path] = set()
            began_ns = time.time_ns()
            rebuild = self._build(inputs, {})
            self._remember(inputs, began_ns)
            if isinstance(rebuild.outcome, Build):
                break
            time.sleep(_MID_SAVE_SECONDS)  # a half-written file is not worth a message
            if not changed_paths(self._states, later := self._look_again()):
                break
            self._states = later
        states = {path: self._states.get(path) for path in _recipe_files(self._folder)}
        digests = {path: state.digest for path, state in states.items() if state}
        deletions = self._deletions.notice(digests, isinstance(rebuild.outcome, Build))
        yield replace(rebuild, deletions=deletions)
        if isinstance(rebuild.outcome, Build) and (text := rebuild.outcome.lock_text):
            # The lock is an input, but writing what this build asked for changes nothing.
            self.accept(self._folder / LOCK_FILE, text.encode())

    def _build(self, inputs: set[Path], drafts: Mapping[Path, bytes]) -> Rebuild:
        began = time.perf_counter()
        outcome: Build | Failure
        try:
            os.chdir(self._start)  # which may have been deleted with the project, and made anew
            outcome = build_project(self._project, inputs, self._lock, self._memo, drafts)
        except Failure as failure:
            outcome = failure
        except Exception as fault:  # the next save may well build, so the watch goes on
            outcome = Failure(self._explain(fault))
        return Rebuild(outcome, time.perf_counter() - began)

    def _explain(self, fault: Exception) -> Diagnostic:
        if not self._start.is_dir():
            message = f"the folder '{self._start.name}', in which forge was started, is gone"
            return Diagnostic("error", "unreadable-file", message, hint="put it back, or stop")
        hint = "this is a fault in forge; `forge build` prints the traceback to report"
        return Diagnostic("error", "internal", repr(fault), hint=hint)

    def _remember(self, inputs: set[Path], began_ns: int) -> None:
        """The states of all that a build read, as they were when it began."""
        before, read = self._states, {self._start / path for path in inputs}
        states = {path: before.get(path) for path in _recipe_files(self._folder)}
        states |= {path: before[path] for path in read & before.keys()}
        for path, state in read_states(read - states.keys(), {}).items():
            saved_meanwhile = state and began_ns <= state.written_ns <= time.time_ns()
            states[path] = None if saved_meanwhile else state
        self._states = states

    def _catch_up(self, touched: set[Path]) -> bool:
        """Whether anything has changed."""
        later = self._look_again(touched)
        changed = changed_paths(self._states, later)
        self._states = later
        if not all((state := later.get(path)) and state.size for path in changed):
            # Gone or empty: most likely an editor that is about to write it again.
            time.sleep(_MID_SAVE_SECONDS)
            self._states = self._look_again()
        return bool(changed)

    def _look_again(self, touched: Iterable[Path] = ()) -> FileStates:
        paths = self._states.keys() | _recipe_files(self._folder)
        return read_states(paths, self._states, set(touched))


def _recipe_files(folder: Path) -> set[Path]:
    try:
        return set(recipe_files(folder))
    except Failure:  # the build says why
        return set()


def _folders_to_watch(project: Path, files: Iterable[Path]) -> dict[Path, int]:
    """Folders outlive the files that editors replace. The inode tells when one is replaced too."""
    wanted = {project / top for top in ("", *RECIPE_FOLDERS)}
    for file in files:
        wanted |= {file} if file.is_dir() else set()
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
        if not folders:  # the project itself has gone
            time.sleep(_POLL_MS / 1000)
            return set()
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
