"""Paints one whole picture: a house, a tree, a fence or anything else that stands."""

from functools import cache

import numpy as np
from msgspec import Struct

from forge.bundle.model import Kind
from forge.compiler.art.picture import OPAQUE
from forge.compiler.seasons.caps import cap, dust
from forge.compiler.seasons.colours import WINTER, Colours, Shades, with_alpha_of
from forge.compiler.seasons.crowns import find_crown
from forge.compiler.seasons.foliage import paint_crown
from forge.compiler.seasons.ground import Lawn, unpainted
from forge.compiler.seasons.herbs import (
    bury_bed,
    find_bed,
    is_herb,
    paint_climber,
    paint_herb,
    paint_turf,
)
from forge.compiler.seasons.houses import has_walls, is_house, roof_by_eye
from forge.compiler.seasons.masks import is_among, rim
from forge.compiler.seasons.motifs import Form
from forge.compiler.seasons.roofs import roofing, snow_on_roof
from forge.raster.arrays import Mask
from forge.raster.regions import label_regions

_FRONTS = ("wall", "window", "door")


class Patch(Struct, frozen=True):
    """One piece of a picture, as a value that a result can be remembered by."""

    x: int
    y: int
    art: bytes
    kind: Kind | None


class MotifArt(Struct, frozen=True):
    """All that decides how a motif is painted."""

    form: Form
    name: str
    side: int
    patches: tuple[Patch, ...]  # from the bottom up
    painted: tuple[int, ...]
    nature: str | None
    moves: bool

    def cell(self, patch: Patch) -> tuple[slice, slice]:
        x, y = patch.x * self.side, patch.y * self.side
        return slice(y, y + self.side), slice(x, x + self.side)

    def art(self, patch: Patch) -> Colours:
        return np.frombuffer(patch.art, np.uint32).reshape(self.side, self.side)


class _Stratum(Struct, frozen=True):
    """The picture as far as it has been built up."""

    picture: Colours
    front: Mask


def paint_motif(motif: MotifArt, lawn: Lawn) -> list[Colours]:
    """A year for each of the painted patches.

    The picture is built up a stratum at a time, so that what a chimney hides gets its snow too.
    """
    depths = _strata(motif)
    strata = _built_up(motif, depths, any(depths[place] for place in motif.painted))

    @cache
    def year_of(depth: int) -> Colours:
        return _paint_picture(motif, Shades(strata[depth].picture), strata[depth].front, lawn)

    def paint(patch: Patch, depth: int) -> Colours:
        art, cell, is_building = motif.art(patch), motif.cell(patch), motif.form == "building"
        if patch.kind == "decor" and depth and strata[depth].front[cell].any():
            return _paint_hanging(Shades(art), is_building)
        if patch.kind in ("window", "door") and is_building:
            year = np.array([art] * 3)
            if patch.kind == "window" and depth:
                _paint_dormer(year[WINTER], Shades(art), motif, patch)
            return year
        # The lowest pieces are shared with other places, and the rest belong to this whole.
        year, is_left = np.zeros((3, *art.shape), np.uint32), art > 0
        for own in (len(strata) - 1, depth) if depth else (0,):
            if (shown := is_left & (strata[own].picture[cell] == art)).any():
                np.copyto(year, year_of(own)[:, *cell], where=shown)
                is_left &= ~shown
        return np.where(is_left, unpainted(Shades(art)), year) if is_left.any() else year

    return [paint(motif.patches[place], depths[place]) for place in motif.painted]


def _built_up(motif: MotifArt, depths: list[int], to_the_top: bool) -> list[_Stratum]:
    side, patches = motif.side, motif.patches
    shape = (max(p.y for p in patches) + 1) * side, (max(p.x for p in patches) + 1) * side
    picture, front = np.zeros(shape, np.uint32), np.zeros(shape, np.bool_)
    arts = np.frombuffer(b"".join(p.art for p in patches), np.uint32).reshape(-1, side, side)
    # The least alpha that shows over each pixel: see-through paint hides nothing more solid.
    alphas = arts >> 24
    least, own_least = np.ones(shape, np.uint32), alphas.clip(1, OPAQUE)
    strata = []
    for depth in range(max(depths) * to_the_top + 1):
        if depth:
            picture, front = picture.copy(), front.copy()
        for place in (n for n, own in enumerate(depths) if own == depth):
            patch = patches[place]
            cell = motif.cell(patch)
            shown = alphas[place] >= least[cell]
            np.copyto(picture[cell], arts[place], where=shown)
            np.copyto(least[cell], own_least[place], where=shown)
            if patch.kind != "decor":
                np.copyto(front[cell], patch.kind in _FRONTS, where=shown)
        strata.append(_Stratum(picture, front))
    return strata


