"""The foot line of every piece that stands, in rows of the map's pixels."""

import numpy as np

from forge.compiler.kit.pieces import KIND_CODES, PieceTable, is_any
from forge.compiler.scene.instances import OFF_MAP, Indices, Members
from forge.compiler.scene.pictures import InstancePicture, Segments
from forge.raster.arrays import Mask
from forge.raster.joins import is_among

_FAR = 1 << 30
_REACH = 1 << 13  # more than any coordinate on a map


def standing_lines(
    segments: Segments, table: PieceTable, overhead: int, blocked: Mask
) -> tuple[Members, Indices]:
    """The members that are on the map, with their lines. `overhead` is the first such layer."""
    side, kept = table.opaque.shape[1], segments.members.layer != OFF_MAP
    members, segment = segments.members.chosen(kept), segments.of_member[kept]
    x, y, is_low = members.x.astype(np.intp), members.y.astype(np.intp), members.layer < overhead
    picture = segments.picture[segment]

    grids = [table.once(_picture_feet, one) for one in segments.pictures]
    starts = np.cumsum([0, *(grid.size for grid in grids)])
    widths = np.array([grid.shape[1] for grid in grids], np.intp)
    feet = np.concatenate([np.zeros(0, np.intp), *(grid.ravel() for grid in grids)])
    within = (y - segments.y[segment]) * widths[picture] + x - segments.x[segment]
    lines = segments.y[segment] * side + feet[starts[picture] + within]

    # Roots and painted shadows reach further south than what stops a walker.
    is_solid = is_low & blocked[y, x]
    solid_end = _greatest(segment, np.where(is_solid, (y + 1) * side, 0))
    lines = np.where(solid_end > 0, np.minimum(lines, solid_end), lines)

    # A run seen from above goes on south of a walker who is beside it, and must not clip him.
    shows_top = np.array([one.shows_top for one in segments.pictures], np.bool_)[picture]
    heights = np.array([one.height_cells for one in segments.pictures], np.intp)[picture]
    lines = np.where(shows_top, np.where(is_low, y * side + 1, (y + 1 + heights) * side), lines)

    # What is all overhead hides its own cells. If their edge cuts it off, it goes on below them,
    # as a crown does whose trunk is another whole.
    is_aloft = (_greatest(segment, is_low.astype(np.intp)) == 0) & ~shows_top
    end = (_greatest(segment, y) + 1) * side
    lines = np.where(is_aloft, end + side * (lines == end), lines)

    # A roof's corner may leave its cell open, and is no floor for all that.
    keys, kind = _cell_keys(members), table.kind[members.piece]
    is_built = np.array([one.sort == "building" for one in segments.pictures], np.bool_)[picture]
    is_corner = is_built & (kind == KIND_CODES[None]) & is_low
    is_corner[is_corner] = _next_row(keys[is_corner], keys[is_solid]) != _FAR
    is_trodden = is_low & ~is_solid & ~is_corner
    is_roofed = is_among(keys, keys[~is_low]) & (kind != KIND_CODES["door"])
    # Whoever is on a doorstep or a bridge is in front of what is north of him. The columns on
    # either side count too, since a sprite may be wider than a cell.
    for which, steps in ((is_low, is_trodden), (~is_low, is_trodden & ~is_roofed)):
        for column in (-_REACH, 0, _REACH):
            row = _next_row(keys[which] + column, keys[steps])
            lines[which] = np.minimum(lines[which], row * side + 1)
    return members, lines


def _picture_feet(picture: InstancePicture, table: PieceTable) -> Indices:
    """For each cell. A prop has one foot however wide it is, and a building one a column."""
    side = table.opaque.shape[1]
    rows, columns = len(picture.opaque) // side, picture.opaque.shape[1] // side
    feet = np.full((rows, columns), picture.foot_px or rows * side, np.intp)
    if picture.sort != "building":
        return feet
    x, y, piece = np.array(picture.members).T
    is_wall = is_any(table.kind[piece], "wall", "window", "door")
    drawn, walls = np.zeros((2, rows + 1, columns), np.bool_)
    drawn[y, x], walls[y[is_wall], x[is_wall]] = True, True
    solid_rows = picture.opaque.reshape(rows, side, columns, side).max(axis=3)
    ends = side - solid_rows[:, ::-1].argmax(axis=1)  # the row below each cell's lowest pixel
    below = np.zeros(columns, np.intp)  # the foot of the walls under each column, if it has any
    for row in reversed(range(rows)):
        below = np.where(below > 0, below, walls[row] * (row * side + ends[row])) * drawn[row]
        # A roof that hangs over the walls' ends belongs to the nearest of them.
        if len(walled := np.flatnonzero(below)):
            feet[row] = below[walled[abs(np.arange(columns)[:, None] - walled).argmin(axis=1)]]
    return feet


def _greatest(groups: Indices, values: Indices) -> Indices:
    """For each value, the greatest of its group. None is below 0."""
    greatest = np.zeros(groups.max(initial=0) + 1, np.intp)
    np.maximum.at(greatest, groups, values)
    return greatest[groups]


def _cell_keys(members: Members) -> Indices:
    """Numbers that sort by whole, then column, then row."""
    keys: Indices = (members.instance.astype(np.intp) * _REACH + members.x + 1) * _REACH + members.y
    return keys


def _next_row(keys: Indices, among: Indices) -> Indices:
    """For each key, the nearest row of `among` at or south of it in its column, or `_FAR`."""
    among = np.append(np.sort(among), -_REACH)
    found = among[among[:-1].searchsorted(keys)]
    return np.where(found // _REACH == keys // _REACH, found % _REACH, _FAR)
