"""Runs the tutorials from top to bottom: their commands, and their recipes as they are printed."""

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
        for folder in arguments:
            Path(folder).mkdir()
        write_project(Path("art"), sheet)
    else:
        assert program == "forge"
        result = forge(*arguments)
        assert result.exit_code == 0, result.output
        assert "warning" not in result.output
        if output:
            Path(output).write_text(result.stdout, encoding="utf-8")


def follow(name, monkeypatch, sheet):
    """Returns the recipes that the page prints."""
    page, recipes = (ROOT / "docs/guides" / name).read_text(encoding="utf-8"), []
    for language, text in re.findall(r"```(\w*)\n(.*?)```", page, re.DOTALL):
        if language == "yaml":
            Path(text.splitlines()[0].removeprefix("# ")).write_text(text, encoding="utf-8")
            recipes.append(text)
        else:
            for line in text.splitlines():
                run_line(line, monkeypatch, sheet)
    return recipes


def test_the_first_town_has_a_room_shadows_and_a_winter_night(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    follow("first-town.md", monkeypatch, {})

    town = json.loads(Path("out/town.json").read_text(encoding="utf-8"))
    street, parlour = town["maps"]["town"], town["maps"]["parlour"]
    assert [door.get("to") for door in street["doors"]] == ["parlour", None]
    assert [(door["to"], door["arrive"]) for door in parlour["doors"]] == [("town", [4, 4])]
    assert np.any(street["sun"]["day"]) and "winter" in town["seasons"]
    assert (read_picture("night.png") == LAMPLIGHT).all(axis=2).any()


@pytest.mark.parametrize("sheet", [own_sheet, pytest.param(tiny_town, marks=needs_shared)])
def test_the_tutorial_ends_in_a_baked_and_lit_town(tmp_path, monkeypatch, sheet):
    monkeypatch.chdir(tmp_path)
    follow("own-art.md", monkeypatch, {"tiles.png": sheet()})

    town = json.loads(Path("out/town.json").read_text(encoding="utf-8"))
    assert [len(town["maps"]["town"][part]) for part in ("shadows", "lit")] == [0, 4]
    assert np.any(town["maps"]["town"]["sun"]["day"])
    assert "Kenney" in Path("out/CREDITS.txt").read_text(encoding="utf-8")
    assert (read_picture("night.png") == LAMPLIGHT).all(axis=2).any()
    assert not (read_picture("day.png") == LAMPLIGHT).all(axis=2).any()

    x, y = next(tile["at"] for tile in town["tiles"] if tile["name"] == "lawn")
    images = ("town.png", town["sun"]["shaded"]["town.png"])
    before, after = (read_picture(f"out/{name}")[y : y + 16, x : x + 16] for name in images)
    colours = (map(tuple, lawn[..., :3].reshape(-1, 3).tolist()) for lawn in (before, after))
    assert share_well_shaded(before, dict(zip(*colours, strict=True))) == 1


@needs_shared
def test_a_village_of_whole_sprites_takes_under_40_lines(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    sheet = (SHARED / "samples/ninja-adventure/tileset.png").read_bytes()
    (recipe,) = follow("whole-sprites.md", monkeypatch, {"tileset.png": sheet})

    assert len(recipe.partition("    grid: |")[0].splitlines()) < 40
    town_map = json.loads(Path("out/town.json").read_text(encoding="utf-8"))["maps"]["town"]
    assert town_map["buildings"]["home"]["plan"] == ["RRRR", "RRRR", "NDNN"]
    assert [row[3:7] for row in town_map["blocked"][3:6]] == ["0000", "1111", "1111"]
    houses = [body for body in town_map["bodies"] if body["sort"] == "building"]
    assert sum(len(body["at"]) for body in houses) == 5
    assert (read_picture("night.png") == LAMPLIGHT).all(axis=2).any()
