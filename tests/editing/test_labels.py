"""Labels for a Tiled or LDtk map go to the recipes."""

import base64
import io

import numpy as np
import pytest

from forge.check.run import run_checks
from forge.check.subject import Subject
from tests.editing.bench import Bench
from tests.editing.hamlet import FLAME_PX, GLASS_PX, RECIPE, sheet, write_hamlet
from tests.ldtk import support as ldtk
from tests.support import SHARED, needs_shared, read_picture, write_project
from tests.tiled_import.support import png

HOUSE = {"pixel": [12, 12]}


def opened(folder, more="sun: true\nlamplight: true\n"):
    return Bench(write_hamlet(folder, RECIPE + more), "village")


def accept_all(bench):
    guesses = bench.do("ListGuesses")
    bench.do("AcceptGuesses", ids=[guess["id"] for guess in guesses])
    return [guess["title"] for guess in guesses]


def test_two_rounds_of_guesses_light_a_bare_map_and_leave_its_files_alone(tmp_path):
    bench = opened(tmp_path, "")
    others = {name: data for name, data in bench.files().items() if not name.endswith(".yaml")}
    assert accept_all(bench) == ["Turn on sun and lamplight"]
    assert accept_all(bench) == ["Building × 2", "Windows × 2", "Lamp", "Prop × 2", "Prop"]
    assert bench.do("ListGuesses") == []
    assert [one.plan for one in bench.map.buildings.values()] == [["RRR", "RRR", "NWN"]] * 2
    assert [pool.at for pool in bench.map.pools if pool.source == "lamp"] == [(10, 5)]
    assert others.items() < bench.files().items()


@pytest.mark.parametrize(
    ("name", "offered"),
    [("Above Player", True), ("TreesOver", True), ("Ground overlay", False), ("cover", False)],
)
def test_a_layer_is_taken_for_overhead_by_its_name(tmp_path, name, offered):
    (file,) = write_hamlet(tmp_path).rglob("*.tmx")
    file.write_text(file.read_text("utf-8").replace('"things"', f'"{name}"'), "utf-8")
    titles = [guess["title"] for guess in Bench(tmp_path, "village").do("ListGuesses")]
    assert (f"The layer {name}" in titles) == offered


def test_only_the_accepted_guess_is_written(tmp_path):
    bench = opened(tmp_path)
    ids = [guess["id"] for guess in bench.do("ListGuesses")]
    assert bench.changes("AcceptGuesses", ids=ids[3:4]) == (
        [],
        ["tilesets:", "kit:", "4, 10: prop"],
    )
    assert [guess["id"] for guess in bench.do("ListGuesses")] == ids[:3] + ids[4:]


def test_a_click_makes_a_house_and_another_its_height(tmp_path):
    bench = opened(tmp_path, "")
    _, lines = bench.changes("Label", selection=HOUSE, field="kind", value="building")
    assert lines == ["tilesets:", "kit:", "0-2, 6-8: roof", "12-14: wall"]
    bench.do("Label", selection=HOUSE, field="roof_rows", value=1)
    assert bench.map.buildings["building-1-1"].plan == ["RRR", "WWW", "WWW"]
    (_,), (line,) = bench.changes("Label", selection=HOUSE, field="height", value=40)
    mark = "building-1-1: {area: [1, 1, 3, 3], height: 40}"
    assert line == f"maps: {{village: {{tiled: {{map: village.tmx, buildings: {{{mark}}}}}}}}}"


def test_a_label_outranks_a_wide_entry_and_replaces_a_narrow_one(tmp_path):
    bench = opened(tmp_path, "tilesets:\n  kit:\n    0-2, 4-17: prop  # nearly all\n")
    door = {"area": [2, 3, 1, 1]}
    assert bench.changes("Label", selection=door, field="kind", value="wall") == ([], ["13: wall"])
    bench.do("Label", selection=door, field="kind", value="door")
    assert bench.changes("Label", selection=door, field="casts", value=False) == (
        ["13: door"],
        ["13: {kind: door, casts: false}"],
    )
    assert bench.changes("Label", selection=door, field="casts", value=None)[1] == [
        "13: {kind: door}"
    ]


