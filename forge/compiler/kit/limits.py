"""How many pieces an atlas, an animation and a map have room for."""

from forge.diagnostics import Refusal

SPACING = 2  # pixels between the atlas's tiles
MAX_FRAMES = 256  # every frame is a tile that lists all the others
MAX_GRID_LAYERS = 128  # a wood with a tree of 8 x 8 cells on every cell needs 65
MAX_GRID_CELLS = 2**29  # of all its layers: 32 of the largest size, twice a generated town's


def require_room(count: int, side: int, max_side: int) -> None:
    """Lets a kit that can never fit be refused before all of it is cut."""
    if count > (room := (max_side // (side + SPACING)) ** 2):
        need = f"the kit has more than the {room:,} tiles that an atlas holds"
        raise atlas_too_large(need, max_side)


def atlas_too_large(need: str, max_side: int) -> Refusal:
    hint = "remove tiles, or raise it with `atlas: {max_side: 8192}` if your players' GPUs allow"
    return Refusal("atlas-too-large", f"{need}; the limit is {max_side:,} a side", hint)
