import re

import pytest
from PIL import Image

from tests.support import ROOT, forge

COMMANDS = re.findall(r"^forge render (.*)", (ROOT / "docs/rendering.md").read_text("utf-8"), re.M)


@pytest.mark.parametrize("command", COMMANDS)
def test_each_command_draws_the_sample(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    *_, name = words = command.split()
    moves = not name.endswith(".png")
    result = forge("render", ROOT, *words, *(["--fps", "1"] if moves else []))
    assert result.exit_code == 0, result.output
    with Image.open(name) as picture:
        assert (picture.n_frames > 1) == moves
