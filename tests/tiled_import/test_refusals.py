"""What forge would draw wrongly is refused by name, and damage never gives a traceback."""

import base64
import json
import random
import re
import tracemalloc

import numpy as np
import pytest

from forge.diagnostics import Failure
from forge.project import build_project
from tests.support import forge
from tests.tiled_import.street import KINDS, spelled, street, write_street
from tests.tiled_import.support import (
    PLAIN,
    as_xml,
    faults,
    group,
    layer,
    noise,
    objects,
    packed,
    png,
    properties,
    tiled_map,
    tileset,
    write,
)

ONE = layer([[1, 2]])
BACKDROP = {"type": "imagelayer", "name": "sky", "image": "tiles.png"}


def with_tileset(**fields):
    return tiled_map(ONE, tilesets=[tileset(**fields)])


def infinite(*corners):
    chunks = [{"x": x, "y": y, "width": 1, "height": 1, "data": [1]} for x, y in corners]
    return tiled_map(
        {"type": "tilelayer", "name": "floor", "chunks": chunks}, size=(1, 1), infinite=True
    )


def nested(depth):
    return ONE if not depth else group(nested(depth - 1))


REFUSED = {
    "isometric": ("tiled-unsupported", tiled_map(ONE, orientation="isometric")),
    "hexagonal": ("tiled-unsupported", tiled_map(ONE, orientation="hexagonal")),
    "staggered": ("tiled-unsupported", tiled_map(ONE, orientation="staggered")),
    "8 x 16 pixels": ("tiled-unsupported", tiled_map(ONE, tileheight=16)),
    "'spiral'": ("tiled-unsupported", tiled_map(ONE, renderorder="spiral")),
    "blend mode 'multiply'": ("tiled-unsupported", tiled_map(ONE, group(ONE, mode="multiply"))),
    "'lz4'": ("tiled-unsupported", tiled_map(packed(ONE, "") | {"compression": "lz4"})),
    "scaled to the": ("tiled-unsupported", with_tileset(size=(16, 16), tilerendersize="grid")),
    "embedded": ("tiled-unsupported", with_tileset(image="")),
    "no file 'gone.png'": ("missing-file", with_tileset(image="gone.png")),
    "'Tiles.png'": ("path-case", with_tileset(image="Tiles.png")),
    "no file 'gone.tsx'": ("missing-file", tiled_map(ONE, tilesets=[{"source": "gone.tsx"}])),
    "not a Tiled tileset": ("tiled-unsupported", with_tileset(source="village.tmx")),
    "a tile at [1, 0]": ("unknown-tile", tiled_map(layer([[12, 13]]))),
    "no tile 40": (
        "unknown-tile",
        with_tileset(tiles=[{"id": 0, "animation": [{"tileid": 40, "duration": 9}]}]),
    ),
    "has 1 cell": ("tiled-damaged", tiled_map(ONE | {"data": [1]})),
    "cannot be read": ("tiled-damaged", tiled_map(packed(ONE, "") | {"compression": "zstd"})),
    "opacity": ("tiled-damaged", tiled_map(ONE | {"opacity": 2})),
    "4,097 x 1 cells": ("too-large", tiled_map(ONE, size=(4097, 1))),
    "16 x 4,112 cells": ("too-large", infinite((0, -1), (0, 4095))),
    "the limit is 134,217,728": ("too-large", tiled_map(*[ONE] * 9, size=(4096, 4096))),
    "this art has": ("too-large", with_tileset(tileoffset={"x": 9000, "y": 9000})),
    "nested too deeply": ("too-deep", tiled_map(nested(60), size=(2, 1))),
}


@pytest.mark.parametrize("suffix", ["tmx", "tmj"])
@pytest.mark.parametrize("words", REFUSED)
def test_a_map_is_refused_by_name(tmp_path, words, suffix):
    rule, document = REFUSED[words]
    [fault] = faults(write(tmp_path, document, PLAIN.replace("tmx", suffix)))
    assert (fault.rule, fault.position.file[-11:-4]) == (rule, "village")
    assert words in fault.message
    assert fault.hint


