"""Each piece in each season: what the artist gives, and what forge paints where they give none."""

from contextlib import suppress

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from forge.bundle.model import ShadowWidths
from forge.bundle.seasons import PAINTED_SEASONS, PaintedSeason
from forge.compiler.art.artist import Artist
from forge.compiler.art.picture import OPAQUE, Paint, to_hex
from forge.compiler.art.ramps import NamedRamps
from forge.compiler.bake.darken import StepsDown
from forge.compiler.bake.shadows import shaded_area
from forge.compiler.kit.pieces import Piece, PieceTable
from forge.compiler.light.twin import stepped_down
from forge.compiler.memo import Memo
from forge.compiler.recipe.model import Recipe
from forge.compiler.recipe.report import AlreadyReported
from forge.compiler.recipe.seasons import YearSpec
from forge.compiler.scene.instances import Indices
from forge.compiler.scene.model import Scene
from forge.compiler.seasons.colours import SNOW_RAMPS, Colours, with_alpha_of


class SeasonArt(Struct, frozen=True, eq=False):
    """The pieces that may differ from summer's."""

    pieces: Indices
    paints: Paint

    def over(self, summer: Paint) -> Paint:
        """By piece id."""
        paints = summer.copy()
        paints[self.pieces] = self.paints
        return paints


class SeasonTiles(Struct, frozen=True):
    """The pieces that differ from summer's."""

    pieces: Indices
    paints: Colours
    twins: Colours  # for the sun's shadows


def with_snow_ramps(recipe: Recipe) -> Recipe:
    """The artist may draw with them, or state others of the same names."""
    usual = {name: list(map(to_hex, steps.tolist())) for name, steps in SNOW_RAMPS.items()}
    return replace(recipe, ramps=recipe.ramps | (usual | recipe.ramps))


def paint_seasons(
    spec: YearSpec,
    scenes: list[Scene],
    table: PieceTable,
    artist: Artist,
    memo: Memo,
) -> dict[PaintedSeason, SeasonArt]:
    from forge.compiler.seasons.outdoors import find_exposure, paint_outdoors

    exposure = find_exposure(scenes, table)
    year = paint_outdoors(scenes, table, table.colours, exposure, memo)
    exposed = np.array([*np.flatnonzero(exposure.is_exposed).tolist(), *table.panes], np.intp)
    seasons = {}
    for season, painted in zip(PAINTED_SEASONS, year, strict=True):
        swapped = None
        if entries := spec.of(season).swap:
            with suppress(AlreadyReported):
                swap = artist.swap(entries, ("seasons", season, "swap"))
                swapped = swap.apply(table.paints[exposed])
        given = painted if spec.of(season).paint else None
        seasons[season] = memo.call(
            _season_art, season, table, given, exposed, swapped, artist.ramps, about=season
        )
    return seasons


def _season_art(
    season: PaintedSeason,
    table: PieceTable,
    painted: Colours | None,
    exposed: Indices,
    swapped: Paint | None,
    ramps: NamedRamps,
) -> SeasonArt:
    """What forge has painted, under the artist's swaps of the exposed pieces and their own art."""
    own = {
        n: art
        for n in exposed.tolist()
        if (art := table.pieces[n].in_season.get(season)) is not None
    }
    is_touched = np.zeros(len(table.pieces), np.bool_)
    if painted is not None:
        is_touched |= (painted != table.colours).any(axis=(1, 2))
    if swapped is not None:
        is_touched[exposed] |= (swapped != table.paints[exposed]).any(axis=(1, 2))
    is_touched[[*own]] = True
    pieces = np.flatnonzero(is_touched)
    paints = table.paints.take(pieces, axis=0)
    if painted is not None:
        colours = painted.take(pieces, axis=0)
        is_painted = colours != table.colours.take(pieces, axis=0)
        paints *= ~is_painted
        paints += _in_stated_snow(colours, ramps) * is_painted
    if swapped is not None:
        is_own = is_touched[exposed]
        at, summer = pieces.searchsorted(exposed[is_own]), table.paints[exposed[is_own]]
        paints[at] = np.where(swapped[is_own] != summer, swapped[is_own], paints[at])
    for place, art in zip(pieces.searchsorted([*own]), own.values(), strict=True):
        paints[place] = art
    return SeasonArt(pieces, paints)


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
    """For the seasons in which some outline differs, as that of a bare tree: `opaque` is theirs."""
    tables = {}
    for season, art in seasons.items():
        own = art.paints.view("<u1")[..., 3::8] >= OPAQUE
        if not np.array_equal(own, table.opaque[art.pieces]):
            tables[season] = replace(table, opaque=table.opaque.copy())
            tables[season].opaque[art.pieces] = own
    return tables


def season_tiles(art: SeasonArt, table: PieceTable, steps: StepsDown) -> SeasonTiles:
    """Without those that hold a band, an eave or a wall foot."""
    numbers, paints = art.pieces, art.paints
    panes = set(table.panes)  # never shaded
    ramps = [None if n in panes else table.pieces[n].traits.ramps for n in numbers.tolist()]
    return SeasonTiles(
        numbers, paints.astype(np.uint32), stepped_down(paints, ramps, steps).colours
    )


def with_shaded(plain: SeasonTiles, pieces: list[Piece], widths: ShadowWidths) -> SeasonTiles:
    places = {number: place for place, number in enumerate(plain.pieces.tolist())}
    shaded = [(number, piece) for number, piece in enumerate(pieces) if piece.base in places]
    if not shaded:
        return plain
    bases = [places[piece.base] for _, piece in shaded]
    areas = [shaded_area(piece.shades, widths, plain.paints.shape[1]) for _, piece in shaded]
    return SeasonTiles(
        np.append(plain.pieces, [number for number, _ in shaded]),
        np.concatenate((plain.paints, np.where(areas, plain.twins[bases], plain.paints[bases]))),
        np.concatenate((plain.twins, plain.twins[bases])),
    )
