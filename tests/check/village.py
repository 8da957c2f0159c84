"""A small project that passes every rule, and the means to damage it."""

import json
import textwrap

import numpy as np
from PIL import Image

from tests.support import forge, read_picture, write_project


def drawing(outer, inner):
    """An 8x8 tile: a 4x4 square of one colour in a frame of another."""
    rows = ["aaaaaaaa"] * 2 + ["aabbbbaa"] * 4 + ["aaaaaaaa"] * 2
    key = f"{{a: {outer}, b: {inner}}}" if outer else f"{{b: {inner}}}"
    pixels = "\\n".join(rows if outer else [row.replace("a", ".") for row in rows])
    return f'{{key: {key}, pixels: "{pixels}"}}'


KIT = f"""\
tile_size: 8
shadows: {{band: 3, wall_foot: 3, eave: 3}}
ramps:
  grass: ["102a20", "24452f", "326137", "4a8240"]
  sand: ["40302a", "66503a", "8a7050", "a08a60"]
  brick: ["301820", "582830", "804040", "a06050"]
  glass: ["182038", "283858", "405880"]
tiles:
  lawn: {{kind: ground, art: {drawing("grass/2", "grass/3")}}}
  path: {{kind: ground, art: {drawing("sand/2", "sand/3")}}}
  flowers: {{kind: decor, art: {drawing(None, "brick/3")}}}
  bush: {{kind: prop, art: {drawing(None, "grass/1")}}}
  pond:
    kind: water
    art: {{frames: [{drawing("glass/1", "glass/2")}, {drawing("glass/2", "glass/1")}]}}
  lamp:
    kind: prop
    art: {drawing(None, "glass/2")}
    lit: {{swap: {{glass/2: fff0b0}}}}
    anchors: {{lamp: [4, 4]}}
    pool: {{size: [24, 24]}}
  wall: {{kind: wall, art: {drawing("brick/2", "brick/3")}}}
  roof: {{kind: roof, art: {drawing("brick/1", "brick/2")}}}
  slope: {{like: roof, band: false}}
  stack: {{like: roof, anchors: {{chimney: [4, 0]}}}}
  door: {{kind: door, art: {drawing("brick/2", "sand/1")}}}
  window:
    kind: window
    art: {drawing("brick/2", "glass/1")}
    lit: {{swap: {{glass/1: ffe090}}}}
  room-window:
    kind: window
    art: {drawing("brick/2", "glass/1")}
    panes:
      day: {{swap: {{glass/1: a0d0f0}}}}
      dusk: {{swap: {{glass/1: e08040}}}}
      night: {{swap: {{glass/1: glass/0}}}}
styles:
  cottage:
    legend: {{R: roof, S: slope, C: stack, W: wall, N: window, D: door}}
"""

# Bands lie at (4, 2), (4, 3) and (4, 4) beside the inn, and at (11, 3) beside the shed.
TOWN = """\
maps:
  town:
    ground: lawn
    arrival: [6, 6]
    legend: {".": lawn, ":": path, "*": flowers, B: bush, "~": pond, L: lamp, "#": wall}
    grid: |
      ..............
      ..............
      ..............
      ..............
      ....:......B..
      ..:::.........
      ..::::::::::..
      .###......L...
      ..~.....*.....
      ..............
    buildings:
      inn:
        style: cottage
        at: [1, 2]
        plan: |
          RCR
          WWW
          NDW
        to: parlour
      shed:
        style: cottage
        at: [8, 2]
        plan: |
          RRS
          RRR
          WDW
    expect:
      shadow_cells: 4
      shadow_pixels: 96
      shadow_cells_on: {lawn: 3, path: 1}
      rows_ending_at: {prop: 1}
      buildings: 2
      building_rows: 6
      lit_cells: 2
      building_lit_cells: 1
      pools: 2
      lamps: 1
      chimneys: 1
      doors: 1
  parlour:
    outdoors: false
    ground: path
    arrival: [2, 2]
    legend: {".": path, "#": wall, N: room-window, D: door}
    grid: |
      ##N##
      #...#
      #...#
      ##D##
"""

# The inn's window goes out at bedtime, the lamp is a fire, and the glade is always at night.
LIGHT = """\
sun: true
lamplight: {dark_windows: 0, dark_after_bedtime: 1}
maps: {glade: {light: night, legend: {".": path}, grid: ".."}}
"""


