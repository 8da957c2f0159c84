"""Runs docs/own-art.md from top to bottom: its commands, and its recipes as they are printed."""

import json
import re
import shlex
from pathlib import Path

import numpy as np
import pytest

from forge.raster.png_write import encode_png
from tests.palette.shade_measure import SHEETS, share_well_shaded
from tests.support import ROOT, SHARED, forge, needs_shared, read_picture, write_project

GLASS, LAMPLIGHT = (0xC0, 0xCB, 0xDC, 255), (0xFF, 0xE9, 0xA0, 255)


def own_sheet():
    """Twelve columns of speckled cells, and glass in cell 84."""
    chance = np.random.default_rng(3)
    cells = chance.integers(70, 220, size=(11, 12, 4)).repeat(16, axis=0).repeat(16, axis=1)
    cells[::3, ::5] += 20
    cells[..., 3] = 255
    cells[7 * 16 + 5 : 7 * 16 + 11, 5:11] = GLASS
    return encode_png(cells.astype(np.uint8))


def tiny_town():
    return (SHARED / "samples" / SHEETS["tiny town"]).read_bytes()


def run_line(line, monkeypatch, sheet):
    command, _, output = line.partition(" > ")
    program, *arguments = shlex.split(command)
    if program == "cd":
        monkeypatch.chdir(*arguments)
    elif program == "mkdir":
        write_project(Path(*arguments), {"tiles.png": sheet})
    else:
        assert program == "forge"
        result = forge(*arguments)
        assert result.exit_code == 0, result.output
        assert "warning" not in result.output
        if output:
            Path(output).write_text(result.stdout, encoding="utf-8")


@pytest.mark.parametrize("sheet", [own_sheet, pytest.param(tiny_town, marks=needs_shared)])
def test_the_tutorial_ends_in_a_baked_and_lit_town(tmp_path, monkeypatch, sheet):
    monkeypatch.chdir(tmp_path)
    page = (ROOT / "docs" / "own-art.md").read_text(encoding="utf-8")
    for language, text in re.findall(r"```(\w*)\n(.*?)```", page, re.DOTALL):
        if language == "yaml":
            Path(text.splitlines()[0].removeprefix("# ")).write_text(text, encoding="utf-8")
        else:
            for line in text.splitlines():
                run_line(line, monkeypatch, sheet())

    town = json.loads(Path("out/town.json").read_text(encoding="utf-8"))
    assert [len(town["maps"]["town"][part]) for part in ("shadows", "lit")] == [6, 4]
    assert "Kenney" in Path("out/CREDITS.txt").read_text(encoding="utf-8")
    assert (read_picture("night.png") == LAMPLIGHT).all(axis=2).any()
    assert not (read_picture("day.png") == LAMPLIGHT).all(axis=2).any()

    atlas = read_picture("out/town.png")
    bands = [tile for tile in town["tiles"] if tile.get("shades") == ["band"]]
    assert bands
    for tile in bands:
        places = (town["tiles"][tile["base"]]["at"], tile["at"])
        before, after = (atlas[y : y + 16, x : x + 4] for x, y in places)
        colours = (map(tuple, strip[..., :3].reshape(-1, 3).tolist()) for strip in (before, after))
        assert share_well_shaded(before, dict(zip(*colours, strict=True))) == 1
