from itertools import pairwise

import numpy as np
import pytest

from forge.bundle.wet import WET_FILE
from forge.compiler.memo import Memo
from forge.compiler.seasons import outdoors
from forge.compiler.seasons.colours import Shades, ramp
from forge.compiler.seasons.ground import seen_through_glass
from forge.project import build_project
from tests.baking.towns import block, build, save
from tests.seasons.valley import (
    COLOURS,
    SEASONS,
    as_pixels,
    built,
    drawn,
    has,
    in_season,
    is_snow,
    letters,
    save_png,
    tile_in,
    valley,
    view,
)
from tests.support import forge, write_project

ROOF, FRONT, LAWN, POND = (0, 0, 3, 2), (0, 2, 3, 1), (7, 0, 3, 2), (8, 4, 2, 2)
APPLE, PINE, POST = (0, 4, 2, 2), (3, 4, 2, 2), (6, 4, 2, 2)


@pytest.fixture(scope="module", params=[8, 16, 32])
def town(request, tmp_path_factory):
    return built(tmp_path_factory.mktemp("valley"), request.param)


def channels(pixels):
    return np.moveaxis(pixels[..., :3].astype(int), -1, 0)


def test_summer_is_the_art_as_drawn(town, tmp_path):
    plain = built(tmp_path, town.town.tile_size, seasons=False)
    assert plain.town.seasons == {} and "winter-snow" not in plain.town.ramps
    for name, tile_map in plain.town.maps.items():
        assert (view(town, "summer", name=name) == view(plain, "summer", name=name)).all()
        assert (town.town.maps[name].blocked == tile_map.blocked).all()


def test_no_season_changes_an_outline(town):
    assert list(town.town.seasons) == list(SEASONS)
    for season in SEASONS:
        assert (in_season(town, season).atlas[..., 3] == town.atlas[..., 3]).all()


def test_snow_lies_on_grass_and_roofs_and_keeps_their_texture(town):
    lawn, summer = view(town, "winter", LAWN), view(town, "summer", LAWN)
    assert is_snow(lawn).all()
    assert lawn[has(summer, "G")].max(axis=0)[0] < lawn[has(summer, "g")].min(axis=0)[0]
    assert is_snow(view(town, "winter", ROOF)).mean() > 0.8


