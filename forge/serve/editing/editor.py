"""Makes, undoes and redoes edits. Each is built before it is written, and overwrites nothing."""

import os
import stat
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from forge.diagnostics import Failure, Refusal
from forge.disk.swap import spare_staging, swap_in
from forge.project import Build
from forge.serve.editing.drafts import Drafts
from forge.serve.editing.edit import Edit
from forge.serve.live import Live
from forge.serve.site import History
from forge.serve.watch import Watch

_MOST_UNDONE_BYTES = 256 * 2**20


class _Step(Struct, frozen=True):
    title: str
    before: Mapping[Path, bytes]
    after: Mapping[Path, bytes]


class Editor:
    """Each method raises `Failure` or `Refusal`, and leaves every file as it was, if it cannot."""

    def __init__(self, project: Path, watch: Watch, live: Live) -> None:
        self._project, self._watch, self._live = project, watch, live
        self._done: list[_Step] = []
        self._undone: list[_Step] = []
        live.show_history(History())

    def build_named(self, name: str) -> Build:
        """The build that a page shows, which must be the latest."""
        if (build := self._live.build_named(name)) is None:
            message = "the recipes have changed on disk since this picture was built"
            raise Refusal("changed-on-disk", message, "nothing was written; look, and try again")
        return build

    def make(self, edit: Edit, build_name: str) -> None:
        with self._watch.paused():
            build = self.build_named(build_name)
            if self._live.has_errors:
                hint = "nothing was written; mend the recipes in a text editor first"
                raise Refusal("changed-on-disk", "the recipes on disk do not build", hint)
            self._refuse_changed()
            drafts = Drafts(build.workings.source, self._project, edit.scene(build).name)
            title = edit.apply(build, drafts)
            if after := drafts.changed:
                step = _Step(title, {file: drafts.before[file] for file in after}, after)
                self._write(step.before, after, _latest([*self._done, step]), [])

    def undo(self) -> None:
        with self._watch.paused():
            for step in self._done[-1:]:
                self._write(step.after, step.before, self._done[:-1], [*self._undone, step])

    def redo(self) -> None:
        with self._watch.paused():
            for step in self._undone[-1:]:
                self._write(step.before, step.after, [*self._done, step], self._undone[:-1])

    def _write(
        self,
        old: Mapping[Path, bytes],
        new: Mapping[Path, bytes],
        done: list[_Step],
        undone: list[_Step],
    ) -> None:
        self._refuse_changed(old)
        rebuild = self._watch.try_drafts(new)
        if isinstance(rebuild.outcome, Failure):
            raise rebuild.outcome
        self._refuse_changed(old)  # again, since a build takes long enough for a save
        _replace_files(new)
        for file, content in new.items():
            self._watch.accept(file, content)
        self._done, self._undone = done, undone
        titles = (steps[-1].title if steps else None for steps in (done, undone))
        self._live.publish(rebuild, History(*titles))

    def _refuse_changed(self, expected: Mapping[Path, bytes] = {}) -> None:
        changed = self._watch.changed_files(file.absolute() for file in expected)
        changed |= {file for file in expected if not _holds(file, expected[file])}
        if changed:
            message = f"{min(file.name for file in changed)} has changed on disk"
            raise Refusal("changed-on-disk", message, "nothing was written, so that change is kept")


def _latest(steps: list[_Step]) -> list[_Step]:
    """As many as memory allows, and at least one."""
    size = 0
    for count, step in enumerate(reversed(steps)):
        size += sum(map(len, (*step.before.values(), *step.after.values())))
        if count and size > _MOST_UNDONE_BYTES:
            return steps[-count:]
    return steps


def _holds(file: Path, content: bytes) -> bool:
    try:
        return file.read_bytes() == content
    except OSError:
        return False


def _replace_files(contents: Mapping[Path, bytes]) -> None:
    """All or none. A link is written through, and a file keeps its permissions."""
    targets = {Path(os.path.realpath(file)): content for file, content in contents.items()}
    try:
        modes = {target: target.stat().st_mode for target in targets}
        for target in (target for target in targets if not modes[target] & stat.S_IWRITE):
            hint = "make it writable, or check it out if you use Perforce"
            raise Refusal("cannot-write", f"{target.name} is read-only", hint)
        swap_in(targets, [], spare_staging(next(iter(targets))))
    except OSError as error:
        message = f"cannot write {Path(error.filename or '').name}: {error.strerror}"
        raise Refusal("cannot-write", message) from None
    for target, mode in modes.items():
        with suppress(OSError):
            target.chmod(stat.S_IMODE(mode))