@pytest.mark.parametrize(
    ("options", "rule", "words"),
    [
        ({"tiled": "layers: {Lawn: ground}"}, "unknown-layer", "did you mean 'lawn'"),
        ({"sections": "tilesets: {kitt: {1: wall}}"}, "unknown-tileset", "did you mean 'kit'"),
        ({"sections": "tilesets: {kit: {3-12: wall}}"}, "unknown-tile", "from 0 to 11"),
        ({"sections": "tilesets: {kit: {3 4: wall}}"}, "bad-value", "block 2-118"),
        ({"sections": "tilesets: {kit: {block 3-4: wall}}"}, "bad-value", "top left"),
        ({"sections": "tilesets: {kit: {1-2: wall, 2-3: roof}}"}, "duplicate", "tile 2 "),
        ({"sections": "tilesets: {kit: {1: {lit: 99}}}"}, "unknown-tile", "tile 99 "),
        ({"sections": "tilesets: {kit: {1: {ramps: [gras]}}}"}, "unknown-ramp", "'grass'"),
        ({"sections": "tile_size: 16"}, "tile-size", "tile_size: 8"),
        ({"more": "grid: ab"}, "conflicting-keys", "`grid`"),
        ({"more": "arrival: [3, 0]"}, "off-map", "[2, 1]"),
        ({"tiled": "buildings: {a: {area: [1, 0, 3, 1]}}"}, "off-map", "[3, 0]"),
        ({"tiled": "buildings: {a: {area: [2, 0]}}"}, "empty-block", "no wall"),
        ({"tiled": "buildings: {a: {area: [0, 0]}, b: {area: [1, 1]}}"}, "overlap", "covers 'a'"),
        ({"tiled": "buildings: {a: {area: [0, 0], to: village}}"}, "no-door", "'a'"),
    ],
)
def test_a_slip_in_the_recipe_is_named(tmp_path, options, rule, words):
    [fault] = faults(write_street(tmp_path, street("RR |WW "), **options))
    assert (fault.rule, fault.position.file) == (rule, str(tmp_path / "town/village.yaml"))
    assert words in f"{fault.message} {fault.hint}"


def test_a_fault_has_its_line_in_the_xml_and_exits_with_1(tmp_path):
    document = tiled_map(ONE, BACKDROP | {"image": "gone.png"})
    lines = as_xml(document).decode().splitlines()
    line = next(n for n, text in enumerate(lines, 1) if "<imagelayer" in text)
    result = forge("build", write(tmp_path, document))
    assert result.exit_code == 1
    assert f"village.tmx:{line}:1: error[missing-file]" in result.output


def test_what_is_hidden_ignored_or_unused_is_not_refused(tmp_path):
    tilesets = [tileset(), tileset("gone.png", firstgid=50), {"source": ":/automap-tiles.tsx"}]
    things = objects({"gid": 1}, name="crates")
    document = tiled_map(
        ONE, BACKDROP | {"visible": False}, group(BACKDROP, things), tilesets=tilesets
    )
    recipe = "maps: {village: {tiled: {map: village.tmx, layers: {group: ignore}}}}"
    [notice] = build_project(write(tmp_path, document, recipe)).warnings
    assert (notice.severity, notice.rule) == ("notice", "left-out")
    assert "the hidden layer 'sky'" in notice.message


def test_tile_objects_without_art_and_parallax_are_warned_of(tmp_path):
    things = objects({"gid": 40}, {"gid": 41, "visible": False}, {"name": "a note"})
    document = tiled_map(ONE | {"parallaxx": 0.5}, things)
    warnings = build_project(write(tmp_path, document)).warnings
    assert [warning.rule for warning in warnings] == ["tiled-not-drawn"] * 2
    assert "parallax" in warnings[0].message
    assert "there is no tile 39" in warnings[1].message


@pytest.mark.parametrize("declared", ['"harmless"', 'SYSTEM "village.yaml"'])
def test_entities_are_never_expanded(tmp_path, declared):
    text = as_xml(tiled_map(ONE)).decode().replace("floor", "&name;")
    text = text.replace("<map", f"<!DOCTYPE map [<!ENTITY name {declared}>]><map")
    [fault] = faults(write(tmp_path, tiled_map(ONE), files={"village.tmx": text}))
    assert "XML entities" in fault.message


