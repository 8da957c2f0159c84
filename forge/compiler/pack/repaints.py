"""The images that have the atlas's layout: its shaded twin, and both in each season."""

import numpy as np
from msgspec import Struct

from forge.bundle.baked_light import SHADED_FILE
from forge.bundle.model import ATLAS_FILE
from forge.bundle.pages import cut_pages
from forge.bundle.seasons import PaintedSeason, SeasonImages, season_file
from forge.compiler.kit.pieces import Piece
from forge.compiler.light.twin import TwinArt
from forge.compiler.pack.atlas import PackedAtlas, repainted
from forge.compiler.pack.numbering import Numbering
from forge.compiler.scene.instances import Indices
from forge.compiler.seasons.colours import Colours
from forge.compiler.seasons.year import SeasonTiles
from forge.raster.arrays import Pixels


class Repaints(Struct, frozen=True):
    images: dict[str, Pixels]
    seasons: SeasonImages
    twins: dict[str, str]


def pack_repaints(
    packed: PackedAtlas,
    numbering: Numbering,
    pieces: list[Piece],
    twins: TwinArt | None,
    seasons: dict[PaintedSeason, SeasonTiles],
) -> Repaints:
    """A piece that holds a band already has its base's twin, so that none is shaded twice."""
    tile_ids = np.array(numbering.tile_ids)

    def over(atlas: Pixels, numbers: Indices, paints: Colours) -> Pixels:
        return repainted(atlas, packed.record.columns, tile_ids[numbers], paints)

    def pages(atlas: Pixels, file: str) -> dict[str, Pixels]:
        return cut_pages(atlas, len(packed.images[ATLAS_FILE]), file)

    own, images, files = packed.record.images, dict[str, Pixels](), {}
    shaded = None
    if twins:
        bases = [n if piece.base is None else piece.base for n, piece in enumerate(pieces)]
        shaded = over(packed.pixels, np.arange(len(pieces)), twins.paint.astype(np.uint32)[bases])
        images |= pages(shaded, SHADED_FILE)
    twin_files = dict(zip(own, images, strict=False))
    for season, tiles in seasons.items():
        painted = pages(
            over(packed.pixels, tiles.pieces, tiles.paints), season_file(ATLAS_FILE, season)
        )
        images |= painted
        files[season] = dict(zip(own, painted, strict=True))
        if shaded is not None:
            darker = pages(
                over(shaded, tiles.pieces, tiles.twins), season_file(SHADED_FILE, season)
            )
            images |= darker
            twin_files |= zip(painted, darker, strict=True)
    return Repaints(images, files, twin_files)
