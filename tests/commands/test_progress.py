"""What the progress bar is told, and what it shows of that."""

import io
import sys
import threading

from forge import steps
from forge.cli import progress
from tests.output.test_map_files import make
from tests.support import forge


def test_a_check_names_its_steps_and_counts_its_maps_and_a_pipe_gets_none(tmp_path, monkeypatch):
    monkeypatch.setattr(progress, "QUIET_SECONDS", 0)
    told = []
    with steps.reported_to(told.append):
        output = forge("check", make(tmp_path)).output
    for label in ("Laying out maps", "Baking light", "Encoding maps"):
        counts = [step[1:] for step in told if step.label == label]
        assert counts == [(done, 2, "maps") for done in range(3)]
        assert label not in output
    assert (told[-1].label, told[-1].done) == ("Checking", told[-1].total)


class Terminal(io.StringIO):
    counted = threading.Event()

    def isatty(self):
        return True

    def write(self, text):
        if "Baking light" in text and "1/3 maps" in text:
            self.counted.set()
        return super().write(text)


def test_a_terminal_shows_the_step_that_the_work_is_at(monkeypatch):
    monkeypatch.setattr(sys, "stderr", Terminal())
    monkeypatch.setattr(progress, "QUIET_SECONDS", 0)
    monkeypatch.setenv("TERM", "xterm")
    with progress.progress("Building"):
        maps = steps.counting("Baking light", "abc")
        assert (next(maps), next(maps)) == ("a", "b")
        assert Terminal.counted.wait(30)
