"""Bakes the light of every map, and gathers its tiles into images."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

import numpy as np
from msgspec.structs import replace

from forge.bundle.baked_light import LAMPLIGHT_FILE, SUN_FILE, Flicker, Sun
from forge.bundle.seasons import PaintedSeason, season_file
from forge.bundle.sky import Light
from forge.compiler.bake.lights import find_features
from forge.compiler.bodies.records import body_records
from forge.compiler.bodies.standing import Bodies
from forge.compiler.light.lamp_grids import LampGrids, shine_lamps
from forge.compiler.light.lamplight import LAMPLIGHT_CODING
from forge.compiler.light.lamps import find_lamps
from forge.compiler.light.model import BakedLight, BakedMap
from forge.compiler.light.sun_grids import SUN_CODING, cast_sun
from forge.compiler.light.tiles import Coding, LightGrid, LightTiles
from forge.compiler.recipe.baked_light import LamplightSpec
from forge.compiler.recipe.report import Report
from forge.compiler.scene.model import Scene
from forge.raster.arrays import Rows
from forge.raster.paletted import Paletted
from forge.steps import counting

_LARGE_MAP_CELLS = 128 * 128

_Seasons = list[PaintedSeason | None]
_Images = dict[PaintedSeason | None, Paletted]


def bake_light(
    scenes: list[Scene],
    bodies: Bodies,
    light: Light,
    sun: Sun | None,
    lamplight: LamplightSpec | None,
    report: Report,
    ready: Callable[[dict[str, Paletted]], None],
) -> BakedLight:
    """A season in which some outline differs gets light images of its own, with the same ids."""
    memo, table, side = bodies.memo, bodies.table, len(bodies.table.opaque[0])
    seasons: _Seasons = [None]
    seasons += (
        season
        for season in bodies.reshaped
        if any(bodies.on(scene.name, season) is not bodies.on(scene.name) for scene in scenes)
    )
    years = [[bodies.on(scene.name, season) for season in seasons] for scene in scenes]
    gathered: dict[str, _Images] = {SUN_FILE: {}, LAMPLIGHT_FILE: {}}

    def gather(
        key: str, file: str, grids: list[LightGrid], words: int, coding: Coding
    ) -> dict[LightGrid, Rows]:
        with report.failing_at((key,)):
            ids, images = memo.call(_gathered, grids, side, words, seasons, coding, about=file)
        gathered[file] = images
        ready(_by_file(file, images))
        return ids

    def bake_sun() -> list[tuple[dict[str, Rows], list[LightGrid]]]:
        if sun is None:
            return [({}, [])] * len(scenes)
        cast = [cast_sun(*pair, sun.phases, memo) for pair in zip(scenes, years, strict=True)]
        grids = [[*dict.fromkeys(one.values())] for one in cast]
        every = [grid for own in grids for grid in own]
        ids = gather("sun", SUN_FILE, every, -(-(side**2) // 64), SUN_CODING)
        return [
            ({phase: ids[grid] for phase, grid in one.items()}, own * scene.spec.outdoors)
            for scene, one, own in zip(scenes, cast, grids, strict=True)
        ]

    def bake_lamps() -> list[BakedMap]:
        lit, shone = [], []
        for scene, year in zip(counting("Baking light", scenes), years, strict=True):
            if lamplight:
                lamps, features = find_lamps(scene, year[0], light, lamplight, memo)
                shone.append(shine_lamps(scene, year, lamps, memo))
            else:
                features = find_features(scene, table, light)
            lit.append(BakedMap(features, body_records(year[0], memo.recent)))
        if not lamplight:
            return lit
        every = [grid for one in shone for grid in (*one.steady.values(), *one.low)]
        ids = gather("lamplight", LAMPLIGHT_FILE, every, -(-(side**2) // 4), LAMPLIGHT_CODING)
        return [_with_lamps(*pair, ids) for pair in zip(lit, shone, strict=True)]

    # The sun's steps are long ones in numpy, which leave the interpreter free for the lamps.
    with ThreadPoolExecutor(1) as thread:
        casting = thread.submit(bake_sun)
        if max(scene.owner.size for scene in scenes) < _LARGE_MAP_CELLS:
            casting.result()  # short steps would only contend for the interpreter
        pairs = zip(bake_lamps(), casting.result(), strict=True)
    maps = [replace(one, sun=grids, shaded=shaded) for one, (grids, shaded) in pairs]
    baked = BakedLight(maps, {}, {})
    for file, images in gathered.items():
        baked.images.update(_by_file(file, images))
        for season in filter(None, images):
            baked.seasons.setdefault(season, {})[file] = season_file(file, season)
    return baked


def _by_file(file: str, images: _Images) -> dict[str, Paletted]:
    return {season_file(file, s) if s else file: image for s, image in images.items()}


def _gathered(
    grids: list[LightGrid], side: int, words: int, seasons: _Seasons, coding: Coding
) -> tuple[dict[LightGrid, Rows], _Images]:
    tiles = LightTiles(grids, side, words, len(seasons))
    own = [look for look in range(len(seasons)) if not look or tiles.differs(look)]
    return tiles.ids, {seasons[look]: tiles.image(look, coding) for look in own}


def _with_lamps(baked: BakedMap, grids: LampGrids, ids: dict[LightGrid, Rows]) -> BakedMap:
    steady = {hours: ids[grid] for hours, grid in grids.steady.items()}
    if not grids.low:
        return replace(baked, lamplight=steady)
    cells = np.flatnonzero(grids.near_fires)
    high, low = (
        np.array([ids[grid].take(cells) for grid in some])
        for some in (grids.steady.values(), grids.low)
    )
    differs = (high != low).any(axis=0)
    y, x = np.divmod(cells[differs], grids.near_fires.shape[1])
    columns = (column.tolist() for column in (x, y, low[0, differs], low[-1, differs]))
    flicker = [
        Flicker((x, y), evening, night) for x, y, evening, night in zip(*columns, strict=True)
    ]
    return replace(baked, lamplight=steady, flicker=flicker)
