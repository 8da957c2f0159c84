"""A sprite's frame, put somewhere on a map."""

from msgspec import Struct

from forge.bundle.model import Rect, Town


class Stamp(Struct, frozen=True):
    sprite: str
    frame: int
    x: int  # of its top left pixel, in pixels of the map
    y: int
    alpha: float = 1.0
    added: bool = False


def centred(
    town: Town, sprite: str, frame: int, x: int, y: int, alpha: float = 1.0, added: bool = False
) -> Stamp:
    _, _, width, height = town.sprites[sprite].frames[frame]
    return Stamp(sprite, frame, x - width // 2, y - height // 2, alpha, added)


def stamp_rect(town: Town, stamp: Stamp) -> Rect:
    _, _, width, height = town.sprites[stamp.sprite].frames[stamp.frame]
    return stamp.x, stamp.y, width, height


def overlaps(one: Rect, other: Rect) -> bool:
    return (
        one[0] < other[0] + other[2]
        and other[0] < one[0] + one[2]
        and one[1] < other[1] + other[3]
        and other[1] < one[1] + one[3]
    )
