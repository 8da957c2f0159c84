"""Guesses what stands among tiles that nobody has given a kind, so that a bare map has shadows.

It errs towards flat: a missing shadow is less wrong than a pond that casts one.
"""

import re
from collections.abc import Callable, Sequence

import numpy as np

from forge.bundle.model import Layer
from forge.compiler.art.picture import OPAQUE, Paint, to_pixels
from forge.compiler.scene.instances import BUILDING, FENCE, PROP, Indices, Instances, Members
from forge.compiler.sources.drawn.links import Links, link_tiles, pieces_on
from forge.compiler.sources.drawn.seams import Seam, TileSeams
from forge.raster.arrays import Mask, Pixels
from forge.raster.hashing import wide_hash
from forge.raster.joins import group_starts
from forge.raster.morphology import column_ends
from forge.raster.regions import label_linked, label_regions
from forge.raster.tiling import cut_cells

_FLAT_LAYER = re.compile(r"ground|floor|terrain|path|road|water|grass|shadow", re.IGNORECASE)
_FLAT = -1
_SMALLEST_HOUSE_CELLS = 6
_LARGEST_CELLS = 20
_GROUND_SHARE = 50  # a tile on more than one in so many cells is the map's ground
_OTHER_COLOUR = 45  # between its top and its foot: red, green and blue together


def may_hold_bodies(layer_name: str) -> bool:
    return not _FLAT_LAYER.search(layer_name.lower().replace("foreground", ""))


def guess_instances(
    layers: list[Layer],
    unsaid: Mask,
    taken: Members,
    seams: TileSeams,
    paint_of: Callable[[int], Paint],
) -> Instances:
    """`unsaid` is by piece id. `taken` are the pieces that belong to an instance already."""
    width = layers[0].rows.shape[1]
    pieces = pieces_on(layers, unsaid)
    pieces = pieces.chosen(~np.isin(_slots(pieces, width), _slots(taken, width)))
    placed, links = link_tiles(pieces, np.zeros(len(pieces.x), np.intp), seams)
    count = int(placed.max(initial=-1)) + 1
    kept = ~_is_neck(links)
    drawing = label_linked(count, links.first[kept], links.second[kept])[placed]
    repeats = np.zeros(count, np.bool_)
    repeats[links.first[kept & (links.seam != Seam.AS_ON_SHEET)]] = True

    order = np.argsort(drawing, kind="stable")
    pieces, starts = pieces.chosen(order), group_starts(drawing[order])
    sizes = np.diff(starts, append=len(order))
    is_repeated = np.logical_or.reduceat(repeats[placed[order]], starts)
    ground = _ground_colours(layers[0], paint_of)
    sort = _judge_drawings(pieces, starts, sizes, is_repeated, seams.side, paint_of, ground)

    # What lies wholly on a larger house is its door, its window or its vent.
    number, cell = np.repeat(np.arange(len(starts)), sizes), pieces.y * np.intp(width) + pieces.x
    housed = np.zeros(layers[0].rows.size, np.intp)
    np.maximum.at(housed, cell, (sizes * (sort == BUILDING))[number])
    stands = (sort != _FLAT) & (np.minimum.reduceat(housed[cell], starts) <= sizes)
    pieces.instance[:] = (np.cumsum(stands) - 1)[number]
    homes = cell[starts + sizes - 1][stands].astype(np.int32)
    return Instances(sort[stands].astype(np.uint8), homes, pieces.chosen(stands[number]))


def with_houses_by_eye(
    instances: Instances, is_stated: Mask, side: int, paint_of: Callable[[int], Paint]
) -> Instances:
    """A house on a layer of props is a house all the same. `is_stated` is by piece id."""
    members = instances.members
    is_open = np.isin(instances.sort, (PROP, FENCE))
    is_open &= np.bincount(members.instance, minlength=len(is_open)) >= _SMALLEST_HOUSE_CELLS
    is_open[members.instance[is_stated[members.piece]]] = False
    members = members.chosen(is_open[members.instance])
    members = members.chosen(np.argsort(members.instance, kind="stable"))
    starts = group_starts(members.instance)
    sizes = np.diff(starts, append=len(members.x))
    judged = _judge_drawings(
        members, starts, sizes, np.zeros(len(starts), np.bool_), side, paint_of
    )
    sort = instances.sort.copy()
    sort[members.instance[starts[judged == BUILDING]]] = BUILDING
    return Instances(sort, instances.home, instances.members)


def _judge_drawings(
    pieces: Members,
    starts: Indices,
    sizes: Indices,
    is_repeated: Mask,
    side: int,
    paint_of: Callable[[int], Paint],
    ground: Sequence[int] = (),
) -> Indices:
    """Each drawing's sort, or _FLAT. Those that are alike are judged once."""
    x, y = (axis - np.minimum.reduceat(axis, starts).repeat(sizes) for axis in (pieces.x, pieces.y))
    spelled = np.column_stack((x, y, pieces.piece)).astype(np.intp)
    fits = np.maximum.reduceat(np.maximum(x, y), starts) < _LARGEST_CELLS
    _, firsts, alike = np.unique(np.add.reduceat(wide_hash(*spelled.T), starts), True, True)
    sorts = np.full(len(firsts), _FLAT)
    for number, first in enumerate(firsts.tolist()):
        if fits[first]:
            picture = _picture(spelled[starts[first] :][: sizes[first]], side, paint_of)
            sort = _sort_by_eye(_cropped(picture), side, bool(is_repeated[first]))
            if sort == BUILDING or (sort != _FLAT and not _is_terrain(picture, ground, side)):
                sorts[number] = sort
    return sorts[alike]