def test_a_click_lights_all_of_a_houses_glass_and_another_darkens_it(tmp_path):
    bench = opened(tmp_path, "")
    before = bench.files()
    _, lines = bench.changes("LightGlass", pixel=GLASS_PX)
    assert lines[-1] == "12, 14: {lit: {swap: {5096dc: e8a850, 6eb4f0: ffe9a8}}}"
    assert [lit.at for lit in bench.map.lit] == [(1, 3), (3, 3), (6, 3), (8, 3)]
    bench.do("LightGlass", pixel=GLASS_PX)
    assert bench.files() == before


def test_a_lamp_on_a_flipped_tile_shines_where_it_was_clicked(tmp_path):
    bench = opened(tmp_path, "")
    bench.do("PlaceLamp", pixel=FLAME_PX)
    assert [pool.centre_px for pool in bench.map.pools] == [FLAME_PX]
    bench.do("PlaceLamp", pixel=FLAME_PX)
    assert bench.map.pools == []


def test_the_heights_cover_just_what_stands(tmp_path):
    png_text = opened(tmp_path).do("ShowHeights", view=[0, 0, 256, 32])
    covered = read_picture(io.BytesIO(base64.b64decode(png_text)))[..., 3] > 0
    houses = np.zeros((32, 96), bool)
    houses[8:, 8:32] = houses[8:, 48:72] = True
    assert np.array_equal(covered, houses)


def test_a_drawn_map_is_not_painted(tmp_path):
    refusal = opened(tmp_path).refused("Paint", cells=[[0, 0]], symbol=".")
    assert "whose files forge leaves alone" in refusal["message"]


def test_a_map_of_a_folder_gets_an_entry_of_its_own(tmp_path):
    write_hamlet(tmp_path, "maps:\n  all: {tiled: .}\n")
    for json_copy in tmp_path.rglob("*.tmj"):
        json_copy.unlink()
    _, lines = Bench(tmp_path, "village").changes("AddEntity", at=[0, 0])
    assert lines == ["village:", "entities:", "entity: {at: [0, 0]}"]


@needs_shared
def test_cotton_town_is_lit_by_its_guesses(tmp_path):
    file = SHARED / "samples/tuxemon/mods/tuxemon/maps/spyder_cotton_town.tmx"
    recipe = f"maps: {{m: {{tiled: '{file.resolve().as_posix()}'}}}}"
    bench = Bench(write_project(tmp_path, {"town/m.yaml": recipe}), "m")
    accept_all(bench)
    accept_all(bench)
    assert bench.do("ListGuesses") == []
    assert sum(len(body.at) for body in bench.map.bodies if body.sort == "building") >= 14
    assert len(bench.map.lit) > 80
    found = run_checks(Subject(bench.build.bundle), bench.build.source_map)
    assert [one.diagnostic.rule for one in found if one.diagnostic.severity == "error"] == []


def test_an_ldtk_level_is_labelled_in_the_recipes(tmp_path):
    house = ldtk.cells([[0, 1, 2], [6, 7, 8], [12, 13, 14]])
    for tile, number in zip(house, [0, 1, 2, 6, 7, 8, 12, 13, 14], strict=True):
        tile["src"] = [number % 6 * 8, number // 6 * 8]
    lawn = ldtk.tiles(ldtk.cells(np.full((4, 4), 3).tolist()))
    level = ldtk.level(lawn, ldtk.tiles(house, "Things"), size=(4, 4))
    document = ldtk.project(level, tilesets=[ldtk.tileset(size=(48, 24))])
    bench = Bench(ldtk.write(tmp_path, document, files={"tiles.png": png(sheet())}), "village")
    before = bench.files()["town/game.ldtk"]
    accept_all(bench)
    assert accept_all(bench) == ["Building", "Windows"]
    bench.do("Label", selection={"pixel": [4, 4]}, field="roof", value="flat")
    assert bench.build.workings.recipe.maps["village"].ldtk.buildings["building-0-0"].roof == "flat"
    assert [lit.at for lit in bench.map.lit] == [(0, 2), (2, 2)]
    assert bench.files()["town/game.ldtk"] == before
