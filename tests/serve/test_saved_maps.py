"""A game of several Tiled maps, built again after each save with what the last build remembers."""

import random

import numpy as np
import pytest

from forge.compiler.memo import Memo
from forge.compiler.sources.tiled import reader
from forge.diagnostics import Failure
from forge.project import build_project
from forge.raster.png_write import encode_png

SIDE, TILES = 8, 24
CELL = f'tilewidth="{SIDE}" tileheight="{SIDE}"'
RECIPE = """
maps:
  game: {tiled: {map: ../maps, layers: {Things: prop}}, collision: true}
tilesets:
  all:
    4, 5: wall
    6: roof
    7: {kind: window, lit: {swap: {"404040": ffd98a}}}
"""
FROM_A_SHEET = """    8: {lit: glass/0}
sheets:
  glass: {image: ../sheet.png}
"""
TILESET = f"""<tileset name="all" {CELL}><image source="sheet.png"/>
<tile id="9"><animation><frame tileid="9" duration="99"/><frame tileid="1" duration="99"/>
</animation></tile>
<tile id="10"><properties><property name="pool" value="a word of the game's"/></properties></tile>
<tile id="11"><properties><property name="solid" value="true"/></properties></tile>
</tileset>"""
EXTRAS = [
    '<objectgroup name="Collision"><object id="1" x="8" y="8" width="8" height="8"/></objectgroup>',
    '<objectgroup name="Collision"><object id="1" type="exit" x="8" y="8"/></objectgroup>',
    '<objectgroup name="Collision"><object id="1" gid="14" x="11" y="21"/></objectgroup>',
    '<objectgroup name="Collision"><object id="1" template="../pot.tx"/></objectgroup>',
    '<imagelayer name="Mist" offsetx="3"><image source="../sheet.png"/></imagelayer>',
    '<imagelayer name="Mist" offsetx="5"><image source="../sheet.png"/></imagelayer>',
    f'<tileset firstgid="99" name="all" {CELL}><image source="../sheet.png"/></tileset>',
    "<broken",
]


def sheet(seed):
    pixels = np.full((SIDE * 4, SIDE * TILES // 4, 4), 255, np.uint8)
    pixels[..., :3] = np.random.default_rng(seed).choice([64, 128], (*pixels.shape[:2], 1))
    return encode_png(pixels)


def tmx(things, extra=""):
    layers = "".join(
        f'<layer name="{name}" width="4" height="4">'
        f'<data encoding="csv">{",".join(map(str, gids))}</data></layer>'
        for name, gids in (("Ground", [1] * 16), ("Things", [*things, *[0] * 16][:16]))
    )
    head = f'<map orientation="orthogonal" width="4" height="4" {CELL}>'
    tileset = '<tileset firstgid="1" source="../all.tsx"/>'
    return head + tileset + layers + (extra or '<objectgroup name="Collision"/>') + "</map>"


def write(project, name, content):
    (project / name).parent.mkdir(exist_ok=True)
    (project / name).write_bytes(content.encode() if isinstance(content, str) else content)


@pytest.fixture
def project(tmp_path):
    files = {"town/game.yaml": RECIPE, "all.tsx": TILESET, "sheet.png": sheet(0)}
    files |= {f"maps/{name}.tmx": tmx([2, 3, 10, 8]) for name in "abc"}
    for name, content in files.items():
        write(tmp_path, name, content)
    return tmp_path


def outcome(project, memo):
    try:
        build = build_project(project, lock=True, memo=memo)
    except Failure as failure:
        return failure.diagnostics
    return build.files, build.warnings, build.facts, build.lock_text, build.inputs


@pytest.mark.parametrize(
    "more", ["", FROM_A_SHEET, "sun: true\nlamplight: true"], ids=["plain", "sheet", "lit"]
)
def test_a_rebuild_equals_a_cold_build_after_painting(project, more):
    write(project, "town/game.yaml", RECIPE + more)
    memo, chance = Memo(), random.Random(1)
    for _ in range(12):
        things = chance.choices([0, *range(2, 14)], k=4)
        write(project, f"maps/{chance.choice('abc')}.tmx", tmx(things))
        rebuilt = outcome(project, memo)
        assert isinstance(rebuilt, tuple) and rebuilt == outcome(project, None), things


def test_a_rebuild_equals_a_cold_build_after_any_other_save(project):
    saves = [("maps/a.tmx", tmx([2], extra)) for extra in (*EXTRAS, EXTRAS[3])]
    saves += [
        ("pot.tx", '<template><object name="pot" width="8" height="8"/></template>'),
        ("maps/b.tmx", tmx([TILES + 1])),
        ("maps/b.tmx", tmx([3]).replace("Things", "Others")),
        ("sheet.png", sheet(1)),
        ("all.tsx", TILESET.replace('tileid="1"', 'tileid="2"')),
        ("maps/another.tmx", tmx([12])),
        ("game.tiled-project", "{broken"),
        ("town/game.yaml", RECIPE.replace("6: roof", "2: roof")),
    ]
    memo = Memo()
    outcome(project, memo)
    for name, content in saves:
        write(project, name, content)
        cold = outcome(project, None)
        assert outcome(project, memo) == outcome(project, memo) == cold, (name, content)


def test_painting_a_new_tile_reads_no_other_map(project, monkeypatch):
    memo, opened, open_map = Memo(), [], reader.open_map
    before = outcome(project, memo)
    monkeypatch.setattr(
        reader, "open_map", lambda file, *rest: opened.append(file.name) or open_map(file, *rest)
    )
    write(project, "maps/a.tmx", tmx([13, 8]))

    assert outcome(project, memo) != before
    assert opened == ["a.tmx"]
