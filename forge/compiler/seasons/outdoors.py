"""Paints all that is outdoors: the ground first, then what stands on it, a motif at a time."""

from collections.abc import Iterator

import numpy as np

from forge.bundle.seasons import PAINTED_SEASONS
from forge.bundle.tile_names import recipe_name
from forge.compiler.kit.pieces import Piece, PieceTable, is_any
from forge.compiler.memo import Memo
from forge.compiler.recent import Recent
from forge.compiler.scene.instances import Indices
from forge.compiler.scene.model import Scene
from forge.compiler.seasons.colours import WINTER, Colours, Shades
from forge.compiler.seasons.ground import (
    BARREN,
    GRASSY,
    UNKNOWN,
    WET,
    Lawn,
    paint_ground,
    seen_through_glass,
)
from forge.compiler.seasons.indoors import cells_covered
from forge.compiler.seasons.motifs import Motif
from forge.compiler.seasons.sills import find_glass, snow_on_sills
from forge.compiler.seasons.sorting import Exposure, find_motifs, first_frames, sort_pieces
from forge.compiler.seasons.standing import MotifArt, Patch, paint_motif
from forge.raster.arrays import Mask

_GROUND_NATURES = {"grass": GRASSY, "lifeless": BARREN}


def find_exposure(scenes: list[Scene], table: PieceTable) -> Exposure:
    outdoors, indoors = (
        cells_covered([scene for scene in scenes if scene.spec.outdoors == wanted], table.pieces)
        for wanted in (True, False)
    )
    tiles = table.once(_tile_numbers)
    inside, outside = (np.bincount(tiles, cells)[tiles] > 0 for cells in (indoors, outdoors))
    is_exposed = (outside | ~inside) & (indoors == 0)
    is_exposed[[0, *table.overlays]] = False
    return Exposure(outdoors, is_exposed)


def _tile_numbers(table: PieceTable) -> Indices:
    """For each piece, a number that it shares with the others of its entry in the recipes."""
    numbers: dict[str, int] = {}
    names = (recipe_name(piece.name) for piece in table.pieces)
    return np.array([numbers.setdefault(name, len(numbers)) for name in names], np.intp)


def paint_outdoors(
    scenes: list[Scene],
    table: PieceTable,
    art: Colours,
    exposure: Exposure,
    memo: Memo,
) -> Colours:
    """By season and piece."""
    pieces = table.pieces
    first = table.once(first_frames)
    outdoors = [scene for scene in scenes if scene.spec.outdoors]
    sorting = sort_pieces(outdoors, table, art, exposure, first, memo)
    flat = sorting.flat & ~sorting.is_mounted
    is_spare = exposure.is_exposed & (exposure.cells == 0) & (first == np.arange(len(first)))
    motifs = find_motifs(outdoors, table, sorting, memo.recent)
    motifs += _unplaced_motifs(pieces, is_spare & ~flat)
    ground = np.flatnonzero(flat[first])
    # Rounded, so that a small edit of the map changes nothing here.
    weights = tuple(1 << n.bit_length() for n in (exposure.cells[ground] * 4).tolist())
    return memo.call(_paint, table, art, ground, weights, motifs, exposure.is_exposed, memo.recent)


def _paint(
    table: PieceTable,
    art: Colours,
    ground: Indices,
    weights: tuple[int, ...],
    motifs: list[Motif],
    is_exposed: Mask,
    recent: Recent,
) -> Colours:
    pieces, first = table.pieces, table.once(first_frames)
    year, lawn = np.array([art] * 3), Lawn()
    if len(ground):
        known = tuple(known_of(pieces[number]) for number in ground.tolist())
        stills = tuple(ground.searchsorted(first[ground]).tolist())
        year[:, ground], lawn = recent.call(
            paint_ground, art[ground].tobytes(), known, weights, stills
        )
    for motif in motifs:
        if all(_is_drawn_all_year(pieces, motif.members[place][2]) for place in motif.painted):
            continue
        painted = recent.call(paint_motif, _motif_art(motif, pieces, art), lawn)
        for place, colours in zip(motif.painted, painted, strict=True):
            number = motif.members[place][2]
            year[:, number] = colours
            if motif.is_mounted:
                year[:WINTER, number] = art[number]
            for frame in pieces[number].frames[1:]:
                year[:, frame] = _following(art[number], colours, art[frame])
    _paint_windows(year[WINTER], art, table, is_exposed, motifs)
    if table.panes:
        year[:, table.panes] = seen_through_glass(Shades(art[table.panes]))
    return year


