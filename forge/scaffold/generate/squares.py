"""The squares that towns and villages grow round. A highway runs through each."""

from itertools import product

import numpy as np
from msgspec import Struct

from forge.scaffold.generate.dice import Dice
from forge.scaffold.generate.land import Box, Building, Land
from forge.scaffold.generate.patterns import SquarePattern, patterns, plans
from forge.scaffold.generate.roads import Road
from forge.scaffold.generate.waters import Line

_SPACING = 190  # along one highway
_NAME_STARTS = (
    "alder ash birch bram clover elder fern hazel heron lark marl otter rush sedge teasel wren"
)
_NAME_ENDS = "bourne by combe cote den field gate holt hurst ley mead stead thorpe wick"


class Square(Struct):
    highway: int
    x: int  # its middle
    y: int  # the highway's top row
    pattern: SquarePattern
    pull: int  # how far its town spreads, in per cent

    @property
    def surroundings(self) -> Box:
        reach = self.pattern.width // 2 + 2
        return Box(self.x - reach, self.y - 18, 2 * reach + 1, 27)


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
        is_town = not squares or dice.percent(55)
        pattern = dice.pick(patterns().squares if is_town else patterns().greens)
        pull = dice.between(100, 140) if is_town else dice.between(55, 80)
        leeway = 30 if squares else land.width
        for x in sorted(range(wish - leeway, wish + leeway), key=lambda x: abs(x - wish)):
            if 0 <= x < land.width:
                square = Square(number, x, int(highways[number][x]), pattern, pull)
                site = square.surroundings
                if 2 <= site.x <= land.width - site.width - 2 and not land.water[site.cells].any():
                    squares.append(square)
                    break
    return squares


def build_squares(land: Land, squares: list[Square], highways: list[Road], dice: Dice) -> None:
    names = ["".join(parts) for parts in product(_NAME_STARTS.split(), _NAME_ENDS.split())]
    unused: list[str] = []
    for number, square in enumerate(squares):
        pattern = square.pattern
        square.y = highways[square.highway].side(square.x)
        left, top = square.x - pattern.width // 2, square.y - pattern.highway
        rows = pattern.rows
        land.draw(left, top, rows)
        box = Box(left, top, pattern.width, len(rows))
        land.roads[box.cells] |= np.isin(land.grid[box.cells], list(b":="))
        for planned in pattern.buildings:
            x, y = left + planned.at[0], top + planned.at[1]
            plan = plans()[planned.plan]
            cells = Box(x, y, plan.width, plan.height).cells
            land.built[cells] = land.taken[cells] = True
            room = None if number else planned.room
            style = dice.pick(planned.styles)
            land.buildings.append(Building(planned.name, style, planned.plan, (x, y), room))
        unused = unused or names.copy()
        name, lap = unused.pop(dice.below(len(unused))), number // len(names)
        land.places[f"{name}-{lap + 1}" if lap else name] = box
