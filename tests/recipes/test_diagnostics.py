"""Each mistake's exact text is a file in diagnostics/. UPDATE_EXPECTED=1 rewrites those files."""

import os
import struct
import zlib
from pathlib import Path

import numpy as np
import pytest

from forge.raster.png_write import encode_png
from tests.recipes.one_file import CLEAN, SHEET, edited, project
from tests.support import forge

EXPECTED = Path(__file__).parent / "diagnostics"
ROWS = "      ######\n      #....#\n      #...~#\n      #....#\n"
LEGEND = '    legend:\n      ".": lawn\n      "~": pond\n      "#": wall\n'
BARN = "      barn: {style: cottage, at: [2, 2], plan: WW}\n"
BOMB = "x-0: &a0 [a, a, a, a, a, a, a, a, a, a]\n" + "".join(
    f"x-{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 10)}]\n" for n in range(1, 9)
)


def with_tile(text):
    return edited("tiles:\n", f"tiles:\n  {text}\n")


def with_image(data):
    return CLEAN, {"art/Village.png": data}


def claiming_size(side):
    header = b"IHDR" + struct.pack(">II", side, side) + SHEET[24:29]
    return SHEET[:12] + header + struct.pack(">I", zlib.crc32(header)) + SHEET[33:]


MISTAKES = {
    "legend-hash": edited('"#": wall', "#: wall"),
    "legend-hash-in-braces": edited(LEGEND, "    legend: {.: lawn, ~: pond, #: wall}\n"),
    "legend-star": edited('"#": wall', '"#": wall\n      *: lawn'),
    "legend-word": edited('"~": pond', '"~~": pond'),
    "colour-hash-in-key": edited('"~": "1e3456"', '"~": #1e3456'),
    "colour-hash-in-list": edited('- "#8890a0"', "- #8890a0"),
    "colour-hash-in-brackets": edited('"#3a7a44"]', "#3a7a44]"),
    "colour-hash-on-its-own-line": edited(' "1e3456", ', "\n    #1e3456,\n    "),
    "colour-hash-in-braces": with_tile("moss: {like: wall, swap: {stone/1: #3a7a44}}"),
    "colour-short": edited('"001122"', '"012"'),
    "colour-step": edited('"~": "1e3456"', '"~": grass/3'),
    "colour-ramp": edited('"~": "1e3456"', '"~": gras/1'),
    "grid-first-row-over-indented": edited("      ######", "        ######"),
    "grid-first-row-over-indented-dots": edited(ROWS, "        ......\n      ......\n"),
    "grid-later-row-over-indented": edited("      #...~#", "       #...~#"),
    "grid-last-row-under-indented": edited("      #....#\n    b", "    #....#\n    b"),
    "grid-folded": edited("grid: |", "grid: >"),
    "grid-no-bar": edited("grid: |", "grid:"),
    "grid-no-bar-dots": edited("grid: |\n" + ROWS, "grid:\n      ......\n      ......\n"),
    "grid-no-bar-mixed": edited(
        "grid: |\n" + ROWS, "grid:\n      ......\n      ######\n      ......\n"
    ),
    "grid-ragged": edited("#...~#", "#..~#"),
    "grid-blank-line": edited("      #...~#", "\n      #...~#"),
    "grid-unknown-character": edited("#...~#", "#.,.~#"),
    "grid-too-wide": edited(ROWS, "      " + "." * 4097 + "\n"),
    "grid-too-tall": edited(ROWS, "      .\n" * 4097),
    "no-break-space": edited("tile_size: 8", "tile_size:\u00a08"),
    "no-break-space-in-braces": edited("kind: ground", "kind:\u00a0ground"),
    "ideographic-indent": edited("    ground: lawn", "\u3000\u3000ground: lawn"),
    "full-width-letters": edited("kind: water", "kind: ｗａｔｅｒ"),
    "markdown-fence": f"```yaml\n{CLEAN}```\n",
    "atlas-full": with_tile(f"moss: {{kind: ground, variants: [{'village/0, ' * 40}]}}")
    .replace("  moss:", "  moss: &moss")
    .replace("]}\n", "]}\n" + "".join(f"  moss{n}: *moss\n" for n in range(60)), 1)
    + "atlas: {max_side: 64}\n",
    "tab-indent": edited("    ground: lawn", "\tground: lawn"),
    "tab-in-grid": edited("      #...~#", "\t#...~#"),
    "unknown-key": edited("    ground: lawn", "    gruond: lawn"),
    "unknown-required-key": edited("style: cottage", "styel: cottage"),
    "unknown-section": edited("styles:", "style:"),
    "unknown-kind": edited("kind: water", "kind: watter"),
    "unknown-tile": edited('"~": pond', '"~": pnod'),
    "unknown-style": edited("style: cottage", "style: cotage"),
    "unknown-sheet": edited("village/0", "vilage/0"),
    "unknown-plan": edited("plan: |\n          RR\n          WW", "plan: smal")
    + "plans: {small: W}\n",
    "unknown-anchor": edited("at: [1, 1]", "at: *corner"),
    "unknown-join": with_tile("hedge: {kind: prop, art: village/0, joins: [door]}"),
    "missing-key": edited("        at: [1, 1]\n", ""),
    "missing-kind": edited("kind: ground, ", ""),
    "missing-art": edited(", art: village/0", ""),
    "missing-space": edited("{kind: ground,", "{kind:ground,"),
    "missing-brackets": edited("at: [1, 1]", "at: 1, 1"),
    "wrong-number": edited("tile_size: 8", "tile_size: 8px"),
    "out-of-range": edited("tile_size: 8", "tile_size: 0"),
    "twice-in-a-file": edited("    ground: lawn\n", "    ground: lawn\n    ground: pond\n"),
    "twice-across-files": (CLEAN, {"recipes/more.yml": "tiles:\n  lawn: {like: wall}\n"}),
    "reserved-name": with_tile("empty: {like: lawn}\n  a+b: {like: lawn}"),
    "newer-format": "format: 2\nnovelty: true\n" + CLEAN,
    "not-utf-8": edited("home:", "café:").encode("cp1252"),
    "control-character": edited("home:", "ho\x1bme:"),
    "merge-conflict": edited(
        "    ground: lawn\n", "<<<<<<< HEAD\n    ground: lawn\n=======\n>>>>>>> b\n"
    ),
    "backslash": edited("../art/Village.png", '"..\\art\\Village.png"'),
    "path-case": edited("Village.png", "village.png"),
    "folder-case": edited("../art/", "../Art/"),
    "image-missing": edited("Village.png", "Villages.png"),
    "image-truncated": with_image(SHEET[:60]),
    "image-too-large": with_image(claiming_size(8193)),
    "image-hash": edited("Village.png}", "Village.png, sha256: 1234}"),
    "sheet-end": edited("village/0", "village/2"),
    "sheet-end-by-cell": edited("village/0", "{sheet: village, at: [0, 1]}"),
    "sheet-spacing-forgotten": (
        edited("village/0", "village/9"),
        {"art/Village.png": encode_png(np.zeros((26, 26, 4), np.uint8))},
    ),
    "art-size": edited("        ~~~~~~~~\n", ""),
    "art-from-nowhere": edited("village/0", "{swap: {grass/0: grass/1}}"),
    "art-two-sources": edited("village/0", "{from: village/0, sheet: village}"),
    "edges-size": with_tile("path: {kind: ground, edges: {block: village/0}}"),
    "footprint": with_tile("log: {kind: prop, art: {sheet: village}, footprint: '##'}"),
    "swap-lengths": with_tile("moss: {like: wall, swap: {stone: grass}}"),
    "cycle-of-tiles": with_tile("a: {like: b}\n  b: {like: a}"),
    "cycle-of-ramps": edited('"001122"', "stone/0", '"#404858"', "grass/1"),
    "cycle-of-aliases": CLEAN + "properties: &a {b: *a}\n",
    "too-deep": CLEAN + "properties: {a: " + "[" * 31 + "]" * 31 + "}\n",
    "too-deep-by-far": CLEAN + "properties: {a: " + "[" * 100_000,
    "too-many-aliases": BOMB + CLEAN,
    "atlas-too-large": CLEAN + "atlas: {max_side: 64}\n",
    "shadow-too-wide": CLEAN + "shadows: {band: 9}\n",
    "building-off-map": edited("at: [1, 1]", "at: [5, 1]"),
    "building-on-building": CLEAN + BARN,
    "building-on-prop": edited("kind: water", "kind: prop", "at: [1, 1]", "at: [3, 1]"),
    "building-without-door": edited("at: [1, 1]", "at: [1, 1]\n        to: town"),
    "arrival-off-map": edited("    ground: lawn", "    arrival: [6, 0]\n    ground: lawn"),
    "room-window": edited("outdoors: true", "outdoors: false", "kind: wall", "kind: window"),
    "ramp-conflict": edited("  stone:\n", '  moss: ["102010", "3a7a44"]\n  stone:\n'),
    "several-at-once": edited(
        "village/0", "village/7", "#...~#", "#..?~#", "style: cottage", "style: x"
    ),
    "wide-letters": edited("  lawn: {kind: ground", "  芝生: {kind: groudn"),
    "terminal-codes": edited('"~": pond', '"~": "[red]\\e[2J\\u202e"'),
}


