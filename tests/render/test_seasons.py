"""The seasons in `forge render`, `forge diff` and the exports."""

import shutil
from datetime import date

import pytest
from PIL import Image

from forge import sky
from tests.sky.yard import LAWN, PHONE, sky_of, write_yard, yard
from tests.support import forge, read_picture


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    settings = "seasons: true\nsun: true\nexport: [tiled, godot, atlas, premultiplied]"
    folder = write_yard(tmp_path_factory.mktemp("year"), settings)
    assert forge("build", folder).exit_code == 0
    return folder


@pytest.fixture
def render(project, tmp_path):
    def draw(*words):
        assert forge("render", project, "-o", tmp_path / "a.png", *words).exit_code == 0
        return read_picture(tmp_path / "a.png")

    return draw


def test_a_date_shows_its_season(render):
    winter = render("--plain", "--date", "2027-02-01")
    assert tuple(render("--plain")[0, 0, :3]) == LAWN and winter[0, 0, :3].min() > 200
    assert (render("--plain", "--season", "winter") == winter).all()
    assert render("--season", "winter")[0, 0, :3].min() > 180
    assert (render("--sheet", "--season", "winter") != render("--sheet")).any()


def test_the_sheet_of_the_year_holds_each_season(render):
    sheet = render("--plain", "--season", "all")
    for season in ("spring", "summer", "autumn", "winter"):
        assert render("--plain", "--season", season)[100].tobytes() in sheet.tobytes()


@pytest.mark.parametrize("words", [("winter", "--date", "2027-01-01"), ("all", "--phases")])
def test_a_season_that_contradicts_another_option(project, tmp_path, words):
    assert forge("render", project, "-o", tmp_path / "a.png", "--season", *words).exit_code == 2


@pytest.mark.parametrize("export", ["tiled", "godot", "atlas", "premultiplied"])
def test_an_export_has_each_season_in_its_own_layout(project, export):
    summer, winter = (
        read_picture(project / "out" / export / f"town{n}.png") for n in ("", "-winter")
    )
    assert (summer[..., 3] == winter[..., 3]).all()
    lawn = winter[(summer[..., :3] == LAWN).all(axis=2), :3].tolist()
    assert {*map(tuple, lawn)} == {(232, 239, 250), LAWN}  # the room keeps its own


def test_diff_sees_a_change_that_only_winter_shows(project, tmp_path):
    new = shutil.copytree(project / "out", tmp_path / "new")
    x, y = next(tile.at for tile in sky.read_town(new).tiles if tile.name == "lawn")
    atlas = read_picture(new / "town-winter.png")
    atlas[y + 3, x + 3] = 1, 2, 3, 255
    Image.fromarray(atlas).save(new / "town-winter.png")
    result = forge("diff", project / "out", new, "-o", tmp_path / "diff.png")
    named = [line for line in result.stdout.splitlines() if line.startswith(("map", "art"))]
    assert named == ["map 'town' in winter:", "art in winter: 1 tile repainted: lawn"]
    assert result.exit_code == 1


def test_chimneys_rest_outside_their_seasons():
    town = yard("seasons: {chimneys: [winter]}").town
    skies = [sky_of(town, day=date(2027, month, 15)) for month in (1, 7)]
    airs = [sky.air_at(town, "town", now, PHONE) for now in skies]
    assert [any(stamp.sprite == "smoke" for stamp in air.stamps) for air in airs] == [True, False]
