"""Makes a second writer of a folder wait. The system lets go of the lock when its holder dies."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

if sys.platform == "win32":

    @contextmanager
    def one_writer(folder: Path) -> Iterator[None]:
        """Windows cannot lock a folder, so a file among the user's temporary files stands in."""
        from tempfile import gettempdir
        from zlib import crc32

        from fasteners import InterProcessLock

        key = crc32(os.fsencode(os.path.normcase(folder.resolve())))
        with InterProcessLock(Path(gettempdir()) / f"forge-{key:08x}.lock"):
            yield

else:
    import fcntl

    @contextmanager
    def one_writer(folder: Path) -> Iterator[None]:
        """Locks the folder itself: every user and container agrees on it, and no file is left."""
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            with suppress(OSError):  # some network drives have no locks, and must still build
                fcntl.flock(descriptor, fcntl.LOCK_EX)
            yield
        finally:
            os.close(descriptor)
