"""How many pieces an atlas has room for."""

from forge.diagnostics import Refusal

SPACING = 2  # pixels between the atlas's tiles


def require_room(count: int, side: int, max_side: int) -> None:
    """Lets a kit that can never fit be refused before all of it is cut."""
    if count > (room := (max_side // (side + SPACING)) ** 2):
        need = f"the kit has more than the {room:,} tiles that an atlas holds"
        raise atlas_too_large(need, max_side)


def atlas_too_large(need: str, max_side: int) -> Refusal:
    hint = "remove tiles, or raise it with `atlas: {max_side: 8192}` if your players' GPUs allow"
    return Refusal("atlas-too-large", f"{need}; the limit is {max_side:,} a side", hint)
