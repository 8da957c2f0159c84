import pytest

from tests.check.village import Damage, drawing, only, rules
from tests.support import forge


def test_the_village_passes_strictly(project, damage):
    assert project.check("--strict") == []
    assert damage.check() == []


def test_a_band_away_from_a_row_s_end(damage):
    damage.swap((5, 2), "lawn", "lawn+band")
    found = damage.check()
    assert rules(found) == {"band-misplaced", "pin-mismatch"}
    assert only(found, "band-misplaced")["cell"] == [5, 2]


def test_a_listed_band_away_from_a_row_s_end(damage):
    damage.map["shadows"][0]["at"] = [6, 1]
    assert rules(damage.check()) == {"band-misplaced", "band-list"}


def test_a_band_under_a_prop(damage):
    damage.swap((11, 4), "lawn", "lawn+band")
    found = damage.check()
    assert "'bush' (prop)" in only(found, "band-off-ground")["message"]
    assert "band-misplaced" not in rules(found)


def test_a_band_on_ground_that_became_water(damage):
    damage.tile("path")["kind"] = damage.tile("path+band")["kind"] = "water"
    assert only(damage.check(), "band-off-ground")["cell"] == [4, 4]


def test_a_band_beside_a_row_that_opts_out(damage):
    damage.swap((11, 2), "lawn", "lawn+band")
    assert "band: false" in only(damage.check(), "shadow-stray")["message"]


@pytest.mark.parametrize("change", ["drop", "repeat", "other building"])
def test_a_wrong_list_of_bands(damage, change):
    shadows = damage.map["shadows"]
    if change == "drop":
        shadows.pop()
    elif change == "repeat":
        shadows.append(shadows[0])
    else:
        shadows[0]["building"] = "shed" if shadows[0]["building"] == "inn" else "inn"
    assert rules(damage.check()) == {"band-list"}


@pytest.mark.parametrize(
    ("cell", "baked", "rule"),
    [
        ((4, 2), "lawn+band", "band-missing"),
        ((1, 3), "wall+eave", "eave-missing"),
        ((1, 8), "lawn+foot", "wall-foot-missing"),
    ],
)
def test_a_missing_shadow(damage, cell, baked, rule):
    damage.swap(cell, baked, baked.partition("+")[0])
    found = damage.check()
    assert only(found, rule)["cell"] == list(cell)
    assert rules(found) - {"pin-mismatch"} == {rule}


def test_a_band_that_is_named_but_not_painted(damage):
    damage.tile("path+band")["at"] = damage.tile("path")["at"]
    found = damage.check()
    assert only(found, "band-missing")["cell"] == [4, 4]
    assert any("has 3 band cells" in entry["message"] for entry in found)


def test_a_shadow_missing_from_one_frame(damage):
    tiles = damage.town["tiles"]
    _, later = tiles[damage.map["layers"][0]["rows"][8][2]]["animation"]["frames"]
    tiles[later]["at"] = tiles[tiles[later]["base"]]["at"]
    assert rules(damage.check()) == {"wall-foot-missing", "atlas-layout"}


@pytest.mark.parametrize(
    ("cell", "plain", "baked"), [((6, 1), "lawn", "lawn+foot"), ((3, 4), "wall", "wall+eave")]
)
def test_a_shadow_that_nothing_casts(damage, cell, plain, baked):
    damage.swap(cell, plain, baked)
    (entry,) = damage.check()
    assert (entry["rule"], entry["cell"]) == ("shadow-stray", list(cell))


def test_the_ground_under_an_eave_stays_unshaded(damage):
    damage.swap((1, 3), "lawn", "lawn+foot")
    assert rules(damage.check()) == {"shadow-stray"}


def test_a_band_one_column_too_wide(damage):
    damage.pixels("lawn+band")[2:6, 3] = damage.pixels("lawn+band")[2:6, 2]
    (entry,) = damage.check()
    assert entry["rule"] == "shadow-width"
    assert "wider than the stated 3 columns" in entry["message"]


def test_a_band_one_pixel_too_narrow(damage):
    damage.pixels("lawn+band")[3, 2] = damage.pixels("lawn")[3, 2]
    message = only(damage.check(), "shadow-width")["message"]
    assert "narrower" in message
    assert "pixel (2, 3)" in message


@pytest.mark.parametrize("width", [2, 4])
@pytest.mark.parametrize("shadow", ["band", "wall_foot", "eave"])
def test_a_stated_width_that_the_pixels_do_not_have(damage, shadow, width):
    damage.town["shadows"][shadow] = width
    assert "shadow-width" in rules(damage.check())


@pytest.mark.parametrize("colour", ["102a20ff", "24452eff", "24452f80"])
def test_a_shadow_off_its_ramp(damage, colour):
    damage.pixels("lawn+band")[3, 1] = list(bytes.fromhex(colour))
    (entry,) = damage.check()
    assert entry["rule"] == "shadow-colour"
    assert "326137 shades to 24452f" in entry["message"]


def test_a_shared_colour_must_follow_the_tile_s_own_ramp(project):
    project.add('ramps: {moss: ["203000", "326137"]}').build()
    damage = Damage(project.out)
    assert damage.check() == []
    damage.pixels("lawn+band")[3, 1] = (0x20, 0x30, 0, 255)
    assert rules(damage.check()) == {"shadow-colour"}


def test_a_baked_tile_with_the_wrong_name(damage):
    damage.tile("lawn+band")["name"] = "lawn+shade"
    assert "should be 'lawn+band'" in only(damage.check(), "shadow-label")["message"]


def test_a_shadow_on_the_darkest_colours(project):
    project.unpinned().edit(drawing("sand/2", "sand/3"), drawing("sand/0", "sand/0"))
    found = project.check()
    assert rules(found) == {"shadow-invisible"}
    assert [(entry["map"], entry["count"]) for entry in found] == [("parlour", 3), ("town", 1)]


def test_two_buildings_on_one_cell(damage):
    damage.map["buildings"]["shed"]["at"] = [3, 2]
    assert "'inn' and 'shed'" in only(damage.check(), "building-overlap")["message"]


@pytest.mark.parametrize(
    "pin",
    [
        "shadow_cells: 4",
        "shadow_pixels: 96",
        "lawn: 3",
        "prop: 1",
        "buildings: 2",
        "building_rows: 6",
        "lit_cells: 2",
        "building_lit_cells: 1",
        "pools: 2",
        "lamps: 1",
        "chimneys: 1",
        "doors: 1",
    ],
)
def test_each_pin(project, pin):
    (entry,) = project.edit(pin, pin.partition(":")[0] + ": 77").check()
    assert entry["rule"] == "pin-mismatch"
    assert project.text_at(entry).startswith("77")
    assert f"`{pin}`" in entry["hint"]


def test_an_edit_that_costs_a_band_is_explained_before_any_rebuild(project):
    project.build().draw("B", (4, 3))
    result = forge("check", project.folder)
    assert result.exit_code == 1
    for part in (
        "map 'town' has 3 band cells, but `shadow_cells` expects 4",
        "|       shadow_cells: 4",
        "'inn', row y = 3, ends at 'bush' (prop) at (4, 3)",
        "'shed', row y = 2, opts out with `band: false`",
        "'shed', row y = 4, ends at 'bush' (prop) at (11, 4)",
        "accept it by writing `shadow_cells: 3`",
        "error[out-stale]",
    ):
        assert part in result.output
