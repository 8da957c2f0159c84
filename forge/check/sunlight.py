"""Rules that hold the sun's shadows against the bodies that cast them."""

from collections.abc import Iterator
from functools import cache, partial
from itertools import islice

import numpy as np

from forge.bundle.baked_light import Body
from forge.bundle.model import Cell, Rect, Tile, Town
from forge.check.cover import Cover, light_corners, tile_bits, tile_pictures
from forge.check.geometry import Geometry, cells_of
from forge.check.ramps import RampSteps
from forge.check.rule import REBUILD, Finding, rule
from forge.check.stencils import Numbers, Stencil, Stencils
from forge.check.subject import Subject
from forge.compositor.cells import shaded_atlas, tile_corners
from forge.raster.arrays import Mask, Pixels, Rows
from forge.raster.bits import Bits

Vector = tuple[float, float]

_STANDING_KINDS = ("prop", "wall", "window", "door", "roof")
_SLACK_PX = 2  # for rounding, and for the gaps that are filled in a shadow
_PATCH_SLOPE = 2  # sun falls into a room at most this far south for each pixel of height
_MOST_CASTERS_SOUGHT = 64
_TILES_AT_ONCE = 256
_ANY_RAMP = Tile(name="", at=(0, 0))


@rule("body-missing", "error")
def body_missing(subject: Subject) -> Iterator[Finding]:
    """A building, prop or wall that is not among the map's `bodies`.

    With `sun` or `lamplight`, all that stands has a body. Without one it casts no shadow, and
    light passes through it. To lay a prop flat on purpose, give it `shape: flat`.
    """
    if not (subject.town.sun or subject.town.lamplight):
        return
    masks = subject.tile_masks
    stands = np.array([tile.stands or tile.kind in _STANDING_KINDS for tile in subject.town.tiles])
    stands &= masks.may_stand & masks.solid.any(axis=1)
    for name, geometry in subject.geometries.items():
        upright = np.logical_or.reduce([stands.take(one.rows) for one in geometry.tile_map.layers])
        for cell in cells_of(upright & ~subject.covers[name].pictured):
            message = f"{geometry.describe(cell)} at {geometry.spot(cell)} has no body"
            yield Finding(message, REBUILD, name, cell)


@rule("sun-missing", "error")
def sun_missing(subject: Subject) -> Iterator[Finding]:
    """A body whose shadow does not start at its foot, or has a gap.

    A body's base is a solid block, given by `foot_px` and `foot_height_px`. All ground that this
    block hides from the sun must be in shadow, or the body seems to float.
    """
    side = subject.town.tile_size
    for geometry, phase, vector, grid in _suns(subject):
        if not geometry.tile_map.outdoors:
            continue
        cover, sweep = subject.covers[geometry.name], cache(partial(_swept, vector, side))
        casters = [(body, at) for body, at in cover.bodies if body.casts and body.foot_height_px]
        due = Stencils([(sweep(body.foot_px, body.foot_height_px), at) for body, at in casters])
        for strip in cover.strips:
            unshaded = due.on(strip) & ~subject.sun_masks[strip.cut(grid)] & ~cover.standing(strip)
            for count, (cell, pixel) in enumerate(strip.marked(unshaded)):
                message = f"in the phase '{phase}' the sun reaches {_place(geometry, cell, pixel)}"
                foot = count < _MOST_CASTERS_SOUGHT and _foot_over(casters, vector, side, pixel)
                if foot and geometry.holds(foot):
                    message += f", in the shadow of {geometry.describe(foot)} at {foot}"
                yield Finding(message, REBUILD, geometry.name, cell)


@rule("sun-stray", "error")
def sun_stray(subject: Subject) -> Iterator[Finding]:
    """A shadow with no body in reach, or a room's patch of sun with no window in reach.

    A body shades no more than a block of its `ground_px` and `height_px` would. Anything else is
    the shadow of something that has been moved, or that casts none.
    """
    for geometry, phase, vector, grid in _suns(subject):
        cover, outdoors = subject.covers[geometry.name], geometry.tile_map.outdoors
        reach = _shadows_reach if outdoors else _patches_reach
        on_ground, aloft = reach(geometry, cover, vector)
        what = "a shadow that no body casts" if outdoors else "sun that no window lets in"
        for strip in cover.strips:
            stray = subject.sun_masks[strip.cut(grid)] & ~on_ground.on(strip)
            near = strip.cut(aloft) != 0
            stray[near] &= ~cover.standing(strip)[near]
            for cell, pixel in strip.marked(stray):
                message = f"in the phase '{phase}' {_place(geometry, cell, pixel)} has {what}"
                yield Finding(message, REBUILD, geometry.name, cell)


