"""The images that have the atlas's layout: its shaded twin, and both in each season."""

from msgspec import Struct

from forge.bundle.baked_light import SHADED_FILE
from forge.bundle.model import ATLAS_FILE
from forge.bundle.pages import cut_pages
from forge.bundle.seasons import PaintedSeason, SeasonImages, season_file
from forge.compiler.art.picture import Paint
from forge.compiler.pack.atlas import PackedAtlas, repainted
from forge.compiler.pack.numbering import Numbering
from forge.compiler.seasons.year import SeasonTiles
from forge.raster.arrays import Pixels


class Repaints(Struct, frozen=True):
    images: dict[str, Pixels]
    seasons: SeasonImages
    twins: dict[str, str]


def pack_repaints(
    packed: PackedAtlas,
    numbering: Numbering,
    twins: list[Paint],
    seasons: dict[PaintedSeason, SeasonTiles],
) -> Repaints:
    def over(atlas: Pixels, paints: dict[int, Paint]) -> Pixels:
        return repainted(atlas, packed.record.columns, numbering, paints)

    def pages(atlas: Pixels, file: str) -> dict[str, Pixels]:
        return cut_pages(atlas, len(packed.images[ATLAS_FILE]), file)

    own, images, files = packed.record.images, dict[str, Pixels](), {}
    shaded = over(packed.pixels, dict(enumerate(twins))) if twins else None
    if shaded is not None:
        images |= pages(shaded, SHADED_FILE)
    twin_files = dict(zip(own, images, strict=False))
    for season, tiles in seasons.items():
        painted = pages(over(packed.pixels, tiles.paints), season_file(ATLAS_FILE, season))
        images |= painted
        files[season] = dict(zip(own, painted, strict=True))
        if shaded is not None:
            darker = pages(over(shaded, tiles.twins), season_file(SHADED_FILE, season))
            images |= darker
            twin_files |= zip(painted, darker, strict=True)
    return Repaints(images, files, twin_files)
