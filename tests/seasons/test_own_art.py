import numpy as np
import pytest
from PIL import Image

from forge.project import build_project
from tests.baking.towns import build, faults, save
from tests.seasons.test_painting import APPLE, LAWN, PINE, bare_map
from tests.seasons.valley import (
    COLOURS,
    SEASONS,
    as_pixels,
    built,
    drawn,
    has,
    is_snow,
    letters,
    save_png,
    tile_in,
    valley,
    view,
)
from tests.support import forge, read_picture

ART = letters(16)


def test_a_tiles_own_art_is_shown_as_it_is(tmp_path):
    bundle = built(tmp_path, crate={"seasons": {"winter": drawn(ART["window"])}})
    assert (tile_in(bundle, "winter", "crate") == as_pixels(ART["window"])).all()
    assert (tile_in(bundle, "winter", "crate/indoors") == as_pixels(ART["crate"])).all()


def test_own_art_may_fill_a_cell_that_is_empty_in_summer(tmp_path):
    sapling = np.where(np.arange(32)[:, None] < 16, ".", ART["post"])
    changes = {"art": drawn(sapling), "seasons": {"autumn": drawn(ART["apple"])}}
    bundle = built(tmp_path, apple=changes)
    assert has(view(bundle, "autumn", APPLE), "l").sum() == (ART["apple"] == "l").sum()


def test_absent_evergreen_and_unchanging(tmp_path):
    changes = {
        "pine": {"seasons": {"winter": "absent", "nature": "leaves"}},
        "apple": {"seasons": "evergreen"},
        "lawn": {"seasons": False},
    }
    bundle = built(tmp_path, **changes)
    assert (view(bundle, "winter", PINE) == view(bundle, "summer", (7, 0, 2, 2))).all()
    assert not has(view(bundle, "autumn", PINE), "p").any()
    assert (view(bundle, "autumn", APPLE) == view(bundle, "summer", APPLE)).all()
    assert all((view(bundle, one, LAWN) == view(bundle, "summer", LAWN)).all() for one in SEASONS)


def test_a_swap_outranks_the_snow_and_painting_can_be_off(tmp_path):
    swap = {"swap": {COLOURS["G"]: COLOURS["f"]}}
    bundle = built(tmp_path, seasons={"winter": swap, "autumn": swap | {"paint": False}})
    tufts = ART["lawn"] == "G"
    winter, autumn = (tile_in(bundle, season, "lawn") for season in ("winter", "autumn"))
    assert (has(winter, "f") == tufts).all() and (is_snow(winter) == ~tufts).all()
    assert (has(autumn, "f") == tufts).all() and (has(autumn, "g") == ~tufts).all()


def test_the_snows_ramp_can_be_stated(tmp_path):
    ramps = {"winter-snow": [COLOURS["t"], COLOURS["c"]]}
    bundle = build(tmp_path, valley() | {"ramps": ramps})
    plain = ART["lawn"] == "g"
    assert has(tile_in(bundle, "winter", "lawn"), "c")[plain].all()
    assert has(tile_in(bundle, "winter", "lawn+band"), "t")[:, :4][plain[:, :4]].all()


def with_sheet(folder, seasons):
    """The lawn and the crate come from a sheet, and the crate is flipped and recoloured."""
    save_png(folder / "town/pack.png", as_pixels(np.hstack((ART["lawn"], ART["crate"]))))
    crate = {"from": "pack/1", "flip": "x", "swap": {COLOURS["t"]: COLOURS["f"]}}
    recipe = valley(seasons=seasons, lawn={"art": "pack/0"}, crate={"art": crate})
    return recipe | {"sheets": {"pack": {"image": "pack.png"}}}


def test_a_second_sheet_goes_through_the_same_cuts_flips_and_swaps(tmp_path):
    lopsided = np.where(np.arange(16) < 5, "c", ART["crate"])
    save_png(tmp_path / "town/cold.png", as_pixels(np.hstack((ART["sand"], lopsided))))
    bundle = build(tmp_path, with_sheet(tmp_path, {"winter": {"sheets": {"pack": "cold.png"}}}))
    assert has(tile_in(bundle, "winter", "lawn"), "s").all()
    expected = as_pixels(np.where(lopsided == "t", "f", lopsided)[:, ::-1])
    assert (tile_in(bundle, "winter", "crate") == expected).all()
    assert is_snow(tile_in(bundle, "winter", "roof")).any()


@pytest.mark.parametrize(
    ("seasons", "rule", "words"),
    [
        ({"winter": {"sheets": {"pack": "small.png"}}}, "art-size", "16 x 16 pixels"),
        ({"winter": {"sheets": {"pak": "small.png"}}}, "unknown-sheet", "'pak'"),
        ({"winter": {"sheets": {"pack": "gone.png"}}}, "missing-file", "gone.png"),
        ({"folder": "small.png"}, "missing-file", "not a folder"),
        ({"winter": {"swap": {"grass": "ffffff"}}}, "bad-colour", "'grass'"),
    ],
)
def test_faults_are_named(tmp_path, seasons, rule, words):
    save_png(tmp_path / "town/small.png", as_pixels(ART["sand"]))
    (fault,) = faults(tmp_path, with_sheet(tmp_path, seasons))
    assert (fault.rule, words in fault.message) == (rule, True)


def test_a_tileset_entry_counts_from_each_tiles_own_id(tmp_path):
    entries = "tilesets:\n  pack:\n    2-3: {seasons: {winter: -1}}\n"
    bare_map(tmp_path, more=entries)
    bundle = build_project(tmp_path).bundle
    assert has(view(bundle, "winter", (1, 0, 3, 2)), "s").all()
    assert (view(bundle, "winter", (1, 2, 1, 1)) == as_pixels(ART["roof"])).all()


def test_sheets_that_are_written_out_come_back_the_same_and_keep_a_touch(tmp_path):
    sheet, folder = bare_map(tmp_path), tmp_path / "touched"
    generated = build_project(tmp_path).bundle
    assert forge("seasons", tmp_path, "-o", folder).exit_code == 0
    assert sorted(file.name for file in folder.iterdir()) == [
        f"pack-{s}.png" for s in sorted(SEASONS)
    ]
    bare_map(tmp_path, "{folder: ../touched}")
    returned = build_project(tmp_path).bundle
    assert all((view(returned, one) == view(generated, one)).all() for one in SEASONS)

    touched = np.array(read_picture(folder / "pack-winter.png"))
    assert touched.shape == sheet.shape
    touched[:16, :16] = as_pixels(ART["wall"])
    Image.fromarray(touched).save(folder / "pack-winter.png")
    saved = (folder / "pack-winter.png").read_bytes()
    assert has(view(build_project(tmp_path).bundle, "winter", (0, 0, 1, 1)), "c").all()
    bare_map(tmp_path)
    assert forge("seasons", tmp_path, "-o", folder).exit_code == 2
    assert (folder / "pack-winter.png").read_bytes() == saved


def test_a_grids_sheets_come_back_the_same(tmp_path):
    generated = build(tmp_path, with_sheet(tmp_path, True))
    forge("seasons", tmp_path, "-o", tmp_path / "touched")
    returned = build(tmp_path, with_sheet(tmp_path, {"folder": "../touched"}))
    assert all((view(returned, one) == view(generated, one)).all() for one in SEASONS)


def test_a_project_with_no_seasons_has_no_sheets_to_write(tmp_path):
    result = forge("seasons", save(tmp_path, valley(seasons=False)), "-o", tmp_path / "touched")
    assert result.exit_code == 2 and "seasons: true" in result.output
