import pytest

from forge.project import build_project
from tests.baking.towns import SIDE, block, build, faults, hex_at, hut, picture, save, tile, town

RIVALS = {"red": ["400000", "808080"], "blue": ["000040", "808080"]}


def beside_a_hut(lawn, ramps):
    return town(
        "..", tiles={"lawn": lawn}, buildings={"a": hut([0, 0], "W")}, sections={"ramps": ramps}
    )


def band_colour(folder, lawn, ramps):
    return hex_at(picture(build(folder, beside_a_hut(lawn, ramps))), SIDE, 0)


@pytest.mark.parametrize(
    ("lawn", "expected"),
    [
        (tile("ground", "red/1"), "400000"),
        (tile("ground", "blue/1"), "000040"),
        (tile("ground", "808080", ramps=["blue"]), "000040"),
        (tile("ground", "808080", ramps=["grey", "red", "blue"]), "400000"),
        (tile("ground", "red/1", ramps=["blue"]), "400000"),
    ],
)
def test_the_key_or_the_tile_settles_a_shared_colour(tmp_path, lawn, expected):
    assert band_colour(tmp_path, lawn, RIVALS) == expected


def test_one_tile_may_follow_two_ramps_from_one_colour(tmp_path):
    art = {"key": {"r": "red/1", "b": "blue/1"}, "pixels": block(*["rb" * 4] * SIDE)}
    bundle = build(tmp_path, beside_a_hut({"kind": "ground", "art": art}, RIVALS))

    row = [hex_at(picture(bundle), SIDE + x, 0) for x in range(3)]
    assert row == ["400000", "000040", "808080"]
    assert bundle.town.tiles[-1].ramps == {"808080": ["blue", "red"]}


def test_a_conflict_is_an_error_only_where_the_colour_is_shaded(tmp_path):
    recipe = beside_a_hut(tile("ground", "808080"), RIVALS)
    assert [found.rule for found in faults(tmp_path, recipe)] == ["ramp-conflict"]

    recipe["maps"]["town"]["buildings"]["a"]["at"] = [1, 0]
    assert build(tmp_path, recipe).town.maps["town"].shadows == []


def test_the_darkest_step_goes_on_down_another_ramp(tmp_path):
    assert (
        band_colour(tmp_path, tile("ground", "pale/0"), {"pale": ["505050", "ffffff"]}) == "303030"
    )


def test_a_colour_with_nothing_below_stays(tmp_path):
    assert band_colour(tmp_path, tile("ground", "grey/0"), {}) == "101010"


def test_a_colour_on_no_ramp_is_multiplied_with_one_warning(tmp_path):
    recipe = beside_a_hut(tile("ground", "ff8040"), {})
    built = build_project(save(tmp_path, recipe))

    assert hex_at(picture(built.bundle), SIDE, 0) == "bf6438"
    (warning,) = built.warnings
    assert "#ff8040" in warning.message
    assert "forge palette" in warning.hint


def test_a_width_of_nothing_turns_the_band_off(tmp_path):
    recipe = beside_a_hut(tile("ground"), {}) | {"shadows": {"band": 0}}

    assert build(tmp_path, recipe).town.maps["town"].shadows == []
