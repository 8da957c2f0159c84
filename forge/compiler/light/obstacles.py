"""What stands in a lamp's way, as heights over the ground."""

import numpy as np
from msgspec import Struct

from forge.compiler.bodies.outline import Outline
from forge.compiler.bodies.relief import Levels, Relief

_ENDLESS_PX = 2**14  # no light passes over a house, or out of a room


class Obstacle(Struct, frozen=True, eq=False):
    left: int  # in the picture's pixels
    top: int
    heights: Levels
    is_wall: bool


def obstacle_of(outline: Outline, relief: Relief, outdoors: bool) -> Obstacle:
    side, sort = outline.side, outline.sort
    if sort == "wall" and not outdoors:
        # A room's wall fills its cells, whether it shows its front or its top.
        cells = outline.opaque.reshape(-1, side, outline.opaque.shape[1] // side, side).any((1, 3))
        filled = cells.repeat(side, axis=0).repeat(side, axis=1)
        return Obstacle(0, 0, filled * np.int16(_ENDLESS_PX), True)
    left, top, width, depth = relief.ground_bounds
    heights = np.zeros((depth, width), np.int16)
    if outline.fields.casts is not False or sort == "building":
        rows = np.arange(top, top + depth, dtype=np.int16)[:, None]
        north, south = relief.north[:, left : left + width], relief.south[:, left : left + width]
        # Only what reaches down nearly to the ground: light passes under a crown or an awning.
        grounded = 1 if sort == "building" else max(side // 2, 1)
        footing = ((rows >= north[:grounded, None]) & (rows < south[:grounded, None])).any(axis=0)
        tops = len(north) - (south > north)[::-1].argmax(axis=0) if len(north) else 0
        heights[:] = footing * (_ENDLESS_PX if sort == "building" else tops)
    return Obstacle(left, top, heights, sort in ("building", "wall"))
