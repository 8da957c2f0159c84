"""Paints each piece as it looks in shadow, in every season."""

from msgspec import Struct

from forge.bundle.seasons import PaintedSeason
from forge.compiler.art.picture import Paint
from forge.compiler.bake.darken import Darkener
from forge.compiler.bake.shadows import Shadows
from forge.compiler.light.model import BakedLight
from forge.compiler.light.twin import paint_twins
from forge.compiler.seasons.year import SeasonArt, SeasonTiles, shade_season
from forge.compiler.sky_tables import SkyTables
from forge.compiler.stages.layout import Layout


class Twins(Struct, frozen=True, eq=False):
    summer: list[Paint]  # by piece id; none unless the sun or the rain needs them
    seasons: dict[PaintedSeason, SeasonTiles]


def shade_twins(
    layout: Layout,
    sky: SkyTables,
    shadows: Shadows,
    light: BakedLight,
    seasons: dict[PaintedSeason, SeasonArt],
    darkener: Darkener,
) -> Twins:
    shaded = [one.shaded for one in light.maps]
    is_needed = sky.sun or sky.wet
    twins = Twins(
        paint_twins(shadows.pieces, layout.scenes, shaded, darkener) if is_needed else [],
        {
            season: shade_season(art, shadows.pieces, shadows.widths, darkener)
            for season, art in seasons.items()
        },
    )
    darkener.warn_of_colours_on_no_ramp()  # nothing is shaded after this
    return twins
