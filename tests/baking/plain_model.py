"""Random towns, and what they must look like, worked out one pixel at a time from the rules."""

import random

import numpy as np
from PIL import Image

UPRIGHT = ("wall", "window", "door")
KINDS = ("ground", "ground", "water", "decor", "prop", "wall", "window", "door", "roof")
LETTERS = "abcdefghijklmnopqrstuvwxyz"


class RandomTown:
    def __init__(self, seed):
        self.rng = rng = random.Random(seed)
        self.side = rng.choice([8, 8, 8, 16, 24])
        self.widths = {"band": self.side // 4, "wall_foot": self.side // 4}
        self.widths["eave"] = self.side * 3 // 16
        self.stated = {
            name: rng.randint(1, self.side) for name in self.widths if rng.random() < 0.2
        }
        self.widths |= self.stated
        colours = [tuple(c.to_bytes(3)) for c in rng.sample(range(2**24), 11)]
        # The second ramp starts on a colour of the first; the last two colours are on none.
        self.ramps = {"one": colours[:5], "two": [colours[2], *colours[5:9]]}
        self.key = {LETTERS[n]: (*colour, 255) for n, colour in enumerate(colours)}
        self.key |= {"x": (*colours[3], 128), "y": (*colours[10], 77)}
        self.tiles = {f"{kind}{n}": self._tile(kind) for n, kind in enumerate(KINDS)}
        self.legend = {LETTERS[n]: self._stack() for n in range(8)} | {"g": ["ground1"]}
        self.style = {LETTERS[n].upper(): self._stack() for n in range(3)}
        self.style |= {"R": ["roof8"], "W": ["wall5"], "N": ["wall5", "window6"]}
        self.width, self.height = rng.randint(1, 11), rng.randint(1, 9)
        self.grid = self._block(self.width, self.height, "".join(self.legend) + "g" * 8)
        self.buildings, self.owner = {}, {}
        for n in range(rng.randint(0, 30)):
            self._try_building(f"house{n}")

    def _block(self, width, height, letters):
        return ["".join(self.rng.choices(letters, k=width)) for _ in range(height)]

    def _art(self, solid):
        return self._block(self.side, self.side, "abcdefghijk" + ("" if solid else "xy......"))

    def _tile(self, kind):
        tile = {"kind": kind, "art": self._art(kind in ("ground", "water"))}
        tile["band"] = self.rng.random() > 0.15
        if self.rng.random() < 0.3:
            tile["lit"] = {"dusk": self._art(False), "night": self._art(False)}
        return tile

    def _stack(self):
        return self.rng.choices(list(self.tiles), k=self.rng.choice([1, 1, 2, 3]))

    def _try_building(self, name):
        rng = self.rng
        plan = self._block(rng.randint(1, 4), rng.randint(1, 4), "".join(self.style) + "RRR...")
        left, top = rng.randrange(self.width), rng.randrange(self.height)
        cells = {
            (left + x, top + y): letter
            for y, row in enumerate(plan)
            for x, letter in enumerate(row)
            if letter != "."
        }
        if cells and all(
            self._on_map(*cell) and cell not in self.owner and self.kind(*cell) != "prop"
            for cell in cells
        ):
            self.buildings[name] = {"at": [left, top], "plan": plan, "band": rng.random() > 0.1}
            self.owner |= {cell: (name, letter) for cell, letter in cells.items()}

    def recipe(self):
        def art(rows):
            return {"key": "all", "pixels": "\n".join(rows) + "\n"}

        def tile(spec):
            lit = {"lit": {k: art(v) for k, v in spec["lit"].items()}} if "lit" in spec else {}
            return spec | {"art": art(spec["art"])} | lit

        buildings = {
            name: spec | {"style": "style", "plan": "\n".join(spec["plan"]) + "\n"}
            for name, spec in self.buildings.items()
        }
        town = {"legend": self.legend, "grid": "\n".join(self.grid) + "\n", "ground": "ground0"}
        return {
            "tile_size": self.side,
            "shadows": self.stated,
            "ramps": {name: [bytes(c).hex() for c in ramp] for name, ramp in self.ramps.items()},
            "keys": {"all": {letter: bytes(colour).hex() for letter, colour in self.key.items()}},
            "tiles": {name: tile(spec) for name, spec in self.tiles.items()},
            "styles": {"style": {"legend": self.style}},
            "maps": {"town": town | {"buildings": buildings}},
        }

    def _on_map(self, x, y):
        return 0 <= x < self.width and 0 <= y < self.height

    def grid_stack(self, x, y):
        stack = self.legend[self.grid[y][x]]
        return stack if self.tiles[stack[0]]["kind"] in ("ground", "water") else ["ground0", *stack]

    def parts(self, x, y):
        return self.style[self.owner[x, y][1]] if (x, y) in self.owner else []

    def kind(self, x, y):
        kind = None
        for name in self.grid_stack(x, y) + self.parts(x, y):
            if self.tiles[name]["kind"] != "decor" or kind == "ground":
                kind = self.tiles[name]["kind"]
        return kind

    def band(self):
        """{cell: building}"""
        band = {}
        for name, building in self.buildings.items():
            for y in range(self.height):
                row = [x for x in range(self.width) if self.owner.get((x, y), [None])[0] == name]
                if not row or not building["band"]:
                    continue
                east = (max(row) + 1, y)
                casts = all(self.tiles[part]["band"] for part in self.parts(max(row), y))
                free = self._on_map(*east) and east not in self.owner
                if casts and free and self.kind(*east) == "ground":
                    band[east] = name
        return band

    def has_foot(self, x, y):
        free = y > 0 and (x, y) not in self.owner and (x, y - 1) not in self.owner
        return free and self.kind(x, y - 1) in UPRIGHT and self.kind(x, y) not in UPRIGHT

    def has_eave(self, x, y):
        here, above = self.owner.get((x, y)), self.owner.get((x, y - 1))
        together = here and above and here[0] == above[0]
        return together and self.kind(x, y - 1) == "roof" and self.kind(x, y) != "roof"

    def shade(self, colour):
        rgb, alpha = colour[:3], colour[3]
        for ramp in self.ramps.values():
            if rgb in ramp[1:]:
                return (*ramp[ramp.index(rgb) - 1], alpha)
        if any(rgb in ramp for ramp in self.ramps.values()):
            return colour
        return (*((c * m + 127) // 255 for c, m in zip(rgb, b"\xbf\xc7\xe0", strict=True)), alpha)

    def picture(self, variant):
        side, band = self.side, self.band()
        picture = Image.new("RGBA", (self.width * side, self.height * side))
        for y in range(self.height):
            for x in range(self.width):
                columns = self.widths["band"] if (x, y) in band else 0
                foot = self.widths["wall_foot"] if self.has_foot(x, y) else 0
                eave = self.widths["eave"] if self.has_eave(x, y) else 0
                stack = [(name, foot) for name in self.grid_stack(x, y)]
                for name, rows in stack + [(name, eave) for name in self.parts(x, y)]:
                    for image in self._images(self.tiles[name], rows, columns, variant):
                        picture.alpha_composite(image, (x * side, y * side))
        return np.array(picture)

    def _images(self, tile, rows, columns, variant):
        art, overlay = (Image.new("RGBA", (self.side, self.side)) for _ in range(2))
        lit = tile.get("lit", {}).get(variant, tile["art"])
        for y in range(self.side):
            for x in range(self.side):
                if colour := self.key.get(tile["art"][y][x]):
                    art.putpixel((x, y), self.shade(colour) if y < rows or x < columns else colour)
                if lit[y][x] not in (".", tile["art"][y][x]):
                    overlay.putpixel((x, y), self.key[lit[y][x]])
        return art, overlay