@rule("sun-colour", "error")
def sun_colour(subject: Subject) -> Iterator[Finding]:
    """A sun's shadow that is not exactly one step down its ramp.

    Shadows and wet ground show the atlas's twin, in every season. There each tile is its unshaded
    `base` one step down, so that nothing is shaded twice, and overlays are unchanged. The sun's
    light tiles are opaque or clear.
    """
    town = subject.town
    for season, seasonal in subject.year if town.twins else ():
        bundle = seasonal.bundle
        for tile_id, fault in _twin_faults(town, bundle.atlas, shaded_atlas(bundle)):
            tile = town.tiles[tile_id]
            name, cell = _first_cell_of(subject, tile_id)
            message = f"in {season}'s shadows '{tile.name}' {fault}"
            if name is not None and cell is not None:
                message += f"; it lies at {subject.geometries[name].spot(cell)}"
            yield Finding(
                message, REBUILD, name, cell, None if cell else ("tiles", tile.recipe_name)
            )
        if town.sun and (season == "summer" or town.sun.image in town.seasons[season]):
            yield from _faint_shadows(subject, season, bundle.images[town.sun.image])


def _faint_shadows(subject: Subject, season: str, image: Pixels) -> Iterator[Finding]:
    side = subject.town.tile_size
    faint = tile_bits(image, light_corners(image, side), side, lambda t: t[..., 3] % 255 != 0)
    for geometry, phase, _, grid in _suns(subject) if faint.any() else ():
        for cell in cells_of(faint.any(axis=1).take(grid)):
            message = f"in the phase '{phase}' {season}'s shadow at {geometry.spot(cell)}"
            message += " is see-through"
            yield Finding(message, REBUILD, geometry.name, cell)


def _suns(subject: Subject) -> Iterator[tuple[Geometry, str, Vector, Rows]]:
    if sun := subject.town.sun:
        for geometry in subject.geometries.values():
            for phase, grid in geometry.tile_map.sun.items():
                yield geometry, phase, sun.phases[phase].vector, grid


def _place(geometry: Geometry, cell: Cell, pixel: Cell) -> str:
    return f"{geometry.spot(cell)} at pixel {pixel}"


def _offsets(slope: float, height_px: int) -> Numbers:
    """How far each height is thrown. A vector counts in thousandths, and a half rounds up."""
    return (np.arange(height_px + 1) * round(slope * 1000) + 500) // 1000


def _sweep(vector: Vector, area: Rect, height_px: int) -> tuple[Mask, int, int]:
    """The ground that a block hides from the sun, and that mask's left and top."""
    x, y, width, depth = area
    xs, ys = (_offsets(slope, height_px) for slope in vector)
    if vector[1] < 0:
        xs, ys = xs[::-1], ys[::-1]
    rows = np.arange(ys[0], ys[-1] + depth)
    first, last = ys.searchsorted(rows - depth, "right"), ys.searchsorted(rows, "right") - 1
    ends = xs[first.clip(max=height_px)], xs[last]
    columns = np.arange(xs.min(), xs.max() + width)
    west, east = np.minimum(*ends)[:, None], np.maximum(*ends)[:, None] + width
    mask = (columns >= west) & (columns < east) & (first <= last)[:, None]
    return mask, x + int(xs.min()), y + int(ys[0])


def _swept(vector: Vector, side: int, area: Rect, height_px: int) -> Stencil:
    return Stencil.of(*_sweep(vector, area, height_px), side)


def _foot_over(
    casters: list[tuple[Body, Numbers]], vector: Vector, side: int, pixel: Cell
) -> Cell | None:
    """The cell at the foot of a body that must shade a pixel."""
    for body, at in casters:
        mask, left, top = _sweep(vector, body.foot_px, body.foot_height_px)
        x, y = (np.subtract(pixel, (left, top)) - at * side).T
        near = np.flatnonzero((x >= 0) & (x < mask.shape[1]) & (y >= 0) & (y < len(mask)))
        for column, row in islice(at[near[mask[y[near], x[near]]]].tolist(), 1):
            middle = body.foot_px[0] + body.foot_px[2] // 2
            lowest = body.picture_px[1] + body.picture_px[3] - 1
            return column + middle // side, row + lowest // side
    return None