@pytest.mark.parametrize("compression", ["zlib", "gzip", "zstd"])
def test_cells_that_unpack_to_too_much_are_not_unpacked(tmp_path, compression):
    bomb = packed(ONE | {"data": np.zeros(2**23, "<u4")}, compression)
    assert len(base64.b64decode(bomb["data"])) < 2**16
    write(tmp_path, tiled_map(bomb))
    faults(tmp_path)  # so that imports are not counted
    tracemalloc.start()
    [fault] = faults(tmp_path)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert "has more" in fault.message
    assert peak < 2**23


def test_an_image_is_held_to_the_size_limit(tmp_path):
    [fault] = faults(write(tmp_path, tiled_map(ONE), files={"tiles.png": png(noise(8193, 8))}))
    assert "8,192" in f"{fault.message} {fault.hint}"
    assert fault.position.file.endswith("tiles.png")


def rich_map():
    tiles = [
        {"id": 0, "animation": [{"tileid": n, "duration": 100} for n in (0, 10)]},
        {"id": 8, "type": "prop", "properties": properties(lit=9, anchors="{lamp: [1, 2]}")},
    ]
    sizes = {"x": 0, "y": 0, "width": 16, "height": 16}
    marks = objects(
        {"type": "building", "name": "inn", **sizes, "properties": properties(band=True)},
        {"type": "exit", **sizes, "properties": properties(to="village", arrive_x=1, arrive_y=2)},
    )
    veil = packed(spelled("  T|N  |t ,", "veil", opacity=0.5, tintcolor="#ff8080"), "zlib")
    document = street("R> |WW |   ", group(veil, offsetx=2, offsety=0), marks, tiles=tiles)
    document["tilesets"][0] |= {"margin": 0, "spacing": 0, "tileoffset": {"x": 0, "y": 0}}
    return document | {"infinite": False, "properties": properties(music="calm")}


ODD_VALUES = [
    *("", "0", "1", "-1", "3", "17", "0.5", "1e99", "nan", "268435456", "4294967295", "9" * 30),
    *("true", "null", "[]", "{}", "[[1]]", '"x"', '""', '"."', '"{"', '"a: ["', '"\\u0000"'),
]


def damaged(text, chance):
    """One or two values replaced, or a stretch of bytes cut, repeated or changed."""
    if chance.random() < 0.8:
        is_xml = text.startswith("<")
        value = r'(?<==")[^"]*(?=")' if is_xml else r'(?<=: )("[^"]*"|[\w.]+)|\d+(?=[,\]])'
        for _ in range(chance.randint(1, 2)):
            start, end = chance.choice(list(re.finditer(value, text))).span()
            odd = chance.choice(ODD_VALUES)
            text = text[:start] + (odd.strip('"') if is_xml else odd) + text[end:]
        return text.encode()
    data, start = text.encode(), chance.randrange(len(text))
    end = start + chance.choice([1, 5, 60, len(text)])
    return (
        data[:start] + chance.choice([b"", data[start:end] * 2, chance.randbytes(2)]) + data[end:]
    )


@pytest.mark.parametrize("suffix", ["tmx", "tmj"])
def test_seeded_damage_builds_or_is_refused(tmp_path, suffix, rounds=150, seed=8):
    write_street(tmp_path, rich_map(), KINDS)
    recipe, file = tmp_path / "town/village.yaml", tmp_path / f"town/village.{suffix}"
    recipe.write_text(recipe.read_text().replace("tmx", suffix))
    build_project(tmp_path)
    sound, chance, refused = file.read_text("utf-8"), random.Random(seed), 0
    for _ in range(rounds):
        file.write_bytes(damaged(sound, chance))
        try:
            json.loads(build_project(tmp_path).files["town.json"])
        except Failure as failure:
            refused += 1
            assert all(found.position for found in failure.diagnostics)
    assert 0 < refused < rounds
