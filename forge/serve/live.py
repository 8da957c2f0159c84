"""What the server shows now: the last good build, and how the latest one went."""

import time
from collections.abc import Iterator
from pathlib import Path
from threading import Condition

from msgspec import json
from msgspec.structs import replace

from forge.diagnostics import Diagnostic, Failure
from forge.project import Build
from forge.serve.redaction import Redactor
from forge.serve.site import STATUS_FILE, History, SiteFiles, Status, page_files
from forge.serve.watch import Rebuild

_MOST_ERRORS = 20


class Live:
    """One thread at a time publishes builds; any number read."""

    def __init__(self, project: Path) -> None:
        self._redactor = Redactor(project)
        self._page = page_files()
        self._site: SiteFiles | None = None
        self._build: Build | None = None
        self._status = Status(self._redactor.project_name, live=True)
        self._changed = Condition()
        self._closed = False

    @property
    def has_town(self) -> bool:
        return self._site is not None

    @property
    def status(self) -> Status:
        return self._status

    @property
    def has_errors(self) -> bool:
        return bool(self._status.errors)

    def build_named(self, name: str) -> Build | None:
        with self._changed:
            return self._build if name == self._status.build else None

    def redacted(self, found: Diagnostic) -> Diagnostic:
        return self._redactor.diagnostic(found)

    def show_history(self, history: History) -> None:
        self._status = replace(self._status, history=history)

    def publish(self, rebuild: Rebuild, history: History | None = None) -> None:
        deletions = [self._redactor.diagnostic(found) for found in rebuild.deletions]
        with self._changed:
            if isinstance(rebuild.outcome, Failure):
                errors = [d for d in rebuild.outcome.diagnostics if d.severity == "error"]
                shown = [self._redactor.diagnostic(error) for error in errors[:_MOST_ERRORS]]
                self._status = replace(
                    self._status, errors=shown, error_count=len(errors), deletions=deletions
                )
            else:
                self._build = rebuild.outcome
                self._site = SiteFiles(self._redactor, rebuild.outcome)
                self._status = Status(
                    self._redactor.project_name,
                    live=True,
                    build=str(time.time_ns()),  # a count would repeat when the server restarts
                    build_ms=round(rebuild.seconds * 1000),
                    deletions=deletions,
                    history=history or self._status.history,
                )
            self._changed.notify_all()

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify_all()

    def read(self, path: str) -> bytes | None:
        """Looks only in memory, so that no request can name a file of this machine."""
        if path == STATUS_FILE:
            return json.encode(self._status)
        if path in self._page:
            return self._page[path]
        with self._changed:  # a game that starts with the server waits for the first build
            self._changed.wait_for(lambda: self._site or self._status.errors or self._closed)
        return self._site.read(path) if self._site else None

    def statuses(self, patience_seconds: float) -> Iterator[bytes | None]:
        """The status now and after each build, until closed. None when nothing has happened."""
        sent = None
        while not self._closed:
            with self._changed:
                if self._status is sent and not self._closed:
                    self._changed.wait(patience_seconds)
                status = self._status
            yield None if status is sent else json.encode(status)
            sent = status