def findings(*arguments):
    """What `forge check` finds, as its JSON. The exit code must agree with it."""
    result = forge("check", *arguments, "--format", "json")
    found = json.loads(result.stdout)
    assert result.exit_code == any(entry["severity"] == "error" for entry in found)
    return found


def rules(found):
    return {entry["rule"] for entry in found}


def only(found, rule):
    (entry,) = [entry for entry in found if entry["rule"] == rule]
    return entry


class Project:
    def __init__(self, folder):
        self.folder = write_project(folder, {"recipes/kit.yaml": KIT, "town/town.yaml": TOWN})
        self.out = folder / "out"

    def edit(self, old, new):
        (file,) = [f for f in self.folder.glob("*/*.yaml") if old in f.read_text("utf-8")]
        text = file.read_text("utf-8")
        file.write_text(text.replace(old, new, 1), "utf-8", newline="\n")
        return self

    def add(self, recipe):
        return self.write("recipes/more.yaml", textwrap.dedent(recipe))

    def write(self, name, content):
        write_project(self.folder, {name: content})
        return self

    def lit(self):
        self.edit("[24, 24]}", "[24, 24], flicker: true}")
        return self.write("recipes/light.yaml", LIGHT)

    def unpinned(self):
        return self.edit(TOWN[TOWN.index("    expect:") : TOWN.index("  parlour:")], "")

    def draw(self, mark, *cells):
        """Changes cells of the town's grid."""
        file = self.folder / "town" / "town.yaml"
        lines = file.read_text("utf-8").split("\n")
        top = lines.index("    grid: |") + 1
        for x, y in cells:
            lines[top + y] = lines[top + y][: 6 + x] + mark + lines[top + y][7 + x :]
        file.write_text("\n".join(lines), "utf-8", newline="\n")
        return self

    def build(self):
        result = forge("build", self.folder)
        assert result.exit_code == 0, result.output
        return self

    def check(self, *options):
        return findings(self.build().folder, *options)

    def text_at(self, entry):
        """The recipe's text from a finding's position to the end of that line."""
        lines = (self.folder / entry["file"]).read_text("utf-8").split("\n")
        return lines[entry["line"] - 1][entry["column"] - 1 :]


class Damage:
    """A built bundle, open for editing."""

    def __init__(self, folder):
        self.folder = folder
        self.town = json.loads((folder / "town.json").read_bytes())
        self.map = self.town["maps"]["town"]
        self.images = {}

    def id(self, name):
        return [tile["name"] for tile in self.town["tiles"]].index(name)

    def tile(self, name):
        return self.town["tiles"][self.id(name)]

    def image(self, name="town.png"):
        if name not in self.images:
            self.images[name] = read_picture(self.folder / name)
        return self.images[name]

    def pixels(self, name):
        x, y = self.tile(name)["at"]
        side = self.town["tile_size"]
        return self.image()[y : y + side, x : x + side]

    def sprite(self, name):
        sprite = self.town["sprites"][name]
        x, y, width, height = sprite["frames"][0]
        return self.image(sprite["image"])[y : y + height, x : x + width]

    def light_tile(self, grid, cell, image):
        """Gives a cell a light tile of its own, the image's last, and returns its pixels."""
        side = self.town["tile_size"]
        pixels = self.images[image] = np.pad(self.image(image), ((0, side), (0, 0), (0, 0)))
        tiles = pixels.reshape(-1, side, pixels.shape[1] // side, side, 4).swapaxes(1, 2)
        x, y = cell
        tiles[-1, -1] = tiles[divmod(grid[y][x], tiles.shape[1])]
        grid[y][x] = tiles.shape[0] * tiles.shape[1] - 1
        return tiles[-1, -1]

    def swap(self, cell, old, new):
        x, y = cell
        (rows,) = [one["rows"] for one in self.map["layers"] if one["rows"][y][x] == self.id(old)]
        rows[y][x] = self.id(new)

    def save(self):
        (self.folder / "town.json").write_text(json.dumps(self.town), "utf-8")
        for name, pixels in self.images.items():
            Image.fromarray(pixels).save(self.folder / name)
        return self.folder

    def check(self):
        return findings("--bundle", self.save())
