"""Each season has its own atlas and phases in every export."""

import pytest
from msgspec.structs import replace

from forge.bundle.model import Bundle
from forge.export import export_files
from forge.preview.plain import draw_plain
from tests.baking.test_pages import crowded
from tests.baking.towns import save
from tests.export.support import assert_same, export_all, in_phase
from tests.export.test_tiled import rasterize
from tests.seasons.valley import in_season
from tests.support import ROOT, read_picture

SEASONS = ["spring", "autumn", "winter"]


@pytest.fixture(scope="module")
def paged(tmp_path_factory):
    folder = tmp_path_factory.mktemp("paged")
    return export_all(save(folder, crowded(508, 160, sun=True, seasons=True)), folder / "out")


@pytest.mark.parametrize("season", SEASONS)
def test_one_texture_turns_a_summer_day_into_a_seasons_night(export_once, season):
    sample = export_once(ROOT)
    atlas = read_picture(sample.out / f"phases/night-{season}.png")
    swapped = Bundle(sample.bundle.town, sample.bundle.images | {"town.png": atlas})
    for name in ("town", "house-mine-room"):
        expected = in_phase(in_season(sample.bundle, season), name, "night")
        assert_same(draw_plain(swapped, name, "day"), expected)
    assert (atlas != read_picture(sample.out / "phases/night.png")).any()


@pytest.mark.parametrize("folder", ["", "tiled", "atlas", "godot", "premultiplied"])
def test_every_page_of_every_season_has_its_phases(paged, folder):
    pages = [page.stem.removeprefix("town") for page in (paged.out / folder).glob("town*.png")]
    pages = {page for page in pages if "shaded" not in page and "sun" not in page}
    assert {"", "-winter", "-winter-3"} <= pages
    phases = (paged.out / folder / "phases").glob("dusk*.png")
    assert {page.stem.removeprefix("dusk") for page in phases} == pages


def test_tiled_shows_a_winter_night_with_an_animation_moved_to_one_page(paged, tmp_path):
    folder = paged.alone("tiled", tmp_path)
    for night in folder.glob("phases/night-winter*.png"):
        night.replace(folder / night.name.replace("night-winter", "town"))
    expected = in_phase(in_season(paged.bundle, "winter"), "town", "night")
    assert (expected != in_phase(paged.bundle, "town", "night")).any()
    assert_same(rasterize(folder / "town.tmx"), expected)


def test_without_seasons_there_is_one_image_for_each_phase(harbour):
    names = {path.stem for path in (harbour.out / "phases").iterdir()}
    assert names == {"morning", "day", "dusk", "night"}


def test_a_phase_named_like_anothers_season_or_page_keeps_its_own_files(paged):
    town = paged.bundle.town
    names = ["night", "Night-Winter", "night-2", "night-spring-3", "night-9"]
    light = replace(town.light, phases=[replace(town.light.phases[0], name=n) for n in names])
    paths = export_files(replace(paged.bundle, town=replace(town, light=light)), ["phases"])
    assert len({path.lower() for path in paths}) == len(names) * 4 * len(town.atlas.images)
    assert {"phases/night.png", "phases/night-9.png"} <= paths.keys()
