"""A kit that outgrows one image takes more pages, and looks the same."""

import json
import shutil

import numpy as np
import pytest

from forge.bundle.read import read_bundle
from forge.project import build_project
from tests.baking.towns import build, faults, flat, hut, save, tile, town
from tests.check.village import Damage, rules
from tests.ldtk import support as ldtk
from tests.support import forge, read_picture, write_project
from tests.tiled_import.support import noise, png


def crowded(count, max_side=None, **sections):
    """The house, the lamp and the fire's frames come last, so they lie on later pages."""
    tiles = {f"a{n}": tile("decor", f"{n:06x}") for n in range(count)}
    tiles["fire"] = tile("prop") | {"art": {"frames": [flat(f"grey/{n}") for n in range(1, 5)]}}
    tiles["lamp"] = tile("prop", lit=flat("ffffe0"), anchors={"lamp": [4, 1]})
    sections |= {"atlas": {"max_side": max_side}} if max_side else {}
    return town(
        *("a.......", "......l.", ".....f..", "........"),
        legend={"a": "a0", "l": "lamp", "f": "fire"},
        tiles=tiles,
        buildings={"hut": hut([1, 0], "RR", "WD")},
        sections=sections,
        arrival=[0, 3],
    )


def rendered(folder, time):
    assert forge("render", folder, "--time", time, "-o", folder / "seen.png").exit_code == 0
    return read_picture(folder / "seen.png")


def test_a_lit_town_on_pages_is_drawn_checked_and_compared_as_on_one(tmp_path):
    folders = {}
    for side in (160, 4096):
        recipe = crowded(600, side, sun=True, lamplight=True, seasons=True)
        folders[side] = save(tmp_path / str(side), recipe)
        assert forge("build", folders[side]).exit_code == 0
    paged, whole = (read_bundle(folder / "out") for folder in folders.values())
    assert (paged.town.format, whole.town.format, whole.town.atlas.pages) == (2, 1, [])
    assert paged.town.atlas.pages[:3] == ["town.png", "town-2.png", "town-3.png"]
    assert all(max(paged.images[name].shape) <= 160 for name in paged.town.atlas.pages)
    winter = paged.town.seasons["winter"]["town-3.png"]
    assert (winter, paged.town.sun.shaded[winter]) == (
        "town-winter-3.png",
        "town-shaded-winter-3.png",
    )
    for time in ("12:00", "18:30", "22:00"):
        assert np.array_equal(*(rendered(folder, time) for folder in folders.values()))
    found = [rules(Damage(folder / "out").check()) for folder in folders.values()]
    assert found[0] == found[1]
    compared = forge("diff", *(folder / "out" for folder in folders.values()))
    assert "repainted" not in compared.output and "cell" not in compared.output


def test_sprites_alone_on_a_second_page_leave_the_format_at_1(tmp_path):
    bundle = build(tmp_path, crowded(230, 160))
    assert (bundle.town.format, bundle.town.sprites["walker"].image) == (1, "town-2.png")


def test_pages_that_are_no_longer_needed_are_removed(tmp_path):
    assert forge("build", save(tmp_path, crowded(600, 160))).exit_code == 0
    assert (tmp_path / "out/town-2.png").exists()
    assert forge("build", save(tmp_path, crowded(600))).exit_code == 0
    assert not list(tmp_path.glob("out/town-*.png"))


@pytest.mark.parametrize("is_locked", [False, True])
def test_7000_tiles_of_48_pixels_with_the_defaults(tmp_path, is_locked):
    def saved(count):
        tiles = {f"t{n:04}": {"kind": "ground", "art": f"kit/{n % 100}"} for n in range(count)}
        maps = {"town": {"legend": {".": f"t{count - 1:04}"}, "grid": "."}}
        recipe = {"tile_size": 48, "sheets": {"kit": {"image": "kit.png"}}, "tiles": tiles}
        files = {"town/kit.png": png(sheet), "town/all.yaml": json.dumps(recipe | {"maps": maps})}
        return write_project(tmp_path, files)

    sheet = noise(480, 480) // 128 * 255
    first = build_project(saved(20), lock=is_locked)
    if is_locked:
        (tmp_path / "forge.lock").write_text(first.lock_text)
    bundle = build_project(saved(7000)).bundle
    tiles = bundle.town.tiles
    assert bundle.town.format == 2
    assert all(max(image.shape) <= 4096 for image in bundle.images.values())
    last = sheet[-48:, -48:]
    assert np.array_equal(bundle.tile_pixels(7000), last * (last[..., 3:] > 0))
    assert tiles[:21] == first.bundle.town.tiles or not is_locked


def test_too_many_pages(tmp_path):
    (fault,) = faults(tmp_path, crowded(64 * 8 * 8, 80))
    assert fault.message.endswith("4,096 tiles; the limit is 64 pages of 80 pixels a side")


@pytest.fixture(scope="module")
def paged(tmp_path_factory):
    folder = save(tmp_path_factory.mktemp("paged"), crowded(600, 160, sun=True))
    assert forge("build", folder).exit_code == 0
    return folder / "out"


@pytest.mark.parametrize(
    ("change", "rule"),
    [
        (lambda town: town.update(format=1), "bundle-malformed"),
        (lambda town: town["atlas"].update(rows=15), "bundle-malformed"),
        (lambda town: town["atlas"]["pages"].reverse(), "bundle-malformed"),
        (lambda town: town["sun"]["shaded"].pop("town-2.png"), "bundle-malformed"),
        (lambda town: town["tiles"][300].update(page=0), "atlas-layout"),
        (lambda town: town["sprites"]["rain"].update(image="town-2.png"), "atlas-layout"),
    ],
)
def test_damage_to_the_pages_is_found(paged, tmp_path, change, rule):
    damage = Damage(shutil.copytree(paged, tmp_path / "bundle"))
    assert rule not in rules(damage.check())
    change(damage.town)
    assert rule in rules(damage.check())


def test_a_drawn_map_may_show_more_tiles_than_a_page_holds(tmp_path):
    placed = [ldtk.tile(n % 8, n // 8 % 8, n // 64) for n in range(128)]
    document = ldtk.project(ldtk.level(ldtk.auto_tiles(placed)))
    built = ldtk.build(tmp_path, document, ldtk.PLAIN + "\natlas: {max_side: 160}")
    assert built.bundle.town.format == 2
    expected = ldtk.plain_drawing(tmp_path / "town/game.ldtk", "Village")
    assert np.array_equal(ldtk.picture(built), expected)
