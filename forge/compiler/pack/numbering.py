"""Gives each piece its tile id."""

import re

from msgspec import Struct

from forge.compiler.kit.pieces import Piece
from forge.compiler.pack.lock import Lock


class Numbering(Struct, frozen=True):
    pieces: list[Piece]  # by tile id
    tile_ids: list[int]  # by piece id
    ids_by_name: dict[str, int]  # with those that the lock holds for tiles that are gone


def number_tiles(pieces: list[Piece], lock: Lock | None, in_order: int | None = None) -> Numbering:
    """New names get ids after the lock's highest, and the ids of tiles that are gone stay blank.

    The pieces after the first `in_order` go by name, whichever map was the first to show them.
    """
    locked = lock.ids if lock else {}
    first_free = max(locked.values(), default=-1) + 1
    first = pieces[:in_order]
    later = sorted(pieces[len(first) :], key=lambda one: (one.base is not None, _words(one.name)))
    new_names = [piece.name for piece in (*first, *later) if piece.name not in locked]
    ids_by_name = locked | {name: first_free + n for n, name in enumerate(new_names)}
    tile_ids = [ids_by_name[piece.name] for piece in pieces]
    by_id = dict(zip(tile_ids, pieces, strict=True))
    count, blank = max(ids_by_name.values()) + 1, pieces[0].paint
    ordered = [by_id.get(n) or Piece(f"+freed/{n}", blank) for n in range(count)]
    return Numbering(ordered, tile_ids, ids_by_name)


def _words(name: str) -> tuple[str, str]:
    """Sorts 'village#9' before 'village#10'."""
    return re.sub("[0-9]+", lambda number: number[0].zfill(12), name), name
