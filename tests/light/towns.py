"""Small towns of plain shapes, whose true sizes the tests know, and the light baked for them."""

import io
import json
import random
from dataclasses import dataclass, field
from unittest import mock

import numpy as np
from PIL import Image

from forge.compiler.light import stage
from forge.project import build_project
from tests.support import forge, read_picture, write_project

RAMPS = {
    "grass": ["102a20", "24452f", "326137", "4a8240"],
    "brick": ["301820", "582830", "804040", "a06050"],
    "slate": ["182038", "283858", "405880", "6080a0"],
}
GRASS, BRICK, SLATE = (tuple(bytes.fromhex(ramp[-1] + "ff")) for ramp in RAMPS.values())
MARKS = {"T": "tree", "B": "crate", "P": "sign", "L": "lamp", "#": "wall", "f": "fence"}


@dataclass
class House:
    x: int
    y: int
    width: int
    roof_rows: int
    wall_rows: int
    fields: dict = field(default_factory=lambda: {"roof": "flat"})
    gabled: bool = False
    front: str = "W"  # the lowest row, repeated; N is a window

    @property
    def plan(self):
        rows = ["R" * self.width] * self.roof_rows + ["W" * self.width] * (self.wall_rows - 1)
        if self.gabled:
            rows[0] = "<" + "R" * (self.width - 2) + ">"
        return "\n".join([*rows, (self.front * self.width)[: self.width]])

    @property
    def cells(self):
        rows = range(self.roof_rows + self.wall_rows)
        return {(self.x + x, self.y + y) for x in range(self.width) for y in rows}


