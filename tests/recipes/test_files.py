"""Which files are recipes, and which are offered for one that is missing."""

import pytest

from tests.output.versions import write_old
from tests.support import forge, write_project


@pytest.mark.parametrize("name", ["town/.town.tmp.yaml", "recipes/._kit.yaml"])
def test_a_hidden_file_is_no_recipe(tmp_path, name):
    write_project(write_old(tmp_path), {name: "half: [written"})

    assert forge("build", tmp_path).exit_code == 0


@pytest.mark.parametrize(
    ("asked", "there", "offered"),
    [
        ("paths.png", "paths.tsx", False),
        ("paths.png", "path.png", True),
        ("paths.png", "paths.ase", True),
        ("paths.pgn", "paths.png", True),
    ],
)
def test_only_a_file_of_the_same_kind_is_suggested(tmp_path, asked, there, offered):
    files = {"recipes/b.yaml": f"sheets: {{b: {{image: {asked}}}}}", f"recipes/{there}": "x"}
    said = forge("build", write_project(write_old(tmp_path), files)).stderr

    assert f"there is no file '{asked}'" in said and (there in said) == offered
