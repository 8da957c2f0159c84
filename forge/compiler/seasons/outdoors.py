"""Paints all that is outdoors: the ground first, then what stands on it, a motif at a time."""

from collections.abc import Iterator

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from forge.bundle.tile_names import recipe_name
from forge.compiler.kit.pieces import Piece, PieceTable, is_any
from forge.compiler.recent import Recent
from forge.compiler.scene.instances import BUILDING, PROP, Indices
from forge.compiler.scene.model import Scene
from forge.compiler.seasons.attachments import mere_fronts, mounted_pieces, whole_bodies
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
from forge.compiler.seasons.loose import find_drawings, sort_by_ground
from forge.compiler.seasons.motifs import Form, Motif, choose_motifs
from forge.compiler.seasons.standing import MotifArt, Patch, paint_motif
from forge.raster.arrays import Mask

_FORMS: list[Form] = ["building", "thing", "run", "run"]  # as in SORTS
_GUESSED_FORMS: list[Form] = ["house", "thing", "run", "run"]
_SMALL_CELLS = 6
_GROUND_NATURES = {"grass": GRASSY, "lifeless": BARREN}


class Exposure(Struct, frozen=True):
    """By piece id."""

    cells: Indices  # how many it covers outdoors
    is_exposed: Mask  # also if it is on no map, since a game may place it


def find_exposure(scenes: list[Scene], pieces: list[Piece]) -> Exposure:
    outdoors, indoors = (
        cells_covered([scene for scene in scenes if scene.spec.outdoors == wanted], pieces)
        for wanted in (True, False)
    )
    tiles = [recipe_name(piece.name) for piece in pieces]
    inside, outside = (
        {tiles[n] for n in np.flatnonzero(at).tolist()} for at in (indoors, outdoors)
    )
    is_exposed = np.array([tile in outside or tile not in inside for tile in tiles]) & (
        indoors == 0
    )
    is_exposed[[0, *(overlay for piece in pieces for overlay in (*piece.lit, *piece.panes))]] = (
        False
    )
    return Exposure(outdoors, is_exposed)


def paint_outdoors(
    scenes: list[Scene],
    table: PieceTable,
    art: Colours,
    exposure: Exposure,
    recent: Recent,
) -> Colours:
    """By season and piece."""
    pieces = table.pieces
    first = np.array([min(piece.frames, default=n) for n, piece in enumerate(pieces)], np.intp)
    outdoors = [scene for scene in scenes if scene.spec.outdoors]
    flat, motifs = _ground_and_motifs(outdoors, table, art, exposure, first)
    is_spare = exposure.is_exposed & (exposure.cells == 0) & (first == np.arange(len(first)))
    motifs += _unplaced_motifs(pieces, is_spare & ~flat)

    year, lawn = np.array([art] * 3), Lawn()
    if len(ground := np.flatnonzero(flat[first])):
        known = tuple(known_of(pieces[number]) for number in ground.tolist())
        # Rounded, so that a small edit of the map changes nothing here.
        weights = tuple(1 << n.bit_length() for n in (exposure.cells[ground] * 4).tolist())
        stills = tuple(ground.searchsorted(first[ground]).tolist())
        year[:, ground], lawn = recent.call(
            paint_ground, art[ground].tobytes(), known, weights, stills
        )
    for motif in motifs:
        painted = recent.call(paint_motif, _motif_art(motif, pieces, art), lawn)
        for place, colours in zip(motif.painted, painted, strict=True):
            number = motif.members[place][2]
            year[:, number] = colours
            if motif.is_mounted:
                year[:WINTER, number] = art[number]
            for frame in pieces[number].frames[1:]:
                year[:, frame] = _following(art[number], colours, art[frame])
    for number in np.flatnonzero(table.has_features & exposure.is_exposed).tolist():
        for overlay in pieces[number].lit:  # no snow on glass that is to be lit
            np.copyto(year[WINTER, number], art[number], where=table.opaque[overlay])
    if panes := [overlay for piece in pieces for overlay in piece.panes]:
        year[:, panes] = seen_through_glass(Shades(art[panes]))
    return year