@dataclass
class Town:
    side: int = 8
    size: tuple = (16, 12)
    houses: list = field(default_factory=list)
    marks: dict = field(default_factory=dict)  # by cell
    recipe: dict = field(default_factory=dict)  # more sections
    tiles: dict = field(default_factory=dict)  # more fields, by tile
    map: dict = field(default_factory=dict)

    @property
    def pixels(self):
        return self.size[1] * self.side, self.size[0] * self.side

    def sign_boards(self):
        """The sign is a T: left, right, lowest and highest pixel of its post and its board."""
        side = self.side
        return [(side // 4, side - side // 4, 0, side), (0, side, side, 2 * side)]

    def _art(self):
        side = self.side
        y, x = np.indices((side, side))
        full, tall = y >= 0, np.zeros((2 * side, side), bool)
        sign, post = tall.copy(), tall.copy()
        for left, right, low, high in self.sign_boards():
            sign[2 * side - high : 2 * side - low, left:right] = True
        post[:, side // 2 - 1 : side // 2 + 1] = True
        crown = (2 * x + 1 - side) ** 2 + (2 * y + 1 - side) ** 2 <= side**2
        window = _painted(full, BRICK)
        window[1:-1, 1:-1] = SLATE
        return {
            "lawn": ("ground", _painted(full, GRASS)),
            "pond": ("water", _painted(full, SLATE)),
            "roof": ("roof", _painted(full, SLATE)),
            "west": ("roof", _painted(x + y >= side - 1, SLATE)),
            "east": ("roof", _painted(y >= x, SLATE)),
            "wall": ("wall", _painted(full, BRICK)),
            "window": ("window", window),
            "tree": ("prop", _painted(np.vstack((crown, post[side:])), GRASS)),
            "crate": ("prop", _painted((x > 0) & (y > 0), BRICK)),
            "sign": ("prop", _painted(sign, BRICK)),
            "lamp": ("prop", _painted(post, SLATE)),
            "fence": ("prop", _painted((y >= side // 2) | (x < 2), BRICK)),
        }

    def files(self):
        side, art = self.side, self._art()
        tiles = {name: {"kind": kind, "art": _text(pixels)} for name, (kind, pixels) in art.items()}
        tiles["window"]["lit"] = {"swap": {"slate/3": "ffe090"}}
        tiles["window"]["panes"] = {
            hour: {"swap": {"slate/3": "a0d0f0"}} for hour in ("day", "dusk", "night")
        }
        tiles["sign"]["shape"] = "thin"
        rail = tiles["fence"].pop("art")
        tiles["fence"]["edges"] = {"sides": dict.fromkeys(("none", "e", "ew", "w", "ns"), rail)}
        tiles["lamp"] |= {"anchors": {"lamp": [side // 2, 1]}, "pool": {"size": [9 * side] * 2}}
        for name, fields in self.tiles.items():
            tiles[name] |= fields
        width, height = self.size
        grid = ["".join(self.marks.get((x, y), ".") for x in range(width)) for y in range(height)]
        buildings = {
            f"house-{one.x}-{one.y}": {"style": "plain", "at": [one.x, one.y], "plan": one.plan}
            | one.fields
            for one in self.houses
        }
        legend = {"R": "roof", "<": "west", ">": "east", "W": "wall", "N": "window"}
        town = {"ground": "lawn", "legend": {".": "lawn", "~": "pond"} | MARKS}
        town |= {"grid": "\n".join(grid), "buildings": buildings} | self.map
        recipe = {
            "tile_size": side,
            "ramps": RAMPS,
            "shadows": {"band": 0, "wall_foot": 0, "eave": 0},
            "air": {"clouds": {"phases": []}},
            "tiles": tiles,
            "styles": {"plain": {"legend": legend}},
            "maps": {"town": town},
        }
        return {"recipes/town.yaml": json.dumps(recipe | self.recipe, indent=1)}

    def build(self, folder, memo=None):
        return Baked(write_project(folder, self.files()), memo)


def _painted(mask, colour):
    return (mask[..., None] * colour).astype(np.uint8)


def _text(pixels):
    key = {"g": GRASS, "b": BRICK, "s": SLATE}
    letters = {colour: letter for letter, colour in key.items()}
    rows = ("".join(letters.get(tuple(pixel), ".") for pixel in row) for row in pixels.tolist())
    return {"key": {"g": "grass/3", "b": "brick/3", "s": "slate/3"}, "pixels": "\n".join(rows)}


def random_town(seed, marks="TBPL#f", boxes_only=False, size=(16, 12), houses=4):
    """No two pictures share a cell, but for the runs of walls and fences."""
    dice = random.Random(seed)
    town, taken = Town(dice.choice([6, 8, 11, 16]), size), set()

    def spot(width, height):
        return dice.randrange(size[0] - width + 1), dice.randrange(size[1] - height + 1)

    for _ in range(houses):
        width, roof, wall = dice.randint(2, 4), dice.randint(1, 3), dice.randint(1, 3)
        house = House(*spot(width, roof + wall), width, roof, wall)
        if not boxes_only:
            house.fields = dice.choice([{}, {"roof": "pitched"}, {"height": dice.randint(3, 60)}])
            house.gabled = dice.random() < 0.5
        if not house.cells & taken:
            taken |= house.cells
            town.houses.append(house)
    for mark in marks * houses:
        x, y = spot(3, 3)
        run = dice.choice([[(n, 1) for n in range(3)], [(1, n) for n in range(3)]])
        cells = {(x + a, y + b) for a, b in (run if mark in "#f" else [(1, 1)])}
        if not (pictured := cells | {(x, y - 1) for x, y in cells}) & taken:
            taken |= pictured
            town.marks |= dict.fromkeys(cells, mark)
    return town


class Baked:
    def __init__(self, folder, memo=None):
        with mock.patch.object(stage, "body_records", wraps=stage.body_records) as spy:
            self.build = build_project(folder, memo=memo)
        self.folder, self.bundle = folder, self.build.bundle
        self.map = next(iter(self.bundle.town.maps.values()))
        self.standing = spy.call_args and spy.call_args.args[0]

    def _spread(self, name, grid):
        image, side = self.bundle.images[name], self.bundle.town.tile_size
        y, x = np.indices(np.multiply(grid.shape, side))
        down, across = np.divmod(grid[y // side, x // side], image.shape[1] // side)
        return image[down * side + y % side, across * side + x % side]

    def shadow(self, phase="day"):
        return self._spread("sun.png", self.map.sun[phase])[..., 3] != 0

    def lamplight(self):
        """Each pixel's strongest channel."""
        return self._spread("lamplight.png", self.map.lamplight["evening"])[..., :3].max(axis=2)

    def render(self, *options):
        picture = self.folder / "picture.png"
        still = ["--walker", "none", "--reduce-motion"] * ("--plain" not in options)
        result = forge("render", self.folder, "-o", picture, *still, *options)
        assert result.exit_code == 0, result.output
        return read_picture(picture)


def png(pixels):
    Image.fromarray(pixels).save(file := io.BytesIO(), "png")
    return file.getvalue()
