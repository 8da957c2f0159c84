"""Ponds, fields, orchards and gardens, on the land that the towns leave."""

import numpy as np

from forge.raster.arrays import Mask
from forge.scaffold.generate.dice import Dice
from forge.scaffold.generate.land import Box, Land, cells_in, grown, near
from forge.scaffold.generate.patterns import Rows, pattern_rows, patterns
from forge.scaffold.generate.waters import dig_pond

_CROPS = ("c", "c", "i", "i", "w", "% 8", "p%% %%p %p%")  # rows, repeated
_DEEPEST_GARDEN = 5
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
        gate = x + box.width // 2, y + box.height
        if make is not _orchard and land.path_to_road(*gate, 1, 7):
            land.lay_path(Box(gate[0], gate[1] - 1, 1, 1))


def lay_gardens(land: Land, houses: list[Box], dice: Dice) -> None:
    """Behind each house, as deep as there is room for."""
    gardens = [pattern_rows(text) for text in patterns().gardens]
    for x, y, width, _ in houses:
        depth = 0
        while depth < _DEEPEST_GARDEN and land.is_free(Box(x, y - depth - 1, width, 1)):
            depth += 1
        if depth < 3 or dice.percent(25):
            continue
        rows = dice.pick([rows for rows in gardens if len(rows) < depth])
        spare = width - len(rows[0])
        if spare < 0:
            continue
        border = dice.pick("h+") if spare >= 2 else dice.pick("h.")
        if spare >= 2:
            rows = [border + row.ljust(width - 2, ".") + border for row in rows]
        rows = [row.ljust(width, ".") for row in rows]
        land.draw(x, y - len(rows) - 1, [border * width, *rows])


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
    border = dice.pick(("", "+", "h")) if height > 6 else ""
    width, height = width - 2 * len(border), height - 2 * len(border)
    if dice.percent(55):
        rows = ["w" * width] * height
        if dice.percent(35):  # half reaped
            reaped = dice.between(2, width // 2)
            rows = _with([row[reaped:] + "%" * reaped for row in rows], width - 2, 1, "3")
    else:
        split, west, east = dice.between(2, width - 2), dice.pick(_CROPS), dice.pick(_CROPS)
        rows = [_sown(west, split, y) + _sown(east, width - split, y) for y in range(height)]
    if dice.percent(45):
        rows = _with(rows, dice.between(1, width - 3), dice.between(1, height - 2), "X")
    return _enclosed(rows, border) if border else rows


def _sown(crop: str, width: int, y: int) -> str:
    rows = crop.split()
    return (rows[y % len(rows)] * width)[:width]


def _orchard(width: int, height: int, dice: Dice) -> Rows:
    cells = np.full((height, width), ".")
    cells[2::4, 1:-1:4] = cells[4::4, 3:-1:4] = dice.pick("AAC")
    cells[height - 1, dice.below(width // 2) * 2] = dice.pick("ezs")
    return ["".join(row) for row in cells.tolist()]


def _paddock(width: int, height: int, dice: Dice) -> Rows:
    grazing = "." * 12 + "**<>"
    rows = ["".join(dice.pick(grazing) for _ in range(width - 2)) for _ in range(height - 2)]
    x = dice.below(width - 3)
    return _enclosed(_with(_with(rows, x, 0, ".."), x, 1, dice.pick(("k.", "1.", "<."))), "+")


def _with(rows: Rows, x: int, y: int, text: str) -> Rows:
    return [*rows[:y], rows[y][:x] + text + rows[y][x + len(text) :], *rows[y + 1 :]]


def _enclosed(rows: Rows, border: str) -> Rows:
    """With a gate in the middle of the south side."""
    side = border * (len(rows[0]) + 2)
    rows = [side, *(border + row + border for row in rows), side]
    return _with(rows, len(side) // 2, len(rows) - 1, ".")
