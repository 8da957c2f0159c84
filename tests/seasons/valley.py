"""A small town for the seasons, drawn at any tile size."""

import numpy as np
from msgspec.structs import replace

from forge.bundle.model import Bundle
from forge.compiler.seasons.colours import SNOW
from forge.preview.plain import draw_plain
from forge.raster.png_write import encode_png
from tests.baking.towns import block, build

COLOURS = {
    "g": "5aa24c", "G": "4a8c48", "s": "c8a872", "w": "3a9a9c", "W": "58b4b0",
    "l": "3f8f3a", "L": "6fb848", "p": "1f5a40", "t": "6a4428", "f": "e8402c",
    "r": "2f8f5a", "R": "27784e", "c": "e8d8b8", "b": "70a8d8", "y": "ffe080",
    "k": "301408", "o": "626200", "O": "ac9200",
}  # fmt: skip
SEASONS = ("spring", "autumn", "winter")


def letters(side):
    """Each drawing, as an array of the keys of COLOURS."""
    y, x = np.mgrid[: 2 * side, : 2 * side] * 16 // side
    cell = np.s_[:side, :side]
    crown = (x - 15.5) ** 2 + (y - 12) ** 2 < 130
    trunk = np.where((abs(x - 15.5) < 2) & (y > 18), "t", ".")
    leaves = np.where((x // 2 + y // 2 * 3) % 5 < 2, "L", "l")
    is_fruit = (x % 8 // 2 == 1) & (y % 8 // 2 == 1) & ((x - 15.5) ** 2 + (y - 12) ** 2 < 70)
    return {
        "lawn": np.where((x * 3 + y * 5) % 17 == 0, "G", "g")[cell],
        "sand": np.full((side, side), "s"),
        "ripple": np.where((x // 4 + y) % 6 == 0, "W", "w")[cell],
        "swell": np.where((x // 4 + y) % 6 == 3, "W", "w")[cell],
        "apple": np.where(crown, np.where(is_fruit, "f", leaves), trunk),
        "pine": np.where((abs(x - 15.5) < y * 0.36 + 1) & (y < 28), "p", trunk),
        "post": np.where((abs(x - 15.5) < 4) & (y > 3), "t", "."),
        "crate": np.where((abs(x - 7.5) < 7) & (y > 3), "t", ".")[cell],
        "roof": np.where(y % 4 == 0, "R", "r")[cell],
        "wall": np.full((side, side), "c"),
        "window": np.where((abs(x - 7.5) < 4) & (abs(y - 7.5) < 4), "b", "c")[cell],
    }


def drawn(array):
    return {"key": COLOURS, "pixels": block(*map("".join, array))}


def as_pixels(array):
    table = {key: [*bytes.fromhex(colour), 255] for key, colour in COLOURS.items()}
    return np.array([[table.get(key, [0] * 4) for key in row] for row in array], np.uint8)


def save_png(file, pixels):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(encode_png(pixels))


def valley(side=16, seasons=True, house_at=(0, 0), **changes):
    """`changes` are fields of its tiles, by their names."""
    art = {name: drawn(array) for name, array in letters(side).items()}
    kinds = dict.fromkeys(("apple", "pine", "post", "crate"), "prop")
    kinds |= {"lawn": "ground", "sand": "ground", "roof": "roof", "wall": "wall"}
    tiles = {name: {"kind": kind, "art": art[name]} for name, kind in kinds.items()}
    tiles["pond"] = {"kind": "water", "art": {"frames": [art["ripple"], art["swell"]]}}
    lit = {"swap": {COLOURS["b"]: COLOURS["y"]}}
    tiles["window"] = {"kind": "window", "art": art["window"], "lit": lit}
    legend = {".": "lawn", ":": "sand", "~": "pond", "A": "apple", "P": "pine"}
    legend |= {"i": "post", "x": "crate"}
    rows = "..........", "..........", ".....x....", "::::::::::", "........~~", "A..P..i.~~"
    house = {"style": "hut", "at": house_at, "plan": block("RRR", "RRR", "WNW")}
    room = {"outdoors": False, "ground": "sand", "legend": legend, "grid": block(":x")}
    return {
        "tile_size": side,
        "seasons": seasons,
        "tiles": {name: tile | changes.get(name, {}) for name, tile in tiles.items()},
        "styles": {"hut": {"legend": {"R": "roof", "W": "wall", "N": "window"}}},
        "maps": {
            "town": {
                "ground": "lawn",
                "legend": legend,
                "grid": block(*rows),
                "buildings": {"house": house},
            },
            "room": room,
        },
    }


def in_season(bundle, season):
    images = bundle.town.seasons.get(season, {})
    swapped = {name: bundle.images[other] for name, other in images.items()}
    return Bundle(replace(bundle.town, seasons={}), bundle.images | swapped)


def view(bundle, season, cells=None, name="town", variant="day"):
    side = bundle.town.tile_size
    area = cells and tuple(number * side for number in cells)
    return draw_plain(in_season(bundle, season), name, variant, area)


def tile_in(bundle, season, name):
    number = next(n for n, tile in enumerate(bundle.town.tiles) if tile.name == name)
    return in_season(bundle, season).tile_pixels(number)


def is_snow(pixels):
    return np.isin(np.ascontiguousarray(pixels).view("<u4")[..., 0], SNOW)


def has(pixels, key):
    return (pixels[..., :3] == list(bytes.fromhex(COLOURS[key]))).all(axis=-1)


def built(folder, *arguments, **changes):
    return build(folder, valley(*arguments, **changes))