def _ground_and_motifs(
    scenes: list[Scene], table: PieceTable, art: Colours, exposure: Exposure, first: Indices
) -> tuple[Mask, list[Motif]]:
    """An animation is known by its first frame."""
    is_first = first == np.arange(len(first))
    is_decor = is_any(table.kind, "decor")
    in_body = np.zeros(len(first), np.bool_)
    is_filled = table.opaque.all(axis=(1, 2))
    stated, guessed = [], []
    for scene in scenes:
        members = whole_bodies(scene, is_decor & is_filled)
        members = replace(members, piece=first[members.piece])
        is_stated = np.full(len(scene.instances.sort), not scene.drawn_in)
        is_stated[members.instance[~is_decor[members.piece]]] = True
        stated.append(members.chosen(is_stated[members.instance]))
        guessed.append(members.chosen(~is_stated[members.instance]))
        in_body[stated[-1].piece] = True
    flat = is_any(table.kind, "ground", "water") & exposure.is_exposed & is_first & ~in_body
    placed = is_first & (exposure.cells > 0)
    doubtful = placed & ~is_any(table.kind, "water", "wall", "window", "door", "roof")
    # A grid's kinds are all stated.
    doubtful &= cells_covered([scene for scene in scenes if not scene.drawn_in], table.pieces) == 0
    flat, is_alone = sort_by_ground(art, flat, doubtful, exposure.cells)
    # A flower in its own square of lawn is no part of whatever it touches.
    is_framed = is_alone.copy()
    green = Shades(art[is_alone]).green
    edges = np.concatenate((green[:, 0], green[:, -1], green[..., 0], green[..., -1]), axis=1)
    is_framed[is_alone] = edges.sum(axis=1) * 4 >= edges.shape[1] * 3
    stated = [members.chosen(~is_framed[members.piece]) for members in stated]
    in_body &= ~is_framed
    is_loose = (placed & ~flat & ~in_body)[first]
    drawings = [find_drawings(scene, is_loose, is_alone, art, first) for scene in scenes]
    for _, level in drawings:
        flat[level] = True

    done, motifs = set(np.flatnonzero(flat).tolist()), []
    # A door may have the colours of the street, and is no ground for that.
    is_mounted = is_fitting = np.zeros_like(flat)
    if doubtful.any():
        is_backing = placed & ~flat & (table.opaque.sum(axis=(1, 2)) * 2 > art[0].size)
        is_backing[is_backing] = Shades(art[is_backing]).green.sum(axis=(1, 2)) * 4 < art[0].size
        is_mounted = doubtful & mounted_pieces(scenes, is_backing, first)
        flat &= ~is_mounted
        is_fitting = is_mounted & is_backing & is_decor
    for scene, members in zip(scenes, stated, strict=True):
        motifs += choose_motifs(members, _FORMS, scene.instances.sort, done)
    for scene, members, (others, _) in zip(scenes, guessed, drawings, strict=True):
        is_house = scene.instances.sort[members.instance] == BUILDING
        members = members.chosen(~(is_house & mere_fronts(members, others)))
        # A guess may have joined a house to the trees behind it, so small things go first.
        sizes = np.bincount(members.instance)[members.instance]
        is_small = (sizes <= _SMALL_CELLS) & (scene.instances.sort[members.instance] == PROP)
        is_taken = flat.copy()
        for chosen in (is_small, ~is_small):
            own = members.chosen(chosen & ~is_taken[members.piece])
            motifs += choose_motifs(own, _GUESSED_FORMS, scene.instances.sort, done)
            is_taken[own.piece] = True
            is_taken |= is_alone
        alike = np.zeros(int(others.instance.max(initial=0)) + 1, np.uint8)
        motifs += choose_motifs(others, ["loose" if scene.drawn_in else "decor"], alike, done)
    return flat, [
        replace(motif, is_mounted=all(is_mounted[n] and is_decor[n] for _, _, n in motif.members))
        for motif in motifs
        if not all(is_fitting[n] for _, _, n in motif.members)
    ]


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
