"""How large a drawn map may be."""

from forge.bundle.model import MAX_MAP_SIDE
from forge.diagnostics import Refusal

MAX_CELLS = 2**27  # of all of a map's layers: eight of the largest size


def refuse_large_map(width: int, height: int) -> None:
    if max(width, height) > MAX_MAP_SIDE:
        message = f"this map is {width:,} x {height:,} cells; the limit is {MAX_MAP_SIDE:,} a side"
        raise Refusal("too-large", message, "split it into several maps")


def refuse_many_cells(count: int) -> None:
    if count > MAX_CELLS:
        message = f"this map's layers or buildings hold {count:,} cells; the limit is {MAX_CELLS:,}"
        raise Refusal("too-large", message, "merge layers, or split it into several maps")