def _strata(motif: MotifArt) -> list[int]:
    """How many patches lie beneath each. The top of a chimney goes with its foot."""
    patches = motif.patches
    stacks: dict[tuple[int, int], list[Patch]] = {}
    strata = []
    for patch in patches:
        stack = stacks.setdefault((patch.x, patch.y), [])
        strata.append(len(stack))
        stack.append(patch)
    for place, patch in enumerate(patches):
        if strata[place] == 1 and (above := stacks.get((patch.x, patch.y - 1))):
            strata[place] -= _overhangs(motif, patch, above, stacks[patch.x, patch.y][0])
    roofs = {
        (patch.x, patch.y - 1)
        for patch, n in zip(patches, strata, strict=True)
        if n and patch.kind == "roof"
    }
    return [
        max(stratum, patch.kind is None and (patch.x, patch.y) in roofs)
        for patch, stratum in zip(patches, strata, strict=True)
    ]


def _overhangs(motif: MotifArt, patch: Patch, above: list[Patch], behind: Patch) -> bool:
    """Whether it carries a roof on down over a wall, as the verge of a gable does."""
    top = motif.art(patch)[0]
    if behind.kind == "roof" or np.count_nonzero(top) * 2 <= motif.side:
        return False
    roof = np.concatenate([motif.art(one).ravel() for one in above])
    return bool(
        is_among(top, roof).sum() * 2 > motif.side
        and is_among(motif.art(behind), roof).sum() * 2 <= motif.side**2
    )


