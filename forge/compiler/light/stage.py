"""Bakes the light of every map, and gathers its tiles into images."""

import numpy as np
from msgspec import Struct

from forge.bundle.baked_light import (
    LAMPLIGHT_FILE,
    SUN_FILE,
    Body,
    Flicker,
    LampHours,
    Sun,
    SunPhase,
)
from forge.compiler.bake.lights import Features
from forge.compiler.bodies.records import body_records
from forge.compiler.bodies.standing import Bodies, Standing
from forge.compiler.light.lamplight import LampLighter, lamplight_colours
from forge.compiler.light.lamps import Lamp, find_lamps
from forge.compiler.light.shadow_map import UNIT, Slant
from forge.compiler.light.sun import shade_map
from forge.compiler.light.tiles import LightTiles, LitCells
from forge.compiler.recent import Recent
from forge.compiler.recipe.baked_light import LamplightSpec
from forge.compiler.recipe.report import Report
from forge.compiler.scene.model import Scene
from forge.raster.arrays import Pixels, Rows
from forge.raster.bits import unpack_bits

_BLACK = np.uint32(0xFF000000)


class MapLight(Struct, frozen=True):
    features: Features  # with lamplight, they have their lights' places and hours
    bodies: list[Body] = []
    sun: dict[str, Rows] = {}
    lamplight: dict[LampHours, Rows] = {}
    flicker: list[Flicker] = []
    shaded: list[LitCells] = []  # the cells in shadow under each sun


class BakedLight(Struct, frozen=True):
    maps: list[MapLight]
    images: dict[str, Pixels]


def bake_light(
    scenes: list[Scene],
    features: list[Features],
    bodies: Bodies,
    sun: Sun | None,
    lamplight: LamplightSpec | None,
    report: Report,
) -> BakedLight:
    if sun is None and lamplight is None:
        return BakedLight([MapLight(found) for found in features], {})
    table, recent = bodies.table, bodies.recent
    area = table.opaque[0].size
    sun_tiles, lamp_tiles = LightTiles(len(table.opaque[0])), LightTiles(len(table.opaque[0]))
    maps = []
    for scene, found in zip(scenes, features, strict=True):
        standing = bodies.on(scene.name)
        sun_grids, shaded = _cast(scene, standing, sun.phases if sun else {}, sun_tiles, recent)
        lamp_grids: tuple[dict[LampHours, Rows], list[Flicker]] = {}, []
        if lamplight:
            lamps, found = find_lamps(scene, standing, table, found, lamplight)
            lighter = LampLighter(lamps, standing, scene.spec.outdoors, recent)
            lamp_grids = _shine(lamps, lighter, lamp_tiles, scene.size)
        maps.append(MapLight(found, body_records(standing), sun_grids, *lamp_grids, shaded))
    images = {}
    if sun is not None:
        with report.failing_at(("sun",)):
            images[SUN_FILE] = sun_tiles.image(lambda bits: unpack_bits(bits, area) * _BLACK)
    if lamplight:
        with report.failing_at(("lamplight",)):
            images[LAMPLIGHT_FILE] = lamp_tiles.image(lambda rows: lamplight_colours(rows, area))
    return BakedLight(maps, images)


def _cast(
    scene: Scene, standing: Standing, sun: dict[str, SunPhase], tiles: LightTiles, recent: Recent
) -> tuple[dict[str, Rows], list[LitCells]]:
    if scene.spec.light is not None:
        return {}, []
    slants: dict[str, Slant] = {
        name: (round(phase.vector[0] * UNIT), round(phase.vector[1] * UNIT))
        for name, phase in sun.items()
    }
    homes = scene.instances.home[standing.segments.instance].astype(np.intp)
    outdoors = scene.spec.outdoors
    cast = {
        slant: shade_map(standing, homes, slant, outdoors, recent)
        for slant in dict.fromkeys(slants.values())
    }
    grids = {slant: tiles.grid(cells, scene.size) for slant, cells in cast.items()}
    return {name: grids[slant] for name, slant in slants.items()}, [*cast.values()] * outdoors


def _shine(
    lamps: list[Lamp], lighter: LampLighter, tiles: LightTiles, size: tuple[int, int]
) -> tuple[dict[LampHours, Rows], list[Flicker]]:
    evening = [n for n, lamp in enumerate(lamps) if lamp.pool.goes_out != "always"]
    night = [n for n, lamp in enumerate(lamps) if lamp.pool.goes_out is None]
    hours: dict[LampHours, list[int]] = {"evening": evening}
    if night != evening:
        hours["night"] = night
    grids = {name: tiles.grid(lighter.light(lit, False), size) for name, lit in hours.items()}
    if not any(lamp.flickers for lamp in lamps):
        return grids, []
    low = [tiles.grid(lighter.light(lit, True), size) for lit in hours.values()]
    differs = np.any([one != other for one, other in zip(grids.values(), low, strict=True)], axis=0)
    cells = np.argwhere(differs).tolist()
    return grids, [Flicker((x, y), int(low[0][y, x]), int(low[-1][y, x])) for y, x in cells]
