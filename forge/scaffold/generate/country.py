"""Ponds, fields, orchards and gardens, on the land that the towns leave."""

import numpy as np

from forge.bundle.model import Mask
from forge.scaffold.generate.dice import Dice
from forge.scaffold.generate.land import Box, Land, cells_in, grown, near
from forge.scaffold.generate.patterns import Rows, pattern_rows, patterns
from forge.scaffold.generate.waters import dig_pond

_CROPS = ("w", "w", "w", "w", "c", "i", "ci", "cc%ii%", "8%", "p%")
_LEAST_FIELD = 7, 5


def dig_ponds(land: Land, dice: Dice) -> None:
    for x, y in cells_in(~grown(land.taken, 6) & (dice.speckle(land.shape) == 0)):
        width, height = dice.between(9, 20), dice.between(8, 13)
        box = Box(x - width // 2, y - height // 2, width, height)
        if dice.percent(30) and land.is_free(box.grown(1)):
            dig_pond(land, box, dice)


def lay_fields(land: Land, farmland: Mask, dice: Dice) -> None:
    width, height = _LEAST_FIELD
    corners = ~near(land.taken | ~farmland, 1, width, 1, height)
    for x, y in cells_in(corners & (dice.speckle(land.shape) < 128)):
        if land.taken[y, x] or not land.is_free(Box(x, y, width, height).grown(1)):
            continue
        box = _widen(land, Box(x, y, width, height), dice.between(8, 16), dice.between(6, 10))
        make = dice.pick((_crop, _crop, _crop, _crop, _orchard, _paddock))
        land.draw(x, y, make(box.width, box.height, dice))


def lay_gardens(land: Land, dice: Dice) -> None:
    """Vegetable beds, washing and the like, wherever there is room near a house."""
    corners = ~near(land.taken, 0, 2, 0, 1) & grown(land.built, 3)
    for x, y in cells_in(corners & (dice.speckle(land.shape) < 30)):
        rows = pattern_rows(dice.pick(patterns().gardens))
        if land.is_free(Box(x, y, len(rows[0]), len(rows))):
            land.draw(x, y, rows)


def _widen(land: Land, box: Box, widest: int, tallest: int) -> Box:
    while True:
        before = box
        for width, height in ((1, 0), (0, 1)):
            larger = box._replace(width=box.width + width, height=box.height + height)
            if (
                larger.width <= widest
                and larger.height <= tallest
                and land.is_free(larger.grown(1))
            ):
                box = larger
        if box == before:
            return box


def _crop(width: int, height: int, dice: Dice) -> Rows:
    border = dice.pick(("", "", "+", "h")) if height > 6 else ""
    inset = 2 * len(border)
    crop = dice.pick(_CROPS)
    rows = [crop[y % len(crop)] * (width - inset) for y in range(height - inset)]
    if dice.percent(45):
        rows = _with(rows, dice.between(1, len(rows[0]) - 2), dice.between(1, len(rows) - 2), "X")
    return _enclosed(rows, border, dice) if border else rows


def _orchard(width: int, height: int, dice: Dice) -> Rows:
    tree = dice.pick("AAC")
    cells = np.full((height, width), ".")
    cells[2::3, 1:-1:3] = tree
    cells[height - 1, dice.below(width // 3) * 3] = dice.pick("ezs")
    return ["".join(row) for row in cells.tolist()]


def _paddock(width: int, height: int, dice: Dice) -> Rows:
    rows = [
        "".join(dice.pick("..........**'g") for _ in range(width - 2)) for _ in range(height - 2)
    ]
    return _enclosed(_with(rows, dice.below(width - 3), 1, "k."), "+", dice)


def _with(rows: Rows, x: int, y: int, text: str) -> Rows:
    return [*rows[:y], rows[y][:x] + text + rows[y][x + len(text) :], *rows[y + 1 :]]


def _enclosed(rows: Rows, border: str, dice: Dice) -> Rows:
    """With a gate in the south side."""
    side = border * (len(rows[0]) + 2)
    rows = [side, *(border + row + border for row in rows), side]
    return _with(rows, dice.between(2, len(side) - 4), len(rows) - 1, "..")
