"""A map's grids of sun tiles. After an edit, only the cells that it can shade are done again."""

from collections.abc import Iterator
from functools import cached_property

import numpy as np

from forge.bundle.baked_light import SunPhase
from forge.compiler.bodies.standing import Standing
from forge.compiler.light.shadow_map import UNIT, Slant, through_windows
from forge.compiler.light.sun import shade_area, shadow_maps, shadow_reach
from forge.compiler.light.tiles import Coding, LightGrid, LitCells
from forge.compiler.memo import Earlier, Memo
from forge.compiler.recent import Recent
from forge.compiler.scene.model import Scene
from forge.raster.areas import Marks, marks_of_looks
from forge.raster.arrays import Mask
from forge.raster.bits import unpack_bits

SUN_CODING = Coding(
    lambda tiles, count: unpack_bits(tiles, count).view(np.uint8),
    np.array([0, 0xFF000000], np.uint32),  # nothing, and opaque black
)


def cast_sun(
    scene: Scene, year: list[Standing], phases: dict[str, SunPhase], memo: Memo
) -> dict[str, LightGrid]:
    """By phase. `year` has the bodies for each look that a tile is to have."""
    if scene.spec.light is not None or not phases:
        return {}
    slant_of = {
        name: (round(phase.vector[0] * UNIT), round(phase.vector[1] * UNIT))
        for name, phase in phases.items()
    }
    slants, outdoors, recent = [*dict.fromkeys(slant_of.values())], scene.spec.outdoors, memo.recent
    rays = slants if outdoors else [through_windows(slant) for slant in slants]
    shadows = {
        one: memo.call(_Shadows, one, rays, outdoors, recent, about=(scene.name, year.index(one)))
        for one in dict.fromkeys(year)
    }

    def revise(earlier: Earlier[list[LightGrid]] | None) -> list[LightGrid]:
        area = earlier.stale if earlier else np.ones(scene.owner.shape, np.bool_)
        cast = {one: [*own.cast_on(area)] for one, own in shadows.items()}
        grids = [
            LightGrid.of([*looks], scene.size) for looks in zip(*map(cast.get, year), strict=True)
        ]
        if earlier is None:
            return grids
        return [new.over(old, area) for new, old in zip(grids, earlier.result, strict=True)]

    def marks() -> Marks:
        return marks_of_looks([shadows[one].marks for one in year])

    settings = rays, outdoors, year[0].side, len(year)
    grids = memo.revise((cast_sun, scene.name), revise, settings, marks)
    return {name: grids[slants.index(slant)] for name, slant in slant_of.items()}


class _Shadows:
    """Of one look of a map's bodies, under each of some suns."""

    def __init__(self, standing: Standing, rays: list[Slant], outdoors: bool, recent: Recent):
        self._standing, self._rays = standing, rays
        self._suns = [shadow_maps(standing, slant, outdoors, recent) for slant in rays]
        self._reach = shadow_reach(standing, self._suns)

    @cached_property
    def marks(self) -> Marks:
        standing = self._standing
        return standing.marks + self._reach.spread(standing.identities, standing.size)

    def cast_on(self, area: Mask) -> Iterator[LitCells]:
        near = self._standing.within(area, self._reach)
        for slant, maps in zip(self._rays, self._suns, strict=True):
            by_outline = dict(zip(self._standing.outlines, maps, strict=True))
            yield shade_area(near, [by_outline[one] for one in near.outlines], slant, area)
