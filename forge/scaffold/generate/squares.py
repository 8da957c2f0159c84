"""The squares that towns and villages grow round. A highway runs through each."""

from itertools import product

import numpy as np
from msgspec import Struct

from forge.raster.arrays import Mask
from forge.scaffold.generate.dice import Dice
from forge.scaffold.generate.land import Box, Land
from forge.scaffold.generate.patterns import Pattern, patterns
from forge.scaffold.generate.roads import Road
from forge.scaffold.generate.sites import build_site
from forge.scaffold.generate.waters import Line

_LAG = 10  # rows by which a highway may miss the line that it aims for
_SPACING = 190  # along one highway
_NAME_STARTS = (
    "alder ash birch bram clover elder fern hazel heron lark marl otter rush sedge teasel wren"
)
_NAME_ENDS = "bourne by combe cote den field gate holt hurst ley mead stead thorpe wick"


class Square(Struct):
    highway: int
    x: int  # its middle
    y: int  # the highway's top row
    site: Pattern
    is_town: bool
    pull: int  # how far it spreads, in per cent

    @property
    def surroundings(self) -> Box:
        reach, height = self.site.width // 2 + 2, self.site.height + _LAG
        return Box(self.x - reach, self.y - height, 2 * reach + 1, height + _LAG)


def site_squares(land: Land, highways: list[Line], dice: Dice) -> list[Square]:
    """The first is the chief town's, near the middle of the map."""
    chief = (len(highways) - 1) // 2
    wishes = [(chief, land.width // 2)]
    for number in range(len(highways)):
        offset = (land.width // 2 + (number - chief) * _SPACING // 2) % _SPACING
        for x in range(offset, land.width, _SPACING):
            if (number, x) != wishes[0]:
                wishes.append((number, x + dice.between(-30, 30)))
    squares: list[Square] = []
    for number, wish in wishes:
        is_town = not squares or dice.percent(65)
        pattern = dice.pick(patterns().squares if is_town else patterns().greens)
        pull = dice.between(90, 125) if is_town else dice.between(55, 80)
        leeway = 30 if squares else land.width
        for x in sorted(range(wish - leeway, wish + leeway), key=lambda x: abs(x - wish)):
            if 0 <= x < land.width:
                square = Square(number, x, int(highways[number][x]), pattern, is_town, pull)
                room = square.surroundings
                if 2 <= room.x <= land.width - room.width - 2 and not land.water[room.cells].any():
                    squares.append(square)
                    break
    return squares


def reserved_for(squares: list[Square], land: Land) -> Mask:
    reserved = np.zeros(land.shape, np.bool_)
    for square in squares:
        reserved[square.surroundings.cells] = True
    return reserved


def build_squares(land: Land, squares: list[Square], highways: list[Road], dice: Dice) -> None:
    names = ["".join(parts) for parts in product(_NAME_STARTS.split(), _NAME_ENDS.split())]
    unused: list[str] = []
    for number, square in enumerate(squares):
        highway = highways[square.highway]
        square.y = highway.side(square.x)
        left = square.x - square.site.width // 2
        box = build_site(land, square.site, highway, left, dice, with_rooms=number == 0)
        unused = unused or names.copy()
        name, lap = unused.pop(dice.below(len(unused))), number // len(names)
        land.places[f"{name}-{lap + 1}" if lap else name] = box
