"""No art may stop a build, however little it looks like a town."""

import random

import numpy as np
import pytest

from forge.project import build_project
from tests.seasons.valley import COLOURS, SEASONS, as_pixels, in_season, save_png
from tests.support import write_project

KINDS = ("ground", "water", "decor", "prop", "wall", "window", "door", "roof", "overhead")
NATURES = ("evergreen", "leaves", "grass", "lifeless")


def scribbled(chance, side):
    """Four cells by four of blots, some of them clear, see-through or nearly black."""
    keys = chance.sample([*COLOURS, "."], chance.randint(1, 6)) + ["."] * chance.randint(0, 3)
    letters = np.full((4 * side, 4 * side), keys[-1])
    for _ in range(chance.choice((2, 20, 200))):
        x, y = (chance.randrange(4 * side) for _ in "xy")
        across, down = (chance.choice((1, 2, side, 2 * side)) for _ in "xy")
        letters[y : y + down, x : x + across] = chance.choice(keys)
    pixels = as_pixels(letters)
    pixels[letters == keys[0], 3] //= chance.choice((1, 1, 2))
    pixels[..., :3] //= chance.choice((1, 1, 4))
    return pixels


@pytest.mark.parametrize("seed", range(40))
def test_scribbles_get_seasons_with_their_own_outlines(tmp_path, seed):
    chance = random.Random(seed)
    side = chance.choice((4, 5, 8, 16, 24))
    save_png(tmp_path / "town/pack.png", scribbled(chance, side))
    layers = ""
    for name in "abc":
        ids = np.array([chance.choice((0, chance.randint(0, 16))) for _ in range(64)]).reshape(8, 8)
        ids[:3, :3] = np.arange(1, 17).reshape(4, 4)[:3, :3] * chance.randint(0, 1)
        data = f'<data encoding="csv">{",".join(map(str, ids.ravel()))}</data>'
        layers += f'<layer name="{name}" width="8" height="8">{data}</layer>'
    size = f'tilewidth="{side}" tileheight="{side}"'
    tileset = f'<tileset firstgid="1" name="pack" {size}><image source="pack.png"/></tileset>'
    tmx = f'<map orientation="orthogonal" width="8" height="8" {size}>{tileset}{layers}</map>'
    said = [f"kind: {kind}" for kind in KINDS] + [f"seasons: {nature}" for nature in NATURES]
    numbers = chance.sample(range(16), chance.choice((0, 4, 16)))
    entries = ", ".join(f"{n}: {{{chance.choice(said)}}}" for n in numbers)
    recipe = "seasons: true\nmaps: {town: {tiled: {map: town.tmx}}}\n"
    recipe += f"tilesets: {{pack: {{{entries}}}}}\n"
    write_project(tmp_path, {"town/town.tmx": tmx, "town/town.yaml": recipe})

    bundle = build_project(tmp_path).bundle
    for season in SEASONS:
        assert (in_season(bundle, season).atlas[..., 3] == bundle.atlas[..., 3]).all()
