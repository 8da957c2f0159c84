"""Keeps the rooms out of the weather: each gets its own copy of a piece that is outdoors too."""

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from forge.compiler.kit.pieces import Piece
from forge.compiler.scene.model import Scene


def cells_covered(scenes: list[Scene], pieces: list[Piece]) -> NDArray[np.int64]:
    """By piece id. Every frame of an animation covers the cells of them all."""
    cells = np.zeros(len(pieces), np.int64)
    for scene in scenes:
        cells[: len(scene.piece_counts)] += scene.piece_counts
        # Also what the map's edge cuts off.
        cells |= np.bincount(scene.instances.members.piece, minlength=len(pieces)) > 0
    cells[0] = 0
    for frames in {frozenset(pieces[n].frames) for n in np.flatnonzero(cells).tolist()}:
        cells[list(frames)] = cells[list(frames)].sum()
    return cells


def with_copies_for_rooms(
    scenes: list[Scene], pieces: list[Piece]
) -> tuple[list[Scene], list[Piece]]:
    rooms = [scene for scene in scenes if not scene.spec.outdoors]
    if not rooms:
        return scenes, pieces
    outdoors = cells_covered([scene for scene in scenes if scene.spec.outdoors], pieces)
    shared = np.flatnonzero((outdoors > 0) & (cells_covered(rooms, pieces) > 0)).tolist()
    copied = sorted({n for own in shared for n in (own, *pieces[own].lit, *pieces[own].panes)})
    ids = np.arange(len(pieces), dtype=np.int32)
    ids[copied] = np.arange(len(copied)) + len(pieces)

    def copy(piece: Piece) -> Piece:
        name, plus, mark = piece.name.partition("+")
        frames, lit, panes = (
            tuple(ids[list(own)].tolist()) for own in (piece.frames, piece.lit, piece.panes)
        )
        return replace(
            piece, name=f"{name}/indoors{plus}{mark}", frames=frames, lit=lit, panes=panes
        )

    def moved_in(room: Scene) -> Scene:
        members = replace(room.instances.members, piece=ids[room.instances.members.piece])
        layers = [replace(layer, rows=ids[layer.rows]) for layer in room.layers]
        return room.restacked(layers, replace(room.instances, members=members))

    return (
        [scene if scene.spec.outdoors else moved_in(scene) for scene in scenes],
        pieces + [copy(pieces[number]) for number in copied],
    )
