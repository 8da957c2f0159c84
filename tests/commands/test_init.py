import pytest

from tests.support import ROOT, forge, write_project


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("options", [[], ["--minimal"]])
def test_a_new_project_builds_and_passes_the_strict_check(tmp_path, options):
    folder = tmp_path / "my game" / "町"

    assert forge("init", folder, *options).exit_code == 0
    assert forge("build", folder).exit_code == 0
    assert forge("check", folder, "--strict").exit_code == 0


def test_the_new_sample_builds_the_committed_bytes(tmp_path):
    forge("init", tmp_path)
    forge("build", tmp_path)

    for name in ("town.json", "town.png"):
        assert (tmp_path / "out" / name).read_bytes() == (ROOT / "out" / name).read_bytes()


def test_the_minimal_project_is_a_few_dozen_commented_lines(tmp_path):
    forge("init", tmp_path, "--minimal")
    lines = [line for path in tmp_path.rglob("*.yaml") for line in path.read_bytes().splitlines()]

    assert len(lines) < 80
    assert sum(b"# " in line for line in lines) > 10


@pytest.mark.parametrize("name", ["town/town.yaml", "recipes/mine.yml", "recipe.schema.json"])
def test_nothing_is_written_among_another_project(tmp_path, name):
    before = contents(write_project(tmp_path, {name: "mine"}))
    result = forge("init", tmp_path)

    assert result.exit_code == 1
    assert "would-overwrite" in result.output
    assert contents(tmp_path) == before


def test_a_games_own_settings_are_kept(tmp_path):
    before = contents(write_project(tmp_path, {".gitattributes": "*.wav binary", "game.py": ""}))
    result = forge("init", tmp_path, "--minimal")

    assert result.exit_code == 0
    assert "out/** -text" in result.output
    assert before.items() < contents(tmp_path).items()


def test_a_file_in_the_folders_place_is_an_error(tmp_path):
    write_project(tmp_path, {"game": "mine"})

    assert forge("init", tmp_path / "game").exit_code == 1
    assert (tmp_path / "game").read_bytes() == b"mine"
