"""Sorts the pieces outdoors into ground, and the motifs that stand on it."""

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from forge.compiler.kit.pieces import PieceTable, is_any
from forge.compiler.memo import Memo
from forge.compiler.recent import Recent
from forge.compiler.scene.instances import BUILDING, PROP, Indices, Members
from forge.compiler.scene.model import Scene
from forge.compiler.seasons.attachments import mere_fronts, mounted_pieces, whole_bodies
from forge.compiler.seasons.colours import Colours, Shades
from forge.compiler.seasons.indoors import cells_covered
from forge.compiler.seasons.loose import find_drawings, sort_by_ground
from forge.compiler.seasons.motifs import Form, Motif, choose_motifs
from forge.raster.arrays import Mask

_FORMS: list[Form] = ["building", "thing", "run", "run"]  # as in SORTS
_GUESSED_FORMS: list[Form] = ["house", "thing", "run", "run"]
_SMALL_CELLS = 6


class Exposure(Struct, frozen=True):
    """By piece id."""

    cells: Indices  # how many it covers outdoors
    is_exposed: Mask  # also if it is on no map, since a game may place it


class Sorting(Struct, frozen=True):
    """Masks are by piece id, and lists by scene."""

    flat: Mask  # by its colours, so also a door that is like the street
    is_mounted: Mask  # on a wall
    is_fitting: Mask  # mounted, and part of that wall
    is_alone: Mask  # in its own square of lawn
    stated: list[Members]
    guessed: list[Members]
    drawings: list[Members]


def first_frames(table: PieceTable) -> Indices:
    firsts = [min(piece.frames, default=n) for n, piece in enumerate(table.pieces)]
    return np.array(firsts, np.intp)


def sort_pieces(
    scenes: list[Scene],
    table: PieceTable,
    art: Colours,
    exposure: Exposure,
    first: Indices,
    memo: Memo,
) -> Sorting:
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
    drawings = [find_drawings(scene, is_loose, is_alone, art, first, memo) for scene in scenes]
    for _, level in drawings:
        flat[level] = True

    # A door may have the colours of the street, and is no ground for that.
    is_mounted = is_fitting = np.zeros_like(flat)
    if doubtful.any():
        is_backing = placed & ~flat & (table.opaque.sum(axis=(1, 2)) * 2 > art[0].size)
        is_backing[is_backing] = Shades(art[is_backing]).green.sum(axis=(1, 2)) * 4 < art[0].size
        is_mounted = doubtful & mounted_pieces(scenes, is_backing, first)
        is_fitting = is_mounted & is_backing & is_decor
    standing = [members for members, _ in drawings]
    return Sorting(flat, is_mounted, is_fitting, is_alone, stated, guessed, standing)


def find_motifs(
    scenes: list[Scene], table: PieceTable, sorting: Sorting, recent: Recent
) -> list[Motif]:
    done, motifs = set(np.flatnonzero(sorting.flat).tolist()), []
    is_hung = sorting.is_mounted & is_any(table.kind, "decor")
    for scene, members in zip(scenes, sorting.stated, strict=True):
        motifs += choose_motifs(members, _FORMS, scene.instances.sort, done, recent)
    for scene, members, others in zip(scenes, sorting.guessed, sorting.drawings, strict=True):
        is_house = scene.instances.sort[members.instance] == BUILDING
        members = members.chosen(~(is_house & mere_fronts(members, others)))
        # A guess may have joined a house to the trees behind it, so small things go first.
        sizes = np.bincount(members.instance)[members.instance]
        is_small = (sizes <= _SMALL_CELLS) & (scene.instances.sort[members.instance] == PROP)
        is_taken = sorting.flat & ~sorting.is_mounted
        for chosen in (is_small, ~is_small):
            own = members.chosen(chosen & ~is_taken[members.piece])
            motifs += choose_motifs(own, _GUESSED_FORMS, scene.instances.sort, done, recent)
            is_taken[own.piece] = True
            is_taken |= sorting.is_alone
        alike = np.zeros(int(others.instance.max(initial=0)) + 1, np.uint8)
        motifs += choose_motifs(
            others, ["loose" if scene.drawn_in else "decor"], alike, done, recent
        )
    return [
        replace(motif, is_mounted=all(is_hung[n] for _, _, n in motif.members))
        for motif in motifs
        if not all(sorting.is_fitting[n] for _, _, n in motif.members)
    ]
