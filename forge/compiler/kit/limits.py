"""How many pieces an atlas, an animation and a map have room for."""

from forge.diagnostics import Refusal, counted

SPACING = 2  # pixels between the atlas's tiles
MAX_PAGES = 64
MAX_ATLAS_PIXELS = 2**27  # eight pages of the usual size, for the memory that a build takes
MAX_FRAMES = 512  # every frame is a tile that lists all the others
MAX_GRID_LAYERS = 128  # a wood with a tree of 8 x 8 cells on every cell needs 65
MAX_GRID_CELLS = 2**29  # of all its layers: 32 of the largest size, twice a generated town's


def most_pages(max_side: int) -> int:
    return min(max(MAX_ATLAS_PIXELS // max_side**2, 1), MAX_PAGES)


def require_room(count: int, side: int, max_side: int) -> None:
    """Lets a kit that can never fit be refused before all of it is cut."""
    if count > (room := most_pages(max_side) * (max_side // (side + SPACING)) ** 2):
        raise atlas_too_large(f"there are more than {room:,} tiles", max_side)


def atlas_too_large(need: str, max_side: int) -> Refusal:
    limit = f"the limit is {counted(most_pages(max_side), 'page')} of {max_side:,} pixels a side"
    hint = "remove tiles, or split the game into several projects"
    if most_pages(max_side) == MAX_PAGES:
        hint = "remove tiles, or raise `atlas: {max_side: ...}`"
    return Refusal("atlas-too-large", f"{need}; {limit}", hint)
