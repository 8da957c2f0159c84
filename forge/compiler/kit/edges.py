"""The pictures of an edged tile, one for each way that its neighbours can join it."""

from functools import cache

import numpy as np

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


def block_case_name(case: int) -> str:
    """By where its edges are: `edge-nw` is a patch's top left cell, `inner-se` has one notch."""
    edges = "".join(letter for letter, bit in _SIDES.items() if not case & bit)
    notches = [name for name, (corner, _) in _CORNERS.items() if not case & corner]
    words = (["edge", edges] if edges else []) + (["inner", *notches] if notches else [])
    return "-".join(words)


def side_case_name(case: int) -> str:
    return "joins-" + ("".join(letter for letter, bit in _SIDES.items() if case & bit) or "none")


def compose_case(case: int, block: Paint, inner: Paint | None, side: int) -> Paint:
    """Takes each quarter from the cell of the block that has the same edges."""
    half = side // 2
    picture = np.empty((len(block), side, side), np.uint64)
    for south, (top, bottom) in enumerate(((0, half), (half, side))):
        row = _slot(case, N, S, south) if block.shape[1] > side else 0
        for east, (left, right) in enumerate(((0, half), (half, side))):
            source, y = block, row * side
            x = _slot(case, W, E, east) * side if block.shape[2] > side else 0
            if inner is not None and not case & ((NW, NE), (SW, SE))[south][east]:
                # Round a hole, the cell with a north-west notch is the south-east one.
                ring = inner.shape[1] > side
                source, y, x = inner, side * (ring and not south), side * (ring and not east)
            picture[:, top:bottom, left:right] = source[
                :, y + top : y + bottom, x + left : x + right
            ]
    return picture


def _slot(case: int, before: int, after: int, second_half: int) -> int:
    """The block's row or column. Only a strip one cell across takes a half from each end."""
    starts, ends = not case & before, not case & after
    if starts and ends:
        return 2 * second_half
    return 0 if starts else 2 if ends else 1
