"""The images that have the atlas's layout: its twin for the sun, and both in each season."""

from msgspec import Struct
from msgspec.structs import replace

from forge.bundle.baked_light import SHADED_FILE, Sun
from forge.bundle.model import ATLAS_FILE
from forge.bundle.seasons import PaintedSeason, SeasonImages, season_file
from forge.compiler.art.picture import Paint
from forge.compiler.pack.atlas import PackedAtlas, repainted
from forge.compiler.pack.numbering import Numbering
from forge.compiler.seasons.year import SeasonTiles
from forge.raster.arrays import Pixels


class Repaints(Struct, frozen=True):
    images: dict[str, Pixels]
    seasons: SeasonImages
    sun: Sun | None  # with every twin listed


def pack_repaints(
    packed: PackedAtlas,
    numbering: Numbering,
    sun: Sun | None,
    twins: list[Paint],
    seasons: dict[PaintedSeason, SeasonTiles],
) -> Repaints:
    def over(image: Pixels, paints: dict[int, Paint]) -> Pixels:
        return repainted(image, packed.columns, numbering, paints)

    atlas = packed.images[ATLAS_FILE]
    images = {SHADED_FILE: over(atlas, dict(enumerate(twins)))} if sun else {}
    for season, tiles in seasons.items():
        file, twin = season_file(ATLAS_FILE, season), season_file(SHADED_FILE, season)
        images[file] = over(atlas, tiles.paints)
        if sun:
            images[twin] = over(images[SHADED_FILE], tiles.twins)
            sun = replace(sun, shaded=sun.shaded | {file: twin})
    files = {season: {ATLAS_FILE: season_file(ATLAS_FILE, season)} for season in seasons}
    return Repaints(images, files, sun)
