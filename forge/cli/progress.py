"""Progress on a terminal for work that turns out to be slow. A pipe gets none."""

import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from forge.cli.printing import plain
from forge.steps import Step, reported_to

QUIET_SECONDS = 1.0
_REDRAW_SECONDS = 0.1
_LABEL_WIDTH = 26  # so that the bar stays put from step to step
_BAR_WIDTH = 24


@contextmanager
def progress(label: str, total: int | None = None) -> Iterator[Callable[[], None]]:
    """Yields a function to call after each of `total` steps. With none, the work names its own.

    Print nothing inside the block: the bar is wiped when it ends.
    """
    step = Step(label, 0, total)
    finished = threading.Event()

    def advance() -> None:
        nonlocal step
        step = step._replace(done=step.done + 1)

    def follow(latest: Step) -> None:
        nonlocal step
        step = step if total else latest

    if not sys.stderr.isatty():
        yield advance
        return
    thread = threading.Thread(target=_show, args=(lambda: step, finished), daemon=True)
    thread.start()
    try:
        with reported_to(follow):
            yield advance
    finally:
        finished.set()
        thread.join()


def _show(latest: Callable[[], Step], finished: threading.Event) -> None:
    if finished.wait(QUIET_SECONDS):
        return
    from rich.console import Console  # too slow an import for quick work
    from rich.live import Live
    from rich.progress_bar import ProgressBar
    from rich.table import Table
    from rich.text import Text

    def line() -> Table:
        label, done, total, unit = latest()
        table = Table.grid(padding=(0, 1))
        table.add_row(
            Text(plain(label).ljust(_LABEL_WIDTH), no_wrap=True),
            ProgressBar(total or None, done, _BAR_WIDTH),
            Text(f"{done:,}/{total:,} {unit}" if total else "", no_wrap=True),
        )
        return table

    with Live(
        line(),
        console=Console(stderr=True),
        auto_refresh=False,
        transient=True,
        redirect_stdout=False,
        redirect_stderr=False,
    ) as live:
        while not finished.wait(_REDRAW_SECONDS):
            live.update(line(), refresh=True)