def _is_drawn_all_year(pieces: list[Piece], number: int) -> bool:
    frames = pieces[number].frames or (number,)
    return all(len(pieces[frame].in_season) == len(PAINTED_SEASONS) for frame in frames)


def _paint_windows(
    winter: Colours, art: Colours, table: PieceTable, is_exposed: Mask, motifs: list[Motif]
) -> None:
    """No snow lies on glass that is to be lit, and some lies on the sill beneath any glass."""
    glass = np.zeros_like(table.opaque)
    for number in np.flatnonzero(table.has_features & is_exposed).tolist():
        for overlay in table.pieces[number].lit:
            glass[number] |= table.opaque[overlay]
    is_lit = glass.any(axis=(1, 2))
    winter[is_lit] = np.where(glass[is_lit], art[is_lit], winter[is_lit])
    is_front = is_any(table.kind, "window") & is_exposed
    for motif in motifs:
        if motif.form in ("building", "house", "loose") or motif.is_mounted:
            is_front[[number for _, _, number in motif.members]] = True
    is_front &= ~is_any(table.kind, "door", "roof")
    glass[is_front] = find_glass(Shades(art[is_front]), glass[is_front])
    if len(glazed := np.flatnonzero(is_front & glass.any(axis=(1, 2)))):
        winter[glazed] = snow_on_sills(winter[glazed], Shades(art[glazed]), glass[glazed])


def _unplaced_motifs(pieces: list[Piece], is_wanted: Mask) -> Iterator[Motif]:
    """Props and decor that no map shows, each look by itself."""
    looks: dict[str, list[int]] = {}
    for number in np.flatnonzero(is_wanted).tolist():
        looks.setdefault(pieces[number].name.partition("/cell-")[0], []).append(number)
    for numbers in looks.values():
        if (kind := pieces[numbers[0]].kind) in ("prop", "decor"):
            members = tuple((*pieces[number].art_cell, number) for number in numbers)
            yield Motif("thing" if kind == "prop" else "decor", members, tuple(range(len(members))))


def known_of(piece: Piece) -> int:
    return WET if piece.kind == "water" else _GROUND_NATURES.get(piece.traits.nature or "", UNKNOWN)


def _motif_art(motif: Motif, pieces: list[Piece], art: Colours) -> MotifArt:
    own = [pieces[number] for _, _, number in motif.members]
    patches = tuple(Patch(x, y, art[n].tobytes(), pieces[n].kind) for x, y, n in motif.members)
    natures = (own[place].traits.nature for place in motif.painted)
    return MotifArt(
        motif.form,
        min(map(recipe_name, {piece.name for piece in own})),
        art.shape[1],
        patches,
        motif.painted,
        next(filter(None, natures), "lifeless" if any(piece.lit for piece in own) else None),
        any(piece.frames for piece in own),
    )


def _following(still: Colours, year: Colours, frame: Colours) -> Colours:
    """What stays put keeps the first frame's look, and what moves takes that of its colour."""
    colours, places = np.unique(still, return_index=True)
    which = colours.searchsorted(frame).clip(max=len(colours) - 1)
    by_colour = np.where(colours[which] == frame, year.reshape(3, -1)[:, places[which]], frame)
    # Snow stays on a bough that sways beneath it.
    stays = (frame == still) | (frame >> 24 == still >> 24) & (year[WINTER] != still)
    result = np.where(frame == still, year, by_colour)
    result[WINTER] = np.where(stays, year[WINTER], by_colour[WINTER])
    return result
