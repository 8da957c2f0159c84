import tracemalloc

import pytest

from forge.bundle.read import read_bundle
from forge.preview.diff import compare
from tests.check.village import drawing
from tests.support import forge, read_picture


@pytest.fixture
def diff(built, project, tmp_path):
    """Builds the project, and compares the untouched village with it."""

    def run(exit_code):
        result = forge("diff", built, project.build().out, "-o", tmp_path / "diff.png")
        assert result.exit_code == exit_code, result.output
        return result.stdout

    return run


def marked_pixels(tmp_path):
    red, green, blue, _ = read_picture(tmp_path / "diff.png").astype(int).transpose(2, 0, 1)
    return int(((red > green + 90) & (blue > green + 50)).sum())


def test_a_bundle_is_like_itself(diff, tmp_path):
    assert diff(0).startswith("The bundles look alike.")
    assert marked_pixels(tmp_path) == 0


def test_other_ids_and_names_look_alike(diff, project, built):
    project.add("tiles: {acorn: {like: bush}}")
    project.edit("  flowers: {", "  zinnias: {").edit('"*": flowers', '"*": zinnias')
    project.edit("      shed:", "      barn:")
    assert "2 tiles added: acorn, zinnias" in diff(0)
    assert (built / "town.png").read_bytes() != (project.out / "town.png").read_bytes()


def test_what_no_picture_shows_is_named_but_does_not_count(diff, project):
    project.edit("arrival: [6, 6]", "arrival: [7, 6]")
    assert "also: map 'town': arrival" in diff(0)


def test_one_cell(diff, project, tmp_path):
    project.draw("*", (6, 1))
    assert diff(1).startswith("map 'town':\n  1 cell changed, at (6, 1)\nWrote")
    assert marked_pixels(tmp_path) == 4 * 4 * 16  # the flowers, enlarged four times


def test_a_moved_building(diff, project):
    project.edit("at: [8, 2]", "at: [8, 1]")
    said = diff(1)
    assert "1 building moved: shed from (8, 2) to (8, 1)" in said
    assert "1 band gained: (11, 2)" in said


def test_a_lost_band_and_a_gained_light(diff, project):
    project.draw("L", (4, 3))
    said = diff(1)
    for line in ("1 band lost: (4, 3)", "1 lit cell gained: (4, 3)", "1 pool gained: (4, 3)"):
        assert line in said


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("glass/1: ffe090", "glass/1: ffe091", "(1 only at dusk or night)"),
        ("glass/1: e08040", "glass/1: e08041", "map 'parlour':\n  1 cell changed"),
        ("size: [24, 24]", "size: [32, 24]", "1 pool changed: (10, 7)"),
        (drawing(None, "grass/1"), drawing(None, "sand/1"), "art: 1 tile repainted: bush"),
        (drawing("glass/2", "glass/1"), drawing("glass/2", "sand/1"), "1 cell changed, at (2, 8)"),
        ("      ##D##\n", "      ##D##\n      #####\n", "resized from 5 x 4 to 5 x 5"),
        (
            "ramps:",
            "light: {phases: {night: {tint: [0.5, 0.6, 1]}}}\nramps:",
            "light changed: night",
        ),
        ("ramps:", "sprites: {cloud: {seed: 9}}\nramps:", "art: 1 sprite changed: cloud"),
        ("  parlour:", "  moor: {legend: {a: lawn}, grid: aa}\n  parlour:", "added, 2 x 1 cells"),
    ],
    ids=range(9),
)
def test_a_change_is_named_and_marked(diff, project, tmp_path, old, new, said):
    project.edit(old, new)
    assert said in diff(1)
    assert marked_pixels(tmp_path) > 0


def test_a_large_map_is_cut_to_its_change(project, tmp_path):
    def build(last, out):
        grid = ("a" * 300 + "\\n") * 199 + "a" * 299 + last
        project.add(f'maps: {{moor: {{legend: {{a: lawn, b: path}}, grid: "{grid}"}}}}')
        assert forge("build", project.folder, "--out", tmp_path / out).exit_code == 0
        return tmp_path / out

    result = forge("diff", build("a", "old"), build("b", "new"), "-o", tmp_path / "diff.png")
    assert "1 cell changed, at (299, 199)" in result.stdout
    assert read_picture(tmp_path / "diff.png").shape[0] < 300
    assert marked_pixels(tmp_path) == 8 * 8 * 16


def test_a_small_change_also_gets_a_close_up(project, tmp_path):
    for mark in "ab":
        grid = ("a" * 80 + "\\n") * 59 + "a" * 79 + mark
        project.add(f'maps: {{moor: {{legend: {{a: lawn, b: path}}, grid: "{grid}"}}}}')
        assert forge("build", project.folder, "--out", tmp_path / mark).exit_code == 0
    forge("diff", tmp_path / "a", tmp_path / "b", "-o", tmp_path / "diff.png")
    assert marked_pixels(tmp_path) == 8 * 8 * (1 + 16)


def test_bad_arguments(built, damage, tmp_path):
    assert forge("diff", built, tmp_path / "nowhere").exit_code == 2
    assert forge("diff", built, built, "-o", tmp_path / "diff.jpg").exit_code == 2
    assert forge("diff", built, damage.folder, "-o", damage.folder / "town.png").exit_code == 2
    result = forge("diff", built, tmp_path)
    assert result.exit_code == 1
    assert "town.json:1:1: error[bundle-malformed]: the file is missing" in result.output


def test_memory_does_not_grow_with_the_square_of_the_frames(project):
    frames = [drawing("glass/1", "glass/2"), drawing("glass/2", "glass/1")]

    def peak_bytes(count):
        art = ", ".join(frames * (count // 2))
        project.add(f"tiles: {{sea: {{kind: water, art: {{frames: [{art}]}}}}}}")
        bundle = read_bundle(project.build().out)
        tracemalloc.start()
        assert compare(bundle, bundle).alike
        _, peak = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return peak

    assert peak_bytes(60) < 2 * peak_bytes(30)
