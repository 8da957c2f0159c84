"""The images that have the atlas's layout: its shaded twin, and both in each season."""

from collections.abc import Callable
from functools import cache, partial

import numpy as np
from msgspec import Struct

from forge.bundle.baked_light import SHADED_FILE
from forge.bundle.model import ATLAS_FILE, ShadowWidths
from forge.bundle.pages import page_file
from forge.bundle.seasons import PaintedSeason, SeasonImages, season_file
from forge.compiler.kit.limits import SPACING
from forge.compiler.kit.pieces import Piece
from forge.compiler.light.twin import TwinArt
from forge.compiler.pack.atlas import PackedAtlas, repainted
from forge.compiler.pack.numbering import Numbering
from forge.compiler.scene.instances import Indices
from forge.compiler.seasons.colours import Colours
from forge.compiler.seasons.year import SeasonTiles, with_shaded
from forge.raster.paletted import Paletted

_Tiles = tuple[Indices, Colours]  # some pieces, and other pixels for them


class Repaints(Struct, frozen=True):
    images: dict[str, Paletted]
    seasons: SeasonImages
    twins: dict[str, str]


def pack_repaints(
    numbering: Numbering,
    packed: PackedAtlas,
    pieces: list[Piece],
    widths: ShadowWidths,
    twins: Callable[[], TwinArt] | None,
    seasons: dict[PaintedSeason, Callable[[], SeasonTiles]],
) -> Repaints:
    """They are drawn when asked for, which in a build is by the thread that compresses them."""
    own, columns, tile_ids = (
        packed.record.images,
        packed.record.columns,
        np.array(numbering.tile_ids),
    )
    on_a_page = len(packed.images[ATLAS_FILE]) // (len(pieces[0].paint) + SPACING) * columns

    @cache
    def tiles(season: PaintedSeason | None, in_shadow: bool) -> _Tiles:
        if season:
            found = with_shaded(seasons[season](), pieces, widths)
            return found.pieces, found.twins if in_shadow else found.paints
        assert twins is not None
        # A piece that holds a band already has its base's twin, so that none is shaded twice.
        bases = [n if piece.base is None else piece.base for n, piece in enumerate(pieces)]
        return np.arange(len(pieces)), twins().colours[bases]

    def draw(
        page: int, beneath: Paletted | None, season: PaintedSeason | None, in_shadow: bool
    ) -> Colours:
        numbers, colours = tiles(season, in_shadow)
        on_page, ids = np.divmod(tile_ids[numbers], on_a_page)
        here = slice(None) if len(own) == 1 else on_page == page
        pixels = beneath.pixels if beneath else packed.images[own[page]]
        return repainted(pixels, columns, ids[here], colours[here])

    def pages(file: str, season: PaintedSeason | None, in_shadow: bool) -> dict[str, Paletted]:
        first = season_file(file, season) if season else file
        beneath = shaded if season and in_shadow else [None] * len(own)
        return {
            page_file(first, page): Paletted(partial(draw, page, under, season, in_shadow))
            for page, under in enumerate(beneath)
        }

    images, files = pages(SHADED_FILE, None, True) if twins else {}, {}
    shaded, twin_files = [*images.values()], dict(zip(own, images, strict=False))
    for season in seasons:
        images |= (painted := pages(ATLAS_FILE, season, False))
        files[season] = dict(zip(own, painted, strict=True))
        if twins:
            images |= (darker := pages(SHADED_FILE, season, True))
            twin_files |= zip(painted, darker, strict=True)
    return Repaints(images, files, twin_files)