def _paint_dormer(winter: Colours, shades: Shades, motif: MotifArt, window: Patch) -> None:
    """A window that stands out of a roof has a little roof of its own."""
    kinds = {patch.kind for patch in motif.patches if (patch.x, patch.y) == (window.x, window.y)}
    widths = shades.solid.sum(axis=1)
    if "roof" in kinds and widths.any() and widths[widths > 0][0] * 2 <= widths.max():
        cap(winter, shades, shades.solid, max(motif.side // 4, 1), motif.side)


def _paint_hanging(shades: Shades, on_building: bool) -> Colours:
    """A sign, a window box or a creeper. On a building only winter touches it."""
    side, solid = len(shades.solid), shades.solid
    year = np.array([shades.colours] * 3)
    green = shades.green
    if green.sum() * 6 > solid.sum() and rim(solid)[green].sum() * 8 > green.sum():
        paint_climber(year, shades, side)
        if on_building:
            year[:WINTER] = shades.colours
    else:
        cap(year[WINTER], shades, solid, max(side // 8, 1), side)
    return with_alpha_of(year, shades.colours)


def _paint_picture(motif: MotifArt, shades: Shades, front: Mask, lawn: Lawn) -> Colours:
    side, form, nature = motif.side, motif.form, motif.nature
    year = unpainted(shades)
    solid = shades.solid & ~_paint_lawn(year, shades, lawn, motif)
    if not solid.any():
        return year
    height = int(solid.any(axis=1).sum())
    is_built = form == "building" or any(patch.kind == "roof" for patch in motif.patches)
    if (
        not is_built
        and form in ("house", "thing", "loose")
        and is_house(solid, side, is_likely=form == "house")
    ):
        above_bed = solid & ~find_bed(shades, side).any(axis=1, keepdims=True)
        is_built = nature in (None, "lifeless") and has_walls(shades, above_bed)
    may_grow = nature != "lifeless" and not is_built and not front.any()
    # What is drawn in a square of lawn lies in it.
    is_flat = form in ("decor", "loose") or (
        height <= side and solid.sum() < shades.solid.sum() == side**2
    )
    is_bed = form == "decor" and height <= side and shades.green.sum() * 6 > solid.sum()
    if nature == "grass" or (
        may_grow and not nature and (is_bed or is_herb(shades, solid, side, is_flat, motif.moves))
    ):
        paint_herb(year, shades, solid, side, is_flat)
    elif may_grow and (crown := find_crown(shades, solid, side, nature)):
        paint_crown(year, shades, crown, side, motif.name)
    elif is_built:
        np.copyto(year[:WINTER], shades.colours, where=~shades.solid)
        _paint_house(year[WINTER], motif, shades, front)
    elif not motif.moves or height > side:  # what is small and moves is an animal or a fire
        _paint_thing(year, motif, shades, solid, bool(front.any()), lawn)
    return with_alpha_of(year, shades.colours)


def _paint_thing(
    year: Colours, motif: MotifArt, shades: Shades, solid: Mask, is_wall: bool, lawn: Lawn
) -> None:
    side, height = motif.side, int(solid.any(axis=1).sum())
    thickness = side * 5 // 16 if is_wall else min(max(height // 5, side * 3 // 16), side * 3 // 8)
    cap(year[WINTER], shades, solid, max(thickness, 1), side)
    if motif.form in ("run", "loose") and not is_wall:
        dust(year[WINTER], shades, solid, side)
    # Any green along a fence or a cliff is grass. On anything else it may be paint.
    is_long = motif.form == "run" or solid.any(axis=0).sum() > 2 * height
    grass = shades.green if is_long else is_among(shades.colours, np.array(lawn.colours, np.uint32))
    if motif.nature != "lifeless":
        paint_turf(year, shades, grass & solid & shades.hued(58, 200))


def _paint_lawn(year: Colours, shades: Shades, lawn: Lawn, motif: MotifArt) -> Mask:
    """Grass that is drawn round its foot changes with the ground. Returns where that is."""
    if not lawn.colours or motif.nature:
        return np.zeros_like(shades.solid)
    greens = np.array(lawn.colours, np.uint32)
    place = greens.searchsorted(shades.colours)
    grass: Mask = greens.take(place, mode="clip") == shades.colours
    if not grass.any():
        return grass
    if motif.form in ("building", "house") or (motif.form != "run" and len(grass) > 2 * motif.side):
        grass &= shades.hued(58, 200)  # a wall may be the colour of sand
    if grass.any() and (motif.form != "run" or grass.sum() * 5 < shades.hued(58, 186).sum() * 4):
        labels = label_regions(grass)
        grass &= (
            labels[..., None] == labels[:: len(labels) - 1, :: labels.shape[1] - 1].ravel()
        ).any(axis=2)
    if motif.form == "building" and grass.sum() * 6 > shades.solid.sum():
        return np.zeros_like(grass)  # so much of it is paint
    np.copyto(year, np.array(lawn.year, np.uint32).take(place, axis=1, mode="clip"), where=grass)
    return grass


def _paint_house(winter: Colours, motif: MotifArt, shades: Shades, front: Mask) -> None:
    side, solid = motif.side, shades.solid
    kinds = {patch.kind for patch in motif.patches}
    is_stated = "roof" in kinds and bool(kinds.intersection(_FRONTS))
    roof = solid & ~front if is_stated else roof_by_eye(shades, side)
    if not roof.any():
        cap(winter, shades, solid, max(side // 4, 1), side)
    if not front.any():
        bury_bed(winter, shades, find_bed(shades, side), side)
    roofing_px = roofing(shades, roof, side, may_hold_gables=is_stated)
    snow_on_roof(winter, shades, roof, roofing_px, side, _is_one_tile(motif, roof))


def _is_one_tile(motif: MotifArt, roof: Mask) -> bool:
    """Whether the roof's top row is, for the most part, the same tile as the row beneath."""
    arts = {(patch.x, patch.y): (patch.art, patch.kind) for patch in reversed(motif.patches)}
    tops = [
        arts.get((x, y + 1)) == art
        for (x, y), art in arts.items()
        if (x, y - 1) not in arts and roof[y * motif.side, x * motif.side]
    ]
    return sum(tops) * 2 > len(tops)