def test_a_roof_of_one_tile_shows_between_its_courses_and_has_no_seams(town):
    roof = view(town, "winter", ROOF)
    bare = ~is_snow(roof)
    assert (roof[bare] == view(town, "summer", ROOF)[bare]).all()
    assert bare.all(axis=1).sum() == (2 if town.town.tile_size == 8 else 4 * len(roof) // 32)
    assert not bare.all(axis=0).any() and roof[~bare][:, 0].min() > 150


def test_panes_show_the_season(tmp_path):
    outside = {hour: {"swap": {COLOURS["b"]: COLOURS["g"]}} for hour in ("day", "dusk", "night")}
    recipe = valley()
    recipe["tiles"]["pane"] = {
        "kind": "wall",
        "art": drawn(letters(16)["window"]),
        "panes": outside,
    }
    recipe["maps"]["room"] |= {"legend": {":": "sand", "x": "pane"}}
    bundle = build(tmp_path, recipe | {"sun": True})
    forge("build", tmp_path)
    assert forge("check", tmp_path).exit_code == 0
    summer, winter = (view(bundle, season, name="room") for season in ("summer", "winter"))
    glass = has(summer, "g")
    assert winter[glass].min() > 200 and (winter[~glass] == summer[~glass]).all()


def test_a_front_never_changes_and_a_green_roof_is_no_leaf(town):
    for season in SEASONS:
        for variant in ("day", "night"):
            fronts = (view(town, one, FRONT, variant=variant) for one in (season, "summer"))
            assert np.array_equal(*fronts)
    for season in ("spring", "autumn"):
        assert (view(town, season, ROOF) == view(town, "summer", ROOF)).all()


def test_autumn_turns_a_broad_crown_and_not_a_pine(town):
    leaves = has(view(town, "summer", APPLE), "l")
    red, green, blue = channels(view(town, "autumn", APPLE)[leaves])
    assert (red > green).all() and (green > blue).all()
    needles = has(view(town, "summer", PINE), "p")
    assert has(view(town, "autumn", PINE), "p")[needles].all()


def test_spring_brings_blossom_and_winter_takes_the_fruit(town):
    summer = view(town, "summer", APPLE)
    red, green, _ = channels(view(town, "spring", APPLE)[has(summer, "l") | has(summer, "L")])
    assert ((red > 200) & (red > green)).mean() > 0.04
    assert has(summer, "f").any() and not has(view(town, "winter", APPLE), "f").any()


def test_an_olive_crown_turns_like_a_green_one(tmp_path):
    y, x = np.mgrid[:32, :32]
    leaves = np.where((x // 2 + y // 2 * 3) % 5 < 2, "o", "O")
    trunk = np.where((abs(x - 15.5) < 2) & (y > 18), "t", ".")
    tree = np.where((x - 15.5) ** 2 + (y - 12) ** 2 < 130, leaves, trunk)
    town = built(tmp_path, apple={"art": drawn(tree)})
    for season in ("autumn", "winter"):
        assert not has(view(town, season), "o").any() and not has(view(town, season), "O").any()


@pytest.mark.parametrize("name", ["ash", "elm", "lime", "oak", "plane", "rowan"])
def test_every_broad_tree_blossoms(tmp_path, name):
    recipe = valley()
    recipe["tiles"][name] = recipe["tiles"].pop("apple")
    recipe["maps"]["town"]["legend"]["A"] = name
    town = build(tmp_path, recipe)
    red, green, _ = channels(view(town, "spring", APPLE)[has(view(town, "summer", APPLE), "L")])
    assert (red > green).mean() > 0.35


def test_a_post_has_one_cap_and_no_stripe_where_its_cells_meet(town):
    wood = has(view(town, "summer", POST), "t")
    rows = np.flatnonzero((is_snow(view(town, "winter", POST)) & wood).any(axis=1))
    assert rows[0] == np.flatnonzero(wood.any(axis=1))[0]
    assert rows[-1] < town.town.tile_size * 3 // 4


def test_teal_water_is_no_grass_and_its_ice_is_still(town):
    for season in ("spring", "autumn"):
        assert (view(town, season, POND) == view(town, "summer", POND)).all()
    first, second = (tile_in(town, "winter", name) for name in ("pond", "pond/frame-1"))
    red, _, blue = channels(first)
    assert (first == second).all() and (blue > 200).all() and (blue > red + 30).all()


def test_a_room_keeps_the_tiles_that_it_shares_with_the_street(town):
    assert is_snow(tile_in(town, "winter", "crate")).any()
    for season in SEASONS:
        assert (view(town, season, name="room") == view(town, "summer", name="room")).all()


def test_the_band_and_the_suns_twin_are_one_step_down_the_snows_ramp(tmp_path):
    bundle = build(tmp_path, valley() | {"sun": True})
    steps = [bundle.town.ramps[name] for name in ("winter-snow", "winter-snow-bright")]
    below = {high: low for ramp in steps for low, high in pairwise(ramp)}
    lawn = tile_in(bundle, "winter", "lawn")
    shaded = np.array([[list(bytes.fromhex(below[bytes(p[:3]).hex()])) for p in r] for r in lawn])
    banded = tile_in(bundle, "winter", "lawn+band")
    assert (banded[:, :4, :3] == shaded[:, :4]).all() and (banded[:, 4:] == lawn[:, 4:]).all()
    twin = bundle.images[bundle.town.sun.shaded["town-winter.png"]]
    for x, y in (tile.at for tile in bundle.town.tiles if tile.name in ("lawn", "lawn+band")):
        assert (twin[y : y + 16, x : x + 16, :3] == shaded).all()


def test_snow_stays_put_on_a_tree_that_sways(tmp_path):
    still = letters(16)["apple"]
    swayed = np.where(np.arange(32)[:, None] % 8 == 5, np.roll(still, 1, 1), still)
    bundle = built(tmp_path, apple={"art": {"frames": [drawn(still), drawn(swayed)]}})
    for season in SEASONS:
        first, second = (tile_in(bundle, season, f"apple/cell-0-0{n}") for n in ("", "/frame-1"))
        assert (first == second)[(still == swayed)[:16, :16]].all()
        assert not has(second, "l").any()


def test_a_moved_house_repaints_nothing(tmp_path, monkeypatch):
    memo, calls = Memo(), []
    for name in ("paint_motif", "paint_ground"):
        work = getattr(outdoors, name)
        monkeypatch.setattr(outdoors, name, lambda *a, work=work: calls.append(1) or work(*a))
    build_project(save(tmp_path, valley()), memo=memo)
    cold = len(calls)
    moved = build_project(save(tmp_path, valley(house_at=(1, 0))), memo=memo)
    assert len(calls) == cold > 0
    assert moved.files == build_project(tmp_path).files


def bare_map(folder, seasons="true", more=""):
    """A Tiled map with no kinds: a lawn, and above it a road, a tree and a green-roofed house."""
    art = letters(16)
    names = ["lawn", "sand", "roof", "wall"]
    quarters = [art["apple"][y : y + 16, x : x + 16] for y in (0, 16) for x in (0, 16)]
    rows = [[art[name] for name in names], *([*quarters[n : n + 2]] * 2 for n in (0, 2))]
    sheet = as_pixels(np.block(rows))
    sheet[16:, 32:] = 0
    save_png(folder / "town/pack.png", sheet)
    upper = "0,3,3,3,0,0,0, 0,3,3,3,0,5,6, 0,4,4,4,0,9,10, 0,0,0,0,0,0,0, 2,2,2,2,2,2,2"
    layers = "".join(
        f'<layer name="{name}" width="7" height="5"><data encoding="csv">{ids}</data></layer>'
        for name, ids in (("one", ",".join("1" * 35)), ("two", upper))
    )
    size = 'tilewidth="16" tileheight="16"'
    tileset = f'<tileset firstgid="1" name="pack" {size}><image source="pack.png"/></tileset>'
    tmx = f'<map orientation="orthogonal" width="7" height="5" {size}>{tileset}{layers}</map>'
    recipe = f"seasons: {seasons}\nmaps:\n  town:\n    tiled: {{map: town.tmx}}\n{more}"
    write_project(folder, {"town/town.tmx": tmx, "town/town.yaml": recipe})
    return sheet


def test_a_map_with_no_kinds_has_its_seasons_too(tmp_path):
    bare_map(tmp_path)
    bundle = build_project(tmp_path).bundle
    house, front, tree, road = (1, 0, 3, 3), (1, 2, 3, 1), (5, 1, 2, 2), (0, 4, 7, 1)
    assert is_snow(view(bundle, "winter", (1, 0, 3, 2))).mean() > 0.8
    assert has(view(bundle, "winter", front), "c").all()
    assert (view(bundle, "autumn", house) == view(bundle, "summer", house)).all()
    red, green, _ = channels(view(bundle, "autumn", tree)[has(view(bundle, "summer", tree), "l")])
    assert (red > green).all()
    trodden = view(bundle, "winter", road)
    assert not is_snow(trodden).any() and trodden[..., 2].min() > 190


def test_the_check_passes(tmp_path):
    save(tmp_path, valley() | {"sun": True, "lamplight": True})
    forge("build", tmp_path)
    assert forge("check", tmp_path).exit_code == 0


@pytest.mark.parametrize("key", ["g", "l", "w", "s"])
@pytest.mark.parametrize("plan", [("R", "W"), ("RRR", "WWW"), ("RRR", "RRR", "WWW", "WWW")])
def test_a_house_of_one_flat_colour_keeps_its_front(tmp_path, key, plan):
    flat = {"art": drawn(np.full((16, 16), key))}
    recipe = valley(roof=flat, wall=flat) | {"shadows": {"band": 0}}
    recipe["maps"]["town"]["buildings"]["house"]["plan"] = block(*plan)
    bundle, width, rows = build(tmp_path, recipe), len(plan[0]), len(plan) // 2
    roof, front = (0, 0, width, rows), (0, rows, width, rows)
    assert is_snow(view(bundle, "winter", roof)).mean() > 0.6
    for season in SEASONS:
        assert (view(bundle, season, front) == view(bundle, "summer", front)).all()
    assert (view(bundle, "autumn", roof) == view(bundle, "summer", roof)).all()


def test_pale_glass_is_no_greenery():
    glass = ramp("c4e9e4")
    assert (seen_through_glass(Shades(glass)) == glass).all()


def test_puddles_form_on_a_path_and_not_on_steps(tmp_path):
    def has_puddles(name, art):
        recipe = valley(lawn={"art": drawn(art)}, sand={"art": drawn(art)})
        return bool(build(tmp_path / name, recipe).images[WET_FILE][..., 1].any())

    rows = np.mgrid[:16, :16][0]
    assert has_puddles("path", np.where(rows < 0, "t", "s"))
    assert not has_puddles("steps", np.where(rows % 4 == 2, "t", "s"))
