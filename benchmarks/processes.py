"""Times whole processes, in turn, so that a busy moment slows them all alike."""

import os
import shutil
import subprocess
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median


@dataclass
class Work:
    command: Sequence[str | Path]
    clear: Path | None = None  # removed before each run, so that the run writes everything
    folder: Path | None = None  # where it runs
    may_find_faults: bool = False  # which is exit code 1
    times: list[float] = field(default_factory=list)
    peak_mb: float = 0

    @property
    def seconds(self) -> float:
        return median(self.times)

    def run(self) -> None:
        if self.clear:
            shutil.rmtree(self.clear, ignore_errors=True)
        environment = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
        with tempfile.TemporaryFile() as said:
            start = time.perf_counter()
            process = subprocess.Popen(
                self.command, stdout=said, stderr=said, env=environment, cwd=self.folder
            )
            _, status, usage = os.wait4(process.pid, 0)
            self.times.append(time.perf_counter() - start)
            process.returncode = os.waitstatus_to_exitcode(status)
            said.seek(0)
            text = said.read().decode()
        if process.returncode not in (0, int(self.may_find_faults)) or "Traceback" in text:
            raise SystemExit(f"{self.command} failed:\n{text}")
        unit = 1 if os.uname().sysname == "Darwin" else 1024
        self.peak_mb = max(self.peak_mb, usage.ru_maxrss * unit / 1e6)


def measure(works: Sequence[Work], rounds: int) -> None:
    """The first round only warms the disk cache."""
    for _ in range(rounds + 1):
        for work in works:
            work.run()
    for work in works:
        del work.times[0]
