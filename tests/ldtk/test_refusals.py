"""A project that is damaged, too large or wrongly named is refused with the cause."""

import copy
import json
import random
from contextlib import suppress

import numpy as np
import pytest

from forge.diagnostics import Failure
from tests.ldtk.support import (
    PLAIN,
    build,
    cells,
    entities,
    entity,
    field,
    int_grid,
    level,
    project,
    tile,
    tiles,
    tileset,
    write,
)
from tests.tiled_import.support import faults, noise, png

FLOOR = tiles(cells([[0, 11]]))
SOUND = project(level(FLOOR))
TEXT = json.dumps(SOUND, indent=1)
APART = level() | {"layerInstances": None, "externalRelPath": "game/Village.ldtkl"}
TWINS = [{"identifier": name, "levels": [level(FLOOR)]} for name in ("Up", "Down")]


def own(keys):
    return PLAIN.replace("}}}", f", {keys}}}}}}}")


@pytest.mark.parametrize(
    ("content", "rule", "cause"),
    [
        (b"", "ldtk-damaged", "not JSON"),
        (TEXT[:200], "ldtk-damaged", "truncated"),
        (b"\xe9\xe9{}", "ldtk-damaged", "not UTF-8"),
        (TEXT.replace('\n "defs"', '\n<<<<<<< HEAD\n "defs"'), "ldtk-damaged", "merge conflict"),
        ("[]", "ldtk-damaged", "not an LDtk project"),
        ('{"type": "map", "layers": []}', "ldtk-damaged", "`defs`"),
        ('{"x": ' + "[" * 100_000, "too-deep", "nested too deeply"),
        (SOUND | {"jsonVersion": "0.6.2"}, "ldtk-unsupported", "LDtk 0.6 saved"),
        (project(), "ldtk-damaged", "no level"),
        (project(level(FLOOR, size=(4097, 1))), "too-large", "4,097 x 1 cells"),
        (project(level(*[FLOOR] * 9, size=(4096, 4096))), "too-large", "134,217,728"),
        (project(level(tiles([tile(0, 0, f=4)]))), "ldtk-damaged", "gridTiles[0].f"),
        (project(level(tiles([tile(8, 0, 12)]))), "unknown-tile", "at [1, 0] from pixel 0, 24"),
        (project(level(tiles([tile(0, 0)], uid=9))), "ldtk-damaged", "the layer 'Floor'"),
        (project(level(int_grid([[1, 1]]) | {"__cHei": 2})), "ldtk-damaged", "has 2 values"),
        (project(APART), "missing-file", "game/Village.ldtkl"),
        (project(APART | {"externalRelPath": None}), "ldtk-damaged", "has no layers"),
        (SOUND | {"levels": [], "worlds": TWINS}, "duplicate", "'Up' and 'Down'"),
        (project(level(FLOOR), tilesets=[tileset(image="Tiles.png")]), "path-case", "tiles.png"),
        (project(level(FLOOR), tilesets=[tileset(image=None)]), "missing-file", "no image"),
        (project(level(FLOOR, bgRelPath="sky.png")), "missing-file", "sky.png"),
        (
            project(level(FLOOR), tilesets=[tileset(embedAtlas="LdtkIcons")]),
            "ldtk-unsupported",
            "LDtk's own icons",
        ),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_a_faulty_project(tmp_path, content, rule, cause):
    text = json.dumps(content) if isinstance(content, dict) else content
    (fault,) = faults(write(tmp_path, SOUND, files={"game.ldtk": text}))
    assert (fault.rule, cause in fault.message) == (rule, True), fault.message


@pytest.mark.parametrize(
    ("recipe", "rule", "words"),
    [
        (PLAIN.replace("Village", "Vilage"), "unknown-level", "'Village'?"),
        (PLAIN.replace("project: game.ldtk, ", ""), "missing-key", "'project'"),
        (PLAIN.replace("game.ldtk", "one.ldtkl"), "ldtk-unsupported", "one level"),
        (own("world: Sky"), "unknown-world", "it has 'World'"),
        (own("layers: {Flor: ground}"), "unknown-layer", "'Floor'?"),
        (own("entities: {Tree: prop}"), "unknown-entity", "'Tree'"),
        (PLAIN + "\ntilesets: {Kit: {tag Wet: water}}", "unknown-tile", "no tag 'Wet'"),
        (PLAIN + "\ntile_size: 32", "tile-size", "`tile_size: 8`"),
        (PLAIN.replace("{ldtk", "{grid: x, ldtk"), "conflicting-keys", "`ldtk` and `grid`"),
    ],
)
def test_a_faulty_recipe(tmp_path, recipe, rule, words):
    (fault,) = faults(write(tmp_path, SOUND, recipe, {"one.ldtkl": json.dumps(level())}))
    assert (fault.rule, words in f"{fault.message} {fault.hint}") == (rule, True), fault
    assert fault.position.file.endswith("village.yaml") or rule == "ldtk-unsupported"


def test_a_fault_in_a_levels_own_file_points_there(tmp_path):
    (fault,) = faults(write(tmp_path, project(APART), files={"game/Village.ldtkl": "{"}))
    assert fault.position.file.endswith("Village.ldtkl")


def test_an_image_that_has_shrunk(tmp_path):
    (fault,) = faults(write(tmp_path, SOUND, files={"tiles.png": png(noise(32, 16))}))
    assert "tile 11 of the tileset 'Kit' lies outside its image" in fault.message


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_another_unicode_encoding_and_windows_line_ends(tmp_path, encoding):
    saved = {"game.ldtk": TEXT.replace("\n", "\r\n").encode(encoding)}
    assert build(tmp_path, SOUND, files=saved).files == build(tmp_path, SOUND).files


def spots(value):
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], (dict, list)):
            yield from spots(value[key])


def test_no_wrong_value_ends_in_a_traceback(tmp_path):
    to = field("to", "EntityRef", {"entityIid": "Exit-8-8", "levelIid": "iid-Village"})
    things = entities(entity("Exit", (8, 8), fields=[to], art=(0, 0, 8, 8)))
    place = {"cropRect": [0, 0, 32, 24], "scale": [1, 1], "topLeftPx": [0, 0]}
    rich = level(
        FLOOR, int_grid(np.ones((1, 2), int)), things, bgRelPath="tiles.png", __bgPos=place
    )
    sound = json.loads(json.dumps(project(rich, entity_defs=[{"identifier": "Exit"}])))
    recipe = "maps: {all: {collision: true, ldtk: {project: game.ldtk, entities: {Exit: prop}}}}"
    dice, built = random.Random(0), 0
    for index in range(len(list(spots(sound)))):
        holder, key = list(spots(document := copy.deepcopy(sound)))[index]
        holder[key] = dice.choice([None, 0, -1, 2**28, 0.5, "", "a/b", [], {}])
        with suppress(Failure):
            built += bool(build(tmp_path, document, recipe))
    assert 20 < built < index
