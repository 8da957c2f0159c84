"""What would fill the memory or the atlas is refused, in words that name its cause."""

import re

import pytest

from forge.project import build_project
from tests.baking.towns import block, build, faults, flat, save, tile, town
from tests.support import forge


@pytest.mark.parametrize("kind", ["ground", "decor", "prop", "wall"])
def test_a_whole_sheet_on_every_cell_is_refused_by_its_tiles_name(tmp_path, kind):
    recipe = town(
        *["g" * 20] * 20,
        legend={"g": "grass"},
        tiles={"grass": {"kind": kind, "art": {"sheet": "all"}}},
        sections={"sheets": {"all": flat("grey/1", 12, 12)}},
    )
    (fault,) = faults(tmp_path, recipe)

    assert fault.message == (
        "'grass', of 12 x 12 cells, piles up in the map 'town' "
        "past the 128 layers that 400 cells may have"
    )
    assert "add `at:" in fault.hint


def test_a_dense_wood_of_large_trees_is_within_the_limit(tmp_path):
    oak = {"kind": "prop", "art": flat("grey/1", 8, 8)}
    bundle = build(tmp_path, town(*["T" * 10] * 10, legend={"T": "oak"}, tiles={"oak": oak}))

    assert len(bundle.town.maps["town"].layers) == 65


def test_a_larger_map_may_have_fewer_layers(tmp_path, monkeypatch):
    monkeypatch.setattr("forge.compiler.sources.grid.stamp.MAX_GRID_CELLS", 12)
    legend = {".": ["lawn", "wall", "wall"]}
    assert len(build(tmp_path, town("....", legend=legend)).town.maps["town"].layers) == 3

    (fault,) = faults(tmp_path, town(".....", legend=legend))
    assert fault.message.startswith("'wall', of 1 x 1 cells, piles up")
    assert fault.message.endswith("past the 2 layers that 5 cells may have")


@pytest.mark.parametrize("kind", ["ground", "water"])
def test_ground_that_would_hang_over_walkers_is_warned_of_until_it_has_a_footprint(tmp_path, kind):
    def warnings(**fields):
        pond = {"kind": kind, "art": flat("grey/1", 2, 2), **fields}
        return build_project(save(tmp_path, town("..", tiles={"pond": pond}))).warnings

    (found,) = warnings()
    assert found.rule == "tall-ground"
    assert f"the {kind} 'pond' is 2 x 2 cells" in found.message
    assert warnings(footprint=block("##", "@#")) == []


@pytest.mark.parametrize("field", ["art", "lit"])
def test_a_tile_has_at_most_512_frames(tmp_path, field):
    def recipe(count):
        frames = [flat(f"grey/{n % 2}") for n in range(count)]
        return town(".", tiles={"fire": tile("prop") | {field: {"frames": frames}}})

    assert len(build(tmp_path, recipe(512)).town.tiles) > 512
    (fault,) = faults(tmp_path, recipe(513))
    assert fault.message == "the tile 'fire' has 513 frames; the limit is 512"


@pytest.fixture
def one_page(monkeypatch):
    monkeypatch.setattr("forge.compiler.kit.limits.MAX_PAGES", 1)
    monkeypatch.setattr("forge.compiler.pack.atlas.MAX_PAGES", 1)


def crowded(count):
    tiles = {f"t{n}": tile("prop") for n in range(count)}
    return town(".", tiles=tiles, sections={"atlas": {"max_side": 512}})


def test_a_lock_whose_columns_fill_the_atlas_is_named_with_the_way_out(tmp_path, one_page):
    assert forge("build", save(tmp_path, crowded(1)), "--lock").exit_code == 0
    lock = tmp_path / "forge.lock"
    before = lock.read_text()

    (fault,) = faults(tmp_path, crowded(900))
    assert fault.message.startswith("the lock fixes the atlas at 16 columns")
    assert (fault.position.file, fault.position.line) == (str(lock), 4)

    lock.write_text(before.replace("columns 16", re.search(r"columns \d+", fault.hint)[0]))
    assert forge("build", tmp_path).exit_code == 0
    assert set(before.splitlines()) - set(lock.read_text().splitlines()) == {"columns 16"}


def test_a_lock_whose_freed_ids_fill_the_atlas_is_named(tmp_path, one_page):
    (tmp_path / "forge.lock").write_text('format 1\ncolumns 16\n5000 "gone"\n')

    (fault,) = faults(tmp_path, crowded(1))
    assert fault.message.startswith("the lock keeps 5,000 ids for tiles that are gone")


def test_the_lock_is_not_blamed_for_tiles_that_fit_in_no_columns(tmp_path, one_page):
    assert forge("build", save(tmp_path, crowded(1)), "--lock").exit_code == 0

    (fault,) = faults(tmp_path, crowded(2590))
    assert fault.rule == "atlas-too-large"
    assert "lock" not in fault.message
