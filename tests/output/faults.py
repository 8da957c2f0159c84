"""Makes the n-th change to the disk go wrong. As a program, it is a build that is signalled there.

python -m tests.output.faults SIGNAL STEP PROJECT OUT
"""

import errno
import io
import os
import signal
import sys
from contextlib import ExitStack, contextmanager
from itertools import count
from unittest.mock import patch

from forge.cli import main

CHANGES = ("mkdir", "replace", "fsync", "unlink", "rmdir")
NEED_ROOM = ("mkdir", "replace", "fsync")


class _HalvedWriter(io.FileIO):
    """Its step comes in the middle of the bytes."""

    def write(self, data):
        super().write(data[: len(data) // 2])
        self.step()
        super().write(data[len(data) // 2 :])
        return len(data)


@contextmanager
def at_step(number, fault, calls=CHANGES):
    """Yields a function that tells how many steps there have been."""
    steps = count()
    real_open = io.open

    def step():
        if next(steps) == number:
            fault()

    def stepping(real):
        return lambda *arguments, **options: (step(), real(*arguments, **options))[1]

    def halving_open(file, mode="r", *arguments, **options):
        if mode not in ("wb", "xb"):
            return real_open(file, mode, *arguments, **options)
        step()
        writer = _HalvedWriter(file, mode[0])
        writer.step = step
        return writer

    with ExitStack() as patches:
        for name in calls:
            patches.enter_context(patch.object(os, name, stepping(getattr(os, name))))
        patches.enter_context(patch.object(io, "open", halving_open))
        yield lambda: next(steps)


def count_steps(work, calls=CHANGES):
    with at_step(-1, None, calls) as taken:
        work()
    return taken()


def disk_full():
    raise OSError(errno.ENOSPC, "No space left on device")


def _send(name):
    if name == "SIGKILL":
        os._exit(9)  # as abrupt as a kill, and Windows has it too
    signal.raise_signal(signal.Signals[name])


if __name__ == "__main__":
    name, number, project, out = sys.argv[1:]
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job ignores it
    if name == "SIGHUP":
        signal.signal(signal.SIGHUP, signal.SIG_DFL)  # nohup ignores it
    sys.dont_write_bytecode = True
    sys.argv = ["forge", "build", project, "--out", out]
    with at_step(int(number), lambda: _send(name)):
        main()