def _ground_colours(lowest: Layer, paint_of: Callable[[int], Paint]) -> list[int]:
    """The commonest colour of each tile that covers much of the map."""
    counts = np.bincount(lowest.rows.ravel()) * (lowest.role == "ground")
    colours = []
    for piece in np.flatnonzero(counts[1:] * _GROUND_SHARE > lowest.rows.size).tolist():
        own, areas = np.unique(paint_of(piece + 1).astype(np.uint32), return_counts=True)
        colours.append(int(own[areas.argmax()]))
    return colours


def _is_terrain(picture: Pixels, ground: Sequence[int], side: int) -> bool:
    """A ledge or a bank has ground drawn into its tiles, out to their edges."""
    is_ground = np.isin(picture.view("<u4")[..., 0], ground)
    cells, grounded = (cut_cells(mask, side) for mask in (picture[..., 3] > 0, is_ground))
    grounded = grounded.reshape(-1, side, side)[cells.any(axis=1)]
    edges = grounded[:, 0], grounded[:, -1], grounded[:, :, 0], grounded[:, :, -1]
    reaches_an_edge = np.sum(edges, axis=2).max(axis=0) * 2 > side
    return bool(reaches_an_edge.sum() * 3 > len(grounded))


def _is_neck(links: Links) -> Mask:
    """Where something wide is joined by one tile to what is below, as a house is to its path."""
    down, across = links.cell[links.downwards], links.cell[~links.downwards]
    is_alone = ~np.isin(links.cell - 1, down) & ~np.isin(links.cell + 1, down)
    is_wide = np.isin(links.cell, across) | np.isin(links.cell - 1, across)
    is_neck: Mask = links.downwards & (links.seam != Seam.AS_ON_SHEET) & is_alone & is_wide
    return is_neck


def _slots(pieces: Members, width: int) -> Indices:
    return (pieces.y.astype(np.intp) * width + pieces.x << 16) + pieces.layer


def _picture(spelled: Indices, side: int, paint_of: Callable[[int], Paint]) -> Pixels:
    columns, rows = (spelled[:, :2].max(axis=0) + 1) * side
    picture = np.zeros((rows, columns, 4), np.uint8)
    for x, y, piece in spelled.tolist():
        pixels = to_pixels(paint_of(piece))
        area = picture[y * side :, x * side :][:side, :side]
        np.copyto(area, pixels, where=pixels[..., 3:] >= OPAQUE)
    return picture


def _cropped(picture: Pixels) -> Pixels:
    ys, xs = np.nonzero(picture[..., 3])
    return picture[ys.min() : ys.max() + 1, xs.min() : xs.max() + 1] if len(ys) else picture[:0]


def _sort_by_eye(picture: Pixels, side: int, repeats: bool) -> int:
    opaque = picture[..., 3] > 0
    height, width = opaque.shape
    if height * 2 <= side or opaque.sum() * 4 < side * side:
        return _FLAT
    blobs = np.bincount(label_regions(opaque)[opaque])
    fill = int(opaque.sum()) * 100 // opaque.size
    if blobs.max() * 10 < opaque.sum() * 9 or fill < 40:
        return _FLAT  # scattered flowers or stones, or a thin edge
    top, low = column_ends(opaque)
    thirds = np.array_split(np.arange(height), 3)
    bands = [picture[rows][opaque[rows], :3] for rows in thirds]
    means = np.array([band.sum(axis=0, dtype=np.int64) // max(len(band), 1) for band in bands])
    # A pond is the same upside down.
    from_top, from_foot = (int(np.abs(means[1] - means[end]).sum()) for end in (0, 2))
    has_a_front = max(abs(from_top - from_foot), np.abs(means[0] - means[2]).sum()) > _OTHER_COLOUR
    has_a_front |= int((low >= height - 1).sum()) > 3 * int((top == 0).sum())
    has_a_straight_foot = int((low >= height - side // 4).sum()) * 5 >= width * 2
    corners = low[[width // 12, -1 - width // 12]]  # a round basin has none
    has_a_straight_foot &= bool(corners.max() >= height - side // 3)
    if min(height, width) * 4 > side * 7 and height * 4 > side * 9 and fill >= 70:
        if has_a_straight_foot and has_a_front:
            return BUILDING
        return PROP if has_a_front and not repeats else _FLAT
    if width > 4 * height:
        return FENCE if height <= side and fill < 90 else _FLAT
    # A patch of other ground is cut straight where the rest of it would go on.
    is_cut = int((top == 0).sum()) >= width and fill > 90 and width >= side
    return _FLAT if is_cut or (repeats and not has_a_front) else PROP
