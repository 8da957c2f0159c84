import random
import re
import unicodedata

import pytest

from forge.diagnostics import Failure
from forge.project import build_project
from tests.recipes.one_file import CLEAN, SHEET, edited, project
from tests.support import write_project

WALL = "  wall: {kind: wall, art: village/1}\n"
ROOF = "  roof: {kind: roof, art: village/1, band: false}\n"


def with_pond_as(symbol):
    return edited('"~": pond', f"{symbol}: pond", "#...~#", f"#...{symbol}#")


SPELLINGS = {
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "bom": CLEAN.encode("utf-8-sig"),
    "utf-16-le": ("\ufeff" + CLEAN.replace("\n", "\r\n")).encode("utf-16-le"),
    "utf-16-be": ("\ufeff" + CLEAN).encode("utf-16-be"),
    "trailing-spaces": CLEAN.replace("\n", "  \t\n"),
    "no-final-newline": CLEAN.rstrip(),
    "blank-lines-round-a-grid": edited(
        "grid: |\n", "grid: |\n\n            \n", "    buildings", "\n\n    buildings"
    ),
    "other-block-headers": edited("grid: |", "grid: |-", "plan: |", "plan: |+ # two rows"),
    "document-marks": f"%YAML 1.2\n---\n{CLEAN}...\n",
    "several-documents": edited("styles:", "---\nstyles:", "maps:", "---\n---\nmaps:"),
    "comments": edited(
        "    buildings", "    # one house\n    buildings", "tiles:", "tiles: #abcdef is nice"
    ),
    "anchors": edited(
        "art: village/1}", "art: &stone village/1}", "art: village/1,", "art: *stone,"
    ),
    "merge-key": edited(
        WALL + ROOF, WALL.replace("{", "&w {") + "  roof: {kind: roof, <<: *w, band: false}\n"
    ),
    "scratch-section": "x-corner: &corner [1, 1]\n" + edited("at: [1, 1]", "at: *corner"),
    "unquoted": re.sub(r'"(001122|1e3456|17:30|~|\.)"', r"\1", CLEAN),
    "on-and-no": edited("outdoors: true", "outdoors: on", "band: false", "band: no"),
    "null": edited("    ground: lawn", "    ground: lawn\n    arrival: ~\n    places:"),
    "upper-case": edited(
        "1e3456", "1E3456", "kind: water", "Kind: WATER", "true", "True", "tiles:", "Tiles:"
    ),
    "no-hash-in-colours": CLEAN.replace('"#3a', '"3a').replace('"#40', '"40'),
    "opaque-alpha": edited('"~": "1e3456"', '"~": "1e3456ff"'),
    "step-for-colour": edited('"~": "1e3456"', '"~": grass/1'),
    "windows-path": edited("../art/Village.png", r"..\art\Village.png"),
    "entries-in-another-order": edited(WALL + ROOF, ROOF + WALL),
    "column-and-row": edited("village/0", "{sheet: village, at: [0, 0]}"),
    "kanji-in-legend": with_pond_as("水"),
    "emoji-in-legend": with_pond_as("🌊"),
    "emoji-with-selector": with_pond_as("❄️"),
    "letter-with-vowel-sign": with_pond_as("कि"),
    "space-in-legend": edited('"~": pond', '" ": pond', "#...~#", "#... #"),
    "decomposed-in-grid": edited('"~": pond', "é: pond", "#...~#", "#...e\u0301#"),
}


@pytest.fixture(scope="module")
def clean_files(tmp_path_factory):
    return build_project(project(tmp_path_factory.mktemp("clean"))).files


@pytest.mark.parametrize("name", SPELLINGS)
def test_gives_the_same_bytes_as_the_clean_file(tmp_path, clean_files, name):
    assert build_project(project(tmp_path, SPELLINGS[name])).files == clean_files


def test_files_may_be_split_and_named_in_any_way(tmp_path, clean_files):
    sections = re.split(r"(?m)^(?=\w)", edited("../art/Village", "../../絵/Épure", ROOF, ""))
    files = {f"recipes/набор/{9 - n}.YML": text for n, text in enumerate(sections)}
    files |= {
        "town/roofs.yaml": f"tile_size: 8\ntiles:\n{ROOF}",
        "town/._roofs.yaml": b"\0\5\x16\7",
    }
    files[unicodedata.normalize("NFD", "絵/Épure.png")] = SHEET

    assert build_project(write_project(tmp_path / "村 1", files)).files == clean_files


def test_names_may_be_in_any_script(tmp_path):
    recipe = CLEAN.replace("lawn", "芝生").replace("home", "дом").replace("  town:", "  قرية:")
    town = build_project(project(tmp_path, recipe)).bundle.town

    assert "芝生+band" in [tile.name for tile in town.tiles]
    assert [cell.building for cell in town.maps["قرية"].shadows] == ["дом"]


@pytest.mark.parametrize("seed", range(8))
def test_any_slip_of_the_keys_builds_or_is_explained(tmp_path, seed):
    rng = random.Random(seed)
    words = re.findall(r"\w+|\s+|.", CLEAN)
    strays = [
        *"[]{}:,#|>&*!'\"~-\t\n",
        "",
        "",
        "",
        "-1",
        "0",
        "99999999999",
        "null",
        "<<",
        "[]",
        "{}",
    ]
    explained = 0
    for _ in range(60):
        slipped = words.copy()
        for _ in range(rng.randint(1, 2)):
            slipped[rng.randrange(len(words))] = rng.choice(rng.choice([words, strays]))
        try:
            build_project(project(tmp_path, "".join(slipped)))
        except Failure as failure:
            assert all(found.message and found.hint for found in failure.diagnostics)
            explained += 1
    assert explained > 30
