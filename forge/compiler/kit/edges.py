"""The pictures of an edged tile, one for each way that its neighbours can join it."""

from collections.abc import Callable
from functools import cache, lru_cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from forge.compiler.art.picture import Paint

N, E, S, W, NE, SE, SW, NW = (1 << bit for bit in range(8))

# A bit of the mask, and the neighbour that it stands for.
NEIGHBOURS = {
    N: (0, -1),
    E: (1, 0),
    S: (0, 1),
    W: (-1, 0),
    NE: (1, -1),
    SE: (1, 1),
    SW: (-1, 1),
    NW: (-1, -1),
}
_SIDES = {"n": N, "e": E, "s": S, "w": W}
_CORNERS = {"ne": (NE, N | E), "se": (SE, S | E), "sw": (SW, S | W), "nw": (NW, N | W)}
_QUARTERS = (NW, NE), (SW, SE)

# From a case, and whether a quarter is south and east: the cell of the art that has that quarter.
QuarterSource = Callable[[int, int, int], tuple[int, int]]


@cache
def block_cases(columns: int, rows: int, has_inner: bool) -> tuple[int, ...]:
    """For each of the 256 masks, the one that stands for all that look like it."""
    ignored = (E | W if columns == 1 else 0) | (N | S if rows == 1 else 0)
    cases = []
    for mask in range(256):
        case = mask | ignored
        for corner, sides in _CORNERS.values():
            if not has_inner or case & sides != sides:
                case |= corner  # no notch can show here
        cases.append(case)
    return tuple(cases)


def side_cases(drawn: list[int]) -> tuple[int, ...]:
    """For each mask, the drawn case that differs in the fewest sides; then the simplest."""
    nearest = [
        min(drawn, key=lambda case: ((case ^ mask).bit_count(), (case & ~mask).bit_count(), case))
        for mask in range(16)
    ]
    return tuple(nearest * 16)


def parse_sides(text: str) -> int | None:
    letters = text.lower()
    if letters == "none":
        return 0
    if not letters or len(set(letters)) < len(letters) or set(letters) - set(_SIDES):
        return None
    return sum(_SIDES[letter] for letter in letters)


@cache
def block_case_name(case: int) -> str:
    """By where its edges are: `edge-nw` is a patch's top left cell, `inner-se` has one notch."""
    edges = "".join(letter for letter, bit in _SIDES.items() if not case & bit)
    notches = [name for name, (corner, _) in _CORNERS.items() if not case & corner]
    words = (["edge", edges] if edges else []) + (["inner", *notches] if notches else [])
    return "-".join(words)


def side_case_name(case: int) -> str:
    return "joins-" + ("".join(letter for letter, bit in _SIDES.items() if case & bit) or "none")


def compose_cases(cases: tuple[int, ...], art: Paint, side: int, cell_for: QuarterSource) -> Paint:
    """Takes each quarter of a cell from the same quarter of one of the art's cells.

    The result is shaped (cases, frames, side, side).
    """
    frames, _, width = art.shape
    places = _pixel_places(cases, width, side, cell_for)
    return art.reshape(frames, -1).take(places, axis=1).swapaxes(0, 1)


@lru_cache(16)  # most of a project's edged tiles are laid out alike
def _pixel_places(
    cases: tuple[int, ...], width: int, side: int, cell_for: QuarterSource
) -> NDArray[np.intp]:
    """Where each case's pixels lie in the art, as y * width + x."""
    cells = [cell_for(*quarter) for quarter in product(cases, (0, 1), (0, 1))]
    corners = np.array([(y * width + x) * side for x, y in cells], np.intp).reshape(-1, 2, 2)
    along = np.arange(side)
    half = (along >= side // 2).astype(np.intp)
    places: NDArray[np.intp] = corners[:, half[:, None], half] + along[:, None] * width + along
    return places


@cache
def from_block(columns: int, rows: int, inner_side: int) -> QuarterSource:
    """For a block with `inner_side` cells each way of inner corners to the east of it."""

    def cell_for(case: int, south: int, east: int) -> tuple[int, int]:
        if _is_notched(case, south, east):
            # Round a hole, the cell with a north-west notch is the south-east one.
            return (columns + 1 - east, 1 - south) if inner_side > 1 else (columns, 0)
        return _slot(case, W, E, east) * (columns > 1), _slot(case, N, S, south) * (rows > 1)

    return cell_for


@cache
def from_box(top: int) -> QuarterSource:
    """For RPG Maker's box of 2x2 cells, in the row `top` and with any notches above it."""

    def cell_for(case: int, south: int, east: int) -> tuple[int, int]:
        if _is_notched(case, south, east):
            return 1, 0
        across, down = bool(case & (W, E)[east]), bool(case & (N, S)[south])
        return east ^ across, top + (south ^ down)

    return cell_for


def from_pieces(cells: dict[int, tuple[int, int]]) -> QuarterSource:
    """A case that is drawn is used whole. Any other borrows from those most like it."""

    def cell_for(case: int, south: int, east: int) -> tuple[int, int]:
        sides, corner = (N, S)[south] | (W, E)[east], _QUARTERS[south][east]

        def unlikeness(drawn: int) -> list[int]:
            return [
                ((drawn ^ case) & bits).bit_count() for bits in (sides, corner, N | E | S | W, 255)
            ]

        return cells[min(sorted(cells), key=unlikeness)]

    return cell_for


def _is_notched(case: int, south: int, east: int) -> bool:
    return not case & _QUARTERS[south][east]


def _slot(case: int, before: int, after: int, second_half: int) -> int:
    """The block's row or column. Only a strip one cell across takes a half from each end."""
    starts, ends = not case & before, not case & after
    if starts and ends:
        return 2 * second_half
    return 0 if starts else 2 if ends else 1
