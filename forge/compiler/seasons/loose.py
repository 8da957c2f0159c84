"""Finds the drawings among tiles that no body holds, as on a map that nobody has annotated.

There a path, a tree and a house are all decor, and only their pixels tell them apart.
"""

from typing import Any

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from forge.compiler.memo import Memo
from forge.compiler.scene.instances import BUILDING, OFF_MAP, Indices, Members, join_members
from forge.compiler.scene.model import Scene
from forge.compiler.seasons.colours import Colours, Shades, indexed
from forge.compiler.seasons.masks import is_among
from forge.compiler.seasons.motifs import LARGEST_MOTIF
from forge.raster.arrays import Mask
from forge.raster.joins import matching_pairs
from forge.raster.regions import label_linked

_SPAN = 1 << 14


def sort_by_ground(art: Colours, flat: Mask, guessed: Mask, cells: Indices) -> tuple[Mask, Mask]:
    """Which pieces are ground, and which show something alone in a square of lawn.

    Layers mislead: a cliff's edge on an upper one is ground, and a tree on the lowest is not.
    """
    is_alone = np.zeros_like(flat)
    if not (guessed.any() and (flat & (cells > 0)).any()):
        return flat, is_alone
    palette, colour = indexed(art[flat])
    cover = np.zeros(len(palette), np.int64)
    np.add.at(cover, colour, cells[flat, None, None])
    shades, area = Shades(art[guessed]), art[0].size
    main = palette[cover * 50 >= cover.sum()]
    is_main = (shades.colours[..., None] == main).any(axis=-1) & shades.solid
    plain, leafy = (mask.sum(axis=(1, 2)) for mask in (is_main, shades.hued(58, 186) & ~is_main))
    is_tree = (leafy * 4 > area) & (shades.luma.min(axis=(1, 2)) < 70)
    is_tree &= _contrast(shades, shades.solid) > 13 * area
    is_filled = shades.solid.sum(axis=(1, 2)) * 10 >= area * 9
    is_edge = is_filled & (plain * np.where(shades.ink.any(axis=(1, 2)), 3, 6) > area)
    # The outer corner of a terrace has little of its top, but that fills a corner of the cell.
    at_corners = np.s_[:, :: art.shape[1] - 1, :: art.shape[1] - 1]
    is_terrace = plain * np.where(is_main[at_corners].any(axis=(1, 2)), 8, 3) > area
    is_edge |= is_terrace & (leafy * 8 < area) & ~(is_main & shades.green).any(axis=(1, 2))
    corners = (is_main & shades.green)[at_corners]
    is_alone[guessed] = corners.sum(axis=(1, 2)) >= 3
    is_edge &= ~(is_alone[guessed] & shades.ink.any(axis=(1, 2)))
    # A flat roof's parapet may be the colour of the street, but the rest of it is the roof's.
    middle = shades.colours[:, art.shape[1] // 2]
    others = middle[is_filled & ~is_edge & ~flat[guessed]]
    is_roofing = is_among(shades.colours, others.ravel()) & ~is_main & ~shades.ink
    is_edge &= (is_roofing.sum(axis=(1, 2)) * 2 <= area) | shades.green.any(axis=(1, 2))
    flat = flat.copy()
    flat[guessed] = (flat[guessed] | (is_edge & (leafy * 4 < area))) & ~is_tree
    return flat, is_alone


def _contrast(shades: Shades, within: Mask) -> Indices:
    """By piece: the steps in luma from each row to the next, added up."""
    both = within[:, 1:] & within[:, :-1]
    steps: Indices = (np.abs(shades.luma[:, 1:] - shades.luma[:, :-1]) * both).sum(axis=(1, 2))
    return steps


def find_drawings(
    scene: Scene, is_loose: Mask, is_alone: Mask, art: Colours, first_frames: Indices, memo: Memo
) -> tuple[Members, Indices]:
    """The drawings that stand, as instances; and the pieces that are ground on an upper layer."""
    members = _placed(scene, is_loose)
    members = replace(members, piece=first_frames[members.piece].astype(np.int32))
    bodies = scene.instances.members
    is_house = (scene.instances.sort == BUILDING).take(bodies.instance)
    houses = bodies.chosen(is_house & (bodies.layer != OFF_MAP))
    lowest = np.full(scene.owner.size, len(scene.layers), np.int16)
    np.minimum.at(lowest, houses.y * np.intp(scene.size[0]) + houses.x, houses.layer)
    is_beneath = members.layer < lowest.take(members.y * np.intp(scene.size[0]) + members.x)
    is_drawn = scene.drawn_in is not None
    return memo.call(_drawings, members, is_beneath, is_alone, art, is_drawn, about=scene.name)


def _drawings(
    members: Members, is_beneath: Mask, is_alone: Mask, art: Colours, is_drawn: bool
) -> tuple[Members, Indices]:
    """`is_beneath` is for each member: whether it lies under any house that is on its cell."""
    ids, piece = np.unique(members.piece, return_inverse=True)
    if not len(ids):
        return members, piece
    shades = Shades(art[ids])
    cell = members.y.astype(np.intp) * _SPAN + members.x
    across, down = (matching_pairs(cell + step, cell) for step in (1, _SPAN))
    links = [
        pairs[:, _run_on(shades, piece[pairs[0]], piece[pairs[1]], axis)]
        for pairs, axis in ((np.array(across), 2), (np.array(down), 1))
    ]
    linked = np.concatenate(links, axis=1)
    linked = linked[:, ~is_alone[members.piece[linked]].all(axis=0)]
    drawing = label_linked(len(cell), *linked).astype(np.intp)
    is_level = _is_level(shades, piece, drawing, is_stated=not is_drawn)
    upper, lower = _stacked(shades, piece, members, drawing, down) if is_drawn else (ids[:0],) * 2
    built = label_linked(len(cell), upper, lower)[drawing]
    is_built = np.isin(built, built[upper])
    flat = is_level[drawing] & ~is_built & is_beneath
    # A window or a door belongs to the house that it is drawn on.
    first, second = matching_pairs(cell, cell)
    upon = is_built[first] & ~is_built[second] & (members.layer[first] < members.layer[second])
    upon &= np.bincount(drawing)[drawing[second]] <= 2
    flat[second[upon]] = False
    built[second[upon]] = built[first[upon]]
    standing = replace(members, instance=built.astype(np.int32)).chosen(~flat)
    return standing, np.flatnonzero(np.bincount(members.piece[flat]))


def _placed(scene: Scene, is_loose: Mask) -> Members:
    batches = []
    filled = {one.depth: one for one in scene.filled}
    for depth, layer in enumerate(scene.layers):
        if own := filled.get(depth):
            cells = own.cells[is_loose.take(own.pieces)]
        else:
            cells = np.flatnonzero(is_loose.take(layer.rows))
        y, x = (axis.astype(np.int16) for axis in np.divmod(cells, layer.rows.shape[1]))
        depths = np.full(len(x), depth, np.int16)
        batches.append(Members(np.zeros(len(x), np.int32), layer.rows[y, x], x, y, depths))
    return join_members(batches)


def _run_on(shades: Shades, first: Indices, second: Indices, axis: int) -> Mask:
    """Whether each pair's art goes on over the edge between them."""
    pairs, pair = np.unique(first * len(shades.solid) + second, return_inverse=True)
    first, second = np.divmod(pairs, len(shades.solid))

    def line(plane: NDArray[Any], inwards: int) -> NDArray[Any]:
        """Of both pieces, the pixels so far from the edge."""
        return np.array(
            [plane.take([-1 - inwards], axis)[first], plane.take([inwards], axis)[second]]
        ).reshape(2, len(pairs), plane.shape[1])

    solid, ink, colours = (line(plane, 0) for plane in (shades.solid, shades.ink, shades.colours))
    both = solid[0] & solid[1]
    touching = (both & ~(ink[0] & ink[1])).sum(axis=1)
    beyond = np.concatenate((colours, line(shades.colours, 1)), axis=2)[::-1]
    shared = ((colours[..., None] == beyond[:, :, None]).any(axis=3) & both).sum(axis=(0, 2))
    fits = both.sum(axis=1) * 5 >= (solid[0] | solid[1]).sum(axis=1) * 3
    linked: Mask = fits & (touching >= 2) & (shared * 4 >= both.sum(axis=1) * 3)
    return linked[pair]


def _is_level(shades: Shades, piece: Indices, drawing: Indices, is_stated: bool) -> Mask:
    """By drawing. Ground fills its cells, repeats its tiles, and has little light and shade."""
    solid, inner = shades.solid, shades.solid.copy()
    inner[:, 1:] &= solid[:, :-1]  # a narrow path has an outline along both sides
    inner[:, :-1] &= solid[:, 1:]
    is_broad = solid.sum(axis=(1, 2), keepdims=True) * 4 >= solid[0].size * 3
    contrast = _contrast(shades, np.where(is_broad, inner | shades.ink, solid))
    totals = np.zeros((3, len(drawing)), np.int64)
    np.add.at(totals[0], drawing, solid.sum(axis=(1, 2))[piece])
    np.add.at(totals[1], drawing, contrast[piece])
    cells = np.bincount(drawing, minlength=len(drawing))
    kinds = np.bincount(
        np.unique(drawing * _SPAN**2 + piece, return_counts=True)[0] // _SPAN**2,
        minlength=len(drawing),
    )
    fills = totals[0] * 100 // np.maximum(cells * solid[0].size, 1)
    np.add.at(totals[2], drawing, shades.green.sum(axis=(1, 2))[piece])
    is_green = totals[2] * 4 > totals[0]
    if is_stated:
        return np.array((fills >= 62) & ~is_green)
    is_calm = totals[1] < totals[0] * np.where(is_green, 5, 9)
    level: Mask = is_calm & (
        (fills >= 97) | ((fills >= 62) & (cells > kinds)) | ((fills >= 80) & (cells >= 4))
    )
    return level


def _stacked(
    shades: Shades,
    piece: Indices,
    members: Members,
    drawing: Indices,
    down: tuple[Indices, Indices],
) -> tuple[Indices, Indices]:
    """Pairs of drawings of which one sits squarely on the other, as a roof does on its walls."""
    count, side = len(drawing), shades.solid.shape[1]
    left, right, top, bottom = (np.full(count, start) for start in (_SPAN, 0, _SPAN, 0))
    for low, high, axis in ((left, right, members.x), (top, bottom, members.y)):
        np.minimum.at(low, drawing, axis)
        np.maximum.at(high, drawing, axis + 1)
    above, below = down
    meets = (shades.solid[piece[below], 0].sum(axis=1) * 2 > side) & (
        drawing[above] != drawing[below]
    )
    meets &= shades.solid[piece[above]].sum(axis=(1, 2)) * 4 > side * side
    pairs, cells = np.unique(
        drawing[above[meets]] * count + drawing[below[meets]], return_counts=True
    )
    upper, lower = np.divmod(pairs, count)
    width = right - left
    is_small = np.maximum(width, bottom - top) < LARGEST_MOTIF // 2
    square = (left[lower] >= left[upper] - 1) & (right[lower] <= right[upper] + 1)
    square |= (
        (left[upper] >= left[lower]) & (right[upper] <= right[lower]) & (top[upper] < top[lower])
    )
    square &= (cells >= 2) & (cells * 3 >= np.minimum(width[upper], width[lower]) * 2)
    square &= is_small[upper] & is_small[lower]
    return upper[square], lower[square]
