import pytest

from forge.project import build_project
from tests.support import write_project

KIT = """
    ramps:
      red: ["400000", "800000", "c00000"]
    tiles:
      floor: {kind: ground, art: {key: {a: red/1}, pixels: "aaaa\\naaaa\\naaaa\\naaaa\\n"}}
    tile_size: 4
    maps:
      town: {legend: {".": floor}, grid: "..\\n..\\n"}
"""


@pytest.fixture(scope="session")
def build(tmp_path_factory):
    """Builds a tiny project with the given text as one more recipe file."""

    def build(recipe="", **pictures):
        files = {f"recipes/{name}.png": content for name, content in pictures.items()}
        files |= {"town/town.yaml": KIT, "recipes/sprites.yaml": recipe}
        return build_project(write_project(tmp_path_factory.mktemp("sprites"), files)).bundle

    return build