def _loose(area: Rect) -> Rect:
    x, y, width, height = area
    return x - _SLACK_PX, y - _SLACK_PX, width + 2 * _SLACK_PX, height + 2 * _SLACK_PX


def _thrown(area: Rect, east: float, south: float) -> Rect:
    """The bounds of an area that is dragged so far."""
    x, y, width, height = _loose(area)
    east, south = round(east), round(south)
    return x + min(east, 0), y + min(south, 0), width + abs(east), height + abs(south)


def _span(body: Body) -> int:
    """The most rows between one of its pixels and the ground that the pixel stands over."""
    (_, top, _, height), (_, north, _, depth) = body.picture_px, body.ground_px
    return max(height, north + depth - top, body.height_px)


def _shadows_reach(geometry: Geometry, cover: Cover, vector: Vector) -> tuple[Stencils, Rows]:
    """The flat ground that shadows can reach, and the cells where they can fall on a body."""
    sweep = cache(partial(_swept, vector, geometry.town.tile_size))
    casters = [(body, at) for body, at in cover.bodies if body.casts]
    highest = max((_span(body) for body, _ in cover.bodies), default=0)

    def aloft(body: Body) -> Rect | None:
        x, y, width, height = _thrown(body.ground_px, *(v * body.height_px for v in vector))
        return (x, y - highest, width, height + highest) if body.casts else None

    stencils = [(sweep(_loose(body.ground_px), body.height_px), at) for body, at in casters]
    return Stencils(stencils), cover.cells(aloft)


def _patches_reach(geometry: Geometry, cover: Cover, vector: Vector) -> tuple[Stencils, Rows]:
    """The same for the sun that windows let in: it goes south, and to the vector's side."""
    side = geometry.town.tile_size
    panes = np.array([pane.at for pane in geometry.tile_map.panes], np.intp).reshape(-1, 2)
    highest = max((_span(body) for body, _ in cover.bodies), default=0)
    east, south = vector[0] * highest, (1 + _PATCH_SLOPE) * highest
    x, y, width, height = _thrown((0, 0, side, side), east, south)
    stencil = Stencil.of(np.ones((height, width), np.bool_), x, y, side)
    return Stencils([(stencil, panes)]), np.zeros_like(geometry.owners)


def _twin_faults(town: Town, atlas: Pixels, twin: Pixels) -> Iterator[tuple[int, str]]:
    corners, ramps = tile_corners(town), RampSteps(town)
    bases = np.array([n if tile.base is None else tile.base for n, tile in enumerate(town.tiles)])
    is_overlay = np.zeros(len(bases), np.bool_)
    for tile in town.tiles:
        is_overlay[[tile.lit.dusk, tile.lit.night] if tile.lit else []] = True
        is_overlay[[tile.panes.day, tile.panes.dusk, tile.panes.night] if tile.panes else []] = True
    shades = cache(lambda pixel: ramps.shades_of(pixel, _ANY_RAMP))

    def colours(image: Pixels, ids: Numbers) -> Bits:
        pictures = tile_pictures(image, corners[ids], town.tile_size)
        return pictures.view(">u4")[..., 0].astype(np.uint64)

    for ids in np.array_split(np.arange(len(bases)), len(bases) // _TILES_AT_ONCE + 1):
        old, new = colours(atlas, bases[ids]), colours(twin, ids)
        pairs = old << np.uint64(32) | new
        met = np.unique(pairs[~is_overlay[ids]]).tolist()
        off = np.array([n for n in met if n % 2**32 not in shades(n >> 32)], np.uint64)
        wrong = np.where(is_overlay[ids, None], old != new, np.isin(pairs, off))
        for row in np.flatnonzero(wrong.any(axis=1)).tolist():
            y, x = divmod(pixel := int(wrong[row].argmax()), town.tile_size)
            was, now = int(old[row, pixel]), int(new[row, pixel])
            right = [was] if is_overlay[ids[row]] else shades(was)
            twice = not is_overlay[ids[row]] and any(now in shades(one) for one in right)
            fault = "is shaded twice" if twice else f"has {_hex(now)}"
            due = " or ".join(map(_hex, right))
            yield int(ids[row]), f"{fault} at pixel ({x}, {y}), where {due} is due"


def _first_cell_of(subject: Subject, tile_id: int) -> tuple[str | None, Cell | None]:
    for name, tile_map in subject.town.maps.items():
        for layer in tile_map.layers:
            for cell in cells_of(layer.rows == tile_id):
                return name, cell
    return None, None


def _hex(pixel: int) -> str:
    return f"{pixel:08x}".removesuffix("ff")
