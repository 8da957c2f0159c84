"""Gives pieces their tile ids, and writes all down as images and records."""

from msgspec import Struct
from msgspec.structs import replace

from forge.bundle.checks import Checks
from forge.bundle.model import Bundle, Town, format_for
from forge.compiler.bake.doors import Passage
from forge.compiler.bake.shadows import Shadows
from forge.compiler.light.model import BakedLight
from forge.compiler.pack.atlas import pack_atlas
from forge.compiler.pack.feet import Feet
from forge.compiler.pack.lock import hold_sheet_columns, lock_text
from forge.compiler.pack.numbering import number_tiles
from forge.compiler.pack.records import map_records, tile_records
from forge.compiler.pack.repaints import pack_repaints
from forge.compiler.pack.source_map import RecipeSourceMap
from forge.compiler.sky_tables import SkyTables
from forge.compiler.sprites import PaintedSprite
from forge.compiler.stages.layout import Layout
from forge.compiler.stages.reading import ReadProject
from forge.compiler.stages.twins import Twins
from forge.compiler.wet.ground import WetGround


class Baked(Struct, frozen=True, eq=False):
    shadows: Shadows
    light: BakedLight
    twins: Twins
    passages: list[Passage]
    feet: dict[str, Feet]
    wet: WetGround


class PackedBundle(Struct, frozen=True, eq=False):
    bundle: Bundle
    source_map: RecipeSourceMap
    lock_text: str | None


def pack_bundle(
    project: ReadProject,
    layout: Layout,
    sky: SkyTables,
    sprites: dict[str, PaintedSprite],
    baked: Baked,
    checks: Checks,
    start_lock: bool,
) -> PackedBundle:
    recipe, lock, report, kit = project.recipe, project.lock, project.report, layout.kit
    light, scenes = baked.light, layout.scenes
    numbering = number_tiles(
        baked.shadows.pieces, lock, len(kit.pieces) if recipe.map_files else None
    )
    sheet_columns = hold_sheet_columns(
        kit.sheet_columns | layout.artist.sheet_columns, lock, report
    )
    packed = pack_atlas(numbering, sprites, recipe.atlas.max_side, lock, report)
    repaints = pack_repaints(packed, numbering, baked.twins.summer, baked.twins.seasons)
    maps = map_records(
        scenes,
        baked.shadows,
        light.maps,
        sky.own_lights,
        baked.passages,
        baked.feet,
        baked.wet.grids,
        numbering,
    )
    tiles = tile_records(numbering, packed.places)
    premultiplied = "premultiplied" if "premultiplied" in recipe.export else None
    town = Town(
        format=format_for(tiles),
        tile_size=recipe.tile_size,
        atlas=replace(packed.record, premultiplied=premultiplied),
        files=[],
        tiles=tiles,
        maps=maps,
        sprites=packed.sprites,
        ramps=layout.artist.ramps.as_hex(),
        shadows=baked.shadows.widths,
        light=sky.light,
        weather=sky.weather,
        air=sky.air,
        checks=checks,
        sun=sky.sun and replace(sky.sun, shaded=repaints.twins),
        lamplight=sky.lamplight,
        seasons={name: own | light.seasons.get(name, {}) for name, own in repaints.seasons.items()},
        wet=sky.wet and replace(sky.wet, shaded={} if sky.sun else repaints.twins),
        properties=recipe.properties,
    )
    is_locked = lock or start_lock
    return PackedBundle(
        Bundle(town, packed.images | light.images | baked.wet.images | repaints.images),
        RecipeSourceMap(scenes, tiles, numbering.pieces, report),
        lock_text(numbering.ids_by_name, packed.record.columns, sheet_columns)
        if is_locked
        else None,
    )
