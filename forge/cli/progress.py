"""Progress on a terminal for work that turns out to be slow. A pipe gets none."""

import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from forge.cli.printing import plain

QUIET_SECONDS = 1.0
_REDRAW_SECONDS = 0.1


@contextmanager
def progress(label: str, total: int | None = None) -> Iterator[Callable[[], None]]:
    """Yields a function to call after each of `total` steps. With no total the bar only pulses.

    Print nothing inside the block: the bar is wiped when it ends.
    """
    done = 0
    finished = threading.Event()

    def advance() -> None:
        nonlocal done
        done += 1

    def show() -> None:
        if finished.wait(QUIET_SECONDS):
            return
        from rich import progress as bars  # too slow an import for quick work
        from rich.console import Console

        columns = bars.TextColumn("{task.description}", markup=False), bars.BarColumn()
        counts = (bars.MofNCompleteColumn(), bars.TimeRemainingColumn()) if total else ()
        with bars.Progress(
            *columns,
            *counts,
            console=Console(stderr=True),
            transient=True,
            redirect_stdout=False,
            redirect_stderr=False,
        ) as bar:
            task = bar.add_task(plain(label), total=total, completed=done)
            while not finished.wait(_REDRAW_SECONDS):
                bar.update(task, completed=done)

    if not sys.stderr.isatty():
        yield advance
        return
    thread = threading.Thread(target=show, daemon=True)
    thread.start()
    try:
        yield advance
    finally:
        finished.set()
        thread.join()
