"""Writes all that is baked down as town.json's records."""

from msgspec import Struct
from msgspec.structs import replace

from forge.bundle.checks import Checks
from forge.bundle.model import Town, format_for
from forge.compiler.bake.doors import Passage
from forge.compiler.bake.shadows import Shadows
from forge.compiler.light.model import BakedLight
from forge.compiler.memo import Memo
from forge.compiler.pack.feet import Feet
from forge.compiler.pack.records import map_records, tile_records
from forge.compiler.pack.repaints import Repaints
from forge.compiler.recipe.model import Recipe
from forge.compiler.sky_tables import SkyTables
from forge.compiler.stages.atlases import DrawnAtlas
from forge.compiler.stages.layout import Layout
from forge.compiler.wet.ground import WetGround


class Baked(Struct, frozen=True, eq=False):
    shadows: Shadows
    light: BakedLight
    passages: list[Passage]
    feet: dict[str, Feet]
    wet: WetGround


def record_town(
    recipe: Recipe,
    layout: Layout,
    sky: SkyTables,
    atlas: DrawnAtlas,
    repaints: Repaints,
    baked: Baked,
    checks: Checks,
    memo: Memo,
) -> Town:
    light, scenes = baked.light, layout.scenes
    numbering, packed = atlas.numbering, atlas.packed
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
    tiles = memo.call(tile_records, numbering, packed.places)
    premultiplied = "premultiplied" if "premultiplied" in recipe.export else None
    return Town(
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
