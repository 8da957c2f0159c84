"""The yard with light tiles laid by hand, so that showing light is tested apart from baking it."""

from functools import cache

import numpy as np
from msgspec.structs import replace

from forge.bundle.baked_light import Flicker, Lamplight, Sun, SunPhase
from forge.bundle.model import Bundle
from forge.bundle.sky import Phase
from tests.sky.yard import yard

VEILED = "light: {phases: {night: {veil: {colour: 78aaeb, alpha: 0.3}}}}\nweather: hourly"
WHOLE, WEST_HALF = 1, 2  # the sun's tiles
FLAME, EMBER = 1, 2  # the lamps'
FLAME_RGB, EMBER_RGB = (255, 204, 102), (102, 51, 0)
DUSK_SHADE, PATCH, BRIGHTNESS, CAVE_TINT = (0.6, 0.6, 0.8), (2.0, 1.5, 1.0), 1.25, (0.2, 0.2, 0.4)
# Cells of the town. A sun's cell is in shadow in that phase alone.
NOON_CELL, DUSK_CELL, HALF_CELL = (10, 10), (11, 10), (12, 10)
LAMP_CELL, EVENING_CELL, FIRE_CELL = (10, 12), (11, 12), (12, 12)
WINDOW_CELL, LANTERN_CELL = (3, 5), (7, 9)  # the window goes out at bedtime, which is 23:30
ROOM_CELL = (1, 1)  # in the room's patch of sun, and under the cave's lamp


def _light_image(*tiles):
    """Two tiles wide, so that the last lies in a second row."""
    image = np.zeros((32, 32, 4), np.uint8)
    for number, (colour, width) in enumerate(tiles, 1):
        y, x = number // 2 * 16, number % 2 * 16
        image[y : y + 16, x : x + width] = (*colour, 255)
    return image


def _grid(tile_map, tiles):
    rows = np.zeros(tile_map.size[::-1], np.int32)
    for (x, y), tile in tiles.items():
        rows[y, x] = tile
    return rows


def _maps(town):
    street, room = town.maps["town"], town.maps["room"]
    lamps = dict.fromkeys((LAMP_CELL, FIRE_CELL, WINDOW_CELL), FLAME)
    street = replace(
        street,
        sun={
            "morning": _grid(street, {HALF_CELL: WHOLE}),
            "day": _grid(street, {NOON_CELL: WHOLE, HALF_CELL: WEST_HALF}),
            "dusk": _grid(street, dict.fromkeys((DUSK_CELL, WINDOW_CELL, FIRE_CELL), WHOLE)),
        },
        lamplight={
            "evening": _grid(street, lamps | {EVENING_CELL: EMBER}),
            "night": _grid(street, lamps),
        },
        flicker=[Flicker(FIRE_CELL, EMBER, EMBER)],
        lit=[replace(c, goes_out="bedtime") if c.at == WINDOW_CELL else c for c in street.lit],
    )
    room = replace(room, sun={"day": _grid(room, {ROOM_CELL: WHOLE})})
    cave = replace(
        room,
        light=Phase("cave", 0, CAVE_TINT, "night", True, None),
        lamplight={"evening": _grid(room, {ROOM_CELL: FLAME}), "night": _grid(room, {})},
    )
    return {"town": street, "room": room, "cave": cave}


@cache
def lit_yard(settings=""):
    """The twin atlas has every level halved."""
    plain = yard(settings)
    shades = {"morning": (0.8, 0.8, 0.9), "day": (1.0, 1.0, 1.0), "dusk": DUSK_SHADE}
    sun = Sun(
        "sun.png",
        {plain.town.atlas.image: "shaded.png"},
        {name: SunPhase((0.5, 0.25), shade, PATCH) for name, shade in shades.items()},
        {"clear": 1.0, "overcast": 0.5, "rain": 0.0},
    )
    lamplight = Lamplight("lamplight.png", BRIGHTNESS, 23 * 60 + 30)
    images = {
        "sun.png": _light_image(((0, 0, 0), 16), ((0, 0, 0), 8)),
        "lamplight.png": _light_image((FLAME_RGB, 16), (EMBER_RGB, 16)),
        "shaded.png": plain.atlas // np.array([2, 2, 2, 1], np.uint8),
    }
    town = replace(plain.town, sun=sun, lamplight=lamplight, maps=_maps(plain.town))
    return Bundle(town, plain.images | images)
