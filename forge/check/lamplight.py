"""Rules that hold the lamplight against the pools that give it and the walls that stop it."""

from collections.abc import Iterator

import numpy as np

from forge.bundle.baked_light import LAMP_BANDS, Body, GoesOut, LampHours
from forge.bundle.model import Cell, Map, Pool
from forge.check.cover import Cover, light_corners, tile_bits
from forge.check.geometry import Geometry, cells_of
from forge.check.lamp_reach import Reaches, ground_box
from forge.check.rule import REBUILD, Finding, rule
from forge.check.stencils import Stencil, Stencils
from forge.check.subject import Subject
from forge.raster.arrays import Pixels, Rows
from forge.raster.bits import unpack_bits

_BURNING: dict[LampHours, tuple[GoesOut, ...]] = {"evening": (None, "bedtime"), "night": (None,)}
_WHEN = {"evening": "in the evening", "night": "after bedtime"}
_LEAST_POOL_PX = 8  # a smaller one may be all rim


@rule("lamp-stray", "error")
def lamp_stray(subject: Subject) -> Iterator[Finding]:
    """Lamplight beyond every pool's reach, or behind a building or a room's wall.

    Each lit pixel must lie in the pool of a light that burns at that hour, or above that pool by
    no more than the light's height. Lit ground must also be in plain sight of the light.
    """
    for geometry, cover in _lit_maps(subject):
        reaches = Reaches(geometry, cover, subject.tile_masks)
        for hours, grids in _grids(geometry.tile_map).items():
            burning = [pool.goes_out in _BURNING[hours] for pool in geometry.tile_map.pools]
            in_reach, in_sight = reaches.stencils(burning)
            for strip in cover.strips:
                lit = np.bitwise_or.reduce([subject.lamp_masks[strip.cut(one)] for one in grids])
                near = in_reach.on(strip)
                hidden = lit & near & ~in_sight.on(strip) & ~cover.standing(strip)
                faults = (lit & ~near, "no light reaches"), (hidden, "no light can see")
                for bits, fault in faults:
                    for cell, pixel in strip.marked(bits):
                        message = (
                            f"{_WHEN[hours]} {geometry.spot(cell)} is lit at pixel {pixel}, "
                            f"which {fault}"
                        )
                        yield Finding(message, REBUILD, geometry.name, cell, topic=fault)


@rule("lamp-on-roof", "error")
def lamp_on_roof(subject: Subject) -> Iterator[Finding]:
    """Lamplight on a roof.

    A roof lies above the lamps, so it stays dark. Light there reads as a pool on the ground that
    shows through the house.
    """
    side, is_roof = subject.town.tile_size, [tile.kind == "roof" for tile in subject.town.tiles]
    for geometry, cover in _lit_maps(subject):
        masks, tile_map = subject.tile_masks, geometry.tile_map
        tops = Stencils([(_roof(body, side), at) for body, at in cover.bodies if _is_house(body)])
        alone = cover.cells(lambda body: body.picture_px if _is_house(body) else None) == 1
        for strip in cover.strips:
            cells = np.flatnonzero(strip.cut(alone))
            roofs = strip.blank()
            for layer in tile_map.layers:
                ids = strip.cut(layer.rows)[cells]
                roofs[cells] &= ~masks.drawn[ids]
                on_top = np.take(is_roof, ids) & layer.parts & masks.may_stand[ids]
                roofs[cells[on_top]] |= masks.solid[ids[on_top]]
            grids = [strip.cut(one) for grids in _grids(tile_map).values() for one in grids]
            lit = np.bitwise_or.reduce([strip.blank(), *(subject.lamp_masks[n] for n in grids)])
            for cell, pixel in strip.marked(lit & roofs & tops.on(strip)):
                message = f"{geometry.describe(cell)} at {geometry.spot(cell)} is lit at {pixel}"
                yield Finding(message, REBUILD, geometry.name, cell)


@rule("lamp-bands", "error")
def lamp_bands(subject: Subject) -> Iterator[Finding]:
    """Lamplight that has none of the four strengths.

    Lamplight fades in four flat rings, and where lights overlap the brighter one wins. A pixel's
    strength is its brightest channel. Any further strength means that lights were added up.
    """
    if not (lamplight := subject.town.lamplight):
        return
    for season, seasonal in subject.year:
        if season == "summer" or lamplight.image in subject.town.seasons[season]:
            yield from _off_the_bands(subject, season, seasonal.bundle.images[lamplight.image])


def _off_the_bands(subject: Subject, season: str, image: Pixels) -> Iterator[Finding]:
    side = subject.town.tile_size
    levels = np.maximum(np.maximum(image[..., 0], image[..., 1]), image[..., 2])
    counts = sum(np.bincount(row, minlength=256) for row in levels) * (np.arange(256) > 0)
    is_band = np.zeros(256, np.bool_)
    is_band[[0, *np.argsort(-counts, kind="stable")[:LAMP_BANDS]]] = True
    if not counts[~is_band].any():
        return
    odd = tile_bits(image, light_corners(image, side), side, lambda t: ~is_band[t[..., :3].max(2)])
    for geometry, _ in _lit_maps(subject):
        grids = [one for grids in _grids(geometry.tile_map).values() for one in grids]
        for cell in cells_of(np.logical_or.reduce(odd.any(axis=1).take(grids))) if grids else ():
            message = f"in {season} the light at {geometry.spot(cell)}"
            message += f" is on none of the {LAMP_BANDS} bands"
            yield Finding(message, REBUILD, geometry.name, cell)


