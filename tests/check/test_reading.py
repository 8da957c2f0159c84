import json
import random

import numpy as np
import pytest
from PIL import Image

from forge.bundle.read import read_bundle
from forge.bundle.sky import PoolLight
from forge.check.run import OneFile, run_checks
from forge.check.subject import Subject
from forge.diagnostics import Failure
from forge.preview.diff import compare
from forge.preview.diff_picture import diff_png
from tests.check.village import findings, rules
from tests.support import forge, read_picture


def test_spelling_does_not_matter(damage):
    damage.map["shadows"].reverse()
    text = json.dumps(damage.town, indent="\t", sort_keys=True)
    text = text.replace('"tile_size": 8', '"tile_size": 8.0').replace("\n", "\r\n")
    (damage.folder / "town.json").write_bytes(text.encode("utf-8-sig"))
    atlas = read_picture(damage.folder / "town.png")
    atlas[atlas[..., 3] == 0] = (255, 0, 255, 0)
    colours, indices = np.unique(atlas.reshape(-1, 4), axis=0, return_inverse=True)
    image = Image.fromarray(indices.reshape(atlas.shape[:2]).astype(np.uint8))
    image.putpalette(colours.tobytes(), "RGBA")
    image.save(damage.folder / "town.png")
    assert findings("--bundle", damage.folder) == []


@pytest.mark.parametrize(
    ("path", "value", "said"),
    [
        ("format", 2, "format 2"),
        ("format", 3, "reads up to format 2"),
        ("tile_size", "8", "$.tile_size"),
        ("tiles", [], "`tiles` is empty"),
        ("tiles 1 at", [9999, 1], "outside town.png"),
        ("tiles 1 base", 9999, "tile id 9999"),
        ("tiles 2 name", "empty", "two tiles"),
        ("atlas image", "../town.png", "does not lie in the bundle's folder"),
        ("files", ["gone.txt"], "'gone.txt', which is missing"),
        ("maps town size", [13, 10], "13 x 10"),
        ("maps town arrival", [-1, 0], "its arrival at (-1, 0)"),
        ("maps town layers 0 rows 0", [1], "equal length"),
        ("maps town layers 0 rows 0 0", 9999, "tile id 9999"),
        ("maps town layers 0 rows 0 0", -1, ">= 0"),
        ("maps town layers 0 rows 0 0", True, "bool"),
        ("maps town blocked 0", "2" * 14, "digits 0 and 1"),
        ("maps town lit 0 layer", "attic", "missing layer"),
        ("maps town shadows 0 building", "mill", "missing building"),
        ("maps town buildings inn at", [12, 2], "part of building 'inn'"),
        ("maps town pools 0 size_px", [0, 8], "out of range"),
        ("maps parlour panes 0", {"at": [2, 0], "layer": "objects", "day": 1}, "`dusk`"),
        ("sprites glow frames 0", [0, 0, 9999, 8], "outside"),
        ("light seasons 0 months", [], "twelve months"),
        ("weather states 0 weights spring", 0, "add up to"),
    ],
)
def test_a_malformed_value(damage, path, value, said):
    *steps, last = (int(step) if step.isdigit() else step for step in path.split())
    holder = damage.town
    for step in steps:
        holder = holder[step]
    holder[last] = value
    found = damage.check()
    assert rules(found) == {"bundle-malformed"}
    assert said in found[0]["message"]
    assert found[0]["file"].endswith("town.json")


@pytest.mark.parametrize(
    "content",
    [None, b"", b"[]", b"\xff\xfe{\0}\0", b"[" * 100_000, b"1e999"],
    ids=lambda c: repr(c)[:12],
)
@pytest.mark.parametrize("name", ["town.json", "town.png"])
def test_a_missing_or_unreadable_file(damage, name, content):
    (damage.folder / name).unlink()
    if content is not None:
        (damage.folder / name).write_bytes(content)
    result = forge("check", "--bundle", damage.folder)
    assert result.exit_code == 1
    assert "error[bundle-malformed]" in result.output


ODD_VALUES = [None, True, -1, 0, 1, 2, 7, 255, 4096, 2**24, 2**63, 0.5, "", "town", [], {}, [0, 0]]


def corrupt(value, chance):
    """Changes one value, reached by a random walk from the top."""
    key = chance.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if isinstance(value, dict) and "maps" in value:
        key = chance.choice([key, "maps", "tiles"])
    item = value[key]
    if isinstance(item, dict | list) and item and chance.random() < 0.92:
        corrupt(item, chance)
    elif (roll := chance.random()) < 0.15:
        del value[key]
    elif roll < 0.4:
        value[key] = chance.choice(list(value.values()) if isinstance(value, dict) else value)
    elif roll < 0.8 and isinstance(item, int | float):
        value[key] = item + chance.choice([-2, -1, 1, 2, 9, 1000])
    else:
        value[key] = chance.choice(ODD_VALUES)


def corrupt_files(files, chance):
    roll = chance.random()
    if roll < 0.85:
        town = json.loads(files["town.json"])
        corrupt(town, chance)
        return "town.json", json.dumps(town).encode()
    name = chance.choice(["town.json", "town.png", chance.choice(sorted(files))])
    at = chance.randrange(len(files[name]))
    rest = b"" if roll < 0.88 else bytes([chance.randrange(256)]) + files[name][at + 1 :]
    return name, files[name][:at] + rest


def test_a_thousand_corruptions_give_no_traceback(damage):
    files = {file.name: file.read_bytes() for file in damage.folder.iterdir()}
    whole, seen = read_bundle(damage.folder), set()
    for seed in range(1000):
        name, data = corrupt_files(files, random.Random(seed))
        (damage.folder / name).write_bytes(data)
        try:
            bundle = read_bundle(damage.folder)
        except Failure as failure:
            seen |= {found.rule for found in failure.diagnostics}
        else:
            entries = run_checks(Subject(bundle), OneFile("town.json"))
            seen |= {entry.diagnostic.rule for entry in entries}
            if seed % 10 == 0:
                diff_png(whole, bundle, compare(whole, bundle))
        (damage.folder / name).write_bytes(files[name])
    assert len(seen) > 10  # so the damage reaches past the reader, into the rules


def test_a_check_of_the_recipes_also_holds_their_bundle_to_the_format(project, monkeypatch):
    monkeypatch.setattr("forge.compiler.sky_tables.light.LAMP_POOL", PoolLight((8, 8), (2, 2, 2)))
    found = project.check()
    assert rules(found) == {"bundle-malformed"}
    assert found == findings("--bundle", project.out)
