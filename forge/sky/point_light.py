"""The light at one pixel of a map, for whatever stands there."""

import math

from msgspec import Struct

from forge.bundle.model import Bundle, Map
from forge.bundle.sky import Rgb
from forge.sky.colour import mix
from forge.sky.map_light import Lamps, MapLight, map_light_at
from forge.sky.moment import Sky


class PointLight(Struct, frozen=True):
    walker: Rgb  # what to multiply a sprite by; lamplight can take it above 1
    sun: float  # the share in the sun's shadow or, in a room, in a patch of sun
    lamp: float  # how much of the light is lamplight


def light_at_point(
    bundle: Bundle, map_name: str, sky: Sky, x: float, y: float, reduce_motion: bool = False
) -> PointLight:
    """`x` and `y` are in pixels of the map. Beyond its edge there is no shadow and no lamp."""
    bundle = bundle.in_season(sky.light.season.name)
    light = map_light_at(bundle.town, map_name, sky, reduce_motion)
    return point_light(bundle, bundle.town.maps[map_name], light, math.floor(x), math.floor(y))


def point_light(bundle: Bundle, tile_map: Map, light: MapLight, x: int, y: int) -> PointLight:
    town, side = bundle.town, bundle.town.tile_size
    column, row = x // side, y // side
    walker, share, lamp = list(light.walker), 0.0, 0.0
    if not (0 <= column < tile_map.size[0] and 0 <= row < tile_map.size[1]):
        return PointLight(light.walker, share, lamp)
    # Behind a building the light tiles hold its roof's light, so take the ground's beyond it.
    roofs = [layer.rows for layer in tile_map.layers if layer.parts and layer.role == "overhead"]
    while row and any(rows[row, column] for rows in roofs):
        row -= 1
        y = row * side

    def pixel(image_name: str, tile: int) -> list[float]:
        image = bundle.images[image_name]
        down, across = divmod(tile, image.shape[1] // side)
        levels = image[down * side + y % side, across * side + x % side].tolist()
        return [level / 255 if levels[3] else 0.0 for level in levels]

    if town.sun and light.sun:
        for phase, weight in light.sun.shares.items():
            if pixel(town.sun.image, int(tile_map.sun[phase][row, column]))[3]:
                share += weight
        walker = [mix(walker[i], light.sun.walker[i], share) for i in range(3)]
    if town.lamplight and (lamps := light.lamps):
        colour = pixel(town.lamplight.image, _lamp_tile(tile_map, lamps, column, row))[:3]
        lamp, gain = max(colour) * lamps.strength, lamps.brightness * lamps.strength
        walker = [walker[i] * (1 - lamp) + colour[i] * gain for i in range(3)]
    return PointLight((walker[0], walker[1], walker[2]), share, lamp)


def _lamp_tile(tile_map: Map, lamps: Lamps, column: int, row: int) -> int:
    for cell in tile_map.flicker if lamps.low else ():
        if cell.at == (column, row):
            return int(getattr(cell, lamps.hours))
    return int(tile_map.lamplight[lamps.hours][row, column])
