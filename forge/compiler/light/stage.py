"""Bakes the light of every map, and gathers its tiles into images."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from forge.bundle.baked_light import (
    LAMPLIGHT_FILE,
    SUN_FILE,
    Flicker,
    LampHours,
    Sun,
    SunPhase,
)
from forge.bundle.seasons import PaintedSeason, season_file
from forge.compiler.bake.lights import Features
from forge.compiler.bodies.records import body_records
from forge.compiler.bodies.standing import Bodies, Standing
from forge.compiler.light.lamplight import LampLighter, lamplight_colours
from forge.compiler.light.lamps import Lamp, find_lamps
from forge.compiler.light.model import BakedLight, BakedMap
from forge.compiler.light.shadow_map import UNIT, Slant
from forge.compiler.light.sun import shade_map
from forge.compiler.light.tiles import LightTiles, LitCells
from forge.compiler.recent import Recent
from forge.compiler.recipe.baked_light import LamplightSpec
from forge.compiler.recipe.report import Report
from forge.compiler.scene.model import Scene
from forge.raster.arrays import Rows
from forge.raster.bits import Bits, unpack_bits
from forge.steps import counting

_LARGE_MAP_CELLS = 128 * 128
_BLACK = np.uint32(0xFF000000)


def bake_light(
    scenes: list[Scene],
    features: list[Features],
    bodies: Bodies,
    sun: Sun | None,
    lamplight: LamplightSpec | None,
    report: Report,
) -> BakedLight:
    """A season in which some outline differs gets light images of its own, with the same ids."""
    side, recent = len(bodies.table.opaque[0]), bodies.recent
    seasons: list[PaintedSeason | None] = [None]
    seasons += (
        season
        for season in bodies.reshaped
        if any(bodies.on(scene.name, season) is not bodies.on(scene.name) for scene in scenes)
    )
    years = [[bodies.on(scene.name, season) for season in seasons] for scene in scenes]
    sun_tiles, lamp_tiles, baked = LightTiles(side), LightTiles(side), BakedLight([], {}, {})

    def bake_sun() -> list[tuple[dict[str, Rows], list[LitCells]]]:
        phases, maps = sun.phases if sun else {}, zip(scenes, years, strict=True)
        cast = [_cast(scene, year, phases, sun_tiles, recent) for scene, year in maps]
        if sun:
            with report.failing_at(("sun",)):
                _add_images(baked, SUN_FILE, seasons, sun_tiles, partial(_sun_colours, side**2))
        return cast

    # The sun's steps are long ones in numpy, which leave the interpreter free for the lamps.
    with ThreadPoolExecutor(1) as thread:
        casting, lit = thread.submit(bake_sun), []
        if max(scene.owner.size for scene in scenes) < _LARGE_MAP_CELLS:
            casting.result()  # short steps would only contend for the interpreter
        for scene, year, found in zip(
            counting("Baking light", scenes), years, features, strict=True
        ):
            lamp_grids: tuple[dict[LampHours, Rows], list[Flicker]] = {}, []
            if lamplight:
                lamps, found = find_lamps(scene, year[0], bodies.table, found, lamplight)
                lighters = {
                    one: LampLighter(lamps, one, scene.spec.outdoors, recent)
                    for one in dict.fromkeys(year)
                }
                lamp_grids = _shine(lamps, [lighters[one] for one in year], lamp_tiles, scene.size)
            lit.append(BakedMap(found, body_records(year[0]), {}, *lamp_grids))
    for one, (grids, shaded) in zip(lit, casting.result(), strict=True):
        baked.maps.append(replace(one, sun=grids, shaded=shaded))
    if lamplight:
        with report.failing_at(("lamplight",)):
            _add_images(
                baked,
                LAMPLIGHT_FILE,
                seasons,
                lamp_tiles,
                lambda rows: lamplight_colours(rows, side**2),
            )
    return baked


def _sun_colours(pixel_count: int, tiles: Bits) -> NDArray[np.uint32]:
    return unpack_bits(tiles, pixel_count) * _BLACK


def _add_images(
    baked: BakedLight,
    file: str,
    seasons: list[PaintedSeason | None],
    tiles: LightTiles,
    colours: Callable[[Bits], NDArray[np.uint32]],
) -> None:
    for look, season in enumerate(seasons):
        image = tiles.image(look, colours)
        if season is None:
            baked.images[file] = image
        elif not np.array_equal(image.view(np.uint32), baked.images[file].view(np.uint32)):
            baked.seasons.setdefault(season, {})[file] = season_file(file, season)
            baked.images[season_file(file, season)] = image


def _cast(
    scene: Scene, year: list[Standing], sun: dict[str, SunPhase], tiles: LightTiles, recent: Recent
) -> tuple[dict[str, Rows], list[LitCells]]:
    """The grids by phase, and the cells that summer's shadows fall on."""
    if scene.spec.light is not None:
        return {}, []
    slants: dict[str, Slant] = {
        name: (round(phase.vector[0] * UNIT), round(phase.vector[1] * UNIT))
        for name, phase in sun.items()
    }
    homes = scene.instances.home[year[0].segments.instance].astype(np.intp)
    outdoors, grids, shaded = scene.spec.outdoors, {}, []
    for slant in dict.fromkeys(slants.values()):
        cast = {one: shade_map(one, homes, slant, outdoors, recent) for one in dict.fromkeys(year)}
        grids[slant] = tiles.grid([cast[one] for one in year], scene.size)
        shaded += [cast[year[0]]] * outdoors
    return {name: grids[slant] for name, slant in slants.items()}, shaded


def _shine(
    lamps: list[Lamp], year: list[LampLighter], tiles: LightTiles, size: tuple[int, int]
) -> tuple[dict[LampHours, Rows], list[Flicker]]:
    def grid(lit: list[int], fires_low: bool) -> Rows:
        looks = {lighter: lighter.light(lit, fires_low) for lighter in dict.fromkeys(year)}
        return tiles.grid([looks[lighter] for lighter in year], size)

    evening = [n for n, lamp in enumerate(lamps) if lamp.pool.goes_out != "always"]
    night = [n for n, lamp in enumerate(lamps) if lamp.pool.goes_out is None]
    hours: dict[LampHours, list[int]] = {"evening": evening}
    if night != evening:
        hours["night"] = night
    grids = {name: grid(lit, False) for name, lit in hours.items()}
    if not any(lamp.flickers for lamp in lamps):
        return grids, []
    low = [grid(lit, True) for lit in hours.values()]
    differs = np.any([one != other for one, other in zip(grids.values(), low, strict=True)], axis=0)
    cells = np.argwhere(differs & year[0].near_fires).tolist()
    return grids, [Flicker((x, y), int(low[0][y, x]), int(low[-1][y, x])) for y, x in cells]
