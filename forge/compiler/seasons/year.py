"""Each piece in each season: what the artist gives, and what forge paints where they give none."""

from contextlib import suppress

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from forge.bundle.model import ShadowWidths
from forge.bundle.seasons import PAINTED_SEASONS, PaintedSeason
from forge.compiler.art.artist import Artist
from forge.compiler.art.picture import ALPHA_BITS, OPAQUE, Paint, to_hex
from forge.compiler.art.ramps import NamedRamps
from forge.compiler.bake.darken import Darkener
from forge.compiler.bake.shadows import shaded_area
from forge.compiler.kit.pieces import Piece, PieceTable
from forge.compiler.light.twin import paint_twins
from forge.compiler.recent import Recent
from forge.compiler.recipe.model import Recipe
from forge.compiler.recipe.report import AlreadyReported
from forge.compiler.recipe.seasons import YearSpec
from forge.compiler.scene.model import Scene
from forge.compiler.seasons.colours import SNOW_RAMPS, Colours, with_alpha_of
from forge.raster.arrays import Mask


class SeasonArt(Struct, frozen=True):
    """By piece id."""

    paint: Paint
    changed: Mask  # for each pixel


class SeasonTiles(Struct, frozen=True):
    """By piece id, those that differ from summer's, with the shaded ones."""

    paints: dict[int, Paint]
    twins: dict[int, Paint]  # for the sun's shadows


def with_snow_ramps(recipe: Recipe) -> Recipe:
    """The artist may draw with them, or state others of the same names."""
    usual = {name: list(map(to_hex, steps.tolist())) for name, steps in SNOW_RAMPS.items()}
    return replace(recipe, ramps=recipe.ramps | (usual | recipe.ramps))


def paint_seasons(
    spec: YearSpec,
    scenes: list[Scene],
    table: PieceTable,
    artist: Artist,
    recent: Recent,
) -> dict[PaintedSeason, SeasonArt]:
    from forge.compiler.seasons.outdoors import find_exposure, paint_outdoors

    summer = np.array([piece.paint for piece in table.pieces])
    art = summer.astype(np.uint32)
    exposure = find_exposure(scenes, table.pieces)
    year = paint_outdoors(scenes, table, art, exposure, recent)
    panes = (overlay for piece in table.pieces for overlay in piece.panes)
    exposed = np.array([*np.flatnonzero(exposure.is_exposed), *panes], np.intp)
    seasons = {}
    for season, painted in zip(PAINTED_SEASONS, year, strict=True):
        paint = summer.copy()
        if spec.of(season).paint:
            changed = painted != art
            paint[changed] = _in_stated_snow(painted[changed], artist.ramps)
        if entries := spec.of(season).swap:
            with suppress(AlreadyReported):
                swapped = artist.swap(entries, ("seasons", season, "swap")).apply(summer[exposed])
                paint[exposed] = np.where(swapped != summer[exposed], swapped, paint[exposed])
        for number in exposed.tolist():
            if (own := table.pieces[number].in_season.get(season)) is not None:
                paint[number] = own
        seasons[season] = SeasonArt(paint, paint != summer)
    return seasons


def _in_stated_snow(colours: Colours, ramps: NamedRamps) -> Colours:
    result = colours
    for name, usual in SNOW_RAMPS.items():
        stated = np.array(ramps.paints[name], np.uint64).astype(np.uint32)
        if not np.array_equal(stated, usual):
            for below_top, step in enumerate(usual[::-1]):
                own = stated[max(len(stated) - 1 - below_top, 0)]
                result = np.where(colours == step, with_alpha_of(own, colours), result)
    return result


def reshaped_tables(
    seasons: dict[PaintedSeason, SeasonArt], table: PieceTable
) -> dict[PaintedSeason, PieceTable]:
    """For the seasons in which some outline differs, as that of a bare tree."""
    tables = {}
    for season, art in seasons.items():
        opaque = art.paint.astype(np.uint32) & np.uint32(ALPHA_BITS) >= OPAQUE << 24
        if not np.array_equal(opaque, table.opaque):
            pieces = [replace(p, paint=own) for p, own in zip(table.pieces, art.paint, strict=True)]
            tables[season] = replace(table, pieces=pieces, opaque=opaque)
    return tables


def shade_season(
    art: SeasonArt,
    pieces: list[Piece],
    widths: ShadowWidths,
    darkener: Darkener,
) -> SeasonTiles:
    numbers = np.flatnonzero(art.changed.any(axis=(1, 2))).tolist()
    paints = {number: art.paint[number] for number in numbers}
    plain = [Piece(pieces[n].name, paints[n], traits=pieces[n].traits) for n in numbers]
    darker = dict(zip(numbers, paint_twins(plain, [], [], darkener), strict=True))
    darker |= {n: paints[n] for piece in pieces for n in piece.panes if n in paints}  # never shaded
    for number in range(len(art.paint), len(pieces)):
        if (base := pieces[number].base) in paints:
            area = shaded_area(pieces[number].shades, widths, len(paints[base]))
            paints[number] = np.where(area, darker[base], paints[base])
            darker[number] = darker[base]
    return SeasonTiles(paints, darker)