@pytest.mark.parametrize("name", MISTAKES)
def test_says_where_why_and_what_to_do(tmp_path, monkeypatch, name):
    mistake = MISTAKES[name]
    monkeypatch.chdir(project(tmp_path, *(mistake if isinstance(mistake, tuple) else [mistake])))
    result = forge("build")
    said = result.output.replace(f"town{os.sep}", "town/").replace(f"recipes{os.sep}", "recipes/")

    if os.environ.get("UPDATE_EXPECTED"):
        (EXPECTED / f"{name}.txt").write_text(said, encoding="utf-8")
    assert said == (EXPECTED / f"{name}.txt").read_text(encoding="utf-8")
    assert result.exit_code == 1
    assert not (tmp_path / "out").exists()


def test_no_expected_text_is_left_over():
    assert {path.stem for path in EXPECTED.iterdir()} == set(MISTAKES)


def test_a_recipe_over_the_limit_is_refused_unread(tmp_path):
    with (project(tmp_path) / "town/big.yaml").open("wb") as file:
        file.truncate(32 * 2**20 + 1)

    assert "has 33,554,433 bytes; the limit is 32 MiB" in forge("build", tmp_path).output


def test_a_folder_with_no_recipes_is_an_error_and_no_folder_a_wrong_call(tmp_path):
    assert "forge init" in forge("build", tmp_path).output
    assert forge("build", tmp_path).exit_code == 1
    assert forge("build", tmp_path / "absent").exit_code == 2