@rule("lamp-dark", "error")
def lamp_dark(subject: Subject) -> Iterator[Finding]:
    """A lamp or lit window that leaves the open ground at its foot dark.

    With `lamplight` games draw the light tiles and not the pools, so that light is lost.
    """
    side = subject.town.tile_size
    for geometry, cover in _lit_maps(subject):
        tile_map = geometry.tile_map
        pools = [p for p in tile_map.pools if any(p.colour) and min(p.size_px) >= _LEAST_POOL_PX]
        feet = np.array([_foot(pool) for pool in pools], np.intp).reshape(-1, 2)
        (x, y), (across, down) = (part.T for part in np.divmod(feet, side))
        for strip in cover.strips:
            here = (x >= 0) & (x < strip.width) & (y >= strip.top) & (y < strip.bottom)
            places = ((y - strip.top) * strip.width + x)[here]
            stands = unpack_bits(cover.standing(strip)[places], side * side)
            is_open = ~stands[np.arange(len(places)), (down * side + across)[here]]
            chosen = np.flatnonzero(here)[is_open]
            for hours, grids in _grids(tile_map).items():
                lit = [subject.lamp_masks[one[y[chosen], x[chosen]]].any(axis=1) for one in grids]
                for pool in (pools[n] for n in chosen[~np.all(lit, axis=0)].tolist()):
                    if pool.goes_out in _BURNING[hours]:
                        what = f"the {pool.source} at {geometry.spot(pool.at)}"
                        message = f"{_WHEN[hours]} {what} gives no light"
                        yield Finding(message, REBUILD, geometry.name, pool.at)


@rule("light-lists", "error")
def light_lists(subject: Subject) -> Iterator[Finding]:
    """Light grids, pools and lit cells that disagree on the hours, or on where a light is.

    A window's glass and its pool go out together. A map has a grid for each phase of the sun,
    unless it has a light of its own, and one for after bedtime if any pool goes out then.
    """
    town = subject.town
    if town.sun:
        phases, states = (n.name for n in town.light.phases), (n.name for n in town.weather.states)
        for name in sorted({*town.sun.phases} - {*phases}):
            yield Finding(f"`sun` names the missing phase '{name}'", REBUILD, where=("sun",))
        for name in sorted({*town.sun.weather} ^ {*states}):
            message = f"`sun` and `weather` disagree on whether there is a state '{name}'"
            yield Finding(message, REBUILD, where=("sun",))
    for name, geometry in subject.geometries.items():
        for fault in _grid_faults(geometry):
            yield Finding(f"map '{name}' {fault}", REBUILD, name)
        for cell, fault in _hour_faults(geometry):
            yield Finding(f"{geometry.spot(cell)} {fault}", REBUILD, name, cell)


def _grid_faults(geometry: Geometry) -> Iterator[str]:
    town, tile_map = geometry.town, geometry.tile_map
    due = {*town.sun.phases} if town.sun and not tile_map.light else set()
    yield from (f"lacks the sun of '{phase}'" for phase in sorted(due - {*tile_map.sun}))
    if tile_map.light and tile_map.sun:
        yield "has both a light of its own and the sun"
    if town.lamplight:
        if "evening" not in tile_map.lamplight:
            yield "lacks its lamplight for the evening"
        sleeps = any(pool.goes_out == "bedtime" for pool in tile_map.pools)
        if sleeps != ("night" in tile_map.lamplight):
            yield "has pools and lamplight that disagree on whether any goes out at bedtime"


def _hour_faults(geometry: Geometry) -> Iterator[tuple[Cell, str]]:
    lamplight, tile_map = geometry.town.lamplight, geometry.tile_map
    possible: set[GoesOut] = {None, "always"} if lamplight else {None}
    if lamplight and lamplight.bedtime_minute is not None:
        possible.add("bedtime")
    glass: dict[Cell, set[GoesOut]] = {}
    for lit in tile_map.lit if lamplight else (one for one in tile_map.lit if one.goes_out):
        glass.setdefault(lit.at, set()).add(lit.goes_out)
        if lit.goes_out not in possible:
            yield lit.at, f"has `goes_out: {lit.goes_out}`, which this town has no hour for"
    for pool in tile_map.pools:
        hours = glass.get(pool.at, {None}) if pool.source == "window" else {None}
        if pool.goes_out not in hours:
            yield pool.at, "has a pool that keeps other hours than its glass"
        if pool.from_px:
            left, top, right, bottom = ground_box(pool)
            x, y, _ = pool.from_px
            if not lamplight or not (left <= x < right and top <= y < bottom):
                yield pool.at, f"has a pool that cannot come from pixel ({x}, {y})"


def _lit_maps(subject: Subject) -> Iterator[tuple[Geometry, Cover]]:
    for name, geometry in subject.geometries.items() if subject.town.lamplight else ():
        yield geometry, subject.covers[name]


def _grids(tile_map: Map) -> dict[LampHours, list[Rows]]:
    """Each hour's light tiles, and if fires burn, the same while they are low."""
    grids = {hours: [grid] for hours, grid in tile_map.lamplight.items()}
    for hours, both in grids.items() if tile_map.flicker else ():
        both.append(low := both[0].copy())
        for cell in tile_map.flicker:
            low[cell.at[::-1]] = getattr(cell, hours)
    return grids


def _foot(pool: Pool) -> Cell:
    x, y, _ = pool.from_px or (*pool.centre_px, 0)
    return x, y + 1


def _is_house(body: Body) -> bool:
    return body.sort == "building"


def _roof(body: Body, side: int) -> Stencil:
    """A building is as deep as its roof is drawn, so at least these rows are roof."""
    x, _, width, depth = body.foot_px
    rows = depth if 2 * depth > side else 0  # one with no roof is given a little depth
    return Stencil.of(np.ones((rows, width), np.bool_), x, body.picture_px[1], side)
